//! Why each number of LSA is what it is. U and V define each other, and both lead to the weights.

use serde::{Deserialize, Serialize};

use super::lsa::{Latent, Place};
use super::neighbours::Folded;
use super::working::within;
use super::{LsaModel, TopicFactor, TopicLabel, TopicNumber, TopicSum, TopicWorking};
use crate::arithmetic::Number;
use crate::explain::{Formula, Subject};
use crate::similarity::cosine_of;
use crate::workbench::{Outcome, Workbench};
use crate::{Error, Result};

/// A number of LSA. A new text counts as the document after the last.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum LsaNumber {
    /// A cell on the diagonal of Σ.
    Singular {
        /// Counted from 0.
        topic: usize,
    },
    /// A cell of U Σ.
    Coordinate {
        /// Its index.
        document: usize,
        /// Counted from 0.
        topic: usize,
    },
    /// A cell of U.
    Left {
        /// Its index.
        document: usize,
        /// Counted from 0.
        topic: usize,
    },
    /// A cell of Vᵀ.
    Loading {
        /// Counted from 0.
        topic: usize,
        /// As the page shows it.
        term: String,
    },
    /// A cell of U Σ Vᵀ.
    Rebuilt {
        /// Its index.
        document: usize,
        /// As the page shows it.
        term: String,
    },
    /// The share of the sum of squares that is rebuilt.
    Kept,
    /// The length of a document among the topics.
    Length {
        /// Its index.
        document: usize,
    },
    /// The cosine of two documents there.
    Cosine {
        /// The index of one document.
        a: usize,
        /// That of the other.
        b: usize,
    },
}

/// Which number to explain.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct LsaWorkingQuestion {
    /// The topics.
    pub model: LsaModel,
    /// The text that is folded in, if any.
    pub text: Option<String>,
    /// The number.
    pub number: LsaNumber,
    /// How many terms of a long sum to list.
    pub most: usize,
}

struct Explainer {
    latent: Latent,
    folded: Option<Folded>,
    most: usize,
}

fn link(value: f64, number: LsaNumber) -> TopicFactor {
    TopicFactor::of(value, TopicNumber::Lsa(number))
}

