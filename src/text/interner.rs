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

/// Most words fit in `head`, so finding them again never touches the stored text.
#[derive(Debug, Clone, Copy)]
struct Entry {
    head: u64,
    length: u32,
    id: u32,
}

const HEAD: usize = size_of::<u64>();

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
    fn find_with_head(&self, word: &[u8], head: u64) -> Option<u32> {
        let same = |entry: &Entry| {
            entry.head == head
                && entry.length as usize == word.len()
                && (word.len() <= HEAD || &self.text.as_bytes()[span(&self.ends, entry.id)] == word)
        };
        self.table.find(hash(head, word), same).map(|entry| entry.id)
    }

    #[inline(never)]
    fn insert(&mut self, word: &str, head: u64) -> u32 {
        let id = self.ends.len() as u32;
        self.text.push_str(word);
        self.ends.push(self.text.len() as u32);
        let rehash =
            |entry: &Entry| hash(entry.head, &self.text.as_bytes()[span(&self.ends, entry.id)]);
        let entry = Entry { head, length: word.len() as u32, id };
        self.table.insert_unique(hash(head, word.as_bytes()), entry, rehash);
        id
    }

    /// Sorts `ids` by their strings, in code-point order.
    pub fn sort(&self, ids: &mut [u32]) {
        // Comparing the first sixteen bytes as integers settles nearly every pair, even of n-grams.
        let key = |&id: &u32| {
            let Range { start, end } = span(&self.ends, id);
            let part = |from: usize| head(self.text.as_bytes(), from.min(end)..end).swap_bytes();
            ((part(start), part(start + HEAD)), id)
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

/// The first eight bytes of `text[word]`, padded with zeros.
#[inline(always)]
fn head(text: &[u8], word: Range<usize>) -> u64 {
    let length = word.len().min(HEAD);
    match text[word.start..].first_chunk() {
        Some(&bytes) if length > 0 => u64::from_le_bytes(bytes) & u64::MAX >> (8 * (HEAD - length)),
        _ => text[word].iter().rev().fold(0, |head, &byte| head << 8 | u64::from(byte)),
    }
}

/// A multiply-and-fold hash. The usual ones need a 128-bit product, which WebAssembly lacks.
#[inline(always)]
fn hash(head: u64, bytes: &[u8]) -> u64 {
    let mix = |value: u64| {
        let product = (value ^ value >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        product ^ product >> 32
    };
    let mut hash = mix(head);
    if let Some(last) = bytes.last_chunk().filter(|_| bytes.len() > HEAD) {
        let middle = bytes[HEAD..bytes.len() - 1].as_chunks().0;
        for chunk in middle.iter().chain([last]) {
            hash = mix(hash ^ u64::from_le_bytes(*chunk));
        }
    }
    hash
}
