use proptest::prelude::*;
use wordglass::explain::{
    ConventionName, Difference, Explanation, Slip, Subject, Vectors, explain_cell,
};
use wordglass::similarity::{Basis, Comparison, EditTable, Unit};
use wordglass::workbench::{
    ClusterSpace, ExplainQuestion, MatchQuestion, Settings, StepData, StepsQuestion,
};
use wordglass::{Error, Options, tfidf};

use crate::similarity::any_measure;
use crate::vectors::any_weighting;
use crate::workbench::workbench;
use crate::{close, seeded, small_corpus};

/// Follows every link from `subject` down. Each formula must give the value that it explains, and
/// each number in it must be the value that its own explanation explains.
fn check_all(subject: &Subject, explain: &dyn Fn(&Subject) -> Explanation) {
    let (mut waiting, mut seen) = (vec![(subject.clone(), None)], Vec::new());
    while let Some((subject, quoted)) = waiting.pop() {
        if seen.contains(&subject) {
            continue;
        }
        let Explanation { value, mut formula, .. } = explain(&subject);
        let Some(value) = value else { continue };
        // A root magnifies the rounding error of a number near 0.
        let agree = |a: f64, b: f64| close(a, b) || (a * a - b * b).abs() < 1e-14;
        assert!(agree(formula.evaluate(), value), "{subject:?} is {value}, not {formula:?}");
        assert!(
            quoted.is_none_or(|quoted| agree(quoted, value)),
            "{subject:?} was quoted as {quoted:?}"
        );
        waiting.extend(
            formula.quantities().into_iter().map(|(subject, value)| (subject.clone(), Some(value))),
        );
        formula.abridge(usize::MAX);
        formula.abridge(2);
        assert!(agree(formula.evaluate(), value));
        seen.push(subject);
    }
}

fn question(subject: &Subject, steps: Option<StepsQuestion>) -> ExplainQuestion {
    ExplainQuestion { subject: subject.clone(), most: 999, query: None, texts: None, steps }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_similarity_explains_itself_down_to_the_counts(
        documents in small_corpus(),
        weighting in any_weighting(),
        measure in any_measure(),
        by_counts: bool,
    ) {
        let model = tfidf(&documents, &Options { weighting, ..Options::default() }).unwrap();
        let (vectors, basis, last) = (Vectors::new(&model), if by_counts { Basis::Counts } else { Basis::Weights }, documents.len() - 1);
        let subject = Subject::Pair { a: 0, b: last, measure, basis };
        check_all(&subject, &|subject| vectors.explain(subject).unwrap());
        check_all(&Subject::Weight { document: 0, term: "a".into() }, &|subject| vectors.explain(subject).unwrap());

        let comparison = Comparison::new(&basis.under(measure).of(&model).clone().into(), measure);
        let shown = comparison.against_all(comparison.rows().row(0)).last().unwrap();
        prop_assert_eq!(vectors.explain(&subject).unwrap().value, shown);
    }

    #[test]
    fn an_edit_distance_explains_itself_down_to_the_corner(a in "[abc]{0,6}", b in "[abc]{0,6}") {
        let table = EditTable::new(&a, &b, Unit::Grapheme).unwrap();
        check_all(&Subject::Cell { row: a.len(), column: b.len() }, &|subject| {
            let &Subject::Cell { row, column } = subject else { panic!("{subject:?} is not a cell") };
            explain_cell(&table, row, column).unwrap()
        });
    }
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn the_scores_of_clusters_explain_themselves_at_every_step(documents in small_corpus(), k in 1..5usize, on_map: bool, standardize: bool, step in 2..7usize) {
        let mut settings = Settings { language_stop_list: false, ..Settings::default() };
        (settings.clusters.k, settings.clusters.standardize) = (Some(k), standardize);
        settings.clusters.space = if on_map { ClusterSpace::Map } else { ClusterSpace::Vectors };
        let mut workbench = workbench("");
        workbench.configure(documents.join("\n"), settings);

        let steps = StepsQuestion { data: Some(if on_map { StepData::Map } else { StepData::Vectors }), start: None, step };
        let shown = [workbench.clusters().unwrap().inertia, *workbench.steps(steps.clone()).unwrap().inertias.last().unwrap()];
        for (steps, shown) in [None, Some(steps)].into_iter().zip(shown) {
            let explain = |subject: &Subject| workbench.explain(question(subject, steps.clone())).unwrap().explanation;
            prop_assert_eq!(explain(&Subject::Inertia).value, Some(shown));
            check_all(&Subject::Inertia, &explain);
            if steps.is_none() {
                [Subject::MeanSilhouette, Subject::Ratio].iter().for_each(|subject| check_all(subject, &explain));
            }
        }
    }
}

