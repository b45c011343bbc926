//! Tagging running English: into sentences, into the Treebank's words, and through the tagger.

use std::ops::Range;

use serde::Serialize;

use super::{PartOfSpeech, Tagger};
use crate::language::{sentence_spans, utf16_counter};
use crate::text::split::treebank;
use crate::text::{Dictionaries, DictionaryName};
use crate::{Error, Language, Limit, Result};

/// Each of the Treebank's words in `text`, with its tag.
pub(in crate::text) fn tag_text(text: &str, tagger: &Tagger) -> Vec<(Range<usize>, &'static str)> {
    let mut tagged = Vec::new();
    for sentence in sentence_spans(text, Language::En) {
        let (offset, sentence) = (sentence.start, &text[sentence]);
        let words = treebank::words(sentence, treebank::Rules::Modern);
        let forms: Vec<&str> =
            words.iter().map(|(span, quote)| quote.unwrap_or(&sentence[span.clone()])).collect();
        let spans = words.iter().map(|(span, _)| offset + span.start..offset + span.end);
        tagged.extend(spans.zip(tagger.tag(&forms)));
    }
    tagged
}

/// An English word and its tag.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Tagged {
    /// As it is written.
    pub text: String,
    /// Where it starts, in UTF-16 units.
    pub start: usize,
    /// Where it ends.
    pub end: usize,
    /// Its Penn Treebank tag.
    pub tag: String,
    /// The class of that tag.
    pub part_of_speech: PartOfSpeech,
}

fn tagger(dictionaries: &Dictionaries) -> Result<&Tagger> {
    dictionaries
        .tagger
        .as_deref()
        .ok_or(Error::NeedsDictionary { dictionary: DictionaryName::EnglishTags })
}

/// Cuts English text into words, and tags each.
pub fn tag(text: &str, dictionaries: &Dictionaries) -> Result<Vec<Tagged>> {
    Limit::TokenizeBytes.check(text.len())?;
    let mut units = utf16_counter(text);
    let describe = |(span, tag): (Range<usize>, &str)| {
        let (start, end, word) = (units(span.start), units(span.end), &text[span]);
        Tagged {
            text: word.into(),
            start,
            end,
            tag: tag.into(),
            part_of_speech: PartOfSpeech::of(tag, word),
        }
    };
    Ok(tag_text(text, tagger(dictionaries)?).into_iter().map(describe).collect())
}

/// The tags of one sentence that is already cut into words, as NLTK's `pos_tag` takes it.
pub fn tag_words(
    words: &[impl AsRef<str>],
    dictionaries: &Dictionaries,
) -> Result<Vec<&'static str>> {
    Ok(tagger(dictionaries)?.tag(words))
}
