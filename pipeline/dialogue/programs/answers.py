"""A short answer, as the device's own reader made it out, in place of a program's hole."""

from collections.abc import Sequence
from datetime import time, timedelta

from ...meaning import parts as p
from ...meaning.parts import Hole, Question, TimeOfDay
from ...program import tree as t
from ...program.difference import at_path, put
from ...program.words import UNITS


def answered(
    program: t.Program, path: t.Path, question: Question, answer: Sequence[p.Part]
) -> t.Program | None:
    """None unless the answer is just what was asked for, so that nothing in it is dropped."""
    if len(answer) != 1 or answer[0].negated or answer[0].edit is p.Edit.DROP:
        return None
    match question.hole, answer[0]:
        case Hole.THING, p.Named(ref) if ref.entities:
            return _with_names(program, path, ref.entities)
        case Hole.THING, p.Named(ref) if ref == p.Ref():
            return put(program, path, t.Hole())
        case Hole.MESSAGE, p.Message(None):
            return put(program, path[:-1], ())
        case Hole.WINDOW, p.Window(TimeOfDay() as start, TimeOfDay() as end):
            return put(program, path[:-1], t.Window(_time(start), _time(end)))
    value = _value(question.hole, answer[0], path[-1])
    return None if value is None else put(program, path, value)


def _with_names(program: t.Program, path: t.Path, keys: tuple[str, ...]) -> t.Program | None:
    """Wherever the same open name stands."""
    asked = at_path(program, path)
    names = (at for at, one in t.walk(program) if t.is_name(at) and one == asked)
    same = [at for at in names if at == path or not (isinstance(asked, str) or asked == t.Hole())]
    for at in reversed(same):
        if isinstance(place := at[-1], int):
            own = at_path(program, at[:-1])
            program = put(program, at[:-1], (*own[:place], *keys, *own[place + 1 :]))
        elif len(keys) == 1:
            program = put(program, at, keys[0])
        else:
            return None
    return program


def _value(hole: Hole, answer: p.Part, field: str | int) -> object:
    match hole, answer:
        case Hole.LIMIT | Hole.VALUE | Hole.AMOUNT, p.Value(
            float() | int() as amount, unit, side=side, shift=0
        ):
            return t.Number(amount, unit if unit in UNITS else None) if side in (None, field) else None
        case Hole.VALUE, p.Value(str() as colour):
            return colour
        case Hole.COUNT, p.Value(float() as amount, None) if amount.is_integer():
            return int(amount)
        case Hole.DURATION, p.Span(timedelta() as span) | p.Wait(timedelta() as span) | p.Every(
            timedelta() as span
        ):
            return span
        case Hole.TIME | Hole.WINDOW | Hole.HALF_OF_DAY, p.Clock(TimeOfDay() as at) | p.Value(
            clock=TimeOfDay() as at
        ):
            return _time(at)
        case Hole.DAYS, p.Days(tuple() as days):
            return days
        case Hole.MESSAGE, p.Message(text):
            return text
    return None


def _time(at: TimeOfDay) -> t.Time:
    if isinstance(at.at, time):
        return t.EitherTime((at.at, at.at.replace(hour=at.at.hour % 12 + 12))) if at.unsure else at.at
    if not isinstance(at.offset, timedelta):
        return t.Sun(at.at, t.Hole(), at.direction < 0)
    return t.Sun(at.at, abs(at.offset), at.offset < timedelta())
