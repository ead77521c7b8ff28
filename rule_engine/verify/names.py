"""Everything that a rule names must exist, and be ours to use."""

from collections.abc import Collection, Iterator

from ..devices import targets
from ..findings import Finding, UnavailableNow, Unexposed, UnknownEntity, UnknownPlace
from ..format.messages import entities_in
from ..home import Entity, Home
from ..idioms import extras_of
from ..parts import named_by
from ..rule import Announce, Call, Condition, Node, Notify, OfDevice, Targeted, Trigger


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
    if isinstance(node, Call) and node.action == "scene.create":
        names += [key for key in _listed(node.data.get("snapshot_entities")) if isinstance(key, str)]
    if isinstance(node, Notify) and (extras := extras_of(node)) and extras.camera:
        names.append(extras.camera)
    shown = entities_in(node.message) if isinstance(node, Notify | Announce) else []
    awaited = (*getattr(node, "to", ()), *getattr(node, "from_", ()), *getattr(node, "states", ()))
    for name in dict.fromkeys([*names, *shown]):
        if name == "none" or name in made_by_rule:
            continue
        entity = home.entities.get(home.entity_ids.get(name, name))
        if entity is None:
            yield UnknownEntity(name, node=node)
        elif not entity.usable and not _is_upkeep(entity, node, awaited, shown):
            yield Unexposed(entity.id, node=node)
        if entity and entity.state == "unavailable" and "unavailable" not in awaited and name not in shown:
            yield UnavailableNow(entity.id, node=node)


def _listed(value: object) -> list[object]:
    return value if isinstance(value, list) else [value]


def _is_upkeep(entity: Entity, node: Node, awaited: Collection[str], shown: Collection[str]) -> bool:
    """Home Assistant doesn't expose diagnostic entities, yet their batteries and outages may be watched."""
    if entity.category != "diagnostic":
        return False
    if entity.device_class in ("battery", "connectivity"):
        return isinstance(node, Trigger | Condition) or entity.id in shown
    return set(awaited) == {"unavailable"}
