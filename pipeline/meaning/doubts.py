"""What an audit finds when it holds a finished rule against the words that asked for it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from rule_engine.rule import Rule

from .moves import Context
from .parts import Question, Unclear


@dataclass(frozen=True)
class Said:
    text: str
    """Empty for a yes or a "skip it", which settles what was asked."""
    asked: Question | None = None
    """The question that it answers."""
    is_gist: bool = False


@dataclass(frozen=True)
class Case:
    """All that was said since the last read-back, and what it did to the rules."""

    said: Sequence[Said]
    before: tuple[Rule, ...]
    after: tuple[Rule, ...]


@dataclass(frozen=True)
class Unused:
    """Words that carry logic, of which the rule shows no trace."""

    clause: Unclear


@dataclass(frozen=True)
class Misread:
    """Words that the rule contradicts."""

    clause: Unclear


@dataclass(frozen=True)
class Unnamed:
    """A device that the words don't clearly name."""

    entity: str
    rivals: tuple[str, ...] = ()
    """Others that they name as well, or better."""


@dataclass(frozen=True)
class Unasked:
    """An amendment made a kind of change that the words don't ask for."""


Doubt = Unused | Misread | Unnamed | Unasked
Audit = Callable[[Case, Context], Doubt | None]


def overlap(one: str, other: str) -> bool:
    """Whether two stretches of an utterance are mostly the same words."""
    fewer, more = sorted((set(one.lower().split()), set(other.lower().split())), key=len)
    return len(fewer & more) > 0.7 * len(fewer)
