//! The one pipeline from a text to its terms, which both `tokenize` and the counter run.

use std::ops::Range;

use super::characters::{Kind, Kinds};
use super::list_markers::drop_list_markers;
use super::normalize::Normalizer;
use super::particles::drop_particles;
use super::split::{Splitter, Word};
use super::stem::Stem;
use super::stop_words::StopSet;
use super::{DropReason, Interner, Tokenizer, Traps, WordOptions};
use crate::{EmptiedBy, Error, Limit, Result};

/// The longest n-gram.
const MOST_WORDS: usize = 10;

/// A long text is checked against the limits after each stretch of this many words.
const STRETCH: usize = 1 << 14;

/// What the pipeline reports. Spans are bytes of the normalised text.
pub enum Event<'a> {
    Term { id: u32, span: Range<usize> },
    Dropped { word: &'a str, span: Range<usize>, reason: DropReason },
}

/// What becomes of a word, wherever it stands.
#[derive(Clone, Copy)]
enum Fate {
    Undecided,
    Stopped,
    Term(u32),
}

pub struct Analyzer {
    options: WordOptions,
    splitter: Splitter,
    stop_list: StopSet,
    stem: Option<Stem>,
    /// Every word, stem and n-gram met so far.
    pub strings: Interner,
    /// The stop list and the stemmer see each distinct word only once.
    fates: Vec<Fate>,
    pub traps: Traps,
    words: Vec<Word>,
    kept: Vec<(u32, Range<usize>)>,
}

impl Analyzer {
    pub fn new(options: &WordOptions) -> Result<Self> {
        let (least, most) = options.ngrams;
        if least < 1 || most < least || most > MOST_WORDS {
            let reason = format!("expected [min, max] with 1 <= min <= max <= {MOST_WORDS}");
            return Err(Error::invalid("ngrams", reason));
        }
        Ok(Self {
            options: options.clone(),
            splitter: Splitter::new(&options.tokenizer)?,
            stop_list: StopSet::new(&options.stop_words, options.keep_negators),
            stem: options.stemmer.prepare(),
            strings: Interner::default(),
            fates: Vec::new(),
            traps: Traps::new(&options.tokenizer),
            words: Vec::new(),
            kept: Vec::new(),
        })
    }

    pub fn options(&self) -> &WordOptions {
        &self.options
    }

    fn by_character(&self) -> bool {
        self.options.tokenizer == Tokenizer::Characters
    }

    /// Reports the terms of `text`, the shortest n-grams first, and the words dropped on the way.
    /// If there are no terms, says which step removed the last word.
    pub fn analyze(
        &mut self,
        text: &str,
        mut report: impl FnMut(Event),
    ) -> Result<Option<EmptiedBy>> {
        let present = Kinds::get().beyond_ascii(text);
        let text = &*Normalizer::new(&self.options).apply_knowing(text, present);
        self.traps.inspect(text, present);
        let mut words = std::mem::take(&mut self.words);
        words.clear();
        self.splitter.split(text, &mut words);
        if self.options.drop_list_markers {
            drop_list_markers(text, &mut words);
        }
        if self.options.drop_particles
            && !self.by_character()
            && present.is(Kind::HANGUL.or(Kind::HIRAGANA).or(Kind::UNSETTLED))
        {
            drop_particles(text, &mut words);
        }

        let mut last_step = EmptiedBy::Tokenizer;
        self.kept.clear();
        for stretch in words.chunks(STRETCH) {
            for Word { span, dropped } in stretch.iter().cloned() {
                match dropped.map_or_else(|| self.term(text, span.clone()), Err) {
                    Ok(id) => self.kept.push((id, span)),
                    Err(reason) => {
                        last_step = last_step.max(reason.step());
                        let word = &text[span.clone()];
                        if reason == DropReason::OneCharacter {
                            self.traps.note_short_word(word);
                        }
                        report(Event::Dropped { word, span, reason });
                    }
                }
            }
            check_limits(&self.strings)?;
        }
        self.words = words;

        let (least, most) = self.options.ngrams;
        if least == 1 {
            self.kept.iter().cloned().for_each(|(id, span)| report(Event::Term { id, span }));
        }
        for length in least.max(2)..=most {
            self.join(length, &mut report)?;
        }
        Ok(match self.kept.len() {
            0 => Some(last_step),
            kept => (kept < least).then_some(EmptiedBy::Ngrams),
        })
    }

    /// The term that a word counts as.
    #[inline(always)]
    fn term(&mut self, text: &str, span: Range<usize>) -> Result<u32, DropReason> {
        let word = self.strings.intern_span(text, span);
        match self.fates.get(word as usize) {
            Some(&Fate::Term(id)) => Ok(id),
            Some(Fate::Stopped) => Err(DropReason::StopWord),
            _ => self.decide(word).ok_or(DropReason::StopWord),
        }
    }

    /// The stop list comes before the stemmer, which would turn "was" into "wa" and let it through.
    #[inline(never)]
    fn decide(&mut self, id: u32) -> Option<u32> {
        let word = self.strings.get(id);
        let term = if self.by_character() {
            Some(if word.chars().count() > 1 { self.strings.intern(" ") } else { id })
        } else if self.stop_list.contains(word) {
            None
        } else {
            let stem = self.stem.as_ref().map(|stem| stem(word));
            Some(stem.map_or(id, |stem| self.strings.intern(&stem)))
        };
        self.fates.resize(self.strings.len(), Fate::Undecided);
        self.fates[id as usize] = term.map_or(Fate::Stopped, Fate::Term);
        term
    }

    /// Reports each run of `length` kept words as one term.
    fn join(&mut self, length: usize, report: &mut impl FnMut(Event)) -> Result<()> {
        let separator = if self.by_character() { "" } else { " " };
        let mut gram = String::new();
        for words in self.kept.windows(length) {
            gram.clear();
            for (id, _) in words {
                gram.push_str(self.strings.get(*id));
                gram.push_str(separator);
            }
            let id = self.strings.intern_span(&gram, 0..gram.len() - separator.len());
            check_limits(&self.strings)?;
            report(Event::Term { id, span: words[0].1.start..words[length - 1].1.end });
        }
        Ok(())
    }
}

#[inline]
fn check_limits(strings: &Interner) -> Result<()> {
    Limit::Terms.check(strings.len())?;
    Limit::TermBytes.check(strings.bytes())
}
