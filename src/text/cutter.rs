//! The middle of the pipeline: from a normalised text to its words, with their tags and forms.

use std::borrow::Cow;
use std::ops::Range;

use unicode_normalization::UnicodeNormalization;

use super::clean::Cleaner;
use super::equivalents::Equivalents;
use super::morphology::{Entry, Scratch, dictionary_form, written_lines};
use super::particles::drop_particles;
use super::split::{Splitter, Word, treebank, unicode};
use super::tags::tag_text;
use super::{DictionaryName, DropReason, Tokenizer, WordOptions};
use crate::Result;
use crate::language::{Kind, Normalizer, without_list_marker};

/// What is known of a word besides its place. Most words have none, which keeps them small.
#[derive(Debug, Clone, Default)]
pub struct Note<'a> {
    /// What it is read as, if not as it is written.
    pub form: Option<Cow<'a, str>>,
    pub tag: Option<&'a str>,
    /// Its place among the morphemes that are fused in one stretch of text.
    pub part: u32,
}

/// The notes on the words of one text.
#[derive(Default)]
pub struct Notes<'a> {
    notes: Vec<Note<'a>>,
    /// The dictionary that some of the text had to go without.
    pub missed: Option<DictionaryName>,
}

impl<'a> Notes<'a> {
    pub fn word(&mut self, span: Range<usize>, note: Note<'a>) -> Word {
        self.notes.push(note);
        Word { note: self.notes.len() as u32, ..Word::kept(span) }
    }

    #[inline(always)]
    pub fn of(&self, word: &Word) -> Option<&Note<'a>> {
        self.notes.get(word.note.checked_sub(1)? as usize)
    }
}

/// A normalised text. Its twin with capitals has the same offsets.
#[derive(Clone, Copy)]
pub struct Twins<'a> {
    pub text: &'a str,
    pub cased: &'a str,
    pub present: Kind,
}

/// A letter or digit of ASCII, at either width.
fn is_latin(character: char) -> bool {
    matches!(character, '0'..='9' | 'a'..='z' | 'A'..='Z' | '０'..='９' | 'ａ'..='ｚ' | 'Ａ'..='Ｚ')
}

pub struct Cutter {
    pub options: WordOptions,
    splitter: Splitter,
    equivalents: Equivalents,
    /// Whether English words get tags.
    pub tags_english: bool,
}

impl Cutter {
    pub fn new(options: &WordOptions, cleaner: &Cleaner) -> Result<Self> {
        Ok(Self {
            options: options.clone(),
            splitter: Splitter::new(&options.tokenizer)?,
            equivalents: Equivalents::new(&options.equivalents, cleaner, Normalizer::new(options)),
            tags_english: options.needs().contains(&DictionaryName::EnglishTags),
        })
    }

    pub fn needs_capitals(&self) -> bool {
        self.tags_english
            || !self.equivalents.is_empty()
            || matches!(self.splitter, Splitter::Morphemes(_))
    }

