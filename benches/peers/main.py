"""Times the peers. Each line of input names a case, whose job is in the shared folder."""

import json
import statistics
import sys
import time
from pathlib import Path

import files
import numpy as np
import vectors
import words
from job import Job, Trial

import embedding
import topics

cases = files.cases | words.cases | vectors.cases | topics.cases | embedding.cases


def measure(trial: Trial) -> dict[str, object]:
    """The median of at least three runs, or of fewer if they take five seconds."""
    times: list[float] = []
    while sum(times) < 5 and (len(times) < 3 or (sum(times) < 0.3 and len(times) < 20)):
        start = time.perf_counter()
        result = trial.run()
        times.append(time.perf_counter() - start)
    numbers = np.asarray(trial.numbers(result), dtype=float).tolist()
    return {"peer": trial.peer, "seconds": statistics.median_high(times), "numbers": numbers}


for name in sys.stdin:
    given = json.loads(Path(sys.argv[1], "job.json").read_text(encoding="utf-8"))
    job = Job(given["documents"], given.get("options", {}))
    print(json.dumps(measure(cases[name.strip()](job))), flush=True)
