"""The peers' side of the cases in benches/topics.ts."""

import gzip
import io
import time
from collections.abc import Callable
from functools import partial

import numpy as np
import tomotopy
from numpy.typing import NDArray
from peer_cases import Answer, Case, Corpus
from scipy.sparse import csr_matrix
from scipy.sparse.linalg import svds
from sklearn.decomposition import TruncatedSVD
from sklearn.feature_extraction.text import CountVectorizer
from threadpoolctl import ThreadpoolController

ACCURACY = 1e-6
LDA_DOCUMENTS = 3000

Solver = Callable[[], NDArray[np.float64]]


def bag(docword: bytes) -> csr_matrix:
    file = io.BytesIO(gzip.decompress(docword) if docword.startswith(b"\x1f\x8b") else docword)
    documents, words, _ = (int(file.readline()) for _ in range(3))
    rows, columns, values = np.loadtxt(file, dtype=np.int32).T
    return csr_matrix((values, (rows - 1, columns - 1)), (documents, words))


def lsa(corpus: Corpus, most: int) -> Case:
    """The fastest solver, tolerance and number of threads that give the singular values to 1e-6."""
    matrix = bag(corpus.docword).astype(float) if corpus.docword else corpus.weights
    k, threads = min(most, min(matrix.shape) - 1), ThreadpoolController()

    def scipy(solver: str, tol: float) -> NDArray[np.float64]:
        return np.sort(svds(matrix, k, solver=solver, tol=tol, random_state=0)[1])[::-1]

    def scikit_learn(**options: object) -> NDArray[np.float64]:
        return TruncatedSVD(k, random_state=0, **options).fit(matrix).singular_values_

    def on_one_thread(solve: Solver) -> NDArray[np.float64]:
        with threads.limit(limits=1):
            return solve()

    exact = on_one_thread(partial(scipy, "arpack", 0))
    timed: list[tuple[float, str, Solver]] = []

    def is_accurate(peer: str, solve: Solver) -> bool:
        start = time.perf_counter()
        try:
            accurate = np.abs(solve() - exact).max() <= ACCURACY
        except np.linalg.LinAlgError:
            return False
        if accurate:
            timed.append((time.perf_counter() - start, peer, solve))
        return accurate

    # Each ladder goes from the quickest setting to the most accurate.
    tolerances = (1e-1, 3e-2, 1e-2, 1e-3, 1e-4, 0)
    ladders = [
        ("SciPy PROPACK", [partial(scipy, "propack", tol) for tol in tolerances]),
        ("SciPy ARPACK", [partial(scipy, "arpack", tol) for tol in tolerances]),
        ("scikit-learn", [scikit_learn, partial(scikit_learn, algorithm="arpack", tol=1e-2)]),
    ]
    for peer, ladder in ladders:
        for solve in ladder:
            if is_accurate(peer, partial(on_one_thread, solve)):
                is_accurate(peer, solve)
                break
    _, peer, solve = min(timed, key=lambda trial: trial[0])
    return Case(peer, solve, Answer)


def lda(corpus: Corpus) -> Case:
    """Only training is timed. tomotopy would change alpha as it goes, unless told not to."""
    if corpus.docword:
        counts = bag(corpus.docword)
    else:
        counts = CountVectorizer().fit_transform(corpus.documents[:LDA_DOCUMENTS])
    documents = [list(map(str, np.repeat(row.indices, row.data))) for row in counts if row.nnz]

    def untrained() -> tomotopy.LDAModel:
        model = tomotopy.LDAModel(k=20, alpha=0.1, eta=0.01, seed=0)
        model.optim_interval = 0
        for words in documents:
            model.add_doc(words)
        return model

    ready = [untrained() for _ in range(3)]

    def run() -> tomotopy.LDAModel:
        model = ready.pop() if ready else untrained()
        model.train(200, workers=1)
        return model

    return Case("tomotopy", run, lambda model: Answer([model.ll_per_word]))


cases: dict[str, Callable[[Corpus], Case]] = {
    "lsa": lambda corpus: lsa(corpus, 20),
    "lsa-100": lambda corpus: lsa(corpus, 100),
    "lda": lda,
}
