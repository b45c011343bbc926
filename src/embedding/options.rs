//! What can be chosen about training, and what is chosen to suit the corpus when it is not.

use serde::{Deserialize, Serialize};

use super::Lexicon;
use crate::error::check_range;
use crate::{Error, Result};

/// How the vectors are made.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum EmbeddingMethod {
    /// By predicting words from their neighbours.
    #[default]
    Word2vec,
    /// Likewise, with each word the mean of itself and its character n-grams.
    FastText,
    /// By fitting the logarithms of the co-occurrence counts.
    Glove,
    /// The co-occurrence counts themselves, in the columns that vary most.
    Hal,
}

/// What predicts what.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Architecture {
    /// The centre word predicts each word around it.
    #[default]
    SkipGram,
    /// The mean of the words around it predicts the centre word.
    Cbow,
}

/// How a prediction avoids scoring every word.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Objective {
    /// It tells the true word from a few random ones.
    #[default]
    NegativeSampling,
    /// It finds the way to the true word down a Huffman tree.
    HierarchicalSoftmax,
}

/// How to train. Whatever is unset is chosen to suit the corpus.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(default, rename_all = "camelCase")]
pub struct EmbeddingOptions {
    /// The model.
    pub method: EmbeddingMethod,
    /// For word2vec and FastText: what predicts what.
    pub architecture: Architecture,
    /// For word2vec and FastText: how a prediction is scored.
    pub objective: Objective,
    /// The length of a vector.
    pub dimensions: usize,
    /// How many words on each side are neighbours.
    pub window: usize,
    /// For word2vec and FastText: draw each window's reach from 1 to `window`, so near words count more.
    pub shrink_windows: bool,
    /// Random words for each true one, under negative sampling.
    pub negative: usize,
    /// Words that occur less often are left out.
    pub min_count: Option<usize>,
    /// Words above this share of the corpus are skipped now and then; 0 skips none.
    pub sample: Option<f64>,
    /// Passes over the corpus.
    pub epochs: Option<usize>,
    /// The size of the first steps.
    pub learning_rate: Option<f64>,
    /// For FastText: the least and the most characters in an n-gram.
    pub subwords: Option<(usize, usize)>,
    /// Decides every random choice.
    pub seed: u32,
}

impl Default for EmbeddingOptions {
    fn default() -> Self {
        let (method, architecture, objective) = Default::default();
        Self {
            method,
            architecture,
            objective,
            dimensions: 100,
            window: 5,
            shrink_windows: true,
            negative: 5,
            min_count: None,
            sample: None,
            epochs: None,
            learning_rate: None,
            subwords: None,
            seed: 0,
        }
    }
}

/// The options that may be left unset, as they are for one corpus.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct EmbeddingRecipe {
    /// 5, and less for a small corpus.
    pub min_count: usize,
    /// 0.001, and 0 for a small corpus, in which every word is a large share.
    pub sample: f64,
    /// 5 (GloVe: 15), and more for a small corpus.
    pub epochs: usize,
    /// 0.025 for word2vec's skip-gram, and otherwise 0.05.
    pub learning_rate: f64,
    /// 3 to 6, or 2 to 4 where words are short, as in Korean and Japanese.
    pub subwords: (usize, usize),
}

/// Refuses a window that is empty or beyond any use.
pub(super) fn check_window(window: usize) -> Result<()> {
    check_range("window", window, 1, 50)
}

impl EmbeddingOptions {
    /// Checks the options, and fills in those that are unset.
    pub fn recipe(&self, lexicon: &Lexicon) -> Result<EmbeddingRecipe> {
        let tokens = lexicon.tokens().len();
        let passes = (2_000_000 / tokens).clamp(5, 100);
        let glove = self.method == EmbeddingMethod::Glove;
        let plain = (self.method, self.architecture) == Default::default();
        let letters: usize = lexicon.words().map(|word| word.chars().count()).sum();
        let short = letters < 4 * lexicon.size() && !lexicon.words().all(str::is_ascii);
        let recipe = EmbeddingRecipe {
            min_count: lexicon.min_count(),
            sample: self.sample.unwrap_or(if tokens < 10_000 { 0.0 } else { 0.001 }),
            epochs: self.epochs.unwrap_or(if glove { 3 * passes } else { passes }),
            learning_rate: self.learning_rate.unwrap_or(if plain { 0.025 } else { 0.05 }),
            subwords: self.subwords.unwrap_or(if short { (2, 4) } else { (3, 6) }),
        };
        check_range("dimensions", self.dimensions, 1, 1000)?;
        check_window(self.window)?;
        check_range("negative", self.negative, 1, 50)?;
        check_range("epochs", recipe.epochs, 1, 10_000)?;
        check_range("subwords", recipe.subwords.0, 1, 10)?;
        check_range("subwords", recipe.subwords.1, recipe.subwords.0, 10)?;
        if !(0.0..1.0).contains(&recipe.sample) {
            return Err(Error::invalid("sample", "expected a share from 0 up to 1"));
        }
        if !(recipe.learning_rate > 0.0 && recipe.learning_rate <= 1.0) {
            return Err(Error::invalid("learningRate", "expected a number above 0, up to 1"));
        }
        Ok(recipe)
    }
}
