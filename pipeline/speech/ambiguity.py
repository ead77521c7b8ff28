"""Whether two readings of one sound would have the home do different things."""

from dataclasses import fields, is_dataclass

from pipeline.meaning.moves import Manage, Propose, Reading
from pipeline.meaning.parts import Ref, Unclear

_MANNER = frozenset(
    {"link", "join", "moment", "message", "text", "name", "unit", "clock"}
    | {"doubtful", "guessed", "as_rule", "fresh", "left_over"}
)
"""Fields that tell how a thing was put, or hold free text, where any two transcripts may differ."""


def competes(rival: Reading, taken: Reading) -> bool:
    """The rival asks for something else, and makes at least as much sense."""
    theirs, ours = rival.moves[-1], taken.moves[-1]
    if not isinstance(theirs, Propose | Manage) or not isinstance(ours, Propose | Manage):
        return False
    return _sense(theirs) >= _sense(ours) and rival.whole >= taken.whole and _gist(theirs) != _gist(ours)


def _sense(move: Propose | Manage) -> int:
    if isinstance(move, Manage):
        return len(move.pick.automations[:1])
    return sum(-1 if isinstance(part, Unclear) else 1 for part in move.parts)


def _gist(value: object) -> object:
    if isinstance(value, Ref):
        return frozenset(value.options)
    if isinstance(value, tuple):
        return [_gist(one) for one in value]
    if is_dataclass(value):
        kept = (field.name for field in fields(value) if field.compare and field.name not in _MANNER)
        return type(value), [_gist(getattr(value, name)) for name in kept]
    return value
