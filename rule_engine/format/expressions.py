"""Conditions as the expressions of a template, and back. These are all the expressions that we write."""

import ast
import re
from collections.abc import Callable, Iterator
from datetime import date, time, timedelta

from .. import rule as r

MOST_CHARACTERS = 20_000
MOST_BRACKETS = 12
RESTART_SECONDS = 120
"""An entity that changed this close to the automation's own start is taken to have merely been loaded."""

_TODAY = "now().strftime('%Y-%m-%d')"
_DAY_OF_YEAR = "now().strftime('%m-%d')"
_LAST_RUN = "as_timestamp(this.attributes.last_triggered, 0)"
_BEFORE = "trigger.from_state.state"


class Inexpressible(ValueError):
    """The condition is not among those that we write as a template."""


def forecast_variable(entity_id: str, kind: str) -> str:
    return f"{kind}_{entity_id.partition('.')[2]}"


def write_expression(node: r.Condition) -> str:
    """Raises `Inexpressible`."""
    match node:
        case r.And(parts) | r.Or(parts) if len(parts) > 1:
            return (" and " if isinstance(node, r.And) else " or ").join(map(_operand, parts))
        case r.Not((part,)):
            text = write_expression(part)
            return (
                f"not {text}"
                if isinstance(part, r.StateCondition) and not part.attribute
                else f"not ({text})"
            )
    return _about_a_device(node) or _about_the_time(node) or _about_the_run(node)


def _operand(node: r.Condition) -> str:
    text = write_expression(node)
    return f"({text})" if len(_split(text, "and")) + len(_split(text, "or")) > 2 else text


def _reading(entity_id: str, attribute: str | None) -> str:
    return f"state_attr({entity_id!r}, {attribute!r})" if attribute else f"states({entity_id!r})"


def _state(entity_id: str) -> str:
    return f"states[{entity_id!r}]"


def _about_a_device(node: r.Condition) -> str | None:
    match node:
        case r.StateCondition((key,), states, "all", attribute, None):
            if attribute:
                return f"{_reading(key, attribute)} in {list(states)!r}"
            return f"is_state({key!r}, {states[0] if len(states) == 1 else list(states)!r})"
        # With no reading the limit stands in, and is neither above nor below itself.
        case r.NumericCondition((key,), int() | float() as limit, None, attribute):
            return f"{_reading(key, attribute)} | float({limit}) > {limit}"
        case r.NumericCondition((key,), None, int() | float() as limit, attribute):
            return f"{_reading(key, attribute)} | float({limit}) < {limit}"
        case r.MarginCondition(entities, by, attributes):
            high, low = map(_reading, entities, attributes)
            gap = f"({high} | float - {low} | float) | round(6)"
            return f"is_number({high}) and is_number({low}) and {gap} >= {by}"
        case r.SinceCondition((key,), since, state):
            changed = f"as_timestamp({_state(key)}.last_changed)"
            return (
                (f"is_state({key!r}, {state!r}) or " if state else "")
                + f"has_value({key!r}) and {changed} >= as_timestamp(today_at('{since}'))"
                + f" and ({changed} - as_timestamp(this.last_changed)) | abs > {RESTART_SECONDS}"
            )
        # What an automation does at a time of day has no parent, but shares its context with the automation.
        case r.ByHandCondition((key,)):
            context = f"{_state(key)}.context"
            runs = "states.automation | map(attribute='context.id') | list"
            return f"{context}.parent_id is none and {context}.id not in {runs}"
        case r.ForecastCondition((key,), kind, count, states, above, below):
            entries = f"{forecast_variable(key, kind)}[{key!r}].forecast[:{count}]"
            low = "temperature" if kind == "hourly" else "templow"
            field, test, value = (
                ("condition", "in", list(states))
                if states
                else ("temperature", "gt", above)
                if above is not None
                else (low, "lt", below)
            )
            known = f"selectattr({field!r}, 'defined') | selectattr({field!r}, 'ne', none)"
            return f"{entries} | {known} | selectattr({field!r}, {test!r}, {value!r}) | list | count > 0"
        case r.SceneCondition(scene):
            return f"{_state(scene)} is not none"
    return None


