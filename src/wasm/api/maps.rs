//! From many columns to a few.

use ndarray::Array2;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::matrix::{Data, JsMatrix};
use crate::reduce::{Embedding, Pca, PcaOptions, Tsne, TsneOptions};
use crate::wasm::convert::{self, out};
use crate::{Result, Stepper};

/// What `pca` found.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PcaResult {
    /// Rows by components.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Matrix")]
    coordinates: JsValue,
    /// Components by columns: how much each column counts towards each.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Matrix")]
    components: JsValue,
    /// The share of the total variance along each component.
    explained_variance_ratio: Vec<f64>,
}

/// The rows along the directions in which they differ most.
#[wasm_bindgen]
pub fn pca(data: &Data, options: Option<Ts<PcaOptions>>) -> Result<Ts<PcaResult>> {
    let data = data.read("data")?;
    let found = Pca::new(&data.cells, &convert::options(options)?)?.fit()?;
    let coordinates = JsMatrix::plain(found.coordinates, None).into();
    Ok(out(&PcaResult {
        coordinates,
        components: data.with_rows(found.components).into(),
        explained_variance_ratio: found.explained_variance_ratio,
    }))
}

/// What `tsne` found.
#[derive(Serialize, Tsify)]
pub struct TsneResult {
    /// Rows by two.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Matrix")]
    coordinates: JsValue,
    /// The Kullback–Leibler divergence: how badly the map keeps the neighbours.
    divergence: f64,
}

/// A map on which each row stays near its nearest neighbours.
#[wasm_bindgen]
pub fn tsne(data: &Data, options: Option<Ts<TsneOptions>>) -> Result<Ts<TsneResult>> {
    let Embedding { places, divergence } =
        Tsne::new(&data.read("data")?.cells, &convert::options(options)?)?.fit()?;
    Ok(out(&TsneResult {
        coordinates: JsMatrix::plain(Array2::from(places), None).into(),
        divergence,
    }))
}
