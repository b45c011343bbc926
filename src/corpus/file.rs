//! From a file's bytes to its documents.

use encoding_rs::Encoding;

use super::dialect::{self, Dialect, NONE};
use super::layout::Layout;
use super::table::{Table, check_cells};
use super::{Bag, Corpus, Format, ReadOptions, Unreadable, bytes, delimited, format, json, xlsx};
use crate::{Error, Limit, Notice, Result};

/// Reads plain text, CSV, TSV, JSON, JSON Lines or an Excel workbook, any of them gzipped.
///
/// ```
/// use wordglass::corpus::{ReadOptions, read_documents};
///
/// let options = ReadOptions { name: "pets.csv".into(), ..ReadOptions::default() };
/// let corpus = read_documents(b"Label;Text\r\ncat;Cats purr.\r\n", &options)?;
/// assert_eq!(&*corpus.documents[0], "Cats purr.");
/// assert_eq!(corpus.labels, Some(vec!["cat".into()]));
/// # Ok::<(), wordglass::Error>(())
/// ```
pub fn read_documents(bytes: &[u8], options: &ReadOptions) -> Result<Corpus> {
    let file = File::open(bytes, options, false)?;
    file.corpus(&file.layout(options)?, options)
}

/// Reads a UCI bag of words from its two files, each plain or gzipped.
///
/// ```
/// let bag = wordglass::corpus::read_docword(b"1\n2\n1\n1 2 5\n", b"cat\ndog\n")?;
/// assert_eq!(bag.entries, [[0, 1, 5]]);
/// # Ok::<(), wordglass::Error>(())
/// ```
pub fn read_docword(docword: &[u8], vocab: &[u8]) -> Result<Bag> {
    let text = |bytes, name| -> Result<String> {
        Ok(bytes::decode(&bytes::unpacked(bytes, name)?, &ReadOptions::default())?.0.into_owned())
    };
    Bag::parse(("docword", &text(docword, "docword")?), ("vocab", &text(vocab, "vocab")?))
}

/// A file as plain text or as a table.
pub(super) struct File {
    pub format: Format,
    pub gzipped: bool,
    /// A workbook has none.
    pub encoding: Option<&'static Encoding>,
    /// Empty if there is a table.
    pub text: String,
    pub table: Option<Table>,
    /// Whether its plain text is one document.
    pub whole: bool,
    pub separator: Option<u8>,
    pub sheet: Option<String>,
    pub sheets: Vec<String>,
    /// Whether Python's own reader for the format would find the same cells.
    pub standard: bool,
    /// Its size, unpacked.
    pub bytes: usize,
    pub notices: Vec<Notice>,
}

impl File {
    /// `among_texts` says that it is one of several plain text files.
    pub fn open(bytes: &[u8], options: &ReadOptions, among_texts: bool) -> Result<Self> {
        let name = &options.name;
        let separator = options.separator.as_deref().map(delimited::separator_named).transpose()?;
        let (gzipped, bytes) = (bytes::is_gzipped(bytes), bytes::unpacked(bytes, name)?);
        let claimed = Format::claimed(name, &bytes)
            .map_err(|kind| Error::UnsupportedFile { file: name.clone(), kind })?;
        let mut file = Self {
            format: claimed.unwrap_or(Format::Text),
            gzipped,
            encoding: None,
            text: String::new(),
            table: None,
            whole: options.whole.unwrap_or(among_texts && !options.in_memory),
            separator: None,
            sheet: None,
            sheets: Vec::new(),
            standard: false,
            bytes: bytes.len(),
            notices: Vec::new(),
        };
        if file.format == Format::Xlsx {
            let sheet = xlsx::read(&bytes, options)?;
            (file.table, file.bytes) = (Some(sheet.table), sheet.bytes);
            (file.sheet, file.sheets) = (Some(sheet.name), sheet.all);
            file.notices.extend(sheet.notice);
            return Ok(file);
        }

        let (text, encoding, damaged) = bytes::decode(&bytes, options)?;
        Limit::CorpusBytes.check(text.len())?;
        if format::is_binary(&text) {
            return Err(Error::UnsupportedFile { file: name.clone(), kind: Unreadable::Binary });
        }
        file.encoding = Some(encoding);
        file.notices.extend(damaged.then(|| Notice::UnreadableBytes {
            file: name.clone(),
            encoding: encoding.name().into(),
        }));
        if file.format == Format::Text {
            file.format = match separator {
                Some(NONE) => Format::Text,
                Some(_) => Format::Csv,
                None if options.whole == Some(true) => Format::Text,
                None => format_of(&text, claimed.is_some(), file.whole),
            };
        }
        let fenced = inside_fence(&text);
        match file.format {
            Format::Csv => {
                let read = delimited::read(fenced.unwrap_or(&text), separator)?;
                file.standard = read.standard && (read.separator != NONE || !text.contains('\t'));
                (file.table, file.separator) = (Some(read.table), Some(read.separator));
            }
            Format::Json | Format::JsonLines => {
                let read = json::read(fenced.unwrap_or(&text), file.format, name)?;
                (file.table, file.format, file.standard) =
                    (Some(read.table), read.format, read.standard);
            }
            _ => return Ok(Self { text: text.into_owned(), ..file }),
        }
        file.standard &= fenced.is_none();
        Ok(file)
    }

    pub fn layout(&self, options: &ReadOptions) -> Result<Layout> {
        self.table.as_ref().map_or(Ok(Layout::default()), |table| Layout::new(table, options))
    }

    pub fn corpus(&self, layout: &Layout, options: &ReadOptions) -> Result<Corpus> {
        let name = &options.name;
        let mut corpus = match &self.table {
            Some(table) => layout.corpus(table, name)?,
            None if self.format == Format::Docword => {
                return Err(Error::NeedsVocabulary { file: name.clone() });
            }
            None if self.whole => {
                let documents = vec![super::with_line_feeds(&self.text).into()];
                let names = vec![format::stem_and_extension(name).0.into()];
                Corpus { documents, ..Corpus::default() }.described(names, Vec::new())
            }
            None => Corpus::from_text(&self.text, options.split)?,
        };
        corpus.notices.splice(..0, self.notices.iter().cloned());
        Ok(corpus)
    }
}

/// The text in a Markdown code fence, as it is copied from a chat. Its lines keep their numbers.
fn inside_fence(text: &str) -> Option<&str> {
    let inside = text.trim_end().strip_prefix("```")?.strip_suffix("```")?;
    Some(&inside[inside.find(['\n', '\r'])?..])
}

/// What a text really is. The more there is that says it is plain text, the more it takes: Excel
/// saves cells as `.txt`, but a novel may begin with any word.
fn format_of(text: &str, named_as_text: bool, among_texts: bool) -> Format {
    let is_json = || {
        let values = serde_json::Deserializer::from_str(text).into_iter::<serde::de::IgnoredAny>();
        let holds_strings = text.trim_start().starts_with(['{', '[']) && text.contains('"');
        holds_strings && values.take(2).all(|value| value.is_ok())
    };
    let is_table = || {
        delimited::declared(text).is_some()
            || Dialect::guess(text).has_header()
            || !among_texts && dialect::is_cells(text)
            || !among_texts && !named_as_text && dialect::starts_with_heading(text)
    };
    if Bag::is_docword(text) {
        Format::Docword
    } else if is_json() {
        Format::Json
    } else if check_cells(text).is_ok() && is_table() {
        Format::Csv
    } else {
        Format::Text
    }
}
