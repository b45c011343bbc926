//! What the Edit distance view asks.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Outcome, Workbench};
use crate::chart::{Band, Sheet, Tile, Window};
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

/// An answer, and the table behind it.
pub(super) struct Aligned {
    edits: Edits,
}

impl Aligned {
    fn new(EditQuestion { a, b, unit }: &EditQuestion) -> Result<Self> {
        let edits = match EditTable::new(a, b, *unit) {
            Ok(table) => Edits {
                distance: table.distance(),
                edits: Some(table.edits()),
                tile: table.is_small().then(|| tile(&table)),
            },
            Err(Error::TooLarge { limit: Limit::AlignmentUnits, .. }) => {
                Edits { distance: levenshtein(a, b, *unit)?, edits: None, tile: None }
            }
            Err(error) => return Err(error),
        };
        Ok(Self { edits })
    }
}

fn tile(table: &EditTable) -> Tile {
    // The first row and column are for the empty beginning of each text.
    let labels = |units: Vec<String>| -> Vec<String> {
        let shown =
            units.into_iter().map(|unit| if unit.trim().is_empty() { "␣".into() } else { unit });
        std::iter::once(String::new()).chain(shown).collect()
    };
    let (row_labels, column_labels) = (labels(table.row_units()), labels(table.column_units()));
    let (rows, columns) = table.cells().dim();
    let all = |count| Band { first: 0, count, stride: 1 };
    Tile {
        sheet: Sheet {
            rows,
            columns,
            high: (rows.max(columns) - 1) as f64,
            digits: Some(rows.max(columns).to_string().len()),
            row_label_ems: Sheet::ems(&row_labels),
            column_label_ems: Sheet::ems(&column_labels),
            ..Sheet::default()
        },
        window: Window { rows: all(rows), columns: all(columns) },
        values: table.cells().iter().map(|&cell| Some(cell.into())).collect(),
        row_ids: (0..rows).collect(),
        column_ids: (0..columns).collect(),
        row_labels,
        column_labels,
    }
}

impl Workbench {
    fn aligned(&self, question: &EditQuestion) -> Result<Rc<Aligned>> {
        self.edits.get(question.clone(), || Aligned::new(question))
    }

    /// The edit distance between two texts, with the alignment and the table if they are short enough.
    pub fn edits(&self, question: EditQuestion) -> Outcome<Edits> {
        Ok(self.aligned(&question)?.edits.clone())
    }
}
