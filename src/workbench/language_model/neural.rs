//! The neural model, epoch by epoch, on the same split as the n-gram models.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::sentence::BARS;
use super::{
    OrderScores, Outcome, PerplexityQuestion, PerplexityWorking, Stage, TypedWords, Work,
    Workbench, as_part,
};
use crate::Limit;
use crate::chart::{Sheet, Tile};
use crate::language_model::{
    HeldOut, LanguageModel, NeuralModel, NeuralOptions, NeuralTraining, Scoring, Smoother,
    Smoothing, SoftmaxChoice, Stream,
};

/// The first rows of the table are always shown.
const FIRST_ROWS: u32 = 6;

pub(super) type Stages = Stage<NeuralOptions, Course>;

/// Every epoch is kept, so that stepping back is instant.
pub(super) struct Course {
    untrained: NeuralModel,
    streams: [Stream; 2],
    trained: Vec<Stage<(), NeuralModel>>,
    scores: Vec<Stage<(), [PerplexityWorking; 2]>>,
}

/// One moment in the training of a neural model.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct NeuralQuestion {
    /// The model.
    pub options: NeuralOptions,
    /// The split.
    pub held_out: HeldOut,
    /// The start of a sentence. If it has no words, the start of one from the corpus.
    pub text: String,
    /// How many epochs have passed.
    pub step: usize,
}

/// A word that may come next.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct NeuralWord {
    /// The word.
    pub word: String,
    /// Its probability.
    pub probability: f64,
    /// The choice of its group, and of the word within the group.
    #[cfg_attr(feature = "wasm", tsify(type = "[SoftmaxChoice, SoftmaxChoice]"))]
    pub choices: [SoftmaxChoice; 2],
}

/// The neural model after some epochs.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct NeuralEpoch {
    /// How many epochs have passed.
    pub step: usize,
    /// How many there are: those asked for, or as many as fit in memory.
    pub last: usize,
    /// The number of weights.
    pub weights: usize,
    /// The training and the test perplexity, at the start and after each epoch so far.
    #[cfg_attr(feature = "wasm", tsify(type = "[PerplexityWorking, PerplexityWorking][]"))]
    pub history: Vec<[PerplexityWorking; 2]>,
    /// The epoch so far with the lowest test perplexity.
    pub best: usize,
    /// The Witten–Bell model of the same order.
    pub counting: OrderScores,
    /// The start of a sentence.
    pub typed: TypedWords,
    /// The words that the network sees, each with its number.
    pub context: Vec<(String, u32)>,
    /// The first rows of the embedding table, and those of the context. A row's id is its number.
    pub table: Tile,
    /// The values of the same cells before any training.
    pub initial: Vec<f64>,
    /// The rows of the context, end to end: the network's input.
    pub input: Vec<Vec<f64>>,
    /// The likeliest next words.
    pub next: Vec<NeuralWord>,
}

fn cells(model: &NeuralModel, rows: &[u32]) -> Vec<f64> {
    rows.iter().flat_map(|&word| model.network.embedding(word)).copied().collect()
}

fn table(model: &NeuralModel, rows: &[u32]) -> Tile {
    let label = |&word: &u32| format!("{word} {}", model.lexicon().word(word));
    let columns = (1..=model.network.embedding(0).len()).map(|column| column.to_string());
    let labels = rows.iter().map(label).collect();
    let tile = Tile::of_values(labels, columns.collect(), cells(model, rows));
    let high = tile.sheet.high.max(-tile.sheet.low);
    let sheet = Sheet { low: -high, high, digits: None, ..tile.sheet };
    Tile { sheet, row_ids: rows.iter().map(|&word| word as usize).collect(), ..tile }
}

impl Workbench {
    fn lm_course(&self, options: NeuralOptions, held_out: HeldOut) -> Outcome<Rc<Course>> {
        let split = self.lm_split(held_out)?;
        Ok(split.neural.get(options, || {
            let [train, test] = &split.parts;
            let untrained = NeuralModel::untrained(train, &options)?;
            let streams = [untrained.lexicon().stream(train)?, untrained.lexicon().stream(test)?];
            let last =
                options.epochs.min(Limit::DenseCells.most() / untrained.network.weights.len());
            let trained = (0..last).map(|_| Stage::default()).collect();
            let scores = (0..=last).map(|_| Stage::default()).collect();
            Ok(Course { untrained, streams, trained, scores })
        })?)
    }

    /// The model after `epochs`, and its scores up to then.
    fn lm_trained(
        &self,
        course: &Course,
        epochs: usize,
    ) -> Outcome<(NeuralModel, Vec<[PerplexityWorking; 2]>)> {
        let (mut model, mut history) = (course.untrained.clone(), Vec::new());
        let (clock, jobs) = (self.clock(Work::Training), 2 * epochs + 1);
        for epoch in 0..=epochs {
            if epoch > 0 {
                let start = || Ok(NeuralTraining::new(model.clone(), &course.streams[0]));
                let trained = course.trained[epoch - 1].drive((), clock, start, Ok);
                model = NeuralModel::clone(&*as_part(trained, 2 * epoch - 1, jobs)?);
            }
            let judged = model.clone();
            let predict = move |ngram: &[u32]| [judged.probability(ngram)];
            let scores = course.scores[epoch].drive(
                (),
                clock,
                || Ok(Scoring::new(course.streams.clone(), predict)),
                |sides| Ok(sides.map(|[score]| score.into())),
            );
            history.push(*as_part(scores, 2 * epoch, jobs)?);
        }
        Ok((model, history))
    }

    /// The neural model after some epochs.
    pub fn lm_neural(&self, question: NeuralQuestion) -> Outcome<NeuralEpoch> {
        let NeuralQuestion { options, held_out, text, step } = question;
        let course = self.lm_course(options, held_out)?;
        let smoother = Smoother { smoothing: Smoothing::WittenBell, ..Smoother::default() };
        let rival = PerplexityQuestion { min_count: options.min_count, smoother, held_out };
        let counting = self.lm_order(options.order, rival)?;
        let last = course.trained.len();
        let (model, history) = self.lm_trained(&course, step.min(last))?;

        let opening = |words: &mut Vec<String>| words.truncate(options.order - 1);
        let typed = self.lm_typed(&text)?.or_example(&self.lm_text(Some(held_out))?, opening);
        let (lexicon, network) = (model.lexicon(), &model.network);
        let begun = lexicon.begun(&typed.words);
        let context = lexicon.context(&begun);
        let mut rows: Vec<u32> = lexicon.numbers().filter(|&word| word < FIRST_ROWS).collect();
        rows.extend(context);
        rows.sort_unstable();
        rows.dedup();
        let next = model.likeliest(context, BARS).into_iter().map(|(word, probability)| {
            let choices = network.working(context, word);
            NeuralWord { word: lexicon.word(word).into(), probability, choices }
        });
        let by_test = |a: &usize, b: &usize| history[*a][1].value.total_cmp(&history[*b][1].value);
        Ok(NeuralEpoch {
            step: step.min(last),
            last,
            weights: network.weights.len(),
            best: (0..history.len()).min_by(by_test).unwrap_or(0),
            context: context.iter().map(|&word| (lexicon.word(word).into(), word)).collect(),
            table: table(&model, &rows),
            initial: cells(&course.untrained, &rows),
            input: context.iter().map(|&word| network.embedding(word).to_vec()).collect(),
            next: next.collect(),
            history,
            counting,
            typed,
        })
    }
}
