//! Spelling correction by the noisy channel: which word was meant, given what was typed?
//!
//! The candidates are the known words within two edits. Each gets
//!
//! score = SLIP^edits × the factors of the sentence's probability that have the word in them,
//!
//! so the context can prefer a word that is further away.
//!
//! ```
//! use wordglass::Stepper;
//! use wordglass::language_model::{NgramModel, Part, Proofreading};
//!
//! let text = Part::of_lines(&["owls hunt mice", "cooks boil rice"])?;
//! let model = NgramModel::fit(&text, &Default::default())?;
//! let typed = ["cooks", "boil", "nice"].map(String::from).to_vec();
//! let (corrected, _) = Proofreading::new(model, typed, None)?.fit()?;
//! assert_eq!(corrected, ["cooks", "boil", "rice"]);
//! # Ok::<(), wordglass::Error>(())
//! ```

use super::LanguageModel;
use crate::error::check_range;
use crate::ranking::best_indices;
use crate::similarity::{Unit, levenshtein};
use crate::{Result, Stepper};

/// The probability that is assumed for each slip of the finger.
pub const SLIP: f64 = 0.01;

/// A candidate is within this many edits; or within one, of a word that is no longer than this.
const MOST_EDITS: usize = 2;
/// Longer words than this are not mistyped ones.
const LONGEST: usize = 64;
const MOST_WORDS: usize = 1000;
/// One step compares a word with this many of the lexicon.
const STEP_WORDS: usize = 4096;
/// How many candidates are kept for a word.
const KEPT: usize = 10;

/// A word that may have been meant.
#[derive(Debug, Clone, PartialEq)]
pub struct Correction {
    /// The word.
    pub word: u32,
    /// The edits from what was typed. A Korean syllable counts as its jamo.
    pub distance: usize,
    /// The word with those around it, whose n-grams are the factors.
    pub phrase: Vec<u32>,
    /// The product of the factors.
    pub fit: f64,
    /// That, times the probability of the slips.
    pub score: f64,
}

/// Replaces each unknown word of a sentence by its best candidate, from left to right.
pub struct Proofreading<Model> {
    model: Model,
    words: Vec<String>,
    questioned: Option<usize>,
    /// The candidates for each word that is done.
    ranked: Vec<Vec<Correction>>,
    /// Those for the next word, among the first `compared` of the lexicon.
    found: Vec<Correction>,
    compared: usize,
}

impl<Model: LanguageModel> Proofreading<Model> {
    /// The word at `questioned` gets candidates even if it is known, though it then stays as it is.
    pub fn new(model: Model, words: Vec<String>, questioned: Option<usize>) -> Result<Self> {
        check_range("tokens.length", words.len(), 0, MOST_WORDS)?;
        let (ranked, found) = Default::default();
        Ok(Self { model, words, questioned, ranked, found, compared: 0 })
    }

    /// Weighs the next few words of the lexicon as candidates for the word at `place`.
    fn compare(&mut self, place: usize) -> Result<()> {
        let (lexicon, typed) = (self.model.lexicon(), &self.words[place]);
        let most = if levenshtein(typed, "", Unit::Jamo)? > MOST_EDITS { MOST_EDITS } else { 1 };
        let (order, length) = (lexicon.order(), typed.chars().count());
        let mut phrase = lexicon.padded(&self.words)[place..place + 2 * order - 1].to_vec();
        // An unknown word further on may be a slip too, and would give every candidate a zero.
        phrase.truncate(order + phrase[order..].iter().take_while(|&&id| id != 0).count());

        for word in lexicon.numbers().skip(self.compared).take(STEP_WORDS) {
            let spelt = lexicon.word(word);
            if spelt.chars().count().abs_diff(length) > most || !lexicon.is_real(word) {
                continue;
            }
            let distance = levenshtein(typed, spelt, Unit::Jamo)?;
            if distance <= most {
                phrase[order - 1] = word;
                let fit =
                    phrase.windows(order).map(|ngram| self.model.probability(ngram)).product();
                let score = fit * SLIP.powi(distance as i32);
                self.found.push(Correction { word, distance, phrase: phrase.clone(), fit, score });
            }
        }
        self.compared += STEP_WORDS;
        Ok(())
    }
}

/// The best few, by score. Listing the nearer ones first settles ties in their favour.
fn best_of(found: &[Correction]) -> Vec<Correction> {
    let at = |edits| found.iter().filter(move |candidate| candidate.distance == edits);
    let listed: Vec<_> = (0..=MOST_EDITS).flat_map(at).collect();
    let scores = listed.iter().map(|candidate| candidate.score).enumerate();
    best_indices(scores, KEPT).into_iter().map(|index| listed[index].clone()).collect()
}

impl<Model: LanguageModel> Stepper for Proofreading<Model> {
    /// The corrected sentence, and the best candidates for each word. Of two with the same score
    /// the nearer comes first, and then the more frequent.
    type Output = (Vec<String>, Vec<Vec<Correction>>);

    fn step(&mut self) -> Result<()> {
        let place = self.ranked.len();
        let Some(typed) = self.words.get(place) else { return Ok(()) };
        let unknown = self.model.lexicon().find(typed).is_none();
        let is_word = typed.chars().any(char::is_alphabetic) && typed.chars().count() <= LONGEST;
        if is_word && (unknown || self.questioned == Some(place)) {
            self.compare(place)?;
            if self.compared < self.model.lexicon().numbers().len() {
                return Ok(());
            }
        }
        let found = best_of(&std::mem::take(&mut self.found));
        if let Some(best) = found.first().filter(|_| unknown) {
            self.words[place] = self.model.lexicon().word(best.word).into();
        }
        self.ranked.push(found);
        self.compared = 0;
        Ok(())
    }

    fn is_done(&self) -> bool {
        self.ranked.len() == self.words.len()
    }

    fn progress(&self) -> f64 {
        self.ranked.len() as f64 / self.words.len().max(1) as f64
    }

    fn fit(mut self) -> Result<Self::Output> {
        self.run()?;
        Ok((self.words, self.ranked))
    }
}
