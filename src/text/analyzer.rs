//! The one pipeline from a text to its terms, which both `tokenize` and the counter run.

use std::ops::Range;

use super::clean::{Cleaner, Edit};
use super::cutter::{Cutter, Note, Notes, Twins};
use super::morphology::{Scratch, written_lines};
use super::split::Word;
use super::terms::Terms;
use super::{
    Carried, DictionaryName, DropReason, Funnel, Interner, Stemmer, Tokenizer, Traps, WordOptions,
};
use crate::language::Normalizer;
use crate::{EmptiedBy, Error, Limit, Result};

/// The longest n-gram.
const MOST_WORDS: usize = 10;
/// A long text is checked against the limits after each stretch of this many words.
const STRETCH: usize = 1 << 14;

/// What the pipeline reports. Spans are bytes of the normalised text.
pub enum Event<'a> {
    Term { id: u32, span: Range<usize>, note: Option<&'a Note<'a>> },
    Dropped { word: &'a str, span: Range<usize>, reason: DropReason, note: Option<&'a Note<'a>> },
}

pub struct Analyzer {
    cleaner: Cleaner,
    cutter: Cutter,
    pub terms: Terms,
    pub traps: Traps,
    pub funnel: Funnel,
    words: Vec<Word>,
    kept: Vec<(u32, Word)>,
    scratch: Scratch,
}

impl Analyzer {
    pub fn new(options: &WordOptions) -> Result<Self> {
        let (least, most) = options.ngrams;
        if least < 1 || most < least || most > MOST_WORDS {
            let reason = format!("expected [min, max] with 1 <= min <= max <= {MOST_WORDS}");
            return Err(Error::invalid("ngrams", reason));
        }
        let mut traps = Traps::new(&options.tokenizer);
        if options.stemmer == Stemmer::Wordnet && options.dictionaries.wordnet.is_none() {
            options.dictionaries.go_without(DictionaryName::Wordnet)?;
            traps.note_missed(DictionaryName::Wordnet);
        }
        let cleaner = Cleaner::new(options)?;
        Ok(Self {
            terms: Terms::new(options, &cleaner)?,
            cutter: Cutter::new(options, &cleaner)?,
            cleaner,
            traps,
            funnel: Funnel::default(),
            words: Vec::new(),
            kept: Vec::new(),
            scratch: Scratch::default(),
        })
    }

    /// Tags English words even where no option needs their tags.
    pub fn tagging(mut self) -> Self {
        self.cutter.tags_english = self.options().tokenizer.dictionary().is_none();
        self
    }

    pub fn options(&self) -> &WordOptions {
        &self.cutter.options
    }

    pub(super) fn edits(&self, text: &str) -> Vec<Edit> {
        self.cleaner.edits(text)
    }

    /// Reports the terms of `text`, the shortest n-grams first, and the words dropped on the way.
    /// If there are no terms, says which step removed the last word.
    pub fn analyze(&mut self, text: &str, report: impl FnMut(Event)) -> Result<Option<EmptiedBy>> {
        self.analyze_edited(text, &self.edits(text), report)
    }

