//! From a cell of an edit distance table to the three before it.

use super::{Explanation, Formula, Operation, Subject};
use crate::similarity::EditTable;
use crate::{Error, Result};

/// Why a cell of the table is what it is: the least of the ways to reach it.
pub fn explain_cell(table: &EditTable, row: usize, column: usize) -> Result<Explanation> {
    let value = f64::from(*table.cells().get((row, column)).ok_or(Error::NoSuchNumber)?);
    let ways = table.candidates(row, column).filter_map(|(edit, _)| {
        let (row, column) = edit.source(row, column)?;
        let before =
            Formula::quantity(Subject::Cell { row, column }, table.cells()[[row, column]].into());
        Some(Formula::new(Operation::Edit { edit }, [before + f64::from(edit.cost()).into()]))
    });
    let formula =
        if (row, column) == (0, 0) { value.into() } else { Formula::new(Operation::Least, ways) };
    Ok(formula.explains(&Subject::Cell { row, column }, value))
}
