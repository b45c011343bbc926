//! Stop lists: words so common that they say nothing about a document's subject.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::fold;
use crate::Language;

/// A built-in stop list.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum StopList {
    /// Every word is kept.
    None,
    /// scikit-learn's 318 English words, which include "fire", "system" and "bill".
    ScikitLearn,
    /// NLTK's English list.
    En,
    /// The Stopwords ISO list for Korean, less its everyday nouns and verbs.
    Ko,
    /// The Stopwords ISO list for Japanese.
    Ja,
    /// NLTK's Portuguese list.
    Pt,
}

impl From<Language> for StopList {
    fn from(language: Language) -> Self {
        match language {
            Language::En => Self::En,
            Language::Ko => Self::Ko,
            Language::Ja => Self::Ja,
            Language::Pt => Self::Pt,
        }
    }
}

/// The words to drop.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(
    untagged,
    expecting = r#"expected "none", "scikit-learn", "en", "ko", "ja", "pt" or an array of words"#
)]
pub enum StopWords {
    /// A built-in list.
    List(StopList),
    /// The user's own words.
    Words(Vec<String>),
}

/// Words that turn a sentence into its opposite, besides those that end in "n't".
const NEGATORS: &str = "no not nor never neither none nothing nobody cannot without \
    não nem nunca jamais nada ninguém nenhum nenhuma sem 안 못 아니 아니다 없다 않다 못하다 말다 않 없 ない なかっ なく ず ぬ ん ません";

pub fn is_negator(word: &str) -> bool {
    NEGATORS.split(' ').any(|negator| negator == word) || word.ends_with("n't")
}

impl StopWords {
    /// The words on the list, less the negators if they are to be kept.
    pub fn words(&self, keep_negators: bool) -> Vec<&str> {
        macro_rules! library {
            ($code:literal) => {
                include_str!(concat!(env!("OUT_DIR"), "/stop_words_", $code, ".txt"))
                    .lines()
                    .collect()
            };
        }
        let mut words = match self {
            Self::List(StopList::None) => Vec::new(),
            Self::List(StopList::ScikitLearn) => {
                include_str!("stop_words_scikit_learn.txt").split_whitespace().collect()
            }
            Self::List(StopList::En) => library!("en"),
            Self::List(StopList::Ko) => library!("ko"),
            Self::List(StopList::Ja) => library!("ja"),
            Self::List(StopList::Pt) => library!("pt"),
            Self::Words(words) => words.iter().map(String::as_str).collect(),
        };
        if keep_negators {
            // Portuguese "no" is "in the".
            let portuguese = words.contains(&"na");
            words.retain(|&word| !is_negator(word) || (portuguese && word == "no"));
        }
        words
    }
}

/// A stop list that is ready to look words up in, however they are spelt.
pub struct StopSet(HashSet<String>);

impl StopSet {
    pub fn new(list: &StopWords, keep_negators: bool) -> Self {
        let words = list.words(keep_negators).into_iter();
        Self(words.map(|word| fold(word).into_owned()).collect())
    }

    /// Also stops each word as `respell` spells it.
    pub fn respelt(mut self, respell: impl Fn(&str) -> String) -> Self {
        let others: Vec<String> =
            self.0.iter().filter(|word| !word.is_ascii()).map(|word| respell(word)).collect();
        self.0.extend(others);
        self
    }

    pub fn without(mut self, words: &[String]) -> Self {
        words.iter().for_each(|word| _ = self.0.remove(&*fold(word)));
        self
    }

    pub fn contains(&self, word: &str) -> bool {
        !self.0.is_empty() && self.0.contains(&*fold(word))
    }
}
