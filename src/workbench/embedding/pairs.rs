//! Word2vec one example at a time, on a text small enough to show every weight.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::Stepper;
use crate::chart::Tile;
use crate::embedding::{
    Architecture, EmbeddingOptions, Example, Lexicon, Network, Objective, Question, Table, Word2Vec,
};
use crate::text::{Sequences, Sequencing};
use crate::workbench::{Outcome, Workbench};

/// The text is cut off before it has more words or tokens than these.
const MOST_WORDS: usize = 8;
const MOST_TOKENS: usize = 30;

/// One example.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct PairQuestion {
    /// What predicts what.
    pub architecture: Architecture,
    /// How a prediction is scored.
    pub objective: Objective,
    /// How many words on each side are neighbours.
    pub window: usize,
    /// The text. If blank, the opening of the documents.
    pub text: String,
    /// The number of examples already learnt from.
    pub step: usize,
}

/// One question of an example, and what the network makes of it.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct PairAnswer {
    /// Its output row.
    pub row: usize,
    /// The true answer.
    pub yes: bool,
    /// The row's weights.
    pub weights: Vec<f32>,
    /// Their dot product with the hidden vector.
    pub score: f32,
    /// σ of that.
    pub probability: f32,
    /// The true answer less that.
    pub error: f32,
    /// −ln of the probability of the true answer.
    pub loss: f64,
    /// The row's weights after the step.
    pub after: Vec<f32>,
}

/// The coming example. Places are within `sentence`.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct ComingPair {
    /// The number of passes already made.
    pub epoch: usize,
    /// Its sentence.
    pub sentence: Vec<String>,
    /// The window's first place, and the one after its last.
    pub window: (usize, usize),
    /// The window's centre.
    pub centre: usize,
    /// The place of the word to predict.
    pub predicted: usize,
    /// The input rows.
    pub inputs: Vec<u32>,
    /// Their mean, before the step and after it.
    pub hidden: (Vec<f32>, Vec<f32>),
    /// The size of the step.
    pub rate: f32,
    /// What is asked.
    pub answers: Vec<PairAnswer>,
}

/// The network after some examples.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct PairStep {
    /// The number of examples in all.
    pub last: usize,
    /// Whether only the opening of the text is used.
    pub partial: bool,
    /// The input weights, after a first column with the one-hot input.
    pub input: Tile,
    /// The output weights. Forks of the tree are labelled by number.
    pub output: Tile,
    /// The coming example, unless training is over.
    pub coming: Option<ComingPair>,
}

impl ComingPair {
    /// Takes the step on a copy of the network, to show what it changes.
    fn of(example: &Example, network: &Network, lexicon: &Lexicon) -> Self {
        let mut after = network.clone();
        after.learn(example.questions, example.rate);
        let answer = |&question: &Question| {
            let (row, said) = (question.row as usize, network.predict(question));
            PairAnswer {
                row,
                yes: question.yes,
                weights: network.output.row(row).into(),
                score: said.score,
                probability: said.probability,
                error: said.error,
                loss: said.loss,
                after: after.output.row(row).into(),
            }
        };
        Self {
            epoch: example.epoch,
            sentence: example.sentence.iter().map(|&word| lexicon.word(word).into()).collect(),
            window: (example.window.start, example.window.end),
            centre: example.centre,
            predicted: example.predicted,
            inputs: example.inputs.into(),
            hidden: (network.hidden().into(), after.hidden().into()),
            rate: example.rate,
            answers: example.questions.iter().map(answer).collect(),
        }
    }
}

/// The opening of a corpus, and whether there is more.
fn opening(corpus: &Sequences) -> (Vec<Vec<String>>, bool) {
    let (mut lists, mut seen, mut tokens) = (Vec::<Vec<String>>::new(), Vec::new(), 0);
    for sentence in corpus.sentences().filter(|sentence| sentence.len() > 1) {
        let mut list = Vec::new();
        for &id in sentence {
            seen.extend((!seen.contains(&id)).then_some(id));
            tokens += 1;
            if seen.len() > MOST_WORDS || tokens > MOST_TOKENS {
                lists.push(list);
                return (lists, true);
            }
            list.push(corpus.word(id).to_owned());
        }
        lists.push(list);
    }
    (lists, false)
}

fn weights_tile(table: &Table, labels: Vec<String>, first: Option<Vec<f32>>) -> Tile {
    let numbers = (1..=table.dimensions()).map(|column| column.to_string());
    let columns = first.iter().map(|_| "x".into()).chain(numbers).collect();
    let row = |row| first.iter().map(move |first| first[row]).chain(table.row(row).iter().copied());
    let values = (0..table.rows()).flat_map(row).map(f64::from).collect();
    let mut tile = Tile::of_values(labels, columns, values);
    (tile.sheet.low, tile.sheet.high) = (tile.sheet.low.min(-1.0), tile.sheet.high.max(1.0));
    tile.sheet.digits = None;
    tile
}

impl Workbench {
    /// Replays training from the seed as far as the step that is asked for.
    pub fn vector_pair(&self, question: PairQuestion) -> Outcome<PairStep> {
        let PairQuestion { architecture, objective, window, text, step } = question;
        let corpus = match text.trim() {
            "" => self.vector_read(false)?.corpus.clone(),
            typed => Sequencing::new(
                vec![String::from_iter(typed.chars().take(2000))],
                &self.training_words(false)?,
                Some(self.documents()?.language),
            )?
            .fit()?,
        };
        let (lists, partial) = opening(&corpus);
        let corpus = if lists.is_empty() { corpus } else { Sequences::of_lists(&lists)?.into() };
        let lexicon = Arc::new(Lexicon::new(&corpus, Some(1))?);
        lexicon.require_pairs()?;
        let options = EmbeddingOptions {
            architecture,
            objective,
            window,
            dimensions: 3,
            shrink_windows: false,
            negative: 2,
            epochs: Some(10),
            learning_rate: Some(0.5),
            ..Default::default()
        };
        let mut ahead = Word2Vec::new(lexicon.clone(), &options)?;
        let (mut model, mut last) = (ahead.clone(), 0);
        while !ahead.is_done() {
            ahead.learn_one();
            last += 1;
        }
        (0..step.min(last)).for_each(|_| model.learn_one());

        let (network, example) = (model.network(), model.example());
        let mut one_hot = vec![0.0; lexicon.size()];
        let inputs = example.as_ref().map_or(&[][..], |example| example.inputs);
        inputs.iter().for_each(|&row| one_hot[row as usize] += 1.0 / inputs.len() as f32);
        let coming = example.map(|example| ComingPair::of(&example, network, &lexicon));
        let words: Vec<String> = lexicon.words().map(String::from).collect();
        let outputs = match objective {
            Objective::NegativeSampling => words.clone(),
            Objective::HierarchicalSoftmax => {
                (1..words.len()).map(|fork| format!("#{fork}")).collect()
            }
        };
        let (input, output) = (
            weights_tile(&network.input, words, Some(one_hot)),
            weights_tile(&network.output, outputs, None),
        );
        Ok(PairStep { last, partial, input, output, coming })
    }
}
