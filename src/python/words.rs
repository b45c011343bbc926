//! The part of a script that cuts the documents into terms.
//!
//! Python has nothing that follows Unicode's word rules or drops particles as Wordglass does. But
//! on most texts a plain pattern finds the same words, and whether it does is checked here.

use std::collections::BTreeSet;

use super::{Script, literal};
use crate::Result;
use crate::text::{
    Analyzer, DropReason, Event, Stemmer, StopList, StopWords, Tokenizer, WordOptions,
};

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
    pub composes: bool,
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

    /// A list literal of the terms of `text`.
    pub fn listed(&self, text: &str) -> Result<String> {
        Ok(literal::strings(terms(&[text], self.options)?.concat()))
    }

    /// The stop words that occur, as they are spelt there.
    fn stopped(&self, keep_negators: bool) -> Result<BTreeSet<String>> {
        let mut found = BTreeSet::new();
        if self.options.stop_words != StopWords::List(StopList::None)
            || !self.options.more_stop_words.is_empty()
        {
            let untidied = WordOptions {
                keep_negators,
                ngrams: (1, 1),
                drop_list_markers: false,
                ..self.options.clone()
            };
            let mut analyzer = Analyzer::new(&untidied)?;
            for text in &self.texts {
                analyzer.analyze(text, |event| {
                    if let Event::Dropped { word, reason: DropReason::StopWord, .. } = event
                        && !found.contains(word)
                    {
                        found.insert(word.to_owned());
                    }
                })?;
            }
        }
        Ok(found)
    }

    /// Writes what `CountVectorizer` needs, and gives its arguments.
    pub fn write(&self, script: &mut Script, documents: usize) -> Result<Vec<String>> {
        let options = self.options;
        if self.cutter == Cutter::Bag {
            for text in &self.texts {
                script.line(format!("documents.append({})", self.listed(text)?));
            }
            return Ok(vec!["analyzer=list".into()]);
        }
        if self.cutter == Cutter::Listed {
            script.line(
                "# Python has no tokenizer that finds quite these words, or cleans, tags and filters them",
            );
            script.line("# as Wordglass does. So each document is given as its list of terms.");
            let lists = self.texts[..documents]
                .iter()
                .map(|text| self.listed(text))
                .collect::<Result<Vec<_>>>()?;
            script.line(literal::assignment("documents", lists, true));
            script.paragraph();
            return Ok(vec!["analyzer=list".into()]);
        }
        if !self.exact {
            script.line("# The numbers may differ: this script does not follow Unicode's word rules, find morphemes");
            script.line("# (python-mecab-ko and fugashi do), or clean and tag the text as Wordglass does. For the");
            script.line("# very same numbers, choose the scikit-learn preset on the page.");
        }

        let mut arguments = Vec::new();
        if self.composes {
            script.import("import unicodedata");
            let text = if options.lowercase { "text.lower()" } else { "text" };
            arguments.push(format!(r#"preprocessor=lambda text: unicodedata.normalize("NFC", {text}).replace("’", "'")"#));
        } else if !options.lowercase {
            arguments.push("lowercase=False".into());
        }
        let stop_words = self.write_stop_words(script)?;
        match (self.write_stemmer(script), &self.cutter) {
            (_, Cutter::Same(Tokenizer::Characters)) => arguments.push(r#"analyzer="char""#.into()),
            (None, Cutter::Same(Tokenizer::ScikitLearn)) => {
                arguments.extend(stop_words.map(|words| format!("stop_words={words}")))
            }
            (None, cutter) => {
                arguments.extend(match cutter {
                    Cutter::Pattern(pattern) => {
                        vec![format!("token_pattern={}", literal::pattern(pattern))]
                    }
                    Cutter::Same(Tokenizer::Whitespace) => {
                        vec!["tokenizer=str.split".into(), "token_pattern=None".into()]
                    }
                    _ => vec![
                        format!("tokenizer=lambda text: {}", self.split(script)),
                        "token_pattern=None".into(),
                    ],
                });
                arguments.extend(stop_words.map(|words| format!("stop_words={words}")));
            }
            (Some(stemmer), _) => {
                let split = self.split(script);
                let unless = if stop_words.is_some() { " if word not in stop_words" } else { "" };
                script.line(format!(
                    "stemmer = {stemmer}\n\n\ndef stems(text):\n    words = {split}"
                ));
                script
                    .line(format!("    return [stemmer.stem(word) for word in words{unless}]\n\n"));
                arguments.extend(["tokenizer=stems".into(), "token_pattern=None".into()]);
            }
        }
        if options.ngrams != (1, 1) {
            arguments.push(format!("ngram_range={:?}", options.ngrams));
        }
        Ok(arguments)
    }

    /// The expression for the words of `text`.
    fn split(&self, script: &mut Script) -> String {
        let pattern = match &self.cutter {
            Cutter::Same(Tokenizer::Whitespace) => return "text.split()".into(),
            Cutter::Same(Tokenizer::Pattern(own)) => {
                script.import("import regex");
                script.line("# Wordglass reads patterns with Rust's regex crate. Python's `regex` is nearest to it.");
                return format!(
                    "[m[0] for m in regex.finditer({}, text) if m[0]]",
                    literal::pattern(own)
                );
            }
            Cutter::Same(Tokenizer::Treebank) => {
                script.import("from nltk.tokenize import TreebankWordTokenizer");
                return "TreebankWordTokenizer().tokenize(text)".into();
            }
            Cutter::Same(Tokenizer::WordPunct) => r"\w+|[^\w\s]+",
            Cutter::Same(Tokenizer::Keras) => r"[^\t\n -&(-/:-@\[-`{-~]+",
            Cutter::Pattern(pattern) => pattern,
            _ => r"\w\w+",
        };
        script.import("import re");
        format!("re.findall({}, text)", literal::pattern(pattern))
    }

    /// The argument that names the stop list, if any word of the text is on it.
    fn write_stop_words(&self, script: &mut Script) -> Result<Option<&'static str>> {
        let stopped = self.stopped(self.options.keep_negators)?;
        if stopped.is_empty() {
            return Ok(None);
        }
        let builtin = StopWords::List(StopList::ScikitLearn);
        let as_builtin = self.options.stop_words == builtin
            && self.options.keep_words.is_empty()
            && self.options.stemmer == Stemmer::None
            && stopped == self.stopped(false)?;
        if as_builtin && stopped.iter().all(|word| builtin.words(false).contains(&&**word)) {
            return Ok(Some(r#""english""#));
        }
        script.line("# The words of the stop list that occur in these documents.");
        script.line(literal::assignment(
            "stop_words",
            stopped.iter().map(|word| literal::string(word)),
            false,
        ));
        Ok(Some("stop_words"))
    }

    fn write_stemmer(&self, script: &mut Script) -> Option<&'static str> {
        let snowball = match self.options.stemmer {
            _ if self.cutter == Cutter::Same(Tokenizer::Characters) => return None,
            Stemmer::None | Stemmer::Wordnet => return None,
            Stemmer::Lancaster => {
                script.import("from nltk.stem import LancasterStemmer");
                return Some("LancasterStemmer()");
            }
            Stemmer::Porter => {
                script.import("from nltk.stem import PorterStemmer");
                return Some("PorterStemmer()");
            }
            Stemmer::SnowballEn => r#"SnowballStemmer("english")"#,
            Stemmer::SnowballPt => r#"SnowballStemmer("portuguese")"#,
        };
        script.import("from nltk.stem import SnowballStemmer");
        script.line("# NLTK's Snowball stems a few rare words differently from the original that Wordglass uses.");
        Some(snowball)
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
