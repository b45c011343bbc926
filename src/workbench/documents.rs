//! What the documents pane asks.

use serde::{Deserialize, Serialize};

use super::stage::{Stage, settled};
use super::{Outcome, Workbench};
use crate::corpus::{Corpus, Format, ReadOptions, TextFile};
use crate::text::StopWords;
use crate::{Error, Language, Limit, Notice, Result};

/// A plain text file of up to this many bytes goes into the text box, where it can be edited.
const EDITABLE_BYTES: usize = 100_000;

/// The corpus at a glance.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    /// The number of documents.
    pub documents: usize,
    /// How many of them, from the first on, are from files.
    pub from_files: usize,
    /// The number of terms; 0 if there is a `failure`.
    pub terms: usize,
    /// The language that the text seems to be in.
    pub language: Language,
    /// The stop list in force.
    pub stop_words: StopWords,
    /// What reading, counting and weighing found worth telling.
    pub notices: Vec<Notice>,
    /// Why there is no matrix.
    #[cfg_attr(feature = "wasm", tsify(type = "Failure | null"))]
    pub failure: Option<Error>,
}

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
    /// Its known group, or nothing.
    pub label: String,
}

impl Excerpt {
    pub(super) fn of(corpus: &Corpus, document: usize) -> Self {
        let label =
            corpus.labels.as_ref().map_or_else(String::new, |labels| labels[document].clone());
        Self { document, text: corpus.snippet(document, 280), label }
    }
}

/// The starts of some documents.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Excerpts {
    /// In the order asked for.
    pub excerpts: Vec<Excerpt>,
}

/// What a file turned out to hold.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Opened {
    /// Its text, if it is plain text that is whole and short enough to edit.
    pub editable: Option<String>,
}

impl Workbench {
    /// Reads one more file and adds its documents.
    pub fn open_file(&mut self, bytes: &[u8], options: &ReadOptions) -> Result<Opened> {
        let file = TextFile::decode(bytes, options)?;
        self.files = self.files.followed_by(&file.documents(options.split)?)?;
        self.documents = Stage::default();
        let editable = file.source.format == Format::Text
            && !file.damaged
            && file.text.len() <= EDITABLE_BYTES;
        self.sources.push(file.source);
        Ok(Opened { editable: editable.then_some(file.text) })
    }

    /// The corpus at a glance.
    pub fn summary(&self) -> Outcome<Summary> {
        let (documents, vectors) = (self.documents()?, settled(self.vectors())?);
        let model = vectors.as_ref().ok().map(|vectors| &vectors.model);
        Ok(Summary {
            documents: documents.corpus.documents.len(),
            from_files: self.files.documents.len(),
            terms: model.map_or(0, |model| model.weights.columns()),
            language: documents.language,
            stop_words: self.options()?.words.stop_words,
            notices: [&documents.corpus.notices[..], model.map_or(&[], |model| &model.notices)]
                .concat(),
            failure: vectors.err(),
        })
    }

    /// The text of one document on one line, up to the length that can be aligned.
    pub fn text(&self, Which { document }: Which) -> Outcome<Excerpt> {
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
    format!("{}\t{}", document + 1, corpus.snippet(document, 44))
}
