//! Word2vec: learn to predict a word's neighbours, and keep the weights.
//!
//! A window slides over the text. Under skip-gram its centre word predicts each of the others,
//! and under CBOW their mean predicts the centre word. Each prediction is a few questions of yes
//! or no, with the loss
//!
//! ```text
//! −Σ ln σ(±h · o)
//! ```
//!
//! where h is the input's vector, o the question's, and the sign that of the true answer. Words
//! with the same neighbours must give the same answers, so their vectors grow alike.
//!
//! ```
//! use wordglass::Stepper;
//! use wordglass::embedding::{EmbeddingOptions, Lexicon, Word2Vec};
//! use wordglass::text::{Sequencing, WordOptions};
//!
//! let corpus = Sequencing::new(vec!["owls hunt mice"], &WordOptions::default(), None)?.fit()?;
//! let model = Word2Vec::new(Lexicon::new(&corpus, None)?.into(), &EmbeddingOptions::default())?;
//! let first = model.example().unwrap();
//! assert_eq!((first.centre, first.predicted), (0, 1));
//! assert_eq!(model.fit()?.size(), 3);
//! # Ok::<(), wordglass::Error>(())
//! ```

mod network;
mod quiz;
mod windows;

use std::ops::Range;
use std::sync::Arc;

pub use network::{Network, Prediction, Question};

use super::loss::LossCurve;
use super::{
    Architecture, EmbeddingMethod, EmbeddingOptions, EmbeddingRecipe, Lexicon, LossPoint, Subwords,
    Table, WordVectors,
};
use crate::random::Dice;
use crate::{Result, Stepper};
use quiz::Quiz;
use windows::Windows;

/// One step works through about so many SIMD lanes, which takes a few milliseconds.
const STEP_LANES: usize = 4_000_000;

/// The learning rate falls in a straight line to this share of what it was.
const LAST_RATE: f64 = 0.004;

/// What the network learns from next. Places are within `sentence`.
#[derive(Debug, Clone, PartialEq)]
pub struct Example<'a> {
    /// The number of passes already made.
    pub epoch: usize,
    /// The sentence, less any words that were skipped for being common.
    pub sentence: &'a [u32],
    /// The window, centre included.
    pub window: Range<usize>,
    /// Its centre.
    pub centre: usize,
    /// The place of the word to predict.
    pub predicted: usize,
    /// The input rows, whose mean predicts it.
    pub inputs: &'a [u32],
    /// What the network is asked.
    pub questions: &'a [Question],
    /// The size of the step.
    pub rate: f32,
}

/// Word2vec or FastText in training. It always holds the next example ready.
#[derive(Debug, Clone)]
pub struct Word2Vec {
    network: Network,
    windows: Windows,
    quiz: Quiz,
    subwords: Option<Subwords>,
    architecture: Architecture,
    recipe: EmbeddingRecipe,
    dice: Dice,
    curve: LossCurve,
    predicted: usize,
    inputs: Vec<u32>,
    questions: Vec<Question>,
    rate: f32,
}

impl Word2Vec {
    /// Input rows start as small random numbers, and output rows as zeros.
    pub fn new(lexicon: Arc<Lexicon>, options: &EmbeddingOptions) -> Result<Self> {
        let (recipe, dimensions) = (options.recipe(&lexicon)?, options.dimensions);
        let quiz = Quiz::new(lexicon.counts(), options.objective, options.negative);
        let output = Table::zeros(quiz.rows(lexicon.size()), dimensions)?;
        let cut = || Subwords::new(&lexicon, recipe.subwords, dimensions);
        let subwords = (options.method == EmbeddingMethod::FastText).then(cut).transpose()?;
        let rows = subwords.as_ref().map_or(lexicon.size(), Subwords::size);
        let mut dice = Dice::new(options.seed);
        let mut model = Self {
            network: Network::new(Table::random(rows, dimensions, &mut dice)?, output),
            windows: Windows::new(lexicon, options, &recipe),
            quiz,
            subwords,
            architecture: options.architecture,
            recipe,
            dice,
            curve: LossCurve::default(),
            predicted: 0,
            inputs: Vec::new(),
            questions: Vec::new(),
            rate: 0.0,
        };
        model.next_window();
        Ok(model)
    }

