"""The peers that read files. They are told the format and the columns, which we work out."""

import csv
import io
import json
from collections.abc import Callable, Iterable

import numpy as np
from job import Cases, Job, Trial, digest
from scipy.sparse import csr_matrix

csv.field_size_limit(1 << 30)


def table(job: Job, peer: str, rows: Callable[[io.TextIOWrapper], Iterable[dict]]) -> Trial:
    content = job.documents[0].encode()

    def run() -> list[tuple[str, str]]:
        lines = io.TextIOWrapper(io.BytesIO(content), encoding="utf-8", newline="")
        return [(row["text"], row["label"]) for row in rows(lines)]

    def numbers(found: list[tuple[str, str]]) -> list[int]:
        parts = sum(text.count("e") + 1 for text, _ in found)
        return [len(found), len({label for _, label in found}), parts]

    return Trial(peer, run, numbers)


def docword(job: Job) -> Trial:
    entries, words = (text.encode() for text in job.documents)

    def run() -> csr_matrix:
        file, terms = io.BytesIO(entries), words.decode().splitlines()
        rows, _, _ = (int(file.readline()) for _ in range(3))
        row, column, count = np.loadtxt(file, dtype=np.int32, unpack=True)
        return csr_matrix((count, (row - 1, column - 1)), shape=(rows, len(terms)))

    return Trial("NumPy", run, digest)


cases: Cases = {
    "read-csv": lambda job: table(job, "csv", csv.DictReader),
    "read-jsonl": lambda job: table(job, "json", lambda lines: map(json.loads, lines)),
    "read-docword": docword,
}
