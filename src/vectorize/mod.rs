//! From documents to vectors: count the terms, choose the columns, weigh the counts.
//!
//! ```
//! use wordglass::{Options, tfidf};
//!
//! let model = tfidf(&["tea milk", "tea lemon", "tea milk sugar"], &Options::default())?;
//! assert_eq!(model.counts.terms().collect::<Vec<_>>(), ["lemon", "milk", "sugar", "tea"]);
//! // "milk" is in two of three documents: ln((1 + 3) / (1 + 2)) + 1.
//! assert!((model.idf[1] - 1.287682).abs() < 1e-6);
//! # Ok::<(), wordglass::Error>(())
//! ```

mod counts;
mod encoding;
mod tally;
mod tfidf;
mod vocabulary;
mod weighting;

pub use counts::Counts;
pub use encoding::Encoding;
pub use tally::{Tally, Tallying};
pub use tfidf::TfIdf;
pub(crate) use vocabulary::choose;
pub use vocabulary::{ColumnOrder, DocumentCount, TermOptions};
pub use weighting::{Idf, Norm, Tf, Weighting};
