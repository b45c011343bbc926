//! A number that remembers how it was made.
//!
//! ```
//! use wordglass::arithmetic::Number;
//! use wordglass::explain::{Formula, Operation};
//!
//! let hypotenuse = (Formula::from(3.0).squared() + Formula::from(4.0).squared()).root();
//! assert_eq!((hypotenuse.operation, hypotenuse.value), (Operation::Root, 5.0));
//! assert_eq!(hypotenuse.operands[0].value, 25.0);
//! ```

use std::ops::{Add, Div, Mul, Sub};

use serde::Serialize;

use super::{Explanation, Subject};
use crate::arithmetic::{LogBase, Number};
use crate::ranking::best_indices;

/// One operation on its operands, with the result.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Formula {
    /// What is done.
    #[cfg_attr(feature = "wasm", tsify(type = "FormulaOperation"))]
    pub operation: Operation,
    /// What it is done to, in order.
    pub operands: Vec<Formula>,
    /// What comes out. A division by 0 gives 0, and its explanation has no value.
    pub value: f64,
}

/// What a formula does.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "FormulaOperation"))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Operation {
    /// A number that needs no explaining.
    Constant,
    /// A number that has an explanation of its own.
    Quantity {
        /// What to ask about to get that.
        subject: Subject,
    },
    /// Stands for the other terms of a long list.
    Rest {
        /// How many it stands for.
        count: usize,
    },
    /// a + b
    Add,
    /// a − b
    Subtract,
    /// a × b
    Multiply,
    /// a ÷ b
    Divide,
    /// The logarithm.
    Log {
        /// e, 2 or 10.
        base: LogBase,
    },
    /// The square root.
    Root,
    /// The square.
    Square,
    /// The absolute value.
    Absolute,
    /// The sum of any number of terms.
    Sum,
    /// The greater of two.
    Greater,
    /// The greatest of any number of operands.
    Greatest,
    /// The least of them.
    Least,
    /// Its one operand, which is the cost of reaching a cell by this edit.
    Edit {
        /// A match, a replacement, an insertion or a deletion.
        edit: crate::similarity::Operation,
    },
}

impl Operation {
    /// The result for these operands, unless this is a plain number.
    fn apply(&self, operands: &[f64]) -> Option<f64> {
        let all = operands.iter().copied();
        Some(match (self, operands) {
            (Self::Add, [a, b]) => a + b,
            (Self::Subtract, [a, b]) => a - b,
            (Self::Multiply, [a, b]) => a * b,
            (Self::Divide, [_, 0.0]) => 0.0,
            (Self::Divide, [a, b]) => a / b,
            (Self::Log { base }, [a]) => a.logarithm(*base),
            (Self::Root, [a]) => a.max(0.0).root(),
            (Self::Square, [a]) => a.squared(),
            (Self::Absolute, [a]) => a.absolute(),
            (Self::Edit { .. }, [a]) => *a,
            (Self::Sum, _) => f64::total(all),
            (Self::Greater | Self::Greatest, _) => all.reduce(f64::max).unwrap_or(0.0),
            (Self::Least, _) => all.reduce(f64::min).unwrap_or(0.0),
            _ => return None,
        })
    }
}

impl Formula {
    pub(super) fn new(operation: Operation, operands: impl IntoIterator<Item = Self>) -> Self {
        let operands: Vec<Self> = operands.into_iter().collect();
        let values: Vec<f64> = operands.iter().map(|operand| operand.value).collect();
        Self { value: operation.apply(&values).unwrap_or(0.0), operation, operands }
    }

    pub(super) fn quantity(subject: Subject, value: f64) -> Self {
        Self { operation: Operation::Quantity { subject }, operands: Vec::new(), value }
    }

    /// Works the value out afresh, from the plain numbers up.
    pub fn evaluate(&self) -> f64 {
        let operands: Vec<f64> = self.operands.iter().map(Self::evaluate).collect();
        self.operation.apply(&operands).unwrap_or(self.value)
    }

    /// The numbers in it that can be explained in turn, each with its value.
    pub fn quantities(&self) -> Vec<(&Subject, f64)> {
        match &self.operation {
            Operation::Quantity { subject } => vec![(subject, self.value)],
            _ => self.operands.iter().flat_map(Self::quantities).collect(),
        }
    }

    /// What those numbers are.
    pub fn subjects(&self) -> Vec<&Subject> {
        self.quantities().into_iter().map(|(subject, _)| subject).collect()
    }

    /// Keeps the `most` terms of each longer list that matter most, in that order, and gathers the rest.
    pub fn abridge(&mut self, most: usize) {
        let is_list =
            matches!(self.operation, Operation::Sum | Operation::Greatest | Operation::Least);
        if is_list && self.operands.len() > most.saturating_add(1) {
            let sign = if self.operation == Operation::Least { -1.0 } else { 1.0 };
            let sizes = self.operands.iter().map(|operand| sign * operand.value.abs()).enumerate();
            let order = best_indices(sizes, self.operands.len());
            let (kept, rest) = order.split_at(most);
            let rest: Vec<f64> = rest.iter().map(|&index| self.operands[index].value).collect();
            let operation = Operation::Rest { count: rest.len() };
            let rest = Self { operation, ..self.operation.apply(&rest).unwrap_or(0.0).into() };
            let kept = kept.iter().map(|&index| self.operands[index].clone());
            self.operands = kept.chain([rest]).collect();
        }
        self.operands.iter_mut().for_each(|operand| operand.abridge(most));
    }

    /// This formula as the reason for `subject`, which is calculated nowhere else.
    pub(super) fn defines(self, subject: &Subject) -> Explanation {
        let value = self.value;
        self.explains(subject, value)
    }

    /// This formula as the reason why `subject` is `value`.
    pub(super) fn explains(self, subject: &Subject, value: impl Into<Option<f64>>) -> Explanation {
        Explanation { subject: subject.clone(), value: value.into(), formula: self }
    }
}

impl From<f64> for Formula {
    fn from(value: f64) -> Self {
        Self { operation: Operation::Constant, operands: Vec::new(), value }
    }
}

macro_rules! operators {
    ($($trait:ident $method:ident $operation:ident),*) => {$(
        impl $trait for Formula {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                Self::new(Operation::$operation, [self, other])
            }
        }
    )*};
}

operators!(Add add Add, Sub sub Subtract, Mul mul Multiply, Div div Divide);

impl Number for Formula {
    fn value(&self) -> f64 {
        self.value
    }

    fn logarithm(self, base: LogBase) -> Self {
        Self::new(Operation::Log { base }, [self])
    }

    fn root(self) -> Self {
        Self::new(Operation::Root, [self])
    }

    fn squared(self) -> Self {
        Self::new(Operation::Square, [self])
    }

    fn absolute(self) -> Self {
        Self::new(Operation::Absolute, [self])
    }

    fn total(terms: impl Iterator<Item = Self>) -> Self {
        Self::new(Operation::Sum, terms)
    }

    fn greater(self, other: Self) -> Self {
        Self::new(Operation::Greater, [self, other])
    }
}
