"""Saying shortly what is the same of several things."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeVar

from rule_engine.home import Home

from .. import tree as t
from ..kinds import kinds_of, of_kind, places_of

T = TypeVar("T")
FEWEST_OF_A_KIND = 3


def gathered(items: Sequence[T], *, every: bool = False) -> list[T]:
    """Neighbours that differ only in their things, as one. Facts that all must hold are of `every` thing."""
    found: list[T] = []
    for item in items:
        if found and (both := _as_one(found[-1], item, every)):
            found[-1] = both  # type: ignore[assignment]
        else:
            found.append(item)
    return found


def _as_one(one: object, other: object, every: bool) -> t.Node | None:
    match one, other:
        case t.At(first), t.At(second):
            return t.At((*first, *second))
        case (t.Fact(mine) as node, t.Fact(theirs) as next_node) | (
            t.Deed(mine) as node,
            t.Deed(theirs) as next_node,
        ):
            fits = all(own.every == every or len(own.names) == 1 for own in (mine, theirs))
            apart = not (mine.kind or theirs.kind or {*mine.names} & {*theirs.names})
            if fits and apart and replace(next_node, things=mine) == node:
                return replace(node, things=t.Things((*mine.names, *theirs.names), every))
        case t.Notify(mine) as notice, t.Notify(theirs) as next_notice:
            if not notice.buttons and replace(next_notice, to=mine) == notice and mine != theirs:
                return replace(notice, to=t.Things((*mine.names, *theirs.names)))
    return None


def by_kind(item: T, home: Home, same: Callable[[T], bool]) -> T:
    """With `all light in [kitchen]` in place of the names, if that comes to the `same`."""
    if not isinstance(item, t.Fact | t.Deed) or len(item.things.names) < FEWEST_OF_A_KIND:
        return item
    keys, every = item.things.names, item.things.every or isinstance(item, t.Deed)
    if not (first := home.entities.get(str(keys[0]))):
        return item
    for kind in kinds_of(first):
        for places in ((), *((place,) for place in places_of(first, home))):
            others = tuple(one.id for one in of_kind(kind, places, home) if one.id not in keys)
            for without in dict.fromkeys([(), others * (2 * len(others) < len(keys) - 1)]):
                shorter = replace(item, things=t.Things((), every, kind, places, without))
                if same(shorter):
                    return shorter
    return item
