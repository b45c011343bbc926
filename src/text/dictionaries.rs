//! The language data that is too large to build in, and so is loaded when it is needed.

use std::io::Read;
use std::sync::Arc;
use std::sync::atomic::{AtomicU8, Ordering};

use flate2::read::GzDecoder;
use serde::{Deserialize, Serialize};

use super::morphology::{Carried, Lattice};
use super::stem::WordNet;
use super::tags::Tagger;
use crate::{Error, Limit, Result};

/// A dictionary that can be loaded.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum DictionaryName {
    /// mecab-ko-dic, for Korean morphemes.
    #[error("korean")]
    Korean,
    /// IPADIC, for Japanese morphemes.
    #[error("japanese")]
    Japanese,
    /// The weights of the English part-of-speech tagger.
    #[error("english-tags")]
    EnglishTags,
    /// WordNet's English lemmas.
    #[error("wordnet")]
    Wordnet,
}

impl DictionaryName {
    const ALL: [Self; 4] = [Self::Korean, Self::Japanese, Self::EnglishTags, Self::Wordnet];
}

/// The dictionaries that have been loaded. Cloning shares them.
#[derive(Clone, Default)]
pub struct Dictionaries {
    pub(super) korean: Option<Arc<Lattice>>,
    pub(super) japanese: Option<Arc<Lattice>>,
    pub(super) tagger: Option<Arc<Tagger>>,
    pub(super) wordnet: Option<Arc<WordNet>>,
    pub(super) carried: Option<Arc<Vec<Carried>>>,
    /// Set where work goes on without a missing dictionary: a bit for each that was missed.
    missed: Option<Arc<AtomicU8>>,
}

impl Dictionaries {
    /// None yet, but work that needs one makes do without it, and says that it is provisional.
    pub fn making_do() -> Self {
        Self { missed: Some(Arc::default()), ..Self::default() }
    }

    /// Adds a dictionary from its file, and says which it is.
    pub fn load(&mut self, file: &[u8]) -> Result<DictionaryName> {
        self.load_parts(parts(file).ok_or(Error::BadDictionary)?).ok_or(Error::BadDictionary)
    }

    fn load_parts(&mut self, mut parts: Vec<Vec<u8>>) -> Option<DictionaryName> {
        let first = parts.first()?;
        let name =
            DictionaryName::ALL.into_iter().find(|name| name.to_string().as_bytes() == first)?;
        parts.remove(0);
        match name {
            DictionaryName::Korean => self.korean = Some(Lattice::from_parts(parts)?.into()),
            DictionaryName::Japanese => self.japanese = Some(Lattice::from_parts(parts)?.into()),
            DictionaryName::EnglishTags => {
                self.tagger = Some(Tagger::from_bytes(parts.first()?)?.into())
            }
            DictionaryName::Wordnet => self.wordnet = Some(WordNet::from_parts(&parts)?.into()),
        }
        Some(name)
    }

    /// Sets the morphemes that came with the text, whose lines then need no dictionary.
    pub fn carry(&mut self, carried: Vec<Carried>) {
        self.carried = Some(carried.into());
    }

    /// The dictionaries that work has gone without since the last call.
    pub fn take_missed(&self) -> Vec<DictionaryName> {
        let bits = self.missed.as_ref().map_or(0, |bits| bits.swap(0, Ordering::Relaxed));
        DictionaryName::ALL.into_iter().filter(|&name| bits >> name as u8 & 1 == 1).collect()
    }

    /// Like `go_without`, for a dictionary that may be here.
    pub(crate) fn want(&self, dictionary: DictionaryName) -> Result<()> {
        if self.identity()[dictionary as usize] == 0 { self.go_without(dictionary) } else { Ok(()) }
    }

    /// Refuses to go on without `dictionary`, unless making do is allowed.
    pub(super) fn go_without(&self, dictionary: DictionaryName) -> Result<()> {
        let missed = self.missed.as_ref().ok_or(Error::NeedsDictionary { dictionary })?;
        missed.fetch_or(1 << dictionary as u8, Ordering::Relaxed);
        Ok(())
    }

    /// Only those in `names`, so that results which need no other outlast the coming of one.
    pub(super) fn only(&self, names: &[DictionaryName]) -> Self {
        let has = |name| names.contains(&name);
        let (korean, japanese) = (has(DictionaryName::Korean), has(DictionaryName::Japanese));
        Self {
            korean: self.korean.clone().filter(|_| korean),
            japanese: self.japanese.clone().filter(|_| japanese),
            tagger: self.tagger.clone().filter(|_| has(DictionaryName::EnglishTags)),
            wordnet: self.wordnet.clone().filter(|_| has(DictionaryName::Wordnet)),
            carried: self.carried.clone().filter(|_| korean || japanese),
            missed: self.missed.clone(),
        }
    }

    fn identity(&self) -> [usize; 5] {
        fn address<T>(shared: &Option<Arc<T>>) -> usize {
            shared.as_ref().map_or(0, |shared| Arc::as_ptr(shared).addr())
        }
        let Self { korean, japanese, tagger, wordnet, carried, .. } = self;
        [address(korean), address(japanese), address(tagger), address(wordnet), address(carried)]
    }
}

impl PartialEq for Dictionaries {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl std::fmt::Debug for Dictionaries {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.debug_struct("Dictionaries").finish_non_exhaustive()
    }
}

/// A dictionary's file is gzipped parts, each after its length in four bytes, low byte first.
fn parts(file: &[u8]) -> Option<Vec<Vec<u8>>> {
    const MOST_PARTS: usize = 16;
    let mut unpacked = GzDecoder::new(file).take(Limit::CorpusBytes.most() as u64);
    let mut read = |length: u32| {
        let mut bytes = Vec::new();
        unpacked.by_ref().take(length.into()).read_to_end(&mut bytes).ok()?;
        bytes.shrink_to_fit();
        Some(bytes)
    };
    let mut parts = Vec::new();
    while parts.len() < MOST_PARTS {
        // Reading past the last part is what checks the file's checksum.
        let Ok(length) = read(4)?.try_into().map(u32::from_le_bytes) else { return Some(parts) };
        parts.push(read(length).filter(|part| part.len() == length as usize)?);
    }
    None
}
