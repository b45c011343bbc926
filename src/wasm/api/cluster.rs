//! Finding clusters, and judging them.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::matrix::Data;
use crate::cluster::{
    Agreement, Elbow, ElbowCurve, ElbowOptions, KMeans, KMeansOptions, Linkage, Merge, Merging,
    Points, Run, Separation, Silhouette, Silhouettes,
};
use crate::error::check_range;
use crate::wasm::convert::{self, out};
use crate::{Error, Notice, Result, Stepper};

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

/// The options of `linkage`.
#[derive(Default, Serialize, Deserialize, Tsify)]
#[serde(default)]
#[tsify(missing_as_null)]
pub struct LinkageOptions {
    /// How far apart two clusters are.
    method: Linkage,
    /// Also cut the tree into this many clusters.
    k: Option<usize>,
}

/// What `linkage` found.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct LinkageResult {
    /// The merges, lowest first.
    merges: Vec<Merge>,
    /// The rows in the order of the dendrogram's leaves.
    order: Vec<usize>,
    /// The cluster of each row, if `k` was given.
    labels: Option<Vec<usize>>,
}

/// Hierarchical clustering, by Euclidean distance.
#[wasm_bindgen]
pub fn linkage(data: &Data, options: Option<Ts<LinkageOptions>>) -> Result<Ts<LinkageResult>> {
    let (data, LinkageOptions { method, k }) = (data.read("data")?, convert::options(options)?);
    check_range("k", k.unwrap_or(1), 1, data.rows().max(1))?;
    let tree = Merging::new(&data.cells, method)?.fit()?;
    Ok(out(&LinkageResult {
        order: tree.subtrees(tree.leaves()),
        labels: k.map(|k| tree.cut(k)),
        merges: tree.merges,
    }))
}

#[wasm_bindgen]
extern "C" {
    /// The group of each row.
    #[wasm_bindgen(typescript_type = "ArrayLike<number> | string[]")]
    pub type Labels;
}

/// The options of `silhouette`.
#[derive(Default, Serialize, Deserialize, Tsify)]
#[serde(default)]
pub struct SilhouetteOptions {
    /// Picks the sample, if there are more than 5,000 rows.
    seed: u32,
}

/// How much nearer each row is to its own cluster than to the next, by Euclidean distance.
#[wasm_bindgen]
pub fn silhouette(
    data: &Data,
    labels: &Labels,
    options: Option<Ts<SilhouetteOptions>>,
) -> Result<Ts<Silhouette>> {
    let (labels, seed) = (convert::labels("labels", labels)?, convert::options(options)?.seed);
    if !labels.contains(&1) {
        return Err(Error::invalid("labels", "a silhouette needs at least two clusters"));
    }
    Ok(out(&Silhouettes::new(&data.read("data")?.cells, vec![labels], seed)?.fit()?[0]))
}

/// Ray and Turi's intra and inter distance, and their ratio.
#[wasm_bindgen]
pub fn separation(data: &Data, labels: &Labels) -> Result<Ts<Separation>> {
    let run = Run::from_labels(
        Points::new(&data.read("data")?.cells),
        convert::labels("labels", labels)?,
    )?;
    Ok(out(&Separation::of(&run)))
}

/// How well `labels` agree with `known` ones. The table's rows and columns are in the order in which
/// the labels first occur.
#[wasm_bindgen]
pub fn agreement(known: &Labels, labels: &Labels) -> Result<Ts<Agreement>> {
    Ok(out(&Agreement::new(
        &convert::labels("known", known)?,
        &convert::labels("labels", labels)?,
    )?))
}
