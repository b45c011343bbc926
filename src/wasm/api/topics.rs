//! Topics.

use ndarray::Array2;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::matrix::{Data, JsMatrix};
use crate::limits::check_dense;
use crate::reduce::{self, Lsa, LsaOptions};
use crate::topics::{Lda, LdaOptions, coherence};
use crate::wasm::convert::{self, out};
use crate::{Error, Result, Stepper};

/// What `lsa` found.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LsaResult {
    /// Largest first.
    singular_values: Vec<f64>,
    /// Rows by topics: U Σ.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Matrix")]
    documents: JsValue,
    /// Topics by columns: Vᵀ.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Matrix")]
    topics: JsValue,
}

/// Latent semantic analysis: the truncated singular value decomposition, with no centring.
#[wasm_bindgen]
pub fn lsa(matrix: &Data, options: Option<Ts<LsaOptions>>) -> Result<Ts<LsaResult>> {
    let matrix = matrix.read("matrix")?;
    let found = Lsa::new(&matrix.cells, &convert::options(options)?)?.fit()?;
    Ok(out(&LsaResult {
        singular_values: found.singular_values,
        documents: JsMatrix::plain(found.documents, None).into(),
        topics: matrix.with_rows(found.topics).into(),
    }))
}

/// Places new rows among the `topics` that `lsa` found.
#[wasm_bindgen(js_name = foldIn)]
pub fn fold_in(matrix: &Data, topics: &Data) -> Result<JsMatrix> {
    let (matrix, topics) = (matrix.read("matrix")?, topics.read("topics")?);
    let ((rows, columns), (count, width)) = (matrix.cells.shape(), topics.cells.shape());
    let named = matrix.counts.as_ref().zip(topics.counts.as_ref());
    if columns != width || named.is_some_and(|(ours, theirs)| !ours.terms().eq(theirs.terms())) {
        let reason = "its columns are not those of the topics; weigh new text with `transform`";
        return Err(Error::invalid("matrix", reason));
    }
    check_dense(rows.max(width), count)?;
    let topics = topics.cells.to_dense();
    let mut places = Array2::zeros((rows, count));
    for (mut place, row) in places.rows_mut().into_iter().zip(matrix.cells.to_sparse().iter()) {
        place.assign(&reduce::fold_in(row, topics.view()));
    }
    Ok(JsMatrix::plain(places, None))
}

/// What `lda` found.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct LdaResult {
    /// Rows by topics: each document's mixture, which sums to 1.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Matrix")]
    documents: JsValue,
    /// Topics by columns: each topic's probability of each term.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Matrix")]
    topics: JsValue,
    /// ln p(words, topics) for each word, at the end: tomotopy's `ll_per_word`.
    log_likelihood: f64,
    /// The same at the start and after each sweep.
    log_likelihoods: Vec<f64>,
    /// The UMass coherence of each topic's ten likeliest terms; null if it has fewer than two.
    coherence: Vec<Option<f64>>,
}

/// Latent Dirichlet allocation, by collapsed Gibbs sampling. Of a matrix from `tfidf` or
/// `readDocword` it takes the counts behind the weights; any other must hold counts.
#[wasm_bindgen]
pub fn lda(matrix: &Data, options: Option<Ts<LdaOptions>>) -> Result<Ts<LdaResult>> {
    let (matrix, options) = (matrix.read("matrix")?, convert::options(options)?);
    let counts = matrix.model.as_ref().map(|model| model.counts.matrix.clone().into());
    let Lda { assignment, likelihoods, .. } =
        Lda::new(counts.as_ref().unwrap_or(&matrix.cells), options)?.fit()?;
    let log_likelihoods: Vec<f64> = likelihoods.iter().map(|parts| parts.per_word()).collect();
    Ok(out(&LdaResult {
        documents: JsMatrix::plain(assignment.mixtures(), None).into(),
        topics: matrix.with_rows(assignment.topics()).into(),
        log_likelihood: log_likelihoods[options.sweeps],
        log_likelihoods,
        coherence: (0..options.topics)
            .map(|topic| coherence(&assignment.word_pairs(topic)))
            .collect(),
    }))
}