def _about_the_time(node: r.Condition) -> str | None:
    match node:
        case r.TimeCondition(time() as after, None, ()):
            return f"now() >= today_at('{after}')"
        case r.TimeCondition(None, time() as before, ()):
            return f"now() < today_at('{before}')"
        case r.SeasonCondition(first, last):
            start, end = (f"'{month:02}-{day:02}'" for month, day in (first, last))
            if first <= last:
                return f"{start} <= {_DAY_OF_YEAR} <= {end}"
            return f"{_DAY_OF_YEAR} >= {start} or {_DAY_OF_YEAR} <= {end}"
        case r.DateCondition(first, last) if first and first == last:
            return f"{_TODAY} == '{first}'"
        case r.DateCondition(first, last):
            return (f"'{first}' <= " if first else "") + _TODAY + (f" <= '{last}'" if last else "")
    return None


def _about_the_run(node: r.Condition) -> str:
    match node:
        case r.CooldownCondition(period):
            return f"as_timestamp(now()) - {_LAST_RUN} >= {round(period.total_seconds())}"
        case r.OnceADayCondition():
            return f"{_LAST_RUN} < as_timestamp(today_at())"
        case r.MovedCondition((key,), by, way):
            now, before = f"states({key!r}) | float({_BEFORE} | float)", f"{_BEFORE} | float"
            return "({} - {}) | round(6) >= {}".format(*((now, before) if way == "up" else (before, now)), by)
        case r.TimedOutCondition():
            return "wait.remaining == 0"
        case r.AnswerCondition(answer):
            return f"wait.trigger is not none and wait.trigger.id == {answer!r}"
        case r.TitleCondition(words):
            return f"{words!r} | lower in trigger.calendar_event.summary | lower"
    raise Inexpressible(type(node).__name__)


STRING = r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*\""""
_NUMBER = r"-?\d{1,15}(?:\.\d+)?(?:e-?\d\d?)?"
_TOKEN = re.compile(rf"{STRING}|[()\[\]]| (?:and|or) ")
_LITERAL = re.compile(rf"{STRING}|(?<![\w.]){_NUMBER}")
_ENTITY = re.compile(r"[a-z_]+\.[a-z0-9_]+")
_READING = re.compile(r"states\('([\w.]+)'\)|state_attr\('([\w.]+)', '(\w+)'\)")


def read_expression(text: str, *, loosely: bool = False) -> r.Condition | None:
    """The condition that writes this very text. `loosely` also takes other people's usual spellings."""
    if len(text) > MOST_CHARACTERS:
        return None
    try:
        node = _read(text, loosely, MOST_BRACKETS)
        return node if loosely or write_expression(node) == text else None
    except (SyntaxError, ValueError):
        return None


def _read(text: str, loosely: bool, depth: int) -> r.Condition:
    if not depth:
        raise Inexpressible
    if node := _atom(text) or (loosely and _foreign(text)):
        return node
    for word, group in (("or", r.Or), ("and", r.And)):
        if len(parts := _split(text, word)) > 1:
            return group(tuple(_read(part, loosely, depth - 1) for part in parts))
    if text.startswith("not "):
        return r.Not((_read(text[4:], loosely, depth - 1),))
    if text.startswith("(") and text.endswith(")"):
        return _read(text[1:-1].strip(), loosely, depth - 1)
    raise Inexpressible


def _split(text: str, word: str) -> list[str]:
    parts, depth, start = [], 0, 0
    for token in _TOKEN.finditer(text):
        depth += (token[0] in ("(", "[")) - (token[0] in (")", "]"))
        if not depth and token[0] == f" {word} ":
            parts.append(text[start : token.start()])
            start = token.end()
    return [*parts, text[start:]]


def _atom(text: str) -> r.Condition | None:
    for guess in _guesses(text):
        try:
            if write_expression(node := guess()) == text:
                return node
        except (IndexError, ValueError):
            continue
    return None


