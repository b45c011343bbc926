//! From a file's bytes to its documents.

use std::borrow::Cow;
use std::io::Read;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use flate2::read::MultiGzDecoder;
use serde::{Deserialize, Serialize};

use super::{Corpus, Split, json_lines};
use crate::{Error, Language, Limit, Notice, Result};

const GZIP_MAGIC: [u8; 2] = [0x1f, 0x8b];

/// The detector is slow, and this much text settles its guess.
const ENCODING_SAMPLE: usize = 256 << 10;

/// How to read a file.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(default, rename_all = "camelCase")]
pub struct ReadOptions {
    /// The file's name. Its extension gives the format; without one, the file is plain text.
    pub name: String,
    /// The language that the text is probably in, which helps to tell a short file's encoding.
    pub language: Option<Language>,
    /// The encoding, by any of its WHATWG labels, when it should not be guessed.
    pub encoding: Option<String>,
    /// What counts as one document in plain text.
    pub split: Split,
}

impl ReadOptions {
    pub(crate) fn is_plain_text(&self) -> bool {
        Format::of(&self.name) == Some(Format::Text)
    }
}

#[derive(PartialEq)]
enum Format {
    Text,
    JsonLines,
}

impl Format {
    fn of(file: &str) -> Option<Self> {
        match file.to_lowercase().trim_end_matches(".gz").rsplit_once('.') {
            Some((_, "jsonl" | "ndjson")) => Some(Self::JsonLines),
            Some((_, "txt" | "text" | "md")) | None => Some(Self::Text),
            _ => None,
        }
    }
}

/// Reads a `.txt` or `.jsonl` file, plain or gzipped.
///
/// ```
/// use wordglass::corpus::{ReadOptions, read_documents};
///
/// let options = ReadOptions { name: "pets.jsonl".into(), ..ReadOptions::default() };
/// let corpus = read_documents(br#"{"text": "Cats purr.", "label": "cat"}"#, &options)?;
/// assert_eq!(&*corpus.documents[0], "Cats purr.");
/// # Ok::<(), wordglass::Error>(())
/// ```
pub fn read_documents(bytes: &[u8], options: &ReadOptions) -> Result<Corpus> {
    let unsupported = || Error::UnsupportedFile { file: options.name.clone() };
    let format = Format::of(&options.name).ok_or_else(unsupported)?;
    let (text, notice) = decode_file(bytes, options)?;
    let mut corpus = match format {
        Format::JsonLines => json_lines::read(&text, &options.name)?,
        Format::Text if text.contains('\0') => return Err(unsupported()),
        Format::Text => Corpus::from_text(&text, options.split)?,
    };
    corpus.notices.extend(notice);
    Ok(corpus)
}

/// The text of a file, plain or gzipped, with a notice if some of its bytes are not text.
pub fn decode_file(bytes: &[u8], options: &ReadOptions) -> Result<(String, Option<Notice>)> {
    let bytes = unpack(bytes, &options.name)?;
    let encoding = match &options.encoding {
        Some(label) => Encoding::for_label(label.as_bytes())
            .ok_or_else(|| Error::invalid("encoding", format!("no encoding is called {label}")))?,
        None => guess_encoding(&bytes, options.language),
    };
    let (text, encoding, damaged) = encoding.decode(&bytes);
    let notice = damaged.then(|| Notice::UnreadableBytes { encoding: encoding.name().into() });
    Ok((text.into_owned(), notice))
}

fn unpack<'a>(bytes: &'a [u8], file: &str) -> Result<Cow<'a, [u8]>> {
    let mut bytes = Cow::Borrowed(bytes);
    if bytes.starts_with(&GZIP_MAGIC) {
        let mut unpacked = Vec::new();
        MultiGzDecoder::new(&*bytes)
            .take(Limit::CorpusBytes.most() as u64 + 1)
            .read_to_end(&mut unpacked)
            .map_err(|_| Error::DamagedFile { file: file.into() })?;
        bytes = unpacked.into();
    }
    Limit::CorpusBytes.check(bytes.len())?;
    Ok(bytes)
}

fn guess_encoding(bytes: &[u8], language: Option<Language>) -> &'static Encoding {
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + ENCODING_SAMPLE);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    detector.guess(language.map(|language| language.country().as_bytes()), Utf8Detection::Allow)
}
