"""The peers of PCA, LSA and LDA."""

import time
from collections.abc import Callable
from functools import partial

import numpy as np
import tomotopy
from job import Cases, Job, Trial
from numpy.typing import ArrayLike, NDArray
from scipy.sparse.linalg import LinearOperator, aslinearoperator, svds
from sklearn.decomposition import PCA, TruncatedSVD
from sklearn.feature_extraction.text import CountVectorizer
from threadpoolctl import ThreadpoolController

PCA_RESIDUAL, LSA_RESIDUAL = 1e-10, 1e-7
"""Where we stop: |AᵀA v − σ² v| is at most this share of the largest σ², or for LSA of its own."""

Factors = tuple[NDArray[np.float64], NDArray[np.float64]]
Solver = Callable[[], Factors]


def fastest(
    matrix: LinearOperator,
    k: int,
    allowed: Callable[[NDArray[np.float64]], ArrayLike],
    scikit_learn: Callable[..., Factors],
    numbers: Callable[[NDArray[np.float64]], ArrayLike],
) -> Trial:
    """The fastest solver, tolerance and number of threads that are as accurate as we are."""
    threads, timed = ThreadpoolController(), []

    def scipy(solver: str, tol: float) -> Factors:
        return svds(matrix, k, solver=solver, tol=tol, random_state=0)[1:]

    def on_one_thread(solve: Solver) -> Factors:
        with threads.limit(limits=1):
            return solve()

    # A solver that misses one copy of a repeated value still has small residuals.
    least_sum = (scipy("arpack", 0)[0] ** 2).sum() * (1 - 1e-9)

    def is_accurate(peer: str, solve: Solver) -> bool:
        start = time.perf_counter()
        try:
            values, vectors = solve()
        except np.linalg.LinAlgError:
            return False
        seconds, squares = time.perf_counter() - start, values**2
        residuals = np.linalg.norm(matrix.T @ (matrix @ vectors.T) - vectors.T * squares, axis=0)
        accurate = bool(np.all(residuals <= allowed(squares)) and squares.sum() >= least_sum)
        timed.extend([(seconds, peer, solve)] * accurate)
        return accurate

    # Each ladder goes from the quickest setting to the most accurate.
    ladders = [
        ("SciPy PROPACK", [partial(scipy, "propack", tol) for tol in (1e-3, 3e-4, 1e-4, 1e-5, 0)]),
        ("SciPy ARPACK", [partial(scipy, "arpack", tol) for tol in (1e-3, 3e-4, 1e-5, 0)]),
        ("scikit-learn", [partial(scikit_learn, tol=tol) for tol in (3e-4, 1e-5, 0)]),
    ]
    for peer, ladder in ladders:
        for solve in ladder:
            if is_accurate(peer, partial(on_one_thread, solve)):
                is_accurate(peer, solve)
                break
    _, peer, solve = min(timed, key=lambda trial: trial[0])
    return Trial(peer, solve, lambda factors: numbers(np.sort(factors[0])[::-1]))


def lsa(job: Job) -> Trial:
    weights, k = job.weights, job.options["components"]

    def scikit_learn(tol: float) -> Factors:
        model = TruncatedSVD(k, algorithm="arpack", tol=tol, random_state=0).fit(weights)
        return model.singular_values_, model.components_

    return fastest(
        aslinearoperator(weights),
        k,
        lambda squares: LSA_RESIDUAL * squares,
        scikit_learn,
        np.asarray,
    )


def pca(job: Job) -> Trial:
    weights, rows = job.weights, len(job.documents)
    means = np.asarray(weights.mean(axis=0))
    centred = aslinearoperator(weights) - aslinearoperator(np.ones((rows, 1))) @ aslinearoperator(
        means
    )
    total = (weights.data**2).sum() - rows * (means**2).sum()

    def scikit_learn(tol: float) -> Factors:
        model = PCA(2, svd_solver="arpack", tol=tol, random_state=0).fit(weights)
        return model.singular_values_, model.components_

    return fastest(
        centred,
        2,
        lambda squares: PCA_RESIDUAL * squares.max(),
        scikit_learn,
        lambda values: values**2 / total,
    )


def lda(job: Job) -> Trial:
    """Only training is timed. tomotopy would change alpha as it goes, unless told not to."""
    counts, options = CountVectorizer().fit_transform(job.documents), job.options
    documents = [list(map(str, np.repeat(row.indices, row.data))) for row in counts if row.nnz]

    def untrained() -> tomotopy.LDAModel:
        model = tomotopy.LDAModel(
            k=options["topics"], alpha=options["alpha"], eta=options["eta"], seed=0
        )
        model.optim_interval = 0
        for words in documents:
            model.add_doc(words)
        return model

    ready = [untrained() for _ in range(3 if counts.nnz > 10_000 else 20)]

    def run() -> tomotopy.LDAModel:
        model = ready.pop() if ready else untrained()
        model.train(options["sweeps"], workers=1)
        return model

    return Trial("tomotopy", run, lambda model: [model.ll_per_word])


cases: Cases = {"pca": pca, "lsa": lsa, "lsa-100": lsa, "lda": lda}