def _guesses(text: str) -> Iterator[Callable[[], r.Condition]]:
    """Every condition that the literals in an expression could make. The right one writes the same text."""
    literals = [ast.literal_eval(found[0]) for found in _LITERAL.finditer(text)]
    words = [one for one in literals if isinstance(one, str)]
    numbers = [one for one in literals if not isinstance(one, str)]
    first = tuple(words[:1]) if words and _ENTITY.fullmatch(words[0]) else ()
    readings = [(plain or key, attribute or None) for plain, key, attribute in _READING.findall(text)]

    def clock() -> time:
        return time.fromisoformat(re.findall(r"today_at\('(\d\d:\d\d:\d\d)'\)", text)[0])

    def days() -> list[date]:
        return [date.fromisoformat(day) for day in re.findall(r"'(\d{4}-\d\d-\d\d)'", text)]

    def day_of_year(at: int) -> tuple[int, int]:
        day = date(2000, *map(int, re.findall(r"'(\d\d)-(\d\d)'", text)[at]))
        return day.month, day.day

    yield lambda: r.DateCondition(days()[0], days()[-1])
    yield lambda: r.DateCondition(days()[0])
    yield lambda: r.DateCondition(None, days()[0])
    yield lambda: r.SeasonCondition(day_of_year(0), day_of_year(-1))
    yield lambda: r.CooldownCondition(timedelta(seconds=min(abs(numbers[-1]), 10**10)))
    yield lambda: r.TimeCondition(clock())
    yield lambda: r.TimeCondition(None, clock())
    yield lambda: r.AnswerCondition(words[0])
    yield lambda: r.TitleCondition(words[0])
    yield from (r.DateCondition, r.OnceADayCondition, r.TimedOutCondition)
    if not first:
        return
    yield lambda: r.StateCondition(first, (words[1], *words[2:]))
    yield lambda: r.StateCondition(first, (words[2], *words[3:]), attribute=words[1])
    yield lambda: r.NumericCondition(first, numbers[0], None, readings[0][1])
    yield lambda: r.NumericCondition(first, None, numbers[0], readings[0][1])
    yield lambda: r.MarginCondition(
        (readings[0][0], readings[1][0]), numbers[-1], (readings[0][1], readings[1][1])
    )
    yield lambda: r.SinceCondition(first, clock(), words[1])
    yield lambda: r.SinceCondition(first, clock())
    yield lambda: r.ByHandCondition(first)
    yield lambda: r.MovedCondition(first, numbers[-1], "up")
    yield lambda: r.MovedCondition(first, numbers[-1], "down")
    yield lambda: r.SceneCondition(first[0])
    if kind := re.match(r"hourly|daily|twice_daily", text):
        yield lambda: r.ForecastCondition(first, kind[0], numbers[0], tuple(words[7:]))
        yield lambda: r.ForecastCondition(first, kind[0], numbers[0], above=numbers[1])
        yield lambda: r.ForecastCondition(first, kind[0], numbers[0], below=numbers[1])


_FLOAT = rf"states\('([\w.]+)'\) ?\| ?float(?:\({_NUMBER}\))?"


def _foreign(text: str) -> r.Condition | None:
    """These differ from ours in what they make of a missing reading, or of one exactly at a margin."""
    if text in ("wait.trigger is none", "wait.trigger == none", "not wait.trigger", "not wait.completed"):
        return r.TimedOutCondition()
    if found := re.fullmatch(r"states\('([\w.]+)'\) ?([=!])= ?'([^'\\]*)'", text):
        state = r.StateCondition((found[1],), (found[3],))
        return state if found[2] == "=" else r.Not((state,))
    if found := re.fullmatch(rf"{_FLOAT} ?([<>]) ?({_NUMBER})", text):
        limit = ast.literal_eval(found[3])
        return r.NumericCondition((found[1],), *((limit, None) if found[2] == ">" else (None, limit)))
    if found := re.fullmatch(rf"{_FLOAT} ?- ?{_FLOAT} ?>=? ?({_NUMBER})", text):
        return r.MarginCondition((found[1], found[2]), ast.literal_eval(found[3]))
    return None