    /// Sets `words` to those of the text.
    pub fn cut<'a>(
        &'a self,
        twins: Twins<'a>,
        words: &mut Vec<Word>,
        scratch: &mut Scratch,
    ) -> Result<Notes<'a>> {
        let (Twins { text, cased, present }, options) = (twins, &self.options);
        let mut notes = Notes::default();
        words.clear();
        match &self.splitter {
            Splitter::Builtin(split) => split(text, words),
            Splitter::Pattern(pattern) => super::split::matches(pattern, text, words),
            Splitter::Treebank => {
                for (span, quote) in treebank::words(text, treebank::Rules::Classic) {
                    words.push(
                        notes.word(span, Note { form: quote.map(Cow::from), ..Note::default() }),
                    );
                }
            }
            Splitter::Morphemes(name) => {
                self.morphemes(*name, twins, words, &mut notes, scratch)?
            }
        }
        if options.drop_list_markers {
            drop_list_markers(text, words);
        }
        if options.drop_particles
            && options.tokenizer != Tokenizer::Characters
            && options.tokenizer.dictionary().is_none()
            && present.is(Kind::HANGUL.or(Kind::HIRAGANA).or(Kind::UNSETTLED))
        {
            drop_particles(text, words);
        }
        if self.tags_english {
            self.tag(cased, words, &mut notes)?;
        }
        if !self.equivalents.is_empty() {
            self.equivalents.apply(cased, words, &mut notes);
        }
        Ok(notes)
    }

    fn morphemes<'a>(
        &'a self,
        name: DictionaryName,
        Twins { text, cased, .. }: Twins<'a>,
        words: &mut Vec<Word>,
        notes: &mut Notes<'a>,
        scratch: &mut Scratch,
    ) -> Result<()> {
        for (offset, line) in written_lines(cased) {
            let shifted = |span: &Range<usize>| offset + span.start..offset + span.end;
            let Some(entries) = self.options.dictionaries.entries(name, line, scratch)? else {
                // Until the dictionary comes, rules stand in for it.
                let (line, mut rough) = (&text[offset..offset + line.len()], Vec::new());
                unicode::words(line, &mut rough);
                if self.options.drop_list_markers {
                    drop_list_markers(line, &mut rough);
                }
                if self.options.drop_particles {
                    drop_particles(line, &mut rough);
                }
                words.extend(
                    rough.into_iter().map(|word| Word { span: shifted(&word.span), ..word }),
                );
                notes.missed = Some(name);
                continue;
            };
            for entry in entries {
                let span = shifted(&entry.span);
                let written = &text[span.clone()];
                let is_code = written.chars().all(is_latin);
                // MeCab parts letters from digits, but "5G" and "S9" are names.
                if self.options.base_forms
                    && is_code
                    && let Some(before) = words.pop_if(|word| {
                        word.span.end == span.start && text[..span.start].ends_with(is_latin)
                    })
                {
                    let tag = if name == DictionaryName::Korean { "SL" } else { "名詞-一般" };
                    words.push(notes.word(
                        before.span.start..span.end,
                        Note {
                            form: Some(
                                text[before.span.start..span.end].nfkc().collect::<String>().into(),
                            ),
                            tag: Some(tag),
                            part: 0,
                        },
                    ));
                } else if !written.trim().is_empty() {
                    self.describe(&entry, written, |note| {
                        words.push(notes.word(span.clone(), note))
                    });
                }
            }
        }
        Ok(())
    }

    /// An entry is one word as it is written, or a word for each of its parts in their base forms.
    fn describe<'a>(&self, entry: &Entry<'a>, written: &'a str, mut found: impl FnMut(Note<'a>)) {
        if !self.options.base_forms {
            return found(Note { tag: Some(entry.tag), ..Note::default() });
        }
        for (part, (form, tag)) in (0..).zip(entry.parts()) {
            found(Note {
                form: Some(dictionary_form(form.unwrap_or(written), tag)),
                tag: Some(tag),
                part,
            });
        }
    }

    /// The tagger has its own idea of words. Each of ours takes the tag of the one that it starts in.
    fn tag<'a>(&'a self, cased: &str, words: &mut [Word], notes: &mut Notes<'a>) -> Result<()> {
        let dictionaries = &self.options.dictionaries;
        let Some(tagger) = &dictionaries.tagger else {
            notes.missed = Some(DictionaryName::EnglishTags);
            return dictionaries.go_without(DictionaryName::EnglishTags);
        };
        let tagged = tag_text(cased, tagger);
        for word in words {
            let letters =
                word.span.start + cased[word.span.clone()].find(char::is_alphanumeric).unwrap_or(0);
            let tag = tagged
                .get(tagged.partition_point(|(span, _)| span.end <= letters))
                .map(|&(_, tag)| tag);
            let form = notes.of(word).and_then(|note| note.form.clone());
            word.note = notes.word(word.span.clone(), Note { form, tag, part: 0 }).note;
        }
        Ok(())
    }
}

/// Drops the words that lie within a list's marker.
fn drop_list_markers(text: &str, words: &mut [Word]) {
    let mut start = 0;
    for line in text.split_inclusive('\n') {
        // Most lines start with two letters, which no marker but a Roman numeral does.
        let plain = matches!(line.as_bytes(), [a, b, ..] if a.is_ascii_alphabetic() && b.is_ascii_alphabetic() && !b"ivxIVX".contains(b));
        let marker = if plain { 0 } else { line.len() - without_list_marker(line).len() };
        if marker > 0 {
            let first = words.partition_point(|word| word.span.start < start);
            let within =
                words[first..].iter_mut().take_while(|word| word.span.end <= start + marker);
            within.for_each(|word| word.dropped = Some(DropReason::ListMarker));
        }
        start += line.len();
    }
}
