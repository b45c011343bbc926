//! The arithmetic that formulas are written in.
//!
//! A formula is written once, for any [`Number`]. On `f64` it gives the value at full speed; on
//! a type that records its operations, the same code gives the working.

use std::ops::{Add, Div, Mul, Sub};

use serde::{Deserialize, Serialize};

/// The base of a logarithm.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub enum LogBase {
    /// The natural logarithm.
    #[serde(rename = "e")]
    E,
    /// Base 2.
    #[serde(rename = "2")]
    Two,
    /// Base 10.
    #[serde(rename = "10")]
    Ten,
}

/// What a formula may do with a number.
pub trait Number:
    Clone
    + From<f64>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
{
    /// The plain value, for choosing between the cases of a formula.
    fn value(&self) -> f64;
    /// The logarithm.
    fn logarithm(self, base: LogBase) -> Self;
    /// The square root.
    fn root(self) -> Self;
    /// The number times itself.
    fn squared(self) -> Self;
    /// The number without its sign.
    fn absolute(self) -> Self;
    /// The sum of any number of terms.
    fn total(terms: impl Iterator<Item = Self>) -> Self;
    /// The greater of two.
    fn greater(self, other: Self) -> Self;
}

impl Number for f64 {
    fn value(&self) -> f64 {
        *self
    }

    fn logarithm(self, base: LogBase) -> f64 {
        match base {
            LogBase::E => self.ln(),
            LogBase::Two => self.log2(),
            LogBase::Ten => self.log10(),
        }
    }

    fn root(self) -> f64 {
        self.sqrt()
    }

    fn squared(self) -> f64 {
        self * self
    }

    fn absolute(self) -> f64 {
        self.abs()
    }

    fn total(terms: impl Iterator<Item = f64>) -> f64 {
        // `Iterator::sum` starts from -0.0, which JavaScript would show.
        terms.fold(0.0, |sum, term| sum + term)
    }

    fn greater(self, other: f64) -> f64 {
        self.max(other)
    }
}
