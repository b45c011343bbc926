//! Classical text mining, with every number open to inspection.
//!
//! Data flows one way through the modules:
//! [`corpus`] → [`text`] → [`vectorize`] → [`similarity`], [`reduce`] → [`cluster`], [`topics`] →
//! [`explain`], [`python`], [`chart`]. [`subword`], [`language_model`] and [`embedding`] follow
//! [`text`]. [`language`] and [`matrix`] lie below them all, and [`workbench`] puts them together
//! for the page.
//!
//! ```
//! use wordglass::cluster::{KMeans, KMeansOptions, Points};
//! use wordglass::{Options, Stepper, tfidf};
//!
//! let documents = ["cats chase mice", "mice fear cats", "rain fills rivers", "rivers need rain"];
//! let model = tfidf(&documents, &Options::default())?;
//! let found = KMeans::new(Points::new(&model.weights.into()), &KMeansOptions::new(2))?.fit()?;
//! assert_eq!(found.labels[0], found.labels[1]);
//! assert_ne!(found.labels[1], found.labels[2]);
//! # Ok::<(), wordglass::Error>(())
//! ```

pub mod arithmetic;
pub mod chart;
pub mod cluster;
pub mod corpus;
pub mod embedding;
pub mod explain;
pub mod language;
pub mod language_model;
pub mod matrix;
pub mod python;
pub mod reduce;
pub mod similarity;
pub mod subword;
pub mod text;
pub mod topics;
pub mod vectorize;
pub mod workbench;

mod error;
mod limits;
mod notice;
mod options;
mod random;
mod ranking;
mod starter;
mod stepper;
#[cfg(feature = "wasm")]
mod wasm;

pub use error::{EmptiedBy, Error, Result};
pub use language::Language;
pub use limits::Limit;
pub use notice::Notice;
pub use options::{Options, Preset};
pub use stepper::Stepper;

use vectorize::{Counts, Tally, TfIdf};

/// Counts and weighs the terms of `documents`.
pub fn tfidf(documents: &[impl AsRef<str>], options: &Options) -> Result<TfIdf> {
    let counts = Counts::new(&*Tally::of(documents, &options.words)?, &options.terms)?;
    Ok(TfIdf::new(counts, options.weighting))
}

/// Lets `cargo test` run the README's example.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
