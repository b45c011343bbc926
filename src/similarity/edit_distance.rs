//! Levenshtein's distance: the fewest insertions, deletions and replacements that turn one text
//! into another.

use rapidfuzz::HashableChar;
use rapidfuzz::distance::levenshtein::{self as library, Args, BatchComparator};

use super::Unit;
use crate::matrix::Symmetric;
use crate::text::Interner;
use crate::{Limit, Result};

/// The edit distance between two texts.
///
/// ```
/// use wordglass::similarity::{Unit, levenshtein};
///
/// assert_eq!(levenshtein("machine", "mchiene", Unit::Grapheme)?, 2);
/// assert_eq!(levenshtein("한글", "한국", Unit::Jamo)?, 2);
/// # Ok::<(), wordglass::Error>(())
/// ```
pub fn levenshtein(a: &str, b: &str, unit: Unit) -> Result<usize> {
    // In ASCII a byte is a character, except that CR LF is one grapheme.
    let bytewise = |text: &str| text.is_ascii() && !text.contains('\r');
    if unit != Unit::Word && bytewise(a) && bytewise(b) {
        Limit::EditUnits.check(a.len().max(b.len()))?;
        return Ok(distance(a.as_bytes(), b.as_bytes()));
    }
    let mut units = Interner::default();
    let a = numbered(a, unit, Limit::EditUnits, &mut units)?;
    let b = numbered(b, unit, Limit::EditUnits, &mut units)?;
    Ok(distance(&a, &b))
}

/// Editing two long texts stretch by stretch is quick, and gives the most that their distance can
/// be. Knowing that, the library can leave out the corners of the table.
fn distance<Id: HashableChar + Copy + Eq>(a: &[Id], b: &[Id]) -> usize {
    const STRETCH: usize = 256;
    let at_most = |a: &[Id], b: &[Id], most: usize| {
        let args = Args::default().score_cutoff(most);
        library::distance_with_args(a.iter().copied(), b.iter().copied(), &args).unwrap_or(most)
    };
    let (longer, stretches) = (a.len().max(b.len()), a.len().min(b.len()) / STRETCH);
    if stretches < 8 {
        return at_most(a, b, longer);
    }
    let place = |text: &[Id], stretch: usize| stretch * text.len() / stretches;
    let edits = |stretch| {
        let [a, b] = [a, b].map(|text| &text[place(text, stretch)..place(text, stretch + 1)]);
        at_most(a, b, longer)
    };
    at_most(a, b, (0..stretches).map(edits).sum())
}

/// The edit distance between every two of `texts`, which together may be as long as one text may.
///
/// ```
/// use wordglass::similarity::{Unit, edit_distances};
///
/// let distances = edit_distances(&["cat", "cart", "dog"], Unit::Grapheme)?;
/// assert_eq!([distances.get(0, 1), distances.get(2, 1)], [1.0, 4.0]);
/// # Ok::<(), wordglass::Error>(())
/// ```
pub fn edit_distances(texts: &[impl AsRef<str>], unit: Unit) -> Result<Symmetric> {
    Limit::PairwiseDocuments.check(texts.len())?;
    let (mut units, mut total) = (Interner::default(), 0);
    let read = |text: &_| {
        let ids = numbered(AsRef::<str>::as_ref(text), unit, Limit::EditUnits, &mut units)?;
        total += ids.len();
        Limit::EditUnits.check(total).map(|()| ids)
    };
    let texts = texts.iter().map(read).collect::<Result<Vec<_>>>()?;
    Ok(Symmetric::new(texts.len(), |row, values| {
        let prepared = BatchComparator::new(texts[row].iter().copied());
        for (value, other) in values.iter_mut().zip(&texts).skip(row) {
            *value = prepared.distance(other.iter().copied()) as f64;
        }
    }))
}

/// The units of `text`, each as its number in `units`.
pub(super) fn numbered(
    text: &str,
    unit: Unit,
    limit: Limit,
    units: &mut Interner,
) -> Result<Vec<u32>> {
    let text = unit.prepare(text);
    let ids: Vec<u32> =
        unit.split(&text).take(limit.most() + 1).map(|unit| units.intern(unit)).collect();
    limit.check(ids.len())?;
    Ok(ids)
}
