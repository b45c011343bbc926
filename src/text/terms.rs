//! The end of the pipeline: which words are dropped, and what term each of the others counts as.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

use super::clean::Cleaner;
use super::cutter::Note;
use super::stem::Stem;
use super::tags::KeptTags;
use super::{DropReason, Interner, PartOfSpeech, Stemmer, Tokenizer, WordOptions};
use crate::Result;
use crate::language::{StopSet, StopWords, is_negator};

/// What becomes of a word, wherever it stands.
#[derive(Clone, Copy)]
enum Fate {
    Undecided,
    Dropped(DropReason),
    Term(u32),
}

pub struct Terms {
    /// Every word, stem and n-gram met so far.
    pub strings: Interner,
    /// The filters and the stemmer see each distinct word only once.
    fates: Vec<Fate>,
    /// How often each word was stemmed. It stays empty without a stemmer.
    uses: Vec<u32>,
    lemmas: HashMap<(u32, PartOfSpeech), u32>,
    /// How verbs and adjectives were written, and each spelling with the base form that it became.
    spellings: Interner,
    base_forms: HashSet<(u32, u32)>,
    options: WordOptions,
    kept_tags: KeptTags,
    stop_list: StopSet,
    /// The user's additions, which also stop the terms that they name.
    added: StopSet,
    stem: Option<Stem>,
}

impl Terms {
    pub fn new(options: &WordOptions, cleaner: &Cleaner) -> Result<Self> {
        let respell = |word: &str| cleaner.respell(word);
        Ok(Self {
            strings: Interner::default(),
            fates: Vec::new(),
            uses: Vec::new(),
            lemmas: HashMap::new(),
            spellings: Interner::default(),
            base_forms: HashSet::new(),
            kept_tags: KeptTags::new(&options.tags)?,
            stop_list: StopSet::new(&options.stop_words, options.keep_negators)
                .respelt(respell)
                .without(&options.keep_words),
            added: StopSet::new(&StopWords::Words(options.more_stop_words.clone()), false)
                .respelt(respell),
            stem: options.stemmer.prepare(),
            options: options.clone(),
        })
    }

    /// The term that `text[span]` counts as.
    #[inline(always)]
    pub fn of_word(&mut self, text: &str, span: Range<usize>) -> Result<u32, DropReason> {
        let word = self.strings.intern_span(text, span);
        let term = match self.fates.get(word as usize) {
            Some(&Fate::Term(id)) => id,
            Some(&Fate::Dropped(reason)) => return Err(reason),
            _ => self.decide(word)?,
        };
        if let Some(uses) = self.uses.get_mut(word as usize) {
            *uses += 1;
        }
        Ok(term)
    }

    /// The same for a word that has a tag or another form.
    #[inline(never)]
    pub fn of_noted(&mut self, written: &str, note: &Note) -> Result<u32, DropReason> {
        let form = note.form.as_deref().unwrap_or(written);
        let Some(tag) = note.tag else { return self.of_word(form, 0..form.len()) };
        let class = PartOfSpeech::of(tag, form);

        let negates = || {
            class != PartOfSpeech::Pronoun && class != PartOfSpeech::Particle && is_negator(form)
        };
        if !(self.kept_tags.keeps(tag, class) || self.options.keep_negators && negates()) {
            return Err(DropReason::Tag);
        }
        let word = self.of_word(form, 0..form.len())?;
        if note.form.is_some() && matches!(class, PartOfSpeech::Verb | PartOfSpeech::Adjective) {
            self.base_forms.insert((self.spellings.intern(written), word));
        }
        let wordnet = self.options.dictionaries.wordnet.as_ref();
        let Some(wordnet) = wordnet.filter(|_| self.options.stemmer == Stemmer::Wordnet) else {
            return Ok(word);
        };
        let strings = &mut self.strings;
        let lemma = *self.lemmas.entry((word, class)).or_insert_with(|| {
            wordnet.lemma(strings.get(word), class).map_or(word, |lemma| strings.intern(&lemma))
        });
        if self.added.contains(self.strings.get(lemma)) {
            Err(DropReason::StopWord)
        } else {
            Ok(lemma)
        }
    }

    #[inline(never)]
    fn decide(&mut self, id: u32) -> Result<u32, DropReason> {
        let term = self.judge(id);
        self.fates.resize(self.strings.len(), Fate::Undecided);
        self.fates[id as usize] = term.map_or_else(Fate::Dropped, Fate::Term);
        self.uses.resize(if self.stem.is_some() { self.strings.len() } else { 0 }, 0);
        term
    }

    /// The stop list comes before the stemmer, which would turn "was" into "wa" and let it through.
    fn judge(&mut self, id: u32) -> Result<u32, DropReason> {
        let (word, least) = (self.strings.get(id), self.options.min_length);
        if self.options.tokenizer == Tokenizer::Characters {
            return Ok(if word.chars().count() > 1 { self.strings.intern(" ") } else { id });
        }
        if self.stop_list.contains(word) || self.added.contains(word) {
            return Err(DropReason::StopWord);
        }
        if least > 1 && word.graphemes(true).nth(least - 1).is_none() {
            return Err(DropReason::Short);
        }
        match self.stem.as_ref().map(|stem| stem(word)) {
            Some(stem) if self.added.contains(&stem) => Err(DropReason::StopWord),
            Some(stem) => Ok(self.strings.intern(&stem)),
            None => Ok(id),
        }
    }

    /// How many fewer lemmas there are than words that gave them.
    pub fn merged_lemmas(&self) -> usize {
        let words: HashSet<u32> = self.lemmas.keys().map(|&(word, _)| word).collect();
        words.len().saturating_sub(self.lemmas.values().collect::<HashSet<_>>().len())
    }

    /// How many fewer base forms there are than spellings that gave them.
    pub fn merged_base_forms(&self) -> usize {
        let bases: HashSet<u32> = self.base_forms.iter().map(|&(_, base)| base).collect();
        self.base_forms.len() - bases.len()
    }

    /// Each stem and a word that was cut down to it, the commonest first; of equals, the first seen.
    pub fn stemmed_words(&self) -> Vec<(u32, u32)> {
        let stem_of = |(word, fate): (u32, &Fate)| match fate {
            Fate::Term(stem) => Some((*stem, word)),
            _ => None,
        };
        let mut pairs: Vec<_> =
            (0..self.uses.len() as u32).zip(&self.fates).filter_map(stem_of).collect();
        pairs.sort_by_key(|&(stem, word)| (stem, std::cmp::Reverse(self.uses[word as usize])));
        pairs
    }
}
