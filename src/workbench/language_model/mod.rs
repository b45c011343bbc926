//! What the Language model view asks.

mod curve;
mod neural;
mod script;
mod sentence;
mod trial;
mod writing;

use std::cmp::Reverse;
use std::rc::Rc;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use curve::{OrderScores, PerplexityCurve, PerplexityQuestion, PerplexityWorking, SplitSizes};
pub use neural::{NeuralEpoch, NeuralQuestion, NeuralWord};
pub use script::LmScriptQuestion;
pub use sentence::{ChainQuestion, ChainRule, NgramFactor, NgramOrder, Scientific};
pub use writing::{
    DrawnWord, Generated, GenerationQuestion, Proofread, ProofreadQuestion, SpellingCandidate,
};

use super::stage::Stage;
use super::{Interruption, Outcome, Progress, Work, Workbench};
use crate::language_model::{Counting, HeldOut, NgramCounts, NgramModel, Part, Smoother};
use crate::text::{Sequencing, WordOptions};
use crate::{Error, Limit, Result, Stepper};

/// Below this many words, nearly every n-gram occurs once and a test set is a handful of lines.
const ENOUGH_TOKENS: usize = 5_000;
/// A typed sentence is cut after this many words.
const MOST_TYPED: usize = 60;

/// The stages of the view. They last as long as the documents do.
#[derive(Default)]
pub(super) struct Stages {
    read: Stage<WordOptions, Read>,
}

struct Read {
    text: Part,
    split: Stage<HeldOut, Split>,
    counted: Stage<(usize, usize, Option<HeldOut>), Counted>,
}

struct Split {
    /// The training sentences, and the test sentences.
    parts: [Part; 2],
    orders: curve::Stages,
    neural: neural::Stages,
}

struct Counted {
    counts: Arc<NgramCounts>,
    writing: writing::Stages,
}

/// Which n-gram model.
#[derive(Debug, Clone, Copy, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct NgramChoice {
    /// n. At 1, Kneser–Ney has nothing to interpolate and is the plain share.
    pub order: usize,
    /// Words that occur less often are read as `<UNK>`.
    pub min_count: usize,
    /// The smoothing.
    #[cfg_attr(feature = "wasm", tsify(type = "NgramSmoother"))]
    pub smoother: Smoother,
    /// The sentences that it does not learn from, if any.
    pub held_out: Option<HeldOut>,
}

/// The size of the corpus.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct LmCorpus {
    /// Its sentences.
    pub sentences: usize,
    /// Its words.
    pub tokens: usize,
    /// Whether it is too small for a model to generalise from.
    pub too_small: bool,
}

/// The words of what the reader typed.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct TypedWords {
    /// The words, cut as the corpus is.
    pub words: Vec<String>,
    /// Whether there were more, which are left out.
    pub cut: bool,
}

impl TypedWords {
    /// If there are none, a short sentence of the corpus with common words, after `change`.
    fn or_example(mut self, text: &Part, change: impl FnOnce(&mut Vec<String>)) -> Self {
        if self.words.is_empty() {
            let rarest =
                |words: &[u32]| words.iter().map(|&id| text.corpus().counts()[id as usize]).min();
            let fitting = text
                .sentences()
                .min_by_key(|words| (words.len().abs_diff(6), Reverse(rarest(words))));
            self.words = text.spell(fitting.map_or(&[], |words| &words[..words.len().min(8)]));
            change(&mut self.words);
        }
        self
    }
}

/// Reports the progress of one of `parts` equal jobs as that of the whole.
fn as_part<T>(outcome: Outcome<T>, part: usize, parts: usize) -> Outcome<T> {
    outcome.map_err(|interruption| match interruption {
        Interruption::Busy(Progress { work, done }) => {
            Interruption::Busy(Progress { work, done: (part as f64 + done) / parts as f64 })
        }
        failed => failed,
    })
}

impl Workbench {
    fn lm_read(&self) -> Outcome<Rc<Read>> {
        self.require_text()?;
        let (documents, words) = (self.documents()?, self.options()?.words.keeping_all_words());
        let texts = || documents.corpus.documents.clone();
        documents.language_model.read.drive(
            words.clone(),
            self.clock(Work::Counting),
            || Sequencing::new(texts(), &words, Some(documents.language)),
            |corpus| {
                let (split, counted) = Default::default();
                Ok(Read { text: Part::whole(corpus), split, counted })
            },
        )
    }

    fn lm_split(&self, held_out: HeldOut) -> Outcome<Rc<Split>> {
        let read = self.lm_read()?;
        Ok(read.split.get(held_out, || {
            let (orders, neural) = Default::default();
            Ok(Split { parts: read.text.split(held_out)?, orders, neural })
        })?)
    }

    /// The sentences that a model learns from.
    fn lm_text(&self, held_out: Option<HeldOut>) -> Outcome<Part> {
        Ok(match held_out {
            Some(held_out) => self.lm_split(held_out)?.parts[0].clone(),
            None => self.lm_read()?.text.clone(),
        })
    }

    fn lm_model(&self, choice: NgramChoice) -> Outcome<(NgramModel, Rc<Counted>)> {
        let NgramChoice { order, min_count, smoother, held_out } = choice;
        smoother.check()?;
        let text = self.lm_text(held_out)?;
        let counted = self.lm_read()?.counted.drive(
            (order, min_count, held_out),
            self.clock(Work::Training),
            || Counting::new(&text, order, min_count),
            |counts| Ok(Counted { counts, writing: Default::default() }),
        )?;
        Ok((NgramModel { counts: counted.counts.clone(), smoother }, counted))
    }

    fn lm_typed(&self, text: &str) -> Result<TypedWords> {
        Limit::TokenizeBytes.check(text.len())?;
        let options = self.options()?.words.keeping_all_words();
        let typed = match Sequencing::new(vec![text], &options, None)?.fit() {
            Err(Error::NoTerms { .. }) => return Ok(TypedWords { words: Vec::new(), cut: false }),
            typed => typed?,
        };
        let words = typed.sentence(0).iter().take(MOST_TYPED).map(|&id| typed.word(id).into());
        Ok(TypedWords { words: words.collect(), cut: typed.sentence(0).len() > MOST_TYPED })
    }

    /// How much there is to learn from.
    pub fn lm_corpus(&self) -> Outcome<LmCorpus> {
        let text = &self.lm_read()?.text;
        let (sentences, tokens) = (text.sentences().len(), text.tokens());
        Ok(LmCorpus { sentences, tokens, too_small: tokens < ENOUGH_TOKENS })
    }
}
