"""A test house grown to any size, with further rooms whose devices have the same ordinary names."""

import itertools
from dataclasses import replace

from rule_engine.home import Area, Entity
from tests.houses import load_house, slug

WINGS = ("Annex", "East", "West", "North", "South", "Coach house", "Lodge", "Tower", "Barn", "Studio", "Mews")
ROOMS = (
    "bedroom",
    "bathroom",
    "kitchen",
    "living room",
    "office",
    "corridor",
    "garage",
    "pantry",
    "gym",
    "terrace",
)
DEVICES = (
    *(("light", name, None, None) for name in ("ceiling light", "lamp", "wall light")),
    *(("binary_sensor", kind, kind, None) for kind in ("motion", "door", "window", "occupancy", "smoke")),
    *(
        ("sensor", kind, kind, unit)
        for kind, unit in (("temperature", "°C"), ("humidity", "%"), ("power", "W"))
    ),
    ("switch", "plug", "outlet", None),
    ("cover", "blind", "blind", None),
    ("fan", "fan", None, None),
    ("media_player", "speaker", "speaker", None),
)
DIAGNOSTICS = (("battery", "battery", "%"), ("signal strength", "signal_strength", "dBm"))


def _extras():
    for wing, room in itertools.product(WINGS, ROOMS):
        area = Area(slug(f"{wing} {room}"), f"{wing} {room}")
        for domain, device, kind, unit in DEVICES:
            yield area, _entity(domain, f"{area.name} {device}", kind, unit, area)
            for reading, reading_kind, reading_unit in DIAGNOSTICS:
                sensor = _entity(
                    "sensor", f"{area.name} {device} {reading}", reading_kind, reading_unit, area
                )
                yield area, replace(sensor, category="diagnostic")


def _entity(domain, name, kind, unit, area):
    attributes = {"device_class": kind, "unit_of_measurement": unit}
    state = "21.5" if unit else "closed" if domain == "cover" else "off"
    return Entity(f"{domain}.{slug(name)}", name, state, attributes, area_id=area.id)


def crowded(house, size=5000):
    home = load_house(house)
    extras = list(itertools.islice(_extras(), size - len(home.entities)))
    entities = {entity.id: entity for _, entity in extras} | dict(home.entities)
    assert len(entities) == size
    return replace(
        home,
        entities=entities,
        areas={area.id: area for area, _ in extras} | dict(home.areas),
        layout=object(),
    )
