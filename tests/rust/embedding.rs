//! Word vectors: gradients against finite differences, counts against plain loops, and files.

use std::sync::Arc;

use proptest::prelude::*;
use wordglass::Stepper;
use wordglass::embedding::*;
use wordglass::text::{Sequences, Sequencing, WordOptions};

use crate::{close, seeded, small_corpus};

const TEXT: [&str; 3] = [
    "owls hunt mice at night and cats hunt mice at noon",
    "the hunter hunted the hunting owls and the cats",
    "mice hide from owls and from cats at night",
];

fn read(documents: &[impl AsRef<str>]) -> Arc<Sequences> {
    let documents: Vec<&str> = documents.iter().map(AsRef::as_ref).collect();
    Sequencing::new(documents, &WordOptions::default(), None).unwrap().fit().unwrap()
}

fn lexicon(documents: &[impl AsRef<str>]) -> Arc<Lexicon> {
    Lexicon::new(&read(documents), Some(1)).unwrap().into()
}

fn numbers(table: &Table) -> Vec<f64> {
    (0..table.rows()).flat_map(|row| table.row(row)).map(|&value| value.into()).collect()
}

/// Checks that each weight moved against the slope of `loss`, by `rate(weight)` times it.
fn check_gradient(
    before: &[f64],
    after: &[f64],
    rate: impl Fn(usize) -> f64,
    loss: impl Fn(&[f64]) -> f64,
) {
    let (mut weights, mut steepest) = (before.to_vec(), 0.0f64);
    for at in 0..before.len() {
        let [up, down] = [1e-5, -1e-5].map(|nudge| {
            weights[at] = before[at] + nudge;
            loss(&weights)
        });
        weights[at] = before[at];
        let (slope, taken) = ((up - down) / 2e-5, (before[at] - after[at]) / rate(at));
        assert!((slope - taken).abs() < 1e-3, "weight {at}: the slope is {slope}, not {taken}");
        steepest = steepest.max(slope.abs());
    }
    assert!(steepest > 0.02, "the check needs a slope to see");
}

#[test]
fn every_word2vec_and_fasttext_variant_follows_its_gradient() {
    const WIDTH: usize = 6;
    let mut variants = Vec::new();
    for method in [EmbeddingMethod::Word2vec, EmbeddingMethod::FastText] {
        for architecture in [Architecture::SkipGram, Architecture::Cbow] {
            for objective in [Objective::NegativeSampling, Objective::HierarchicalSoftmax] {
                variants.push(EmbeddingOptions {
                    method,
                    architecture,
                    objective,
                    ..Default::default()
                });
            }
        }
    }
    for variant in variants {
        let options = EmbeddingOptions {
            dimensions: WIDTH,
            negative: 8,
            learning_rate: Some(0.2),
            ..variant
        };
        let mut model = Word2Vec::new(lexicon(&TEXT), &options).unwrap();
        for _ in 0..4 {
            (0..151).for_each(|_| model.learn_one());
            let (example, mut network) = (model.example().unwrap(), model.network().clone());
            let all =
                |network: &Network| [numbers(&network.input), numbers(&network.output)].concat();
            let (before, outputs) = (all(&network), network.input.rows() * WIDTH);
            let share = 1.0 / example.inputs.len() as f64;
            let loss = |weights: &[f64]| -> f64 {
                let hidden = |k| {
                    example
                        .inputs
                        .iter()
                        .map(|&row| share * weights[row as usize * WIDTH + k])
                        .sum::<f64>()
                };
                let of = |&Question { row, yes }: &Question| {
                    let score: f64 = (0..WIDTH)
                        .map(|k| hidden(k) * weights[outputs + row as usize * WIDTH + k])
                        .sum();
                    (if yes { -score } else { score }).exp().ln_1p()
                };
                example.questions.iter().map(of).sum()
            };
            network.take_loss();
            network.look_up(example.inputs);
            network.learn(example.questions, 5e-4);
            network.write_back(example.inputs);
            assert!((network.take_loss() - loss(&before)).abs() < 2e-3, "{variant:?}");
            // The rows of a mean each take the mean's whole step.
            let rate = |at| if at < outputs { 5e-4 / share } else { 5e-4 };
            check_gradient(&before, &all(&network), rate, loss);
        }
    }
}

#[test]
fn glove_follows_its_gradient() {
    for (word, other, count) in [(0, 1, 3.5f64), (2, 2, 40.0), (1, 0, 0.5)] {
        let mut weights = GloveWeights::new(3, 5, 7).unwrap();
        weights.biases = [vec![0.1, 0.4, -0.3], vec![0.2, -0.1, 0.5]];
        let all = |weights: &GloveWeights| -> Vec<f64> {
            let biases = weights.biases.concat().into_iter().map(f64::from);
            weights.vectors.iter().flat_map(numbers).chain(biases).collect()
        };
        let loss = |x: &[f64]| {
            let dot: f64 = (0..5).map(|k| x[5 * word + k] * x[15 + 5 * other + k]).sum();
            0.5 * (count / 10.0).powf(0.75).min(1.0)
                * (dot + x[30 + word] + x[33 + other] - count.ln()).powi(2)
        };
        let before = all(&weights);
        // AdaGrad's first step is a plain one.
        let said = weights.learn(GloveCell::new(word as u32, other as u32, count), 0.05);
        assert!((f64::from(said) - loss(&before)).abs() < 1e-5);
        check_gradient(&before, &all(&weights), |_| 0.05, loss);
    }
}

