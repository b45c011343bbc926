//! How a file was read, in the terms that "Copy as Python" needs.

use super::dialect::NONE;
use super::file::File;
use super::layout::Layout;
use super::{Format, Guesses, ReadOptions, Split};

/// How a file was read, which is what another program needs to read it alike.
#[derive(Debug, Clone, PartialEq)]
pub struct Source {
    /// Its name or path.
    pub name: String,
    /// Whether it is gzipped.
    pub gzipped: bool,
    /// What was guessed about it.
    pub guesses: Guesses,
    /// How many documents it gave.
    pub documents: usize,
    /// The steps that give them.
    pub recipe: Recipe,
}

/// How another program gets a file's documents.
#[derive(Debug, Clone, PartialEq)]
pub enum Recipe {
    /// All the text is one.
    Whole,
    /// One for each line that is not blank.
    Lines,
    /// One for each paragraph.
    Paragraphs,
    /// A column of standard CSV.
    Column {
        /// The character between cells.
        separator: char,
        /// How many rows that are not blank come before the documents.
        skip: usize,
        /// Counted from 0.
        column: usize,
    },
    /// A field of each JSON object.
    Field {
        /// Its key.
        name: String,
        /// Whether each object is on a line of its own, and not in a list.
        lines: bool,
    },
    /// The counts of a bag of words.
    Docword,
    /// The words of a bag of words.
    Vocab,
    /// It cannot in a few lines, for this reason.
    None(&'static str),
}

impl Source {
    pub(super) fn of(
        file: &File,
        layout: &Layout,
        options: &ReadOptions,
        documents: usize,
    ) -> Self {
        let rows = file.table.as_ref().map_or(0, |table| table.len() - layout.first());
        let standard = layout.text.filter(|_| file.standard && rows == documents);
        let recipe = match (file.format, standard, file.separator) {
            _ if options.in_memory => Recipe::None("these are in no file of yours"),
            (Format::Text, ..) if file.whole => Recipe::Whole,
            (Format::Text, ..) => match options.split {
                Split::Lines => Recipe::Lines,
                Split::Paragraphs => Recipe::Paragraphs,
                Split::Sentences => Recipe::None("Python would end sentences at other places"),
            },
            (Format::Xlsx, ..) => {
                Recipe::None("Python's readers show a workbook's cells differently")
            }
            (Format::Csv, Some(column), Some(separator)) => {
                let separator = if separator == NONE { '\t' } else { separator.into() };
                Recipe::Column { separator, skip: layout.first(), column }
            }
            (Format::Csv, ..) => Recipe::None("Python's csv module would find other cells"),
            (format, Some(column), _) => Recipe::Field {
                name: layout.headings[column].clone(),
                lines: format == Format::JsonLines,
            },
            _ => Recipe::None("the JSON is not a plain list of records"),
        };
        let guesses = Guesses::of(file, layout);
        Self { name: options.name.clone(), gzipped: file.gzipped, guesses, documents, recipe }
    }
}
