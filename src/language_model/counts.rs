//! The counts of all the n-grams of a text, up to some order, as a tree of words.
//!
//! The children of "the sun" are the words that follow it. Each n-gram holds the sum of the counts
//! before it, so the total of all that follow one context is one subtraction.
//!
//! ```
//! use wordglass::Stepper;
//! use wordglass::language_model::{Counting, Part};
//!
//! let counts = Counting::new(&Part::of_lines(&["a b a b", "a c"])?, 2, 1)?.fit()?;
//! let [a, b] = ["a", "b"].map(|word| counts.lexicon.id(word));
//! // "a" is followed by "b" twice and by "c" once.
//! let support = counts.followers(&[a]).support(b, false);
//! assert_eq!((support.count, support.total, support.distinct), (2, 3, 2));
//! # Ok::<(), wordglass::Error>(())
//! ```

use std::hint::select_unpredictable;
use std::ops::Range;

use super::{Lexicon, Support};

/// An n-gram's last word, and how often all those before it in its level occur.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Entry {
    pub word: u32,
    pub occurrences: u32,
}

/// More sums over the n-grams before one, which those of the top order do not need.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Links {
    /// Different words that stand before them: Kneser–Ney's continuation count.
    pub predecessors: u32,
    /// Different words that follow them, which are their children in the next level.
    pub children: u32,
}

/// N-grams of one length, in order. One more entry at the end holds the sums of them all.
#[derive(Debug, Clone)]
pub(super) struct Level {
    pub entries: Vec<Entry>,
    pub links: Vec<Links>,
}

/// The longer n-grams that begin with a run of words. One array for the whole tree would have to
/// be copied as it grew, and would need twice the memory.
#[derive(Debug, Clone)]
pub(super) struct Bough {
    /// How many bigrams the boughs before it hold.
    pub bigrams_before: u32,
    /// Its bigrams, its trigrams and so on.
    pub levels: Vec<Level>,
}

/// The counts of a text.
#[derive(Debug, Clone)]
pub struct NgramCounts {
    /// Its words.
    pub lexicon: Lexicon,
    /// Every word, at the place of its number.
    pub(super) unigrams: Level,
    pub(super) boughs: Vec<Bough>,
    /// The bough that each word begins.
    pub(super) bough_of: Vec<u32>,
    pub(super) distinct: usize,
}

/// The words that follow one context.
#[derive(Clone)]
pub struct Followers<'a> {
    level: &'a Level,
    pub(super) places: Range<usize>,
    below: Below<'a>,
}

/// Where the children of some followers are.
#[derive(Clone, Copy)]
enum Below<'a> {
    Boughs(&'a NgramCounts),
    Levels(&'a [Level]),
}

impl Followers<'_> {
    /// Where a word is among them, if it ever follows.
    #[inline]
    pub(super) fn place(&self, word: u32) -> Option<usize> {
        if let Below::Boughs(_) = self.below {
            return Some(word as usize);
        }
        let entries = &self.level.entries[self.places.clone()];
        Some(self.places.start + entries.binary_search_by_key(&word, |entry| entry.word).ok()?)
    }

    /// The places of many words, each known to be among its followers.
    ///
    /// One binary search waits on memory at every halving. Here each round halves all of them, so
    /// their waits overlap.
    pub(super) fn places_of<'b>(
        wanted: impl Iterator<Item = (&'b Followers<'b>, u32)>,
    ) -> Vec<usize> {
        let (mut places, mut open) = (Vec::new(), Vec::new());
        for (Followers { level, places: among, below }, word) in wanted {
            let is_whole = matches!(below, Below::Boughs(_));
            if !is_whole && among.len() > 1 {
                open.push((places.len(), &level.entries[..], among.len(), word));
            }
            places.push(if is_whole { word as usize } else { among.start });
        }
        while !open.is_empty() {
            open.retain_mut(|(index, entries, size, word)| {
                let (start, half) = (&mut places[*index], *size / 2);
                *start += select_unpredictable(entries[*start + half].word <= *word, half, 0);
                *size -= half;
                *size > 1
            });
        }
        places
    }

    pub(super) fn word(&self, place: usize) -> u32 {
        self.level.entries[place].word
    }

    /// What follows the context once the word at `place` is added to it.
    #[inline]
    pub(super) fn then(&self, place: Option<usize>) -> Self {
        let Some(place) = place else {
            return Self { level: self.level, places: 0..0, below: Below::Levels(&[]) };
        };
        let (levels, before) = match self.below {
            Below::Levels(levels) => (levels, 0),
            Below::Boughs(counts) => {
                let bough = &counts.boughs[counts.bough_of[place] as usize];
                (&bough.levels[..], bough.bigrams_before)
            }
        };
        let first_child = |place: usize| (self.level.links[place].children - before) as usize;
        let places = first_child(place)..first_child(place + 1);
        Self { level: &levels[0], places, below: Below::Levels(&levels[1..]) }
    }

    /// The counts for one word. With `continuation`, each n-gram counts once for every different
    /// word that stands before it, however often it occurs. The top order has no such counts.
    pub fn support(&self, word: u32, continuation: bool) -> Support {
        self.support_at(self.place(word), continuation)
    }

    #[inline]
    pub(super) fn support_at(&self, place: Option<usize>, continuation: bool) -> Support {
        let before = |place: usize| match continuation {
            true => self.level.links.get(place).map_or(0, |links| links.predecessors),
            false => self.level.entries[place].occurrences,
        };
        Support {
            count: place.map_or(0, |place| before(place + 1) - before(place)),
            total: before(self.places.end) - before(self.places.start),
            distinct: self.places.len() as u32,
        }
    }
}

impl NgramCounts {
    /// What follows the end of `history`, of which only the last n − 1 words count.
    pub fn followers(&self, history: &[u32]) -> Followers<'_> {
        let (level, places) = (&self.unigrams, 0..self.bough_of.len());
        let words = Followers { level, places, below: Below::Boughs(self) };
        let context = self.lexicon.context(history);
        context.iter().fold(words, |followers, &word| followers.then(followers.place(word)))
    }

    /// How many different n-grams of the top order there are.
    pub fn distinct(&self) -> usize {
        self.distinct
    }
}
