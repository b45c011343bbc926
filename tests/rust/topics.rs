//! LSA against a dense decomposition, LDA against its exact posterior, and the view's questions.

use std::cell::Cell;
use std::collections::HashMap;

use linfa_linalg::eigh::EigValsh;
use ndarray::Array2;
use proptest::prelude::*;
use rand_mt::Mt;
use wordglass::Stepper;
use wordglass::matrix::Matrix;
use wordglass::reduce::{Lsa, LsaOptions};
use wordglass::topics::{Lda, LdaOptions};
use wordglass::workbench::topics::*;
use wordglass::workbench::{Interruption, Range, Settings, Workbench};

use crate::workbench::{pastes, workbench as page};
use crate::{awkward_text, seeded};

const RUN: LdaRun = LdaRun {
    topics: Some(3),
    sweeps: 30,
    alpha: 0.1,
    eta: 0.01,
    seed: 0,
    sweep: None,
    relevance: 0.6,
};
const MODEL: LsaModel = LsaModel { components: 20, rank: Some(3) };
const FIRST: Range = Range { first: 0, count: 50 };

fn near(a: f64, b: f64) -> bool {
    (a - b).abs() < 1e-6
}

proptest! {
    #![proptest_config(seeded(40))]

    /// Copies of one block repeat every singular value, and thin blocks leave the rank short.
    #[test]
    fn lsa_finds_every_copy_of_the_largest_singular_values(
        (rows, columns, copies) in (1..30_usize, 1..30_usize, 1..8_usize),
        components in 1..24_usize,
        seed: u32,
    ) {
        let mut random = Mt::new(seed);
        let block = Array2::from_shape_simple_fn((rows, columns), || {
            f64::from((random.next_u32() % 12).saturating_sub(8))
        });
        let cells = Array2::from_shape_fn((rows * copies, columns * copies), |(i, j)| {
            if i / rows == j / columns { block[[i % rows, j % columns]] } else { 0.0 }
        });
        let mut squares = block.dot(&block.t()).eigvalsh().unwrap().to_vec().repeat(copies);
        squares.sort_by(|a, b| b.total_cmp(a));
        squares.resize(components, 0.0);

        let found = Lsa::new(&cells.clone().into(), &LsaOptions { components })?.fit()?;
        for (value, square) in found.singular_values.iter().zip(squares) {
            prop_assert!(near(value * value, square), "{value}² is not {square}");
        }
        let overlaps = found.topics.dot(&found.topics.t());
        for ((a, b), &overlap) in overlaps.indexed_iter() {
            prop_assert!(near(overlap, f64::from(a == b && a < found.rank())));
        }
        let gaps = cells.dot(&found.topics.t()) - &found.documents;
        prop_assert!(gaps.iter().all(|gap| gap.abs() < 1e-5));
    }

    #[test]
    fn any_text_is_answered_or_refused(text in awkward_text(), new in awkward_text(), rank in 0..4_usize) {
        let (workbench, model) = (page(&text), LsaModel { rank: Some(rank), ..MODEL });
        let found = workbench.lsa_topics(model).is_ok();
        prop_assert_eq!(workbench.lsa_tiles(model).is_ok(), found);
        for text in [None, Some(new), Some(String::new())] {
            prop_assert_eq!(workbench.lsa_neighbours(LsaQuestion { model, document: 9, text }).is_ok(), found);
        }
        let swept = workbench.lda_sweep(LdaSweepQuestion { run: RUN, documents: FIRST });
        prop_assert_eq!(swept.is_ok(), found);
    }
}

#[test]
fn lda_recovers_planted_topics() {
    // Ten topics: the rows and the columns of a square of 25 terms. Each document mixes two.
    let has = |topic: usize, term: usize| [term / 5, 5 + term % 5].contains(&topic);
    let mut random = Mt::new(1);
    let mut draw = |count: u32| (random.next_u32() % count) as usize;
    let mut counts = Array2::zeros((400, 25));
    for mut row in counts.rows_mut() {
        let both = [draw(10), draw(10)];
        for _ in 0..50 {
            let topic = both[draw(2)];
            row[(0..25).filter(|&term| has(topic, term)).nth(draw(5)).unwrap()] += 1.0;
        }
    }
    let counts = counts.into();
    let finds_all = |seed| {
        let options = LdaOptions { alpha: 0.3, eta: 0.1, seed, ..LdaOptions::default() };
        let found = Lda::new(&counts, options).unwrap().fit().unwrap().assignment;
        let mass = |topic, planted| -> f64 {
            let terms = (0..25).filter(|&term| has(planted, term));
            terms.map(|term| found.probability(topic, term)).sum()
        };
        (0..10).all(|planted| (0..10).any(|topic| mass(topic, planted) > 0.95))
    };
    // Gibbs sampling can settle with two topics mixed: tomotopy finds all ten from 63% of seeds.
    assert!((0..6).any(finds_all));
}

/// ln(prior × (prior + 1) × …), with `count` factors.
fn log_rising(prior: f64, count: usize) -> f64 {
    (0..count).map(|step| (prior + step as f64).ln()).sum()
}

