//! A context, found once in the tree of counts for any number of words and smoothings.

use std::array::from_fn;

use super::{
    Followers, Lexicon, MOST_ORDER, NgramCounts, OrderWorking, Smoother, Smoothing, Support,
};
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
type Places = [Option<usize>; MOST_ORDER];

/// Its plain and its continuation counts after each of them.
type Supports = [[Support; 2]; MOST_ORDER];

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

    /// The same for many words, each given by its place among the followers of its own context.
    /// The contexts are equally long. What follows one follows its shorter ends too.
    pub fn find_all(words: &[(&Self, usize)], length: usize) -> Vec<Places> {
        let mut found = vec![[None; MOST_ORDER]; words.len()];
        for shorter in 0..length {
            let wanted = words.iter().map(|&(context, place)| {
                (&context.followers[shorter], context.followers().word(place))
            });
            let places = Followers::places_of(wanted);
            found.iter_mut().zip(places).for_each(|(found, place)| found[shorter] = Some(place));
        }
        found.iter_mut().zip(words).for_each(|(found, &(_, place))| found[length] = Some(place));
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

    /// All the counts that any smoothing needs for a word.
    #[inline]
    pub fn supports(&self, word: Places) -> Supports {
        let mut supports = Supports::default();
        for (length, followers) in self.followers[..=self.length].iter().enumerate() {
            let support = |continuation| followers.support_at(word[length], continuation);
            supports[length] = [support(false), support(length + 1 < self.lexicon.order())];
        }
        supports
    }

    /// The probability of a word after the last `length` words. `counts` gives its plain or its
    /// continuation counts after any length, and `see` is shown each that is used, shortest first.
    fn estimate<N: Number>(
        &self,
        counts: &impl Fn(usize, bool) -> Support,
        smoother: &Smoother,
        length: usize,
        see: &mut impl FnMut(OrderWorking<N>),
    ) -> f64 {
        let continuation =
            smoother.smoothing == Smoothing::KneserNey && length + 1 < self.lexicon.order();
        let support = counts(length, continuation);
        let shorter = (length > 0 && smoother.falls_back(support))
            .then(|| N::from(self.estimate(counts, smoother, length - 1, see)));
        let estimate = smoother.estimate(support, self.lexicon.size(), shorter);
        let value = estimate.value();
        see(OrderWorking { context: length, support, continuation, estimate });
        value
    }

    /// A word's probability, while `see` is shown the working. It looks up only what it needs.
    pub fn work_out<N: Number>(
        &self,
        word: u32,
        smoother: &Smoother,
        see: &mut impl FnMut(OrderWorking<N>),
    ) -> f64 {
        let counts =
            |length: usize, continuation| self.followers[length].support(word, continuation);
        self.estimate(&counts, smoother, self.length, see)
    }

    pub fn probability(&self, word: u32, smoother: &Smoother) -> f64 {
        self.work_out::<f64>(word, smoother, &mut drop)
    }

    /// A word's probability under every smoothing, with the constants of `smoother`.
    pub fn under_each(&self, word: &Supports, smoother: Smoother) -> [f64; Smoothing::ALL.len()] {
        let counts = |length: usize, continuation| word[length][usize::from(continuation)];
        Smoothing::ALL.map(|smoothing| {
            let smoother = Smoother { smoothing, ..smoother };
            self.estimate::<f64>(&counts, &smoother, self.length, &mut drop)
        })
    }
}
