"""Every thing of a kind: `all light in [kitchen]`, `any battery`."""

from collections.abc import Collection

from rule_engine.home import Entity, Home

from .statuses import Status

_SENSES = ("sensor", "binary_sensor")
_WORKED = ("light", "switch", "fan", "cover", "lock", "climate", "media_player", "humidifier", "valve")
_KINDS: dict[str, tuple[tuple[str, ...], tuple[str | None, ...]]] = {
    **{domain: ((domain,), ()) for domain in ("light", "switch", "fan", "lock", "valve", "siren", "person")},
    "blind": (("cover",), ("blind", "curtain", "shade", "shutter", "awning")),
    "cover": (("cover",), ()),
    "thermostat": (("climate",), ()),
    "tv": (("media_player",), ("tv",)),
    "speaker": (("media_player",), ("speaker", "receiver", None)),
    "player": (("media_player",), ()),
    "door": (("binary_sensor", "cover"), ("door", "garage_door", "garage")),
    "window": (("binary_sensor", "cover"), ("window",)),
    "motion": (("binary_sensor",), ("motion", "occupancy")),
    "smoke": (("binary_sensor",), ("smoke",)),
    "leak": (("binary_sensor",), ("moisture",)),
    "thermometer": (("sensor",), ("temperature",)),
    "battery": (_SENSES, ("battery",)),
    "sensor": (_SENSES, ()),
    "device": ((*_WORKED, "siren", "vacuum", "camera", "water_heater", *_SENSES), ()),
    "rule": (("automation",), ()),
}
"""Each kind's domains, and its device classes if it doesn't take them all. The narrower comes first."""
KINDS = tuple(_KINDS)


def of_kind(kind: str, places: Collection[str], home: Home, status: Status | None = None) -> list[Entity]:
    """Diagnostic entities count, exposed or not, as batteries and where the question is what is offline."""
    domains, classes = _KINDS[kind]
    upkeep = kind == "battery" or status is Status.OFFLINE
    return [
        entity
        for entity in home.of_domain(*domains)
        if (not classes or entity.device_class in classes)
        and (upkeep if entity.category == "diagnostic" else entity.usable and not entity.category)
        and (not places or any(place in places for place in places_of(entity, home)))
    ]


def kinds_of(entity: Entity) -> list[str]:
    """The narrowest first."""
    return [
        kind
        for kind, (domains, classes) in _KINDS.items()
        if entity.domain in domains and (not classes or entity.device_class in classes)
    ]


def places_of(entity: Entity, home: Home) -> list[str]:
    """Its room and its floor, as names."""
    area = home.area_of(entity.id)
    return [f"area.{area.id}", *([f"floor.{area.floor_id}"] if area.floor_id else [])] if area else []
