//! What the documents pane asks.

use serde::{Deserialize, Serialize};

use super::{Outcome, Workbench};
use crate::corpus::{Bag, Corpus, Format, ReadOptions, TextFile};
use crate::{Error, Limit, Result};

/// A plain text file of up to this many bytes goes into the text box, where it can be edited.
const EDITABLE_BYTES: usize = 100_000;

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

/// What some files turned out to hold.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Opened {
    /// Their texts, if all are plain text that is whole and short enough to edit.
    pub editable: Option<Vec<String>>,
}

/// The names and labels of typed documents.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Annotations(pub Vec<String>);

impl Workbench {
    /// Sets the names and labels of the typed documents.
    pub fn annotate(&mut self, annotations: Annotations) {
        if annotations != self.annotations {
            (self.annotations, self.documents) = (annotations, Default::default());
        }
    }

    /// The documents of the files, and then the typed ones.
    pub(super) fn corpus(&self) -> Result<Corpus> {
        Corpus::join(&[&self.files, &Corpus::from_text(&self.text, self.settings.split)?])
    }

    /// Reads files, whose documents take the place of those of any earlier ones.
    pub fn open_files(&mut self, files: &[(Vec<u8>, ReadOptions)]) -> Result<Opened> {
        (self.files, self.sources, self.bag, self.documents) = Default::default();
        let (mut texts, mut bytes) = (Vec::new(), 0);
        for (content, options) in files {
            let file = TextFile::decode(content, options)?;
            bytes += file.text.len();
            Limit::CorpusBytes.check(bytes)?;
            texts.push(file);
        }

        texts.sort_by_key(|file| file.source.format != Format::Docword);
        if let [counts, words] = &mut texts[..]
            && (counts.source.format, words.source.format) == (Format::Docword, Format::Text)
        {
            let bag =
                Bag::parse((&counts.source.name, &counts.text), (&words.source.name, &words.text))?;
            words.source.format = Format::Vocab;
            self.files.documents = bag.summaries().map(Into::into).collect();
            self.files.notices.extend(bag.notice.clone());
            self.bag = Some(bag.into());
        } else {
            let parts =
                texts.iter().zip(files).map(|(file, (_, options))| file.documents(options.split));
            self.files =
                Corpus::join(&parts.collect::<Result<Vec<_>>>()?.iter().collect::<Vec<_>>())?;
        }
        self.sources = texts.iter().map(|file| file.source.clone()).collect();
        let editable = bytes <= EDITABLE_BYTES
            && texts.iter().all(|file| file.source.format == Format::Text && !file.damaged);
        Ok(Opened { editable: editable.then(|| texts.into_iter().map(|file| file.text).collect()) })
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
