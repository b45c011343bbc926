"""Cosine, Euclidean, Jaccard and edit distance."""

from collections.abc import Iterator

import numpy as np
from rapidfuzz.distance import Levenshtein
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.metrics import pairwise_distances
from sklearn.metrics.pairwise import cosine_similarity, euclidean_distances
from sklearn.preprocessing import normalize
from texts import PLAIN, Case, random_documents


def pairwise(documents: list[str]) -> Case:
    weights = TfidfVectorizer(norm=None).fit_transform(documents)
    return {
        "documents": documents,
        "options": {"preset": "scikit-learn", "norm": "none"},
        "cosine": cosine_similarity(weights).tolist(),
        "euclidean": euclidean_distances(weights).tolist(),
        "normalized": euclidean_distances(normalize(weights)).tolist(),
        "jaccard": (1 - pairwise_distances(weights.toarray() > 0, metric="jaccard")).tolist(),
    }


def edits() -> Iterator[Case]:
    random = np.random.RandomState(1)
    for alphabet in ("ab ", "abcdefg  ", "가나다猫犬é𠮷 "):
        for longest in (0, 3, 10, 70, 70, 300):
            a, b = (
                "".join(random.choice(list(alphabet), random.randint(longest + 1))) for _ in "ab"
            )
            yield {
                "a": a,
                "b": b,
                "codepoint": Levenshtein.distance(a, b),
                "word": Levenshtein.distance(a.split(), b.split()),
            }


def cases() -> dict[str, list[Case]]:
    return {
        "pairwise": [pairwise(PLAIN), pairwise(random_documents(0, 12, 40))],
        "levenshtein": list(edits()),
    }
