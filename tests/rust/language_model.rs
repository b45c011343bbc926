//! The n-gram counts against plain loops, the network against finite differences, and the view.

use std::collections::{HashMap, HashSet};

use proptest::prelude::*;
use wordglass::explain::Formula;
use wordglass::language_model::*;
use wordglass::workbench::language_model::*;
use wordglass::workbench::{Interruption, Outcome, Settings, Workbench};
use wordglass::{Error, Stepper};

use crate::workbench::{pastes, workbench};
use crate::{awkward_text, close, seeded};

/// Few words make long n-grams repeat.
fn lines() -> impl Strategy<Value = Vec<String>> {
    prop::collection::vec("[aaabbc]( [aaabbcde]){0,7}", 1..12)
}

fn smoother(smoothing: Smoothing) -> Smoother {
    Smoother { smoothing, ..Smoother::default() }
}

fn choice(order: usize, smoothing: Smoothing) -> NgramChoice {
    NgramChoice { order, min_count: 1, smoother: smoother(smoothing), held_out: None }
}

fn training(step: usize) -> NeuralQuestion {
    let (options, held_out, text) = Default::default();
    NeuralQuestion { options, held_out, text, step }
}

/// Checks the walk over the tree against a prediction at every place of the text.
fn check_recall(lines: &[String], order: usize, least: usize) {
    let text = Part::of_lines(lines).unwrap();
    let counts = Counting::new(&text, order, least).unwrap().fit().unwrap();
    let padded: Vec<_> = text.sentences().map(|s| counts.lexicon.padded(&text.spell(s))).collect();
    let model = |smoothing| NgramModel { counts: counts.clone(), smoother: smoother(smoothing) };
    let recalled = Recalling::new(model(Smoothing::None)).fit().unwrap();
    for (model, found) in Smoothing::ALL.map(model).into_iter().zip(recalled) {
        let ngrams = padded.iter().flat_map(|sentence| sentence.windows(order));
        let read: Perplexity = ngrams.map(|ngram| model.probability(ngram)).collect();
        assert_eq!((found.predictions, found.zeros), (read.predictions, read.zeros));
        assert!(close(found.bits, read.bits), "{:?}", model.smoother);
    }
}

/// A text this long is counted in several boughs, and walked in several steps.
#[test]
fn a_long_text_is_counted_and_scored_across_steps() {
    let words = |line: usize| [line % 7, line % 101, line % 13, line % 9, line % 5];
    let line = |line| words(line).map(|word| word.to_string()).join(" ");
    let lines: Vec<String> = (0..20_000).map(line).collect();
    let text = Part::of_lines(&lines).unwrap();
    let counts = Counting::new(&text, 3, 1).unwrap().fit().unwrap();
    let mut expected = HashMap::<_, u32>::new();
    for sentence in text.sentences() {
        for ngram in counts.lexicon.padded(&text.spell(sentence)).windows(3) {
            *expected.entry(ngram.to_vec()).or_default() += 1;
        }
    }
    assert_eq!(counts.distinct(), expected.len());
    for (ngram, count) in expected {
        assert_eq!(counts.followers(&ngram[..2]).support(ngram[2], false).count, count);
    }
    check_recall(&lines, 4, 1);
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn the_tree_counts_as_plain_loops_do(lines in lines(), order in 1..=5usize, least in 1..4usize) {
        let text = Part::of_lines(&lines).unwrap();
        let counts = Counting::new(&text, order, least).unwrap().fit().unwrap();
        let padded: Vec<_> = text.sentences().map(|s| counts.lexicon.padded(&text.spell(s))).collect();
        let all = |length| padded.iter().flat_map(move |sentence| sentence.windows(length));
        for length in 1..=order {
            for ngram in all(length) {
                let (context, word) = (&ngram[..length - 1], ngram[length - 1]);
                let found = counts.followers(context).support(word, false);
                let after: Vec<_> = all(length).filter(|other| other.starts_with(context)).collect();
                prop_assert_eq!(found.count as usize, after.iter().filter(|other| **other == ngram).count());
                prop_assert_eq!(found.total as usize, after.len());
                if length < order {
                    let longer: HashSet<_> = all(length + 1).filter(|other| other.ends_with(ngram)).collect();
                    prop_assert_eq!(counts.followers(context).support(word, true).count as usize, longer.len());
                }
            }
        }
        prop_assert_eq!(counts.distinct(), all(order).collect::<HashSet<_>>().len());
    }

    #[test]
    fn the_tree_scores_its_text_as_reading_it_again_does(lines in lines(), order in 1..=5usize, least in 1..4usize) {
        check_recall(&lines, order, least);
    }

    #[test]
    fn smoothed_probabilities_add_up_to_one(lines in lines(), order in 2..=5usize, before in "[a-f]( [a-f]){3}") {
        for smoothing in [Smoothing::Laplace, Smoothing::AddK, Smoothing::WittenBell, Smoothing::KneserNey] {
            let options = NgramOptions { order, min_count: 1, smoother: smoother(smoothing) };
            let model = NgramModel::fit(&Part::of_lines(&lines).unwrap(), &options).unwrap();
            let context = model.lexicon().ids(&before.split(' ').collect::<Vec<_>>());
            prop_assert!(close(model.distribution(&context).iter().sum(), 1.0), "{smoothing:?}");
            prop_assert_eq!(model.working::<Formula>(&context)[0].estimate.evaluate(), model.probability(&context));
        }
    }

    #[test]
    fn an_unsmoothed_model_writes_only_what_it_has_seen(lines in lines(), order in 1..=5usize, seed: u32) {
        let options = NgramOptions { order, ..Default::default() };
        let model = NgramModel::fit(&Part::of_lines(&lines).unwrap(), &options).unwrap();
        let mut history = model.lexicon().begun(&[""; 0]);
        for draw in Generation::new(model.clone(), &[""; 0], 20, seed).unwrap().fit().unwrap() {
            history.push(draw.word);
            prop_assert!(model.probability(&history) > 0.0);
            prop_assert!((draw.stretch.0..draw.stretch.1).contains(&draw.random));
        }
    }

    #[test]
    fn no_text_breaks_the_view(text in awkward_text(), typed in awkward_text(), order in 0..=6usize, kind in 0..6usize) {
        let (workbench, model) = (workbench(&text), choice(order, Smoothing::ALL[kind]));
        if let Ok(chain) = workbench.lm_chain(ChainQuestion { model, text: typed.clone(), step: Some(kind) }) {
            prop_assert_eq!(chain.factors.len(), chain.typed.words.len() + order - 1);
            prop_assert!(chain.perplexity.value >= 1.0);
        }
        _ = workbench.lm_generated(GenerationQuestion { model, text: typed.clone(), seed: 0, step: None });
        _ = workbench.lm_proofread(ProofreadQuestion { model, text: typed, place: Some(kind) });
        _ = workbench.lm_curve(PerplexityQuestion { min_count: order, smoother: model.smoother, held_out: HeldOut::default() });
        _ = workbench.lm_neural(training(1));
    }
}

