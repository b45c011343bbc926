//! What the side panel asks: why a number is what it is, and what else it might have been.

mod conventions;
mod evidence;

use serde::{Deserialize, Serialize};

pub use conventions::{Conventions, MatchQuestion, Matches};
pub use evidence::Evidence;

use super::{EditQuestion, Outcome, StepData, StepsQuestion, Workbench};
use crate::Error;
use crate::chart::Angle;
use crate::explain::{Explanation, Subject, Vectors, explain_cell};
use crate::matrix::Row;
use crate::similarity::Measure;
use evidence::evidence;

/// Which number to explain, and what the view is showing.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct ExplainQuestion {
    /// The number.
    pub subject: Subject,
    /// How many terms of a long sum to list.
    pub most: usize,
    /// A new text, which counts as the document after the last.
    #[serde(default)]
    pub query: Option<String>,
    /// The texts whose table a cell is in.
    #[serde(default)]
    pub texts: Option<EditQuestion>,
    /// The run that an inertia is of, if it is not the result.
    #[serde(default)]
    pub steps: Option<StepsQuestion>,
}

/// An explanation, and what goes with it.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Explained {
    /// The formula with its numbers.
    pub explanation: Explanation,
    /// The documents that it is about.
    pub evidence: Vec<Evidence>,
    /// For two documents, their vectors.
    pub angle: Option<Angle>,
}

impl Workbench {
    /// Why a number is what it is.
    pub fn explain(&self, question: ExplainQuestion) -> Outcome<Explained> {
        let ExplainQuestion { subject, most, query, texts, steps } = question;
        let practising = steps.as_ref().is_some_and(|steps| steps.data == Some(StepData::Practice));
        let alone = |explanation| Explained { explanation, evidence: Vec::new(), angle: None };
        let mut explained = if let Subject::Cell { row, column } = subject {
            let aligned = self.aligned(&texts.ok_or(Error::NoSuchNumber)?)?;
            alone(explain_cell(aligned.table.as_ref().ok_or(Error::NoSuchNumber)?, row, column)?)
        } else if practising {
            alone(self.explain_clusters(&subject, steps.as_ref())?)
        } else {
            let (corpus, model) = (&self.documents()?.corpus, &self.vectors()?.model);
            let others = query.as_ref().map(|query| model.transform(&[query])).transpose()?;
            let vectors = Vectors::new(model).with_others(others.as_ref());
            let explanation = match subject.is_of_clusters() {
                true => self.explain_clusters(&subject, steps.as_ref())?,
                false => vectors.explain(&subject)?,
            };
            let new = query.as_deref().unwrap_or_default();
            let text = |document: usize| corpus.documents.get(document).map_or(new, |text| text);
            let evidence = match self.bag {
                Some(_) => Vec::new(),
                None => evidence(&subject, &model.counts, vectors, text)?,
            };
            Explained { explanation, evidence, angle: angle(&subject, vectors) }
        };
        explained.explanation.formula.abridge(most);
        Ok(explained)
    }
}

fn angle(subject: &Subject, vectors: Vectors) -> Option<Angle> {
    let &Subject::Pair { a, b, measure, basis } = subject else { return None };
    let (row_a, row_b) = (vectors.row(a, basis).ok()?, vectors.row(b, basis).ok()?);
    let cosine = Measure::Cosine.of(row_a, row_b).filter(|_| measure != Measure::Jaccard)?;
    let length = |row: Row| {
        if measure == Measure::NormalizedEuclidean { 1.0 } else { row.squared_length().sqrt() }
    };
    Some(Angle {
        degrees: cosine.acos().to_degrees(),
        lengths: (length(row_a), length(row_b)),
        gap: measure.is_distance(),
        ..Angle::default()
    })
}
