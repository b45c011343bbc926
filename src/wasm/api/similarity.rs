//! Comparing documents and words.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::matrix::{Data, JsMatrix};
use crate::Result;
use crate::explain::{Explanation, Subject, Vectors};
use crate::similarity::{
    self, Comparison, Edit, EditTable, Measure, Neighbour, Unit, zero_vectors,
};
use crate::wasm::convert::{self, out, out_all};

fn all_pairs(matrix: &Data, measure: Measure) -> Result<JsMatrix> {
    let comparison = Comparison::new(&matrix.read("matrix")?.cells, measure);
    Ok(JsMatrix::plain(comparison.all_pairs()?, zero_vectors(&comparison)))
}

/// The cosine of every pair of rows. A row of zeros has 0 with every row, and a notice.
#[wasm_bindgen]
pub fn cosine(matrix: &Data) -> Result<JsMatrix> {
    all_pairs(matrix, Measure::Cosine)
}

/// The options of `euclidean`.
#[derive(Default, Serialize, Deserialize, Tsify)]
#[serde(default)]
pub struct EuclideanOptions {
    /// Scale each row to length 1 first.
    normalize: bool,
}

/// The Euclidean distance between every pair of rows.
#[wasm_bindgen]
pub fn euclidean(matrix: &Data, options: Option<Ts<EuclideanOptions>>) -> Result<JsMatrix> {
    let normalize = convert::options(options)?.normalize;
    all_pairs(matrix, if normalize { Measure::NormalizedEuclidean } else { Measure::Euclidean })
}

/// For every pair of rows, the columns where both are not zero, as a share of those where either is.
#[wasm_bindgen]
pub fn jaccard(matrix: &Data) -> Result<JsMatrix> {
    all_pairs(matrix, Measure::Jaccard)
}

/// The options of `neighbours` and `allNeighbours`.
#[derive(Serialize, Deserialize, Tsify)]
#[serde(default)]
pub struct NeighbourOptions {
    /// How many to find.
    count: usize,
    /// What makes a row near.
    measure: Measure,
}

impl Default for NeighbourOptions {
    fn default() -> Self {
        Self { count: 10, measure: Measure::Cosine }
    }
}

/// The other rows most like row `document`, nearest first.
#[wasm_bindgen]
pub fn neighbours(
    matrix: &Data,
    #[wasm_bindgen(unchecked_param_type = "number")] document: &JsValue,
    options: Option<Ts<NeighbourOptions>>,
) -> Result<Vec<Ts<Neighbour>>> {
    let (matrix, NeighbourOptions { count, measure }) =
        (matrix.read("matrix")?, convert::options(options)?);
    let document = convert::index("document", document, matrix.rows())?;
    Ok(out_all(&Comparison::new(&matrix.cells, measure).neighbours(document, count)))
}

/// The `neighbours` of every row.
#[wasm_bindgen(js_name = allNeighbours, unchecked_return_type = "Neighbour[][]")]
pub fn all_neighbours(matrix: &Data, options: Option<Ts<NeighbourOptions>>) -> Result<JsValue> {
    let (matrix, NeighbourOptions { count, measure }) =
        (matrix.read("matrix")?, convert::options(options)?);
    Ok(convert::to_js(&Comparison::new(&matrix.cells, measure).all_neighbours(count)?))
}

/// Why a number of a `tfidf` matrix, or a similarity between two of its rows, is what it is.
#[wasm_bindgen]
pub fn explain(matrix: &Data, subject: Ts<Subject>) -> Result<Ts<Explanation>> {
    Ok(out(&Vectors::new(matrix.read("matrix")?.model()?)
        .explain(&convert::read("subject", subject)?)?))
}

/// The options of `levenshtein`, `editDistances` and `align`.
#[derive(Default, Serialize, Deserialize, Tsify)]
#[serde(default)]
pub struct EditOptions {
    /// What one edit may insert, delete or replace.
    unit: Unit,
}

/// The fewest insertions, deletions and replacements that turn `a` into `b`.
#[wasm_bindgen]
pub fn levenshtein(
    #[wasm_bindgen(unchecked_param_type = "string")] a: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] b: &JsValue,
    options: Option<Ts<EditOptions>>,
) -> Result<usize> {
    similarity::levenshtein(
        &convert::string("a", a)?,
        &convert::string("b", b)?,
        convert::options(options)?.unit,
    )
}

/// The edit distance between every two of `texts`.
#[wasm_bindgen(js_name = editDistances)]
pub fn edit_distances(
    #[wasm_bindgen(unchecked_param_type = "string[]")] texts: &JsValue,
    options: Option<Ts<EditOptions>>,
) -> Result<JsMatrix> {
    let (texts, unit) = (convert::strings("texts", texts)?, convert::options(options)?.unit);
    Ok(JsMatrix::plain(similarity::edit_distances(&texts, unit)?, None))
}

/// How one text becomes another.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Alignment {
    distance: usize,
    /// A cheapest series of edits, with the units that are kept.
    edits: Vec<Edit>,
    /// The distance between the first i units of `a` and the first j of `b`; null past 200 units.
    table: Option<Vec<Vec<u16>>>,
}

/// The edits that turn `a` into `b`, and the table that they are read from.
#[wasm_bindgen]
pub fn align(
    #[wasm_bindgen(unchecked_param_type = "string")] a: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] b: &JsValue,
    options: Option<Ts<EditOptions>>,
) -> Result<Ts<Alignment>> {
    let table = EditTable::new(
        &convert::string("a", a)?,
        &convert::string("b", b)?,
        convert::options(options)?.unit,
    )?;
    let rows = || table.cells().rows().into_iter().map(|row| row.to_vec()).collect();
    let rows = table.is_small().then(rows);
    Ok(out(&Alignment { distance: table.distance(), edits: table.edits(), table: rows }))
}
