"""A beam search that a good guess makes quicker, and that no guess changes.

The decoder takes little longer over twenty tokens than over one. So each reading that it is asked about
is carried on with the words of the guess, and where the search goes that way, the answers are there.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from pipeline.speech.whisper.network import Attended, Decoder, Halt, Past

Tokens = tuple[int, ...]

WITHIN = 3.0
"""In log probability: a reading that falls this far behind is given up."""
_AHEAD, _MOST_SHIFT = 8, 6
"""How many tokens of the guess a rival is carried on with, and how far from its own place they may be."""


class Reading(NamedTuple):
    tokens: Tokens
    total: float
    """Its log probability."""


class Search:
    """Of one sound after one prompt. `context` is as much of that as the decoder has seen already."""

    def __init__(
        self, decoder: Decoder, sound: Sequence[Attended], halt: Halt, context: Past, guess: Tokens
    ) -> None:
        self._decoder, self._sound, self._halt, self._guess = decoder, sound, halt, guess
        self.past = context.first(context.length)
        self._prompted = 0
        self._paths: dict[Tokens, list[int]] = {}
        """Where a reading's tokens are in the past."""
        self._next: dict[Tokens, list[tuple[float, int]]] = {}

    def prompt(self, tokens: Sequence[int], asked_at: int, asked: int) -> float:
        """Must come first. Gives the chance that the token `asked` follows the one at `asked_at`."""
        known, chain = self.past.length, [*tokens, *self._guess]
        self._prompted = known + len(tokens)
        sees = np.tri(len(chain), known + len(chain), known, dtype=bool)
        wanted = [asked_at, *range(len(tokens) - 1, len(chain))]
        found = self._decoder(self._sound, self.past, chain, sees, wanted, self._halt)
        begun = [self._guess[:length] for length in range(len(self._guess) + 1)]
        self._paths = {one: list(range(self._prompted, self._prompted + len(one))) for one in begun}
        self._note(begun, found.chances[1:], found.tokens[1:])
        return float(found.first[asked])

    def readings(self, beam: int, end: int, limit: int) -> list[Reading]:
        """The likeliest for its length first. None if all run into the limit."""
        while True:
            ended, unknown = self._as_far_as_known(beam, end, limit)
            if not unknown:
                return sorted(ended, key=lambda one: -one.total / max(1, len(one.tokens)))
            self._look_ahead(unknown)

    def _as_far_as_known(self, beam: int, end: int, limit: int) -> tuple[list[Reading], list[Tokens]]:
        """The search, without the readings that the decoder has yet to be asked about, and those readings."""
        live, ended, unknown = [Reading((), 0.0)], list[Reading](), list[Tokens]()
        # Short spellings end first, so stopping at `beam` of them would miss "Yes, please."
        while live and len(ended) < 2 * beam - 1 and len(live[0].tokens) < limit:
            unknown += [one.tokens for one in live if one.tokens not in self._next]
            if live[0].tokens not in self._next:
                break
            longer = [
                Reading((*one.tokens, token), one.total + chance)
                for one in live
                for chance, token in self._next.get(one.tokens, ())
            ]
            longer.sort(key=lambda one: -one.total)
            floor = max(one.total for one in (longer[0], *ended)) - WITHIN
            near = [one for one in longer if one.total > floor]
            ended += [Reading(one.tokens[:-1], one.total) for one in near[:beam] if one.tokens[-1] == end]
            live = [one for one in near if one.tokens[-1] != end][:beam]
        return ended, unknown

    def _note(self, readings: Sequence[Tokens], chances: list[list[float]], tokens: list[list[int]]) -> None:
        for reading, row, choices in zip(readings, chances, tokens, strict=True):
            self._next[reading] = [one for one in zip(row, choices, strict=True) if one[0] > row[0] - WITHIN]

    def _look_ahead(self, unknown: Sequence[Tokens]) -> None:
        new = []
        for reading in unknown:
            whole = (*reading, *self._guessed_after(reading))
            new += [whole[:length] for length in range(len(reading), len(whole) + 1)]
        sees = np.zeros((len(new), self.past.length + len(new)), bool)
        sees[:, : self._prompted] = True
        for row, reading in enumerate(new):
            self._paths[reading] = [*self._paths[reading[:-1]], self.past.length + row]
            sees[row, self._paths[reading]] = True
        tokens = [reading[-1] for reading in new]
        found = self._decoder(self._sound, self.past, tokens, sees, range(len(new)), self._halt)
        self._note(new, found.chances, found.tokens)

    def _guessed_after(self, reading: Tokens) -> Tokens:
        """The rest of the guess, from the nearest place at which it has the reading's last token."""
        places = (place for place, token in enumerate(self._guess, 1) if token == reading[-1])
        place = min(places, key=lambda place: abs(place - len(reading)), default=len(self._guess))
        return self._guess[place:][:_AHEAD] if abs(place - len(reading)) <= _MOST_SHIFT else ()
