//! What the documents pane asks.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::{Outcome, Workbench};
use crate::corpus::{Corpus, Files, Guesses, ReadOptions};
use crate::{Error, Limit, Result};

/// Some consecutive items of a list.
#[derive(Debug, Clone, Copy, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Range {
    /// The index of the first.
    pub first: usize,
    /// How many, at most.
    pub count: usize,
}

impl Range {
    pub(super) fn within(self, total: usize) -> std::ops::Range<usize> {
        self.first.min(total)..self.first.saturating_add(self.count).min(total)
    }
}

/// One document.
#[derive(Debug, Clone, Copy, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Which {
    /// Its index; past the last one, the last.
    pub document: usize,
}

/// The start of a document.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Excerpt {
    /// Its index.
    pub document: usize,
    /// Its first words, on one line.
    pub text: String,
    /// Its name, or nothing.
    pub name: String,
    /// Its known group, or nothing.
    pub label: String,
}

impl Excerpt {
    pub(super) fn of(corpus: &Corpus, document: usize) -> Self {
        let label =
            corpus.labels.as_ref().map_or_else(String::new, |labels| labels[document].clone());
        Self {
            document,
            text: corpus.snippet(document, 280),
            name: corpus.name(document, 80),
            label,
        }
    }
}

/// The starts of some documents.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Excerpts {
    /// In the order asked for.
    pub excerpts: Vec<Excerpt>,
}

/// What some files turned out to hold.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Opened {
    /// The text, if there is one plain text file that is undamaged and short enough to edit.
    pub editable: Option<String>,
    /// How the first was read.
    pub guesses: Option<Guesses>,
}

/// The name and label of a typed document.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Annotation {
    /// The document's whole text. Unlike its number, that survives edits elsewhere.
    pub text: String,
    /// How many documents before it have the same text.
    pub repeat: usize,
    /// Its name, or nothing.
    pub name: String,
    /// Its known group, or nothing.
    pub label: String,
}

/// The names and labels of typed documents. One that fits no document has no effect.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Annotations(pub Vec<Annotation>);

impl Annotations {
    fn attach(&self, typed: Corpus) -> Corpus {
        if self.0.is_empty() {
            return typed;
        }
        let notes: HashMap<_, _> =
            self.0.iter().map(|note| ((&*note.text, note.repeat), note)).collect();
        let mut seen = HashMap::new();
        let (names, labels) = (typed.documents.iter())
            .map(|text| {
                let repeat = *seen.entry(text).and_modify(|repeat| *repeat += 1).or_insert(0);
                let note = notes.get(&(&**text, repeat));
                note.map(|note| (note.name.trim().into(), note.label.trim().into()))
                    .unwrap_or_default()
            })
            .unzip();
        typed.described(names, labels)
    }
}

impl Workbench {
    /// Sets the names and labels of the typed documents.
    pub fn annotate(&mut self, annotations: Annotations) {
        if annotations != self.annotations {
            (self.annotations, self.documents) = (annotations, Default::default());
        }
    }

    /// The documents of the files, and then the typed ones.
    pub(super) fn corpus(&self) -> Result<Corpus> {
        let typed = Corpus::from_text(&self.text, self.settings.split)?;
        Corpus::join(&[&self.files, &self.annotations.attach(typed)])
    }

    /// Reads files, whose documents take the place of those of any earlier ones.
    pub fn open_files(&mut self, files: &[(Vec<u8>, ReadOptions)]) -> Result<Opened> {
        (self.files, self.sources, self.bag, self.documents) = Default::default();
        let Files { corpus, sources, bag, editable } = Files::read(files)?;
        (self.files, self.sources, self.bag) = (corpus, sources, bag.map(Into::into));
        Ok(Opened { editable, guesses: self.guesses() })
    }

    fn guesses(&self) -> Option<Guesses> {
        self.sources.first().map(|file| file.guesses.clone())
    }

    /// How the open files were read.
    pub fn opened(&self) -> Outcome<Opened> {
        Ok(Opened { editable: None, guesses: self.guesses() })
    }

    /// The text of one document on one line, up to the length that can be aligned.
    pub fn text(&self, Which { document }: Which) -> Outcome<Excerpt> {
        self.require_text()?;
        let corpus = &self.documents()?.corpus;
        let document =
            document.min(corpus.documents.len().checked_sub(1).ok_or(Error::NoDocuments)?);
        let text = corpus.snippet(document, Limit::AlignmentUnits.most());
        Ok(Excerpt { text, ..Excerpt::of(corpus, document) })
    }

    /// The starts of consecutive documents.
    pub fn excerpts(&self, range: Range) -> Outcome<Excerpts> {
        let corpus = &self.documents()?.corpus;
        let excerpts =
            range.within(corpus.documents.len()).map(|document| Excerpt::of(corpus, document));
        Ok(Excerpts { excerpts: excerpts.collect() })
    }
}

/// A document's number and first words, as a heatmap labels its row.
pub(super) fn row_label(corpus: &Corpus, document: usize) -> String {
    format!("{}\t{}", document + 1, corpus.caption(document, 44))
}
