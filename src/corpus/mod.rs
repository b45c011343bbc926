//! Documents, and how typed text and files become them.

mod file;
mod json_lines;
mod split;

use std::sync::Arc;

use serde::Serialize;

pub(crate) use file::TextFile;
pub use file::{Format, ReadOptions, Source, read_documents};
pub use split::{Split, first_lines};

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

    /// These documents and then those of `more`. Where only one has labels, the other's are empty.
    pub fn followed_by(&self, more: &Self) -> Result<Self> {
        let documents = [&self.documents[..], &more.documents].concat();
        Limit::Documents.check(documents.len())?;
        Limit::CorpusBytes.check(documents.iter().map(|text| text.len()).sum())?;
        let labels = |part: &Self| {
            part.labels.clone().unwrap_or_else(|| vec![String::new(); part.documents.len()])
        };
        let labelled = self.labels.is_some() || more.labels.is_some();
        let labels = labelled.then(|| [labels(self), labels(more)].concat());
        Ok(Self { documents, labels, notices: [&self.notices[..], &more.notices].concat() })
    }

    /// The start of a document on one line, at most `length` characters and an ellipsis.
    pub fn snippet(&self, document: usize, length: usize) -> String {
        let words = self.documents[document].split_whitespace();
        let mut characters =
            words.flat_map(|word| std::iter::once(' ').chain(word.chars())).skip(1);
        let mut snippet: String = characters.by_ref().take(length).collect();
        snippet.extend(characters.next().map(|_| '…'));
        snippet
    }
}
