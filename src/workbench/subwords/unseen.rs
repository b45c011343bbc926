//! A new word, cut by all three trained models.

use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

use super::SubwordTraining;
use crate::ranking::best_indices;
use crate::subword::{Algorithm, Cut, Words};
use crate::workbench::{Outcome, Workbench};

/// The most characters that are cut.
const LONGEST: usize = 200;

/// What to cut.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct UnseenQuestion {
    /// How many pieces each model learns.
    pub pieces: Option<usize>,
    /// A word or a few. If there is none, one is made up.
    pub text: String,
}

/// The three cuts.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct UnseenCuts {
    /// What was cut.
    pub text: String,
    /// Whether the corpus has every word of it after all.
    pub seen: bool,
    /// Each algorithm with its cut.
    #[cfg_attr(feature = "wasm", tsify(type = "[SubwordAlgorithm, SubwordCut][]"))]
    pub cuts: Vec<(Algorithm, Cut)>,
}

impl Workbench {
    /// Cuts a text with each model, as it is at the end of training.
    pub fn unseen_cuts(&self, question: UnseenQuestion) -> Outcome<UnseenCuts> {
        let mut models = Vec::new();
        for algorithm in [Algorithm::Bpe, Algorithm::WordPiece, Algorithm::Unigram] {
            let training = SubwordTraining { algorithm, pieces: question.pieces };
            models.push((algorithm, self.subword_model(training)?));
        }
        let words = &self.subword_words()?.words;
        let text = match question.text.trim() {
            "" => made_up(words),
            typed => typed.graphemes(true).take(LONGEST).collect(),
        };
        let seen = words.split(&text)?.iter().all(|word| words.contains(word));
        let cuts = models.iter().map(|(algorithm, model)| Ok((*algorithm, model.cut(&text)?)));
        Ok(UnseenCuts { cuts: cuts.collect::<Outcome<_>>()?, text, seen })
    }
}

/// The start of one frequent word and the end of another, which suits any language.
fn made_up(words: &Words) -> String {
    let merit = |(word, count): (&str, u32)| {
        word.graphemes(true).take(4).count() as f64 - 1.0 / f64::from(count + 1)
    };
    let best = best_indices(words.counted().map(merit).enumerate(), 2);
    let [first, second] = [best.first(), best.last()].map(|index| {
        let word = index.and_then(|&index| words.counted().nth(index));
        word.map_or_else(Vec::new, |(word, _)| word.graphemes(true).collect())
    });
    [&first[..first.len().min(6)], &second[second.len().saturating_sub(4)..]].concat().concat()
}
