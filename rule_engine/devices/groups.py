"""Groups of devices, which Home Assistant lists beside their members."""

from collections.abc import Iterable, Sequence

from ..home import Entity, Home

_LISTED_IN = ("entity_id", "group_entities")
"""MQTT, ZHA and WLED use only the second."""


def members(entities: Iterable[Entity], home: Home) -> list[Entity]:
    """The entities themselves and, at any depth, the members of the groups and scenes among them."""
    found = {entity.id: entity for entity in entities}
    waiting = list(found.values())
    while waiting:
        for entity_id in _listed(waiting.pop()):
            if entity_id not in found and (member := home.entities.get(entity_id)):
                found[entity_id] = member
                waiting.append(member)
    return list(found.values())


def is_group(entity: Entity) -> bool:
    """Whether it only passes orders on to others of its kind."""
    kin = "" if entity.domain == "group" else f"{entity.domain}."
    return entity.domain != "scene" and any(key.startswith(kin) for key in _listed(entity))


def devices_in(entity_id: str, home: Home) -> list[str]:
    """What a group comes to. Anything else comes to itself."""
    entity = home.entities.get(entity_id)
    inside = members([entity], home) if entity and is_group(entity) else ()
    return [member.id for member in inside if not is_group(member)] or [entity_id]


def sparing(entity_ids: Sequence[str], spared: Iterable[str], home: Home) -> tuple[str, ...]:
    """The same devices, with any group taken apart that would reach one that is to be left alone.

    A group that was picked along with its members, as one of a room's lights, also spares other rooms.
    """
    unwanted = {device for key in spared for device in devices_in(key, home)}
    kept: list[str] = []
    for key in entity_ids:
        inside = devices_in(key, home)
        strays = set()
        if inside != [key] and not set(inside).isdisjoint(entity_ids):
            own = (None, home.entities[key].area_id)
            strays = {
                one for one in inside if one not in entity_ids and home.entities[one].area_id not in own
            }
        wanted = [one for one in inside if one not in unwanted and one not in strays]
        kept += [key] if wanted == inside else wanted
    return tuple(dict.fromkeys(kept))


def once_each(entity_ids: Sequence[str], home: Home) -> tuple[str, ...]:
    """The same devices with none reached twice, for a toggle or a step."""
    inside = {key: devices_in(key, home) for key in entity_ids}
    groups = [key for key in entity_ids if not set(inside[key]) <= set(entity_ids)]
    reached: set[str] = set()
    kept: list[str] = []
    for key in dict.fromkeys((*groups, *(key for key in entity_ids if inside[key] == [key]))):
        fresh = [one for one in inside[key] if one not in reached]
        kept += [key] if fresh == inside[key] else fresh
        reached.update(fresh)
    return tuple(kept)


def _listed(entity: Entity) -> list[str]:
    lists = (entity.attributes.get(name) for name in _LISTED_IN)
    return [str(key) for listed in lists if isinstance(listed, list | tuple) for key in listed]
