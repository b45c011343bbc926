//! What kind of file this is, by its first bytes and its name.

use serde::Serialize;

/// What a file holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    /// Plain text.
    Text,
    /// Cells between commas, semicolons, tabs or bars.
    Csv,
    /// One JSON value.
    Json,
    /// A JSON value on each line.
    JsonLines,
    /// An Excel workbook.
    Xlsx,
    /// The counts of a bag of words.
    Docword,
    /// The words of a bag of words.
    Vocab,
}

/// A kind of file that has no reader, and what to do with it instead.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Unreadable {
    /// A PDF.
    #[error("is a PDF; copy its text into a .txt file")]
    Pdf,
    /// A word processor's or a slide show's file.
    #[error("is a Word file or the like; save it as plain text (.txt)")]
    Word,
    /// A picture.
    #[error("is an image; have its text recognised (OCR), and save that as a .txt file")]
    Image,
    /// A spreadsheet that is not .xlsx, or is locked.
    #[error("is a spreadsheet of another kind, or has a password; save it as .xlsx or .csv")]
    Spreadsheet,
    /// An archive of files.
    #[error("is an archive; unpack it first")]
    Archive,
    /// Anything else with zeros in it.
    #[error("is not text; if it is UTF-16 without a byte order mark, name the `encoding`")]
    Binary,
}

const ZIP: &[u8] = b"PK\x03\x04";
/// The container of Office before 2007, and of any Office file with a password.
const COMPOUND: &[u8] = b"\xd0\xcf\x11\xe0";
const IMAGES: [&[u8]; 4] = [b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a"];

/// The last part of a path, without `.gz`: its stem, and its extension in lower case.
pub(super) fn stem_and_extension(path: &str) -> (&str, String) {
    let file = path.rsplit('/').next().unwrap_or(path);
    let file = file.strip_suffix(".gz").or(file.strip_suffix(".GZ")).unwrap_or(file);
    let (stem, extension) = file.rsplit_once('.').unwrap_or((file, ""));
    (stem, extension.to_lowercase())
}

impl Format {
    /// The format that a file claims, if any. The bytes count for more than the name.
    pub(super) fn claimed(path: &str, bytes: &[u8]) -> Result<Option<Self>, Unreadable> {
        let (stem, extension) = stem_and_extension(path);
        match &*extension {
            _ if bytes.starts_with(b"%PDF-") => Err(Unreadable::Pdf),
            _ if bytes.starts_with(br"{\rtf") => Err(Unreadable::Word),
            _ if IMAGES.iter().any(|magic| bytes.starts_with(magic)) => Err(Unreadable::Image),
            "pdf" => Err(Unreadable::Pdf),
            "doc" | "docx" | "odt" | "rtf" | "pages" | "hwp" | "hwpx" | "ppt" | "pptx" => {
                Err(Unreadable::Word)
            }
            "png" | "jpg" | "jpeg" | "gif" | "webp" | "heic" | "avif" | "bmp" | "tif" | "tiff"
            | "svg" => Err(Unreadable::Image),
            "xlsb" | "ods" | "numbers" => Err(Unreadable::Spreadsheet),
            "zip" | "7z" | "rar" | "tar" | "tgz" | "bz2" | "xz" => Err(Unreadable::Archive),
            _ if bytes.starts_with(ZIP) => Ok(Some(Self::Xlsx)),
            "xls" => Err(Unreadable::Spreadsheet),
            _ if bytes.starts_with(COMPOUND) => Err(Unreadable::Spreadsheet),
            "csv" | "tsv" | "tab" | "xlsx" => Ok(Some(Self::Csv)),
            "json" => Ok(Some(Self::Json)),
            "jsonl" | "ndjson" => Ok(Some(Self::JsonLines)),
            _ if stem.to_lowercase().starts_with("docword.") => Ok(Some(Self::Docword)),
            "txt" | "text" | "md" => Ok(Some(Self::Text)),
            _ => Ok(None),
        }
    }
}

/// Whether a decoded file has zeros anywhere but after a text, where old exports pad with them.
pub(super) fn is_binary(text: &str) -> bool {
    let ends_text = |rest: &str| rest.starts_with(['\n', '\r', '\t', ',', ';', '|', '"']);
    text.starts_with('\0')
        || text.split('\0').skip(1).any(|rest| !rest.is_empty() && !ends_text(rest))
}
