"""Walking and rewriting a rule at any depth."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import fields, replace
from typing import Any, TypeVar

from .home import Home
from .rule import Announce, Node, OfDevice

N = TypeVar("N", bound=Node)

_MAY_NAME_AN_ENTITY = ("above", "below", "at", "after", "before", "zone", "engine", "entity")


def children(node: Node) -> dict[str, tuple[Node, ...]]:
    """The nodes directly inside this one, by the name of the field that holds them."""
    values = ((item.name, getattr(node, item.name)) for item in fields(node) if item.compare)
    return {
        name: value
        for name, value in values
        if isinstance(value, tuple) and value and isinstance(value[0], Node)
    }


def walk(node: Node) -> Iterator[Node]:
    """The node and everything inside it, in the order written."""
    yield node
    for group in children(node).values():
        for child in group:
            yield from walk(child)


def nodes(rules: Iterable[Node], *kinds: type[N]) -> list[N]:
    """All of these kinds, at any depth."""
    return [node for rule in rules for node in walk(rule) if isinstance(node, kinds)]


def rewrite(node: N, change: Callable[[Node], Node | None]) -> N:
    """Apply `change` from the leaves up. None removes a node; the root can't be removed, so it stays."""
    inner = _rewrite_inside(node, change)
    changed: Any = change(inner)
    return inner if changed is None else changed


def _rewrite_inside(node: N, change: Callable[[Node], Node | None]) -> N:
    updates: dict[str, Any] = {}
    for name, group in children(node).items():
        changed = (change(_rewrite_inside(child, change)) for child in group)
        updates[name] = tuple(child for child in changed if child is not None)
    return replace(node, **updates) if updates else node


def entities_of(node: Node, home: Home | None = None) -> set[str]:
    """Every entity that the understood parts name, as subject, target, limit, time or zone.

    With a `home`, that includes those that device triggers, conditions and actions name by registry id.
    """
    found = {entity_id for part in walk(node) for entity_id in _own_entities(part)}
    if home:
        registry_ids = {part.entity for part in walk(node) if isinstance(part, OfDevice)}
        found |= {home.entity_ids[key] for key in registry_ids if key and key in home.entity_ids}
    return found


def _own_entities(node: Node) -> Iterator[str]:
    yield from node.speakers if isinstance(node, Announce) else getattr(node, "entities", ())
    for name in _MAY_NAME_AN_ENTITY:
        value = getattr(node, name, None)
        for item in value if isinstance(value, tuple) else (value,):
            if isinstance(item, str) and "." in item:
                yield item
