"""The peers' side of the cases in benches/language-model.ts."""

import re
from collections.abc import Callable

from nltk import lm
from nltk.lm.preprocessing import pad_both_ends, padded_everygram_pipeline
from nltk.util import trigrams
from peer_cases import Answer, Case, Corpus


def ngrams(corpus: Corpus, kind: type, most: int | None = None) -> Case:
    lists = [re.findall(r"[^ \t\r\n]+", text) for text in corpus.documents]
    train, test = [words for index, words in enumerate(lists) if index % 10], lists[::10]
    tested = [[word for words in test for word in words][:most]] if most else test

    def run() -> tuple[lm.api.LanguageModel, float]:
        everygrams, words = padded_everygram_pipeline(3, train)
        model = kind(3, vocabulary=lm.Vocabulary(words, unk_cutoff=2))
        model.fit(everygrams)
        return model, model.perplexity(g for s in tested for g in trigrams(pad_both_ends(s, 3)))

    return Case("NLTK", run, lambda result: Answer([result[1]]))


cases: dict[str, Callable[[Corpus], Case]] = {
    "ngram-laplace": lambda corpus: ngrams(corpus, lm.Laplace),
    "ngram-witten-bell": lambda corpus: ngrams(corpus, lm.WittenBellInterpolated),
    "ngram-kneser-ney": lambda corpus: ngrams(corpus, lm.KneserNeyInterpolated, 100),
}
