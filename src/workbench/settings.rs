//! Everything that a reader of the page can set.

use serde::{Deserialize, Serialize};

use crate::cluster::{Linkage, Starts};
use crate::corpus::Split;
use crate::language::StopWords;
use crate::text::{Stemmer, TagFilter, TagSet, Tokenizer, WordOptions};
use crate::{Language, Options};

/// The page's settings.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Settings {
    /// What counts as one document.
    pub split: Split,
    /// How documents become vectors.
    #[cfg_attr(feature = "wasm", tsify(type = "Required<Options>"))]
    pub options: Options,
    /// Cut Korean and Japanese into morphemes, in place of the tokenizer in `options`.
    pub language_tokenizer: bool,
    /// Keep only the content words among morphemes, and all other words, whatever `options` say.
    pub language_tags: bool,
    /// Use the stop list of the text's language, in place of the one in `options`.
    pub language_stop_list: bool,
    /// How they are clustered.
    pub clusters: ClusterSettings,
}

/// How the page clusters.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct ClusterSettings {
    /// The number of clusters. If unset, it is at the elbow, or 2 where there is none.
    pub k: Option<usize>,
    /// The largest k on the elbow curve.
    pub max_k: usize,
    /// Decides every random choice.
    pub seed: u32,
    /// How many runs to take the best of. If unset, it suits the size of the corpus.
    pub restarts: Option<usize>,
    /// Where the centroids start.
    pub starts: Starts,
    /// What is clustered.
    pub space: ClusterSpace,
    /// Divide each column by its standard deviation before mapping and clustering.
    pub standardize: bool,
    /// Cluster hierarchically with this linkage, in place of k-means.
    pub linkage: Option<Linkage>,
}

/// What k-means is given.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum ClusterSpace {
    /// The documents' full vectors.
    Vectors,
    /// Their two coordinates on the map.
    Map,
}

impl Default for Settings {
    /// The standard preset, less the words that would make a class's own sentences cluster by
    /// their grammar and not by their subject.
    fn default() -> Self {
        let words = WordOptions {
            keep_negators: true,
            drop_list_markers: true,
            drop_particles: true,
            base_forms: true,
            ..Default::default()
        };
        Self {
            split: Split::Lines,
            options: Options { words, ..Options::default() },
            language_tokenizer: true,
            language_tags: true,
            language_stop_list: true,
            clusters: ClusterSettings {
                k: None,
                max_k: 10,
                seed: 0,
                restarts: None,
                starts: Starts::PlusPlus,
                space: ClusterSpace::Vectors,
                standardize: false,
                linkage: None,
            },
        }
    }
}

impl Settings {
    /// The options for text in `languages`, of which the first is the main one.
    pub fn options_for(&self, languages: &[Language]) -> Options {
        let (mut options, main) =
            (self.options.clone(), languages.first().copied().unwrap_or(Language::En));
        let words = &mut options.words;
        if let Some(tokenizer) = Tokenizer::morphemes(main).filter(|_| self.language_tokenizer) {
            words.tokenizer = tokenizer;
        }
        let morphemes = words.tokenizer.dictionary().is_some();
        if self.language_tags {
            words.tags = TagFilter::Set(if morphemes { TagSet::Content } else { TagSet::All });
        }
        if !morphemes && words.tags == TagFilter::Set(TagSet::Words) {
            words.tags = TagFilter::Set(TagSet::All);
        }
        // The English tagger would make nonsense of any other language.
        if main != Language::En && !morphemes {
            words.tags = TagFilter::Set(TagSet::All);
        }
        if main != Language::En && words.stemmer == Stemmer::Wordnet {
            words.stemmer = Stemmer::None;
        }
        if self.language_stop_list {
            words.stop_words = match languages {
                [_, _, ..] => {
                    let lists: Vec<_> = languages
                        .iter()
                        .map(|&language| StopWords::List(language.into()))
                        .collect();
                    StopWords::Words(
                        lists.iter().flat_map(|list| list.words(false)).map(String::from).collect(),
                    )
                }
                _ => StopWords::List(main.into()),
            };
        }
        options
    }
}
