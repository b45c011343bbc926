//! Morphemes: the smallest parts of Korean and Japanese that carry meaning.
//!
//! Japanese has no spaces, and a Korean word carries its particles and endings with it, so neither
//! can be cut without a dictionary. Every way to cover a line with the dictionary's entries is a
//! path through a lattice. Each entry has a cost, and so has each pair of neighbours; the cheapest
//! path is the answer. That is MeCab's method, with its dictionaries, as lindera implements it.
//!
//! ```no_run
//! use wordglass::Language;
//! use wordglass::text::{Dictionaries, morphemes};
//!
//! let mut dictionaries = Dictionaries::default();
//! dictionaries.load(&std::fs::read("dist/dictionaries/korean-1.bin")?)?;
//! let found = morphemes("친구를 도와요", Language::Ko, &dictionaries)?;
//! assert_eq!((&*found[2].text, &*found[2].base), ("도와요", "돕다"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod carried;
mod lattice;

use std::borrow::Cow;
use std::ops::Range;

use serde::Serialize;

pub use carried::Carried;
pub(super) use lattice::{Lattice, Scratch};

use super::{Dictionaries, DictionaryName, PartOfSpeech};
use crate::language::utf16_counter;
use crate::{Error, Language, Limit, Result};

/// What the dictionary says of one stretch of a line.
#[derive(Debug, Clone)]
pub(super) struct Entry<'a> {
    pub span: Range<usize>,
    pub tag: &'a str,
    /// `*` if the text is its own base. For fused Korean morphemes, their parts: `돕/VV+아요/EF`.
    pub base: &'a str,
}

impl<'a> Entry<'a> {
    /// The morphemes that are fused in it, each with its tag. A lone one may have no other form.
    pub fn parts(&self) -> impl Iterator<Item = (Option<&'a str>, &'a str)> + use<'a> {
        let (base, tag) = (self.base, self.tag);
        base.split('+').map(move |part| match part.rsplit_once('/') {
            Some((form, tag)) => (Some(form), tag),
            None => (Some(part).filter(|&part| part != "*"), tag),
        })
    }
}

/// The form under which a dictionary lists a morpheme. A Korean stem takes 다, and every Japanese
/// negative is ない.
pub(super) fn dictionary_form<'a>(form: &'a str, tag: &str) -> Cow<'a, str> {
    match tag {
        "VV" | "VA" | "VX" | "VCP" | "VCN" | "XSV" | "XSA" => format!("{form}다").into(),
        "助動詞" if matches!(form, "ん" | "ぬ") => "ない".into(),
        _ => form.into(),
    }
}

impl Dictionaries {
    /// The entries of one line, if it came with them or the dictionary is here.
    pub(super) fn entries<'a>(
        &'a self,
        name: DictionaryName,
        line: &'a str,
        scratch: &mut Scratch,
    ) -> Result<Option<Vec<Entry<'a>>>> {
        let lattice = if name == DictionaryName::Korean { &self.korean } else { &self.japanese };
        let carried = self
            .carried
            .iter()
            .flat_map(|all| all.iter())
            .find_map(|carried| carried.entries(name, line));
        match (carried, lattice) {
            (Some(entries), _) => Ok(Some(entries)),
            (None, Some(lattice)) => lattice.entries(line, scratch).map(Some),
            (None, None) => self.go_without(name).map(|()| None),
        }
    }
}

/// Each line that is not blank, without the white space around it, and where it starts.
pub(super) fn written_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty());
    lines.map(|line| (line.as_ptr().addr() - text.as_ptr().addr(), line))
}

/// One of MeCab's tokens.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Morpheme {
    /// As it is written.
    pub text: String,
    /// Where it starts, in UTF-16 units.
    pub start: usize,
    /// Where it ends.
    pub end: usize,
    /// Its tag; for fused Korean morphemes, their tags joined by `+`.
    pub tag: String,
    /// The part of speech of its first tag.
    pub part_of_speech: PartOfSpeech,
    /// The dictionary form of its first part.
    pub base: String,
    /// Each morpheme in it, with its tag: 도와요 is 돕 and 아요.
    pub parts: Vec<(String, String)>,
}

/// The morphemes of Korean or Japanese text, as it is given.
pub fn morphemes(
    text: &str,
    language: Language,
    dictionaries: &Dictionaries,
) -> Result<Vec<Morpheme>> {
    Limit::TokenizeBytes.check(text.len())?;
    let name = super::Tokenizer::morphemes(language).and_then(|tokenizer| tokenizer.dictionary());
    let name = name.ok_or_else(|| Error::invalid("language", r#"expected "ko" or "ja""#))?;
    let (mut found, mut scratch) = (Vec::new(), Scratch::default());
    let mut advance = utf16_counter(text);
    for (offset, line) in written_lines(text) {
        for entry in dictionaries.entries(name, line, &mut scratch)?.into_iter().flatten() {
            let written = &line[entry.span.clone()];
            let parts: Vec<(String, String)> = entry
                .parts()
                .map(|(form, tag)| (form.unwrap_or(written).into(), tag.into()))
                .collect();
            found.push(Morpheme {
                text: written.into(),
                start: advance(offset + entry.span.start),
                end: advance(offset + entry.span.end),
                tag: entry.tag.into(),
                part_of_speech: PartOfSpeech::of(entry.tag, written),
                base: dictionary_form(&parts[0].0, &parts[0].1).into(),
                parts,
            });
        }
    }
    Ok(found)
}
