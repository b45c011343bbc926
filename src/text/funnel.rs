//! How much each step of the pipeline did to a corpus.

use serde::Serialize;

use super::DropReason;

/// Counts over all the documents.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Funnel {
    /// The stretches that cleaning took out, list markers included.
    pub stripped: usize,
    /// The words that the tokenizer found.
    pub words: usize,
    /// Those dropped for their part of speech, or as particles.
    pub by_tag: usize,
    /// Those dropped as stop words, or for being short.
    pub filtered: usize,
    /// How many fewer different words there are for stems, lemmas and base forms.
    pub merged: usize,
}

impl Funnel {
    #[inline]
    pub(super) fn count(&mut self, reason: DropReason) {
        use DropReason::*;
        match reason {
            Markup | Address | Stripped | ListMarker => {
                (self.stripped, self.words) = (self.stripped + 1, self.words - 1)
            }
            Unmatched | OneCharacter => self.words -= 1,
            Particle | Tag => self.by_tag += 1,
            StopWord | Short => self.filtered += 1,
        }
    }
}
