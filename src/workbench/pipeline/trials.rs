//! Sentences, and the tokenizers side by side: on the documents, or on a text typed to try them.

use serde::{Deserialize, Serialize};

use crate::language::{Sentence, detect_language, sentences};
use crate::text::{Tokenizer, WordOptions, clip, tokenize};
use crate::workbench::{Outcome, Range, Workbench};
use crate::{Error, Language};

/// The characters shown of each document, and of the one text that every tokenizer cuts.
const SHOWN: usize = 1_500;
const COMPARED: usize = 160;

/// What to try a step on.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Trial {
    /// The documents, unless there is a `text`.
    pub range: Range,
    /// A text that is not part of the corpus.
    pub text: String,
}

/// One text in sentences.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct SplitDocument {
    /// Its index, if it is a document.
    pub document: Option<usize>,
    /// In order.
    pub sentences: Vec<Sentence>,
    /// Whether it goes on after them.
    pub clipped: bool,
}

/// Some texts in sentences.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct SentencesPage {
    /// In order.
    pub documents: Vec<SplitDocument>,
}

/// What one tokenizer makes of a text.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Cut {
    /// The tokenizer.
    pub tokenizer: Tokenizer,
    /// Each token, and whether every other tokenizer finds it too.
    pub tokens: Vec<(String, bool)>,
}

/// The tokenizers side by side.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Cuts {
    /// The text that they all cut.
    pub text: String,
    /// One for each.
    pub cuts: Vec<Cut>,
}

/// The texts of a trial, each with the index of its document, and their language.
pub(super) type Texts = (Vec<(Option<usize>, std::sync::Arc<str>)>, Language);

impl Workbench {
    pub(super) fn tried(&self, trial: &Trial) -> Outcome<Texts> {
        if !trial.text.trim().is_empty() {
            return Ok((vec![(None, trial.text.trim().into())], detect_language(&[&trial.text])));
        }
        self.require_text()?;
        let documents = self.documents()?;
        let all = &documents.corpus.documents;
        let texts: Vec<_> =
            trial.range.within(all.len()).map(|index| (Some(index), all[index].clone())).collect();
        if texts.is_empty() {
            Err(Error::NoDocuments.into())
        } else {
            Ok((texts, documents.language))
        }
    }

    /// Texts in sentences.
    pub fn sentences(&self, trial: Trial) -> Outcome<SentencesPage> {
        let (texts, language) = self.tried(&trial)?;
        let mut documents = Vec::new();
        for (document, whole) in texts {
            let text = clip(&whole, SHOWN);
            let (mut sentences, clipped) = (sentences(text, language)?, text.len() < whole.len());
            sentences.truncate(sentences.len().saturating_sub(usize::from(clipped)).max(1));
            documents.push(SplitDocument { document, sentences, clipped });
        }
        Ok(SentencesPage { documents })
    }

    /// What each tokenizer makes of the first text, once it is cleaned.
    pub fn cuts(&self, trial: Trial) -> Outcome<Cuts> {
        use Tokenizer::*;
        let (whole, now) =
            (self.tried(&trial)?.0.swap_remove(0).1, self.options()?.words.only_cutting());
        let text = clip(&whole, COMPARED);
        let mut tokenizers = vec![Unicode, Whitespace, ScikitLearn, Treebank, WordPunct, Keras];
        tokenizers.extend(Tokenizer::morphemes(detect_language(&[text])));
        tokenizers.extend(matches!(now.tokenizer, Pattern(_)).then(|| now.tokenizer.clone()));
        let cut = |tokenizer: &Tokenizer| {
            let options = WordOptions { tokenizer: tokenizer.clone(), ..now.clone() }
                .with(&self.dictionaries);
            Ok(tokenize(text, &options)?.tokens)
        };
        let all = tokenizers.iter().map(cut).collect::<crate::Result<Vec<_>>>()?;
        let found_by_all = |start, end| {
            all.iter().all(|tokens| tokens.iter().any(|it| (it.start, it.end) == (start, end)))
        };
        let cuts = tokenizers.into_iter().zip(&all).map(|(tokenizer, tokens)| Cut {
            tokenizer,
            tokens: tokens
                .iter()
                .map(|token| (token.text.clone(), found_by_all(token.start, token.end)))
                .collect(),
        });
        Ok(Cuts { text: text.into(), cuts: cuts.collect() })
    }
}
