"""What verifying and rehearsing cost in a large home, against reading its automations once.

script/bench verify [--json]
"""

import argparse
import json
import math
import statistics
import time
from dataclasses import replace
from datetime import UTC, datetime

from rule_engine.format import read_rule
from rule_engine.history import History, Reading
from rule_engine.home import Area, Automation, Entity, Home
from rule_engine.rehearsal import WEEK, rehearse
from rule_engine.verify import rules_of, verify

ENTITIES, AUTOMATIONS, ROOMS, DRAFTS, READINGS = 5000, 500, 50, 100, 10_080
KINDS = (
    ("light.lamp", "off"),
    ("binary_sensor.motion", "off"),
    ("sensor.meter", "20"),
    ("switch.plug", "on"),
)
NOW = datetime(2026, 6, 10, 12, tzinfo=UTC)


def automation(n):
    """Fifty rooms share them, so that every draft meets several others over the same lamps."""
    room = n % ROOMS
    triggers = (
        {"trigger": "state", "entity_id": f"binary_sensor.motion_{room}", "to": ("on", "off")[n % 2]},
        {"trigger": "numeric_state", "entity_id": f"sensor.meter_{room}", "above": n % 40},
        {"trigger": "time", "at": f"{n % 24:02}:30"},
        {"trigger": "sun", "event": "sunset"},
        {"trigger": "state", "entity_id": f"light.lamp_{(room + 1) % ROOMS}", "to": "on"},
        {"trigger": "state", "entity_id": "person.anna", "to": "not_home"},
        {"trigger": "state", "entity_id": f"light.lamp_{room}", "to": "on", "for": 600},
    )
    conditions = ([], [{"condition": "sun", "after": "sunset"}], [{"condition": "time", "after": "07:00"}])
    targets = ({"entity_id": f"light.lamp_{room}"}, {"area_id": f"room_{room}"})
    return {
        "id": f"rule_{n}",
        "triggers": [triggers[n % len(triggers)]],
        "conditions": conditions[n % len(conditions)],
        "actions": [{"action": f"light.turn_{('on', 'off')[n // 7 % 2]}", "target": targets[n // 3 % 2]}],
    }


def large_home():
    entities = [
        Entity(f"{kind}_{n}", f"{kind} {n}", state, area_id=f"room_{n % ROOMS}")
        for kind, state in KINDS
        for n in range(ENTITIES // len(KINDS))
    ]
    configs = [automation(n) for n in range(AUTOMATIONS)]
    return Home(
        entities={one.id: one for one in (*entities, Entity("person.anna", "Anna", "home"))},
        areas={f"room_{n}": Area(f"room_{n}", f"Room {n}") for n in range(ROOMS)},
        automations=tuple(Automation(f"automation.{c['id']}", c["id"], c["id"], c, c) for c in configs),
        actions=frozenset({"light.turn_on", "light.turn_off"}),
        time_zone="Europe/Rome",
        latitude=43.7,
        longitude=10.4,
    )


def milliseconds(work, *arguments):
    began = time.process_time()
    work(*arguments)
    return 1000 * (time.process_time() - began)


def measure():
    home = large_home()
    reading = milliseconds(rules_of, home)
    drafts = [read_rule(automation(AUTOMATIONS + n)) for n in range(DRAFTS)]
    times = [milliseconds(verify, draft, replace(home), NOW) for draft in drafts]
    step = WEEK / READINGS
    week = [Reading(NOW - WEEK + step * n, f"{20 + 10 * math.sin(n / 99):.2f}") for n in range(READINGS)]
    watching = automation(1) | {
        "triggers": [{"trigger": "numeric_state", "entity_id": "sensor.meter_1", "above": 25}]
    }
    history = History(NOW - WEEK, NOW, {"sensor.meter_1": week})
    return {
        "read_automations_ms": reading,
        "verify_median_ms": statistics.median(times),
        "verify_worst_ms": max(times),
        "verify_median_to_reading": statistics.median(times) / reading,
        "rehearse_week_ms": milliseconds(rehearse, read_rule(watching), history, home),
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--json", action="store_true")
    as_json = parser.parse_args().json
    figures = {name: round(value, 2) for name, value in measure().items()}
    print(
        json.dumps(figures)
        if as_json
        else "\n".join(f"{name:28}{value:8}" for name, value in figures.items())
    )


if __name__ == "__main__":
    main()
