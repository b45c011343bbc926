//! Cleaning: what is taken out of a text, or spelt anew, before it is cut.
//!
//! The text itself is never rewritten. Cleaning gives a list of edits, and so every later span can
//! be traced back to the original.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use super::split::compile;
use super::{DropReason, WordOptions};
use crate::Result;

/// A stretch of the original, and what is read in its place.
#[derive(Debug, Clone)]
pub struct Edit {
    pub span: Range<usize>,
    pub replacement: String,
    /// Set where the stretch is taken out, and not just spelt anew.
    pub reason: Option<DropReason>,
}

fn known(pattern: &str) -> Regex {
    crate::starter::needs_whole_module();
    Regex::new(pattern).expect("our own patterns are valid")
}

/// Comments, scripts and styles with their content, and any other tag. "a < b" is none of them.
static MARKUP: LazyLock<Regex> = LazyLock::new(|| {
    known(
        r#"(?is)<!--.*?-->|<script\b.*?</script>|<style\b.*?</style>|<[/!?]?[a-z][a-z0-9:-]*(?:[\s/][^<>]*)?>"#,
    )
});
static ENTITY: LazyLock<Regex> = LazyLock::new(|| known("&#?[0-9A-Za-z]{1,32};"));
/// Web and e-mail addresses. Punctuation at the end belongs to the sentence.
static ADDRESS: LazyLock<Regex> = LazyLock::new(|| {
    let web = r#"(?i-u:\b(?:(?:https?|ftp)://|www\.))[!-~&&[^<>"]]*[0-9A-Za-z/=_#]"#;
    known(&format!(r"{web}|[0-9A-Za-z._%+-]+@[0-9A-Za-z-]+(?:\.[0-9A-Za-z-]+)+"))
});

/// The tags that may stand in the middle of a word, and so leave no space.
const INLINE: [&str; 13] =
    ["a", "abbr", "b", "em", "font", "i", "mark", "s", "small", "span", "strong", "u", "wbr"];

pub struct Cleaner {
    html: bool,
    urls: bool,
    pattern: Option<Regex>,
    compatibility: bool,
    accents: bool,
}

impl Cleaner {
    pub fn new(options: &WordOptions) -> Result<Self> {
        Ok(Self {
            html: options.strip_html,
            urls: options.strip_urls,
            pattern: options.strip_pattern.as_deref().map(compile).transpose()?,
            compatibility: options.compatibility,
            accents: options.strip_accents,
        })
    }

    /// The edits of `text`, in order and without overlaps.
    pub fn edits(&self, text: &str) -> Vec<Edit> {
        let mut edits = Vec::new();
        let strips = [
            (self.html.then(|| &*MARKUP), DropReason::Markup),
            (self.urls.then(|| &*ADDRESS), DropReason::Address),
            (self.pattern.as_ref(), DropReason::Stripped),
        ];
        for (pattern, reason) in strips {
            for found in pattern
                .iter()
                .flat_map(|pattern| pattern.find_iter(text))
                .filter(|it| !it.is_empty())
            {
                let joins = reason == DropReason::Markup && is_inline(found.as_str());
                edits.push(Edit {
                    span: found.range(),
                    replacement: if joins { "" } else { " " }.into(),
                    reason: Some(reason),
                });
            }
        }
        if self.html {
            crate::starter::needs_whole_module();
            edits.extend(ENTITY.find_iter(text).map(|found| {
                let replacement = self.respell(&html_escape::decode_html_entities(found.as_str()));
                Edit { span: found.range(), replacement, reason: None }
            }));
        }
        if (self.compatibility || self.accents) && !text.is_ascii() {
            for (at, written) in text.grapheme_indices(true).filter(|(_, it)| !it.is_ascii()) {
                let replacement = self.respell(written);
                edits.extend((replacement != written).then_some(Edit {
                    span: at..at + written.len(),
                    replacement,
                    reason: None,
                }));
            }
        }
        without_overlaps(edits)
    }

    pub fn respell(&self, written: &str) -> String {
        let spelt: String =
            if self.compatibility { written.nfkc().collect() } else { written.into() };
        // Only the accents of alphabets go. The marks of kana and the vowels of Hindi are letters.
        let is_accent = |mark: &char| ('\u{300}'..='\u{36f}').contains(mark);
        if self.accents {
            spelt.nfd().filter(|mark| !is_accent(mark)).nfc().collect()
        } else {
            spelt
        }
    }
}

fn is_inline(tag: &str) -> bool {
    let mut words =
        tag.trim_start_matches(['<', '/']).split(|letter: char| !letter.is_alphanumeric());
    words.next().is_some_and(|name| INLINE.iter().any(|inline| inline.eq_ignore_ascii_case(name)))
}

/// Where edits overlap, the one that starts first wins, and a stretch to take out keeps its rest.
fn without_overlaps(mut edits: Vec<Edit>) -> Vec<Edit> {
    edits.sort_by_key(|edit| edit.span.start);
    let mut done = 0;
    edits.retain_mut(|edit| {
        let stays = edit.span.start >= done || (edit.reason.is_some() && edit.span.end > done);
        if stays {
            edit.span.start = edit.span.start.max(done);
            done = edit.span.end;
        }
        stays
    });
    edits
}

/// The whole of `text` in stretches, each with the replacement that an edit gives it, if any.
pub fn stretches<'a>(
    text: &'a str,
    edits: &'a [Edit],
) -> impl Iterator<Item = (&'a str, Option<&'a str>)> {
    let mut done = 0;
    let edited = edits.iter().flat_map(move |edit| {
        let before = &text[std::mem::replace(&mut done, edit.span.end)..edit.span.start];
        [(before, None), (&text[edit.span.clone()], Some(&*edit.replacement))]
    });
    edited.chain([(&text[edits.last().map_or(0, |edit| edit.span.end)..], None)])
}
