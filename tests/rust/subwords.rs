//! The subword trainers against plain loops and brute force, and the view's questions.

use std::collections::HashMap;

use plotters::prelude::SVGBackend;
use proptest::prelude::*;
use unicode_segmentation::UnicodeSegmentation;
use wordglass::Stepper;
use wordglass::chart::{Camera, Figure, Lines, Look, Series, Target};
use wordglass::subword::{Algorithm, Learnt, Model, Training, Words};
use wordglass::workbench::subwords::{PairSourcesQuestion, SubwordStepQuestion, SubwordTraining};

use crate::workbench::{pastes, workbench};
use crate::{awkward_text, close, seeded};

const ALGORITHMS: [Algorithm; 3] = [Algorithm::Bpe, Algorithm::WordPiece, Algorithm::Unigram];

fn train(text: &str, algorithm: Algorithm, pieces: usize) -> Model {
    let words = Words::of(&[text], &Default::default()).unwrap();
    Training::new(words, algorithm, Some(pieces)).unwrap().fit().unwrap()
}

/// Few letters make many ties, and runs such as "aaaa".
fn few_letters() -> impl Strategy<Value = String> {
    "([aab가]{1,7} ){1,25}"
}

/// The textbook loop, on every word of the text in turn: its merges, and the text at the end.
fn plain_loop(text: &str, wordpiece: bool, steps: usize) -> (Vec<(String, String)>, Vec<String>) {
    let spell = |word: &str| -> Vec<String> {
        let mark = |at| if wordpiece && at > 0 { "##" } else { "" };
        let letters = word.char_indices().map(|(at, letter)| format!("{}{letter}", mark(at)));
        letters.chain((!wordpiece).then(|| "</w>".into())).collect()
    };
    let mut words: Vec<_> = text.split_whitespace().map(spell).collect();
    let mut merges = Vec::new();
    for _ in 0..steps {
        let pairs: Vec<_> = words.iter().flat_map(|word| word.windows(2)).collect();
        let alone = |symbol: &String| words.iter().flatten().filter(|&s| s == symbol).count();
        let score = |pair: &[String]| {
            let together = pairs.iter().filter(|&&other| other == pair).count() as f64;
            together / if wordpiece { (alone(&pair[0]) * alone(&pair[1])) as f64 } else { 1.0 }
        };
        let Some(best) = pairs.iter().min_by(|a, b| score(b).total_cmp(&score(a))) else { break };
        let best = best.to_vec();
        for word in &mut words {
            while let Some(at) = word.windows(2).position(|pair| pair == best) {
                let right = word.remove(at + 1);
                word[at].push_str(right.trim_start_matches("##"));
            }
        }
        merges.push((best[0].clone(), best[1].clone()));
    }
    (merges, words.concat())
}

type Probabilities<'a> = HashMap<&'a str, f64>;

/// Every way to cut `text` into pieces, with its probability.
fn all_cuts<'a>(text: &str, pieces: &Probabilities<'a>) -> Vec<(Vec<&'a str>, f64)> {
    let mut cuts = if text.is_empty() { vec![(Vec::new(), 1.0)] } else { Vec::new() };
    for (&piece, probability) in pieces {
        for (rest, others) in
            text.strip_prefix(piece).map_or(Vec::new(), |rest| all_cuts(rest, pieces))
        {
            cuts.push(([vec![piece], rest].concat(), probability * others));
        }
    }
    cuts
}

