"""Which entities a call reaches."""

import re
from collections import defaultdict
from collections.abc import Mapping

from ..home import Entity, Home, domain_of
from ..rule import Call

_Index = Mapping[tuple[str, str | None], list[str]]
_latest: tuple[object, _Index] = (None, {})


def targets(call: Call, home: Home) -> list[Entity]:
    """The existing entities that it names, and those it reaches through rooms, floors, labels and devices."""
    named = [home.entities[entity_id] for entity_id in call.entities if entity_id in home.entities]
    keys = [
        *(("area", area) for area in call.areas),
        *(("floor", floor) for floor in call.floors),
        *(("label", _slug(label)) for label in call.labels),
        *(("device", device) for device in call.devices),
    ]
    domain = domain_of(call.action)
    if call.everything:
        keys.append(("domain", domain))
    if not keys:
        return named
    index = _index(home)
    prefix = "" if domain == "homeassistant" else f"{domain}."
    fitting = (entity_id for key in keys for entity_id in index.get(key, ()) if entity_id.startswith(prefix))
    return list(filter(None, map(home.entities.get, dict.fromkeys((*call.entities, *fitting)))))


def _index(home: Home) -> _Index:
    global _latest
    layout, known = _latest
    if layout is home.layout:
        return known
    index: dict[tuple[str, str | None], list[str]] = defaultdict(list)
    for entity in home.entities.values():
        keys: list[tuple[str, str | None]] = [("domain", entity.domain)]
        keys += [("label", _slug(label)) for label in entity.labels if not entity.hidden]
        # Home Assistant leaves these out of a room or a device.
        if not entity.category and not entity.hidden:
            area = home.area_of(entity.id)
            keys += [
                ("area", entity.area_id),
                ("floor", area.floor_id if area else None),
                ("device", entity.device_id),
            ]
        for key in keys:
            index[key].append(entity.id)
    _latest = home.layout, index
    return index


def _slug(label: str) -> str:
    """A label's id is made from its name in this way."""
    return re.sub(r"[\W_]+", "_", label.lower()).strip("_")
