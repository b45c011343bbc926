//! From a file's bytes to its text.

use std::borrow::Cow;
use std::io::Read;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use flate2::read::MultiGzDecoder;

use super::ReadOptions;
use crate::{Error, Language, Limit, Result};

/// The detector is slow, and this much text settles its guess.
const ENCODING_SAMPLE: usize = 256 << 10;

pub(super) fn is_gzipped(bytes: &[u8]) -> bool {
    bytes.starts_with(&[0x1f, 0x8b])
}

/// The bytes themselves, or what they unpack to.
pub(super) fn unpacked<'a>(bytes: &'a [u8], file: &str) -> Result<Cow<'a, [u8]>> {
    let bytes = if is_gzipped(bytes) { unpack(bytes, file)?.into() } else { Cow::Borrowed(bytes) };
    Limit::CorpusBytes.check(bytes.len())?;
    Ok(bytes)
}

/// The text, its encoding, and whether some bytes were not text in that.
pub(super) fn decode<'a>(
    bytes: &'a [u8],
    options: &ReadOptions,
) -> Result<(Cow<'a, str>, &'static Encoding, bool)> {
    let encoding = match &options.encoding {
        Some(label) => Encoding::for_label(label.as_bytes())
            .ok_or_else(|| Error::invalid("encoding", format!("no encoding is called {label}")))?,
        None => guess_encoding(bytes, options.language),
    };
    Ok(encoding.decode(bytes))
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