impl Explainer {
    fn place(&self, document: usize) -> Result<Place<'_>> {
        let documents = self.latent.factors.documents.nrows();
        match &self.folded {
            Some(new) if document == documents => Ok(new.place()),
            _ => within(document, documents).map(|document| self.latent.place(document)),
        }
    }

    fn name(&self, term: usize) -> String {
        self.latent.model().counts.term(term).into()
    }

    fn weight(&self, value: f64, document: usize, term: usize) -> TopicFactor {
        TopicFactor::of(
            value,
            TopicNumber::Core(Subject::Weight { document, term: self.name(term) }),
        )
    }

    fn singular(&self, topic: usize) -> TopicFactor {
        link(self.latent.factors.singular_values[topic], LsaNumber::Singular { topic })
    }

    fn left(&self, document: usize, topic: usize) -> TopicFactor {
        link(self.latent.factors.left(document, topic), LsaNumber::Left { document, topic })
    }

    fn loading(&self, topic: usize, term: usize) -> TopicFactor {
        let number = LsaNumber::Loading { topic, term: self.name(term) };
        link(self.latent.factors.topics[[topic, term]], number)
    }

    /// A sum of products with a term for each kept topic.
    fn over_topics(&self, factors: impl Fn(usize) -> Vec<TopicFactor>) -> TopicSum {
        let product = |topic| factors(topic).iter().map(|factor| factor.value).product();
        let products = (0..self.latent.rank).map(|topic| (topic, product(topic)));
        TopicSum::new(products, self.most, |topic| (TopicLabel::Topic(topic), factors(topic)))
    }

    fn explain(&self, number: LsaNumber) -> Result<TopicWorking> {
        let (factors, model, most) = (&self.latent.factors, self.latent.model(), self.most);
        let found = |topic| within(topic, factors.rank());
        let known = |document| within(document, factors.documents.nrows());
        let column = |term: &str| model.counts.column(term).ok_or(Error::NoSuchNumber);
        let coordinate =
            |value, document, topic| link(value, LsaNumber::Coordinate { document, topic });
        let root = |sum: TopicSum| {
            TopicWorking::new(Formula::from(sum.total).root(), Vec::new(), Some(sum))
        };
        let ratio = |sum: TopicSum, by: TopicFactor| {
            TopicWorking::new(Formula::from(sum.total) / by.value.into(), vec![by], Some(sum))
        };

        Ok(match number {
            LsaNumber::Singular { topic } => {
                let along = factors.documents.column(found(topic)?);
                let squares = along.iter().map(|value| value.squared()).enumerate();
                root(TopicSum::new(squares, most, |document| {
                    let factor = coordinate(along[document], document, topic);
                    (TopicLabel::Document(document), vec![factor; 2])
                }))
            }
            LsaNumber::Coordinate { document, topic } => {
                let (row, loadings) =
                    (self.place(document)?.weights, factors.topics.row(found(topic)?));
                let products = row.iter().map(|(term, weight)| (term, weight * loadings[term]));
                TopicWorking::from(TopicSum::new(products, most, |term| {
                    let both =
                        [self.weight(row.get(term), document, term), self.loading(topic, term)];
                    (TopicLabel::Terms(vec![self.name(term)]), both.into())
                }))
            }
            LsaNumber::Left { document, topic } => {
                let along = factors.documents[[known(document)?, found(topic)?]];
                let formula = Formula::from(along) / factors.singular_values[topic].into();
                let parts = vec![coordinate(along, document, topic), self.singular(topic)];
                TopicWorking::new(formula, parts, None)
            }
            LsaNumber::Loading { topic, term } => {
                let (topic, term) = (found(topic)?, column(&term)?);
                let weights = model.weights.transposed().row(term);
                let products =
                    weights.iter().map(|(at, weight)| (at, weight * factors.left(at, topic)));
                let sum = TopicSum::new(products, most, |at| {
                    let both = [self.weight(weights.get(at), at, term), self.left(at, topic)];
                    (TopicLabel::Document(at), both.into())
                });
                ratio(sum, self.singular(topic))
            }
            LsaNumber::Rebuilt { document, term } => {
                let (document, term) = (known(document)?, column(&term)?);
                let sum = self.over_topics(|topic| {
                    vec![
                        self.left(document, topic),
                        self.singular(topic),
                        self.loading(topic, term),
                    ]
                });
                let original = self.weight(model.weights.row(document).get(term), document, term);
                TopicWorking { parts: vec![original], ..sum.into() }
            }
            LsaNumber::Kept => {
                let sum = self.over_topics(|topic| vec![self.singular(topic); 2]);
                ratio(sum, self.latent.squares().into())
            }
            LsaNumber::Length { document } => {
                let own = self.place(document)?.coordinates;
                root(self.over_topics(|topic| vec![coordinate(own[topic], document, topic); 2]))
            }
            LsaNumber::Cosine { a, b } => {
                let both = [(a, self.place(a)?), (b, self.place(b)?)];
                let sum = self.over_topics(|topic| {
                    both.map(|(at, place)| coordinate(place.coordinates[topic], at, topic)).into()
                });
                let lengths = both
                    .map(|(document, place)| link(place.length(), LsaNumber::Length { document }));
                let formula =
                    cosine_of(sum.total.into(), lengths[0].value.into(), lengths[1].value.into());
                let value = both[0].1.cosine(both[1].1);
                TopicWorking { value, ..TopicWorking::new(formula, lengths.into(), Some(sum)) }
            }
        })
    }
}

impl Workbench {
    /// The working of a number of LSA.
    pub fn lsa_working(&self, question: LsaWorkingQuestion) -> Outcome<TopicWorking> {
        let latent = self.latent(question.model)?;
        let folded = question.text.map(|text| Folded::new(&latent, &text)).transpose()?;
        Ok(Explainer { latent, folded, most: question.most }.explain(question.number)?)
    }
}
