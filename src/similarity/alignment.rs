//! The table behind an edit distance, and the edits that can be read from it.
//!
//! Cell (i, j) is the distance between the first i units of one text and the first j of the other.
//! It is the cheapest of three ways to get there:
//!
//! - from the diagonal, keeping the unit for nothing or replacing it for 1;
//! - from above, deleting a unit for 1;
//! - from the left, inserting a unit for 1.
//!
//! ```
//! use wordglass::similarity::{EditTable, Operation, Unit};
//!
//! let table = EditTable::new("cat", "cart", Unit::Grapheme)?;
//! assert_eq!(table.distance(), 1);
//! assert_eq!(table.edits()[2].operation, Operation::Insert);
//! # Ok::<(), wordglass::Error>(())
//! ```

use ndarray::Array2;
use serde::Serialize;

use super::Unit;
use super::edit_distance::numbered;
use crate::text::Interner;
use crate::{Limit, Result};

/// One way to reach a cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Operation {
    /// The two units are the same.
    Keep,
    /// One unit takes the place of the other.
    Replace,
    /// A unit of the first text goes.
    Delete,
    /// A unit of the second text comes in.
    Insert,
}

impl Operation {
    /// What it adds to the distance.
    pub fn cost(self) -> u16 {
        u16::from(self != Self::Keep)
    }

    /// The cell from which it reaches (`row`, `column`), if that is within the table.
    pub fn source(self, row: usize, column: usize) -> Option<(usize, usize)> {
        let (up, left) = (usize::from(self != Self::Insert), usize::from(self != Self::Delete));
        Some((row.checked_sub(up)?, column.checked_sub(left)?))
    }
}

/// One column of an alignment.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Edit {
    /// What happens.
    pub operation: Operation,
    /// The unit of the first text; empty for an insertion.
    pub from: String,
    /// The unit of the second text; empty for a deletion.
    pub to: String,
    /// The row of the cell that this edit reaches.
    pub row: usize,
    /// Its column.
    pub column: usize,
}

/// The distances between all the beginnings of two texts.
#[derive(Debug)]
pub struct EditTable {
    units: Interner,
    a: Vec<u32>,
    b: Vec<u32>,
    cells: Array2<u16>,
}

impl EditTable {
    /// Fills in the table, row by row.
    pub fn new(a: &str, b: &str, unit: Unit) -> Result<Self> {
        let mut units = Interner::default();
        let a = numbered(a, unit, Limit::AlignmentUnits, &mut units)?;
        let b = numbered(b, unit, Limit::AlignmentUnits, &mut units)?;
        let mut cells: Vec<u16> = Vec::with_capacity((a.len() + 1) * (b.len() + 1));
        let mut row: Vec<u16> = (0..=b.len() as u16).collect();
        cells.extend(&row);
        for unit in &a {
            next_row(&mut row, b.iter().map(|other| other == unit));
            cells.extend(&row);
        }
        let cells = Array2::from_shape_vec((a.len() + 1, b.len() + 1), cells);
        Ok(Self { units, a, b, cells: cells.expect("every row is whole") })
    }

    /// The ways to reach a cell, each with the distance that it would give.
    pub fn candidates(&self, row: usize, column: usize) -> impl Iterator<Item = (Operation, u16)> {
        let same = row > 0 && column > 0 && self.a[row - 1] == self.b[column - 1];
        ways(same).into_iter().filter_map(move |operation| {
            Some((operation, self.cells[operation.source(row, column)?] + operation.cost()))
        })
    }

    /// The cheapest way to reach a cell. Ties go to the diagonal, then to deleting.
    pub fn cheapest(&self, row: usize, column: usize) -> Option<(Operation, u16)> {
        self.candidates(row, column).min_by_key(|&(_, cost)| cost)
    }

    /// Whether the table is small enough to be worth showing: up to 200 units a side.
    pub fn is_small(&self) -> bool {
        self.a.len().max(self.b.len()) <= 200
    }

    /// Every cell.
    pub fn cells(&self) -> &Array2<u16> {
        &self.cells
    }

    /// The last cell: the distance between the whole texts.
    pub fn distance(&self) -> usize {
        self.cells[[self.a.len(), self.b.len()]].into()
    }

    /// The units of the first text, which label the rows after the first.
    pub fn row_units(&self) -> Vec<String> {
        self.a.iter().map(|&id| self.units.get(id).into()).collect()
    }

    /// The units of the second text, which label the columns after the first.
    pub fn column_units(&self) -> Vec<String> {
        self.b.iter().map(|&id| self.units.get(id).into()).collect()
    }

    /// A cheapest way to turn the first text into the second, found by walking back from the end.
    pub fn edits(&self) -> Vec<Edit> {
        let mut edits = Vec::new();
        let (mut row, mut column) = (self.a.len(), self.b.len());
        while let Some((operation, _)) = self.cheapest(row, column)
            && let Some(source) = operation.source(row, column)
        {
            let text = |ids: &[u32]| ids.iter().map(|&id| self.units.get(id)).collect();
            let (from, to) = (text(&self.a[source.0..row]), text(&self.b[source.1..column]));
            edits.push(Edit { operation, from, to, row, column });
            (row, column) = source;
        }
        edits.reverse();
        edits
    }
}

/// The ways into a cell from the diagonal, from above and from the left.
fn ways(same: bool) -> [Operation; 3] {
    [if same { Operation::Keep } else { Operation::Replace }, Operation::Delete, Operation::Insert]
}

/// Turns a row of the table into the one below it, given where that row's unit is the column's.
fn next_row(row: &mut [u16], matches: impl Iterator<Item = bool>) {
    let mut diagonal = u32::from(row[0]);
    row[0] += Operation::Delete.cost();
    let mut left = u32::from(row[0]);
    for (cell, same) in row[1..].iter_mut().zip(matches) {
        let (above, costs) = (u32::from(*cell), ways(same).map(|way| u32::from(way.cost())));
        left = (diagonal + costs[0]).min(above + costs[1]).min(left + costs[2]);
        (diagonal, *cell) = (above, left as u16);
    }
}
