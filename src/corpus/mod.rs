//! Documents, and how typed text and files become them.

mod docword;
mod file;
mod json_lines;
mod labels;
mod split;

use std::sync::Arc;

use serde::Serialize;

pub use docword::{Bag, LineFault};
pub(crate) use file::TextFile;
pub use file::{Format, ReadOptions, Source, read_documents, read_docword};
pub(crate) use labels::numbered;
pub use split::{Split, first_lines};

use crate::text::without_list_marker;
use crate::{Limit, Notice, Result};

/// The documents of a class. Cloning shares their text.
#[derive(Debug, Clone, Default, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Corpus {
    /// The text of each document.
    #[cfg_attr(feature = "wasm", tsify(type = "string[]"))]
    pub documents: Vec<Arc<str>>,
    /// The known group of each document, if the file gave any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub labels: Option<Vec<String>>,
    /// What reading found worth telling.
    pub notices: Vec<Notice>,
}

impl Corpus {
    /// Cuts typed text into documents. Blank lines are never documents.
    ///
    /// ```
    /// use wordglass::corpus::{Corpus, Split};
    ///
    /// let text = "One.\nTwo.\n\nThree.";
    /// assert_eq!(Corpus::from_text(text, Split::Lines)?.documents.len(), 3);
    /// assert_eq!(Corpus::from_text(text, Split::Paragraphs)?.documents.len(), 2);
    /// # Ok::<(), wordglass::Error>(())
    /// ```
    pub fn from_text(text: &str, split: Split) -> Result<Self> {
        Limit::CorpusBytes.check(text.len())?;
        let mut documents = Vec::new();
        for (_, document) in split::documents(text, split) {
            Limit::Documents.check(documents.len() + 1)?;
            documents.push(document.into());
        }
        Ok(Self { documents, ..Self::default() })
    }

    /// The documents of each part in turn. Where only some have labels, the others' are empty.
    pub fn join(parts: &[&Self]) -> Result<Self> {
        Limit::Documents.check(parts.iter().map(|part| part.documents.len()).sum())?;
        let documents: Vec<_> =
            parts.iter().flat_map(|part| part.documents.iter().cloned()).collect();
        Limit::CorpusBytes.check(documents.iter().map(|text| text.len()).sum())?;
        let labels = |part: &&Self| {
            part.labels.clone().unwrap_or_else(|| vec![String::new(); part.documents.len()])
        };
        let labels = parts
            .iter()
            .any(|part| part.labels.is_some())
            .then(|| labels::unify(&parts.iter().flat_map(labels).collect::<Vec<_>>()));
        Ok(Self {
            documents,
            labels,
            notices: parts.iter().flat_map(|part| part.notices.clone()).collect(),
        })
    }

    /// The start of a document on one line, at most `length` characters and an ellipsis.
    pub fn snippet(&self, document: usize, length: usize) -> String {
        on_one_line(&self.documents[document], length)
    }

    /// A snippet to stand beside the document's number in a chart, where a list's "1." would be a second.
    pub(crate) fn caption(&self, document: usize, length: usize) -> String {
        on_one_line(without_list_marker(&self.documents[document]), length)
    }
}

fn on_one_line(text: &str, length: usize) -> String {
    let words = text.split_whitespace();
    let mut characters = words.flat_map(|word| std::iter::once(' ').chain(word.chars())).skip(1);
    let mut line: String = characters.by_ref().take(length).collect();
    line.extend(characters.next().map(|_| '…'));
    line
}
