"""n-gram probabilities and perplexities, as NLTK gives them."""

import math

import numpy as np
from nltk import lm
from nltk.lm.preprocessing import pad_both_ends, padded_everygram_pipeline
from nltk.util import ngrams
from texts import PLAIN, Case

MODELS = [
    ({"smoothing": "none"}, lm.MLE, {}),
    ({"smoothing": "laplace"}, lm.Laplace, {}),
    ({"smoothing": "add-k", "k": 0.03}, lm.Lidstone, {"gamma": 0.03}),
    ({"smoothing": "stupid-backoff"}, lm.StupidBackoff, {}),
    ({"smoothing": "stupid-backoff", "alpha": 0.7}, lm.StupidBackoff, {"alpha": 0.7}),
    ({"smoothing": "witten-bell"}, lm.WittenBellInterpolated, {}),
    ({"smoothing": "kneser-ney"}, lm.KneserNeyInterpolated, {}),
    ({"smoothing": "kneser-ney", "discount": 0.75}, lm.KneserNeyInterpolated, {"discount": 0.75}),
]


def random_sentences(seed: int, count: int) -> list[list[str]]:
    """Few words, some far rarer than others, so that long n-grams repeat."""
    random = np.random.RandomState(seed)
    lengths = random.randint(0, 9, count)
    return [[f"w{min(rank, 30)}" for rank in random.zipf(1.8, length)] for length in lengths]


def scores(train: list[list[str]], test: list[list[str]], order: int, min_count: int) -> list[Case]:
    padded = [list(ngrams(pad_both_ends(words, order), order)) for words in test]
    found = []
    for options, kind, arguments in MODELS:
        if order == 1 and kind is lm.KneserNeyInterpolated:
            continue
        everygrams, words = padded_everygram_pipeline(order, train)
        model = kind(order=order, vocabulary=lm.Vocabulary(words, min_count), **arguments)
        model.fit(everygrams)
        perplexities = [model.perplexity(text) for text in [*padded, sum(padded, [])]]
        found.append(
            {
                "options": {"order": order, "minCount": min_count, **options},
                "probabilities": [model.score(ngram[-1], ngram[:-1]) for ngram in padded[-1]],
                "perplexities": [value if math.isfinite(value) else None for value in perplexities],
            }
        )
    return found


def corpus(train: list[list[str]], new: list[list[str]], min_count: int) -> Case:
    """The probabilities are those of the last test sentence; the last perplexity is that of all."""
    test = [max(train, key=len), *new]
    models = [model for order in range(1, 6) for model in scores(train, test, order, min_count)]
    return {"train": train, "test": test, "models": models}


def cases() -> dict[str, list[Case]]:
    plain = [line.lower().split() for line in PLAIN]
    # The pads are rarer than the minimum count in one, and are words of the text in the other.
    rare_pads = [list("abaabacab")]
    marks = [["a", "<UNK>", "b", "</s>", "a"], ["<s>", "a", "b"], ["물", "", "a b"]]
    return {
        "ngrams": [
            corpus(plain, [["the", "baker", "lit", "the", "zebra"]], 1),
            corpus(random_sentences(0, 60), [["w1", "w2", "w1", "w1", "w99", "w3"]], 2),
            corpus(rare_pads, [list("bac")], 3),
            corpus(marks, [["a", "b", "z"]], 1),
        ]
    }
