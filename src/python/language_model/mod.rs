//! The scripts of the Language model view: NLTK for the n-grams, and NumPy for the network.

mod neural;
mod sentences;

use super::{Documents, Script};
use crate::Result;
use crate::language_model::{HeldOut, Part, SLIP, Smoother, Smoothing};
use crate::text::WordOptions;

/// The words in the order in which Wordglass numbers them.
const NUMBERED: &str =
    r#"words = sorted(set(vocabulary), key=lambda w: (w != "<UNK>", -vocabulary[w], w))"#;

/// A script that has got as far as `train`, and `test` if there is a split.
pub struct ModelScript(Script);

impl ModelScript {
    /// Writes the sentences, and splits them.
    pub fn new(
        text: &Part,
        documents: Documents,
        options: &WordOptions,
        held_out: Option<HeldOut>,
    ) -> Result<Self> {
        let mut script = Script::default();
        sentences::write(&mut script, text, documents, options)?;
        script.paragraph();
        script.import("from nltk.lm import Vocabulary");
        script.import("from nltk.lm.preprocessing import pad_both_ends");
        script.import("from nltk.util import ngrams");
        match held_out {
            Some(HeldOut { percent, seed }) => {
                script.import("import numpy as np");
                script.line(format!(
                    "random, train, test = np.random.RandomState({seed}), [], []
wanted = min(max(len(sentences) * {percent} // 100, 1), len(sentences) - 1)
for place, sentence in enumerate(sentences):
    held_out = int(random.rand() * (len(sentences) - place)) < wanted - len(test)
    (test if held_out else train).append(sentence)"
                ));
            }
            None => script.line("train = sentences"),
        }
        script.line(
            "

def padded_ngrams(text, n):
    return [ngram for words in text for ngram in ngrams(pad_both_ends(words, n), n)]


def vocabulary_of(text, n, min_count):
    return Vocabulary((w for words in text for w in pad_both_ends(words, n)), min_count)

",
        );
        Ok(Self(script))
    }

    fn write_fit(&mut self, min_count: usize, smoother: Smoother) {
        let Smoother { smoothing, k, alpha, discount } = smoother;
        let (import, class) = match smoothing {
            Smoothing::None => ("from nltk.lm import MLE", "MLE(n".into()),
            Smoothing::Laplace => ("from nltk.lm import Laplace", "Laplace(n".into()),
            Smoothing::AddK => ("from nltk.lm import Lidstone", format!("Lidstone({k:?}, n")),
            Smoothing::StupidBackoff => {
                ("from nltk.lm import StupidBackoff", format!("StupidBackoff({alpha:?}, n"))
            }
            Smoothing::WittenBell => {
                ("from nltk.lm import WittenBellInterpolated", "WittenBellInterpolated(n".into())
            }
            Smoothing::KneserNey => (
                "from nltk.lm import KneserNeyInterpolated",
                format!("KneserNeyInterpolated(n, {discount:?}"),
            ),
        };
        let script = &mut self.0;
        script.import(import);
        script.import("from nltk.lm.preprocessing import padded_everygrams");
        script.line(format!("def fit(n):\n    vocabulary = vocabulary_of(train, n, {min_count})"));
        script.line(format!("    model = {class}, vocabulary=vocabulary)"));
        if smoothing == Smoothing::KneserNey {
            script.import("from nltk.lm import MLE");
            script.line(
                "    # NLTK's Kneser-Ney needs two orders, and is very slow on a large corpus.",
            );
            script.line("    model = model if n > 1 else MLE(n, vocabulary=vocabulary)");
        }
        script.line("    model.fit(padded_everygrams(n, words) for words in train)");
        script.line("    return model\n\n");
    }

    /// Adds `n` and `model`.
    pub fn with_model(mut self, order: usize, min_count: usize, smoother: Smoother) -> Self {
        self.write_fit(min_count, smoother);
        self.0.line(format!("n = {order}\nmodel = fit(n)\nvocabulary = model.vocab"));
        self
    }

    fn ending(mut self, typed: Option<&[String]>, code: &str) -> Script {
        if let Some(typed) = typed {
            self.0.strings("typed", typed);
        }
        self.0.line(code);
        self.0
    }

    /// The factors of a sentence, and its perplexity.
    pub fn chain(self, words: &[String]) -> Script {
        self.ending(
            Some(words),
            r#"factors = padded_ngrams([typed], n)
values1 = [model.score(ngram[-1], ngram[:-1]) for ngram in factors]
for ngram, probability in zip(factors, values1):
    print(*ngram, probability)
scores = model.perplexity(factors)
print("perplexity", scores)"#,
        )
    }

    /// A seeded sentence.
    pub fn generation(mut self, start: &[String], length: usize, seed: u32) -> Script {
        self.0.import("import numpy as np");
        let code = format!(
            r#"
# NLTK's `generate` draws only among the words that were seen after the context.
{NUMBERED}
random, tokens = np.random.RandomState({seed}), []
while len(tokens) < {length} and "</s>" not in tokens:
    context = (["<s>"] * (n - 1) + typed + tokens)[len(typed + tokens) :]
    line = np.cumsum([0 if w == "<s>" else model.score(w, context) for w in words])
    if line[-1] == 0:
        break
    tokens.append(words[np.searchsorted(line / line[-1], random.rand(), "right")])
print(*typed, *tokens)"#
        );
        self.ending(Some(start), &code)
    }

    /// The candidates for the word at `place`.
    pub fn spelling(mut self, words: &[String], place: usize) -> Script {
        self.0.import("import math");
        self.0.import("import re");
        self.0.import("import unicodedata");
        self.0.import("from itertools import takewhile");
        self.0.import("from nltk import edit_distance");
        let code = format!(
            r#"place = {place}


def jamo(word):
    """The letters, with each Korean syllable as the keys that type it."""
    word = re.sub("[가-힣]", lambda m: unicodedata.normalize("NFD", m[0]), word)
    return [re.sub(r"^HANGUL \w+", "", unicodedata.name(c, c)) for c in word]


padded = list(pad_both_ends(typed, n))
before = padded[place : place + n - 1]
after = list(takewhile(vocabulary.__contains__, padded[place + n : place + 2 * n - 1]))
{NUMBERED}
slip, candidates = jamo(typed[place]), []
for word in words:
    edits = edit_distance(slip, jamo(word))
    if edits <= (2 if len(slip) > 2 else 1) and word not in ("<UNK>", "<s>", "</s>"):
        factors = ngrams([*before, word, *after], n)
        fit = math.prod(model.score(ngram[-1], ngram[:-1]) for ngram in factors)
        candidates.append((word, edits, fit * {SLIP}**edits))
pairs = sorted(candidates, key=lambda found: (-found[2], found[1]))[:10]
print(*pairs, sep="\n")"#
        );
        self.ending(Some(words), &code)
    }

    /// The training and the test perplexity for each order.
    pub fn curve(mut self, min_count: usize, smoother: Smoother) -> Script {
        self.write_fit(min_count, smoother);
        self.ending(
            None,
            r#"scores = []
for n in range(1, 6):
    model = fit(n)
    scores.append([model.perplexity(padded_ngrams(t, n)) for t in (train, test) if t])
    print(n, *scores[-1])"#,
        )
    }
}
