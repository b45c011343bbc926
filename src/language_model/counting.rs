//! Counts n-grams by sorting them.
//!
//! Sorting puts equal beginnings side by side, so one pass builds the tree of [`NgramCounts`], with
//! no hashing. Filing each place of the text under its word first leaves many short sorts.

use std::mem::replace;
use std::sync::Arc;

use super::counts::{Bough, Entry, Level, Links};
use super::lexicon::BREAK;
use super::{Lexicon, NgramCounts, Part, Stream};
use crate::{Limit, Result, Stepper};

/// One step deals with about this many places of the text.
const STEP_PLACES: usize = 1 << 16;
const WORD_BITS: u32 = BREAK.count_ones();

/// A level that is being counted. Its last sums are the running ones.
struct Growing {
    level: Level,
    /// How many n-grams it has had, in all the boughs.
    ngrams: u32,
    /// For each word, the last of them that it was seen to stand before.
    last_preceded: Vec<u32>,
}

impl Growing {
    fn new(words: usize, is_top: bool) -> Self {
        let links = if is_top { Vec::new() } else { vec![Links::default()] };
        let last_preceded = vec![0; if is_top { 0 } else { words }];
        Self { level: Level { entries: vec![Entry::default()], links }, ngrams: 0, last_preceded }
    }

    /// Starts on the next n-gram, which ends in `word`.
    fn begin(&mut self, word: u32) {
        let Level { entries, links } = &mut self.level;
        let last = entries.len() - 1;
        entries[last].word = word;
        entries.push(entries[last]);
        links.extend(links.last().copied());
        self.ngrams += 1;
    }

    /// Counts the present n-gram once more, with this word `before` it.
    fn count(&mut self, before: u32) {
        let last = self.level.entries.len() - 1;
        self.level.entries[last].occurrences += 1;
        if let Some(preceded) = self.last_preceded.get_mut(before as usize) {
            let is_new = replace(preceded, self.ngrams) != self.ngrams;
            self.level.links[last].predecessors += u32::from(is_new);
        }
    }

    fn add_child(&mut self) {
        self.level.links[self.level.entries.len() - 1].children += 1;
    }

    /// A copy of just the right size. The room stays, for the next bough.
    fn take(&mut self) -> Level {
        let level = self.level.clone();
        self.level.entries.truncate(1);
        self.level.links.truncate(1);
        level
    }
}

/// Counts a text: first it files each place under its word, then it takes the words in turn.
pub struct Counting {
    lexicon: Lexicon,
    stream: Stream,
    /// The places of the text, word by word.
    places: Vec<u32>,
    /// For each word, where its next place goes; in the end, where its places stop.
    ends: Vec<u32>,
    filed: usize,
    counted: usize,
    levels: Vec<Growing>,
    boughs: Vec<Bough>,
    bough_of: Vec<u32>,
}

impl Counting {
    /// Prepares to count the n-grams of `text` up to `order`.
    pub fn new(text: &Part, order: usize, min_count: usize) -> Result<Self> {
        let lexicon = Lexicon::new(text, order, min_count)?;
        let (stream, words) = (lexicon.stream(text)?, lexicon.numbers().len());
        let mut ends = vec![0; words];
        stream.words.iter().filter(|&&id| id != BREAK).for_each(|&id| ends[id as usize] += 1);
        let total = ends.iter_mut().fold(0, |sum, end| sum + replace(end, sum));
        Ok(Self {
            lexicon,
            stream,
            places: vec![0; total as usize],
            ends,
            filed: 0,
            counted: 0,
            levels: (1..=order).map(|length| Growing::new(words, length == order)).collect(),
            boughs: Vec::new(),
            bough_of: Vec::new(),
        })
    }

    fn file_places(&mut self) {
        let batch = self.filed..self.stream.words.len().min(self.filed + 4 * STEP_PLACES);
        self.filed = batch.end;
        for place in batch {
            if let Some(end) = self.ends.get_mut(self.stream.words[place] as usize) {
                self.places[*end as usize] = place as u32;
                *end += 1;
            }
        }
    }

    /// The words after a place and then the one before it, as one number, which sorts quickly.
    fn surroundings(&self, place: usize) -> u128 {
        let (words, mut word, mut packed) = (&self.stream.words[..], 0, 0);
        for ahead in 1..self.levels.len() {
            word = if word == BREAK { BREAK } else { words[place + ahead] };
            packed = packed << WORD_BITS | u128::from(word);
        }
        packed << WORD_BITS | u128::from(place.checked_sub(1).map_or(BREAK, |place| words[place]))
    }

    /// Adds all the n-grams that begin with the next word.
    fn count_word(&mut self, sorted: &mut Vec<u128>) {
        let (first, order) = (self.bough_of.len(), self.levels.len());
        let places = &self.places[self.counted..self.ends[first] as usize];
        sorted.clear();
        sorted.extend(places.iter().map(|&place| self.surroundings(place as usize)));
        sorted.sort_unstable();
        self.counted += sorted.len();
        self.bough_of.push(self.boughs.len() as u32);

        let (levels, mut previous) = (&mut self.levels[..], None);
        levels[0].begin(first as u32);
        for &packed in &*sorted {
            let before = packed as u32 & BREAK;
            levels[0].count(before);
            for depth in 1..order {
                let shift = WORD_BITS * (order - depth) as u32;
                let word = (packed >> shift) as u32 & BREAK;
                if word == BREAK {
                    break;
                }
                if previous.is_none_or(|previous: u128| (previous ^ packed) >> shift != 0) {
                    levels[depth].begin(word);
                    levels[depth - 1].add_child();
                }
                levels[depth].count(before);
            }
            previous = Some(packed);
        }
    }

    fn count_bough(&mut self) {
        let bigrams_before = self.levels.get(1).map_or(0, |bigrams| bigrams.ngrams);
        let (enough, mut sorted) = (self.counted + STEP_PLACES, Vec::new());
        while !self.is_done() && self.counted < enough {
            self.count_word(&mut sorted);
        }
        let levels = self.levels[1..].iter_mut().map(Growing::take).collect();
        self.boughs.push(Bough { bigrams_before, levels });
    }
}

impl Stepper for Counting {
    type Output = Arc<NgramCounts>;

    fn step(&mut self) -> Result<()> {
        if self.filed < self.stream.words.len() {
            self.file_places();
        } else if !self.is_done() {
            self.count_bough();
        }
        Limit::Entries.check(self.levels.iter().map(|level| level.ngrams as usize).sum())
    }

    fn is_done(&self) -> bool {
        self.bough_of.len() == self.ends.len()
    }

    fn progress(&self) -> f64 {
        self.counted as f64 / self.places.len() as f64
    }

    fn fit(mut self) -> Result<Arc<NgramCounts>> {
        self.run()?;
        let Self { lexicon, mut levels, boughs, bough_of, .. } = self;
        let unigrams = levels[0].take();
        // A word has its place even if it never occurs, as `<UNK>` may not.
        let occurs = |pair: &&[Entry]| pair[1].occurrences > pair[0].occurrences;
        let distinct = match &levels[..] {
            [_, .., top] => top.ngrams as usize,
            _ => unigrams.entries.windows(2).filter(occurs).count(),
        };
        Ok(NgramCounts { lexicon, unigrams, boughs, bough_of, distinct }.into())
    }
}
