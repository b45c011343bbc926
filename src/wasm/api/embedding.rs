//! Training, reading and using word vectors.

use js_sys::Uint8Array;
use ndarray::Array2;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::matrix::JsMatrix;
use crate::embedding::{
    Blend, Cooccurring, EmbeddingOptions, EmbeddingRecipe, Lexicon, LossPoint, NearWord, Training,
    VectorFault, VectorFormat, VectorReader, WindowCounting, WordVectors,
};
use crate::error::check_range;
use crate::limits::check_dense;
use crate::notice::about;
use crate::text::{Sequencing, WordOptions};
use crate::wasm::convert::{self, out, out_all, read, to_js};
use crate::{Error, Limit, Notice, Result, Stepper};

/// The options of `wordVectors`.
#[derive(Default, Serialize, Deserialize, Tsify)]
pub struct WordVectorOptions {
    #[serde(flatten)]
    training: EmbeddingOptions,
    #[serde(flatten)]
    words: WordOptions,
}

/// The options of `cooccurrence`.
#[derive(Default, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct CooccurrenceOptions {
    /// Words that occur less often are left out. If unset, a number that suits the corpus.
    #[serde(default)]
    min_count: Option<usize>,
    #[serde(flatten)]
    counting: WindowCounting,
    #[serde(flatten)]
    words: WordOptions,
}

/// The options of `readVectors`.
#[derive(Default, Serialize, Deserialize, Tsify)]
#[serde(default)]
#[tsify(missing_as_null)]
pub struct ReadVectorsOptions {
    /// Read only so many words. The bytes may then be just the start of a file.
    limit: Option<usize>,
}

/// The options of `neighbours` and `analogy` on word vectors.
#[derive(Serialize, Deserialize, Tsify)]
#[serde(default)]
pub struct NearWordOptions {
    /// How many words to give.
    count: usize,
}

impl Default for NearWordOptions {
    fn default() -> Self {
        Self { count: 10 }
    }
}

/// What `cooccurrence` counted.
#[derive(Serialize, Tsify)]
pub struct CooccurrenceResult {
    /// The word of each row, the commonest first. The columns are in the same order.
    words: Vec<String>,
    /// Words by neighbours.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Matrix")]
    matrix: JsValue,
}

#[wasm_bindgen]
extern "C" {
    /// An argument that should be a string.
    #[wasm_bindgen(typescript_type = "string")]
    pub type Word;
}

/// A vector for each word. It stays in WebAssembly's memory until `free` is called.
#[wasm_bindgen(js_name = WordVectors)]
pub struct JsWordVectors {
    vectors: WordVectors,
    words: WordOptions,
    recipe: Option<EmbeddingRecipe>,
    losses: Vec<LossPoint>,
    notice: Option<Notice>,
}

fn no_vector(word: &str) -> Error {
    Error::invalid("word", format!("\"{word}\" has no vector"))
}

impl JsWordVectors {
    fn blend(&self, word: &Word) -> Result<Blend> {
        let word = self.spelt(word)?;
        self.vectors.of_word(&word).ok_or_else(|| no_vector(&word))
    }

    fn spelt(&self, word: &Word) -> Result<String> {
        self.vectors.spelling(&convert::string("word", word)?, &self.words)
    }

    fn nearest(
        &self,
        to: &Blend,
        options: Option<Ts<NearWordOptions>>,
    ) -> Result<Vec<Ts<NearWord>>> {
        Ok(out_all(&self.vectors.near_words(to, convert::options(options)?.count)))
    }
}

#[wasm_bindgen(js_class = WordVectors)]
impl JsWordVectors {
    /// The length of a vector.
    #[wasm_bindgen(getter)]
    pub fn dimensions(&self) -> usize {
        self.vectors.table().dimensions()
    }

    /// What the unset options came to, if the vectors were trained here.
    #[wasm_bindgen(getter)]
    pub fn recipe(&self) -> Option<Ts<EmbeddingRecipe>> {
        self.recipe.as_ref().map(out)
    }

    /// The loss over the course of training.
    #[wasm_bindgen(getter)]
    pub fn losses(&self) -> Vec<Ts<LossPoint>> {
        out_all(&self.losses)
    }

    /// What is worth knowing about the file that they came from.
    #[wasm_bindgen(getter)]
    pub fn notices(&self) -> Vec<Ts<Notice>> {
        out_all(self.notice.as_slice())
    }

    /// The vocabulary: the commonest first, or in the order of the file.
    #[wasm_bindgen(unchecked_return_type = "string[]")]
    pub fn words(&self) -> JsValue {
        to_js(&self.vectors.words().collect::<Vec<_>>())
    }

    /// A word's vector, if it has one. FastText makes one for a word that it never saw.
    pub fn vector(&self, word: &Word) -> Result<Option<Vec<f32>>> {
        Ok(self.vectors.of_word(&self.spelt(word)?).map(|blend| blend.values().to_vec()))
    }

    /// The cosine of two words; 0 if either vector is all zeros.
    pub fn similarity(&self, a: &Word, b: &Word) -> Result<f64> {
        Ok(self.blend(a)?.cosine(&self.blend(b)?).value.unwrap_or(0.0))
    }

    /// The other words with the highest cosines.
    pub fn neighbours(
        &self,
        word: &Word,
        options: Option<Ts<NearWordOptions>>,
    ) -> Result<Vec<Ts<NearWord>>> {
        self.nearest(&self.blend(word)?, options)
    }

