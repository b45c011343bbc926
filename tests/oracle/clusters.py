"""k-means and PCA, on data without ties."""

import numpy as np
from numpy.typing import NDArray
from sklearn.cluster import KMeans
from sklearn.datasets import make_blobs
from sklearn.decomposition import PCA
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.preprocessing import StandardScaler
from texts import Case, random_documents

POINTS = make_blobs(150, centers=6, cluster_std=2.5, random_state=3)[0].round(5)
DOCUMENTS = random_documents(2, 90, 60)
WEIGHTS = TfidfVectorizer().fit_transform(DOCUMENTS)
NAMES = {
    "seed": "random_state",
    "restarts": "n_init",
    "maxIterations": "max_iter",
    "tolerance": "tol",
}

OPTIONS: list[Case] = [
    *({"k": k, "seed": seed} for k in (1, 2, 5, 9) for seed in (0, 7)),
    *({"k": 6, "seed": seed, "restarts": 1} for seed in range(4)),
    *({"k": 12, "seed": seed, "restarts": 3, "init": "random"} for seed in range(3)),
    {"k": 5, "restarts": 1, "maxIterations": 2},
    {"k": 5, "restarts": 1, "tolerance": 0.5},
    {"k": 5, "restarts": 1, "tolerance": 0},
]

# In the second, the last start is nearest to no point, so its cluster begins empty.
GIVEN: list[Case] = [
    {"k": 3, "restarts": 1, "init": [[0, 0], [1, 1], [-5, 2]]},
    {"k": 3, "restarts": 1, "init": [[0, 0], [1, 1], [500, 500]]},
]


def kmeans(data: NDArray[np.float64], options: Case) -> Case:
    arguments = {NAMES.get(name, name): value for name, value in options.items() if name != "k"}
    model = KMeans(options["k"], **{"n_init": 10, "random_state": 0, **arguments}).fit(data)
    return {
        "options": options,
        "labels": model.labels_.tolist(),
        "inertia": model.inertia_,
        "iterations": model.n_iter_,
        "firstCentroid": model.cluster_centers_[0].tolist(),
    }


def pca(data: NDArray[np.float64], components: int, standardize: bool = False) -> Case:
    model = PCA(components, svd_solver="full")
    coordinates = model.fit_transform(StandardScaler().fit_transform(data) if standardize else data)
    return {
        "options": {"components": components, "standardize": standardize},
        "coordinates": coordinates.tolist(),
        "firstComponent": model.components_[0].tolist(),
        "explainedVarianceRatio": model.explained_variance_ratio_.tolist(),
    }


def cases() -> dict[str, list[object]]:
    return {
        "points": POINTS.tolist(),
        "documents": DOCUMENTS,
        "kmeansOnPoints": [kmeans(POINTS, options) for options in OPTIONS + GIVEN],
        "kmeansOnDocuments": [kmeans(WEIGHTS, options) for options in OPTIONS],
        "pcaOnPoints": [pca(POINTS, 2)],
        "pcaOnDocuments": [pca(WEIGHTS.toarray(), components) for components in (2, 7)]
        + [pca(WEIGHTS.toarray(), 2, standardize=True)],
    }
