"""Neighbours, analogies, mean vectors and FastText's n-grams, as gensim gives them."""

import numpy as np
from gensim.models import KeyedVectors
from gensim.models.fasttext_inner import compute_ngrams
from texts import Case


def queries(seed: int, dimensions: int) -> Case:
    words = [f"w{index}" for index in range(25)]
    table = np.random.RandomState(seed).normal(size=(len(words), dimensions)).round(3)
    vectors = KeyedVectors(dimensions)
    vectors.add_vectors(words, table)
    document = "w1 w2 w2 unknown w9"
    return {
        "file": "".join(
            f"{word} {' '.join(map(str, row))}\n" for word, row in zip(words, table, strict=True)
        ),
        "neighbours": vectors.most_similar("w3"),
        "analogy": vectors.most_similar(positive=["w1", "w2"], negative=["w0"]),
        "document": document,
        "mean": vectors.get_mean_vector(document.split()).tolist(),
    }


def cases() -> dict[str, list[Case]]:
    return {
        "queries": [queries(0, 3), queries(1, 10)],
        "ngrams": [
            {"word": word, "ngrams": compute_ngrams(word, 3, 6)}
            for word in ("a", "hunting", "coração", "국립도서관")
        ],
    }
