"""The peers' side of each case. benches/cases.ts has ours, under the same names."""

import gzip
import io
import os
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
from scipy.cluster.hierarchy import linkage
from scipy.sparse import csr_matrix
from scipy.spatial.distance import squareform
from sentencepiece import SentencePieceProcessor, SentencePieceTrainer
from sklearn.cluster import KMeans
from sklearn.decomposition import PCA
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.manifold import TSNE
from sklearn.metrics import silhouette_score
from sklearn.metrics.pairwise import cosine_similarity, euclidean_distances
from sklearn.preprocessing import StandardScaler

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
    docword: bytes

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


def silhouette(corpus: Corpus) -> Case:
    weights = TfidfVectorizer().fit_transform(corpus.documents[:3000])
    labels = np.arange(weights.shape[0]) % 3
    return Case("scikit-learn", lambda: [silhouette_score(weights, labels)], Answer)


def hierarchy(corpus: Corpus) -> Case:
    weights = TfidfVectorizer().fit_transform(corpus.documents[:3000])
    return Case(
        "SciPy",
        lambda: linkage(squareform(euclidean_distances(weights), checks=False), "single")[:, 2],
        Answer,
    )


def tsne(corpus: Corpus) -> Case:
    weights = TfidfVectorizer().fit_transform(corpus.documents[:2000])

    def run() -> list[float]:
        start = PCA(2, svd_solver="arpack", random_state=0).fit_transform(weights)
        perplexity = min(30, (weights.shape[0] - 1) / 3)
        model = TSNE(perplexity=perplexity, init=start / start[:, 0].std() * 1e-4)
        return [model.fit(weights).kl_divergence_]

    return Case("scikit-learn", run, Answer)


def bag_of_words(corpus: Corpus) -> Case:
    """The course's recipe in its fastest form: sparse throughout, with ARPACK."""

    def run() -> list[float]:
        gzipped = corpus.docword.startswith(b"\x1f\x8b")
        file = io.BytesIO(gzip.decompress(corpus.docword) if gzipped else corpus.docword)
        documents, words, _ = (int(file.readline()) for _ in range(3))
        rows, columns, values = np.loadtxt(file, dtype=np.int32).T
        counts = csr_matrix((values, (rows - 1, columns - 1)), (documents, words), dtype=float)
        model = PCA(2, svd_solver="arpack", random_state=0)
        points = model.fit_transform(StandardScaler(with_mean=False).fit_transform(counts))
        inertias = [KMeans(k, n_init=1, random_state=0).fit(points).inertia_ for k in range(1, 9)]
        best = KMeans(3, n_init=10, random_state=0).fit(points)
        sizes, score = np.bincount(best.labels_), silhouette_score(points, best.labels_)
        return [*model.explained_variance_ratio_, *inertias, best.inertia_, *sizes, score]

    return Case("scikit-learn", run, Answer)


def levenshtein(corpus: Corpus) -> Case:
    text = " ".join(corpus.documents)[:40_000]
    a, b = text[: len(text) // 2], text[len(text) // 2 :]
    return Case("RapidFuzz", lambda: [Levenshtein.distance(a, b)], Answer)


def subwords(corpus: Corpus, algorithm: str) -> Case:
    """8,000 pieces beyond the characters and the three special ones, on every core."""
    size = 8000 + len(set("".join(corpus.documents))) + 3

    def run() -> bytes:
        model = io.BytesIO()
        SentencePieceTrainer.train(
            sentence_iterator=iter(corpus.documents),
            model_writer=model,
            model_type=algorithm,
            vocab_size=size,
            hard_vocab_limit=False,
            character_coverage=1.0,
            max_sentence_length=1 << 30,
            num_threads=os.cpu_count(),
            minloglevel=2,
        )
        return model.getvalue()

    return Case(
        "SentencePiece", run, lambda model: Answer([len(SentencePieceProcessor(model_proto=model))])
    )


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
    "silhouette": silhouette,
    "linkage": hierarchy,
    "tsne": tsne,
    "bpe": lambda corpus: subwords(corpus, "bpe"),
    "unigram": lambda corpus: subwords(corpus, "unigram"),
    "levenshtein": levenshtein,
    "bag-of-words": bag_of_words,
}
