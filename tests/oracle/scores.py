"""Linkages, silhouettes, agreement with known labels, and t-SNE."""

from collections.abc import Iterator

import numpy as np
from clusters import POINTS, WEIGHTS
from numpy.typing import NDArray
from scipy.cluster.hierarchy import cut_tree, leaves_list, linkage
from scipy.spatial.distance import pdist
from sklearn import metrics
from sklearn.cluster import KMeans
from sklearn.manifold import TSNE
from texts import Case

DATA = {"Points": POINTS, "Documents": WEIGHTS.toarray()}


def tree(data: NDArray[np.float64], method: str) -> Case:
    merges = linkage(data, method)
    return {
        "options": {"method": method, "k": 5},
        "merges": merges.tolist(),
        "order": leaves_list(merges).tolist(),
        "labels": cut_tree(merges, n_clusters=5).ravel().tolist(),
    }


def shape(data: NDArray[np.float64], k: int) -> Case:
    labels = KMeans(k, n_init=1, random_state=0).fit_predict(data)
    # The first point gets a cluster of its own, whose silhouette is 0 by convention.
    labels[0] = k
    centroids = np.array([data[labels == cluster].mean(axis=0) for cluster in range(k + 1)])
    return {
        "labels": labels.tolist(),
        "samples": metrics.silhouette_samples(data, labels).tolist(),
        "mean": metrics.silhouette_score(data, labels),
        "intra": ((data - centroids[labels]) ** 2).sum(axis=1).mean(),
        "inter": pdist(centroids, "sqeuclidean").min(),
    }


def labellings() -> Iterator[tuple[list[int], list[int]]]:
    random = np.random.RandomState(4)
    for size, groups, clusters, noise in [(12, 2, 3, 0.3), (200, 4, 7, 0.4), (600, 20, 5, 1)]:
        known = random.randint(groups, size=size)
        guessed = np.where(
            random.rand(size) < noise, random.randint(clusters, size=size), known % clusters
        )
        yield known.tolist(), guessed.tolist()
    yield from [
        ([0, 0, 1, 1], [1, 1, 0, 0]),
        ([0, 0, 1, 1], [0, 1, 0, 1]),
        ([0, 0, 0, 0], [0, 1, 2, 3]),
        ([0, 1, 2, 2], [0, 0, 0, 0]),
        ([0, 0, 0], [0, 0, 0]),
        ([0], [0]),
    ]


def agreement(known: list[int], labels: list[int]) -> Case:
    scores = metrics.homogeneity_completeness_v_measure(known, labels)
    return {
        "known": known,
        "labels": labels,
        **dict(zip(["homogeneity", "completeness", "vMeasure"], scores, strict=True)),
        "adjustedRand": metrics.adjusted_rand_score(known, labels),
        "adjustedMutualInformation": metrics.adjusted_mutual_info_score(known, labels),
    }


def cases() -> dict[str, list[object]]:
    found: dict[str, list[object]] = {"agreement": [agreement(*pair) for pair in labellings()]}
    for name, data in DATA.items():
        found[f"linkageOn{name}"] = [
            tree(data, method) for method in ("single", "complete", "average", "ward")
        ]
        found[f"shapeOn{name}"] = [shape(data, k) for k in (2, 6)]
        model = TSNE(perplexity=15, random_state=0).fit(data)
        found[f"tsneOn{name}"] = [
            {"options": {"perplexity": 15}, "divergence": model.kl_divergence_}
        ]
    return found
