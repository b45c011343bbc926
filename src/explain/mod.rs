//! Every number explains itself.
//!
//! An explanation is a [`Formula`] with this case's numbers in it. Each of those numbers names its
//! own [`Subject`], which can be explained in turn, down to a count of words in a text. The
//! formulas are not written again here: the functions that compute the values are run on
//! `Formula`s in place of `f64`s, and so record what they do.
//!
//! ```
//! use wordglass::explain::{Subject, Vectors};
//! use wordglass::{Options, tfidf};
//!
//! let model = tfidf(&["tea milk", "tea lemon", "tea milk sugar"], &Options::default())?;
//! let why = Vectors::new(&model).explain(&Subject::Idf { term: "milk".into() })?;
//! assert_eq!(why.formula.evaluate(), model.idf[1]);
//! assert_eq!(why.formula.subjects(), [&Subject::Documents, &Subject::Df { term: "milk".into() }]);
//! # Ok::<(), wordglass::Error>(())
//! ```

mod conventions;
mod edits;
mod formula;
mod inertia;
mod matching;
mod pairs;
mod quality;
mod silhouette;
mod slips;
mod subject;
mod survey;
mod weights;

use serde::Serialize;

pub use conventions::{Convention, ConventionName, Difference};
pub use edits::explain_cell;
pub use formula::{Formula, Operation};
pub use inertia::Groups;
pub use matching::{Match, matches, word_variants};
pub use quality::explain_score;
pub use slips::Slip;
pub use subject::Subject;
pub use survey::{Sample, Surveying};
pub use weights::Vectors;

/// Why a number is what it is.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Explanation {
    /// Which number.
    pub subject: Subject,
    /// The number as it was computed; `None` where it is undefined.
    pub value: Option<f64>,
    /// How it follows from other numbers.
    pub formula: Formula,
}

impl Explanation {
    /// A number that is simply counted.
    pub fn of_count(subject: &Subject, count: u32) -> Self {
        Formula::from(f64::from(count)).defines(subject)
    }
}
