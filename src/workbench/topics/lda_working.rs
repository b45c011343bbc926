//! Why each number of LDA is what it is. They all come down to counting words.

use serde::{Deserialize, Serialize};

use super::working::within;
use super::{LdaRun, TopicFactor, TopicLabel, TopicNumber, TopicSum, TopicWorking};
use crate::explain::{Formula, Subject};
use crate::topics::{Lda, coherence, pull, relevance, smoothed};
use crate::vectorize::Counts;
use crate::workbench::{Outcome, Workbench};
use crate::{Error, Result};

/// A number of LDA.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum LdaNumber {
    /// θ: a document's share of a topic.
    Share {
        /// Its index.
        document: usize,
        /// Counted from 0.
        topic: usize,
    },
    /// φ: a topic's probability of a term.
    Probability {
        /// Counted from 0.
        topic: usize,
        /// As the page shows it.
        term: String,
    },
    /// A term's relevance to a topic.
    Relevance {
        /// Counted from 0.
        topic: usize,
        /// As the page shows it.
        term: String,
    },
    /// The chance that one word would keep its topic, if it were drawn now.
    Stay {
        /// Its index.
        document: usize,
        /// As the page shows it.
        term: String,
        /// How many of that term come before it in the document.
        occurrence: usize,
    },
    /// How much that word is drawn to a topic.
    Pull {
        /// Its index.
        document: usize,
        /// As the page shows it.
        term: String,
        /// How many of that term come before it in the document.
        occurrence: usize,
        /// Counted from 0.
        topic: usize,
    },
    /// How many words of a document a topic has.
    InDocument {
        /// Its index.
        document: usize,
        /// Counted from 0.
        topic: usize,
    },
    /// How many occurrences of a term a topic has.
    OfTerm {
        /// Counted from 0.
        topic: usize,
        /// As the page shows it.
        term: String,
    },
    /// How many words a topic has.
    Size {
        /// Counted from 0.
        topic: usize,
    },
    /// A topic's coherence.
    Coherence {
        /// Counted from 0.
        topic: usize,
    },
    /// The log-likelihood for each word.
    Likelihood,
}

/// Which number to explain.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct LdaWorkingQuestion {
    /// The run.
    pub run: LdaRun,
    /// The number.
    pub number: LdaNumber,
    /// How many terms of a long sum to list.
    pub most: usize,
}

fn link(value: f64, number: LdaNumber) -> TopicFactor {
    TopicFactor::of(value, TopicNumber::Lda(number))
}

/// The working of [`smoothed`], given what its count and its total are.
fn with_prior(values: [f64; 4], count: LdaNumber, total: TopicNumber) -> TopicWorking {
    let [a, b, c, d] = values;
    let parts = vec![link(a, count), TopicFactor::of(b, total), c.into(), d.into()];
    TopicWorking::new(smoothed(a.into(), b.into(), c.into(), d.into()), parts, None)
}

