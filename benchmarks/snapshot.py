"""What the live picture of a large home costs, against reading Home Assistant's states afresh.

script/bench snapshot [--json]
"""

import argparse
import asyncio
import json
import statistics
import tempfile
import time
from pathlib import Path

import yaml

from rule_engine.change import Change, Create
from satellite.hass import HassClient
from satellite.store import Database, JournalledLedger
from tests.launcher import HomeAssistant

ENTITIES, AUTOMATIONS, ROOMS, ROUNDS = 5000, 500, 50, 50
CALM_SECONDS = 20
"""A Home Assistant that has just started is busy recording every entity."""


def write_house(path):
    entities = [
        {"id": f"switch.plug_{n}", "name": f"Plug {n}", "area": f"Room {n % ROOMS}", "state": "off"}
        for n in range(ENTITIES)
    ]
    place = {"time_zone": "Europe/Rome", "unit_system": "metric", "latitude": 43.7, "longitude": 10.4}
    rooms = {f"Room {n}": [] for n in range(ROOMS)}
    path.write_text(
        json.dumps(place | {"areas": rooms, "people": ["Anna"], "notify": [], "entities": entities})
    )


def automation(n):
    return {
        "id": f"rule_{n}",
        "alias": f"Rule {n}",
        "triggers": [{"trigger": "state", "entity_id": f"switch.plug_{n}", "to": "on"}],
        "actions": [{"action": "switch.turn_on", "target": {"entity_id": f"switch.plug_{n + 1000}"}}],
    }


async def milliseconds(work):
    began = time.perf_counter()
    await work
    return 1000 * (time.perf_counter() - began)


async def measure(ha, folder):
    async with HassClient(ha.url, ha.token) as hass, JournalledLedger(hass, Database(folder)) as ledger:
        first = await milliseconds(hass.snapshot())
        await asyncio.sleep(CALM_SECONDS)
        times = {"unchanged": [], "one state changed": [], "get_states": []}
        for n in range(ROUNDS):
            await asyncio.sleep(0.05)
            times["unchanged"].append(await milliseconds(hass.snapshot()))
            await asyncio.to_thread(ha.set, f"switch.plug_{3000 + n}", "on")
            times["one state changed"].append(await milliseconds(hass.snapshot()))
        for _ in range(ROUNDS):
            times["get_states"].append(await milliseconds(hass.command("get_states")))
        save = await milliseconds(ledger.apply(Change((Create(automation(AUTOMATIONS)),)), "bench"))
        assert len((await hass.snapshot()).automations) == AUTOMATIONS + 1
    medians = {name: statistics.median(values) for name, values in times.items()}
    return {name: round(value, 1) for name, value in {"first": first, **medians, "save": save}.items()}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--json", action="store_true")
    as_json = parser.parse_args().json
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write_house(folder / "large.yaml")
        automations = yaml.safe_dump([automation(n) for n in range(AUTOMATIONS)])
        with HomeAssistant(folder / "large.yaml", automations=automations) as ha:
            figures = asyncio.run(measure(ha, folder / "state"))
    if as_json:
        print(json.dumps({"entities": ENTITIES, "automations": AUTOMATIONS, "milliseconds": figures}))
    else:
        print(f"{ENTITIES} entities and {AUTOMATIONS} automations, in milliseconds:")
        for name, value in figures.items():
            print(f"  {name:20}{value:8}")


if __name__ == "__main__":
    main()
