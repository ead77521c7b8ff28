"""What a model may answer. There is no way here to say yes, to undo, to save or to word a read-back."""

from functools import cache
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from rule_engine.devices import Setting

from ..meaning.parts import Edit, Verb

Text = Annotated[str, Field(max_length=1000)]
Names = Annotated[tuple[Text, ...], Field(max_length=200)]


class Form(BaseModel):
    """Defaults serve endpoints that enforce no schema, whose models leave out what doesn't apply."""

    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True)


class Piece(Form):
    kind: str
    quote: Text = ""
    edit: Edit = Edit.SET


class Cue(Piece):
    negated: bool = False
    alternative: bool = False


class WithThings(Piece):
    things: Names = ()
    pick: Literal["any", "all", "ask"] = "any"
    missing: Text | None = None


class StatePiece(WithThings, Cue):
    kind: Literal["when", "if", "while", "until"]
    state: Text | None = None
    above: Text | None = None
    below: Text | None = None
    unit: Text | None = None
    duration: Text | None = None


class ClockPiece(Piece):
    kind: Literal["at", "until_time"]
    time: Text


class RangePiece(Cue):
    kind: Literal["between", "dates"]
    start: Text | None = None
    end: Text | None = None


class DaysPiece(Cue):
    kind: Literal["days"]
    days: tuple[Literal["mon", "tue", "wed", "thu", "fri", "sat", "sun"], ...] = ()


class LengthPiece(Piece):
    kind: Literal["every", "at_most", "wait", "length", "shift"]
    duration: Text


class Level(Form):
    setting: Setting
    value: Text


class DoPiece(WithThings):
    kind: Literal["do"]
    verb: Verb | None = None
    values: Annotated[tuple[Level, ...], Field(max_length=9)] = ()
    mode: Text | None = None
    duration: Text | None = None
    fade: Text | None = None


class TellPiece(WithThings):
    kind: Literal["notify", "announce"]
    message: Text | None = None


class ThingPiece(WithThings):
    kind: Literal["thing"]


class BarePiece(Piece):
    kind: Literal["otherwise", "aside"]


AnyPiece = (
    StatePiece
    | ClockPiece
    | RangePiece
    | DaysPiece
    | LengthPiece
    | DoPiece
    | TellPiece
    | ThingPiece
    | BarePiece
)


class Request(Form):
    move: Literal["rule", "command", "change"]
    automation: Text | None = None
    name: Annotated[str, Field(max_length=60)] | None = None
    parts: Annotated[tuple[AnyPiece, ...], Field(max_length=40)] = ()


class Managing(Form):
    move: Literal["enable", "disable", "delete", "rename", "explain", "rehearse"]
    quote: Text = ""
    automations: Names = ()
    start: Text | None = None
    until: Text | None = None
    name: Annotated[str, Field(max_length=60)] | None = None


class LookUp(Form):
    move: Literal["find_things", "find_automations", "history"]
    words: Text


class Talk(Form):
    move: Literal["say", "ask"]
    text: Text


class Pass(Form):
    move: Literal["pass"]


Answer = Request | Managing | LookUp | Talk | Pass


class _Envelope(Form):
    """Strict mode wants an object at the root."""

    answer: Answer


def read_answer(found: Any) -> Answer:
    """Raises `ValueError`."""
    found = _without_nulls(found)
    return _Envelope.model_validate(found if "answer" in found else {"answer": found}).answer


def _without_nulls(node: Any) -> Any:
    if isinstance(node, dict):
        return {key: _without_nulls(value) for key, value in node.items() if value is not None}
    return list(map(_without_nulls, node)) if isinstance(node, list) else node


@cache
def json_schema() -> dict[str, Any]:
    schema: dict[str, Any] = _strict(_Envelope.model_json_schema())
    return schema


def _strict(node: Any) -> Any:
    """In the subset that OpenAI's strict mode, Gemini and llama.cpp's grammars all take."""
    if isinstance(node, list):
        return list(map(_strict, node))
    if not isinstance(node, dict):
        return node
    unwanted = ("title", "description", "default", "maxLength", "maxItems")
    node = {key: _strict(value) for key, value in node.items() if key not in unwanted}
    if "const" in node:
        node["enum"] = [node.pop("const")]
    if "properties" in node:
        node |= {"required": list(node["properties"]), "additionalProperties": False}
    return node
