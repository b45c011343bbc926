//! A feed-forward neural language model.
//!
//! Counting treats "cat" and "dog" as unrelated. Here each word is a row of numbers in a table, and
//! words that are used alike come to have like rows, so what is learnt of one carries over to the
//! other. An epoch shows the [`Network`] every n-gram once, in random order, and after each moves
//! the weights a little way down the slope of −ln P.
//!
//! ```
//! use wordglass::language_model::{LanguageModel, NeuralModel, NeuralOptions, Part};
//!
//! let text = Part::of_lines(&["owls hunt mice", "cats hunt mice"])?;
//! let model = NeuralModel::fit(&text, &NeuralOptions { epochs: 200, ..Default::default() })?;
//! assert!(model.probability(&model.lexicon().ids(&["owls", "hunt", "mice"])) > 0.9);
//! # Ok::<(), wordglass::Error>(())
//! ```

mod network;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub(crate) use network::{LEAST_GROUP, SPREAD};
pub use network::{Network, SoftmaxChoice};

use super::{LanguageModel, Lexicon, Part, Stream, last_word};
use crate::error::check_range;
use crate::random::Random;
use crate::{Error, Result, Stepper};

/// One step learns from this many n-grams.
const STEP_NGRAMS: usize = 64;
/// The rate has fallen to half after this many n-grams, to a third after twice as many, and so on.
pub(crate) const HALF_RATE: f64 = 200_000.0;

/// The options of a neural model.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct NeuralOptions {
    /// n, from 2 to 5: the network sees n − 1 words.
    pub order: usize,
    /// Words that occur less often are read as `<UNK>`.
    pub min_count: usize,
    /// The numbers in a word's embedding, up to 128.
    pub dimensions: usize,
    /// The units of the hidden layer, up to 256.
    pub hidden: usize,
    /// The passes over the text, up to 1,000.
    pub epochs: usize,
    /// The learning rate at the start, above 0 and up to 1.
    pub rate: f64,
    /// The seed of the first weights and of the order of the n-grams.
    pub seed: u32,
}

impl Default for NeuralOptions {
    fn default() -> Self {
        Self { order: 3, min_count: 1, dimensions: 8, hidden: 24, epochs: 10, rate: 0.05, seed: 0 }
    }
}

/// A network with its words.
#[derive(Debug, Clone)]
pub struct NeuralModel {
    lexicon: Arc<Lexicon>,
    /// The network.
    pub network: Arc<Network>,
    options: NeuralOptions,
    /// The epochs so far.
    epochs: usize,
}

impl NeuralModel {
    /// A model that knows the words of `text`, and has random weights.
    pub fn untrained(text: &Part, options: &NeuralOptions) -> Result<Self> {
        check_range("epochs", options.epochs, 0, 1000)?;
        if !(options.rate > 0.0 && options.rate <= 1.0) {
            return Err(Error::invalid("rate", "expected a number above 0 and up to 1"));
        }
        let lexicon = Lexicon::new(text, options.order, options.min_count)?;
        let network = Network::new(lexicon.numbers().len(), options)?.into();
        Ok(Self { lexicon: lexicon.into(), network, options: *options, epochs: 0 })
    }

    /// A model that has learnt from `text`.
    pub fn fit(text: &Part, options: &NeuralOptions) -> Result<Self> {
        let model = Self::untrained(text, options)?;
        let stream = model.lexicon.stream(text)?;
        (0..options.epochs).try_fold(model, |model, _| NeuralTraining::new(model, &stream).fit())
    }

    /// The last n − 1 words. The network needs them all, so too few are the start of a sentence.
    fn context(&self, history: &[u32]) -> Vec<u32> {
        let seen = self.lexicon.context(history);
        let mut context =
            vec![self.lexicon.id(Lexicon::START); self.lexicon.order() - 1 - seen.len()];
        context.extend(seen);
        context
    }
}

impl LanguageModel for NeuralModel {
    fn lexicon(&self) -> &Lexicon {
        &self.lexicon
    }

    fn probability(&self, ngram: &[u32]) -> f64 {
        let (history, word) = last_word(ngram);
        self.network.probability(&self.context(history), word)
    }

    fn distribution(&self, context: &[u32]) -> Vec<f64> {
        self.network.distribution(&self.context(context))
    }
}

/// One more epoch.
pub struct NeuralTraining {
    model: NeuralModel,
    stream: Stream,
    /// Where each n-gram starts. The first `learnt` have been drawn.
    places: Vec<u32>,
    learnt: usize,
    random: Random,
}

impl NeuralTraining {
    /// Prepares an epoch over a stream in the model's own words.
    pub fn new(mut model: NeuralModel, stream: &Stream) -> Self {
        let places = (0..stream.words.len()).filter(|&place| stream.ngram(place).is_some());
        model.epochs += 1;
        Self {
            random: Random::new(model.options.seed.wrapping_add(model.epochs as u32)),
            model,
            stream: stream.clone(),
            places: places.map(|place| place as u32).collect(),
            learnt: 0,
        }
    }
}

impl Stepper for NeuralTraining {
    type Output = NeuralModel;

    fn step(&mut self) -> Result<()> {
        let Self { model, stream, places, learnt, random } = self;
        let (network, all) = (Arc::make_mut(&mut model.network), places.len());
        for next in *learnt..all.min(*learnt + STEP_NGRAMS) {
            places.swap(next, next + random.choose(all - next));
            let before = (model.epochs - 1) as f64 * all as f64 + next as f64;
            if let Some([context @ .., word]) = stream.ngram(places[next] as usize) {
                network.learn(context, *word, model.options.rate / (1.0 + before / HALF_RATE));
            }
            *learnt += 1;
        }
        Ok(())
    }

    fn is_done(&self) -> bool {
        self.learnt == self.places.len()
    }

    fn progress(&self) -> f64 {
        self.learnt as f64 / self.places.len().max(1) as f64
    }

    fn fit(mut self) -> Result<NeuralModel> {
        self.run()?;
        Ok(self.model)
    }
}
