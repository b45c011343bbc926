//! The documents behind a number, with the words that make it lit up.

use std::ops::Range;

use serde::Serialize;

use crate::Result;
use crate::explain::{Subject, Vectors};
use crate::similarity::Basis;
use crate::text::{Analyzer, clip};
use crate::vectorize::Counts;
use crate::workbench::pipeline::in_reading_order;

/// How many documents show a term's document frequency.
const WITNESSES: usize = 5;

/// A document is searched for lit words up to this many characters.
const SEARCHED: usize = 200_000;

/// A long document is shown only around its first few lit words, this many UTF-16 units each way.
const SHOWN_WHOLE: usize = 280;
const LIT_SHOWN: usize = 6;
const CONTEXT: usize = 24;

/// A document with the words that matter lit up.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Evidence {
    /// Its index.
    pub document: usize,
    /// Its text in stretches: unlit, lit, unlit and so on.
    pub stretches: Vec<String>,
}

/// Lights up the subject's term; or, for two documents, the terms that they share; or else all.
pub(super) fn evidence<'a>(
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
        let mut tokens = analyzer.tokenize(text)?.tokens;
        tokens.retain(|token| counts.column(&token.text).is_some_and(is_lit));
        let spans = in_reading_order(&tokens).map(|token| token.start..token.end);
        Ok(Evidence { document, stretches: stretches(text, spans) })
    };
    documents.iter().map(light).collect()
}

fn stretches(text: &str, spans: impl Iterator<Item = Range<usize>>) -> Vec<String> {
    let units: Vec<u16> = text.encode_utf16().collect();
    let whole = units.len() <= SHOWN_WHOLE;
    // A cut through a pair of surrogates leaves half a character, which is dropped.
    let slice = |start: usize, end: usize| {
        char::decode_utf16(units[start..end].iter().copied()).flatten().collect::<String>()
    };
    let unlit = |start: usize, end: usize, (before, after): (usize, usize)| {
        if whole || end - start <= before + after {
            return slice(start, end);
        }
        format!("{} … {}", slice(start, start + before), slice(end - after, end))
    };
    let (mut stretches, mut done) = (Vec::new(), 0);
    for span in spans.take(if whole { usize::MAX } else { LIT_SHOWN }) {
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
