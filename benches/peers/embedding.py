"""The peer of word2vec and FastText. As a script, the peer's side of quality/word-vectors.ts."""

import json
import sys
import time
from pathlib import Path

import numpy as np
from gensim.models import FastText, KeyedVectors, Word2Vec
from gensim.test.utils import datapath
from job import Cases, Job, Trial

LONGEST = 10_000
"""gensim ignores the words of a sentence beyond so many."""


def train(documents: list[str], model: type[Word2Vec] = Word2Vec, **settings: int) -> KeyedVectors:
    lists = (document.split() for document in documents)
    pieces = [words[at : at + LONGEST] for words in lists for at in range(0, len(words), LONGEST)]
    return model(pieces, workers=1, **{"sg": 1, "seed": 0} | settings).wv


def word_vectors(job: Job, model: type[Word2Vec] = Word2Vec, **settings: int) -> Trial:
    def tightness(vectors: KeyedVectors) -> list[float]:
        nearest = [vectors.most_similar(word, topn=1)[0][1] for word in vectors.index_to_key[:500]]
        return [len(vectors), np.mean(nearest)]

    settings["min_count"] = job.options["minCount"]
    return Trial("gensim", lambda: train(job.documents, model, **settings), tightness)


cases: Cases = {
    "skip-gram": word_vectors,
    "cbow": lambda job: word_vectors(job, sg=0),
    # Filling gensim's usual two million buckets would take longer than the training.
    "fasttext": lambda job: word_vectors(job, FastText, bucket=100_000),
}


def scores(vectors: KeyedVectors) -> dict[str, float]:
    return {
        "wordsim": float(vectors.evaluate_word_pairs(datapath("wordsim353.tsv"))[1].statistic),
        "analogies": vectors.evaluate_word_analogies(datapath("questions-words.txt"))[0],
    }


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    lines = (folder / "corpus.txt").read_text(encoding="utf-8").splitlines()
    start = time.process_time()
    theirs = train(lines, seed=int(sys.argv[2]))
    seconds = time.process_time() - start
    ours = KeyedVectors.load_word2vec_format(str(folder / "vectors.txt"))
    print(json.dumps({"ours": scores(ours), "gensim": scores(theirs) | {"seconds": seconds}}))
