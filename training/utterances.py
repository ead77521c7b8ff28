"""The labelled utterances, and variations on them. The markup is described in `README.md`."""

import random
import re
from dataclasses import dataclass, replace
from pathlib import Path

FOLDER = Path(__file__).with_name("utterances")
_BRACKET = re.compile(r"\[(\w)(\+?) ([^\]]+)\]")
_PUNCTUATION = re.compile(r"[,.;!?](?!\d)")
_CHATTER = "x"


@dataclass(frozen=True)
class Stretch:
    mark: str
    begins: bool
    text: str


@dataclass(frozen=True)
class Utterance:
    kind: str
    stretches: tuple[Stretch, ...]


def load(without: str | None = None) -> list[Utterance]:
    paths = [path for path in sorted(FOLDER.glob("*.txt")) if not (without and path.match(without))]
    lines = (line for path in paths for line in path.read_text().splitlines())
    return [
        Utterance(
            line.split()[0],
            tuple(Stretch(mark, not plus, text) for mark, plus, text in _BRACKET.findall(line)),
        )
        for line in dict.fromkeys(lines)
        if line
    ]


class Varier:
    """Varies chatter, punctuation and the odd word, so that no utterance is learnt by heart."""

    def __init__(self, utterances: list[Utterance], chance: random.Random) -> None:
        self._chance = chance
        mixed = [one.stretches for one in utterances if len(one.stretches) > 1]
        self._openings = [one[0] for one in mixed if one[0].mark == _CHATTER]
        self._closings = [one[-1] for one in mixed if one[-1].mark == _CHATTER]
        self._words = sorted({word for one in mixed for part in one for word in part.text.split()})

    def vary(self, utterance: Utterance) -> Utterance:
        chance = self._chance
        stretches = list(utterance.stretches)
        request = [one for one in stretches if one.mark != _CHATTER]
        if request and chance.random() < 0.3:
            opening = [chance.choice(self._openings)] * (chance.random() < 0.35)
            closing = [chance.choice(self._closings)] * (chance.random() < 0.35)
            stretches = [*opening, *request, *closing]
        bare = chance.random() < 0.3
        return replace(
            utterance, stretches=tuple(replace(one, text=self._heard(one.text, bare)) for one in stretches)
        )

    def _heard(self, text: str, bare: bool) -> str:
        words = (_PUNCTUATION.sub("", text) if bare else text).split()
        return " ".join(
            self._chance.choice(self._words) if self._chance.random() < 0.02 else w for w in words
        )
