//! Parts of speech, and the filter that keeps some of them.
//!
//! Each language has its own tags: the Penn Treebank's for English, Sejong's for Korean, and
//! IPADIC's for Japanese. Every tag belongs to one broad [`PartOfSpeech`].

mod english;
pub mod perceptron;

use serde::de::IntoDeserializer;
use serde::de::value::{Error as ValueError, StrDeserializer};
use serde::{Deserialize, Serialize};

pub(super) use english::tag_text;
pub use english::{Tagged, tag, tag_words};
pub(super) use perceptron::Tagger;

use crate::{Error, Result};

/// A broad class of words.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum PartOfSpeech {
    /// Nouns, names, and words from another language.
    Noun,
    /// Verbs.
    Verb,
    /// Adjectives.
    Adjective,
    /// Adverbs.
    Adverb,
    /// Numbers.
    Number,
    /// Pronouns, and nouns that cannot stand alone.
    Pronoun,
    /// Articles, and other words that point at a noun.
    Determiner,
    /// Prepositions and particles.
    Particle,
    /// Verbs that only help another, and copulas.
    Auxiliary,
    /// The endings of Korean verbs and adjectives.
    Ending,
    /// Prefixes and suffixes.
    Affix,
    /// Conjunctions.
    Conjunction,
    /// Interjections and fillers.
    Interjection,
    /// Punctuation and symbols.
    Punctuation,
}

/// The tags of each class: English, Korean and Japanese.
const TAGS: [(PartOfSpeech, &str); 14] = [
    (
        PartOfSpeech::Noun,
        "NN NNS NNP NNPS FW NNG SL SH UNKNOWN NA UNA 名詞-一般 名詞-固有名詞 名詞-サ変接続 名詞-副詞可能 \
         名詞-ナイ形容詞語幹 名詞-引用文字列 記号-アルファベット",
    ),
    (PartOfSpeech::Verb, "VB VBD VBG VBN VBP VBZ VV 動詞-自立"),
    (PartOfSpeech::Adjective, "JJ JJR JJS VA XR 形容詞-自立 名詞-形容動詞語幹"),
    (PartOfSpeech::Adverb, "RB RBR RBS WRB MAG 副詞-一般 副詞-助詞類接続"),
    (PartOfSpeech::Number, "CD LS NR SN 名詞-数"),
    (
        PartOfSpeech::Pronoun,
        "PRP PRP$ WP WP$ EX NP NNB NNBC 名詞-代名詞 名詞-非自立 名詞-特殊 名詞-動詞非自立的",
    ),
    (PartOfSpeech::Determiner, "DT PDT WDT MM 連体詞"),
    (
        PartOfSpeech::Particle,
        "IN TO RP POS JKS JKC JKG JKO JKB JKV JKQ JX JC 助詞-格助詞 助詞-係助詞 助詞-副助詞 助詞-接続助詞 助詞-終助詞 \
         助詞-並立助詞 助詞-連体化 助詞-副詞化 助詞-特殊 助詞-副助詞／並立助詞／終助詞",
    ),
    (PartOfSpeech::Auxiliary, "MD VX VCP VCN 助動詞 動詞-非自立 形容詞-非自立"),
    (PartOfSpeech::Ending, "EP EF EC ETN ETM"),
    (
        PartOfSpeech::Affix,
        "XPN XSN XSV XSA 名詞-接尾 動詞-接尾 形容詞-接尾 接頭詞-名詞接続 接頭詞-数接続 接頭詞-動詞接続 接頭詞-形容詞接続",
    ),
    (PartOfSpeech::Conjunction, "CC MAJ 接続詞 名詞-接続詞的"),
    (PartOfSpeech::Interjection, "UH IC 感動詞 フィラー その他-間投"),
    (
        PartOfSpeech::Punctuation,
        ". , : ( ) `` '' $ # SYM SF SE SSO SSC SC SY 記号-一般 記号-句点 記号-読点 記号-括弧開 記号-括弧閉 記号-空白",
    ),
];

static CLASSES: std::sync::LazyLock<std::collections::HashMap<&str, PartOfSpeech>> =
    std::sync::LazyLock::new(|| {
        TAGS.iter()
            .flat_map(|&(class, tags)| tags.split(' ').map(move |tag| (tag, class)))
            .collect()
    });

