//! The arguments that make `CountVectorizer` find the terms.

use std::collections::BTreeSet;

use super::{Cutter, Words};
use crate::Result;
use crate::language::{StopList, StopWords};
use crate::python::{Script, literal};
use crate::text::{Analyzer, DropReason, Event, Stemmer, Tokenizer, WordOptions};

impl Words<'_> {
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
        script.strings("stop_words", &stopped);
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
}
