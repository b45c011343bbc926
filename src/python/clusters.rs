//! The end of a script that clusters.

use super::vectors::Upto;
use super::{Pipeline, Script, literal};
use crate::Result;
use crate::cluster::{ElbowOptions, Init, KMeansOptions, Linkage, Starts};
use crate::reduce::TsneOptions;

/// What a script clusters.
#[derive(Debug, Clone, Copy)]
pub enum ClusterData<'a> {
    /// The documents' weights.
    Vectors(Pipeline<'a>),
    /// Their first two principal components.
    Map(Pipeline<'a>),
    /// Points that are written out.
    Points(&'a [f64], &'a [f64]),
}

/// A script that has made `points`, and goes on to `labels` and what follows from them.
pub struct ClusterScript(Script);

impl ClusterScript {
    /// Makes `points`; and if asked, the t-SNE map of the vectors.
    pub fn new(data: ClusterData, standardize: bool, tsne: bool) -> Result<Self> {
        let pipeline = match data {
            ClusterData::Vectors(pipeline) | ClusterData::Map(pipeline) => pipeline,
            ClusterData::Points(x, y) => {
                let mut script = Script::default();
                script.line(literal::assignment(
                    "points",
                    literal::points(x.iter().copied().zip(y.iter().copied())),
                    false,
                ));
                return Ok(Self(script));
            }
        };
        let mut script = pipeline.write(Upto::Weights)?;
        script.import("import numpy as np");
        script.line("# Documents without weights stay out.\nrows = np.flatnonzero(abs(weights).sum(axis=1))\npoints = weights[rows]");
        if standardize {
            script.import("from sklearn.preprocessing import StandardScaler");
            script.line("# Subtracting the means would change no distance.\npoints = StandardScaler(with_mean=False).fit_transform(points)");
        }
        if tsne {
            script.import("from sklearn.manifold import TSNE");
            script.line("# t-SNE magnifies rounding, so this has the same groups as the page, in other places.");
            script.line(format!(
                "perplexity = {}",
                TsneOptions::for_documents(pipeline.documents.all.len()).perplexity
            ));
            script.line(r#"embedding = TSNE(perplexity=perplexity, init="random", random_state=0).fit_transform(points)"#);
        }
        if let ClusterData::Map(_) = data {
            script.import("from sklearn.decomposition import PCA");
            script.line("# The page may turn or mirror the map, which changes no distance.");
            script.line(match pipeline.documents.all.len() {
                ..200 => r#"points = PCA(min(2, *points.shape), svd_solver="full").fit_transform(points.toarray())"#,
                _ => r#"points = PCA(2, svd_solver="arpack").fit_transform(points)"#,
            });
        }
        Ok(Self(script))
    }

    /// Clusters by k-means, and prints the elbow curve if there is one.
    pub fn kmeans(&mut self, options: &KMeansOptions, elbow: Option<&ElbowOptions>) {
        let script = &mut self.0;
        script.import("from sklearn.cluster import KMeans");
        let arguments = |k: String, init: &Init, restarts: usize| {
            let init = match init {
                Init::Chosen(Starts::PlusPlus) => None,
                Init::Chosen(Starts::Random) => Some(r#"init="random""#.into()),
                Init::Given(starts) => Some(format!(
                    "init={}",
                    literal::list(literal::points(starts.iter().map(|at| (at[0], at[1]))))
                )),
            };
            [k].into_iter()
                .chain(init)
                .chain([format!("n_init={restarts}"), format!("random_state={}", options.seed)])
                .collect::<Vec<_>>()
        };
        script.line("\n# Among short texts many distances tie, and rounding decides. So scikit-learn may find");
        script.line("# other clusters that are about as good. It also numbers them in its own order, from 0.");
        script.call(
            "kmeans = KMeans",
            &arguments(options.k.to_string(), &options.init, options.restarts),
            ".fit(points)",
        );
        script.line("labels = kmeans.labels_\nprint(labels, kmeans.inertia_)");
        if let Some(ElbowOptions { max_k, restarts, init, .. }) = elbow {
            let arguments =
                arguments("k".into(), &Init::Chosen(*init), restarts.unwrap_or(1)).join(", ");
            script
                .line(format!("\nmodels = [KMeans({arguments}) for k in range(1, {})]", max_k + 1));
            script.line(
                "inertias = [model.fit(points).inertia_ for model in models]\nprint(inertias)",
            );
        }
    }

    /// Clusters hierarchically.
    pub fn linkage(&mut self, linkage: Linkage, k: usize) {
        let script = &mut self.0;
        script.import("from scipy.cluster.hierarchy import cut_tree, linkage");
        script.import("from scipy.spatial.distance import squareform");
        script.import("from sklearn.metrics.pairwise import euclidean_distances");
        script.line(
            "\n# Among short texts many distances tie, and SciPy may merge those in another order.",
        );
        script.line("distances = squareform(euclidean_distances(points), checks=False)");
        script.line(format!(
            "merges = linkage(distances, \"{}\")",
            format!("{linkage:?}").to_lowercase()
        ));
        script.line(format!("labels = cut_tree(merges, n_clusters={k}).ravel()\nprint(merges[-30:].round(3), labels, sep=\"\\n\")"));
    }

    /// Prints each cluster's heaviest and most distinctive terms.
    pub fn top_terms(&mut self) {
        self.0.line(
            r#"
for cluster in np.unique(labels):
    inside = np.asarray(weights[rows[labels == cluster]].mean(axis=0)).ravel()
    others = rows[labels != cluster]
    outside = np.asarray(weights[others].sum(axis=0)).ravel() / max(1, len(others))
    for name, score in [("heaviest", inside), ("distinctive", inside - outside)]:
        print(cluster, name, [terms[t] for t in np.argsort(-score, kind="stable")[:6]])"#,
        );
    }

    /// Prints the scores of two or more clusters; and those against `known`, if the script has it.
    pub fn quality(&mut self, known: bool) {
        let script = &mut self.0;
        script.import("from scipy.spatial.distance import pdist");
        script.import("from sklearn import metrics");
        script.line(
            r#"
# Of more than 5,000 documents the page takes a sample for this.
alone = len(set(labels)) == len(labels)
silhouette = 0 if alone else metrics.silhouette_score(points, labels)
groups = [points[labels == cluster] for cluster in np.unique(labels)]
centroids = np.array([np.asarray(group.mean(axis=0)).ravel() for group in groups])
to_centroids = metrics.euclidean_distances(points, centroids, squared=True)
intra = to_centroids[np.arange(len(labels)), labels].mean()
inter = pdist(centroids, "sqeuclidean").min()
print(silhouette, intra, inter, intra / inter)"#,
        );
        if known {
            script.import("import unicodedata");
            script.line(
                "
known = {
    row: unicodedata.normalize(\"NFKC\", name.strip().rstrip(\".。\")).lower()
    for row, name in known.items()
}
truth, found = zip(*[(known[row], label) for row, label in zip(rows, labels) if known.get(row)])
scores = [
    *metrics.homogeneity_completeness_v_measure(truth, found),
    metrics.adjusted_rand_score(truth, found),
    metrics.adjusted_mutual_info_score(truth, found),
]
print(metrics.cluster.contingency_matrix(truth, found), scores)",
            );
        }
    }

    /// The script so far.
    pub fn finish(self) -> Script {
        self.0
    }
}
