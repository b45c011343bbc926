use std::cell::Cell;
use std::rc::Rc;

use proptest::prelude::*;
use serde::Deserialize;
use wordglass::workbench::{
    Clusters, Interruption, KSource, Range, Settings, TokensQuestion, Work, Workbench,
};
use wordglass::{Language, Notice};

use crate::{awkward_text, close, seeded};

/// Model-written sentences such as a class might paste, by subject.
#[derive(Deserialize)]
pub struct Paste {
    language: Language,
    subjects: Vec<Vec<String>>,
}

impl Paste {
    pub fn text(&self) -> String {
        self.subjects.concat().join("\n")
    }
}

pub fn pastes() -> Vec<Paste> {
    serde_json::from_str(include_str!("../pastes.json")).unwrap()
}

pub fn workbench(text: &str) -> Workbench {
    let mut workbench = Workbench::new(|| false);
    workbench.configure(text.into(), Settings::default());
    workbench
}

#[test]
fn pastes_cluster_by_subject_with_no_setting_touched() {
    for paste in pastes() {
        let workbench = workbench(&paste.text());
        assert_eq!(workbench.summary().unwrap().language, paste.language);
        let subjects = paste
            .subjects
            .iter()
            .enumerate()
            .flat_map(|(subject, lines)| vec![subject; lines.len()]);
        assert_eq!(
            workbench.clusters().unwrap().labels,
            subjects.collect::<Vec<_>>(),
            "{}",
            paste.text()
        );
    }
}

#[test]
fn base_forms_count_as_merged_words() {
    // 굽 and 구웠 become 굽다; 飲ま, 飲ん and 飲み become 飲む.
    let korean = "아빠는 생선과 고기를 굽는다.\n엄마가 부엌에서 생선을 구웠다.";
    let japanese = "その猫は牛乳を飲まない。\n猫が庭で水を飲んだ。\n犬は毎朝牛乳を飲みます。";
    let carried = include_str!("../../www/examples/morphemes.json");
    for (text, merged) in [(korean, 1), (japanese, 2)] {
        let mut workbench = workbench(text);
        workbench.carry(serde_json::from_str(carried).unwrap());
        assert_eq!(workbench.summary().unwrap().funnel.merged, merged, "{text}");
    }
}

#[test]
fn documents_that_share_nothing_are_a_result() {
    let clusters = workbench("owls hunt\nrain falls\nbread rises\nbells ring").clusters().unwrap();
    assert_eq!((clusters.k_source, clusters.cards.len()), (KSource::Small, 2));
    assert_eq!(clusters.notices, [Notice::NothingShared]);
}

#[test]
fn documents_without_terms_stay_out() {
    let clusters = workbench("red fox\nit is the\nred hen\nblue sea\nblue sky").clusters().unwrap();
    assert_eq!(clusters.points.documents, [0, 2, 3, 4]);
    assert_eq!(clusters.labels, [0, 0, 1, 1]);
    assert_eq!(clusters.notices, [Notice::LeftOut { count: 1, documents: vec![1] }]);
    assert_eq!((&*clusters.cards[0].terms[0].term, clusters.cards[0].terms[0].support), ("red", 2));
}

#[test]
fn it_says_when_seeds_disagree() {
    // A ring can be halved in three equally good ways.
    let clusters = workbench("aa bb\nbb cc\ncc dd\ndd ee\nee ff\nff aa").clusters().unwrap();
    assert!(matches!(clusters.notices[..], [Notice::SeedsDisagree { .. }]));
}

#[test]
fn typing_keeps_the_colours_and_the_orientation() {
    let text = pastes()[1].text();
    let mut settings = Settings::default();
    settings.clusters.k = Some(3);
    let mut workbench = workbench(&text);
    let first = workbench.clusters().unwrap();
    let typed = "The band took the guitar on the train";
    for end in 6..=typed.len() {
        workbench.configure(format!("{}\n{text}", &typed[..end]), settings.clone());
        let Clusters { labels, points, .. } = workbench.clusters().unwrap();
        let skip = labels.len() - first.labels.len();
        assert_eq!(labels[skip..], first.labels, "{}", &typed[..end]);
        for point in 0..first.labels.len() {
            let moved = (points.x[point + skip] - first.points.x[point])
                .hypot(points.y[point + skip] - first.points.y[point]);
            assert!(moved < 0.3, "point {point} moved {moved} at {}", &typed[..end]);
        }
    }
}

#[test]
fn slices_give_the_same_answer_and_finished_stages_are_kept() {
    let text = pastes()[0].text();
    let slices = Rc::new(Cell::new(0));
    let counter = slices.clone();
    let mut sliced = Workbench::new(move || counter.replace(counter.get() + 1) % 50 == 0);
    let finish = |sliced: &Workbench| {
        let mut seen = Vec::new();
        loop {
            match sliced.clusters() {
                Err(Interruption::Busy(progress)) => seen.push(progress.work),
                outcome => break (outcome.unwrap(), seen),
            }
        }
    };
    let mut settings = Settings::default();
    sliced.configure(text.clone(), settings.clone());
    let (clusters, seen) = finish(&sliced);
    assert!(seen.contains(&Work::Counting) && seen.contains(&Work::Elbow));
    assert!(close(clusters.inertia, workbench(&text).clusters().unwrap().inertia));

    settings.clusters.k = Some(3);
    sliced.configure(text, settings);
    let (_, seen) = finish(&sliced);
    assert!(!seen.is_empty() && seen.iter().all(|&work| work == Work::Clustering));
}

proptest! {
    #![proptest_config(seeded(25))]

    #[test]
    fn any_text_comes_back_whole_in_its_pieces(text in awkward_text()) {
        let workbench = workbench(&text);
        let page = workbench.tokens(TokensQuestion { range: Range { first: 0, count: 99 }, expanded: None, step: Default::default() }).unwrap();
        let shown = page.documents.iter().map(|document| document.pieces.iter().map(|piece| &*piece.text).collect::<String>());
        let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
        prop_assert_eq!(shown.collect::<Vec<_>>(), lines.collect::<Vec<_>>());
        if let Ok(clusters) = workbench.clusters() {
            prop_assert!(clusters.points.x.iter().chain([&clusters.inertia, &clusters.variance_kept]).all(|value| value.is_finite()));
        }
    }
}
