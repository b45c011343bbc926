//! lindera, set up to give MeCab's answers.

use lindera::dictionary::core::character_definition::CharacterDefinition;
use lindera::dictionary::core::connection_cost_matrix::ConnectionCostMatrix;
use lindera::dictionary::core::prefix_dictionary::PrefixDictionary;
use lindera::dictionary::core::unknown_dictionary::UnknownDictionary;
use lindera::dictionary::{Dictionary, Metadata, Schema};
use lindera::mode::Mode;
use lindera::segmenter::Segmenter;

use super::Entry;
use crate::{Error, Result};

/// The memory that one line's search leaves for the next.
pub type Scratch = lindera::dictionary::Lattice;

/// MeCab's longest unknown word. It also keeps the work on a long run of one script linear.
const LONGEST_UNKNOWN: usize = 24;

pub struct Lattice(Segmenter);

impl Lattice {
    /// From the files that lindera's builder wrote.
    pub fn from_parts(parts: Vec<Vec<u8>>) -> Option<Self> {
        let [metadata, characters, unknown, matrix, trie, index, values, words_index, words] =
            parts.try_into().ok()?;
        let mut metadata = Metadata::load(&metadata).ok()?;
        metadata.validate_format_version().ok()?;
        metadata.dictionary_schema = Schema::new(metadata.dictionary_schema.fields);
        let dictionary = Dictionary {
            prefix_dictionary: PrefixDictionary::load(trie, index, values, words_index, words)
                .ok()?
                .into(),
            connection_cost_matrix: ConnectionCostMatrix::load(matrix).ok()?.into(),
            character_definition: CharacterDefinition::load(&characters).ok()?.into(),
            unknown_dictionary: UnknownDictionary::load(&unknown).ok()?.into(),
            metadata: metadata.into(),
        };
        let segmenter = Segmenter::new(Mode::Normal, dictionary, None);
        Some(Self(segmenter.break_characters("").max_grouping_len(Some(LONGEST_UNKNOWN))))
    }

    pub(super) fn entries<'a>(
        &'a self,
        line: &'a str,
        scratch: &mut Scratch,
    ) -> Result<Vec<Entry<'a>>> {
        crate::starter::needs_whole_module();
        let tokens =
            self.0.segment_with_lattice(line.into(), scratch).map_err(|_| Error::BadDictionary)?;
        let entries = tokens.into_iter().map(|token| {
            let id = token.word_id.id() as usize;
            let mut details = match token.word_id.is_unknown() {
                true => token.dictionary.unknown_word_details_iter(id),
                false => token.dictionary.word_details_iter(id),
            };
            let mut next = || details.next().unwrap_or("*");
            Entry { span: token.byte_start..token.byte_end, tag: next(), base: next() }
        });
        Ok(entries.collect())
    }
}
