//! The dictionaries that the page has fetched, and the morphemes that stand in for them.

use serde::Serialize;

use super::{Outcome, Workbench};
use crate::Result;
use crate::text::{Analyzer, Carried, DictionaryName};

/// More text than this is too much for a link, and its morphemes are left to the dictionary.
const MOST_CARRIED: usize = 200_000;

/// The morphemes of the corpus, to go with it.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Morphemes {
    /// None if the words are not morphemes, or the text is too long to carry them.
    pub carried: Option<Carried>,
    /// Whether some are missing until the dictionary comes.
    pub provisional: bool,
}

impl Workbench {
    /// Adds a dictionary. Whatever had to go without it is worked out again when next asked for.
    pub fn load_dictionary(&mut self, file: &[u8]) -> Result<DictionaryName> {
        self.dictionaries.load(file)
    }

    /// Sets the morphemes that came with the text.
    pub fn carry(&mut self, carried: Vec<Carried>) {
        self.dictionaries.carry(carried);
    }

    /// The dictionaries that work has gone without since the last call.
    pub fn missed_dictionaries(&self) -> Vec<DictionaryName> {
        self.dictionaries.take_missed()
    }

    /// The morphemes of the corpus, as it is cut now.
    pub fn morphemes(&self) -> Outcome<Morphemes> {
        let (corpus, words) = (&self.documents()?.corpus, self.options()?.words);
        let bytes: usize = corpus.documents.iter().map(|text| text.len()).sum();
        if words.tokenizer.dictionary().is_none() || bytes > MOST_CARRIED {
            return Ok(Morphemes { carried: None, provisional: false });
        }
        let (mut analyzer, mut carried, mut provisional) =
            (Analyzer::new(&words)?, Carried::default(), false);
        for text in &corpus.documents {
            provisional |= !analyzer.carry(text, &mut carried)?;
        }
        Ok(Morphemes { carried: Some(carried), provisional })
    }
}
