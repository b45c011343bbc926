"""The peer of skip-gram. Run as a script, it is the peer's side of quality/word-vectors.ts."""

import json
import sys
import time
from pathlib import Path

import numpy as np
from gensim.models import KeyedVectors, Word2Vec
from gensim.test.utils import datapath
from job import Cases, Job, Trial

LONGEST = 10_000
"""gensim ignores the words of a sentence beyond so many."""


def train(documents: list[str], seed: int = 0, min_count: int = 5) -> KeyedVectors:
    lists = (document.split() for document in documents)
    pieces = [words[at : at + LONGEST] for words in lists for at in range(0, len(words), LONGEST)]
    return Word2Vec(pieces, sg=1, workers=1, seed=seed, min_count=min_count).wv


def skip_gram(job: Job) -> Trial:
    def tightness(vectors: KeyedVectors) -> list[float]:
        nearest = [vectors.most_similar(word, topn=1)[0][1] for word in vectors.index_to_key[:500]]
        return [len(vectors), np.mean(nearest)]

    return Trial(
        "gensim", lambda: train(job.documents, min_count=job.options["minCount"]), tightness
    )


cases: Cases = {"skip-gram": skip_gram}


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
