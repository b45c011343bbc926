//! What the Word vectors view asks.

mod counts;
mod explore;
mod files;
mod meanings;
mod pairs;
mod script;
mod training;
mod working;

use std::rc::Rc;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use counts::*;
pub use explore::*;
pub use files::*;
pub use meanings::*;
pub use pairs::*;
pub use script::*;
pub use training::*;
pub use working::*;

pub(super) use files::Pretrained;

use super::stage::Stage;
use super::{Outcome, Work, Workbench};
use crate::Result;
use crate::embedding::{EmbeddingOptions, Lexicon, WindowCounting, WordVectors};
use crate::matrix::Sparse;
use crate::text::{Analyzer, Sequences, Sequencing, Stemmer, WordOptions};

/// Below this many tokens, neighbours are mostly chance.
const ENOUGH_TOKENS: usize = 20_000;

/// The stages of the view. They last as long as the documents do.
#[derive(Default)]
pub(super) struct Stages {
    read: Stage<WordOptions, Read>,
    /// The words that a document's mean is taken over.
    content: Stage<WordOptions, Arc<Sequences>>,
    scores: Stage<(VectorSource, WordOptions, String), Vec<Option<f64>>>,
}

struct Read {
    corpus: Arc<Sequences>,
    lexicon: Stage<Option<usize>, Arc<Lexicon>>,
    counts: Stage<(Option<usize>, WindowCounting), Sparse>,
    run: Stage<EmbeddingOptions, Run>,
}

/// Finished vectors, and the maps made of them.
struct Space {
    vectors: WordVectors,
    maps: Stage<(WordProjection, Vec<String>), Plane>,
}

/// What to train, and on which words.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct VectorTraining {
    /// The model and its settings.
    pub options: EmbeddingOptions,
    /// Leave out the words that the Tokens view drops.
    pub filtered: bool,
}

/// Where vectors come from.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum VectorSource {
    /// The documents.
    Trained(VectorTraining),
    /// The file that was read under this number.
    File(u32),
}

/// How much there is to learn from.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct VectorCorpus {
    /// The length of the corpus.
    pub tokens: usize,
    /// Whether that is too little for neighbours to mean much.
    pub too_small: bool,
    /// Whether any word has a neighbour.
    pub has_pairs: bool,
}

impl Workbench {
    /// The first `count` of `words` that are no stop words and the like, or else just the first.
    fn telling<'a>(
        &self,
        words: impl Iterator<Item = &'a str> + Clone,
        count: usize,
    ) -> Outcome<Vec<String>> {
        let mut options =
            WordOptions { keep_negators: false, min_length: 1, ..self.content_words()? };
        // A morpheme has its tag only in a sentence, so those that tell are those that were counted.
        let tallied = options.tokenizer.dictionary().map(|_| self.tallied()).transpose()?;
        let counted = tallied.as_ref().map(|tallied| tallied.tally.has_term());
        if counted.is_some() {
            let stop_words = options.stop_words.clone();
            options = WordOptions { stop_words, ..options.only_cleaning() };
        }
        let mut analyzer = Analyzer::new(&options)?;
        let tells = |word: &&str| {
            word.chars().any(char::is_alphabetic)
                && counted.as_ref().is_none_or(|counted| counted(word))
                && analyzer.analyze(word, |_| {}).is_ok_and(|emptied| emptied.is_none())
        };
        let first = words.clone().take(20 * count + 500);
        let found: Vec<_> = first.filter(tells).take(count).map(String::from).collect();
        Ok(if found.is_empty() { words.take(count).map(String::from).collect() } else { found })
    }

    /// The Tokens view's words, one at a time.
    fn content_words(&self) -> Result<WordOptions> {
        Ok(WordOptions { ngrams: (1, 1), ..self.options()?.words })
    }

    /// The words that are trained on. Those that the Tokens view keeps are spelt as they are there.
    fn training_words(&self, filtered: bool) -> Result<WordOptions> {
        let words = self.content_words()?;
        let WordOptions { base_forms, drop_particles, .. } = words;
        Ok(if filtered {
            words
        } else {
            WordOptions { base_forms, drop_particles, ..words.keeping_all_words() }
        })
    }

    /// `words`, spelt as a source spells them: a file has whole words, not stems.
    fn spelt_for(source: VectorSource, words: WordOptions) -> WordOptions {
        match source {
            VectorSource::Trained(_) => words,
            VectorSource::File(_) => WordOptions { stemmer: Stemmer::None, ..words },
        }
    }

    fn vector_read(&self, filtered: bool) -> Outcome<Rc<Read>> {
        self.require_text()?;
        let (documents, words) = (self.documents()?, self.training_words(filtered)?);
        documents.embedding.read.drive(
            words.clone(),
            self.clock(Work::Counting),
            || Sequencing::new(documents.corpus.documents.clone(), &words, None),
            |corpus| {
                let (lexicon, counts, run) = Default::default();
                Ok(Read { corpus, lexicon, counts, run })
            },
        )
    }

    fn vector_lexicon(&self, training: VectorTraining) -> Outcome<Arc<Lexicon>> {
        let (read, least) = (self.vector_read(training.filtered)?, training.options.min_count);
        Ok(Arc::clone(&*read.lexicon.get(least, || Ok(Lexicon::new(&read.corpus, least)?.into()))?))
    }

    fn vector_space(&self, source: VectorSource) -> Outcome<Rc<Space>> {
        match source {
            VectorSource::Trained(training) => self.trained_space(training),
            VectorSource::File(id) => Ok(self.pretrained.space(id)?),
        }
    }

    /// A typed word, as a source spells it.
    fn vector_spelling(&self, source: VectorSource, space: &Space, typed: &str) -> Result<String> {
        space.vectors.spelling(typed.trim(), &Self::spelt_for(source, self.training_words(false)?))
    }

    /// How much there is to learn from.
    pub fn vector_corpus(&self, training: VectorTraining) -> Outcome<VectorCorpus> {
        let tokens =
            self.vector_read(training.filtered)?.corpus.sentences().map(<[u32]>::len).sum();
        let has_pairs = self.vector_lexicon(training)?.has_pairs();
        Ok(VectorCorpus { tokens, too_small: tokens < ENOUGH_TOKENS, has_pairs })
    }
}
