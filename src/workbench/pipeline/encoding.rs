//! Documents as sequences of ids, and words as one-hot vectors.

use serde::{Deserialize, Serialize};

use crate::Error;
use crate::matrix::SparseBuilder;
use crate::similarity::Measure;
use crate::text::{Analyzer, clip};
use crate::vectorize::{Encoding, TermOptions};
use crate::workbench::{Outcome, Range, Workbench};

/// The characters shown of each document, the terms listed, and the words given as vectors.
const SHOWN: usize = 300;
const LISTED: usize = 60;
const VECTORS: usize = 6;
/// A longer one-hot vector is shown only in part.
const WHOLE: usize = 14;

/// What to encode.
#[derive(Debug, Clone, Copy, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct EncodingQuestion {
    /// The page of documents.
    pub range: Range,
    /// The document whose words become vectors, if it is among them; else the first.
    pub document: Option<usize>,
    /// The most terms that get an id of their own.
    pub cap: Option<usize>,
}

/// A term and its id.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct EncodedTerm {
    /// As the page shows it.
    pub term: String,
    /// Its id.
    pub id: u32,
}

/// One document as ids.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct EncodedDocument {
    /// Its index.
    pub document: usize,
    /// Its terms in order.
    pub terms: Vec<EncodedTerm>,
    /// Whether it goes on after them.
    pub clipped: bool,
}

/// Some words as one-hot vectors.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct OneHot {
    /// The ids of the columns that are shown. In every other, all of these vectors have 0.
    pub ids: Vec<u32>,
    /// Each word, with its values in those columns.
    pub rows: Vec<(EncodedTerm, Vec<f64>)>,
    /// The products of the first two, column by column.
    pub products: Vec<f64>,
    /// Their cosine.
    pub cosine: Option<f64>,
}

/// A page of documents as ids.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Encoded {
    /// The first terms of the vocabulary, with their counts.
    pub vocabulary: Vec<(EncodedTerm, f64)>,
    /// The number of ids.
    pub size: usize,
    /// The number of terms without the cap.
    pub uncapped: usize,
    /// The id of any term outside the vocabulary.
    pub unknown: u32,
    /// In order.
    pub documents: Vec<EncodedDocument>,
    /// The first different words of one of them.
    pub one_hot: OneHot,
}

fn one_hot(terms: &[EncodedTerm], size: usize) -> OneHot {
    let mut words: Vec<EncodedTerm> = Vec::new();
    for term in terms {
        if words.len() < VECTORS && words.iter().all(|word| word.id != term.id) {
            words.push(term.clone());
        }
    }
    let mut vectors = SparseBuilder::new(size, words.len());
    words.iter().for_each(|word| vectors.push_row(std::iter::once((word.id as usize, 1.0))));
    let vectors = vectors.build();
    let shown = |id: &u32| {
        size <= WHOLE
            || *id < 4
            || *id as usize == size - 1
            || words.iter().any(|word| word.id == *id)
    };
    let ids: Vec<u32> = (0..size as u32).filter(shown).collect();
    let values = |row| ids.iter().map(|&id| vectors.row(row).get(id as usize)).collect::<Vec<_>>();
    let (products, cosine) = match words.len() {
        0 | 1 => (Vec::new(), None),
        _ => (
            values(0).iter().zip(values(1)).map(|(a, b)| a * b).collect(),
            Measure::Cosine.of(vectors.row(0), vectors.row(1)),
        ),
    };
    OneHot {
        rows: words.iter().cloned().zip((0..words.len()).map(values)).collect(),
        ids,
        products,
        cosine,
    }
}

impl Workbench {
    /// A page of documents as ids.
    pub fn encoded(&self, question: EncodingQuestion) -> Outcome<Encoded> {
        self.require_text()?;
        let (corpus, counts) = (&self.documents()?.corpus, &self.vectors()?.model.counts);
        let terms = &self.settings.options.terms;
        let max_features = question.cap.into_iter().chain(terms.max_features).min();
        let encoding =
            Encoding::new(&self.tallied()?.tally, &TermOptions { max_features, ..terms.clone() })?;
        let encode =
            |term: &str| EncodedTerm { term: counts.shown(term).into(), id: encoding.id(term) };

        let (mut analyzer, mut documents) = (Analyzer::new(&counts.words)?, Vec::new());
        for document in question.range.within(corpus.documents.len()) {
            let (whole, text) =
                (&corpus.documents[document], clip(&corpus.documents[document], SHOWN));
            let terms =
                analyzer.tokenize(text)?.tokens.iter().map(|token| encode(&token.text)).collect();
            documents.push(EncodedDocument { document, terms, clipped: text.len() < whole.len() });
        }
        let chosen = documents.iter().find(|it| Some(it.document) == question.document);
        let chosen =
            chosen.or(documents.iter().find(|it| it.terms.len() > 1)).or(documents.first());
        Ok(Encoded {
            vocabulary: encoding
                .entries()
                .take(LISTED)
                .map(|(term, _, total)| (encode(term), total as f64))
                .collect(),
            size: encoding.size(),
            uncapped: encoding.uncapped,
            unknown: Encoding::UNKNOWN,
            one_hot: one_hot(&chosen.ok_or(Error::NoDocuments)?.terms, encoding.size()),
            documents,
        })
    }
}
