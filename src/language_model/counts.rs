//! The counts of all the n-grams of a text, up to some order, as a tree of words.
//!
//! The children of "the sun" are the words that follow it. Sorting the text's n-grams puts equal
//! beginnings side by side, so one pass over them builds the tree, with no hashing.
//!
//! ```
//! use wordglass::Stepper;
//! use wordglass::language_model::{Counting, Part};
//!
//! let counts = Counting::new(&Part::of_lines(&["a b a b", "a c"])?, 2, 1)?.fit()?;
//! let [a, b] = ["a", "b"].map(|word| counts.lexicon.id(word));
//! let support = counts.followers(&[a]).support(b, false);
//! assert_eq!((support.count, support.total, support.distinct), (2, 3, 2));
//! # Ok::<(), wordglass::Error>(())
//! ```

use std::ops::Range;
use std::sync::Arc;

use super::lexicon::BREAK;
use super::{Lexicon, Part, Stream, Support};
use crate::{Limit, Result, Stepper};

/// One step deals with about this many places of the text.
const STEP_PLACES: usize = 1 << 16;
const WORD_BITS: u32 = BREAK.count_ones();

/// The n-grams of one length, in order.
#[derive(Debug, Clone)]
struct Level {
    /// The last word of each.
    words: Vec<u32>,
    /// What has been counted before each, and after the last. So the total of any run of them, such
    /// as all that follow one context, is one subtraction.
    sums: Vec<Sums>,
}

#[derive(Debug, Clone, Copy, Default)]
struct Sums {
    occurrences: u32,
    /// Different words that stand before the n-gram: Kneser–Ney's continuation count.
    predecessors: u32,
    /// Different words that follow it, which are its children in the next level.
    children: u32,
}

impl Level {
    fn begin(&mut self, word: u32) {
        self.words.push(word);
        self.sums.push(self.sums[self.sums.len() - 1]);
    }

    fn latest(&mut self) -> &mut Sums {
        &mut self.sums[self.words.len()]
    }
}

/// The counts of a text.
#[derive(Debug, Clone)]
pub struct NgramCounts {
    /// Its words.
    pub lexicon: Lexicon,
    levels: Vec<Level>,
}

/// The words that follow one context.
pub struct Followers<'a> {
    level: &'a Level,
    places: Range<usize>,
    /// Whether every word is among them, at the place of its number.
    all: bool,
}

impl Followers<'_> {
    fn place(&self, word: u32) -> Option<usize> {
        if self.all {
            return Some(word as usize);
        }
        Some(self.places.start + self.level.words[self.places.clone()].binary_search(&word).ok()?)
    }

    /// The counts for one word. With `continuation`, each n-gram counts once for every different
    /// word that stands before it, however often it occurs.
    pub fn support(&self, word: u32, continuation: bool) -> Support {
        let before = |place: usize| {
            let sums = &self.level.sums[place];
            if continuation { sums.predecessors } else { sums.occurrences }
        };
        Support {
            count: self.place(word).map_or(0, |place| before(place + 1) - before(place)),
            total: before(self.places.end) - before(self.places.start),
            distinct: self.places.len() as u32,
        }
    }
}

impl NgramCounts {
    /// What follows a context of fewer words than the order.
    pub fn followers(&self, context: &[u32]) -> Followers<'_> {
        let level = &self.levels[0];
        let mut found = Followers { level, places: 0..level.words.len(), all: true };
        for (&word, level) in context.iter().zip(&self.levels[1..]) {
            let first_child = |place: usize| found.level.sums[place].children as usize;
            let places = found.place(word).map_or(0..0, |at| first_child(at)..first_child(at + 1));
            found = Followers { level, places, all: false };
        }
        found
    }

    /// How many different n-grams of the top order there are.
    pub fn distinct(&self) -> usize {
        let sums = &self.levels[self.levels.len() - 1].sums;
        sums.windows(2).filter(|pair| pair[1].occurrences > pair[0].occurrences).count()
    }
}

/// Counts a text: first it files each place under its word, then it takes the words in turn.
pub struct Counting {
    counts: NgramCounts,
    stream: Stream,
    /// The places of the text, word by word.
    places: Vec<u32>,
    /// For each word, where its next place goes; in the end, where its places stop.
    ends: Vec<u32>,
    filed: usize,
    counted: usize,
    /// For each length and word, the last n-gram that the word was seen to stand before.
    last_preceded: Vec<Vec<u32>>,
}

