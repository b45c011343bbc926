"""The peers' side of benches/quality/text.ts. It reads a task as JSON, and writes the answer."""

import json
import sys
from collections.abc import Callable

import fugashi
import ipadic
from mecab import MeCab
from nltk.stem import LancasterStemmer, PorterStemmer, SnowballStemmer, WordNetLemmatizer
from nltk.tokenize import TreebankWordTokenizer, WordPunctTokenizer
from sklearn.cluster import KMeans
from sklearn.feature_extraction.text import TfidfVectorizer
from tagger import tagger


def each(task: str) -> Callable[..., object]:
    if task == "tags":
        model = tagger()
        return lambda words: [tag for _, tag in model.tag(words)]
    if task == "morphemes-ko":
        korean = MeCab()
        return lambda text: [f"{word}/{tag}" for word, tag in korean.pos(text)]
    if task == "morphemes-ja":
        japanese = fugashi.GenericTagger(ipadic.MECAB_ARGS)
        return lambda text: [
            f"{word.surface}/{'-'.join(word.feature[:2]).removesuffix('-*')}"
            for word in japanese(text)
        ]
    return {
        "porter": PorterStemmer().stem,
        "lancaster": LancasterStemmer().stem,
        "snowball-en": SnowballStemmer("english").stem,
        "snowball-pt": SnowballStemmer("portuguese").stem,
        "wordnet": lambda word: [WordNetLemmatizer().lemmatize(word, kind) for kind in "nvar"],
        "treebank": TreebankWordTokenizer().tokenize,
        "word-punct": WordPunctTokenizer().tokenize,
    }[task]


def clusters(documents: list[str], k: int, seed: int) -> list[int]:
    weights = TfidfVectorizer().fit_transform(documents)
    return KMeans(k, n_init=10, random_state=seed).fit_predict(weights).tolist()


task, items = json.load(sys.stdin)
json.dump(
    list(map((lambda item: clusters(*item)) if task == "clusters" else each(task), items)),
    sys.stdout,
)