    pub(super) fn analyze_edited(
        &mut self,
        given: &str,
        edits: &[Edit],
        mut report: impl FnMut(Event),
    ) -> Result<Option<EmptiedBy>> {
        let Self { cutter, terms, traps, funnel, words, kept, scratch, .. } = self;
        let (options, normalizer) = (&cutter.options, Normalizer::new(&cutter.options));
        let (text, present) = normalizer.apply_edited(given, edits);
        let cased = (cutter.needs_capitals() && options.lowercase)
            .then(|| normalizer.twin(given, edits, &text));
        let twins = Twins { text: &text, cased: cased.as_deref().unwrap_or(&text), present };
        traps.inspect(&text, present);
        let notes = cutter.cut(twins, words, scratch)?;
        notes.missed.into_iter().for_each(|dictionary| traps.note_missed(dictionary));

        let stripped = edits.iter().filter(|edit| edit.reason.is_some()).count();
        let mut last_step = if stripped > 0 { EmptiedBy::Cleaning } else { EmptiedBy::Tokenizer };
        (funnel.stripped, funnel.words) = (funnel.stripped + stripped, funnel.words + words.len());
        kept.clear();
        for stretch in words.chunks(STRETCH) {
            let mut rest = stretch;
            while let Some((word, later)) = keep_plain(terms, &text, rest, kept).split_first() {
                rest = later;
                let (span, note) = (word.span.clone(), notes.of(word));
                let fate = match (word.dropped, note) {
                    (None, None) => terms.of_word(&text, span.clone()),
                    (None, Some(note)) => terms.of_noted(&text[span.clone()], note),
                    (Some(reason), _) => Err(reason),
                };
                match fate {
                    Ok(id) => kept.push((id, word.clone())),
                    Err(reason) => {
                        last_step = last_step.max(reason.step());
                        funnel.count(reason);
                        let word = &text[span.clone()];
                        if reason == DropReason::OneCharacter {
                            traps.note_short_word(word);
                        }
                        report(Event::Dropped { word, span, reason, note });
                    }
                }
            }
            check_limits(&terms.strings)?;
        }
        report_terms(kept, &notes, options, &mut terms.strings, report)?;
        Ok(match kept.len() {
            0 => Some(last_step),
            kept => (kept < options.ngrams.0).then_some(EmptiedBy::Ngrams),
        })
    }

    /// Adds the morphemes of `text` to `carried`. Says whether they were all to be had.
    pub fn carry(&mut self, text: &str, carried: &mut Carried) -> Result<bool> {
        let (options, edits) = (&self.cutter.options, self.edits(text));
        let Some(name) = options.tokenizer.dictionary() else { return Ok(true) };
        let normalizer = Normalizer::new(options);
        let cased = normalizer.twin(text, &edits, &normalizer.apply_edited(text, &edits).0);
        for (_, line) in written_lines(&cased) {
            let Some(entries) = options.dictionaries.entries(name, line, &mut self.scratch)? else {
                return Ok(false);
            };
            carried.add(name, line, &entries);
        }
        Ok(true)
    }
}

/// Keeps words up to the first that is dropped or has a note, and gives the rest. Most of the time
/// goes here, and in a function of its own a browser has the registers for it.
#[inline(never)]
fn keep_plain<'a>(
    terms: &mut Terms,
    text: &str,
    words: &'a [Word],
    kept: &mut Vec<(u32, Word)>,
) -> &'a [Word] {
    for (at, word) in words.iter().enumerate() {
        if word.dropped.is_some() || word.note > 0 {
            return &words[at..];
        }
        let Ok(id) = terms.of_word(text, word.span.clone()) else { return &words[at..] };
        kept.push((id, word.clone()));
    }
    &[]
}

/// Reports each kept word, and then each run of them as one term, as far as `ngrams` asks.
#[inline(always)]
fn report_terms(
    kept: &[(u32, Word)],
    notes: &Notes,
    options: &WordOptions,
    strings: &mut Interner,
    mut report: impl FnMut(Event),
) -> Result<()> {
    let (least, most) = options.ngrams;
    if least == 1 {
        kept.iter().for_each(|(id, word)| {
            report(Event::Term { id: *id, span: word.span.clone(), note: notes.of(word) })
        });
    }
    let separator = if options.tokenizer == Tokenizer::Characters { "" } else { " " };
    let mut gram = String::new();
    for words in (least.max(2)..=most).flat_map(|length| kept.windows(length)) {
        gram.clear();
        for (id, _) in words {
            gram.push_str(strings.get(*id));
            gram.push_str(separator);
        }
        let length = gram.len() - separator.len();
        // With room after it, even a short one is read in one load.
        gram.push_str("                ");
        let id = strings.intern_span(&gram, 0..length);
        check_limits(strings)?;
        report(Event::Term {
            id,
            span: words[0].1.span.start..words[words.len() - 1].1.span.end,
            note: None,
        });
    }
    Ok(())
}

#[inline]
fn check_limits(strings: &Interner) -> Result<()> {
    Limit::Terms.check(strings.len())?;
    Limit::TermBytes.check(strings.bytes())
}
