//! Learning subwords, and cutting text with them.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::subword::{Algorithm, Learnt, Model, Training, Words};
use crate::text::WordOptions;
use crate::wasm::convert::{self, to_js};
use crate::{Result, Stepper};

/// The options of `subwords`.
#[derive(Serialize, Deserialize, Tsify)]
#[serde(default)]
#[tsify(missing_as_null)]
pub struct SubwordOptions {
    /// How the pieces are learnt.
    #[tsify(type = "SubwordAlgorithm")]
    algorithm: Algorithm,
    /// How many to learn beyond single characters. If unset, a number that suits the corpus.
    pieces: Option<usize>,
    /// Read capitals as small letters.
    lowercase: bool,
    /// Compose the text (Unicode NFC), and read `’` as `'`.
    normalize: bool,
}

impl Default for SubwordOptions {
    fn default() -> Self {
        let WordOptions { lowercase, normalize, .. } = WordOptions::default();
        Self { algorithm: Algorithm::default(), pieces: None, lowercase, normalize }
    }
}

/// A trained subword tokenizer.
#[wasm_bindgen]
pub struct SubwordModel(Model);

#[wasm_bindgen]
impl SubwordModel {
    /// The merges in the order in which they were learnt. Unigram makes none.
    #[wasm_bindgen(unchecked_return_type = "[string, string][]")]
    pub fn merges(&self) -> JsValue {
        to_js(&self.0.merges())
    }

    /// Every piece, single characters first.
    #[wasm_bindgen(unchecked_return_type = "string[]")]
    pub fn vocabulary(&self) -> JsValue {
        to_js(&self.0.vocabulary())
    }

    /// Under Unigram, the probability of each piece of the vocabulary.
    pub fn probabilities(&self) -> Option<Vec<f64>> {
        let Learnt::Rounds(rounds) = &self.0.learnt else { return None };
        Some(rounds.probabilities(rounds.steps()).map(|(_, probability)| probability).collect())
    }

    /// The length of the documents in tokens, at the end of training.
    #[wasm_bindgen(getter)]
    pub fn tokens(&self) -> usize {
        self.0.sizes(self.0.steps()).1
    }

    /// The pieces of any text.
    #[wasm_bindgen(unchecked_return_type = "string[]")]
    pub fn cut(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
    ) -> Result<JsValue> {
        Ok(to_js(&self.0.cut(&convert::string("text", text)?)?.labels()))
    }
}

/// Learns a vocabulary of pieces from documents, by BPE, WordPiece or Unigram.
#[wasm_bindgen]
pub fn subwords(
    #[wasm_bindgen(unchecked_param_type = "string[]")] documents: &JsValue,
    options: Option<Ts<SubwordOptions>>,
) -> Result<SubwordModel> {
    let SubwordOptions { algorithm, pieces, lowercase, normalize } = convert::options(options)?;
    let cleaning = WordOptions { lowercase, normalize, ..WordOptions::default() };
    let words = Words::of(&convert::strings("documents", documents)?, &cleaning)?;
    Ok(SubwordModel(Training::new(words, algorithm, pieces)?.fit()?))
}
