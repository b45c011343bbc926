"""Runs each script in a folder, and prints the numbers that it ends up with as JSON."""

import contextlib
import io
import json
import os
import runpy
import sys
import warnings
from pathlib import Path

import numpy as np

NAMES = "tokens terms counts weights tf idf pairs values1 values2 distance inertias".split()
NAMES += "silhouette intra inter scores embedding totals".split()


def plain(value: object) -> object:
    if hasattr(value, "toarray"):
        value = value.toarray()
    return value.tolist() if isinstance(value, np.ndarray) else value


def outcome(script: Path) -> dict[str, object]:
    with contextlib.redirect_stdout(io.StringIO()), warnings.catch_warnings():
        # A student should not be met by a warning either.
        warnings.simplefilter("error", UserWarning)
        warnings.simplefilter("error", SyntaxWarning)
        warnings.simplefilter("error", RuntimeWarning)
        try:
            found = runpy.run_path(str(script))
        except Exception as error:
            return {"error": repr(error)}
    inertia = {"inertia": found["kmeans"].inertia_} if "kmeans" in found else {}
    return {name: plain(found[name]) for name in NAMES if name in found} | inertia


os.chdir(sys.argv[1])
json.dump({script.stem: outcome(script) for script in Path().glob("*.py")}, sys.stdout)
