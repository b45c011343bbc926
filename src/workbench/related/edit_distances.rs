//! A new text against every document, character by character.

use std::sync::Arc;

use crate::similarity::{Unit, levenshtein};
use crate::{Result, Stepper};

/// One step compares this many documents.
const STEP_DOCUMENTS: usize = 8;

/// The edit distance from one text to each document in turn; `None` for one past the limit.
pub struct EditDistances {
    query: String,
    documents: Vec<Arc<str>>,
    distances: Vec<Option<usize>>,
}

impl EditDistances {
    pub fn new(query: &str, documents: &[Arc<str>]) -> Self {
        Self { query: query.into(), documents: documents.to_vec(), distances: Vec::new() }
    }
}

impl Stepper for EditDistances {
    type Output = Vec<Option<usize>>;

    fn step(&mut self) -> Result<()> {
        let next = self.documents[self.distances.len()..].iter().take(STEP_DOCUMENTS);
        self.distances
            .extend(next.map(|document| levenshtein(&self.query, document, Unit::Grapheme).ok()));
        Ok(())
    }

    fn is_done(&self) -> bool {
        self.distances.len() == self.documents.len()
    }

    fn progress(&self) -> f64 {
        self.distances.len() as f64 / self.documents.len().max(1) as f64
    }

    fn fit(mut self) -> Result<Self::Output> {
        self.run()?;
        Ok(self.distances)
    }
}
