//! The printable worksheet: five exercises on a part of the corpus that can be worked by hand.
//!
//! Nothing is calculated here. A few documents and terms are chosen, and the code behind the other
//! views is run on them.
//!
//! ```
//! use wordglass::workbench::worksheet::Worksheet;
//! use wordglass::workbench::{Settings, Workbench};
//!
//! let mut workbench = Workbench::new(|| false);
//! workbench.configure("tea milk\ntea lemon tea".into(), Settings::default());
//! let Ok(Worksheet::Ready(sheet)) = workbench.worksheet() else { panic!("tea is shared") };
//! assert_eq!(sheet.documents[1].counts, [1.0, 0.0, 2.0]);
//! ```

mod choice;
mod round;
mod vectors;
mod words;

use serde::Serialize;

pub use round::{SheetAssignment, SheetRound};
pub use vectors::{SheetCosine, SheetWeight, SheetWeights};
pub use words::SheetEdits;

use super::{Outcome, Workbench};
use crate::text::{Analyzer, Token};
use crate::vectorize::{Counts, Tally, TermOptions, TfIdf};
use choice::Passage;

/// The sheet, or why there is none.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Worksheet {
    /// Fewer than two documents have any terms.
    FewDocuments,
    /// The documents that were tried share no term.
    NothingShared,
    /// The exercises with their answers.
    Ready(Box<Sheet>),
}

/// The exercises with their answers. They name a document by its place in `documents`.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Sheet {
    /// The documents, in the order of the corpus.
    pub documents: Vec<SheetDocument>,
    /// The terms that are counted, in the order of the other views.
    pub terms: Vec<SheetTerm>,
    /// The number of documents in the whole corpus.
    pub corpus: usize,
    /// Whether nothing is left out, so that the numbers are those of the other views.
    pub whole: bool,
    /// One document's TF-IDF.
    pub weights: SheetWeights,
    /// The cosine of two documents.
    pub cosine: SheetCosine,
    /// An edit distance, if there are two short words.
    pub edits: Option<SheetEdits>,
    /// A round of k-means, if any two documents differ in their counts.
    pub round: Option<SheetRound>,
}

/// A document as it is printed.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct SheetDocument {
    /// Its index in the corpus.
    pub document: usize,
    /// Its text, or the start of it.
    pub text: String,
    /// Whether that is only the start.
    pub cut: bool,
    /// Where each counted word starts and ends, in UTF-16 units and in order. N-grams overlap.
    pub spans: Vec<(usize, usize)>,
    /// Its count of each term.
    pub counts: Vec<f64>,
}

/// A term that is counted.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct SheetTerm {
    /// The term.
    pub term: String,
    /// The other ways in which the documents spell it, such as the words behind a stem.
    pub forms: Vec<String>,
}

impl Workbench {
    /// The whole worksheet, for the present documents and settings.
    pub fn worksheet(&self) -> Outcome<Worksheet> {
        self.require_text()?;
        let (corpus, model) = (&self.documents()?.corpus, &self.vectors()?.model);
        let passages = choice::passages(&corpus.documents, &model.counts)?;
        if passages.len() < 2 {
            return Ok(Worksheet::FewDocuments);
        }
        let texts: Vec<&str> = passages.iter().map(|passage| passage.text).collect();
        let (vocabulary, all_terms) = choice::terms(&model.counts.of_others(&texts)?);
        let options = TermOptions { vocabulary: Some(vocabulary), ..TermOptions::default() };
        let tally = Tally::of(&texts, &model.counts.words)?;
        let small = TfIdf::new(Counts::new(&tally, &options)?, model.weighting);
        let Some(cosine) = SheetCosine::of(&small)? else { return Ok(Worksheet::NothingShared) };

        let (documents, terms) = printed(&passages, &small.counts)?;
        Ok(Worksheet::Ready(Box::new(Sheet {
            corpus: corpus.documents.len(),
            whole: all_terms
                && documents.len() == corpus.documents.len()
                && !documents.iter().any(|document| document.cut),
            documents,
            terms,
            weights: SheetWeights::of(&small)?,
            cosine,
            edits: SheetEdits::of(&texts, &small.counts.words)?,
            round: SheetRound::of(&small.counts)?,
        })))
    }
}

/// The documents and the terms, with all that a student needs to find the one in the other.
fn printed(
    passages: &[Passage],
    counts: &Counts,
) -> crate::Result<(Vec<SheetDocument>, Vec<SheetTerm>)> {
    let mut analyzer = Analyzer::new(&counts.words)?;
    let mut terms: Vec<_> =
        counts.terms().map(|term| SheetTerm { term: term.into(), forms: Vec::new() }).collect();
    let mut documents = Vec::new();
    for (&Passage { document, text, cut }, row) in passages.iter().zip(counts.matrix.iter()) {
        let mut spans = Vec::new();
        for token in analyzer.tokenize(text)?.tokens {
            let Some(column) = counts.column(&token.text) else { continue };
            let (SheetTerm { term, forms }, form) = (&mut terms[column], spelling(text, &token));
            if form != term.to_lowercase() && !forms.contains(&form) {
                forms.push(form);
            }
            spans.push((token.start, token.end));
        }
        spans.sort_unstable();
        let counts = row.to_dense(terms.len());
        documents.push(SheetDocument { document, text: text.into(), cut, spans, counts });
    }
    Ok((documents, terms))
}

/// A token as `text` spells it, in small letters.
fn spelling(text: &str, token: &Token) -> String {
    let units: Vec<u16> = text.encode_utf16().take(token.end).skip(token.start).collect();
    String::from_utf16_lossy(&units).to_lowercase()
}
