//! The working of a number of the Topics view, each part of which leads one step further back.

use serde::Serialize;

use super::{LdaNumber, LsaNumber};
use crate::arithmetic::Number;
use crate::explain::{Formula, Subject};
use crate::ranking::best_indices;

/// A number that has a working of its own.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "kebab-case")]
pub enum TopicNumber {
    /// One of LSA's.
    Lsa(LsaNumber),
    /// One of LDA's.
    Lda(LdaNumber),
    /// A weight or a count, which every view explains alike.
    Core(Subject),
}

/// A number that goes into another.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct TopicFactor {
    /// Its value.
    pub value: f64,
    /// Which it is, if there is more to say of it.
    pub number: Option<TopicNumber>,
}

impl TopicFactor {
    pub(super) fn of(value: f64, number: TopicNumber) -> Self {
        Self { value, number: Some(number) }
    }
}

impl From<f64> for TopicFactor {
    fn from(value: f64) -> Self {
        Self { value, number: None }
    }
}

/// What one term of a sum is for.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "kebab-case")]
pub enum TopicLabel {
    /// A document.
    Document(usize),
    /// A topic.
    Topic(usize),
    /// A term, or a pair of them.
    Terms(Vec<String>),
}

/// One term of a sum.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct TopicAddend {
    /// What it is for.
    pub label: TopicLabel,
    /// What is multiplied to make it; for a coherence, the two counts of the ratio.
    pub factors: Vec<TopicFactor>,
    /// What it adds.
    pub value: f64,
}

/// A sum, with the terms that matter most set out.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct TopicSum {
    /// Those furthest from 0 first.
    pub addends: Vec<TopicAddend>,
    /// How many more there are.
    pub others: usize,
    /// What those add.
    pub rest: f64,
    /// What all add.
    pub total: f64,
}

/// What a term of a sum is for, and what is multiplied to make it.
type Described = (TopicLabel, Vec<TopicFactor>);

impl TopicSum {
    /// Adds up `values`, and has `describe` set out the `most` largest.
    pub(super) fn new(
        values: impl Iterator<Item = (usize, f64)>,
        most: usize,
        describe: impl Fn(usize) -> Described,
    ) -> Self {
        Self::of(&values.filter(|&(_, value)| value != 0.0).collect::<Vec<_>>(), most, &describe)
    }

    /// Apart from [`Self::new`], so that a dozen callers share one copy of its code.
    fn of(values: &[(usize, f64)], most: usize, describe: &dyn Fn(usize) -> Described) -> Self {
        let addend = |at: usize| {
            let (label, factors) = describe(values[at].0);
            TopicAddend { label, factors, value: values[at].1 }
        };
        let sizes = values.iter().map(|(_, value)| value.abs()).enumerate();
        let addends: Vec<_> = best_indices(sizes, most).into_iter().map(addend).collect();
        let total = f64::total(values.iter().map(|&(_, value)| value));
        let rest = total - f64::total(addends.iter().map(|addend| addend.value));
        Self { others: values.len() - addends.len(), addends, rest, total }
    }
}

/// Why a number is what it is.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct TopicWorking {
    /// The number, if it is defined.
    pub value: Option<f64>,
    /// The formula with its numbers in it, unless the number is just the sum.
    pub formula: Option<Formula>,
    /// What goes into the formula besides the sum, in the order in which the page names them.
    pub parts: Vec<TopicFactor>,
    /// The sum that goes into it.
    pub sum: Option<TopicSum>,
}

impl TopicWorking {
    pub(super) fn new(formula: Formula, parts: Vec<TopicFactor>, sum: Option<TopicSum>) -> Self {
        Self { value: Some(formula.value), formula: Some(formula), parts, sum }
    }
}

impl From<TopicSum> for TopicWorking {
    fn from(sum: TopicSum) -> Self {
        Self { value: Some(sum.total), formula: None, parts: Vec::new(), sum: Some(sum) }
    }
}

/// Refuses an index that is past the end.
pub(super) fn within(index: usize, count: usize) -> crate::Result<usize> {
    Some(index).filter(|&index| index < count).ok_or(crate::Error::NoSuchNumber)
}
