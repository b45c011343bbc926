//! Clusters, and the map to see them on.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::cluster::{Elbow, ElbowCurve, ElbowOptions, KMeans, KMeansOptions, Points};
use crate::reduce::{Pca, PcaOptions};
use crate::wasm::convert::{self, out};
use crate::wasm::matrix::{Data, JsMatrix};
use crate::{Notice, Result, Stepper};

/// What `kmeans` found.
#[derive(Serialize, Tsify)]
pub struct KMeansResult {
    /// The cluster of each row.
    labels: Vec<usize>,
    /// The sum of the squared distances from the rows to their centroids.
    inertia: f64,
    /// The rounds that the best run took.
    iterations: usize,
    /// Clusters by columns.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Matrix")]
    centroids: JsValue,
    notices: Vec<Notice>,
}

/// Groups the rows into `k` clusters.
#[wasm_bindgen]
pub fn kmeans(
    data: &Data,
    #[wasm_bindgen(unchecked_param_type = "KMeansOptions & { k: number }")] options: Option<
        Ts<KMeansOptions>,
    >,
) -> Result<Ts<KMeansResult>> {
    let data = data.read("data")?;
    let found = KMeans::new(Points::new(&data.cells), &convert::options(options)?)?.fit()?;
    let centroids = data.with_rows(found.centroids()).into();
    let (labels, notices) = (found.labels, found.notices);
    Ok(out(&KMeansResult {
        labels,
        inertia: found.inertia,
        iterations: found.iterations,
        centroids,
        notices,
    }))
}

/// The inertia of k-means for k = 1, 2, 3 and so on, and the k at the bend if there is one.
#[wasm_bindgen]
pub fn elbow(data: &Data, options: Option<Ts<ElbowOptions>>) -> Result<Ts<ElbowCurve>> {
    Ok(
        out(&Elbow::new(Points::new(&data.read("data")?.cells), &convert::options(options)?)?
            .fit()?),
    )
}

/// What `pca` found.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PcaResult {
    /// Rows by components.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Matrix")]
    coordinates: JsValue,
    /// The share of the total variance along each component.
    explained_variance_ratio: Vec<f64>,
}

/// The rows along the directions in which they differ most.
#[wasm_bindgen]
pub fn pca(data: &Data, options: Option<Ts<PcaOptions>>) -> Result<Ts<PcaResult>> {
    let found = Pca::new(&data.read("data")?.cells, &convert::options(options)?)?.fit()?;
    let coordinates = JsMatrix::plain(found.coordinates, None).into();
    Ok(out(&PcaResult { coordinates, explained_variance_ratio: found.explained_variance_ratio }))
}