    /// The weights as they stand.
    pub fn network(&self) -> &Network {
        &self.network
    }

    /// The loss so far.
    pub fn losses(&self) -> &[LossPoint] {
        &self.curve.points
    }

    /// The coming example, unless training is over.
    pub fn example(&self) -> Option<Example<'_>> {
        let Windows { epoch, words, span, centre, .. } = &self.windows;
        (!self.is_done()).then(|| Example {
            epoch: *epoch,
            sentence: words,
            window: span.clone(),
            centre: *centre,
            predicted: self.predicted,
            inputs: &self.inputs,
            questions: &self.questions,
            rate: self.rate,
        })
    }

    /// Learns from just the coming example, and brings every weight up to date.
    pub fn learn_one(&mut self) {
        if !self.is_done() {
            self.learn();
            self.network.write_back(&self.inputs);
        }
    }

    #[inline]
    fn learn(&mut self) {
        self.network.learn(&self.questions, self.rate);
        if self.architecture == Architecture::Cbow || !self.aim(self.predicted + 1) {
            self.network.write_back(&self.inputs);
            self.next_window();
        }
    }

    /// Sets the word to predict, from `place` on, and says whether the window has one left.
    #[inline]
    fn aim(&mut self, place: usize) -> bool {
        let Windows { words, span, centre, .. } = &self.windows;
        let passes_centre = self.architecture == Architecture::SkipGram && place == *centre;
        self.predicted = place + usize::from(passes_centre);
        let found = self.predicted < span.end;
        if found {
            self.quiz.ask(words[self.predicted], &mut self.dice, &mut self.questions);
        }
        found
    }

    fn next_window(&mut self) {
        if !self.windows.slide(&mut self.dice) {
            return;
        }
        let (span, centre) = (self.windows.span.clone(), self.windows.centre);
        let skip_gram = self.architecture == Architecture::SkipGram;
        let given = if skip_gram { centre..centre + 1 } else { span.clone() };
        self.inputs.clear();
        for place in given.filter(|&place| skip_gram || place != centre) {
            let word = self.windows.words[place];
            match &self.subwords {
                Some(subwords) => self.inputs.extend_from_slice(subwords.rows(word)),
                None => self.inputs.push(word),
            }
        }
        self.network.look_up(&self.inputs);
        let left = 1.0 - (1.0 - LAST_RATE) * self.windows.progress();
        self.rate = (self.recipe.learning_rate * left) as f32;
        self.aim(if skip_gram { span.start } else { centre });
    }

    /// The vectors of the `count` commonest words, as they stand.
    pub(super) fn vectors(&self, count: usize) -> Result<WordVectors> {
        let (lexicon, input) = (&self.windows.lexicon, &self.network.input);
        let mut table = Table::zeros(count.min(lexicon.size()), input.dimensions())?;
        for word in 0..table.rows() as u32 {
            let own = [word];
            let rows = self.subwords.as_ref().map_or(&own[..], |subwords| subwords.rows(word));
            input.mean_into(rows, table.lanes_mut(word as usize));
        }
        WordVectors::new(lexicon.words.clone(), table)
    }
}

impl Stepper for Word2Vec {
    type Output = WordVectors;

    fn step(&mut self) -> Result<()> {
        let (due, width) = (self.curve.due(), self.network.input.width.max(8));
        let (mut examples, mut lanes) = (0, 0);
        while lanes < STEP_LANES && !self.is_done() && self.progress() < due {
            lanes += (self.questions.len() + self.inputs.len()) * width;
            examples += 1;
            self.learn();
        }
        self.curve.add(self.network.take_loss(), examples, self.progress(), self.recipe.epochs);
        Ok(())
    }

    fn is_done(&self) -> bool {
        self.windows.is_done()
    }

    fn progress(&self) -> f64 {
        self.windows.progress()
    }

    fn fit(mut self) -> Result<WordVectors> {
        self.run()?;
        let vectors = self.vectors(usize::MAX)?;
        Ok(vectors.with_subwords(self.subwords.map(|subwords| (subwords, self.network.input))))
    }
}
