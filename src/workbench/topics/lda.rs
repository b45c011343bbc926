//! LDA after any sweep: its topics, its documents' mixtures and its likelihood.

use std::cell::RefCell;

use serde::{Deserialize, Serialize};

use super::words::stretches;
use super::{LdaStretch, TopicCorpus};
use crate::text::Analyzer;
use crate::topics::{Assignment, COHERENCE_WORDS, Lda, LdaOptions, coherence};
use crate::vectorize::Counts;
use crate::workbench::{Excerpt, Interruption, Outcome, Progress, Range, Script, Work, Workbench};
use crate::{Error, Options, Result, Stepper};

/// The most documents that one answer sets out.
const PAGE: usize = 50;

/// Which run, and how far into it.
#[derive(Debug, Clone, Copy, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct LdaRun {
    /// How many topics. If unset, a number that suits the corpus.
    pub topics: Option<usize>,
    /// How many sweeps in all.
    pub sweeps: usize,
    /// The documents' prior.
    pub alpha: f64,
    /// The topics' prior.
    pub eta: f64,
    /// Decides every draw.
    pub seed: u32,
    /// How many sweeps are done. If unset, all.
    pub sweep: Option<usize>,
    /// λ, from 0 to 1, by which the topics' terms are ranked.
    pub relevance: f64,
}

/// What to show of a run.
#[derive(Debug, Clone, Copy, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct LdaSweepQuestion {
    /// The run.
    pub run: LdaRun,
    /// The documents to set out; past the last ones, the last.
    pub documents: Range,
}

/// One of a topic's terms.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct LdaTerm {
    /// The term.
    pub term: String,
    /// The topic's probability of it.
    pub probability: f64,
    /// What it is ranked by.
    pub relevance: f64,
    /// The lengths, from 0 to 1, of the bars for its count in the topic and in the corpus.
    pub bars: (f64, f64),
}

/// One topic.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct LdaTopic {
    /// How many words it has.
    pub size: i32,
    /// Its UMass coherence, unless it has fewer than two terms.
    pub coherence: Option<f64>,
    /// Its most relevant terms.
    pub terms: Vec<LdaTerm>,
}

/// One document.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct LdaDocument {
    /// Which it is.
    pub excerpt: Excerpt,
    /// Its share of each topic.
    pub mixture: Vec<f64>,
    /// The start of its text, with each word's topic. A bag of words has none.
    pub text: Option<Vec<LdaStretch>>,
}

/// The state after a sweep. Topics are in the order of their numbers, which never change.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct LdaSweep {
    /// What the topics are learnt from.
    pub corpus: TopicCorpus,
    /// How many sweeps are done.
    pub sweep: usize,
    /// How many words changed their topic in the last of them.
    pub moved: usize,
    /// The log-likelihood for each word, at the start and after each of them.
    pub likelihoods: Vec<f64>,
    /// The topics.
    pub topics: Vec<LdaTopic>,
    /// The documents that were asked for.
    pub documents: Vec<LdaDocument>,
}

fn describe(state: &Assignment, counts: &Counts, topic: usize, lambda: f64) -> LdaTopic {
    let top = state.top_terms(topic, lambda, COHERENCE_WORDS);
    let total = |term| f64::from(state.of_term(term).iter().sum::<i32>());
    let longest = top.iter().map(|&(term, _)| total(term)).fold(1.0, f64::max);
    let row = |(term, relevance)| LdaTerm {
        term: counts.term(term).into(),
        probability: state.probability(topic, term),
        relevance,
        bars: (f64::from(state.of_term(term)[topic]) / longest, total(term) / longest),
    };
    LdaTopic {
        size: state.sizes()[topic],
        coherence: coherence(&state.word_pairs(topic)),
        terms: top.into_iter().map(row).collect(),
    }
}

impl LdaRun {
    /// The options of a run that ends at the sweep on show.
    fn options(self, counts: &Counts) -> Result<LdaOptions> {
        let Self { topics, sweeps, alpha, eta, seed, sweep, relevance } = self;
        if !(0.0..=1.0).contains(&relevance) {
            return Err(Error::invalid("relevance", "expected a number from 0 to 1"));
        }
        let topics = topics.unwrap_or_else(|| TopicCorpus::of(counts).suitable_topics());
        Ok(LdaOptions { topics, sweeps: sweep.unwrap_or(sweeps).min(sweeps), alpha, eta, seed })
    }
}

impl Workbench {
    /// Brings the sampler to the sweep that `run` names, and reads from it.
    pub(super) fn at_sweep<Answer>(
        &self,
        run: LdaRun,
        read: impl FnOnce(&Lda, &Counts) -> Result<Answer>,
    ) -> Outcome<Answer> {
        let counts = &self.vectors()?.model.counts;
        let (wanted, Options { words, terms, .. }) = (run.options(counts)?, self.options()?);
        let whole = LdaOptions { sweeps: run.sweeps, ..wanted };
        let start = || Lda::new(&counts.matrix.clone().into(), whole);
        let stage = &self.documents()?.topics.sampler;
        let held = stage.get((words, terms, whole), || start().map(RefCell::new))?;
        let mut lda = held.borrow_mut();
        if !lda.can_reach(wanted.sweeps) {
            *lda = start()?;
        }
        while lda.sweeps() < wanted.sweeps {
            lda.step()?;
            if (self.clock)() {
                let done = lda.sweeps() as f64 / wanted.sweeps as f64;
                return Err(Interruption::Busy(Progress { work: Work::Training, done }));
            }
        }
        Ok(read(&lda, counts)?)
    }

    /// The topics and some documents after a sweep.
    pub fn lda_sweep(
        &self,
        LdaSweepQuestion { run, documents }: LdaSweepQuestion,
    ) -> Outcome<LdaSweep> {
        let corpus = &self.documents()?.corpus;
        self.at_sweep(run, |lda, counts| {
            let (state, all) = (&lda.assignment, corpus.documents.len());
            let (topics, count) = (0..state.options.topics, documents.count.clamp(1, PAGE));
            let first = documents.first.min((all - 1) / count * count);
            let mut analyzer =
                self.bag.is_none().then(|| Analyzer::new(&counts.words)).transpose()?;
            let document = |document: usize| {
                let coloured = |analyzer| {
                    stretches(analyzer, &corpus.documents[document], counts, |term| {
                        state.words_in(document, term..term + 1)
                    })
                };
                Ok(LdaDocument {
                    excerpt: Excerpt::of(corpus, document),
                    mixture: topics.clone().map(|topic| state.share(document, topic)).collect(),
                    text: analyzer.as_mut().map(coloured).transpose()?,
                })
            };
            Ok(LdaSweep {
                corpus: TopicCorpus::of(counts),
                sweep: lda.sweeps(),
                moved: state.words().iter().filter(|word| word.topic != word.before).count(),
                likelihoods: lda.likelihoods.iter().map(|parts| parts.per_word()).collect(),
                documents: Range { first, count }
                    .within(all)
                    .map(document)
                    .collect::<Result<_>>()?,
                topics: topics.map(|topic| describe(state, counts, topic, run.relevance)).collect(),
            })
        })
    }

    /// A script that runs the same model.
    pub fn lda_script(&self, run: LdaRun) -> Outcome<Script> {
        let options = run.options(&self.vectors()?.model.counts)?;
        self.topic_script(|pipeline| pipeline.lda(options, run.relevance))
    }
}
