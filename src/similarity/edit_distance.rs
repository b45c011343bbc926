//! Levenshtein's distance: the fewest insertions, deletions and replacements that turn one text
//! into another.

use rapidfuzz::distance::levenshtein::{BatchComparator, distance};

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
        return Ok(distance(a.bytes(), b.bytes()));
    }
    let mut units = Interner::default();
    let a = numbered(a, unit, Limit::EditUnits, &mut units)?;
    let b = numbered(b, unit, Limit::EditUnits, &mut units)?;
    Ok(distance(a.iter().copied(), b.iter().copied()))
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