impl Counting {
    /// Prepares to count the n-grams of `text` up to `order`.
    pub fn new(text: &Part, order: usize, min_count: usize) -> Result<Self> {
        let lexicon = Lexicon::new(text, order, min_count)?;
        let (stream, words) = (lexicon.stream(text)?, lexicon.numbers().len());
        let mut ends = vec![0; words];
        stream.words.iter().filter(|&&id| id != BREAK).for_each(|&id| ends[id as usize] += 1);
        let total = ends.iter_mut().fold(0, |sum, end| sum + std::mem::replace(end, sum));
        let levels = vec![Level { words: Vec::new(), sums: vec![Sums::default()] }; order];
        Ok(Self {
            counts: NgramCounts { lexicon, levels },
            stream,
            places: vec![0; total as usize],
            ends,
            filed: 0,
            counted: 0,
            last_preceded: vec![vec![0; words]; order - 1],
        })
    }

    fn file_places(&mut self) {
        let words = self.stream.words.iter().zip(0..).skip(self.filed).take(4 * STEP_PLACES);
        for (&word, place) in words {
            if let Some(end) = self.ends.get_mut(word as usize) {
                self.places[*end as usize] = place;
                *end += 1;
            }
            self.filed += 1;
        }
    }

    /// The words after a place and then the one before it, as one number, which sorts quickly.
    fn surroundings(&self, place: usize) -> u128 {
        let (words, mut word, mut packed) = (&self.stream.words[..], 0, 0);
        for ahead in 1..self.counts.levels.len() {
            word = if word == BREAK { BREAK } else { words[place + ahead] };
            packed = packed << WORD_BITS | u128::from(word);
        }
        packed << WORD_BITS | u128::from(place.checked_sub(1).map_or(BREAK, |place| words[place]))
    }

    /// Adds all the n-grams that begin with the next word.
    fn count_word(&mut self, sorted: &mut Vec<u128>) {
        let (first, order) = (self.counts.levels[0].words.len(), self.counts.levels.len());
        let places = &self.places[self.counted..self.ends[first] as usize];
        sorted.clear();
        sorted.extend(places.iter().map(|&place| self.surroundings(place as usize)));
        sorted.sort_unstable();
        self.counted += sorted.len();

        let levels = &mut self.counts.levels;
        levels[0].begin(first as u32);
        let mut previous = None;
        for &packed in &*sorted {
            let before = packed as u32 & BREAK;
            for depth in 0..order {
                if depth > 0 {
                    let shift = WORD_BITS * (order - depth) as u32;
                    let word = (packed >> shift) as u32 & BREAK;
                    if word == BREAK {
                        break;
                    }
                    if previous.is_none_or(|previous: u128| (previous ^ packed) >> shift != 0) {
                        levels[depth].begin(word);
                        levels[depth - 1].latest().children += 1;
                    }
                }
                let level = &mut levels[depth];
                level.latest().occurrences += 1;
                let ngram = level.words.len() as u32;
                let last =
                    self.last_preceded.get_mut(depth).and_then(|l| l.get_mut(before as usize));
                if last.is_some_and(|last| std::mem::replace(last, ngram) != ngram) {
                    level.latest().predecessors += 1;
                }
            }
            previous = Some(packed);
        }
    }
}

impl Stepper for Counting {
    type Output = Arc<NgramCounts>;

    fn step(&mut self) -> Result<()> {
        if self.filed < self.stream.words.len() {
            self.file_places();
            return Ok(());
        }
        let (enough, mut sorted) = (self.counted + STEP_PLACES, Vec::new());
        while !self.is_done() && self.counted < enough {
            self.count_word(&mut sorted);
        }
        Limit::Entries.check(self.counts.levels.iter().map(|level| level.words.len()).sum())
    }

    fn is_done(&self) -> bool {
        self.counts.levels[0].words.len() == self.ends.len()
    }

    fn progress(&self) -> f64 {
        self.counted as f64 / self.places.len() as f64
    }

    fn fit(mut self) -> Result<Arc<NgramCounts>> {
        self.run()?;
        Ok(self.counts.into())
    }
}
