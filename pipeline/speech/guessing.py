"""What was probably said, going by Whisper and by how people talk to their homes."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from pipeline.language.en.homophones import mended
from pipeline.language.en.spelling import words_of
from pipeline.language.en.usage import usage_in
from pipeline.speech.phonetics import with_homophones, with_names
from pipeline.speech.whisper import Rival, Transcript

USAGE_WEIGHT = 0.6
RESPELLING = 0.5
"""What it costs, in log probability, to write a word as a name that sounds the same."""


class Guess(NamedTuple):
    text: str
    score: float


def written(text: str, names: Sequence[str]) -> str:
    return with_names(mended(text), names)


def guesses(transcript: Transcript, names: Sequence[str]) -> list[Guess]:
    """The likeliest first. Readings that differ only in how they are written are one."""
    usage = usage_in(tuple(names))
    found: dict[tuple[str, ...], Guess] = {}
    for heard, behind in (Rival(transcript.text, 0.0), *transcript.rivals):
        plain = written(heard, names)
        spellings = [(plain, 0.0), *((other, RESPELLING) for other in with_homophones(plain, names))]
        text, score = max(
            (Guess(text, USAGE_WEIGHT * usage.likelihood(text) - behind - cost) for text, cost in spellings),
            key=lambda guess: guess.score,
        )
        words = tuple(word.text for word in words_of(text))
        if same := found.get(words):
            text, score = same.text, float(np.logaddexp(same.score, score))
        found[words] = Guess(text, score)
    return sorted(found.values(), key=lambda guess: -guess.score)
