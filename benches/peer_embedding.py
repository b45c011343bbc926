"""The peers' side of the cases in benches/word-vectors.ts."""

from collections.abc import Callable

from peer_cases import Case, Corpus

cases: dict[str, Callable[[Corpus], Case]] = {}
