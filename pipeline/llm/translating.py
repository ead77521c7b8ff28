"""From the pieces of a model's answer to the parts that the parser would have made."""

import math
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from itertools import takewhile
from typing import Literal

from rule_engine.devices import Setting, possible_states
from rule_engine.home import Entity
from rule_engine.rule import WEEKDAYS

from ..language.en.prompt import complaint
from ..language.en.prompt_shortlist import unexposed_match
from ..meaning import parts as p
from ..meaning.moves import Context
from ..program.statuses import states_for
from . import schema as s
from .names import Names, clipped

UNSAID = "?"
_LINKS = {"when": p.Link.WHEN, "if": p.Link.ONLY_IF, "while": p.Link.WHILE, "until": p.Link.UNTIL}
_DURATION = re.compile(r"(\d{1,6}(?:\.\d+)?) ?([dhms])[a-z]* ?")
_UNITS = {"d": "days", "h": "hours", "m": "minutes", "s": "seconds"}
_SUN = re.compile(r"(sunrise|sunset) ?(?:([+-])(.+))?")
_LONGEST = timedelta(days=366)
_SAME_AS = {"not_home": "away", "below_horizon": "dark", "above_horizon": "light"}


class Unreadable(Exception):
    """Its message tells the model what to mend."""


class Translator:
    def __init__(self, names: Names, context: Context) -> None:
        self._names, self._context = names, context
        self.problems: list[str] = []
        """Faults that the dialogue can ask about if the model doesn't mend them."""

    def part(self, piece: s.AnyPiece) -> p.Part:
        part = replace(self._bare(piece), words=clipped(piece.quote, 200), edit=piece.edit)
        if isinstance(piece, s.Cue):
            return replace(part, negated=piece.negated, join=p.Join.OR if piece.alternative else p.Join.AND)
        return part

    def _bare(self, piece: s.AnyPiece) -> p.Part:
        match piece:
            case s.StatePiece():
                return self._fact(piece)
            case s.ClockPiece(kind="at"):
                return p.Clock(_time(piece.time))
            case s.ClockPiece():
                return p.Window(end=_time(piece.time), link=p.Link.UNTIL)
            case s.RangePiece():
                return _range(piece)
            case s.DaysPiece():
                return p.Days(tuple(day for day in WEEKDAYS if day in piece.days) or p.ASK)
            case s.LengthPiece():
                return _length(piece)
            case s.DoPiece():
                return self._deed(piece)
            case s.TellPiece():
                return self._tell(piece)
            case s.ThingPiece():
                return p.Named(self._ref(piece))
        return p.Otherwise()

    def _ref(self, piece: s.WithThings) -> p.Ref:
        found: list[str] = []
        excluded: list[str] = []
        missing = piece.missing
        for name in piece.things:
            if entities := self._names.entities(name):
                found += entities
            elif name.startswith("-") and (entities := self._names.entities(name[1:])):
                excluded += entities
            elif not piece.missing:
                self.problems.append(complaint("unknown_thing", name))
                missing = name
        kept = tuple(key for key in dict.fromkeys(found) if key not in excluded)
        if missing:
            # These words are read out, so they must be the speaker's own.
            words = clipped(missing, 60) if missing.casefold() in piece.quote.casefold() else ""
            if hidden := unexposed_match(missing, self._context):
                return p.Ref(words=words, lack=p.Lack.UNEXPOSED, culprit=hidden)
            return p.Ref(candidates=kept[:3] if piece.missing else (), words=words, lack=p.Lack.UNKNOWN)
        if piece.pick == "ask":
            return p.Ref(candidates=kept, guess=True)
        # A model that denies something of "all" means it of each, which is "not any".
        every = piece.pick == "all" and not (isinstance(piece, s.Cue) and piece.negated)
        return p.Ref(kept, plural=len(kept) > 1, every=every, excluded=tuple(excluded))

    def _fact(self, piece: s.StatePiece) -> p.Fact:
        subject = self._ref(piece)
        entities = [self._context.home.entities[key] for key in subject.options]
        above, below = self._limit(piece.above), self._limit(piece.below)
        stated = piece.state and piece.state != UNSAID and above is None and below is None
        status, state = _status(piece.state or "", entities) if stated else (None, None)
        held = _duration(piece.duration) if piece.duration else None
        unit, moment = clipped(piece.unit or "", 12) or None, piece.kind in ("when", "until")
        return p.Fact(subject, status, state, above, below, unit, held, moment, link=_LINKS[piece.kind])

    def _limit(self, text: str | None) -> float | str | p.Missing | None:
        return (self._names.things.find(text) or _number(text)) if text else None

    def _deed(self, piece: s.DoPiece) -> p.Do:
        fade = _duration(piece.fade) if piece.fade else None
        return p.Do(
            self._ref(piece),
            piece.verb,
            tuple(map(_value, piece.values)),
            clipped(piece.mode or "", 60) or None,
            _duration(piece.duration) if piece.duration else None,
            None if fade is p.ASK else fade,
        )

    def _tell(self, piece: s.TellPiece) -> p.Part:
        to, aloud = self._ref(piece), piece.kind == "announce"
        wanted = ("media_player.", "assist_satellite.") if aloud else ("person.",)
        if not all(key.startswith(wanted) for key in to.options):
            raise Unreadable(complaint("recipient", piece.kind))
        message = clipped(piece.message or "", 300) or None
        return p.Tell(to, p.ASK if message == UNSAID else message, aloud)


