//! From a file's bytes to its documents.

use std::borrow::Cow;
use std::io::Read;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use flate2::read::MultiGzDecoder;
use serde::{Deserialize, Serialize};

use super::{Bag, Corpus, Split, json_lines};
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

/// What a file holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    /// Plain text.
    Text,
    /// JSON Lines.
    JsonLines,
    /// The counts of a bag of words.
    Docword,
    /// The words of a bag of words.
    Vocab,
}

impl Format {
    fn of(file: &str) -> Option<Self> {
        match file.to_lowercase().trim_end_matches(".gz").rsplit_once('.') {
            Some((_, "jsonl" | "ndjson")) => Some(Self::JsonLines),
            Some((name, _)) if name.starts_with("docword.") => Some(Self::Docword),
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
    TextFile::decode(bytes, options)?.documents(options.split)
}

/// Reads a UCI bag of words from its two files, each plain or gzipped.
///
/// ```
/// let bag = wordglass::corpus::read_docword(b"1\n2\n1\n1 2 5\n", b"cat\ndog\n")?;
/// assert_eq!(bag.entries, [[0, 1, 5]]);
/// # Ok::<(), wordglass::Error>(())
/// ```
pub fn read_docword(docword: &[u8], vocab: &[u8]) -> Result<Bag> {
    let decode = |bytes, name: &str| {
        TextFile::decode(bytes, &ReadOptions { name: name.into(), ..ReadOptions::default() })
    };
    Bag::parse(
        ("docword", &decode(docword, "docword")?.text),
        ("vocab", &decode(vocab, "vocab")?.text),
    )
}

/// How a file was read, which is what another program needs to read it alike.
#[derive(Debug, Clone, PartialEq)]
pub struct Source {
    /// Its name.
    pub name: String,
    /// Its format.
    pub format: Format,
    /// Whether it is gzipped.
    pub gzipped: bool,
    /// Its encoding.
    pub encoding: &'static Encoding,
}

/// A file as text.
pub(crate) struct TextFile {
    pub source: Source,
    pub text: String,
    /// Whether some of its bytes were not text.
    pub damaged: bool,
}

impl TextFile {
    pub fn decode(bytes: &[u8], options: &ReadOptions) -> Result<Self> {
        let name = options.name.clone();
        let format =
            Format::of(&name).ok_or_else(|| Error::UnsupportedFile { file: name.clone() })?;
        let gzipped = bytes.starts_with(&GZIP_MAGIC);
        let bytes = if gzipped { unpack(bytes, &name)?.into() } else { Cow::Borrowed(bytes) };
        Limit::CorpusBytes.check(bytes.len())?;
        let encoding = match &options.encoding {
            Some(label) => Encoding::for_label(label.as_bytes()).ok_or_else(|| {
                Error::invalid("encoding", format!("no encoding is called {label}"))
            })?,
            None => guess_encoding(&bytes, options.language),
        };
        let (text, encoding, damaged) = encoding.decode(&bytes);
        let format =
            if format == Format::Text && Bag::is_docword(&text) { Format::Docword } else { format };
        Ok(Self {
            source: Source { name, format, gzipped, encoding },
            text: text.into_owned(),
            damaged,
        })
    }

    pub fn documents(&self, split: Split) -> Result<Corpus> {
        let Source { name, format, encoding, .. } = &self.source;
        let mut corpus = match format {
            Format::JsonLines => json_lines::read(&self.text, name)?,
            Format::Docword | Format::Vocab => {
                return Err(Error::NeedsVocabulary { file: name.clone() });
            }
            Format::Text if self.text.contains('\0') => {
                return Err(Error::UnsupportedFile { file: name.clone() });
            }
            Format::Text => Corpus::from_text(&self.text, split)?,
        };
        corpus.notices.extend(
            self.damaged.then(|| Notice::UnreadableBytes { encoding: encoding.name().into() }),
        );
        Ok(corpus)
    }
}

/// Stops just past the limit, however much more the file holds.
fn unpack(bytes: &[u8], file: &str) -> Result<Vec<u8>> {
    let mut unpacked = Vec::new();
    match MultiGzDecoder::new(bytes)
        .take(Limit::CorpusBytes.most() as u64 + 1)
        .read_to_end(&mut unpacked)
    {
        Ok(_) => Ok(unpacked),
        Err(_) => Err(Error::DamagedFile {
            file: file.into(),
            line: unpacked.split(|&byte| byte == b'\n').count(),
        }),
    }
}

fn guess_encoding(bytes: &[u8], language: Option<Language>) -> &'static Encoding {
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + ENCODING_SAMPLE);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    detector.guess(language.map(|language| language.country().as_bytes()), Utf8Detection::Allow)
}
