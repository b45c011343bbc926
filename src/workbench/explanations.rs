//! What the side panel asks: why a number is what it is, and what else it might have been.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{EditQuestion, Outcome, StepData, StepsQuestion, Work, Workbench};
use crate::chart::Angle;
use crate::explain::{
    self, Convention, Explanation, Match, Sample, Subject, Surveying, Vectors, explain_cell,
};
use crate::similarity::{Basis, Measure};
use crate::text::{Analyzer, WordOptions, clip};
use crate::vectorize::Counts;
use crate::{Error, Result};

/// How many documents show a term's document frequency.
const WITNESSES: usize = 5;

/// A document is searched for lit words up to this many characters.
const SEARCHED: usize = 200_000;

/// A long document is shown only around its first few lit words, this many UTF-16 units each way.
const SHOWN_WHOLE: usize = 280;
const LIT_SHOWN: usize = 6;
const CONTEXT: usize = 24;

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

/// A document with the words that matter lit up.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Evidence {
    /// Its index.
    pub document: usize,
    /// Its text in stretches: unlit, lit, unlit and so on.
    pub stretches: Vec<String>,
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

/// One number under the well-known conventions.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Conventions {
    /// Each with its differences from the present settings.
    pub conventions: Vec<Convention>,
}

/// A number that a student got.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct MatchQuestion {
    /// What it is meant to be: a tf, an idf, a weight or a similarity.
    pub subject: Subject,
    /// Its digits.
    pub typed: String,
}

/// The ways to get a student's number.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Matches {
    /// Simplest first.
    pub matches: Vec<Match>,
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
            let text = |document: usize| {
                corpus
                    .documents
                    .get(document)
                    .map_or(query.as_deref().unwrap_or_default(), |text| text)
            };
            Explained {
                explanation,
                evidence: if self.bag.is_some() {
                    Vec::new()
                } else {
                    evidence(&subject, &model.counts, vectors, text)?
                },
                angle: angle(&subject, vectors),
            }
        };
        explained.explanation.formula.abridge(most);
        Ok(explained)
    }

    fn survey(
        &self,
        slot: usize,
        subject: &Subject,
        ways: Vec<WordOptions>,
    ) -> Outcome<Rc<Vec<Sample>>> {
        let (documents, now) = (self.documents()?, self.options()?.words);
        // Conventions differ in their words too.
        self.require_text()?;
        let counts = &self.vectors()?.model.counts;
        let term = subject.term().map(|term| counts.plain(term));
        let start = || Surveying::new(&documents.corpus.documents, (subject, term), &now, ways);
        documents.surveys[slot].drive(
            (subject.clone(), now.clone()),
            self.clock(Work::Comparing),
            start,
            Ok,
        )
    }

    /// A number under each well-known convention.
    pub fn conventions(&self, subject: Subject) -> Outcome<Conventions> {
        let now = self.options()?;
        let samples = self.survey(0, &subject, Convention::ways(&now.words))?;
        Ok(Conventions { conventions: Convention::side_by_side(&samples, &subject, &now) })
    }

    /// The conventions that give a student's number.
    pub fn matches(&self, MatchQuestion { subject, typed }: MatchQuestion) -> Outcome<Matches> {
        let documents = self.documents()?;
        let samples = self.survey(
            1,
            &subject,
            explain::word_variants(&self.options()?.words, documents.language),
        )?;
        Ok(Matches {
            matches: explain::matches(&samples, &subject, &documents.corpus.documents, &typed)?,
        })
    }
}

/// Lights up the subject's term; or, for two documents, the terms that they share; or else all.
fn evidence<'a>(
    subject: &Subject,
    counts: &Counts,
    vectors: Vectors,
    text: impl Fn(usize) -> &'a str,
) -> Result<Vec<Evidence>> {
    let (mut documents, term) =
        (subject.documents(), subject.term().and_then(|term| counts.column(term)));
    if let (Subject::Df { .. } | Subject::Idf { .. }, Some(term)) = (subject, term) {
        documents = (0..counts.matrix.rows())
            .filter(|&row| counts.matrix.row(row).get(term) > 0.0)
            .take(WITNESSES)
            .collect();
    }
    let rows = documents
        .iter()
        .map(|&document| vectors.row(document, Basis::Counts))
        .collect::<Result<Vec<_>>>()?;
    let is_lit = |column: usize| {
        term.map_or_else(|| rows.iter().all(|row| row.get(column) > 0.0), |term| term == column)
    };

    let mut analyzer = Analyzer::new(&counts.words)?;
    let light = |&document: &usize| {
        let text = clip(text(document), SEARCHED);
        let tokens = analyzer.tokenize(text)?.tokens.into_iter();
        let mut spans: Vec<_> = tokens
            .filter(|token| counts.column(&token.text).is_some_and(is_lit))
            .map(|token| token.start..token.end)
            .collect();
        spans.sort_by_key(|span| span.start);
        Ok(Evidence { document, stretches: stretches(text, spans) })
    };
    documents.iter().map(light).collect()
}

fn stretches(text: &str, spans: Vec<std::ops::Range<usize>>) -> Vec<String> {
    let units: Vec<u16> = text.encode_utf16().collect();
    let whole = units.len() <= SHOWN_WHOLE;
    // A cut through a pair of surrogates leaves half a character, which is dropped.
    let slice = |start: usize, end: usize| {
        char::decode_utf16(units[start..end].iter().copied()).flatten().collect::<String>()
    };
    let unlit = |start: usize, end: usize, (before, after): (usize, usize)| match whole
        || end - start <= before + after
    {
        true => slice(start, end),
        false => format!("{} … {}", slice(start, start + before), slice(end - after, end)),
    };
    let (mut stretches, mut done) = (Vec::new(), 0);
    for span in spans.into_iter().take(if whole { usize::MAX } else { LIT_SHOWN }) {
        // N-grams overlap.
        let start = span.start.max(done);
        if span.end > start {
            stretches
                .extend([unlit(done, start, (CONTEXT.min(done), CONTEXT)), slice(start, span.end)]);
            done = span.end;
        }
    }
    stretches.push(unlit(done, units.len(), (if done == 0 { SHOWN_WHOLE } else { CONTEXT }, 0)));
    stretches
}

fn angle(subject: &Subject, vectors: Vectors) -> Option<Angle> {
    let &Subject::Pair { a, b, measure, basis } = subject else { return None };
    let (row_a, row_b) = (vectors.row(a, basis).ok()?, vectors.row(b, basis).ok()?);
    let cosine = Measure::Cosine.of(row_a, row_b).filter(|_| measure != Measure::Jaccard)?;
    let length = |row: crate::matrix::Row| {
        if measure == Measure::NormalizedEuclidean { 1.0 } else { row.squared_length().sqrt() }
    };
    Some(Angle {
        degrees: cosine.acos().to_degrees(),
        lengths: (length(row_a), length(row_b)),
        gap: measure.is_distance(),
        ..Angle::default()
    })
}
