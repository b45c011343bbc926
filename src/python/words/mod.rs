//! The part of a script that cuts the documents into terms.
//!
//! Python has nothing that follows Unicode's word rules or drops particles as Wordglass does. But
//! on most texts a plain pattern finds the same words, and whether it does is checked here.

mod arguments;

use super::{Documents, Script, literal};
use crate::Result;
use crate::text::{Analyzer, Stemmer, Tokenizer, WordOptions};

/// A corpus of up to this many bytes is checked, and if need be its terms are written out.
const CHECKED_BYTES: usize = 100_000;

/// Patterns that may do for Unicode words, simplest first, in Python's syntax.
const PATTERNS: [&str; 3] =
    [r"\w+", r"\w+(?:['.]\w+)*", r"[一-鿿々]+|[ぁ-ゖ]+|[ァ-ヺー]+|[0-9A-Za-z０-９Ａ-Ｚａ-ｚ]+"];

/// The nearest that `re` comes to Unicode's rules.
const NEAREST: &str = r"_*[^\W_]\w*(?:(?:(?<=[^\W\d_])['.:](?=[^\W\d_])|(?<=\d)['.,;](?=\d))\w+)*";

/// How Python finds the words.
#[derive(Clone, PartialEq)]
pub enum Cutter {
    /// With what scikit-learn or Python has for this tokenizer.
    Same(Tokenizer),
    /// With a pattern for `re`.
    Pattern(&'static str),
    /// It cannot, so each document's terms are written out.
    Listed,
    /// It need not: they are in a bag of words.
    Bag,
}

/// What a script must do to get the terms that `options` give on `texts`.
pub struct Words<'a> {
    texts: Vec<&'a str>,
    options: &'a WordOptions,
    pub cutter: Cutter,
    /// Whether the texts change when they are composed.
    composes: bool,
    /// Whether the cutter is known to find the very same words.
    exact: bool,
}

/// The terms of each text.
fn terms(texts: &[&str], options: &WordOptions) -> Result<Vec<Vec<String>>> {
    let mut analyzer = Analyzer::new(options)?;
    texts
        .iter()
        .map(|text| {
            Ok(analyzer.tokenize(text)?.tokens.into_iter().map(|token| token.text).collect())
        })
        .collect()
}

/// The options without the steps that a script does not take.
fn within_reach(options: &WordOptions) -> WordOptions {
    let WordOptions { lowercase, normalize, base_forms, keep_negators, stemmer, ngrams, .. } =
        *options;
    WordOptions {
        tokenizer: options.tokenizer.clone(),
        stop_words: options.stop_words.clone(),
        more_stop_words: options.more_stop_words.clone(),
        keep_words: options.keep_words.clone(),
        stemmer: if stemmer == Stemmer::Wordnet { Stemmer::None } else { stemmer },
        lowercase,
        normalize,
        base_forms,
        keep_negators,
        ngrams,
        ..WordOptions::default()
    }
}

impl<'a> Words<'a> {
    pub fn new(texts: Vec<&'a str>, options: &'a WordOptions) -> Result<Self> {
        let composes = options.normalize
            && texts.iter().any(|text| {
                text.contains('’') || !unicode_normalization::is_nfc(&text.to_lowercase())
            });
        let tidies = *options != within_reach(options);
        let unicode = options.tokenizer == Tokenizer::Unicode;
        let same = Cutter::Same(options.tokenizer.clone());
        if texts.iter().map(|text| text.len()).sum::<usize>() > CHECKED_BYTES {
            let morphemes = options.tokenizer.dictionary().is_some();
            let cutter = if unicode || morphemes { Cutter::Pattern(NEAREST) } else { same };
            return Ok(Self {
                texts,
                options,
                cutter,
                composes,
                exact: !unicode && !morphemes && !tidies,
            });
        }

        let wanted = terms(&texts, options)?;
        let in_rust = |pattern: &str| Tokenizer::Pattern(pattern.replace(r"\w", r"[\p{L}\p{N}_]"));
        let candidates = match unicode {
            true => PATTERNS.map(|pattern| (Cutter::Pattern(pattern), in_rust(pattern))).into(),
            false if options.tokenizer.dictionary().is_some() => Vec::new(),
            false => vec![(same, options.tokenizer.clone())],
        };
        let finds_them = |tokenizer| {
            let plain = WordOptions { tokenizer, ..within_reach(options) };
            terms(&texts, &plain).is_ok_and(|found| found == wanted)
        };
        let cutter = candidates
            .into_iter()
            .find_map(|(cutter, tokenizer)| finds_them(tokenizer).then_some(cutter));
        Ok(Self { texts, options, cutter: cutter.unwrap_or(Cutter::Listed), composes, exact: true })
    }

    /// For a bag of words, whose documents are already lists of terms. Typed ones are added as such.
    pub fn of_bag(typed: Vec<&'a str>, options: &'a WordOptions) -> Self {
        Self { texts: typed, options, cutter: Cutter::Bag, composes: false, exact: true }
    }

    /// For the documents alone.
    pub fn of(documents: Documents<'a>, options: &'a WordOptions) -> Result<Self> {
        Self::new(documents.all.iter().map(|text| &**text).collect(), options)
    }

    /// Writes a function with this `name`, from a document to its terms.
    pub fn write_analyzer(&self, script: &mut Script, name: &str) -> Result<()> {
        let arguments = self.write(script, self.texts.len())?;
        script.import("from sklearn.feature_extraction.text import CountVectorizer");
        script.call(&format!("{name} = CountVectorizer"), &arguments, ".build_analyzer()");
        Ok(())
    }

    /// A list literal of the terms of `text`.
    pub fn listed(&self, text: &str) -> Result<String> {
        Ok(literal::strings(terms(&[text], self.options)?.concat()))
    }

    /// Whether `str.split` alone gives the terms.
    pub fn are_plain_split(&self) -> bool {
        let untouched = WordOptions {
            tokenizer: Tokenizer::Whitespace,
            lowercase: false,
            ..WordOptions::default()
        };
        let WordOptions { normalize, base_forms, keep_negators, .. } = *self.options;
        self.exact
            && !self.composes
            && self.cutter == Cutter::Same(Tokenizer::Whitespace)
            && within_reach(self.options)
                == WordOptions { normalize, base_forms, keep_negators, ..untouched }
    }
}
