"""The test flat, by itself or with nine other test houses as its wings."""

from itertools import cycle, islice

import yaml

from tests.houses import HOUSES, slug

WINGS = "chalet colonial duplex farm gatehouse lakehouse millhouse palazzo vicarage".split()  # noqa: SIM905
AUTOMATIONS_A_HOUSE = 20
OF_THE_WHOLE_HOME = ("weather.", "person.", "zone.", "sun.")


def _read(name):
    return yaml.safe_load((HOUSES / f"{name}.yaml").read_text(encoding="utf-8"))


def _in_wing(wing, entity):
    named = {"id": entity["id"].replace(".", f".{wing}_"), "name": f"{wing.title()} {entity['name']}"}
    area = {"area": f"{wing.title()} {entity['area']}"} if entity.get("area") else {}
    return entity | named | area | {"aliases": []}


def _automations(entities):
    """Each light follows a sensor, or goes off at night."""
    sensors = [one for one in entities if one["id"].startswith("binary_sensor.")]
    lights = [one for one in entities if one["id"].startswith("light.")]
    for n, (sensor, light) in enumerate(islice(zip(cycle(sensors), cycle(lights)), AUTOMATIONS_A_HOUSE)):
        timed, when = n % 3 == 2, {"trigger": "state", "entity_id": sensor["id"], "to": "on"}
        alias = f"{light['name']} " + (f"off at night {n}" if timed else f"with {sensor['name']}")
        yield {
            "id": f"{slug(alias)}_{n}",
            "alias": alias,
            "triggers": [{"trigger": "time", "at": f"23:{n:02}"} if timed else when],
            "conditions": [{"condition": "sun", "after": "sunset"}] * (n % 2),
            "actions": [
                {"action": f"light.turn_{'off' if timed else 'on'}", "target": {"entity_id": light["id"]}}
            ],
        }


def write_home(folder, large):
    """The house file, and the text of its automations."""
    house = _read("flat")
    automations = list(_automations(house["entities"]))
    for wing in WINGS if large else ():
        other = _read(wing)
        entities = [
            _in_wing(wing, one) for one in other["entities"] if not one["id"].startswith(OF_THE_WHOLE_HOME)
        ]
        house["areas"] |= {f"{wing.title()} {area}": [] for area in other["areas"]}
        house["entities"] += entities
        automations += _automations(entities)
    (path := folder / "house.yaml").write_text(yaml.safe_dump(house), encoding="utf-8")
    return path, yaml.safe_dump(automations, sort_keys=False)