/// With a rate of 1, a step of learning moves each weight by exactly its gradient.
#[test]
fn backpropagation_passes_a_gradient_check() {
    const NUDGE: f64 = 1e-5;
    // One group and three, with a word that is twice in its context.
    for (words, context, word) in [(5, vec![2], 4), (70, vec![3, 69, 3], 40), (70, vec![0, 1], 69)]
    {
        let options = NeuralOptions {
            order: context.len() + 1,
            dimensions: 3,
            hidden: 6,
            ..Default::default()
        };
        let mut network = Network::new(words, &options).unwrap();
        // Larger weights reach the curved part of tanh.
        network.weights.iter_mut().for_each(|weight| *weight *= 8.0);
        let mut moved = network.clone();
        moved.learn(&context, word, 1.0);
        for index in 0..network.weights.len() {
            let loss = |nudge: f64| {
                let mut nudged = network.clone();
                nudged.weights[index] += nudge;
                -nudged.probability(&context, word).ln()
            };
            let slope = (loss(NUDGE) - loss(-NUDGE)) / (2.0 * NUDGE);
            let gradient = network.weights[index] - moved.weights[index];
            assert!((gradient - slope).abs() < 1e-8, "weight {index}: {gradient} is not {slope}");
        }
        let all = network.distribution(&context);
        assert!(close(all.iter().sum(), 1.0));
        assert!(close(all[word as usize], network.probability(&context, word)));
    }
}

#[test]
fn a_product_too_small_for_a_float_is_not_zero() {
    let mut model = choice(2, Smoothing::AddK);
    model.smoother.k = 1e-9;
    let question = ChainQuestion { model, text: "a ".repeat(100), step: None };
    let chain = workbench("a b").lm_chain(question).unwrap();
    // The first of 61 factors is all but 1, and each of the others all but 1e-9.
    let Scientific { digits, power } = chain.products[60];
    assert!(chain.typed.cut && (digits.log10() + f64::from(power) + 540.0).abs() < 1e-4);
}

#[test]
fn stop_words_stay_in_and_documents_are_cut_into_sentences() {
    let corpus = workbench("The sky is blue. It is the sun.").lm_corpus().unwrap();
    assert_eq!(corpus, LmCorpus { sentences: 2, tokens: 8, too_small: true });
    assert_eq!(workbench("").lm_corpus(), Err(Error::NoDocuments.into()));
}

#[test]
fn work_in_slices_gives_the_same_answers() {
    fn finished<T>(ask: impl Fn() -> Outcome<T>) -> T {
        let mut outcomes = std::iter::repeat_with(ask);
        outcomes.find(|outcome| !matches!(outcome, Err(Interruption::Busy(_)))).unwrap().unwrap()
    }
    let text = pastes()[0].text().repeat(9);
    let (whole, mut sliced) = (workbench(&text), Workbench::new(|| true));
    sliced.configure(text, Settings::default());
    let (at_once, in_slices) =
        (whole.lm_neural(training(2)).unwrap(), finished(|| sliced.lm_neural(training(2))));
    assert_eq!(
        (&at_once.history, at_once.counting.test),
        (&in_slices.history, in_slices.counting.test)
    );
    assert_eq!(whole.lm_neural(training(1)).unwrap().history, at_once.history[..2]);
}
