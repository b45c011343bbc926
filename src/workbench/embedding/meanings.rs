//! Documents as the means of their words, beside TF-IDF.

use std::rc::Rc;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Space, VectorSource};
use crate::embedding::Blend;
use crate::ranking::best_indices;
use crate::similarity::Measure;
use crate::text::{Sequences, Sequencing, WordOptions, tokenize};
use crate::workbench::related::nearest::{cosines_with, highest, in_order};
use crate::workbench::{Excerpt, Outcome, Work, Workbench};
use crate::{Result, Stepper};

/// How many documents are listed under each measure.
const LISTED: usize = 5;

/// A rewording is of so many of a document's weightiest terms.
const REWORDED: usize = 8;

/// One step compares documents of about so many words in all.
const STEP_WORDS: usize = 10_000;

/// A text to compare with every document.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct MeaningQuestion {
    /// By which vectors.
    pub source: VectorSource,
    /// If blank, `document` in other words.
    pub text: String,
    /// A document that is listed whatever its rank.
    pub document: usize,
}

/// One document under both measures.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Meaning {
    /// Its start.
    pub excerpt: Excerpt,
    /// The cosine of the mean vectors, if both have one.
    pub mean: Option<f64>,
    /// The cosine of the TF-IDF vectors, likewise.
    pub tfidf: Option<f64>,
}

/// The documents most like a text.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Meanings {
    /// The text.
    pub text: String,
    /// If it is a rewording: each word of the document, and the neighbour that took its place.
    pub swaps: Vec<(String, String)>,
    /// Its words that have no vector.
    pub unknown: Vec<String>,
    /// The best under either measure, and the one that was asked for, by their mean vectors.
    pub documents: Vec<Meaning>,
}

/// The cosine of a vector with each document's mean. The means are not kept, as they may not fit.
struct Scoring {
    space: Rc<Space>,
    corpus: Arc<Sequences>,
    target: Blend,
    next: usize,
    cosines: Vec<Option<f64>>,
}

impl Stepper for Scoring {
    type Output = Vec<Option<f64>>;

    fn step(&mut self) -> Result<()> {
        let mut words = 0;
        while words < STEP_WORDS && !self.is_done() {
            let sentence = self.corpus.sentence(self.next);
            let mean = self.space.vectors.mean(sentence.iter().map(|&id| self.corpus.word(id)));
            self.cosines[self.corpus.document(self.next)] = self.target.cosine(&mean).value;
            (words, self.next) = (words + sentence.len(), self.next + 1);
        }
        Ok(())
    }

    fn is_done(&self) -> bool {
        self.next == self.corpus.sentences().len()
    }

    fn progress(&self) -> f64 {
        self.next as f64 / self.corpus.sentences().len() as f64
    }

    fn fit(mut self) -> Result<Self::Output> {
        self.run().map(|()| self.cosines)
    }
}

impl Workbench {
    fn meaning_options(&self, source: VectorSource) -> Result<WordOptions> {
        Ok(Self::spelt_for(source, self.content_words()?))
    }

    fn meaning_corpus(&self, source: VectorSource) -> Outcome<Arc<Sequences>> {
        self.require_text()?;
        let (documents, words) = (self.documents()?, self.meaning_options(source)?);
        let start = || Sequencing::new(documents.corpus.documents.clone(), &words, None);
        let clock = self.clock(Work::Counting);
        Ok(Arc::clone(&*documents.embedding.content.drive(words.clone(), clock, start, Ok)?))
    }

    /// The words of a text that count towards its mean: those that TF-IDF counts too.
    pub(super) fn text_words(&self, source: VectorSource, text: &str) -> Result<Vec<String>> {
        let tokens = tokenize(text, &self.meaning_options(source)?)?.tokens;
        Ok(tokens.into_iter().map(|token| token.text).collect())
    }

    pub(super) fn document_words(
        &self,
        source: VectorSource,
        document: usize,
    ) -> Outcome<Vec<String>> {
        let corpus = self.meaning_corpus(source)?;
        let own = corpus.sentences().enumerate().filter(|&(at, _)| corpus.document(at) == document);
        Ok(own.flat_map(|(_, words)| words).map(|&id| corpus.word(id).into()).collect())
    }

    /// A document's weightiest words, each with its nearest neighbour that the document lacks.
    fn swaps(&self, source: VectorSource, document: usize) -> Outcome<Vec<(String, String)>> {
        let (space, tfidf) = (self.vector_space(source)?, self.vectors()?);
        let (model, own) = (&tfidf.model, self.document_words(source, document)?);
        let mut swaps: Vec<(String, String)> = Vec::new();
        for term in best_indices(model.weights.row(document).iter(), 4 * REWORDED) {
            let word = model.counts.term(term);
            let Some(vector) = space.vectors.of_word(word).filter(|_| swaps.len() < REWORDED)
            else {
                continue;
            };
            let is_new = |near: &String| {
                let counts = self
                    .text_words(source, near)
                    .is_ok_and(|read| matches!(&read[..], [only] if !own.contains(only)));
                counts && swaps.iter().all(|(_, taken)| taken != near)
            };
            let near = space
                .vectors
                .near_words(&vector, 20)
                .into_iter()
                .map(|near| near.word)
                .find(is_new);
            swaps.extend(near.map(|near| (word.into(), near)));
        }
        Ok(swaps)
    }

    /// The documents most like a text, by mean vectors and by TF-IDF.
    pub fn vector_documents(
        &self,
        MeaningQuestion { source, text, document }: MeaningQuestion,
    ) -> Outcome<Meanings> {
        let (corpus, space) = (self.meaning_corpus(source)?, self.vector_space(source)?);
        let (documents, tfidf) = (self.documents()?, self.vectors()?);
        let total = documents.corpus.documents.len();
        let document = document.min(total - 1);
        let swaps = if text.trim().is_empty() { self.swaps(source, document)? } else { Vec::new() };
        let text = swaps.iter().fold(text, |text, (_, near)| text + " " + near).trim().to_owned();
        let words = self.text_words(source, &text)?;

        let key = (source, self.meaning_options(source)?, text.clone());
        let target = space.vectors.mean(words.iter().map(String::as_str));
        let start = || {
            Ok(Scoring {
                space: space.clone(),
                corpus,
                target,
                next: 0,
                cosines: vec![None; total],
            })
        };
        let means =
            documents.embedding.scores.drive(key, self.clock(Work::Comparing), start, Ok)?;
        let query = tfidf.model.transform(&[&text])?.weights;
        let (query, weights) = (query.row(0), &tfidf.model.weights);
        let top = |cosines: &[Option<f64>]| highest(cosines, 0.0, LISTED);
        let listed = [top(&means), top(&cosines_with(query, weights)), vec![document]].concat();
        let row = |at: usize| Meaning {
            excerpt: Excerpt::of(&documents.corpus, at),
            mean: means[at],
            tfidf: Measure::Cosine.of(query, weights.row(at)),
        };
        let documents = in_order(listed, &means).into_iter().map(row).collect();
        let unknown =
            words.into_iter().filter(|word| space.vectors.of_word(word).is_none()).collect();
        Ok(Meanings { text, swaps, unknown, documents })
    }
}