def arranged(parts: Sequence[p.Part], whole: bool) -> tuple[p.Part, ...]:
    """The model has said what belongs to which event, so the dialogue is left nothing to guess."""
    found: list[p.Part] = []
    keeps_days_apart = whole and any(isinstance(part, p.Days) for part in parts)
    for part in parts:
        cues = list(takewhile(lambda one: isinstance(one, p.Fact | p.Timing), reversed(found)))
        if _is_event(part):
            part = replace(part, join=p.Join.OR if cues and _is_event(cues[0]) else p.Join.AND)
        elif cues and isinstance(part, p.Deed | p.Wait):
            kinds = set(map(type, cues))
            if keeps_days_apart and p.Clock in kinds and p.Days not in kinds and _is_event(parts[0]):
                found.append(p.Days(WEEKDAYS, words=cues[0].words))
        elif cues and _is_event(cues[0]):
            part = replace(part, join=p.Join.AND)
        last = next((one for one in reversed(found) if not isinstance(one, p.Wait)), None)
        if isinstance(part, p.Deed) and isinstance(last, p.Fact | p.Timing):
            part = replace(part, join=p.Join.WITH)
        found.append(part)
    return tuple(found)


def _is_event(part: p.Part) -> bool:
    return isinstance(part, p.Clock) or (isinstance(part, p.Fact) and part.link is p.Link.WHEN)


def _status(word: str, entities: Sequence[Entity]) -> tuple[p.Status | None, str | None]:
    word = clipped(word, 60)
    status = next((one for one in p.Status if one == _SAME_AS.get(word, word.lower())), None)
    if status and all(one.id == "zone.home" or states_for(one, status) is not None for one in entities):
        return status, None
    if any(one.id in ("zone.home", "sun.sun") for one in entities):
        raise Unreadable(complaint("unreadable", word))
    own = (state for one in entities for state in possible_states(one) or ())
    return None, next((state for state in own if state.lower() == word.lower()), word)


def _number(text: str) -> float | p.Missing:
    if text == UNSAID:
        return p.ASK
    try:
        number = float(text)
    except ValueError:
        number = math.nan
    if not abs(number) < 1e12:
        raise Unreadable(complaint("unreadable", text))
    return number


def _value(level: s.Level) -> p.Value:
    text = level.value.strip().rstrip("%")
    if level.setting is Setting.COLOUR and text != UNSAID:
        return p.Value(clipped(text, 30).lower().replace(" ", ""), setting=level.setting)
    direction, _, amount = text.rpartition(" ")
    shift = {"up": 1, "down": -1, "": 0}.get(direction)
    if shift is None:
        raise Unreadable(complaint("unreadable", text))
    unit = amount[-2:] if amount.endswith(("°C", "°F")) else None
    return p.Value(_number(amount.removesuffix(unit or "")), unit, level.setting, shift=shift)


def _duration(text: str) -> timedelta | p.Missing:
    if text == UNSAID:
        return p.ASK
    total = sum((timedelta(**{_UNITS[unit]: float(n)}) for n, unit in _DURATION.findall(text)), timedelta())
    if _DURATION.sub("", text) or not timedelta() < total <= _LONGEST:
        raise Unreadable(complaint("unreadable", text))
    return total


def _time(text: str) -> p.TimeOfDay | p.Missing:
    if text == UNSAID:
        return p.ASK
    if sun := _SUN.fullmatch(text):
        event: Literal["sunrise", "sunset"] = "sunrise" if sun[1] == "sunrise" else "sunset"
        direction, offset = -1 if sun[2] == "-" else 1, _duration(sun[3]) if sun[2] else timedelta()
        if offset is p.ASK:
            return p.TimeOfDay(event, offset, direction=direction)
        return p.TimeOfDay(event, offset * direction)
    clock = re.fullmatch(r"([01]?\d|2[0-4]):([0-5]\d)(?::00)?(\??)", text)
    if not clock:
        raise Unreadable(complaint("unreadable", text))
    unsure = bool(clock[3])
    return p.TimeOfDay(time(int(clock[1]) % (12 if unsure else 24), int(clock[2])), unsure=unsure)


def moment(text: str, now: datetime) -> datetime | p.Missing:
    if text == UNSAID:
        return p.ASK
    with suppress(ValueError):
        if now < (found := datetime.fromisoformat(text).replace(tzinfo=now.tzinfo)) < now + _LONGEST:
            return found
    raise Unreadable(complaint("unreadable", text))


def _range(piece: s.RangePiece) -> p.Part:
    ends = (piece.start, piece.end)
    if piece.kind == "between":
        start, end = (_time(text) if text else None for text in ends)
        return p.Window(start, end) if start or end else p.Window(p.ASK, p.ASK)
    try:
        if piece.start and piece.end and len(piece.start) == len(piece.end) == len("12-31"):
            first, last = (date.fromisoformat(f"2000-{text}") for text in ends)
            return p.Season((first.month, first.day), (last.month, last.day))
        if any(ends):
            return p.Dates(*(date.fromisoformat(text) if text else None for text in ends))
    except ValueError:
        pass
    raise Unreadable(complaint("unreadable", f"{piece.start} {piece.end}"))


def _length(piece: s.LengthPiece) -> p.Part:
    duration = _duration(piece.duration.lstrip("+-"))
    match piece.kind:
        case "every":
            return p.Every(duration)
        case "wait":
            return p.Wait(duration)
        case "at_most" if duration is not p.ASK:
            return p.AtMost(duration)
        case "at_most":
            raise Unreadable(complaint("unreadable", piece.duration))
    shift = {"+": 1, "-": -1}.get(piece.duration[:1], int(piece.kind == "shift"))
    return p.Span(duration, shift, moves_clock=piece.kind == "shift")