    /// `a` is to `b` as `c` is to these words.
    pub fn analogy(
        &self,
        a: &Word,
        b: &Word,
        c: &Word,
        options: Option<Ts<NearWordOptions>>,
    ) -> Result<Vec<Ts<NearWord>>> {
        let [a, b, c] = [self.spelt(a)?, self.spelt(b)?, self.spelt(c)?];
        self.nearest(&self.vectors.analogy([&a, &b, &c]).map_err(no_vector)?, options)
    }

    /// Each document as the mean of its words' vectors, each at length 1.
    pub fn documents(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string[]")] documents: &JsValue,
    ) -> Result<JsMatrix> {
        let documents = convert::strings("documents", documents)?;
        check_dense(documents.len(), self.dimensions())?;
        let mut means = Array2::zeros((documents.len(), self.dimensions()));
        let corpus = match Sequencing::new(documents, &self.words, None)?.fit() {
            Err(Error::NoTerms { .. }) => Default::default(),
            read => read?,
        };
        for (index, sentence) in corpus.sentences().enumerate() {
            let mean = self.vectors.mean(sentence.iter().map(|&id| corpus.word(id)));
            let row = means.row_mut(corpus.document(index));
            row.into_iter().zip(mean.values()).for_each(|(cell, &value)| *cell = f64::from(value));
        }
        let empty =
            (0..means.nrows()).filter(|&row| means.row(row).iter().all(|&cell| cell == 0.0));
        let notice = about(empty, |count, documents| Notice::ZeroVectors { count, documents });
        Ok(JsMatrix::plain(means, notice))
    }

    /// Words by dimensions, for `pca`, `tsne`, `kmeans` and the rest.
    pub fn matrix(&self) -> JsMatrix {
        let (table, shape) = (self.vectors.table(), (self.vectors.size(), self.dimensions()));
        JsMatrix::plain(
            Array2::from_shape_fn(shape, |(row, at)| f64::from(table.row(row)[at])),
            None,
        )
    }

    /// The text of a file of these vectors, in word2vec's format unless GloVe's is asked for.
    #[wasm_bindgen(js_name = toText)]
    pub fn to_text(&self, format: Option<Ts<VectorFormat>>) -> Result<String> {
        let format = format.map(|format| read("format", format)).transpose()?;
        Ok(self.vectors.to_text(format.unwrap_or_default(), 0..usize::MAX))
    }
}

/// Learns word vectors from documents, by word2vec, FastText, GloVe or HAL.
#[wasm_bindgen(js_name = wordVectors)]
pub fn word_vectors(
    #[wasm_bindgen(unchecked_param_type = "string[]")] documents: &JsValue,
    options: Option<Ts<WordVectorOptions>>,
) -> Result<JsWordVectors> {
    let WordVectorOptions { training, words } = convert::options(options)?;
    let words = words.with(&super::words::loaded());
    let corpus = Sequencing::new(convert::strings("documents", documents)?, &words, None)?.fit()?;
    let mut training = Training::new(&corpus, &training)?;
    training.run()?;
    let (recipe, losses) = (Some(training.recipe), training.losses().to_vec());
    Ok(JsWordVectors { vectors: training.fit()?, words, recipe, losses, notice: None })
}

/// Reads word vectors from a text file in GloVe's or word2vec's format.
#[wasm_bindgen(js_name = readVectors)]
pub fn read_vectors(
    #[wasm_bindgen(unchecked_param_type = "Uint8Array | ArrayBuffer")] bytes: &JsValue,
    options: Option<Ts<ReadVectorsOptions>>,
) -> Result<JsWordVectors> {
    const PIECE: u32 = 1 << 20;
    let limit = convert::options(options)?.limit;
    limit.map_or(Ok(()), |limit| check_range("limit", limit, 1, Limit::Terms.most()))?;
    // The file is copied in piece by piece, so that its size is no matter.
    let view = match bytes.dyn_ref::<js_sys::ArrayBuffer>() {
        Some(buffer) => Uint8Array::new(buffer),
        None => bytes
            .clone()
            .dyn_into()
            .map_err(|_| Error::invalid("bytes", "expected a Uint8Array or an ArrayBuffer"))?,
    };
    let mut reader = VectorReader::new(limit.unwrap_or(usize::MAX));
    for start in (0..view.length()).step_by(PIECE as usize) {
        if !reader.is_full() {
            reader
                .feed(&view.subarray(start, start.saturating_add(PIECE)).to_vec())
                .map_err(VectorFault::error)?;
        }
    }
    let words = WordOptions { lowercase: false, ..WordOptions::default() };
    let vectors = reader.finish().map_err(VectorFault::error)?;
    let notice = (reader.damaged > 0)
        .then(|| Notice::UnreadableBytes { file: "vectors".into(), encoding: "UTF-8".into() });
    Ok(JsWordVectors { vectors, notice, words, recipe: None, losses: Vec::new() })
}

/// How often each word has each other word within its window.
#[wasm_bindgen]
pub fn cooccurrence(
    #[wasm_bindgen(unchecked_param_type = "string[]")] documents: &JsValue,
    options: Option<Ts<CooccurrenceOptions>>,
) -> Result<Ts<CooccurrenceResult>> {
    let CooccurrenceOptions { min_count, counting, words } = convert::options(options)?;
    let words = words.with(&super::words::loaded());
    let corpus = Sequencing::new(convert::strings("documents", documents)?, &words, None)?.fit()?;
    let lexicon = Lexicon::new(&corpus, min_count)?;
    let words = lexicon.words().map(String::from).collect();
    let counts = Cooccurring::new(lexicon.into(), counting)?.fit()?;
    Ok(out(&CooccurrenceResult { words, matrix: JsMatrix::plain(counts, None).into() }))
}
