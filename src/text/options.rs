//! The choices that decide what a word is.

use serde::{Deserialize, Serialize};

use super::{Dictionaries, DictionaryName, Stemmer, TagFilter, TagSet, Tokenizer};
use crate::language::{StopList, StopWords};

/// How a text becomes terms. The steps apply in this order.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(default, rename_all = "camelCase")]
pub struct WordOptions {
    /// Take out HTML's tags, scripts and comments, and read entities such as `&amp;`.
    pub strip_html: bool,
    /// Take out web and e-mail addresses.
    pub strip_urls: bool,
    /// Take out each match of this regular expression.
    pub strip_pattern: Option<String>,
    /// Read full-width letters, ligatures and the like as their plain forms (Unicode NFKC).
    pub compatibility: bool,
    /// Read é as e.
    pub strip_accents: bool,
    /// Read capitals as small letters.
    pub lowercase: bool,
    /// Compose the text (Unicode NFC), and read `’` as `'`.
    pub normalize: bool,
    /// Where words begin and end.
    pub tokenizer: Tokenizer,
    /// Read each Korean or Japanese morpheme in the form that a dictionary lists, and "5G" as one.
    pub base_forms: bool,
    /// Drop the "1." or bullet that starts a line.
    pub drop_list_markers: bool,
    /// Drop Korean particles and Japanese hiragana endings by rule, where words are not morphemes.
    pub drop_particles: bool,
    /// Groups of spellings, such as `["US", "USA"]`. Each counts as the last of its group.
    pub equivalents: Vec<Vec<String>>,
    /// The parts of speech to keep. Words that are not morphemes are tagged as English.
    pub tags: TagFilter,
    /// Words to drop, whatever their case.
    pub stop_words: StopWords,
    /// More words, or stems, to drop.
    pub more_stop_words: Vec<String>,
    /// Words to keep, although `stopWords` has them.
    pub keep_words: Vec<String>,
    /// Keep words such as "not", even if the stop list has them or `tags` would drop them.
    pub keep_negators: bool,
    /// Drop words of fewer characters than this.
    pub min_length: usize,
    /// Cut the words that are left down to their stems or lemmas.
    pub stemmer: Stemmer,
    /// The least and the most words in one term.
    pub ngrams: (usize, usize),
    /// The dictionaries that the options above need.
    #[serde(skip)]
    pub dictionaries: Dictionaries,
}

impl Default for WordOptions {
    fn default() -> Self {
        Self {
            strip_html: false,
            strip_urls: false,
            strip_pattern: None,
            compatibility: false,
            strip_accents: false,
            lowercase: true,
            normalize: true,
            tokenizer: Tokenizer::Unicode,
            base_forms: false,
            drop_list_markers: false,
            drop_particles: false,
            equivalents: Vec::new(),
            tags: TagFilter::Set(TagSet::All),
            stop_words: StopWords::List(StopList::None),
            more_stop_words: Vec::new(),
            keep_words: Vec::new(),
            keep_negators: false,
            min_length: 1,
            stemmer: Stemmer::None,
            ngrams: (1, 1),
            dictionaries: Dictionaries::default(),
        }
    }
}

impl WordOptions {
    /// The dictionaries that these options cannot do without.
    pub fn needs(&self) -> Vec<DictionaryName> {
        let (morphemes, lemmas) = (self.tokenizer.dictionary(), self.stemmer == Stemmer::Wordnet);
        let tags = morphemes.is_none() && (lemmas || self.tags != TagFilter::Set(TagSet::All));
        let needs = [
            morphemes,
            tags.then_some(DictionaryName::EnglishTags),
            lemmas.then_some(DictionaryName::Wordnet),
        ];
        needs.into_iter().flatten().collect()
    }

    /// These options, with those of `dictionaries` that they need.
    pub fn with(self, dictionaries: &Dictionaries) -> Self {
        Self { dictionaries: dictionaries.only(&self.needs()), ..self }
    }

    /// These options up to the tokenizer: every word stays, as it is written.
    pub fn only_cutting(&self) -> Self {
        let Self { tags, stop_words, stemmer, ngrams, .. } = Self::default();
        Self {
            base_forms: false,
            drop_particles: false,
            tags,
            stop_words,
            more_stop_words: Vec::new(),
            min_length: 1,
            stemmer,
            ngrams,
            ..self.clone()
        }
    }

    /// These options for a model of word order, in which stop words and endings all have a part.
    pub fn keeping_all_words(&self) -> Self {
        let tags = TagFilter::Set(if self.tokenizer.dictionary().is_some() {
            TagSet::Words
        } else {
            TagSet::All
        });
        Self { stemmer: self.stemmer, tags, ..self.only_cutting() }
    }

    /// Only the cleaning of these options: the terms are whatever stands between white space.
    pub fn only_cleaning(&self) -> Self {
        Self {
            tokenizer: Tokenizer::Whitespace,
            dictionaries: Dictionaries::default(),
            ..self.only_cutting()
        }
    }
}
