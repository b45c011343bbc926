"""Tokens and TF-IDF."""

import re
from collections.abc import Callable, Iterator

from gensim.corpora import Dictionary
from gensim.matutils import corpus2csc
from gensim.models import TfidfModel
from nltk.stem import PorterStemmer, SnowballStemmer
from sklearn.feature_extraction.text import TfidfVectorizer
from texts import AWKWARD, PLAIN, Case

NEW = ["The baker took the ferry to an unknown island.", "nothing known"]


def stemming(stem: Callable[[str], str]) -> Callable[[str], list[str]]:
    return lambda text: [stem(word) for word in re.findall(r"\b\w\w+\b", text)]


# Wordglass's options over the scikit-learn preset, and TfidfVectorizer's arguments for the same.
SCIKIT_LEARN: list[tuple[Case, Case]] = [
    ({}, {}),
    ({"lowercase": False}, {"lowercase": False}),
    ({"stopWords": "scikit-learn"}, {"stop_words": "english"}),
    ({"stopWords": ["the", "não"]}, {"stop_words": ["the", "não"]}),
    ({"ngrams": [1, 2]}, {"ngram_range": (1, 2)}),
    ({"ngrams": [2, 3], "stopWords": ["the"]}, {"ngram_range": (2, 3), "stop_words": ["the"]}),
    ({"tokenizer": "characters", "ngrams": [1, 2]}, {"analyzer": "char", "ngram_range": (1, 2)}),
    ({"tokenizer": "whitespace"}, {"tokenizer": str.split, "token_pattern": None}),
    ({"tokenizer": {"pattern": "[a-z']+"}}, {"token_pattern": "[a-z']+"}),
    ({"tf": "binary"}, {"binary": True}),
    ({"tf": "log"}, {"sublinear_tf": True}),
    ({"idf": "plus-one"}, {"smooth_idf": False}),
    ({"idf": "none", "norm": "l1"}, {"use_idf": False, "norm": "l1"}),
    ({"norm": "none"}, {"norm": None}),
]

PLAIN_ONLY: list[tuple[Case, Case]] = [
    ({"minDf": 2}, {"min_df": 2}),
    ({"minDf": {"fraction": 0.3}, "maxDf": 4}, {"min_df": 0.3, "max_df": 4}),
    ({"maxDf": {"fraction": 0.25}}, {"max_df": 0.25}),
    # "the" and "ferry" are the only words that occur three times or more, so there is no tie.
    ({"maxFeatures": 2}, {"max_features": 2}),
    ({"vocabulary": ["storm", "yacht", "bread"]}, {"vocabulary": ["storm", "yacht", "bread"]}),
    ({"stemmer": "porter"}, {"tokenizer": stemming(PorterStemmer().stem), "token_pattern": None}),
    (
        {"stemmer": "snowball-en"},
        {"tokenizer": stemming(SnowballStemmer("english").stem), "token_pattern": None},
    ),
]


def scikit_learn(documents: list[str], options: Case, arguments: Case) -> Case:
    vectorizer = TfidfVectorizer(**arguments)
    weights = vectorizer.fit_transform(documents).toarray()
    return {
        "documents": documents,
        "options": {"preset": "scikit-learn", **options},
        "tokens": [vectorizer.build_analyzer()(text) for text in documents],
        "terms": vectorizer.get_feature_names_out().tolist(),
        "weights": weights.tolist(),
        "others": NEW,
        "otherWeights": vectorizer.transform(NEW).toarray().tolist(),
    }


def gensim(documents: list[str], options: Case, arguments: Case) -> Case:
    dictionary = Dictionary(text.split() for text in documents)
    model = TfidfModel([dictionary.doc2bow(text.split()) for text in documents], **arguments)

    def weigh(texts: list[str]) -> list[list[float]]:
        rows = [model[bag] if (bag := dictionary.doc2bow(text.split())) else [] for text in texts]
        return corpus2csc(rows, len(dictionary)).T.toarray().tolist()

    return {
        "documents": documents,
        "options": {"preset": "gensim", **options},
        "tokens": [text.split() for text in documents],
        "terms": [dictionary[column] for column in range(len(dictionary))],
        "weights": weigh(documents),
        "others": NEW,
        "otherWeights": weigh(NEW),
    }


def tfidf() -> Iterator[Case]:
    for documents in (PLAIN, AWKWARD):
        yield from (scikit_learn(documents, *pair) for pair in SCIKIT_LEARN)
        yield gensim(documents, {}, {})
    yield from (scikit_learn(PLAIN, *pair) for pair in PLAIN_ONLY)
    yield gensim(PLAIN, {"tf": "log"}, {"smartirs": "lfc"})
    yield gensim(PLAIN, {"tf": "augmented", "norm": "none"}, {"smartirs": "afn"})
    yield gensim(PLAIN, {"tf": "binary", "idf": "probabilistic"}, {"smartirs": "bpc"})


def cases() -> dict[str, list[Case]]:
    return {"tfidf": list(tfidf())}