/// Where each word has a document and a term to itself, only the topics' sizes tie words together,
/// and those are what the fast proposal gets wrong until it is judged.
#[test]
fn the_sizes_of_two_topics_vary_as_the_posterior_says() {
    for (words, eta) in [(43, 0.05), (200, 0.2)] {
        let options = LdaOptions { topics: 2, sweeps: 2500, alpha: 0.1, eta, seed: 3 };
        let mut lda = Lda::new(&Array2::<f64>::eye(words).into(), options).unwrap();
        let gap = |size: usize| (size as f64 - words as f64 / 2.0).powi(2);
        let mut found = 0.0;
        while !lda.is_done() {
            lda.step().unwrap();
            found += gap(lda.assignment.sizes()[0] as usize) / 2500.0;
        }
        let log_weight = |size| -log_rising(1.0, size) - log_rising(eta * words as f64, size);
        let chance = |size| {
            (log_weight(size) + log_weight(words - size) - 2.0 * log_weight(words / 2)).exp()
        };
        let total: f64 = (0..=words).map(chance).sum();
        let variance: f64 = (0..=words).map(|size| chance(size) * gap(size) / total).sum();
        assert!((found / variance - 1.0).abs() < 0.1, "{found} is not {variance}");
    }
}

/// Short documents of common terms, so that words often wait for one another.
#[test]
fn sweeps_reach_the_likelihood_that_the_posterior_expects() {
    let words: [(usize, usize); 11] =
        [(0, 0), (0, 1), (1, 0), (1, 2), (2, 3), (3, 1), (3, 3), (4, 2), (4, 4), (5, 0), (5, 4)];
    let (alpha, eta) = (0.3, 0.2);
    let log_joint = |state: usize| {
        let count = |topic, is: &dyn Fn((usize, usize)) -> bool| {
            (0..11).filter(|&at| state >> at & 1 == topic && is(words[at])).count()
        };
        let of_topic = |topic| {
            (0..6).map(|d| log_rising(alpha, count(topic, &|word| word.0 == d))).sum::<f64>()
                + (0..5).map(|t| log_rising(eta, count(topic, &|word| word.1 == t))).sum::<f64>()
                - log_rising(5.0 * eta, count(topic, &|_| true))
        };
        of_topic(0) + of_topic(1) - 5.0 * log_rising(2.0 * alpha, 2) - log_rising(2.0 * alpha, 1)
    };
    let all: Vec<f64> = (0..1 << 11).map(log_joint).collect();
    let expected = all.iter().map(|it| it * it.exp()).sum::<f64>()
        / all.iter().map(|it| it.exp()).sum::<f64>();

    let counts = Array2::from_shape_fn((6, 5), |cell| f64::from(words.contains(&cell)));
    let options = LdaOptions { topics: 2, sweeps: 10_000, alpha, eta, seed: 0 };
    let found = Lda::new(&counts.into(), options).unwrap().fit().unwrap().likelihoods;
    let mean = found.iter().map(|it| it.documents + it.topics).sum::<f64>() / found.len() as f64;
    assert!((mean - expected).abs() < 0.1, "{mean} is not {expected}");
}

#[test]
fn the_likelihood_is_the_probability_with_which_a_state_is_visited() {
    let counts = Matrix::from_rows("counts", &[[2.0, 1.0], [0.0, 1.0]]).unwrap();
    let options = LdaOptions { topics: 2, sweeps: 10_000, alpha: 0.8, eta: 0.4, seed: 0 };
    let mut lda = Lda::new(&counts, options).unwrap();
    let mut seen = HashMap::new();
    while !lda.is_done() {
        lda.step().unwrap();
        let state: Vec<_> = lda.assignment.words().iter().map(|word| word.topic).collect();
        let joint = (4.0 * lda.likelihoods[lda.sweeps()].per_word::<f64>()).exp();
        seen.entry(state).or_insert((0.0, joint)).0 += 1e-4;
    }
    let total: f64 = seen.values().map(|(_, joint)| joint).sum();
    assert_eq!(seen.len(), 16);
    assert!(seen.values().all(|(share, joint)| (share - joint / total).abs() < 0.015), "{seen:?}");

    let documents =
        log_rising(0.8, 3) - log_rising(1.6, 3) + log_rising(0.8, 1) - log_rising(1.6, 1);
    let topic = 2.0 * log_rising(0.4, 2) - log_rising(0.8, 4);
    assert!(near(seen[&vec![0; 4]].1.ln(), documents + topic));
}

#[test]
fn going_back_or_working_in_slices_gives_the_same_sweep() {
    let text = pastes().remove(0).text();
    let at = |workbench: &Workbench, sweep| loop {
        let question = LdaSweepQuestion { run: LdaRun { sweep, ..RUN }, documents: FIRST };
        match workbench.lda_sweep(question) {
            Err(Interruption::Busy(_)) => continue,
            answer => return format!("{:?}", answer.unwrap()),
        }
    };
    let ticks = Cell::new(0);
    let mut hurried = Workbench::new(move || ticks.replace(ticks.get() + 1) % 3 == 0);
    hurried.configure(text.clone(), Settings::default());
    assert_eq!(at(&hurried, None), at(&page(&text), Some(99)));
    assert_eq!(at(&hurried, Some(7)), at(&page(&text), Some(7)));
}

