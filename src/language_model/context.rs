//! A context, found once in the tree of counts for any number of words and smoothings.

use std::array::from_fn;

use super::{Followers, Lexicon, MOST_ORDER, NgramCounts, OrderWorking, Smoother, Smoothing};
use crate::arithmetic::Number;

/// The words before a prediction.
#[derive(Clone)]
pub(super) struct Context<'a> {
    lexicon: &'a Lexicon,
    pub length: usize,
    /// What follows its last 0, 1, 2 … words.
    followers: [Followers<'a>; MOST_ORDER],
}

/// Where one word is among the followers of the last 0, 1, 2 … words of a context.
pub(super) type Places = [Option<usize>; MOST_ORDER];

impl<'a> Context<'a> {
    pub fn after(counts: &'a NgramCounts, history: &[u32]) -> Self {
        let words = counts.lexicon.context(history);
        let last = |count| words.len().checked_sub(count).map_or(&[][..], |from| &words[from..]);
        let followers = from_fn(|count| counts.followers(last(count)));
        Self { lexicon: &counts.lexicon, length: words.len(), followers }
    }

    /// What follows the whole of it.
    pub fn followers(&self) -> &Followers<'a> {
        &self.followers[self.length]
    }

    #[inline]
    pub fn find(&self, word: u32) -> Places {
        from_fn(|length| (length <= self.length).then(|| self.followers[length].place(word))?)
    }

    /// The same for the word at `place` among its own followers. What follows a context follows
    /// its shorter ends too, so a lone follower needs no look, and looks are what the time goes on.
    #[inline]
    pub fn find_follower(&self, place: usize) -> Places {
        let (word, mut found) = (self.followers().word(place), [None; MOST_ORDER]);
        for (found, shorter) in found.iter_mut().zip(&self.followers[..self.length]) {
            let places = &shorter.places;
            *found = if places.len() == 1 { Some(places.start) } else { shorter.place(word) };
        }
        found[self.length] = Some(place);
        found
    }

    /// The context with one more word, which needs no new search.
    pub fn then(&self, word: Places) -> Self {
        let mut longer = Self { length: self.length + 1, ..self.clone() };
        for (length, followers) in self.followers[..=self.length].iter().enumerate() {
            longer.followers[length + 1] = followers.then(word[length]);
        }
        longer
    }

    /// The probability of a word after the last `length` words. `place` finds it among the
    /// followers of each length that the smoothing needs, and `see` is shown each, shortest first.
    pub fn estimate<N: Number>(
        &self,
        place: &impl Fn(usize) -> Option<usize>,
        smoother: &Smoother,
        length: usize,
        see: &mut impl FnMut(OrderWorking<N>),
    ) -> f64 {
        let continuation =
            smoother.smoothing == Smoothing::KneserNey && length + 1 < self.lexicon.order();
        let support = self.followers[length].support_at(place(length), continuation);
        let shorter = (length > 0 && smoother.falls_back(support))
            .then(|| N::from(self.estimate(place, smoother, length - 1, see)));
        let estimate = smoother.estimate(support, self.lexicon.size(), shorter);
        let value = estimate.value();
        see(OrderWorking { context: length, support, continuation, estimate });
        value
    }

    /// Finds a word among the followers of any length, when asked to.
    pub fn finder(&self, word: u32) -> impl Fn(usize) -> Option<usize> {
        move |length| self.followers[length].place(word)
    }

    pub fn probability(&self, word: u32, smoother: &Smoother) -> f64 {
        self.estimate::<f64>(&self.finder(word), smoother, self.length, &mut drop)
    }

    /// A word's probability under every smoothing, with the constants of `smoother`.
    pub fn under_each(&self, word: Places, smoother: Smoother) -> [f64; Smoothing::ALL.len()] {
        Smoothing::ALL.map(|smoothing| {
            let smoother = Smoother { smoothing, ..smoother };
            self.estimate::<f64>(&|length| word[length], &smoother, self.length, &mut drop)
        })
    }
}