fn normalised(mut counts: Probabilities) -> Probabilities {
    for (piece, count) in &mut counts {
        *count = count.max(if piece.chars().count() == 1 { 1.0 } else { 1e-9 });
    }
    let total: f64 = counts.values().sum();
    counts.into_iter().map(|(piece, count)| (piece, count / total)).collect()
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn merges_equal_those_of_the_plain_loop(text in few_letters(), wordpiece: bool, steps in 1..45usize) {
        let model = train(&text, ALGORITHMS[usize::from(wordpiece)], steps);
        let (merges, tokens) = plain_loop(&text, wordpiece, steps);
        let ours: Vec<_> = model.merges().iter().map(|&(a, b)| (a.to_owned(), b.to_owned())).collect();
        prop_assert_eq!(ours, merges);
        let replayed = text.split_whitespace().flat_map(|word| model.word_after(word, steps));
        prop_assert_eq!(&replayed.map(|piece| piece.label).collect::<Vec<_>>(), &tokens);
        prop_assert_eq!(model.sizes(steps), (model.vocabulary().len(), tokens.len()));
    }

    #[test]
    fn unigram_seeds_and_fits_as_brute_force_does(text in few_letters()) {
        let words: Vec<_> = text.split_whitespace().map(|word| format!("▁{word}")).collect();
        let mut counts = Probabilities::new();
        for word in &words {
            for (start, _) in word.char_indices() {
                for (last, letter) in word[start..].char_indices() {
                    *counts.entry(&word[start..start + last + letter.len_utf8()]).or_default() += 1.0;
                }
            }
        }
        counts.retain(|piece, count| *count > 1.0 || piece.chars().count() == 1);
        let mut expected = normalised(counts);
        for _ in 0..2 {
            let mut counts: Probabilities = expected.keys().map(|&piece| (piece, 0.0)).collect();
            for cuts in words.iter().map(|word| all_cuts(word, &expected)) {
                let total: f64 = cuts.iter().map(|cut| cut.1).sum();
                for (pieces, probability) in cuts {
                    pieces.iter().for_each(|piece| *counts.get_mut(piece).unwrap() += probability / total);
                }
            }
            expected = normalised(counts);
        }

        let Learnt::Rounds(rounds) = train(&text, Algorithm::Unigram, 3).learnt else { unreachable!() };
        prop_assert_eq!(rounds.round(0).size(), expected.len());
        for (piece, probability) in rounds.probabilities(0) {
            prop_assert!(close(probability.ln(), expected[piece].ln()), "{piece}");
        }
        for verdict in &rounds.round(0).verdicts {
            let others = all_cuts(&verdict.piece, &expected).into_iter().filter(|cut| cut.0.len() > 1);
            let gain = (expected[&*verdict.piece] / others.map(|cut| cut.1).fold(0.0, f64::max)).ln();
            prop_assert!((verdict.loss - verdict.count * gain.max(0.0)).abs() < 1e-6);
        }
    }

    #[test]
    fn unigram_finds_the_most_probable_cut(text in few_letters(), word in "[ab가]{1,9}", pieces in 1..20usize) {
        let model = train(&format!("{text} ab가"), Algorithm::Unigram, pieces);
        let Learnt::Rounds(rounds) = &model.learnt else { unreachable!() };
        let known: Probabilities = rounds.probabilities(rounds.steps()).collect();
        prop_assert!(close(known.values().sum(), 1.0));
        prop_assert_eq!(known.len(), rounds.round(0).size().min(4 + pieces));
        let best = all_cuts(&format!("▁{word}"), &known).iter().map(|cut| cut.1).fold(0.0, f64::max);
        let ours: f64 = model.cut(&word)?.labels().iter().map(|piece| known[piece].ln()).sum();
        prop_assert!(close(ours, best.ln()));
    }

    #[test]
    fn pieces_are_whole_characters_and_add_up_to_the_word(text in awkward_text(), other in awkward_text()) {
        let text = format!("{text} a");
        for algorithm in ALGORITHMS {
            let model = train(&text, algorithm, 12);
            for word in model.words.split(&format!("{text} {other}"))? {
                let pieces = model.word_after(&word, usize::MAX);
                let bare = pieces.iter().map(|piece| {
                    piece.label.trim_start_matches("##").trim_start_matches('▁').trim_end_matches("</w>")
                });
                let characters: Vec<_> = bare.flat_map(|piece| piece.graphemes(true)).collect();
                prop_assert_eq!(characters, word.graphemes(true).collect::<Vec<_>>());
            }
            prop_assert!(model.cut(&text)?.pieces.iter().all(|piece| piece.known));
        }
    }
}

#[test]
fn the_longest_words_keep_unigram_within_the_range_of_a_float() {
    let rare: String = ('가'..).take(64).collect();
    let model = train(
        &format!("{} {rare} {}", "a ".repeat(50_000), "b".repeat(640)),
        Algorithm::Unigram,
        5,
    );
    let Learnt::Rounds(rounds) = &model.learnt else { unreachable!() };
    assert!(close(rounds.probabilities(rounds.steps()).map(|(_, share)| share).sum(), 1.0));
    assert_eq!(model.cut(&rare).unwrap().pieces.len(), 65);
}

#[test]
fn the_view_shows_the_tokens_that_it_counts_and_the_words_behind_each_count() {
    for paste in pastes() {
        let workbench = workbench(&paste.text());
        for algorithm in ALGORITHMS {
            let training = SubwordTraining { algorithm, pieces: None };
            for step in [0, 3, usize::MAX] {
                let now = workbench
                    .subword_step(SubwordStepQuestion { training, step, document: 0 })
                    .unwrap();
                let shown: Vec<_> = now.text.iter().flat_map(|line| line.words.concat()).collect();
                assert_eq!((shown.len(), now.partial), (now.tokens, false));
                assert!(now.last > 0);
                for (rank, pair) in now.pairs.iter().enumerate() {
                    let sources = workbench
                        .pair_sources(PairSourcesQuestion { training, step, rank })
                        .unwrap();
                    let listed: u32 =
                        sources.words.iter().map(|word| word.count * word.times).sum();
                    assert_eq!(listed == pair.count, sources.other_words == 0);
                    let alone = shown.iter().filter(|piece| piece.label == pair.left).count();
                    assert_eq!(alone, pair.parts[0] as usize);
                }
            }
        }
    }
}

#[test]
fn lines_are_named_thinned_and_leave_out_what_cannot_be_shown() {
    let x: Vec<f64> = (0..20_000).map(f64::from).collect();
    let series = |name: &str, y: fn(&f64) -> f64| Series {
        name: name.into(),
        x: x.clone(),
        y: x.iter().map(y).collect(),
    };
    let series = vec![series("training", |x| 1.0 / x), series("held out", |x| (x - 9.0).sqrt())];
    let lines = Lines { series, log_x: true, log_y: true, marked: Some(5), ..Lines::default() };
    let draw = |lines: Lines, width: f64| {
        let (mut svg, font_family) = (String::new(), "sans-serif".into());
        let look =
            Look { width, height: 400.0, scale: 1.0, font_size: 14.0, font_family, dark: false };
        let backend = SVGBackend::with_string(&mut svg, (width as u32, 400));
        let regions = Figure::Lines(lines).draw(backend, &look, Camera::default()).unwrap();
        (svg, regions)
    };
    let (svg, regions) = draw(lines, 600.0);
    assert!(
        ["training", "held out", "\n1000\n", "\n0.01\n"].iter().all(|words| svg.contains(words))
    );
    assert!(svg.len() < 40_000 && (10..150).contains(&regions.0.len()));
    assert_eq!(regions.0[0].target, Target::Point { index: 1 });
    assert!(draw(Lines::default(), 60.0).1.0.is_empty());
}
