//! An averaged perceptron that tags English from left to right.
//!
//! Each clue about a word, such as "it ends in -ing" or "the tag before it is DT", votes for some
//! tags and against others. The tag with the most votes wins, and becomes a clue for the next word.
//! `examples/train_tagger.rs` learns the votes.
//!
//! ```
//! use wordglass::text::perceptron::{TAGS, Tagger};
//!
//! let tagger = Tagger::from_bytes(&std::fs::read("data/english-tags.weights")?).unwrap();
//! let tags = tagger.tag(&["They", "refuse", "the", "refuse"]);
//! assert_eq!(tags, ["PRP", "VBP", "DT", "NN"]);
//! assert!(TAGS.contains(&tags[0]));
//! # Ok::<(), std::io::Error>(())
//! ```

use std::ops::Range;

use hashbrown::HashTable;

/// The Penn Treebank's tags. The weights name them by their places here.
pub const TAGS: [&str; 45] = [
    "NN", "NNS", "NNP", "NNPS", "VB", "VBD", "VBG", "VBN", "VBP", "VBZ", "JJ", "JJR", "JJS", "RB",
    "RBR", "RBS", "WRB", "CD", "LS", "PRP", "PRP$", "WP", "WP$", "EX", "DT", "PDT", "WDT", "IN",
    "TO", "RP", "POS", "MD", "CC", "UH", "FW", "SYM", ".", ",", ":", "(", ")", "``", "''", "$",
    "#",
];

/// What can be seen of one word, as hashes.
#[derive(Debug, Clone, Copy, Default)]
pub struct Look {
    word: u32,
    shape: u32,
    prefixes: [u32; 3],
    suffixes: [u32; 4],
}

/// FNV-1a, over whole characters or other hashes.
fn hash(values: impl IntoIterator<Item = u32>) -> u32 {
    let mix = |hash: u32, value: u32| (hash.rotate_left(5) ^ value).wrapping_mul(0x0100_0193);
    values.into_iter().fold(0x811c_9dc5, mix)
}

impl Look {
    /// The look of `word`. All digits are alike, and so are all quotation marks of one kind.
    pub fn of(word: &str) -> Self {
        let plain = |character: char| match character {
            '0'..='9' => '0',
            '’' | '‘' => '\'',
            _ => character.to_ascii_lowercase(),
        };
        let kind = |character: char| match plain(character) {
            _ if character.is_uppercase() => 'X',
            other if other.is_alphabetic() => 'x',
            other => other,
        };
        let letters = word.chars().map(plain).map(u32::from);
        let mut previous = None;
        let shape = word.chars().map(kind).filter(|&kind| previous.replace(kind) != Some(kind));
        Self {
            word: hash(letters.clone()),
            shape: hash(shape.take(6).map(u32::from)),
            prefixes: [1, 2, 3].map(|length| hash(letters.clone().take(length))),
            suffixes: [1, 2, 3, 4].map(|length| hash(letters.clone().rev().take(length))),
        }
    }
}

/// The clues about the word that comes after those already given `tags`.
pub fn clues(sentence: &[Look], tags: &[usize]) -> [u32; 26] {
    let near = |step: isize| tags.len().checked_add_signed(step);
    let look = |step| near(step).and_then(|at| sentence.get(at)).copied().unwrap_or_default();
    let tag = |step| near(step).map_or(u32::MAX, |at| tags[at] as u32);
    let (before, this, after) = (look(-1), look(0), look(1));
    let ([p1, p2, p3], [s1, s2, s3, s4]) = (this.prefixes, this.suffixes);
    let mut kind = 0;
    [
        [0, 0],
        [this.word, 0],
        [this.word, this.shape],
        [this.shape, u32::from(tags.is_empty())],
        [p1, 0],
        [p2, 0],
        [p3, 0],
        [s1, 0],
        [s2, 0],
        [s3, 0],
        [s4, 0],
        [tag(-1), 0],
        [tag(-2), 0],
        [tag(-1), tag(-2)],
        [tag(-1), this.word],
        [tag(-1), s2],
        [before.word, 0],
        [look(-2).word, 0],
        [after.word, 0],
        [look(2).word, 0],
        [before.suffixes[2], 0],
        [after.suffixes[2], 0],
        [before.shape, this.shape],
        [after.shape, this.shape],
        [before.word, this.word],
        [after.word, this.word],
    ]
    .map(|[first, second]| {
        kind += 1;
        hash([kind, first, second])
    })
}

/// The place of the highest of `votes`; of equals, the first.
pub fn winner<Vote: PartialOrd>(votes: &[Vote]) -> usize {
    (1..votes.len()).fold(0, |best, tag| if votes[tag] > votes[best] { tag } else { best })
}

/// The learnt votes of every clue.
pub struct Tagger {
    clues: HashTable<(u32, Range<u32>)>,
    votes: Vec<(u8, i8)>,
}

fn spread(clue: u32) -> u64 {
    u64::from(clue).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(26)
}

impl Tagger {
    /// Reads weights: for each clue its four bytes, how many votes it has, and each one's tag and size.
    pub fn from_bytes(mut bytes: &[u8]) -> Option<Self> {
        let (mut clues, mut votes) = (HashTable::new(), Vec::new());
        while let Some((&[a, b, c, d, count], rest)) = bytes.split_first_chunk() {
            let (own, rest) = rest.split_at_checked(2 * usize::from(count))?;
            let (clue, start) = (u32::from_le_bytes([a, b, c, d]), votes.len() as u32);
            votes.extend(own.as_chunks().0.iter().map(|&[tag, size]| (tag, size as i8)));
            clues.insert_unique(spread(clue), (clue, start..votes.len() as u32), |entry| {
                spread(entry.0)
            });
            bytes = rest;
        }
        votes.iter().all(|&(tag, _)| usize::from(tag) < TAGS.len()).then_some(Self { clues, votes })
    }

    /// The tag of each word of a sentence.
    pub fn tag(&self, words: &[impl AsRef<str>]) -> Vec<&'static str> {
        let sentence: Vec<Look> = words.iter().map(|word| Look::of(word.as_ref())).collect();
        let mut tags = Vec::with_capacity(words.len());
        for _ in words {
            let mut totals = [0; TAGS.len()];
            for clue in clues(&sentence, &tags) {
                let Some((_, own)) = self.clues.find(spread(clue), |entry| entry.0 == clue) else {
                    continue;
                };
                for &(tag, size) in &self.votes[own.start as usize..own.end as usize] {
                    totals[usize::from(tag)] += i32::from(size);
                }
            }
            tags.push(winner(&totals));
        }
        tags.into_iter().map(|tag| TAGS[tag]).collect()
    }
}
