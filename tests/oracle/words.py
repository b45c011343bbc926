"""Stems and tokens as NLTK gives them, and morphemes as MeCab does. The texts are model-written."""

import json
import random
from pathlib import Path

import fugashi
import ipadic
from mecab import MeCab
from nltk.stem import LancasterStemmer, PorterStemmer, SnowballStemmer
from nltk.tokenize import TreebankWordTokenizer, WordPunctTokenizer

LABELLED = Path(__file__).parents[2] / "www" / "examples" / "labelled"
PIECES = """a I can cannot gonna wanna 'tis 's 'll n't ' '' " `` . ... , : ; 3 -- - ( ) ] $ ? é"""
ENDINGS = "maximum presumably multiply provision owed ear saying crying ceed proceeding relational"


def labelled(language: str) -> list[str]:
    lines = (LABELLED / f"{language}.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line)["text"] for line in lines]


def cases() -> dict[str, list[dict[str, object]]]:
    def words(language: str) -> list[str]:
        found = WordPunctTokenizer().tokenize(" ".join(labelled(language)).lower())
        return sorted({*found, *(ENDINGS.split() if language == "en" else [])})

    stemmers = {
        "porter": (PorterStemmer(), "en"),
        "lancaster": (LancasterStemmer(), "en"),
        "snowball-en": (SnowballStemmer("english"), "en"),
        "snowball-pt": (SnowballStemmer("portuguese"), "pt"),
    }
    draw = random.Random(0)
    texts = ["".join(draw.choices([*PIECES.split(), *"       \n"], k=12)) for _ in range(200)]
    texts.append('''"Don't," said Mr. O'Neill's home-based cook (twice), "pay $3.50 at 10:30."''')
    korean, japanese = MeCab(), fugashi.GenericTagger(ipadic.MECAB_ARGS)
    return {
        "stems": [
            {"algorithm": name, "stems": {word: stemmer.stem(word) for word in words(language)}}
            for name, (stemmer, language) in stemmers.items()
        ],
        "tokens": [
            {
                "text": text,
                "treebank": TreebankWordTokenizer().tokenize(text),
                "word-punct": WordPunctTokenizer().tokenize(text),
            }
            for text in texts
        ],
        "ko": [
            {"text": text, "morphemes": " ".join(f"{word}/{tag}" for word, tag in korean.pos(text))}
            for text in [*labelled("ko")[:30], "아버지가방에들어가신다 ㅋㅋ 5G 뷁뷁 美!"]
        ],
        "ja": [
            {
                "text": text,
                "morphemes": " ".join(f"{w.surface}/{w.feature[0]}" for w in japanese(text)),
            }
            for text in [
                *labelled("ja")[:30],
                "すもももももももものうち、ジョン・スミスさん! 3.5%です",
            ]
        ],
    }
