//! Which documents and terms go on the sheet.

use std::sync::Arc;

use crate::Result;
use crate::ranking::best_indices;
use crate::text::clip;
use crate::vectorize::Counts;

const MOST_DOCUMENTS: usize = 6;
const MOST_TERMS: usize = 8;
const MOST_CHARACTERS: usize = 120;

/// How many documents are tried, in the search for some that share a term.
const TRIED: usize = 100;

/// A document, or the start of a long one.
#[derive(Clone, Copy)]
pub(super) struct Passage<'a> {
    pub document: usize,
    pub text: &'a str,
    pub cut: bool,
}

/// The first short documents that have terms; if those are too few, the starts of long ones too.
/// Where they share no term, the first two that do share one take their places among them.
pub(super) fn passages<'a>(documents: &'a [Arc<str>], counts: &Counts) -> Result<Vec<Passage<'a>>> {
    let with_terms = (0..documents.len()).filter(|&row| !counts.matrix.row(row).is_empty());
    let all = with_terms.map(|document| {
        let text = clip(&documents[document], MOST_CHARACTERS);
        Passage { document, text, cut: text.len() < documents[document].len() }
    });
    let (short, long) = (all.clone().filter(|one| !one.cut), all.filter(|one| one.cut));
    let tried: Vec<Passage> = short.chain(long).take(TRIED).collect();

    // Cutting a document can leave it without terms.
    let texts: Vec<&str> = tried.iter().map(|passage| passage.text).collect();
    let matrix = counts.of_others(&texts)?.matrix;
    let sharing = super::vectors::pairs(tried.len())
        .find(|&(a, b)| matrix.row(a).shared_with(matrix.row(b)).next().is_some());
    let shares = |row| f64::from(sharing.is_some_and(|(a, b)| row == a || row == b));
    let rows = (0..tried.len()).filter(|&row| !matrix.row(row).is_empty());
    let chosen = best_indices(rows.map(|row| (row, shares(row))), MOST_DOCUMENTS);

    let earliness = chosen.into_iter().map(|row| (row, -(tried[row].document as f64)));
    Ok(best_indices(earliness, MOST_DOCUMENTS).into_iter().map(|row| tried[row]).collect())
}

/// The terms to count, and whether they are all that these documents have. Each document gets its
/// most widely shared term, so that no row is all zeros; then come the most widely shared of the rest.
pub(super) fn terms(counts: &Counts) -> (Vec<String>, bool) {
    let (df, totals) = (&counts.document_frequency, counts.matrix.column_sums());
    // A total is below `words`, so it only decides between terms that are shared alike.
    let words = totals.iter().sum::<f64>() + 1.0;
    let merit = |column: usize| (column, f64::from(df[column]) * words + totals[column]);
    let ranked = best_indices((0..df.len()).filter(|&column| df[column] > 0).map(merit), df.len());

    let best_of_each = (counts.matrix.iter())
        .filter_map(|row| ranked.iter().find(|&&column| row.get(column) > 0.0));
    let mut columns = Vec::new();
    for &column in best_of_each.chain(&ranked) {
        if columns.len() < MOST_TERMS && !columns.contains(&column) {
            columns.push(column);
        }
    }
    columns.sort_unstable();
    let terms = columns.iter().map(|&column| counts.plain(counts.term(column)).into());
    (terms.collect(), columns.len() == ranked.len())
}
