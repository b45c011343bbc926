"""Writes the values that the tests expect, as scikit-learn, gensim, NLTK and RapidFuzz give them.

Run it with `npm run fixtures`. Each module beside it makes one fixture file: a list of cases,
each with its input, Wordglass's options, and the peer's answer.
"""

import json
from pathlib import Path

import clusters
import distances
import scores
import vectors
import words

import embedding
import language_model
import topics

FIXTURES = Path(__file__).parent / "fixtures"

for module in (vectors, distances, clusters, scores, words, language_model, topics, embedding):
    groups = [
        f"{json.dumps(name)}: [\n"
        + ",\n".join(json.dumps(case, ensure_ascii=False) for case in cases)
        + "\n]"
        for name, cases in module.cases().items()
    ]
    text = "{\n" + ",\n".join(groups) + "\n}\n"
    (FIXTURES / f"{module.__name__}.json").write_text(text, encoding="utf-8")
