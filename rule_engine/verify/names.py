"""Everything that a rule names must exist, and be ours to use."""

from collections.abc import Collection, Iterator

from ..devices import targets
from ..findings import Finding, UnavailableNow, Unexposed, UnknownEntity, UnknownPlace
from ..home import Home
from ..parts import named_by
from ..rule import Call, Node, OfDevice, Targeted


def name_findings(node: Node, home: Home, made_by_rule: Collection[str]) -> Iterator[Finding]:
    names = named_by(node)
    if isinstance(node, OfDevice) and node.entity:
        names.append(node.entity)
    if isinstance(node, Call | Targeted):
        yield from (UnknownPlace("area", area, node=node) for area in node.areas if area not in home.areas)
        yield from (
            UnknownPlace("floor", floor, node=node) for floor in node.floors if floor not in home.floors
        )
    if isinstance(node, Call):
        names += [entity.id for entity in targets(node, home)]
    awaited = (*getattr(node, "to", ()), *getattr(node, "from_", ()), *getattr(node, "states", ()))
    for name in dict.fromkeys(names):
        if name == "none" or name in made_by_rule:
            continue
        entity = home.entities.get(home.entity_ids.get(name, name))
        if entity is None:
            yield UnknownEntity(name, node=node)
        elif not entity.usable:
            yield Unexposed(entity.id, node=node)
        if entity and entity.state == "unavailable" and "unavailable" not in awaited:
            yield UnavailableNow(entity.id, node=node)
