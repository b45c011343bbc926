"""The inputs of the fixtures: model-written sentences, and seeded random ones."""

from collections.abc import Iterator

import numpy as np

Case = dict[str, object]

PLAIN = [
    "The baker lit the oven before the sun rose.",
    "Warm bread and warm milk, said the baker, make a morning.",
    "A ferry crossed the bay before the storm.",
    "The storm pushed the ferry, and the ferry rolled and rolled.",
    "No bread reached the island that morning.",
    "Islands were waiting; bakers kept baking.",
]

AWKWARD = [
    "O avião não pôs pão, é só isso.",
    "학교 도서관에서 책 을 읽었다 AI가 2027년",
    "私は猫が好きです。猫 と 犬",
    "İzmir ISPARTA ΟΔΟΣ ΟΔΟΣ.ΟΔΟΣ Straße ǅungla",
    "किताब पानी ภาษาไทย cafe\u0301 x² ½½ Ⅳⅳ ⓐⓑ",
    "snake_case __init__ 3.14 1,000 don't didn’t e-mail ok👍🏽ok",
    "",
    "tab\there\x1cand\u00a0there\r\nnext  line 𠮷田 a\x00b",
]


def random_documents(seed: int, documents: int, words: int) -> list[str]:
    """Long documents on four overlapping subjects, so that no two distances tie."""
    random = np.random.RandomState(seed)
    subjects = random.dirichlet(np.full(words, 0.3), size=4)

    def document() -> Iterator[str]:
        mixture = random.dirichlet(np.full(4, 0.4)) @ subjects
        return (f"w{word}" for word in random.choice(words, random.randint(20, 50), p=mixture))

    return [" ".join(document()) for _ in range(documents)]