#[test]
fn the_coloured_words_are_the_text_and_add_up_to_the_mixture() {
    let lines = ["The 𠮷 sun, the SUN and the sky.", "Sky <b>blue</b> sky"];
    let swept = page(&lines.join("\n")).lda_sweep(LdaSweepQuestion { run: RUN, documents: FIRST });
    for (document, line) in swept.unwrap().documents.into_iter().zip(lines) {
        let (mut whole, mut counts) = (String::new(), [0.0; 3]);
        for stretch in document.text.unwrap() {
            let (LdaStretch::Plain { text } | LdaStretch::Word { text, .. }) = &stretch;
            whole += text;
            if let LdaStretch::Word { topic, .. } = stretch {
                counts[usize::from(topic)] += 1.0;
            }
        }
        assert_eq!(whole, line);
        let length: f64 = counts.iter().sum();
        assert!((0..3).all(|at| near(document.mixture[at], (counts[at] + 0.1) / (length + 0.3))));
    }
}

/// Follows every link from some numbers, and checks that each working comes to the number linked.
fn follow(workbench: &Workbench, mut open: Vec<(TopicNumber, f64)>) {
    let mut done = Vec::new();
    while let Some((number, value)) = open.pop() {
        if done.contains(&number) {
            continue;
        }
        let working = match number.clone() {
            TopicNumber::Core(_) => continue,
            TopicNumber::Lda(number) => {
                workbench.lda_working(LdaWorkingQuestion { run: RUN, number, most: 3 })
            }
            TopicNumber::Lsa(number) => {
                let text = Some(String::new());
                workbench.lsa_working(LsaWorkingQuestion { model: MODEL, text, number, most: 3 })
            }
        };
        let TopicWorking { value: found, formula, parts, sum } = working.unwrap();
        assert!(near(found.unwrap(), value), "{number:?}: {found:?} is not {value}");
        assert!(formula.is_none_or(|formula| near(formula.evaluate(), value)));
        let addends = sum.into_iter().flat_map(|sum| sum.addends);
        let factors = parts.into_iter().chain(addends.flat_map(|addend| addend.factors));
        open.extend(factors.filter_map(|factor| Some((factor.number?, factor.value))));
        done.push(number);
    }
}

#[test]
fn every_number_is_what_its_working_comes_to() {
    for paste in pastes().into_iter().take(4) {
        let workbench = page(&paste.text());
        let (topics, tiles) =
            (workbench.lsa_topics(MODEL).unwrap(), workbench.lsa_tiles(MODEL).unwrap());
        let question = LsaQuestion { model: MODEL, document: 0, text: Some(String::new()) };
        let new = workbench.lsa_neighbours(question).unwrap();
        let term = tiles.rebuilt.column_labels[0].clone();
        let mut lsa = vec![
            (LsaNumber::Kept, topics.kept[3]),
            (LsaNumber::Rebuilt { document: 0, term }, tiles.rebuilt.values[0].unwrap()),
        ];
        lsa.extend(new.neighbours.iter().filter_map(|other| {
            Some((
                LsaNumber::Cosine { a: new.excerpt.document, b: other.excerpt.document },
                other.latent?,
            ))
        }));
        follow(
            &workbench,
            lsa.into_iter().map(|(it, value)| (TopicNumber::Lsa(it), value)).collect(),
        );

        let swept = workbench.lda_sweep(LdaSweepQuestion { run: RUN, documents: FIRST }).unwrap();
        let mut lda = vec![(LdaNumber::Likelihood, swept.likelihoods[30])];
        for (topic, found) in swept.topics.into_iter().enumerate() {
            lda.push((LdaNumber::Share { document: 1, topic }, swept.documents[1].mixture[topic]));
            lda.extend(found.coherence.map(|value| (LdaNumber::Coherence { topic }, value)));
            let terms = found.terms.into_iter();
            lda.extend(
                terms.map(|it| (LdaNumber::Relevance { topic, term: it.term }, it.relevance)),
            );
        }
        follow(
            &workbench,
            lda.into_iter().map(|(it, value)| (TopicNumber::Lda(it), value)).collect(),
        );
    }
}

#[test]
fn with_every_topic_kept_the_matrix_and_the_cosines_are_back() {
    let model = LsaModel { components: 200, rank: Some(200) };
    let tiles = page(&pastes().remove(0).text()).lsa_tiles(model).unwrap();
    for (a, b) in [(tiles.original, tiles.rebuilt), (tiles.plain, tiles.latent)] {
        assert!(a.values.iter().zip(&b.values).all(|(a, b)| near(a.unwrap(), b.unwrap())));
    }
}