/// Of fused morphemes the first is the one that matters.
pub(crate) fn first_tag(tag: &str) -> &str {
    tag.split_once('+').map_or(tag, |(first, _)| first)
}

impl PartOfSpeech {
    /// The class of a word with this tag. IPADIC takes unknown symbols for nouns, which they are not.
    pub fn of(tag: &str, word: &str) -> Self {
        let class = CLASSES.get(first_tag(tag)).filter(|_| word.contains(char::is_alphanumeric));
        class.copied().unwrap_or(Self::Punctuation)
    }

    fn named(name: &str) -> Option<Self> {
        let name: StrDeserializer<ValueError> = name.into_deserializer();
        Self::deserialize(name).ok()
    }
}

/// A ready-made filter.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum TagSet {
    /// Every word. English is then not tagged at all.
    All,
    /// All but punctuation, which among morphemes is a token too.
    Words,
    /// Nouns, verbs and adjectives.
    Content,
}

/// The parts of speech to keep.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(
    untagged,
    expecting = r#"expected "all", "words", "content" or an array such as ["noun", "VBD"]"#
)]
pub enum TagFilter {
    /// A ready-made one.
    Set(TagSet),
    /// Broad classes, such as `noun`, and exact tags, such as `NNG`.
    Listed(Vec<String>),
}

impl TagFilter {
    /// This filter with one class or tag switched: on if any of it was off, and else off.
    pub fn toggled(&self, name: &str) -> Result<Self> {
        let (now, named) = (KeptTags::new(self)?, KeptTags::new(&Self::Listed(vec![name.into()]))?);
        let each = |&(class, tags): &(PartOfSpeech, &'static str)| {
            tags.split(' ').map(move |tag| (tag, class))
        };
        let on = TAGS
            .iter()
            .flat_map(each)
            .any(|(tag, class)| named.keeps(tag, class) && !now.keeps(tag, class));
        let keeps = |&(tag, class): &(&str, _)| {
            if named.keeps(tag, class) { on } else { now.keeps(tag, class) }
        };
        let mut names = Vec::new();
        for group in &TAGS {
            match each(group).all(|tag| keeps(&tag)) {
                true => names.extend(serde_json::json!(group.0).as_str().map(String::from)),
                false => names.extend(each(group).filter(keeps).map(|(tag, _)| tag.into())),
            }
        }
        Ok(if TAGS.iter().flat_map(each).all(|tag| keeps(&tag)) {
            Self::Set(TagSet::All)
        } else {
            Self::Listed(names)
        })
    }
}

/// A filter that is ready to apply.
pub(crate) struct KeptTags {
    classes: Vec<PartOfSpeech>,
    tags: Vec<String>,
}

impl KeptTags {
    pub fn new(filter: &TagFilter) -> Result<Self> {
        let (mut classes, mut tags) = (Vec::new(), Vec::new());
        match filter {
            TagFilter::Set(TagSet::All) => classes.extend(TAGS.map(|(class, _)| class)),
            TagFilter::Set(TagSet::Words) => classes.extend(
                TAGS.map(|(class, _)| class)
                    .into_iter()
                    .filter(|&class| class != PartOfSpeech::Punctuation),
            ),
            TagFilter::Set(TagSet::Content) => {
                classes.extend([PartOfSpeech::Noun, PartOfSpeech::Verb, PartOfSpeech::Adjective])
            }
            TagFilter::Listed(names) => {
                for name in names {
                    match PartOfSpeech::named(name) {
                        Some(class) => classes.push(class),
                        None if CLASSES.contains_key(&**name) => tags.push(name.clone()),
                        None => {
                            return Err(Error::invalid(
                                "tags",
                                format!("no tag is called \"{name}\""),
                            ));
                        }
                    }
                }
            }
        }
        Ok(Self { classes, tags })
    }

    pub fn keeps(&self, tag: &str, class: PartOfSpeech) -> bool {
        let exactly = || self.tags.iter().any(|kept| kept == first_tag(tag));
        self.classes.contains(&class) || (exactly() && CLASSES.get(first_tag(tag)) == Some(&class))
    }
}
