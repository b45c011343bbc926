//! One cell, or one pair of documents, under other ways of cutting the corpus into words.

use std::sync::Arc;

use super::Subject;
use crate::matrix::Row;
use crate::similarity::Basis;
use crate::text::{Token, WordOptions, clip, tokenize};
use crate::vectorize::{Counts, Idf, Norm, Tally, Tallying, TermOptions, Weighting};
use crate::{Error, Result, Stepper};

/// A term is looked for in this many characters of its document.
const SEARCHED: usize = 100_000;

/// All that the subject's number depends on, once the corpus is cut in one way.
#[derive(Debug, Clone)]
pub struct Sample {
    /// That way.
    pub words: WordOptions,
    /// What the subject's term is called then: "blue" may be "blue." or "Blue".
    pub term: Option<String>,
    pub(super) column: Option<usize>,
    pub(super) documents: f64,
    /// The counts of the subject's documents, by column.
    pub(super) rows: Vec<(Vec<u32>, Vec<f64>)>,
    pub(super) document_frequency: Arc<[u32]>,
    /// The term's count in the whole corpus.
    pub(super) occurrences: f64,
}

impl Sample {
    pub(super) fn counts(&self, index: usize) -> Row<'_> {
        Row { columns: &self.rows[index].0, values: &self.rows[index].1 }
    }

    fn idf(&self, weighting: Weighting, column: usize) -> f64 {
        weighting
            .inverse_document_frequency(f64::from(self.document_frequency[column]), self.documents)
    }

    fn weights(&self, weighting: Weighting, index: usize) -> (Vec<u32>, Vec<f64>) {
        let mut cells = Vec::new();
        weighting.weigh(self.counts(index), |column| self.idf(weighting, column), &mut cells);
        cells.into_iter().map(|(column, weight)| (column as u32, weight)).unzip()
    }

    /// The subject's number under `weighting`, if it has one.
    pub fn value(&self, subject: &Subject, weighting: Weighting) -> Option<f64> {
        let cell = |weighting| {
            let (columns, values) = self.weights(weighting, 0);
            Some(Row { columns: &columns, values: &values }.get(self.column?))
        };
        match *subject {
            Subject::Idf { .. } => Some(self.idf(weighting, self.column?)),
            Subject::Tf { .. } => cell(Weighting { idf: Idf::None, norm: Norm::None, ..weighting }),
            Subject::Weight { .. } => cell(weighting),
            Subject::Pair { measure, basis, .. } => {
                let weighting = if basis.under(measure) == Basis::Counts {
                    Weighting::COUNTS
                } else {
                    weighting
                };
                let (a, b) =
                    (self.weights(weighting, 0), self.weights(weighting, self.rows.len() - 1));
                measure.of(Row { columns: &a.0, values: &a.1 }, Row { columns: &b.0, values: &b.1 })
            }
            _ => None,
        }
    }
}

/// Counts the corpus once for each way of cutting it, and keeps only a sample of each.
pub struct Surveying {
    documents: Vec<Arc<str>>,
    subject: Subject,
    term: Option<String>,
    /// The first occurrence of the subject's term in its document, as it is cut now.
    occurrence: Option<Token>,
    waiting: Vec<WordOptions>,
    total: usize,
    current: Option<Tallying<Arc<str>>>,
    samples: Vec<Sample>,
}

impl Surveying {
    /// For `subject`, whose `term` is as `now` gives it, under each of `ways`.
    pub fn new(
        documents: &[Arc<str>],
        (subject, term): (&Subject, Option<&str>),
        now: &WordOptions,
        mut ways: Vec<WordOptions>,
    ) -> Result<Self> {
        if subject.documents().iter().any(|&document| document >= documents.len()) {
            return Err(Error::NoSuchNumber);
        }
        let occurrence = tokens_of(documents, subject, now)?
            .into_iter()
            .find(|token| Some(&*token.text) == term);
        ways.reverse();
        let (documents, subject) = (documents.to_vec(), subject.clone());
        Ok(Self {
            documents,
            subject,
            term: term.map(String::from),
            occurrence,
            total: ways.len(),
            waiting: ways,
            current: None,
            samples: Vec::new(),
        })
    }

    /// A way of cutting that leaves no terms gives no sample.
    fn sample(&self, tally: &Tally) -> Result<Option<Sample>> {
        let Ok(counts) = Counts::new(tally, &TermOptions::default()) else { return Ok(None) };
        let term = match &self.occurrence {
            Some(found) => {
                let tokens = tokens_of(&self.documents, &self.subject, &counts.words)?;
                let covering = tokens
                    .iter()
                    .filter(|token| token.start <= found.start && found.end <= token.end);
                covering.min_by_key(|token| token.end - token.start).map(|token| token.text.clone())
            }
            None => self.term.clone(),
        };
        let column = term.as_ref().and_then(|term| counts.column(term));
        let rows = self.subject.documents().into_iter().map(|document| counts.matrix.row(document));
        Ok(Some(Sample {
            words: (*counts.words).clone(),
            term: term.filter(|_| column.is_some()),
            column,
            documents: counts.matrix.rows() as f64,
            rows: rows.map(|row| (row.columns.to_vec(), row.values.to_vec())).collect(),
            occurrences: column
                .map_or(0.0, |column| counts.matrix.iter().map(|row| row.get(column)).sum()),
            document_frequency: counts.document_frequency,
        }))
    }
}

/// The tokens of the subject's document, if it is about a term in one.
fn tokens_of(documents: &[Arc<str>], subject: &Subject, words: &WordOptions) -> Result<Vec<Token>> {
    match (subject.documents().first(), subject.term()) {
        (Some(&document), Some(_)) => {
            Ok(tokenize(clip(&documents[document], SEARCHED), words)?.tokens)
        }
        _ => Ok(Vec::new()),
    }
}

impl Stepper for Surveying {
    type Output = Vec<Sample>;

    fn step(&mut self) -> Result<()> {
        match self.current.take() {
            Some(tallying) if tallying.is_done() => {
                self.samples.extend(self.sample(&*tallying.fit()?)?)
            }
            Some(mut tallying) => {
                tallying.step()?;
                self.current = Some(tallying);
            }
            None => {
                self.current = self
                    .waiting
                    .pop()
                    .map(|words| Tallying::new(self.documents.clone(), &words))
                    .transpose()?
            }
        }
        Ok(())
    }

    fn is_done(&self) -> bool {
        self.waiting.is_empty() && self.current.is_none()
    }

    fn progress(&self) -> f64 {
        let left = self.waiting.len() as f64
            + self.current.as_ref().map_or(0.0, |tallying| 1.0 - tallying.progress());
        1.0 - left / self.total.max(1) as f64
    }

    fn fit(mut self) -> Result<Vec<Sample>> {
        self.run()?;
        Ok(self.samples)
    }
}