const CAT_AND_DOG: &str = "The cat sat on my face I hate a cat\nThe dog sat on my bed I love a dog";

fn weight_of(term: &str) -> Subject {
    Subject::Weight { document: 0, term: term.into() }
}

#[test]
fn conventions_stand_side_by_side_with_their_differences() {
    let mut workbench = workbench("");
    workbench.configure(
        CAT_AND_DOG.into(),
        Settings { language_stop_list: false, ..Settings::default() },
    );
    let conventions = workbench.conventions(weight_of("cat")).unwrap().conventions;
    let values = conventions.iter().map(|convention| convention.value.unwrap());
    assert!(
        values
            .zip([0.138629, 0.706006, 0.816497, 0.0])
            .all(|(value, printed)| (value - printed).abs() < 1e-6)
    );
    assert_eq!(conventions[1].differences, [Difference::Tokenizer]);

    let conventions = workbench.conventions(weight_of("i")).unwrap().conventions;
    assert_eq!([&conventions[0].term, &conventions[1].term], [&Some("I".into()), &None]);
}

#[test]
fn a_number_finds_its_convention_however_it_is_typed() {
    let workbench = workbench(CAT_AND_DOG);
    let first = |typed: &str| {
        let found =
            workbench.matches(MatchQuestion { subject: weight_of("cat"), typed: typed.into() });
        found.map(|found| {
            found
                .matches
                .into_iter()
                .next()
                .map(|it| (it.convention.name, it.convention.differences, it.truncated))
        })
    };
    for typed in ["0.139", "0,1386", " .14 ", "０．１３８６２９"] {
        assert_eq!(first(typed), Ok(Some((ConventionName::Textbook, vec![], false))));
    }
    assert_eq!(first("0.138"), Ok(Some((ConventionName::Textbook, vec![], true))));
    // 2/10 × log10(2)
    assert_eq!(
        first("0.0602"),
        Ok(Some((ConventionName::Textbook, vec![Difference::LogBase], false)))
    );
    assert_eq!(first("77.777"), Ok(None));
    assert_eq!(first("NaN"), Err(Error::NotANumber.into()));
}

#[test]
fn the_substring_slip_is_recognised() {
    // "cat" is a word of one document of four, but its letters are in three: 1/3 × ln(4/3).
    let workbench = workbench("the cat sat\nmy category list\nsome dog ran\nscatter it");
    let found = workbench
        .matches(MatchQuestion { subject: weight_of("cat"), typed: "0.09589".into() })
        .unwrap()
        .matches;
    assert_eq!(
        (found[0].convention.name, found[0].slip),
        (ConventionName::Textbook, Some(Slip::SubstringDf))
    );
}

#[test]
fn evidence_lights_the_words_as_they_were_typed() {
    let long = format!("{} Sky {}", "far ".repeat(200), "away ".repeat(200));
    let workbench = workbench(&format!("𠮷 Sky, blue sky\n{long}"));
    let evidence =
        workbench.explain(question(&Subject::Df { term: "sky".into() }, None)).unwrap().evidence;
    assert_eq!(evidence[0].stretches, ["𠮷 ", "Sky", ", blue ", "sky", ""]);
    assert_eq!(evidence[1].stretches[1], "Sky");
    assert!(evidence[1].stretches.concat().len() < 80);
}

#[test]
fn what_is_not_there_is_an_error() {
    let workbench = workbench("red fox");
    for subject in [
        weight_of("hen"),
        Subject::Total { document: 1 },
        Subject::ClusterInertia { cluster: 5 },
        Subject::Cell { row: 0, column: 0 },
    ] {
        assert_eq!(
            workbench.explain(question(&subject, None)).unwrap_err(),
            Error::NoSuchNumber.into()
        );
    }
}
