//! The first pass: how often each term occurs in each document, before any is filtered out.

use std::sync::Arc;

use crate::corpus::Bag;
use crate::text::{Analyzer, Event, Funnel, Interner, WordOptions};
use crate::{EmptiedBy, Limit, Notice, Result, Stepper};

/// One step reads documents until it has seen this many bytes.
const STEP_BYTES: usize = 128 << 10;

/// Every term of a corpus with its counts. Terms are numbered as the analyzer met them.
#[derive(Debug)]
pub struct Tally {
    pub(super) options: WordOptions,
    pub(super) strings: Interner,
    /// Each document's terms and counts, in the order of their first occurrence.
    pub(super) entries: Vec<(u32, u32)>,
    /// Where each document's entries end.
    ends: Vec<usize>,
    /// The documents without terms, each with the step that emptied it.
    pub(super) emptied: Vec<(usize, EmptiedBy)>,
    pub(super) notices: Vec<Notice>,
    /// How many of the terms, from the first on, came as the list of a bag of words.
    pub(super) listed: usize,
    /// Each stem with a word that was cut down to it, by stem, and then the commonest word first.
    stemmed: Vec<(u32, u32)>,
    /// What each step of the pipeline did.
    pub funnel: Funnel,
}

impl Tally {
    /// Counts the terms of `documents`.
    pub fn of(documents: &[impl AsRef<str>], options: &WordOptions) -> Result<Arc<Self>> {
        Tallying::new(documents.iter().collect(), options)?.fit()
    }

    /// The counts of a bag of words, as they are.
    pub fn of_bag(bag: &Bag) -> Result<Arc<Self>> {
        Tallying::new(vec![""; bag.documents], &WordOptions::default())?
            .starting_with(Some(bag))
            .fit()
    }

    /// The number of documents.
    pub fn documents(&self) -> usize {
        self.ends.len()
    }

    pub(crate) fn term(&self, id: u32) -> &str {
        self.strings.get(id)
    }

    /// A test of whether a term was counted in any document.
    pub(crate) fn has_term(&self) -> impl Fn(&str) -> bool {
        let mut counted = vec![false; self.strings.len()];
        self.entries.iter().for_each(|&(id, _)| counted[id as usize] = true);
        move |term| self.strings.find(term).is_some_and(|id| counted[id as usize])
    }

    /// The words that were cut down to `stem`, the commonest first.
    pub(crate) fn words_behind(&self, stem: &str) -> impl Iterator<Item = &str> {
        let stem = self.strings.find(stem);
        let first = self.stemmed.partition_point(|&(id, _)| Some(id) < stem);
        self.stemmed[first..]
            .iter()
            .take_while(move |&&(id, _)| Some(id) == stem)
            .map(|&(_, word)| self.term(word))
    }

    pub(super) fn rows(&self) -> impl Iterator<Item = &[(u32, u32)]> {
        let starts = std::iter::once(&0).chain(&self.ends);
        starts.zip(&self.ends).map(|(&start, &end)| &self.entries[start..end])
    }
}

/// Counts a corpus a few documents at a time.
pub struct Tallying<Text> {
    documents: Vec<Text>,
    analyzer: Analyzer,
    /// The terms of the document at hand, in order.
    ids: Vec<u32>,
    /// Their counts, by term; all zeros between documents.
    counts: Vec<u32>,
    entries: Vec<(u32, u32)>,
    ends: Vec<usize>,
    emptied: Vec<(usize, EmptiedBy)>,
    listed: usize,
}

impl<Text: AsRef<str>> Tallying<Text> {
    /// Checks the options and the size of the corpus.
    pub fn new(documents: Vec<Text>, options: &WordOptions) -> Result<Self> {
        let analyzer = Analyzer::new(options)?;
        Limit::Documents.check(documents.len())?;
        let lengths = documents.iter().map(|text| text.as_ref().len());
        Limit::CorpusBytes.check(lengths.fold(0, usize::saturating_add))?;
        let (ids, counts, entries, ends, emptied) = Default::default();
        Ok(Self { documents, analyzer, ids, counts, entries, ends, emptied, listed: 0 })
    }

    /// Takes the counts of the first documents from a bag of words, and not from their text.
    /// Call it before the first step.
    pub fn starting_with(mut self, bag: Option<&Bag>) -> Self {
        let Some(bag) = bag else { return self };
        bag.words.iter().for_each(|word| _ = self.analyzer.terms.strings.intern(word));
        for row in bag.rows().take(self.documents.len()) {
            self.entries.extend(row.iter().map(|&[_, word, count]| (word, count)));
            self.emptied.extend(row.is_empty().then_some((self.ends.len(), EmptiedBy::Tokenizer)));
            self.ends.push(self.entries.len());
        }
        Self { listed: bag.words.len(), ..self }
    }

    /// Counts the next document, and gives its length in bytes.
    fn count_next(&mut self) -> Result<usize> {
        let Self { documents, analyzer, ids, counts, entries, ends, emptied, .. } = self;
        let text = documents[ends.len()].as_ref();
        ids.clear();
        let step = analyzer.analyze(text, |event| {
            if let Event::Term { id, .. } = event {
                ids.push(id);
            }
        })?;
        counts.resize(analyzer.terms.strings.len(), 0);
        count_into(entries, ids, counts);
        emptied.extend(step.map(|step| (ends.len(), step)));
        ends.push(entries.len());
        Limit::Entries.check(entries.len())?;
        Ok(text.len())
    }
}

/// Adds each distinct one of `ids` to `entries` with its count, and leaves `ids` in disorder.
#[inline(never)]
fn count_into(entries: &mut Vec<(u32, u32)>, ids: &mut [u32], counts: &mut [u32]) {
    let mut distinct = 0;
    for at in 0..ids.len() {
        // Writing always and moving on sometimes is faster than a branch that cannot be predicted.
        let id = ids[at];
        ids[distinct] = id;
        distinct += usize::from(counts[id as usize] == 0);
        counts[id as usize] += 1;
    }
    entries
        .extend(ids[..distinct].iter().map(|&id| (id, std::mem::take(&mut counts[id as usize]))));
}

impl<Text: AsRef<str>> Stepper for Tallying<Text> {
    type Output = Arc<Tally>;

    fn step(&mut self) -> Result<()> {
        let mut bytes = 0;
        while bytes < STEP_BYTES && !self.is_done() {
            bytes += self.count_next()? + 1;
        }
        Ok(())
    }

    fn is_done(&self) -> bool {
        self.ends.len() == self.documents.len()
    }

    fn progress(&self) -> f64 {
        self.ends.len() as f64 / self.documents.len().max(1) as f64
    }

    fn fit(mut self) -> Result<Arc<Tally>> {
        self.run()?;
        let Self { analyzer, mut entries, ends, emptied, listed, .. } = self;
        entries.shrink_to_fit();
        let (options, notices) = (analyzer.options().clone(), analyzer.traps.notices());
        let stemmed = analyzer.terms.stemmed_words();
        let merged = stemmed.len() - stemmed.chunk_by(|a, b| a.0 == b.0).count()
            + analyzer.terms.merged_lemmas()
            + analyzer.terms.merged_base_forms();
        Ok(Arc::new(Tally {
            options,
            stemmed,
            funnel: Funnel { merged, ..analyzer.funnel },
            strings: analyzer.terms.strings,
            entries,
            ends,
            emptied,
            notices,
            listed,
        }))
    }
}