#[test]
fn the_tree_is_huffmans_and_noise_follows_the_counts() {
    // By hand, counts of 8, 4, 2, 1 and 1 get paths of 1, 2, 3, 4 and 4 forks.
    let (text, cbow) = (["a a a a a a a a b b b b c c d e"], Architecture::Cbow);
    let options =
        EmbeddingOptions { architecture: cbow, negative: 50, dimensions: 1, ..Default::default() };
    let tree = EmbeddingOptions { objective: Objective::HierarchicalSoftmax, ..options };
    let [mut noisy, mut forked] =
        [options, tree].map(|options| Word2Vec::new(lexicon(&text), &options).unwrap());
    let mut drawn = [0.0f64; 5];
    while let Some((noise, path)) = noisy.example().zip(forked.example()) {
        let word = path.sentence[path.predicted] as usize;
        assert_eq!(path.questions.len(), [1, 2, 3, 4, 4][word]);
        noise.questions[1..]
            .iter()
            .filter(|_| word == 0)
            .for_each(|asked| drawn[asked.row as usize] += 1.0);
        noisy.learn_one();
        forked.learn_one();
    }
    assert_eq!(drawn[0], 0.0);
    assert!((drawn[1] / drawn[4] / 4f64.powf(0.75) - 1.0).abs() < 0.07, "{drawn:?}");
}

#[test]
fn watching_each_example_ends_where_the_fast_path_does() {
    let options = EmbeddingOptions { dimensions: 7, epochs: Some(3), ..Default::default() };
    let fast = Word2Vec::new(lexicon(&TEXT), &options).unwrap();
    let mut watched = fast.clone();
    while !watched.is_done() {
        watched.learn_one();
    }
    let [a, b] = [fast, watched].map(|model| numbers(model.fit().unwrap().table()));
    assert!(a.iter().zip(b).all(|(a, b)| (a - b).abs() < 1e-5));
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn counts_are_those_of_a_plain_loop(documents in small_corpus(), window in 1..5usize) {
        let lexicon = lexicon(&documents);
        let size = lexicon.size();
        let mut expected = vec![vec![0.0; 2 * size]; size];
        for document in &documents {
            let words: Vec<_> = document.split_whitespace().map(|word| lexicon.find(word).unwrap() as usize).collect();
            for (i, j) in (0..words.len()).flat_map(|j| (j.saturating_sub(window)..j).map(move |i| (i, j))) {
                expected[words[j]][words[i]] += (window + 1 - (j - i)) as f64;
                expected[words[i]][size + words[j]] += (window + 1 - (j - i)) as f64;
            }
        }
        let counts = Cooccurring::new(lexicon, WindowCounting::hal(window)).unwrap().fit().unwrap();
        prop_assert_eq!(counts.iter().map(|row| row.to_dense(2 * size)).collect::<Vec<_>>(), expected);
    }

    #[test]
    fn any_vectors_read_back_exactly_in_pieces_of_any_size(documents in small_corpus(), method in 0..4usize, piece in 1..40usize, glove: bool) {
        use EmbeddingMethod::*;
        let options = EmbeddingOptions { method: [Word2vec, FastText, Glove, Hal][method], dimensions: 5, epochs: Some(2), ..Default::default() };
        let mut training = Training::new(&read(&documents), &options).unwrap();
        training.run().unwrap();
        prop_assert!(training.losses().len() <= LOSS_POINTS);
        prop_assert!(training.losses().iter().all(|point| close(point.loss * point.examples, point.total)));
        let vectors = training.fit().unwrap();
        let format = if glove { VectorFormat::Glove } else { VectorFormat::Word2vec };
        let text = format!("\u{feff}{}", vectors.to_text(format, 0..99).replace('\n', " \r\n"));
        let mut reader = VectorReader::new(99);
        text.as_bytes().chunks(piece).for_each(|bytes| reader.feed(bytes).unwrap());
        let again = reader.finish().unwrap();
        prop_assert!(again.words().eq(vectors.words()));
        prop_assert_eq!(numbers(again.table()), numbers(vectors.table()));
    }

    #[test]
    fn no_file_panics(text in "([a-c0-2.é\0-]{0,3}[ \t\r\n]){0,20}", most in 1..5usize) {
        if let Ok(vectors) = VectorReader::read(text.as_bytes(), most) {
            prop_assert!((1..=most).contains(&vectors.size()));
        }
    }
}

#[test]
fn a_word_map_labels_its_words_and_knows_where_they_are() {
    use wordglass::chart::{Camera, Figure, Look, PlacedWord, Target, WordMap, WordRole};
    let look = Look {
        width: 375.0,
        height: 300.0,
        scale: 1.0,
        font_size: 14.0,
        font_family: "serif".into(),
        dark: false,
    };
    let word = |(label, x, y): (&str, f64, f64)| PlacedWord {
        label: label.into(),
        role: WordRole::Given,
        x,
        y,
    };
    let words = [("owl", 0.0, 0.0), ("cat", 0.0, 0.0), ("<b>", 1.0, 1.0), ("lost", f64::NAN, 0.0)]
        .map(word);
    let map =
        WordMap { words: words.into(), arrows: vec![(0, 2), (0, 1), (3, 9)], ..Default::default() };
    let mut svg = String::new();
    let backend = plotters::prelude::SVGBackend::with_string(&mut svg, (375, 300));
    let regions = Figure::WordMap(map).draw(backend, &look, Camera::default()).unwrap();
    assert!(
        ["owl", "cat", "&lt;b&gt;"].iter().all(|label| svg.contains(label))
            && !svg.contains("lost")
    );
    assert_eq!(svg.matches("<polygon").count(), 1);
    assert!(
        (0..3).all(|index| regions.0.iter().any(|region| region.target == Target::Point { index }))
    );
}
