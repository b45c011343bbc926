//! Morphemes that travel with their text, in an example or a link, so that a whole class need not
//! download a dictionary to see them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Entry;
use crate::text::DictionaryName;

/// A line at least this many bytes long may be the start of a document that was cut short for show.
const CLIPPED: usize = 300;

/// The text of an entry with any white space before it, its tag, and its base.
type Line = Vec<(String, String, String)>;

/// The analysed lines of some text.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "wasm",
    derive(tsify::Tsify),
    tsify(type = "{ dictionary: DictionaryName | null; lines: [string, string, string][][] }")
)]
#[serde(from = "CarriedLines", into = "CarriedLines")]
pub struct Carried {
    dictionary: Option<DictionaryName>,
    lines: BTreeMap<String, Line>,
}

/// The stored form. A line's entries join up to its text, so that needs no second copy.
#[derive(Serialize, Deserialize)]
struct CarriedLines {
    dictionary: Option<DictionaryName>,
    lines: Vec<Line>,
}

impl From<CarriedLines> for Carried {
    fn from(CarriedLines { dictionary, lines }: CarriedLines) -> Self {
        let text = |line: &Line| line.iter().map(|(written, ..)| &**written).collect();
        Self { dictionary, lines: lines.into_iter().map(|line| (text(&line), line)).collect() }
    }
}

impl From<Carried> for CarriedLines {
    fn from(Carried { dictionary, lines }: Carried) -> Self {
        Self { dictionary, lines: lines.into_values().collect() }
    }
}

impl Carried {
    pub(in crate::text) fn add(
        &mut self,
        dictionary: DictionaryName,
        line: &str,
        entries: &[Entry],
    ) {
        let mut done = 0;
        let stored = entries.iter().map(|entry| {
            let start = std::mem::replace(&mut done, entry.span.end);
            (line[start..done].into(), entry.tag.into(), entry.base.into())
        });
        self.dictionary = Some(dictionary);
        self.lines.insert(line.into(), stored.collect());
    }

    pub(super) fn entries(&self, dictionary: DictionaryName, line: &str) -> Option<Vec<Entry<'_>>> {
        let from = (std::ops::Bound::Included(line), std::ops::Bound::Unbounded);
        let (text, stored) = self.lines.range::<str, _>(from).next()?;
        let found = text == line || (line.len() >= CLIPPED && text.starts_with(line));
        if !found || self.dictionary != Some(dictionary) {
            return None;
        }
        let mut end = 0;
        let entries = stored.iter().map(|(written, tag, base)| {
            end += written.len();
            Entry { span: end - written.trim_start().len()..end, tag, base }
        });
        Some(entries.take_while(|entry| entry.span.end <= line.len()).collect())
    }
}
