"""The peers' side of each case. benches/cases.ts has ours, under the same names."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Generic, TypeVar

import numpy as np
from gensim.corpora import Dictionary
from gensim.matutils import corpus2csc
from gensim.models import TfidfModel
from numpy.typing import ArrayLike
from rapidfuzz.distance import Levenshtein
from scipy.sparse import csr_matrix
from sklearn.cluster import KMeans
from sklearn.decomposition import PCA
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.metrics.pairwise import cosine_similarity

Result = TypeVar("Result")


@dataclass
class Answer:
    numbers: ArrayLike
    words: list[str] = field(default_factory=list)
    units: int = 1
    """What the time is divided by, such as the number of iterations."""


@dataclass
class Case(Generic[Result]):
    peer: str
    run: Callable[[], Result]
    answer: Callable[[Result], Answer]


@dataclass
class Corpus:
    documents: list[str]

    @cached_property
    def weights(self) -> csr_matrix:
        return TfidfVectorizer().fit_transform(self.documents)

    @property
    def k(self) -> int:
        return min(20, max(1, len(self.documents) // 3))


def cells(matrix: csr_matrix, terms: list[str]) -> Answer:
    matrix.sort_indices()
    return Answer(np.concatenate([matrix.indptr, matrix.indices, matrix.data]), terms)


def tfidf(corpus: Corpus, **arguments: object) -> Case:
    vectorizer = TfidfVectorizer(**arguments)
    return Case(
        "scikit-learn",
        lambda: vectorizer.fit_transform(corpus.documents),
        lambda matrix: cells(matrix, vectorizer.get_feature_names_out().tolist()),
    )


def gensim(corpus: Corpus) -> Case:
    def run() -> tuple[Dictionary, list[list[tuple[int, float]]]]:
        dictionary = Dictionary()
        bags = [dictionary.doc2bow(text.split(), allow_update=True) for text in corpus.documents]
        return dictionary, list(TfidfModel(dictionary=dictionary)[bags])

    def answer(result: tuple[Dictionary, list[list[tuple[int, float]]]]) -> Answer:
        dictionary, rows = result
        terms = [dictionary[column] for column in range(len(dictionary))]
        return cells(corpus2csc(rows, len(terms)).T.tocsr(), terms)

    return Case("gensim", run, answer)


def cosine(corpus: Corpus) -> Case:
    weights = TfidfVectorizer().fit_transform(corpus.documents[:3000])
    return Case("scikit-learn", lambda: cosine_similarity(weights), Answer)


def kmeans(corpus: Corpus, restarts: int, per_iteration: bool = False) -> Case:
    weights = corpus.weights

    def answer(models: list[KMeans]) -> Answer:
        units = sum(model.n_iter_ for model in models) if per_iteration else len(models)
        return Answer([np.mean([model.inertia_ for model in models])], units=units)

    return Case(
        "scikit-learn",
        lambda: [
            KMeans(corpus.k, n_init=restarts, random_state=seed).fit(weights) for seed in range(5)
        ],
        answer,
    )


def elbow(corpus: Corpus) -> Case:
    weights, ks = corpus.weights, range(1, min(10, corpus.k) + 1)
    return Case(
        "scikit-learn",
        lambda: [KMeans(k, n_init=1, random_state=0).fit(weights).inertia_ for k in ks],
        Answer,
    )


def pca(corpus: Corpus) -> Case:
    weights, model = corpus.weights, PCA(2, svd_solver="arpack", random_state=0)
    return Case(
        "scikit-learn",
        lambda: model.fit_transform(weights),
        lambda _: Answer(model.explained_variance_ratio_),
    )


def levenshtein(corpus: Corpus) -> Case:
    text = " ".join(corpus.documents)[:40_000]
    a, b = text[: len(text) // 2], text[len(text) // 2 :]
    return Case("RapidFuzz", lambda: [Levenshtein.distance(a, b)], Answer)


cases: dict[str, Callable[[Corpus], Case]] = {
    "tfidf": tfidf,
    "tfidf-standard": tfidf,
    "tfidf-bigrams": lambda corpus: tfidf(corpus, ngram_range=(1, 2)),
    "tfidf-gensim": gensim,
    "cosine": cosine,
    "kmeans-iteration": lambda corpus: kmeans(corpus, 1, per_iteration=True),
    "kmeans": lambda corpus: kmeans(corpus, 3),
    "elbow": elbow,
    "pca": pca,
    "levenshtein": levenshtein,
}
