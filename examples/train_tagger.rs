//! Trains the English tagger, and writes `data/english-tags.weights`.
//!
//! `cargo run --release --no-default-features --example train_tagger -- FOLDER`
//!
//! The folder is NLTK's `masc_tagged`: the Manually Annotated Sub-Corpus of the American National
//! Corpus, with a sentence of `word_TAG` on each line.

use std::collections::{BTreeMap, HashMap};
use std::error::Error;
use std::path::Path;

use rand_mt::Mt;
use wordglass::text::perceptron::{Look, TAGS, clues, winner};

const PASSES: usize = 8;
/// A clue that is seen fewer times than this only learns the corpus by heart.
const LEAST_SEEN: u32 = 3;
/// Votes are stored in one byte each, in these units; the smallest are left out.
const UNIT: f64 = 0.1;
const SMALLEST: f64 = 0.45;

type Sentence = (Vec<Look>, Vec<usize>);

/// Sentences with a tag that is not the Treebank's are left out.
fn read(folder: &Path) -> Result<Vec<Sentence>, Box<dyn Error>> {
    let mut files = Vec::new();
    for part in ["written", "spoken"] {
        files.extend(std::fs::read_dir(folder.join(part))?.flatten().map(|file| file.path()));
    }
    files.sort();
    let mut sentences = Vec::new();
    for file in files {
        let text = String::from_utf8_lossy(&std::fs::read(file)?).into_owned();
        sentences.extend(text.lines().filter_map(sentence).filter(|(words, _)| !words.is_empty()));
    }
    Ok(sentences)
}

fn sentence(line: &str) -> Option<Sentence> {
    let mut quoted = false;
    let tagged = line.split_whitespace().map(|token| {
        let (word, tag) = token.rsplit_once('_')?;
        // The corpus tags every quotation mark as closing, and its dashes and dots as themselves.
        let (word, tag) = match (word, tag) {
            ("\"" | "“" | "”", _) => {
                quoted = word == "“" || (word == "\"" && !quoted);
                if quoted { ("``", "``") } else { ("''", "''") }
            }
            (_, "-" | "...") => (word, ":"),
            other => other,
        };
        Some((Look::of(word), TAGS.iter().position(|&known| known == tag)?))
    });
    tagged.collect()
}

/// One clue's vote for one tag. `sum` is its changes, each times the time when it was made, which
/// gives the mean of the vote over all of training without visiting it at every step.
#[derive(Clone, Copy, Default)]
struct Vote {
    tag: usize,
    now: f64,
    sum: f64,
}

fn train(sentences: &mut [Sentence]) -> BTreeMap<u32, Vec<(usize, f64)>> {
    let mut seen: HashMap<u32, u32> = HashMap::new();
    for (words, tags) in sentences.iter() {
        for clue in (0..words.len()).flat_map(|at| clues(words, &tags[..at])) {
            *seen.entry(clue).or_default() += 1;
        }
    }
    let common = seen.into_iter().filter(|&(_, count)| count >= LEAST_SEEN);
    let mut votes: HashMap<u32, Vec<Vote>> = common.map(|(clue, _)| (clue, Vec::new())).collect();
    let (mut random, mut time) = (Mt::new(0), 0.0);
    for _ in 0..PASSES {
        for last in 1..sentences.len() {
            sentences.swap(last, random.next_u32() as usize % (last + 1));
        }
        for (words, right) in sentences.iter() {
            let mut guesses = Vec::new();
            for &right in right {
                time += 1.0;
                // Hiding some clues each time teaches the rest to cope with words never seen.
                let clues: Vec<u32> = clues(words, &guesses)
                    .into_iter()
                    .filter(|_| !random.next_u32().is_multiple_of(8))
                    .collect();
                let mut totals = [0.0; TAGS.len()];
                for vote in clues.iter().filter_map(|clue| votes.get(clue)).flatten() {
                    totals[vote.tag] += vote.now;
                }
                let guess = winner(&totals);
                for clue in clues.iter().filter(|_| guess != right) {
                    let Some(own) = votes.get_mut(clue) else { continue };
                    adjust(own, right, 1.0, time);
                    adjust(own, guess, -1.0, time);
                }
                guesses.push(guess);
            }
        }
    }
    let mean = |vote: &Vote| (vote.tag, vote.now - vote.sum / time);
    votes.into_iter().map(|(clue, own)| (clue, own.iter().map(mean).collect())).collect()
}

fn adjust(votes: &mut Vec<Vote>, tag: usize, change: f64, time: f64) {
    if !votes.iter().any(|vote| vote.tag == tag) {
        votes.push(Vote { tag, ..Vote::default() });
    }
    for vote in votes.iter_mut().filter(|vote| vote.tag == tag) {
        (vote.now, vote.sum) = (vote.now + change, vote.sum + change * time);
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let folder = std::env::args().nth(1).ok_or("name the folder of masc_tagged")?;
    let mut bytes = Vec::new();
    for (clue, mut votes) in train(&mut read(Path::new(&folder))?) {
        votes.retain(|&(_, size)| size.abs() >= SMALLEST);
        if !votes.is_empty() {
            bytes.extend(clue.to_le_bytes());
            bytes.push(votes.len() as u8);
            bytes.extend(
                votes
                    .iter()
                    .flat_map(|&(tag, size)| [tag as u8, (size / UNIT).round() as i8 as u8]),
            );
        }
    }
    Ok(std::fs::write("data/english-tags.weights", bytes)?)
}
