//! The bag of words: a row for each document, a column for each term, a count in each cell.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Tally, TermOptions, vocabulary};
use crate::matrix::{Sparse, SparseBuilder};
use crate::notice::about;
use crate::text::{Interner, Stemmer, WordOptions};
use crate::{EmptiedBy, Error, Notice, Result};

/// How often each term occurs in each document. Cloning shares the numbers.
#[derive(Debug, Clone)]
pub struct Counts {
    /// Documents by terms.
    pub matrix: Sparse,
    /// For each term, the number of documents that have it.
    pub document_frequency: Arc<[u32]>,
    /// How the documents were cut into terms.
    pub words: Arc<WordOptions>,
    /// What counting found worth telling.
    pub notices: Vec<Notice>,
    terms: Arc<Interner>,
    /// What each column is called for a reader, where that is not just its term.
    labels: Option<Arc<Interner>>,
}

impl Counts {
    /// Gives columns to the terms of `tally` that `options` choose.
    pub fn new(tally: &Tally, options: &TermOptions) -> Result<Self> {
        if tally.documents() == 0 {
            return Err(Error::NoDocuments);
        }
        if let Some(terms) = &options.vocabulary {
            let terms = Arc::new(vocabulary::fixed(terms)?);
            let (mut counts, _) = Self::over(tally, terms);
            let unused =
                (0..counts.matrix.columns()).filter(|&term| counts.document_frequency[term] == 0);
            let unused = about(unused, |count, terms| Notice::UnusedVocabulary {
                count,
                words: counts.names(&terms),
            });
            counts.notices.extend(unused);
            return Ok(counts);
        }

        let chosen = vocabulary::choose(tally, options)?;
        let last_filter = chosen.removed.last().map_or(EmptiedBy::Vocabulary, |&(step, _)| step);
        if chosen.ids.is_empty() {
            let by_words = tally.emptied.iter().map(|&(_, step)| step).max();
            let step = by_words.filter(|_| tally.entries.is_empty()).unwrap_or(last_filter);
            return Err(Error::NoTerms { step });
        }
        let mut columns = vec![None; tally.strings.len()];
        (0..).zip(&chosen.ids).for_each(|(column, &id)| columns[id as usize] = Some(column));
        let terms = Arc::new(tally.strings.select(&chosen.ids));
        Ok(Self::arrange(tally, terms, &columns, last_filter))
    }

    /// Counts other documents in the same way, into the same columns.
    pub fn of_others(&self, documents: &[impl AsRef<str>]) -> Result<Self> {
        let tally = Tally::of(documents, &self.words)?;
        let (mut counts, mut columns) = Self::over(&tally, self.terms.clone());
        counts.labels = self.labels.clone();
        let is_new = |id: &u32| columns[*id as usize].replace(0).is_none();
        let unknown = tally.entries.iter().map(|&(id, _)| id).filter(is_new);
        let words = unknown.map(|id| tally.strings.get(id).to_owned());
        counts.notices.extend(about(words, |count, words| Notice::UnknownWords { count, words }));
        Ok(counts)
    }

    /// Counts into columns that are already decided. Also gives the column of each tallied term.
    fn over(tally: &Tally, terms: Arc<Interner>) -> (Self, Vec<Option<u32>>) {
        let ids = 0..tally.strings.len() as u32;
        let columns: Vec<_> = ids.map(|id| terms.find(tally.strings.get(id))).collect();
        (Self::arrange(tally, terms, &columns, EmptiedBy::Vocabulary), columns)
    }

    fn arrange(
        tally: &Tally,
        terms: Arc<Interner>,
        columns: &[Option<u32>],
        filter: EmptiedBy,
    ) -> Self {
        let mut builder = SparseBuilder::new(terms.len(), tally.entries.len());
        let mut document_frequency = vec![0; terms.len()];
        // A column and its count in one integer sort much faster than as a pair.
        let mut cells: Vec<u64> = Vec::new();
        for row in tally.rows() {
            cells.clear();
            for &(id, count) in row {
                let Some(column) = columns[id as usize] else { continue };
                document_frequency[column as usize] += 1;
                cells.push(u64::from(column) << 32 | u64::from(count));
            }
            cells.sort_unstable();
            builder.push_row(
                cells.iter().map(|&cell| ((cell >> 32) as usize, f64::from(cell as u32))),
            );
        }
        let matrix = builder.build();

        let mut notices = tally.notices.clone();
        notices.extend(empty_documents(&matrix, tally, filter));
        let words = Arc::new(tally.options.clone());
        Self {
            matrix,
            document_frequency: document_frequency.into(),
            words,
            notices,
            terms,
            labels: None,
        }
    }

    /// Calls each stem that is no word by a real one too: "batteri (battery)".
    pub(crate) fn with_real_words(self, tally: &Tally) -> Self {
        if matches!(self.words.stemmer, Stemmer::None | Stemmer::Wordnet) {
            return self;
        }
        let mut labels = Interner::with_capacity(self.terms.len());
        for term in self.terms() {
            let real: Vec<&str> = term
                .split(' ')
                .map(|stem| tally.words_behind(stem).next().unwrap_or(stem))
                .collect();
            let real = real.join(" ");
            labels.intern(&if real == term { real } else { format!("{term} ({real})") });
        }
        Self { labels: (labels.len() == self.terms.len()).then(|| labels.into()), ..self }
    }

    /// A term as `term` gives it.
    pub(crate) fn shown<'a>(&'a self, term: &'a str) -> &'a str {
        self.column(term).map_or(term, |column| self.term(column))
    }

    /// A term as the pipeline gives it, without any real word beside it.
    pub(crate) fn plain<'a>(&'a self, term: &'a str) -> &'a str {
        self.column(term).map_or(term, |column| self.terms.get(column as u32))
    }

    /// The term of one column.
    pub fn term(&self, column: usize) -> &str {
        self.labels.as_ref().unwrap_or(&self.terms).get(column as u32)
    }

    /// The term of each column in turn.
    pub fn terms(&self) -> impl ExactSizeIterator<Item = &str> {
        (0..self.terms.len()).map(|column| self.term(column))
    }

    /// The column of a term, if it has one.
    pub fn column(&self, term: &str) -> Option<usize> {
        self.terms
            .find(term)
            .or_else(|| self.labels.as_ref()?.find(term))
            .map(|column| column as usize)
    }

    pub(crate) fn names(&self, columns: &[usize]) -> Vec<String> {
        columns.iter().map(|&column| self.term(column).to_owned()).collect()
    }
}

/// One notice for each step that emptied any documents.
fn empty_documents(
    matrix: &Sparse,
    tally: &Tally,
    filter: EmptiedBy,
) -> impl Iterator<Item = Notice> {
    let mut by_step: BTreeMap<EmptiedBy, Vec<usize>> = BTreeMap::new();
    for document in matrix.empty_rows() {
        let found = tally.emptied.binary_search_by_key(&document, |&(emptied, _)| emptied);
        by_step.entry(found.map_or(filter, |at| tally.emptied[at].1)).or_default().push(document);
    }
    by_step.into_iter().filter_map(|(step, documents)| {
        about(documents, |count, documents| Notice::EmptyDocuments { count, documents, step })
    })
}
