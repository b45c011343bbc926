//! A corpus as words in their order, for the models that learn from what stands next to what.
//!
//! ```
//! use wordglass::text::{Sequencing, WordOptions};
//! use wordglass::{Language, Stepper};
//!
//! let documents = vec!["Owls hunt. Mice hide."];
//! let corpus = Sequencing::new(documents, &WordOptions::default(), Some(Language::En))?.fit()?;
//! let second: Vec<&str> = corpus.sentence(1).iter().map(|&id| corpus.word(id)).collect();
//! assert_eq!(second, ["mice", "hide"]);
//! # Ok::<(), wordglass::Error>(())
//! ```

use std::sync::Arc;

use super::{Analyzer, Event, Interner, WordOptions};
use crate::language::sentence_spans;
use crate::{EmptiedBy, Error, Language, Limit, Result, Stepper};

/// One step reads documents until it has seen this many bytes.
const STEP_BYTES: usize = 128 << 10;

/// Sentences of words. Words are numbered from 0, in the order in which they were first seen.
#[derive(Debug, Clone, Default)]
pub struct Sequences {
    words: Interner,
    counts: Vec<u32>,
    tokens: Vec<u32>,
    /// Where each sentence ends among the tokens, and the document that it is from.
    ends: Vec<(usize, usize)>,
}

impl Sequences {
    /// From sentences that are already cut into words. Each is its own document; empty ones stay.
    pub fn of_lists(lists: &[Vec<String>]) -> Result<Self> {
        let mut sequences = Self::default();
        for (document, list) in lists.iter().enumerate() {
            for word in list {
                let id = sequences.words.intern(word);
                sequences.push(id);
            }
            sequences.end(document)?;
        }
        Ok(sequences)
    }

    fn push(&mut self, id: u32) {
        self.counts.resize(self.words.len(), 0);
        self.counts[id as usize] += 1;
        self.tokens.push(id);
    }

    fn end(&mut self, document: usize) -> Result<()> {
        self.ends.push((self.tokens.len(), document));
        Limit::Terms.check(self.words.len())?;
        Limit::Entries.check(self.tokens.len())
    }

    /// The word with this number.
    pub fn word(&self, id: u32) -> &str {
        self.words.get(id)
    }

    /// The number of a word, if the corpus has it.
    pub fn id(&self, word: &str) -> Option<u32> {
        self.words.find(word)
    }

    /// How often each word occurs.
    pub fn counts(&self) -> &[u32] {
        &self.counts
    }

    /// The words of one sentence.
    pub fn sentence(&self, index: usize) -> &[u32] {
        &self.tokens
            [index.checked_sub(1).map_or(0, |before| self.ends[before].0)..self.ends[index].0]
    }

    /// Every sentence in turn.
    pub fn sentences(&self) -> impl ExactSizeIterator<Item = &[u32]> + Clone {
        (0..self.ends.len()).map(|index| self.sentence(index))
    }

    /// The document that a sentence is from.
    pub fn document(&self, sentence: usize) -> usize {
        self.ends[sentence].1
    }
}

/// Reads a corpus a few documents at a time. Sentences with no words left are passed over.
pub struct Sequencing<Text> {
    documents: Vec<Text>,
    read: usize,
    by_sentence: Option<Language>,
    analyzer: Analyzer,
    /// Our number for each of the analyzer's strings, many of which are never words here.
    ids: Vec<Option<u32>>,
    emptied: EmptiedBy,
    sequences: Sequences,
}

impl<Text: AsRef<str>> Sequencing<Text> {
    /// Documents are cut into sentences if their language is given. `ngrams` has no effect.
    pub fn new(
        documents: Vec<Text>,
        options: &WordOptions,
        by_sentence: Option<Language>,
    ) -> Result<Self> {
        if documents.is_empty() {
            return Err(Error::NoDocuments);
        }
        Limit::Documents.check(documents.len())?;
        Limit::CorpusBytes.check(
            documents.iter().map(|text| text.as_ref().len()).fold(0, usize::saturating_add),
        )?;
        let analyzer = Analyzer::new(&WordOptions { ngrams: (1, 1), ..options.clone() })?;
        let (ids, sequences) = Default::default();
        Ok(Self {
            documents,
            read: 0,
            by_sentence,
            analyzer,
            ids,
            emptied: EmptiedBy::Tokenizer,
            sequences,
        })
    }
}

impl<Text: AsRef<str>> Stepper for Sequencing<Text> {
    type Output = Arc<Sequences>;

    fn step(&mut self) -> Result<()> {
        let Self { documents, read, by_sentence, analyzer, ids, emptied, sequences } = self;
        let (mut bytes, mut found) = (0, Vec::new());
        while bytes < STEP_BYTES
            && let Some(text) = documents.get(*read).map(AsRef::as_ref)
        {
            let whole = || std::iter::once(0..text.len()).collect();
            for span in by_sentence.map_or_else(whole, |language| sentence_spans(text, language)) {
                found.clear();
                let step = analyzer.analyze(&text[span], |event| {
                    if let Event::Term { id, .. } = event {
                        found.push(id);
                    }
                })?;
                ids.resize(analyzer.terms.strings.len(), None);
                for &term in &found {
                    let id = *ids[term as usize].get_or_insert_with(|| {
                        sequences.words.intern(analyzer.terms.strings.get(term))
                    });
                    sequences.push(id);
                }
                match step {
                    Some(step) => *emptied = step.max(*emptied),
                    None => sequences.end(*read)?,
                }
            }
            (bytes, *read) = (bytes + text.len() + 1, *read + 1);
        }
        Ok(())
    }

    fn is_done(&self) -> bool {
        self.read == self.documents.len()
    }

    fn progress(&self) -> f64 {
        self.read as f64 / self.documents.len() as f64
    }

    fn fit(mut self) -> Result<Arc<Sequences>> {
        self.run()?;
        if self.sequences.tokens.is_empty() {
            return Err(Error::NoTerms { step: self.emptied });
        }
        Ok(self.sequences.into())
    }
}
