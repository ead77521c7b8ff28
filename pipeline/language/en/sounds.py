"""Names as a recogniser may mishear them."""

from collections.abc import Iterable
from itertools import pairwise

import jellyfish
from rapidfuzz import fuzz, process


def sounds_like(heard: str, names: Iterable[str]) -> str | None:
    """The name that a recogniser is likely to have written as `heard`."""
    key = _sound(heard)
    for name, likeness, _ in process.extract(
        heard, list(names), scorer=fuzz.ratio, limit=20, score_cutoff=35
    ):
        alike = _sound(name) == key and len(key) > 1 and (likeness >= 55 or len(key) > 2 or len(heard) > 5)
        if len(name) > 2 and (
            alike or (likeness >= 80 and len(heard) > 4) or (likeness >= 85 and name[0] == heard[0])
        ):
            return str(name)
    return None


def _sound(word: str) -> str:
    key = jellyfish.metaphone(word[:1] + word[1:].replace("y", "i"))
    return key[:1] + "".join(after for before, after in pairwise(key) if before != after)
