//! Stemmers and lemmas side by side, and the stems and endings of Korean and Japanese.

use serde::{Deserialize, Serialize};

use super::Trial;
use crate::text::{
    Analyzer, DictionaryName, Morpheme, PartOfSpeech, Stemmer, Tokenizer, WordOptions, clip,
    lemmatize, morphemes, stem,
};
use crate::workbench::{Outcome, Workbench};
use crate::{Language, Result};

/// The characters read of each text, and the most rows.
const READ: usize = 600;
const ROWS: usize = 60;

/// An English word's lemma.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Lemma {
    /// What the word is taken for.
    pub part_of_speech: PartOfSpeech,
    /// Its lemma as that.
    pub text: String,
}

/// What each stemmer makes of one word.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct StemRow {
    /// The word.
    pub word: String,
    /// One for each stemmer.
    pub stems: Vec<String>,
    /// Its lemma as the tagger takes it, and then as a noun or a verb, where that differs.
    pub lemmas: Vec<Lemma>,
}

impl StemRow {
    /// Whether any stemmer, or the tagger's lemma, makes something else of the word.
    fn changes(&self) -> bool {
        let lemma = self.lemmas.first().map(|lemma| &lemma.text);
        self.stems.iter().chain(lemma).any(|reduced| *reduced != self.word)
    }
}

/// A Korean or Japanese verb or adjective, with its endings.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Conjugated {
    /// As it is written.
    pub word: String,
    /// The stem and then each ending, with their tags.
    pub parts: Vec<(String, String)>,
    /// Its dictionary form.
    pub base: String,
    /// Whether the stem changes shape, so that no cut through the written word would give it.
    pub reshaped: bool,
}

/// The words of some texts, reduced in each way that their language has.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Stems {
    /// The language.
    pub language: Language,
    /// Its stemmers.
    pub stemmers: Vec<Stemmer>,
    /// For English and Portuguese; those that anything changes come first.
    pub rows: Vec<StemRow>,
    /// For Korean and Japanese.
    pub conjugated: Vec<Conjugated>,
}

/// A term of the matrix.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct TermQuestion {
    /// As the page shows it.
    pub term: String,
}

/// The words that count as one term.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct TermWords {
    /// The commonest first. An n-gram has none, as no stop list can name it.
    pub words: Vec<String>,
}

fn conjugations(found: &[Morpheme], language: Language) -> impl Iterator<Item = Conjugated> {
    let ending =
        if language == Language::Ko { PartOfSpeech::Ending } else { PartOfSpeech::Auxiliary };
    let goes_on = move |a: &Morpheme, b: &Morpheme| {
        a.end == b.start && (b.part_of_speech == ending || b.text == "요")
    };
    let conjugates = |word: &&[Morpheme]| {
        matches!(word[0].part_of_speech, PartOfSpeech::Verb | PartOfSpeech::Adjective)
            && (word.len() > 1 || word[0].parts.len() > 1 || word[0].base != word[0].text)
            || ["XSV", "XSA", "VX"].iter().any(|tag| word[0].tag.starts_with(tag))
    };
    found.chunk_by(goes_on).filter(conjugates).map(move |word| {
        let parts = |it: &Morpheme| {
            if language == Language::Ko {
                it.parts.clone()
            } else {
                vec![(it.text.clone(), it.tag.clone())]
            }
        };
        let (text, parts): (String, Vec<_>) =
            (word.iter().map(|it| &*it.text).collect(), word.iter().flat_map(parts).collect());
        Conjugated {
            reshaped: !text.starts_with(&parts[0].0),
            word: text,
            parts,
            base: word[0].base.clone(),
        }
    })
}

impl Workbench {
    fn stem_row(&self, word: String, tag: Option<String>, stemmers: &[Stemmer]) -> Result<StemRow> {
        let mut lemmas: Vec<Lemma> = Vec::new();
        if let Some(tag) = tag {
            for part_of_speech in
                [PartOfSpeech::of(&tag, &word), PartOfSpeech::Noun, PartOfSpeech::Verb]
            {
                let Ok(known) = lemmatize(&word, part_of_speech, &self.dictionaries) else { break };
                let Some(text) = known.or(lemmas.is_empty().then(|| word.clone())) else {
                    continue;
                };
                if lemmas.iter().all(|lemma| lemma.text != text) {
                    lemmas.push(Lemma { part_of_speech, text });
                }
            }
        }
        Ok(StemRow {
            stems: stemmers.iter().map(|&stemmer| stem(&word, stemmer)).collect::<Result<_>>()?,
            word,
            lemmas,
        })
    }

    /// A row for each different word of English or Portuguese texts.
    fn stem_rows(
        &self,
        texts: &[&str],
        language: Language,
        stemmers: &[Stemmer],
    ) -> Result<Vec<StemRow>> {
        let mut analyzer = Analyzer::new(&WordOptions {
            tokenizer: Tokenizer::Unicode,
            lowercase: true,
            dictionaries: self.dictionaries.clone(),
            ..self.options()?.words.only_cutting()
        })?;
        if language == Language::En {
            self.dictionaries.want(DictionaryName::Wordnet)?;
            analyzer = analyzer.tagging();
        }
        let mut rows: Vec<StemRow> = Vec::new();
        for text in texts {
            for token in analyzer.tokenize(text)?.tokens {
                if rows.iter().all(|row| row.word != token.text) {
                    rows.push(self.stem_row(token.text, token.tag, stemmers)?);
                }
            }
        }
        Ok(rows)
    }

    /// The first different verbs and adjectives of Korean or Japanese texts.
    fn conjugated(&self, texts: &[&str], language: Language) -> Result<Vec<Conjugated>> {
        let mut found = Vec::new();
        for text in texts {
            for word in conjugations(&morphemes(text, language, &self.dictionaries)?, language) {
                if found.len() < ROWS && !found.contains(&word) {
                    found.push(word);
                }
            }
        }
        Ok(found)
    }

    /// The stems of the words of some texts.
    pub fn stems(&self, trial: Trial) -> Outcome<Stems> {
        let (texts, language) = self.tried(&trial)?;
        let texts: Vec<_> = texts.iter().map(|(_, text)| clip(text, READ)).collect();
        let stemmers = match language {
            Language::En => vec![Stemmer::Porter, Stemmer::Lancaster, Stemmer::SnowballEn],
            Language::Pt => vec![Stemmer::SnowballPt],
            Language::Ko | Language::Ja => Vec::new(),
        };
        let (mut rows, mut conjugated) = (Vec::<StemRow>::new(), Vec::new());
        if stemmers.is_empty() {
            conjugated = self.conjugated(&texts, language)?;
        } else {
            rows = self.stem_rows(&texts, language, &stemmers)?;
        }
        if trial.text.trim().is_empty() {
            let (changed, unchanged): (Vec<_>, _) = rows.into_iter().partition(StemRow::changes);
            rows = [changed, unchanged].concat();
        }
        rows.truncate(ROWS);
        Ok(Stems { language, stemmers, rows, conjugated })
    }

    /// The words that count as a term.
    pub fn term_words(&self, TermQuestion { term }: TermQuestion) -> Outcome<TermWords> {
        let (tally, counts) = (&self.tallied()?.tally, &self.vectors()?.model.counts);
        let term = counts.plain(&term);
        let mut words: Vec<String> = tally.words_behind(term).map(String::from).collect();
        let is_gram = counts.words.ngrams.1 > 1
            && (term.contains(' ') || counts.words.tokenizer == Tokenizer::Characters);
        words.extend((words.is_empty() && !is_gram && self.bag.is_none()).then(|| term.into()));
        Ok(TermWords { words })
    }
}