fn explain(lda: &Lda, counts: &Counts, question: LdaWorkingQuestion) -> Result<TopicWorking> {
    let (state, most) = (&lda.assignment, question.most);
    let (documents, terms) = (counts.matrix.rows(), counts.matrix.columns());
    let found = |topic| within(topic, state.options.topics);
    let column = |term: &str| counts.column(term).ok_or(Error::NoSuchNumber);
    let named = |terms: &[usize]| TopicLabel::Terms(counts.names(terms));
    let word = |document, term: &str, occurrence: usize| {
        let at = column(term)?;
        state.words_in(document, at..at + 1).get(occurrence).copied().ok_or(Error::NoSuchNumber)
    };
    // How many of one term in one document a topic has.
    let cell = |document, term, topic| {
        let words = state.words_in(document, term..term + 1).iter();
        words.filter(|word| usize::from(word.topic) == topic).count() as f64
    };

    Ok(match question.number {
        LdaNumber::Share { document, topic } => with_prior(
            state.share_parts(within(document, documents)?, found(topic)?),
            LdaNumber::InDocument { document, topic },
            TopicNumber::Core(Subject::Total { document }),
        ),
        LdaNumber::Probability { topic, term } => with_prior(
            state.probability_parts(found(topic)?, column(&term)?),
            LdaNumber::OfTerm { topic, term },
            TopicNumber::Lda(LdaNumber::Size { topic }),
        ),
        LdaNumber::Relevance { topic, term } => {
            let (at, lambda) = (column(&term)?, question.run.relevance);
            let (probability, overall) = (state.probability(found(topic)?, at), state.overall(at));
            let phi = link(probability, LdaNumber::Probability { topic, term });
            let formula = relevance(probability.into(), overall.into(), lambda.into());
            TopicWorking::new(formula, vec![phi, overall.into(), lambda.into()], None)
        }
        LdaNumber::Stay { document, term, occurrence } => {
            let word = word(document, &term, occurrence)?;
            let weights: Vec<f64> = state.pull_parts(word).map(pull).collect();
            let factor = |topic: usize| {
                link(
                    weights[topic],
                    LdaNumber::Pull { document, term: term.clone(), occurrence, topic },
                )
            };
            let sum = TopicSum::new(weights.iter().copied().enumerate(), most, |topic| {
                (TopicLabel::Topic(topic), vec![factor(topic)])
            });
            let own = factor(word.topic.into());
            TopicWorking::new(Formula::from(own.value) / sum.total.into(), vec![own], Some(sum))
        }
        LdaNumber::Pull { document, term, occurrence, topic } => {
            let mut pulls = state.pull_parts(word(document, &term, occurrence)?);
            let values = pulls.nth(found(topic)?).expect("the topic was found");
            let counted = [
                LdaNumber::InDocument { document, topic },
                LdaNumber::OfTerm { topic, term },
                LdaNumber::Size { topic },
            ];
            let mut numbers = counted.into_iter().map(TopicNumber::Lda);
            let parts = values.map(|value| TopicFactor { value, number: numbers.next() });
            TopicWorking::new(pull(values.map(Formula::from)), parts.into(), None)
        }
        LdaNumber::InDocument { document, topic } => {
            let (row, topic) = (counts.matrix.row(within(document, documents)?), found(topic)?);
            let cells = row.iter().map(|(term, _)| (term, cell(document, term, topic)));
            TopicSum::new(cells, most, |term| (named(&[term]), Vec::new())).into()
        }
        LdaNumber::OfTerm { topic, term } => {
            let (topic, term) = (found(topic)?, column(&term)?);
            let having = counts.matrix.transposed().row(term).iter();
            let cells = having.map(|(document, _)| (document, cell(document, term, topic)));
            TopicSum::new(cells, most, |document| (TopicLabel::Document(document), Vec::new()))
                .into()
        }
        LdaNumber::Size { topic } => {
            let topic = found(topic)?;
            let count = |term| f64::from(state.of_term(term)[topic]);
            let describe = |term| {
                let number = LdaNumber::OfTerm { topic, term: counts.term(term).into() };
                (named(&[term]), vec![link(count(term), number)])
            };
            TopicSum::new((0..terms).map(|term| (term, count(term))), most, describe).into()
        }
        LdaNumber::Coherence { topic } => {
            let pairs = state.word_pairs(found(topic)?);
            let sum = TopicSum::new(pairs.iter().map(|pair| pair.score).enumerate(), most, |at| {
                let pair = pairs[at];
                let df = TopicNumber::Core(Subject::Df { term: counts.term(pair.terms[0]).into() });
                (named(&pair.terms), vec![pair.together.into(), TopicFactor::of(pair.first, df)])
            });
            let count = pairs.len() as f64;
            let mean = Formula::from(sum.total) / count.into();
            let working = TopicWorking::new(mean, vec![count.into()], Some(sum));
            TopicWorking { value: coherence(&pairs), ..working }
        }
        LdaNumber::Likelihood => {
            let now = lda.likelihoods[lda.sweeps()];
            let parts = [now.documents, now.topics, now.words].map(TopicFactor::from);
            TopicWorking::new(now.per_word(), parts.into(), None)
        }
    })
}

impl Workbench {
    /// The working of a number of LDA.
    pub fn lda_working(&self, question: LdaWorkingQuestion) -> Outcome<TopicWorking> {
        self.at_sweep(question.run, |lda, counts| explain(lda, counts, question))
    }
}
