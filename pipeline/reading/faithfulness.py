"""The numbers, times, negations and names in some words, against those in a program. It trusts no reader."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from itertools import combinations, product
from typing import Protocol

from rule_engine.devices import Setting

from ..meaning.moves import Context
from ..program import tree as t
from ..program.statuses import Status

Figure = float | time | timedelta | str
"""A number, a time on a twelve-hour clock, a length of time, a sun event, `SOME_DAYS` or `DENIAL`."""
SOME_DAYS, DENIAL = "days", "not"
_ABOUT_DAYS = (t.Days, t.Dates, t.Season, t.Workday, t.Coming, t.DayOfYear, t.Since, t.Once, t.Moment, date)
_ABSENT = (Status.AWAY, Status.CLEAR, Status.OFFLINE, Status.STOPPED, Status.FINISHED)
_SCALES = (1.0, 100.0, 0.001)
"""A sensor may read in pounds where pence were said, or in watts for kilowatts."""
_NAMED_BY_FEEL = (Setting.WARMTH, Setting.COLOUR)


@dataclass(frozen=True)
class Mark:
    """Words that carry logic."""

    words: str
    figures: frozenset[Figure]
    """The ways in which they could be meant. A program must hold one."""


class Words(Protocol):
    """What a language can tell of some words without reading them as a whole."""

    def marks(self, text: str, context: Context) -> Sequence[Mark]:
        """Without what the speaker takes back, or gives as a reason."""

    def figures(self, text: str, context: Context) -> set[Figure]:
        """All that it could be taken to say."""

    def mentioned(self, text: str, context: Context) -> set[str]:
        """The entities that any of its words could stand for."""


@dataclass(frozen=True)
class Faithfulness:
    dropped: tuple[str, ...] = ()
    """Words of which the program shows no trace."""
    invented: bool = False
    """It has a new figure or device that nobody spoke of."""
    unrelated: bool = False
    """None of its devices was spoken of."""


def faithfulness(
    spoken: Sequence[str], before: t.Program, after: t.Program, context: Context, words: Words
) -> Faithfulness:
    """`spoken` is the utterance and then those before it. `before` is the draft and any edited rule."""
    old, new = (_figures(program, context, words) for program in (before, after))
    shifts = _shifts(before, after) | _shifts(after, after)
    marks = words.marks(spoken[0], context)
    dropped = tuple(
        dict.fromkeys(mark.words for mark in marks if mark.figures.isdisjoint(old | new | shifts))
    )
    said = {figure for text in spoken for figure in words.figures(text, context)}
    unsaid = (
        {_plain(one) for one in _values(after)} - old - said
        if said.isdisjoint(_shifts(before, after))
        else set()
    )
    known = {
        *context.focus,
        *t.names_in(before),
        *(key for text in spoken for key in words.mentioned(text, context)),
    }
    devices = {
        key for key in t.names_in(after) if (one := context.home.entities.get(key)) and _is_device(one.domain)
    }
    return Faithfulness(dropped, bool(unsaid or devices - known), bool(devices) and devices.isdisjoint(known))


def _is_device(domain: str) -> bool:
    return domain not in ("person", "zone", "sun", "automation", "assist_satellite")


def _values(program: t.Program) -> Iterator[float | time | timedelta]:
    """Those that a speaker would have had to give."""
    by_feel: t.Path | None = None
    for path, value in t.walk(program):
        if isinstance(value, t.Adjust) and value.setting in _NAMED_BY_FEEL:
            by_feel = (*path, "value")
        elif isinstance(value, t.Number) and path != by_feel:
            yield float(value.amount)
        elif isinstance(value, time | timedelta) and value not in (time(), timedelta()):
            yield value


def _plain(value: float | time | timedelta) -> Figure:
    if isinstance(value, time):
        return value.replace(hour=value.hour % 12)
    return value if isinstance(value, timedelta) else abs(value)


def _figures(program: t.Program, context: Context, words: Words) -> set[Figure]:
    """All that the program accounts for."""
    found: set[Figure] = set()
    for path, value in t.walk(program):
        match value:
            case t.Number(amount) | (int() as amount) if not isinstance(amount, bool):
                found |= {round(abs(amount) * scale, 6) for scale in _SCALES}
            case time() | timedelta():
                found.add(_plain(value))
            case t.Sun(event):
                found.add(event)
            case t.Window(_, None):
                found.add(time())
            case t.Once(period):
                found |= {1.0, period if isinstance(period, timedelta) else timedelta(days=1)}
            case t.Pressed(how):
                found.add(2.0 if how == "twice" else 1.0)
            case Status.DARK | Status.LIGHT:
                found |= {"sunrise", "sunset"}
            case str() if type(value) is str:
                entity = context.home.entities.get(value) or context.home.automation(value)
                name = getattr(entity, "name", None) or getattr(entity, "alias", value)
                found |= words.figures(name, context) if path[-1] != "kind" else set()
                found |= {SOME_DAYS} if "workday" in name.lower() else set()
        found |= {SOME_DAYS} if isinstance(value, _ABOUT_DAYS) else set()
        found |= {DENIAL} if _may_deny(value) else set()
    return found


def _may_deny(value: object) -> bool:
    """A "not" may have become any condition, or an opposite: "unless it's cold" is "if it's warm"."""
    match value:
        case t.Rule(condition=condition, until=until) | t.Order(condition=condition, until=until):
            return bool(condition or until)
        case t.Things(without=without):
            return bool(without)
        case t.Is(states, negated):
            return negated or any(one in _ABSENT for one in states)
        case t.Fact(held=held):
            return bool(held)
    return isinstance(
        value, t.Not | t.And | t.Wish | t.Given | t.If | t.OnlyIf | t.Await | t.Loop | t.Managing | t.Hole
    )


def _shifts(before: t.Program, after: t.Program) -> set[Figure]:
    """How far apart their values are, for "half an hour later" or "from six for an hour"."""
    old, new = ({*_values(program)} for program in (before, after))
    found: set[Figure] = set()
    for one, other in combinations(new, 2) if before is after else product(old, new - old):
        if isinstance(one, time) and isinstance(other, time):
            apart = abs(datetime.combine(date.min, one) - datetime.combine(date.min, other))
            found |= {apart, timedelta(days=1) - apart}
        elif isinstance(one, timedelta) and isinstance(other, timedelta):
            found |= {abs(one - other), one + other, max(one, other) / min(one, other)}
        elif isinstance(one, float) and isinstance(other, float):
            found.add(round(abs(one - other), 6))
    return found
