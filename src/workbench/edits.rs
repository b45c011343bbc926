//! What the Edit distance view asks.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Outcome, Workbench};
use crate::chart::Tile;
use crate::explain::{Explanation, explain_cell};
use crate::similarity::{Edit, EditTable, Unit, levenshtein};
use crate::{Error, Limit, Result};

/// Two texts to compare.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct EditQuestion {
    /// The text to start from.
    pub a: String,
    /// The text to reach.
    pub b: String,
    /// What one edit may insert, delete or replace.
    pub unit: Unit,
}

/// As much as there is room to say about two texts.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Edits {
    /// The edit distance.
    pub distance: usize,
    /// The alignment, for texts of up to 5,000 units.
    pub edits: Option<Vec<Edit>>,
    /// The whole table, for texts of up to 200 units.
    pub tile: Option<Tile>,
}

/// Which cell to fill in next.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct CellStepQuestion {
    /// The texts.
    pub texts: EditQuestion,
    /// How many cells are filled in, row by row, besides those of the first row and column.
    pub step: usize,
}

/// The table part of the way through.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct CellStep {
    /// The step, which may be less than was asked for.
    pub step: usize,
    /// The last step.
    pub last: usize,
    /// The next cell's row and column.
    pub cell: Option<(usize, usize)>,
    /// The ways to reach it.
    pub next: Option<Explanation>,
}

/// An answer, and the table behind it unless that would be too large.
pub(super) struct Aligned {
    edits: Edits,
    pub table: Option<EditTable>,
}

impl Aligned {
    fn new(EditQuestion { a, b, unit }: &EditQuestion) -> Result<Self> {
        let table = match EditTable::new(a, b, *unit) {
            Err(Error::TooLarge { limit: Limit::AlignmentUnits, .. }) => None,
            table => Some(table?),
        };
        let edits = Edits {
            distance: table
                .as_ref()
                .map_or_else(|| levenshtein(a, b, *unit), |table| Ok(table.distance()))?,
            edits: table.as_ref().map(EditTable::edits),
            tile: table.as_ref().filter(|table| table.is_small()).map(tile),
        };
        Ok(Self { edits, table })
    }
}

fn tile(table: &EditTable) -> Tile {
    // The first row and column are for the empty beginning of each text.
    let labels = |units: Vec<String>| -> Vec<String> {
        let shown =
            units.into_iter().map(|unit| if unit.trim().is_empty() { "␣".into() } else { unit });
        std::iter::once(String::new()).chain(shown).collect()
    };
    let cells = table.cells().iter().map(|&cell| cell.into()).collect();
    Tile::of_counts(labels(table.row_units()), labels(table.column_units()), cells)
}

impl Workbench {
    pub(super) fn aligned(&self, question: &EditQuestion) -> Result<Rc<Aligned>> {
        self.edits.get(question.clone(), || Aligned::new(question))
    }

    /// The next cell to fill in, with its candidates.
    pub fn cell_step(
        &self,
        CellStepQuestion { texts, step }: CellStepQuestion,
    ) -> Outcome<CellStep> {
        let aligned = self.aligned(&texts)?;
        let table = aligned.table.as_ref().ok_or(Error::NoSuchNumber)?;
        let (rows, columns) = (table.cells().nrows() - 1, table.cells().ncols() - 1);
        let last = rows * columns;
        let cell = (step < last).then(|| (1 + step / columns, 1 + step % columns));
        let next = cell.map(|(row, column)| explain_cell(table, row, column)).transpose()?;
        Ok(CellStep { step: step.min(last), last, cell, next })
    }

    /// The edit distance between two texts, with the alignment and the table if they are short enough.
    pub fn edits(&self, question: EditQuestion) -> Outcome<Edits> {
        Ok(self.aligned(&question)?.edits.clone())
    }
}
