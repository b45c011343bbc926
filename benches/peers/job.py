"""What a peer is given, and what it makes of it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.sparse import csr_matrix
from sklearn.feature_extraction.text import TfidfVectorizer

Result = TypeVar("Result")


@dataclass
class Job:
    documents: list[str]
    options: dict

    @cached_property
    def weights(self) -> csr_matrix:
        return TfidfVectorizer().fit_transform(self.documents)


@dataclass
class Trial(Generic[Result]):
    peer: str
    run: Callable[[], Result]
    numbers: Callable[[Result], ArrayLike] = np.atleast_1d
    """Sums up the result, outside the timing."""


Cases = dict[str, Callable[[Job], Trial]]


def digest(matrix: csr_matrix | NDArray[np.float64]) -> ArrayLike:
    """A number for each row that depends on every cell and on its column."""
    columns = matrix.shape[1]
    return [columns, *(matrix @ (1 + np.arange(columns) / columns) / columns)]
