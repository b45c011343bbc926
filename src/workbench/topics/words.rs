//! A document's text with each word's topic.
//!
//! The sampler sees only counts. The first "sun" of a text takes the topic of the first of that
//! document's suns, and so on, which is as true as any other pairing.

use std::collections::HashMap;

use serde::Serialize;

use crate::Result;
use crate::text::{Analyzer, clip};
use crate::topics::Occurrence;
use crate::vectorize::Counts;
use crate::workbench::pipeline::in_reading_order;

/// About how many characters of a document are shown.
const SHOWN: usize = 200;

/// A word that has a topic, or the text between two.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum LdaStretch {
    /// Text that was not counted.
    Plain {
        /// As it is written.
        text: String,
    },
    /// A word that was counted.
    Word {
        /// As it is written.
        text: String,
        /// As the page shows it.
        term: String,
        /// How many of that term come before it in the document.
        occurrence: usize,
        /// The one that it is in now.
        topic: u8,
        /// Whether the last sweep changed that.
        moved: bool,
    },
}

/// The start of `whole`. Where terms overlap, as n-grams do, the first and shortest is shown.
pub(super) fn stretches<'a>(
    analyzer: &mut Analyzer,
    whole: &str,
    counts: &Counts,
    occurrences: impl Fn(usize) -> &'a [Occurrence],
) -> Result<Vec<LdaStretch>> {
    let start = clip(whole, SHOWN);
    let units: Vec<u16> = start.encode_utf16().collect();
    let text = |from: usize, to: usize| String::from_utf16_lossy(&units[from..to]);
    let tokens = analyzer.tokenize(start)?.tokens;

    let (mut stretches, mut seen, mut at) = (Vec::new(), HashMap::new(), 0);
    for token in in_reading_order(&tokens) {
        let Some(term) = counts.column(&token.text) else { continue };
        let occurrence = *seen.entry(term).and_modify(|before| *before += 1).or_insert(0);
        if let Some(word) = occurrences(term).get(occurrence)
            && token.start >= at
        {
            stretches.push(LdaStretch::Plain { text: text(at, token.start) });
            stretches.push(LdaStretch::Word {
                text: text(token.start, token.end),
                term: counts.term(term).into(),
                occurrence,
                topic: word.topic,
                moved: word.topic != word.before,
            });
            at = token.end;
        }
    }
    let more = if start.len() < whole.len() { " …" } else { "" };
    stretches.push(LdaStretch::Plain { text: text(at, units.len()) + more });
    Ok(stretches)
}
