//! Documents, and how typed text and files become them.

mod bytes;
mod delimited;
mod dialect;
mod docword;
mod file;
mod folder;
mod format;
mod headings;
mod json;
mod labels;
mod layout;
mod line_counter;
mod options;
mod preview;
mod source;
mod split;
mod table;
mod typed;
mod values;
mod xlsx;

use std::sync::Arc;

use serde::Serialize;

pub use dialect::{is_cells, is_column};
pub use docword::{Bag, LineFault};
pub use file::{read_documents, read_docword};
pub(crate) use folder::Files;
pub use format::{Format, Unreadable};
pub(crate) use labels::numbered;
pub use options::{Column, Header, ReadOptions};
pub use preview::{Guesses, Preview, PreviewRow, preview_among, preview_file};
pub use source::{Recipe, Source};
pub use split::{Split, first_lines};

use crate::language::without_list_marker;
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
    /// The name of each document, if the file gave any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub names: Option<Vec<String>>,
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

    /// The same documents with these names and labels, unless all of either are empty.
    pub(crate) fn described(self, names: Vec<String>, labels: Vec<String>) -> Self {
        let given = |all: Vec<String>| all.iter().any(|one| !one.is_empty()).then_some(all);
        let labels = given(labels).map(|labels| labels::unify(&labels));
        Self { names: given(names), labels, ..self }
    }

    /// The documents of each part in turn. Where only some have names or labels, the others' are empty.
    pub fn join(parts: &[&Self]) -> Result<Self> {
        Limit::Documents.check(parts.iter().map(|part| part.documents.len()).sum())?;
        let documents: Vec<_> =
            parts.iter().flat_map(|part| part.documents.iter().cloned()).collect();
        Limit::CorpusBytes.check(documents.iter().map(|text| text.len()).sum())?;
        let all = |of: fn(&Self) -> &Option<Vec<String>>| {
            let own = |part: &&Self| {
                of(part).clone().unwrap_or_else(|| vec![String::new(); part.documents.len()])
            };
            parts.iter().flat_map(own).collect()
        };
        let notices = parts.iter().flat_map(|part| part.notices.clone()).collect();
        let corpus = Self { documents, notices, ..Self::default() };
        Ok(corpus.described(all(|part| &part.names), all(|part| &part.labels)))
    }

    /// A document's name on one line, at most `length` characters and an ellipsis; or nothing.
    pub fn name(&self, document: usize, length: usize) -> String {
        self.names.as_ref().map_or_else(String::new, |names| on_one_line(&names[document], length))
    }

    /// The start of a document on one line, at most `length` characters and an ellipsis.
    pub fn snippet(&self, document: usize, length: usize) -> String {
        on_one_line(&self.documents[document], length)
    }

    /// A name and a snippet to stand beside the document's number in a chart, where a list's "1."
    /// would be a second.
    pub(crate) fn caption(&self, document: usize, length: usize) -> String {
        let words = on_one_line(without_list_marker(&self.documents[document]), length);
        match self.name(document, length) {
            name if name.is_empty() => words,
            name => on_one_line(&format!("{name}: {words}"), length),
        }
    }
}

/// A text without the space around it, whose lines end in LF however they were saved.
fn with_line_feeds(text: &str) -> String {
    match memchr::memchr(b'\r', text.as_bytes()) {
        Some(_) => text.trim().replace("\r\n", "\n").replace('\r', "\n"),
        None => text.trim().into(),
    }
}

fn on_one_line(text: &str, length: usize) -> String {
    let words = text.split_whitespace();
    let mut characters = words.flat_map(|word| std::iter::once(' ').chain(word.chars())).skip(1);
    let mut line: String = characters.by_ref().take(length).collect();
    line.extend(characters.next().map(|_| '…'));
    line
}
