//! The n-gram model at work: writing a sentence, and correcting one.

use serde::{Deserialize, Serialize};

use super::{NgramChoice, NgramFactor, Outcome, Stage, TypedWords, Work, Workbench};
use crate::language_model::{
    Correction, Draw, Generation, LanguageModel, Lexicon, Proofreading, SLIP, Smoother,
};

/// A generated sentence stops after this many words.
pub(super) const LENGTH: usize = 30;

#[derive(Default)]
pub(super) struct Stages {
    generated: Stage<(Smoother, Vec<String>, u32), Vec<Draw>>,
    proofread: Stage<(Smoother, Vec<String>, Option<usize>), Corrected>,
}

type Corrected = (Vec<String>, Vec<Vec<Correction>>);

/// A sentence to be written.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct GenerationQuestion {
    /// The model.
    pub model: NgramChoice,
    /// Its first words, if any.
    pub text: String,
    /// The seed of the draws.
    pub seed: u32,
    /// How many words have been drawn. If unset, all.
    pub step: Option<usize>,
}

/// How one word was chosen.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct DrawnWord {
    /// The word, with its probability.
    pub factor: NgramFactor,
    /// The random number.
    pub random: f64,
    /// The word's stretch of the line from 0 to 1.
    pub stretch: (f64, f64),
}

/// A sentence that the model wrote.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Generated {
    /// The words that it was given.
    pub typed: TypedWords,
    /// Those that it drew.
    pub draws: Vec<DrawnWord>,
    /// Why it stopped.
    #[cfg_attr(feature = "wasm", tsify(type = r#""ended" | "long" | "stuck""#))]
    pub ending: &'static str,
    /// How many have been drawn so far.
    pub step: usize,
    /// What the model sees at the next draw, or at the last.
    pub context: Vec<String>,
    /// The likeliest words after it.
    pub next: Vec<NgramFactor>,
}

/// A sentence to be corrected.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct ProofreadQuestion {
    /// The model.
    pub model: NgramChoice,
    /// The sentence. If it has no words, one from the corpus with a slip in it.
    pub text: String,
    /// The place of the word whose candidates are wanted. If unset, the first unknown word.
    pub place: Option<usize>,
}

/// A word that may have been meant.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct SpellingCandidate {
    /// The word.
    pub word: String,
    /// The edits from what was typed.
    pub distance: usize,
    /// The factors of the sentence's probability that have it in them.
    pub factors: Vec<NgramFactor>,
    /// Their product.
    pub fit: f64,
    /// That, times the probability of the slips.
    pub score: f64,
}

/// A corrected sentence.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Proofread {
    /// The sentence as it was.
    pub typed: TypedWords,
    /// Whether the model knows each of its words.
    pub known: Vec<bool>,
    /// The sentence as it is now.
    pub corrected: Vec<String>,
    /// The place of the word that the candidates are for.
    pub place: usize,
    /// The candidates, best first.
    pub candidates: Vec<SpellingCandidate>,
    /// The probability of each slip.
    pub slip: f64,
}

/// Drops the second letter of a word that is short enough to have rivals; or doubles a lone one.
fn mistype(words: &mut [String]) {
    let Some(word) = words.iter_mut().min_by_key(|word| word.chars().count().abs_diff(5)) else {
        return;
    };
    match word.char_indices().nth(1) {
        Some((second, _)) => _ = word.remove(second),
        None => *word = word.repeat(2),
    }
}

impl Workbench {
    /// A seeded sentence.
    pub fn lm_generated(&self, question: GenerationQuestion) -> Outcome<Generated> {
        let (model, counted) = self.lm_model(question.model)?;
        let (lexicon, typed) = (model.lexicon(), self.lm_typed(&question.text)?);
        let draws = counted.writing.generated.drive(
            (model.smoother, typed.words.clone(), question.seed),
            self.clock(Work::Comparing),
            || Generation::new(model.clone(), &typed.words, LENGTH, question.seed),
            Ok,
        )?;
        let mut history = lexicon.begun(&typed.words);
        let given = history.len();
        history.extend(draws.iter().map(|draw| draw.word));
        let drawn = draws.iter().zip(given..).map(|(&Draw { random, stretch, .. }, place)| {
            DrawnWord { factor: NgramFactor::of(&model, &history[..=place]), random, stretch }
        });
        let step = question.step.unwrap_or(usize::MAX).min(draws.len());
        let seen = lexicon.context(&history[..given + step.min(draws.len().saturating_sub(1))]);
        let ending = match draws.last() {
            Some(last) if lexicon.word(last.word) == Lexicon::END => "ended",
            _ if draws.len() == LENGTH => "long",
            _ => "stuck",
        };
        let next = NgramFactor::likeliest(&model, seen);
        Ok(Generated {
            draws: drawn.collect(),
            context: lexicon.spell(seen),
            typed,
            ending,
            step,
            next,
        })
    }

    /// A sentence with its unknown words corrected, and the candidates for one word.
    pub fn lm_proofread(&self, question: ProofreadQuestion) -> Outcome<Proofread> {
        let (model, counted) = self.lm_model(question.model)?;
        let (lexicon, text) = (model.lexicon(), self.lm_text(question.model.held_out)?);
        let typed = self.lm_typed(&question.text)?.or_example(&text, |words| mistype(words));
        let known: Vec<bool> =
            typed.words.iter().map(|word| lexicon.find(word).is_some()).collect();
        let asked = question.place.filter(|&place| place < known.len());
        let place = asked.or_else(|| known.iter().position(|known| !known)).unwrap_or(0);
        let (corrected, ranked) = &*counted.writing.proofread.drive(
            (model.smoother, typed.words.clone(), Some(place)),
            self.clock(Work::Comparing),
            || Proofreading::new(model.clone(), typed.words.clone(), Some(place)),
            Ok,
        )?;
        let candidates = ranked[place].iter().map(|candidate| SpellingCandidate {
            word: lexicon.word(candidate.word).into(),
            distance: candidate.distance,
            factors: NgramFactor::along(&model, &candidate.phrase),
            fit: candidate.fit,
            score: candidate.score,
        });
        let (candidates, corrected) = (candidates.collect(), corrected.clone());
        Ok(Proofread { typed, known, corrected, place, candidates, slip: SLIP })
    }
}
