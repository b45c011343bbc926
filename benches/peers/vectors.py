"""The peers that compare and cluster."""

import json
from pathlib import Path

import numpy as np
from job import Cases, Job, Trial, digest
from numpy.typing import NDArray
from rapidfuzz import process
from rapidfuzz.distance import Levenshtein
from scipy.cluster.hierarchy import linkage
from scipy.spatial.distance import squareform
from sklearn.cluster import KMeans
from sklearn.decomposition import PCA
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.manifold import TSNE
from sklearn.metrics import (
    adjusted_mutual_info_score,
    adjusted_rand_score,
    silhouette_score,
    v_measure_score,
)
from sklearn.metrics.pairwise import cosine_similarity, euclidean_distances, linear_kernel
from sklearn.neighbors import NearestNeighbors


def cosine(job: Job) -> Trial:
    weights = job.weights
    return Trial("scikit-learn", lambda: cosine_similarity(weights), digest)


def euclidean(job: Job) -> Trial:
    weights = job.weights
    return Trial("scikit-learn", lambda: euclidean_distances(weights), digest)


def jaccard(job: Job) -> Trial:
    """scikit-learn's own takes only dense vectors, and would be far slower."""
    weights = job.weights

    def run() -> NDArray[np.float64]:
        present = weights.sign()
        shared, sizes = linear_kernel(present), present.getnnz(axis=1)
        return shared / np.maximum(sizes[:, None] + sizes - shared, 1)

    return Trial("scikit-learn", run, digest)


def agreement(job: Job) -> Trial:
    known, found = (np.arange(len(job.documents)) ** 2 % kinds for kinds in (20, 14))
    scores = v_measure_score, adjusted_rand_score, adjusted_mutual_info_score
    return Trial("scikit-learn", lambda: [score(known, found) for score in scores])


def neighbours(job: Job) -> Trial:
    weights = job.weights
    model = NearestNeighbors(n_neighbors=min(10, weights.shape[0] - 1), metric="cosine")
    return Trial(
        "scikit-learn",
        lambda: model.fit(weights).kneighbors(),
        lambda found: (1 - found[0]).sum(axis=1),
    )


def kmeans(job: Job) -> Trial:
    weights = job.weights
    model = KMeans(job.options["k"], n_init=job.options["restarts"], random_state=0)
    return Trial("scikit-learn", lambda: model.fit(weights).inertia_)


def elbow(job: Job) -> Trial:
    weights, ks = job.weights, range(1, job.options["maxK"] + 1)
    models = [KMeans(k, n_init=job.options["restarts"], random_state=0) for k in ks]
    return Trial("scikit-learn", lambda: [model.fit(weights).inertia_ for model in models])


def silhouette(job: Job) -> Trial:
    weights, labels = job.weights, np.arange(len(job.documents)) % 3
    return Trial("scikit-learn", lambda: silhouette_score(weights, labels))


def hierarchy(job: Job) -> Trial:
    """SciPy's own distances take only dense vectors, and would be far slower."""
    weights, method = job.weights, job.options["method"]
    return Trial(
        "SciPy",
        lambda: linkage(squareform(euclidean_distances(weights), checks=False), method),
        lambda merges: [merges[:, 2].sum()],
    )


def tsne(job: Job) -> Trial:
    weights = job.weights

    def run() -> float:
        start = PCA(2, svd_solver="arpack", random_state=0).fit_transform(weights)
        perplexity = min(30, (weights.shape[0] - 1) / 3)
        model = TSNE(perplexity=perplexity, init=start / start[:, 0].std() * 1e-4)
        return model.fit(weights).kl_divergence_

    return Trial("scikit-learn", run)


def word_pairs(job: Job) -> Trial:
    words = job.documents
    return Trial(
        "RapidFuzz",
        lambda: process.cdist(words, words, scorer=Levenshtein.distance),
        lambda distances: [distances.sum()],
    )


def whole_script(job: Job) -> Trial:
    """Like the page, it leaves out documents with no terms. It draws nothing, and has no elbow."""

    def run() -> float:
        with Path(job.options["file"]).open(encoding="utf-8") as lines:
            documents = [json.loads(line)["text"] for line in lines]
        weights = TfidfVectorizer(stop_words="english").fit_transform(documents)
        weights = weights[weights.getnnz(axis=1) > 0]
        PCA(2, svd_solver="arpack", random_state=0).fit_transform(weights)
        return KMeans(20, n_init=10, random_state=0).fit(weights).inertia_

    return Trial("scikit-learn", run)


cases: Cases = {
    "cosine": cosine,
    "euclidean": euclidean,
    "jaccard": jaccard,
    "agreement": agreement,
    "neighbours": neighbours,
    "kmeans": kmeans,
    "elbow": elbow,
    "silhouette": silhouette,
    "linkage-ward": hierarchy,
    "linkage-average": hierarchy,
    "linkage-complete": hierarchy,
    "linkage-single": hierarchy,
    "tsne": tsne,
    "levenshtein": lambda job: Trial("RapidFuzz", lambda: Levenshtein.distance(*job.documents)),
    "align": lambda job: Trial(
        "RapidFuzz", lambda: Levenshtein.editops(*job.documents), lambda edits: [len(edits)]
    ),
    "word-pairs": word_pairs,
    "whole-script": whole_script,
}
