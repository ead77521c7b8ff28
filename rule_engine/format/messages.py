"""Messages with live content, as templates and back."""

import ast
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from .. import rule as r
from .expressions import STRING, read_expression, write_expression


@dataclass(frozen=True)
class Culprit:
    """The name of the entity, or the title of the calendar event, that triggered the run."""

    kind: Literal["entity", "event"] = "entity"


@dataclass(frozen=True)
class Shown:
    """An entity's state with its unit, or one of its attributes."""

    entity_id: str
    attribute: str | None = None


@dataclass(frozen=True)
class Matching:
    """The names of those entities whose condition holds. Each condition is about one entity."""

    conditions: tuple[r.Condition, ...]


Piece = str | Culprit | Shown | Matching
NOTHING = "-"
"""Stands for a name that there is none of."""

_BLOCK = re.compile(rf"\{{\{{ ((?:{STRING}|[^'\"}}])*) \}}\}}(?: |$)")
_ITEM = re.compile(r"states\['[\w.]+'\]\.name if (.*?) else none(?:, |$)")
_LIST = f"] | select | join(', ') or {NOTHING!r}"


def write_message(pieces: Sequence[Piece]) -> str | r.Template:
    if all(isinstance(piece, str) for piece in pieces):
        return " ".join(map(str, pieces))
    return r.Template(" ".join("{{ " + _write(piece) + " }}" for piece in pieces))


def read_message(message: object) -> tuple[Piece, ...] | None:
    """None for a template that we would not have written."""
    if not isinstance(message, r.Template):
        return (message,) if isinstance(message, str) else None
    try:
        pieces = tuple(_read(block[1]) for block in _BLOCK.finditer(message.text))
    except (SyntaxError, ValueError):
        return None
    return pieces if write_message(pieces) == message else None


def subject_of(condition: r.Condition) -> str:
    """The entity that one condition of a `Matching` is about."""
    if isinstance(condition, r.And | r.Or | r.Not):
        return subject_of(condition.conditions[0])
    return str(next(iter(getattr(condition, "entities", ())), ""))


def entities_in(message: object) -> list[str]:
    found: list[str] = []
    for piece in read_message(message) or ():
        if isinstance(piece, Matching):
            found += map(subject_of, piece.conditions)
        elif isinstance(piece, Shown):
            found.append(piece.entity_id)
    return found


def _write(piece: Piece) -> str:
    match piece:
        case Culprit(kind):
            # A run that is started by hand has no such trigger.
            holder, field = ("to_state", "name") if kind == "entity" else ("calendar_event", "summary")
            return f"trigger.{holder}.{field} if trigger.{holder} is defined else {NOTHING!r}"
        case Shown(entity_id, None):
            return f"states({entity_id!r}, rounded=true, with_unit=true)"
        case Shown(entity_id, attribute):
            return f"state_attr({entity_id!r}, {attribute!r})"
        case Matching(conditions):
            names = (
                f"states[{subject_of(one)!r}].name if {write_expression(one)} else none" for one in conditions
            )
            return "[" + ", ".join(names) + _LIST
    return repr(piece)


def _read(text: str) -> Piece:
    if re.fullmatch(STRING, text):
        return str(ast.literal_eval(text))
    if text.endswith(_LIST):
        conditions = [read_expression(item[1]) for item in _ITEM.finditer(text.removesuffix(_LIST))]
        if not conditions or None in conditions:
            raise ValueError(text)
        return Matching(tuple(filter(None, conditions)))
    if found := re.match(r"state(?:s|_attr)\('([\w.]+)', (?:'(\w+)')?", text):
        return Shown(found[1], found[2])
    return Culprit("event" if "calendar_event" in text else "entity")
