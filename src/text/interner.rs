//! Gives each distinct string a small number, so that all later work is on integers.

use std::cmp::Ordering;
use std::ops::Range;

use hashbrown::HashTable;

/// Strings numbered in the order in which they were first seen.
#[derive(Debug, Clone, Default)]
pub struct Interner {
    table: HashTable<Entry>,
    text: String,
    ends: Vec<u32>,
}

/// Nearly all words fit in `head`, so finding them again never touches the stored text.
#[derive(Debug, Clone, Copy)]
#[repr(Rust, packed(4))]
struct Entry {
    head: Head,
    id: u32,
}

/// The first bytes of a string, padded with zeros, and last its length as far as `HEAD + 1`.
type Head = [u64; 2];

/// The most bytes of a string that its head holds.
const HEAD: usize = size_of::<Head>() - 1;

impl Interner {
    pub fn with_capacity(strings: usize) -> Self {
        Self { table: HashTable::with_capacity(strings), ..Self::default() }
    }

    pub fn len(&self) -> usize {
        self.ends.len()
    }

    /// The bytes in all the strings.
    pub fn bytes(&self) -> usize {
        self.text.len()
    }

    pub fn get(&self, id: u32) -> &str {
        &self.text[span(&self.ends, id)]
    }

    pub fn intern(&mut self, word: &str) -> u32 {
        self.intern_span(word, 0..word.len())
    }

    /// The number of `word`, if it has one.
    pub fn find(&self, word: &str) -> Option<u32> {
        self.find_with_head(word.as_bytes(), head(word.as_bytes(), 0..word.len()))
    }

    /// The number of `text[word]`. Seeing the text around it lets one load fetch a whole word.
    #[inline(always)]
    pub fn intern_span(&mut self, text: &str, word: Range<usize>) -> u32 {
        let head = head(text.as_bytes(), word.clone());
        match self.find_with_head(&text.as_bytes()[word.clone()], head) {
            Some(id) => id,
            None => self.insert(&text[word], head),
        }
    }

    #[inline(always)]
    fn find_with_head(&self, word: &[u8], head: Head) -> Option<u32> {
        if word.len() > HEAD {
            return self.find_long(word, head);
        }
        let same = |&Entry { head: [low, high], .. }: &Entry| low == head[0] && high == head[1];
        self.table.find(hash(head, word), same).map(|entry| entry.id)
    }

    #[inline(never)]
    fn find_long(&self, word: &[u8], head: Head) -> Option<u32> {
        let same = |entry: &Entry| self.get(entry.id).as_bytes() == word;
        self.table.find(hash(head, word), same).map(|entry| entry.id)
    }

    #[inline(never)]
    fn insert(&mut self, word: &str, head: Head) -> u32 {
        let id = self.ends.len() as u32;
        self.text.push_str(word);
        self.ends.push(self.text.len() as u32);
        let rehash =
            |entry: &Entry| hash(entry.head, &self.text.as_bytes()[span(&self.ends, entry.id)]);
        self.table.insert_unique(hash(head, word.as_bytes()), Entry { head, id }, rehash);
        id
    }

    /// The strings with these distinct `ids`, numbered in that order.
    pub fn select(&self, ids: &[u32]) -> Self {
        let mut chosen = Self::with_capacity(ids.len());
        for &id in ids {
            chosen.insert(self.get(id), head(self.text.as_bytes(), span(&self.ends, id)));
        }
        chosen
    }

    /// Sorts `ids` by their strings, in code-point order.
    pub fn sort(&self, ids: &mut [u32]) {
        // Comparing heads as integers settles nearly every pair, even of n-grams.
        let key = |&id: &u32| {
            let [first, second] = head(self.text.as_bytes(), span(&self.ends, id));
            ((first.swap_bytes(), second.swap_bytes()), id)
        };
        let mut keyed: Vec<((u64, u64), u32)> = ids.iter().map(key).collect();
        keyed.sort_unstable_by(|a, b| match a.0.cmp(&b.0) {
            Ordering::Equal => self.get(a.1).cmp(self.get(b.1)),
            unequal => unequal,
        });
        ids.iter_mut().zip(keyed).for_each(|(id, (_, sorted))| *id = sorted);
    }
}

#[inline(always)]
fn span(ends: &[u32], id: u32) -> Range<usize> {
    let start = if id == 0 { 0 } else { ends[id as usize - 1] };
    start as usize..ends[id as usize] as usize
}

/// For each length, the bits of a head that the string fills.
static FILLED: [Head; HEAD + 1] = {
    let (mut masks, mut length) = ([[0; 2]; HEAD + 1], 0);
    while length <= HEAD {
        let bits = (1u128 << (8 * length)) - 1;
        masks[length] = [bits as u64, (bits >> 64) as u64];
        length += 1;
    }
    masks
};

/// The head of `text[word]`. No branch hangs on the word's length, which nobody can predict.
#[inline(always)]
fn head(text: &[u8], word: Range<usize>) -> Head {
    let bits = match text[word.start..].first_chunk() {
        Some(&bytes) => u128::from_le_bytes(bytes),
        None => text[word.clone()].iter().rev().fold(0, |bits, &byte| bits << 8 | u128::from(byte)),
    };
    let ([low, high], length) = (FILLED[word.len().min(HEAD)], word.len().min(HEAD + 1) as u64);
    [bits as u64 & low, (bits >> 64) as u64 & high | length << 56]
}

/// A multiply-and-fold hash. The usual ones need a 128-bit product, which WebAssembly lacks.
#[inline(always)]
fn hash([low, high]: Head, bytes: &[u8]) -> u64 {
    let mix = |value: u64| {
        let product = (value ^ value >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        product ^ product >> 32
    };
    let mut hash = mix(mix(low) ^ high);
    if let Some(last) = bytes.last_chunk().filter(|_| bytes.len() > HEAD) {
        let middle = bytes[HEAD..bytes.len() - 1].as_chunks().0;
        for chunk in middle.iter().chain([last]) {
            hash = mix(hash ^ u64::from_le_bytes(*chunk));
        }
    }
    hash
}
