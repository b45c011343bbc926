"""The peers' side of the cases in benches/word-vectors.ts.

Run as a script, it is the peer's side of benches/word-vectors-quality.ts.
"""

import json
import re
import sys
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
from gensim.models import KeyedVectors, Word2Vec
from gensim.test.utils import datapath
from peer_cases import Answer, Case, Corpus

LONGEST = 10_000
"""gensim ignores the words of a sentence beyond so many."""


def train(documents: list[str], seed: int = 0) -> KeyedVectors:
    lists = (document.split() for document in documents)
    pieces = [words[at : at + LONGEST] for words in lists for at in range(0, len(words), LONGEST)]
    return Word2Vec(pieces, sg=1, workers=1, seed=seed).wv


def skip_gram(corpus: Corpus) -> Case:
    documents = [" ".join(re.findall("[a-z]+", text.lower())) for text in corpus.documents]

    def answer(vectors: KeyedVectors) -> Answer:
        words = vectors.index_to_key
        nearest = [vectors.most_similar(word, topn=1)[0][1] for word in words[:500]]
        return Answer([np.mean(nearest)], sorted(words))

    return Case("gensim", lambda: train(documents), answer)


cases: dict[str, Callable[[Corpus], Case]] = {"skip-gram": skip_gram}


def scores(vectors: KeyedVectors) -> dict[str, float]:
    return {
        "wordsim": float(vectors.evaluate_word_pairs(datapath("wordsim353.tsv"))[1].statistic),
        "analogies": vectors.evaluate_word_analogies(datapath("questions-words.txt"))[0],
    }


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    lines = (folder / "corpus.txt").read_text(encoding="utf-8").splitlines()
    start = time.process_time()
    theirs = train(lines, int(sys.argv[2]))
    seconds = time.process_time() - start
    ours = KeyedVectors.load_word2vec_format(str(folder / "vectors.txt"))
    print(json.dumps({"ours": scores(ours), "gensim": scores(theirs) | {"seconds": seconds}}))
