//! The `Matrix` class.

use js_sys::Array;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::limits::check_dense;
use crate::matrix::Matrix;
use crate::vectorize::{Counts, TfIdf};
use crate::wasm::convert::{self, out_all};
use crate::{Error, Notice, Result};

/// Numbers that stay in WebAssembly's memory until `free` is called.
/// Passing a Matrix to a function never consumes it.
#[wasm_bindgen(js_name = Matrix)]
#[derive(Clone)]
pub struct JsMatrix {
    pub(super) cells: Matrix,
    /// What names the columns, if they are terms.
    pub(super) counts: Option<Counts>,
    /// What can weigh more documents, if this came from `tfidf`.
    pub(super) model: Option<TfIdf>,
    notices: Vec<Notice>,
}

#[wasm_bindgen]
extern "C" {
    /// A Matrix, or rows of numbers.
    #[wasm_bindgen(typescript_type = "Matrix | ArrayLike<number>[]")]
    pub type Data;

    /// Taking a Matrix out of a `JsValue` consumes it, so a copy is taken.
    #[wasm_bindgen(method, catch, js_name = clone)]
    fn copy(this: &Data) -> std::result::Result<JsMatrix, JsValue>;
}

impl Data {
    pub fn read(&self, name: &str) -> Result<JsMatrix> {
        if self.is_array() {
            return Ok(JsMatrix::plain(
                Matrix::from_rows(name, &convert::rows(name, self)?)?,
                None,
            ));
        }
        let expected = "expected a Matrix that has not been freed, or an array of rows of numbers";
        self.copy().map_err(|_| Error::invalid(name, expected))
    }
}

impl JsMatrix {
    pub(super) fn plain(cells: impl Into<Matrix>, notice: Option<Notice>) -> Self {
        Self {
            cells: cells.into(),
            counts: None,
            model: None,
            notices: notice.into_iter().collect(),
        }
    }

    /// Other rows over the same columns.
    pub(super) fn with_rows(&self, cells: impl Into<Matrix>) -> Self {
        Self { counts: self.counts.clone(), ..Self::plain(cells, None) }
    }

    pub(super) fn model(&self) -> Result<&TfIdf> {
        self.model.as_ref().ok_or_else(|| Error::invalid("matrix", "it did not come from `tfidf`"))
    }
}

impl From<TfIdf> for JsMatrix {
    fn from(model: TfIdf) -> Self {
        let (cells, notices) = (model.weights.clone().into(), model.notices.clone());
        Self { cells, counts: Some(model.counts.clone()), model: Some(model), notices }
    }
}

#[wasm_bindgen(js_class = Matrix)]
impl JsMatrix {
    /// The number of rows.
    #[wasm_bindgen(getter)]
    pub fn rows(&self) -> usize {
        self.cells.shape().0
    }

    /// The number of columns.
    #[wasm_bindgen(getter)]
    pub fn columns(&self) -> usize {
        self.cells.shape().1
    }

    /// What is worth knowing about these numbers.
    #[wasm_bindgen(getter)]
    pub fn notices(&self) -> Vec<Ts<Notice>> {
        out_all(&self.notices)
    }

    /// The term of each column; none if the columns are not terms.
    #[wasm_bindgen(unchecked_return_type = "string[]")]
    pub fn terms(&self) -> Array {
        self.counts.iter().flat_map(Counts::terms).map(JsValue::from_str).collect()
    }

    /// One row, zeros included.
    pub fn row(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] index: &JsValue,
    ) -> Result<Vec<f64>> {
        Ok(self.cells.row(convert::index("index", index, self.rows())?))
    }

    /// Every row, zeros included.
    #[wasm_bindgen(js_name = toArray, unchecked_return_type = "number[][]")]
    pub fn to_array(&self) -> Result<Array> {
        check_dense(self.rows(), self.columns())?;
        let row = |index| Array::from(&js_sys::Float64Array::from(&*self.cells.row(index)));
        Ok((0..self.rows()).map(row).collect())
    }

    /// The cells that are not zero, in the three arrays of SciPy's `csr_matrix`.
    #[wasm_bindgen(js_name = toSparse)]
    pub fn to_sparse(&self) -> Ts<SparseArrays> {
        let rows = self.cells.to_sparse();
        let (mut indptr, mut indices) = (vec![0], Vec::new());
        for row in rows.iter() {
            indices.extend_from_slice(row.columns);
            indptr.push(indices.len() as u32);
        }
        convert::out(&SparseArrays {
            data: rows.values().into(),
            indices: (*indices).into(),
            indptr: (*indptr).into(),
        })
    }

    /// The inverse document frequency of each column of a `tfidf` matrix.
    pub fn idf(&self) -> Result<Vec<f64>> {
        Ok(self.model()?.idf.to_vec())
    }

    /// Weighs new documents with the terms and the idf of this `tfidf` matrix.
    pub fn transform(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string[]")] documents: &JsValue,
    ) -> Result<JsMatrix> {
        Ok(self.model()?.transform(&convert::strings("documents", documents)?)?.into())
    }

    /// Another handle on the same numbers, to be freed on its own.
    #[wasm_bindgen(js_name = clone)]
    pub fn another_handle(&self) -> JsMatrix {
        self.clone()
    }
}

/// A matrix in compressed sparse row form.
#[derive(serde::Serialize, tsify::Tsify)]
pub struct SparseArrays {
    /// The values that are not zero, row after row.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    data: js_sys::Float64Array,
    /// The column of each value.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    indices: js_sys::Uint32Array,
    /// Where each row starts in the other two, and where the last one ends.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    indptr: js_sys::Uint32Array,
}
