"""Automations and helpers that the tests of the client and the ledger share."""

import asyncio
import time

BLUEPRINT = {
    "id": "from_blueprint",
    "alias": "Motion light",
    "use_blueprint": {
        "path": "homeassistant/motion_light.yaml",
        "input": {
            "motion_entity": "binary_sensor.corridor_motion",
            "light_target": {"entity_id": "light.corridor"},
        },
    },
}
LEGACY = {
    "id": "legacy",
    "alias": "Café für Zoë ☕",
    "trigger": {"platform": "state", "entity_id": "binary_sensor.front_door", "to": "on"},
    "condition": [],
    "action": [
        {"service": "light.turn_on", "entity_id": "light.entrance"},
        {
            "if": "{{ true }}",
            "then": [{"service": "notify.mobile_app_annas_phone", "data": {"message": "Già"}}],
        },
    ],
}


def rule(key, light="light.entrance", **more):
    return {
        "id": key,
        "alias": key.replace("_", " ").capitalize(),
        "triggers": [{"trigger": "state", "entity_id": "binary_sensor.front_door", "to": "on"}],
        "actions": [turn("on", light)],
    } | more


def turn(how, entity_id):
    return {"action": f"{entity_id.partition('.')[0]}.turn_{how}", "target": {"entity_id": entity_id}}


async def eventually(condition, seconds=90):
    """The first true value of `condition()`, which may be a coroutine function."""
    deadline = time.monotonic() + seconds
    while True:
        value = condition()
        if value := (await value if asyncio.iscoroutine(value) else value):
            return value
        assert time.monotonic() < deadline, f"Still false after {seconds} s."
        await asyncio.sleep(0.05)
