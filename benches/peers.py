"""Times one case of the benchmark in native Python. benches/run.ts starts this and talks to it.

Each line of input names a case. The answer goes into the shared folder, for the browser to check
its own against, and the times come back as a line of JSON.
"""

import json
import statistics
import sys
import time
from pathlib import Path

import numpy as np
import peer_cases
import peer_embedding
import peer_language_model
import peer_topics
import peer_words
from peer_cases import Case, Corpus

cases = peer_cases.cases | peer_language_model.cases | peer_topics.cases | peer_embedding.cases
cases |= peer_words.cases
folder = Path(sys.argv[1])
documents = json.loads((folder / "documents.json").read_text(encoding="utf-8"))
corpus = Corpus(documents, (folder / "docword").read_bytes())


def measure(case: Case) -> dict[str, object]:
    """The median of at least three runs, or one run if that takes ten seconds."""
    times: list[float] = []
    while sum(times) < 10 and (len(times) < 3 or sum(times) < 0.5):
        start = time.perf_counter()
        result = case.run()
        times.append(time.perf_counter() - start)
    answer = case.answer(result)
    np.asarray(answer.numbers, dtype=np.float64).tofile(folder / "numbers.f64")
    (folder / "words.json").write_text(json.dumps(answer.words), encoding="utf-8")
    return {"peer": case.peer, "seconds": statistics.median(times) / answer.units}


for name in sys.stdin:
    print(json.dumps(measure(cases[name.strip()](corpus))), flush=True)
