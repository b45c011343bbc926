//! The exercise on edit distance.

use serde::Serialize;

use super::spelling;
use super::vectors::pairs;
use crate::Result;
use crate::explain::{Formula, explain_cell};
use crate::similarity::{Edit, EditTable, Unit, levenshtein};
use crate::text::{Analyzer, WordOptions};

/// Most Korean words have only two syllables, so they are compared by their letters. In any other
/// script this unit is a character.
const UNIT: Unit = Unit::Jamo;

/// A word's length in units: shorter ones than the first are a last resort.
const SHORTEST: usize = 3;
const LONGEST: usize = 7;

/// How many different words are compared with each other.
const TRIED: usize = 60;

/// The edit distance table of two words.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct SheetEdits {
    /// The word to start from, and the word to reach.
    pub words: (String, String),
    /// Whether any Korean syllable is spelt out.
    pub jamo: bool,
    /// The units of the first word.
    pub rows: Vec<String>,
    /// The units of the second.
    pub columns: Vec<String>,
    /// The table, whose first row and column are for the empty beginnings.
    pub cells: Vec<Vec<u16>>,
    /// The least of the ways to reach the last cell, which is the distance.
    pub last: Formula,
    /// One cheapest way from the first word to the second.
    pub path: Vec<Edit>,
}

impl SheetEdits {
    /// For the two short words of `texts` that have the largest share in common, if there are two.
    pub(super) fn of(texts: &[&str], options: &WordOptions) -> Result<Option<Self>> {
        let words = short_words(texts, options)?;
        let mut ranked = Vec::new();
        for (a, b) in pairs(words.len()) {
            let ((a, length_a), (b, length_b)) = (&words[a], &words[b]);
            let (distance, longer) = (levenshtein(a, b, UNIT)?, length_a.max(length_b));
            let trivial = *length_a.min(length_b) < SHORTEST;
            ranked.extend((distance > 0).then_some(((trivial, 100 * distance / longer), a, b)));
        }
        let Some((_, a, b)) = ranked.into_iter().min_by_key(|&(rank, ..)| rank) else {
            return Ok(None);
        };
        let table = EditTable::new(a, b, UNIT)?;
        let (rows, columns) = (table.row_units(), table.column_units());
        Ok(Some(Self {
            words: (a.clone(), b.clone()),
            jamo: table.cells().dim() != EditTable::new(a, b, Unit::Grapheme)?.cells().dim(),
            cells: table.cells().rows().into_iter().map(|row| row.to_vec()).collect(),
            last: explain_cell(&table, rows.len(), columns.len())?.formula,
            path: table.edits(),
            rows,
            columns,
        }))
    }
}

/// The different short words as they are spelt, each with its length.
fn short_words(texts: &[&str], options: &WordOptions) -> Result<Vec<(String, usize)>> {
    let mut analyzer = Analyzer::new(&WordOptions { ngrams: (1, 1), ..options.clone() })?;
    let mut words = Vec::new();
    for text in texts {
        for token in analyzer.tokenize(text)?.tokens {
            let word = spelling(text, &token);
            let length = levenshtein(&word, "", UNIT)?;
            // An inflected Korean or Japanese word is cut from its ending, which leaves no word.
            let whole = options.tokenizer.dictionary().is_none() || word == token.text;
            let suits = whole && length <= LONGEST && word.contains(char::is_alphabetic);
            if suits && words.len() < TRIED && words.iter().all(|(known, _)| *known != word) {
                words.push((word, length));
            }
        }
    }
    Ok(words)
}
