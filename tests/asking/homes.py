"""The flat with some automations, for the tests of questions and of managing."""

from dataclasses import replace

from tests.talking import Talk

WEEKDAYS = {"condition": "time", "weekday": ["mon", "tue", "wed", "thu", "fri"]}


def call(action, entity_id, **data):
    return {"action": action, "target": {"entity_id": entity_id}} | ({"data": data} if data else {})


def at(time):
    return {"trigger": "time", "at": time}


def becomes(entity_id, state, **more):
    return {"trigger": "state", "entity_id": entity_id, "to": state} | more


def tell(message):
    return {"action": "notify.mobile_app_annas_phone", "data": {"message": message}}


def automation(alias, trigger, *actions, conditions=(), **more):
    key = alias.lower().replace(" ", "_")
    parts = {"triggers": [trigger], "conditions": list(conditions), "actions": list(actions)}
    return {"id": key, "alias": alias} | parts | more


COFFEE = automation(
    "Morning coffee", at("07:00:00"), call("switch.turn_on", "switch.coffee_machine"), conditions=[WEEKDAYS]
)
PATH = automation(
    "Night path", becomes("binary_sensor.corridor_motion", "on"), call("light.turn_on", "light.corridor")
)
FRIDGE = automation(
    "Fridge left open", becomes("binary_sensor.fridge_door", "on", **{"for": "00:02:00"}), tell("Shut it")
)
EVENING = automation(
    "Evening lights",
    {"trigger": "sun", "event": "sunset"},
    call("light.turn_on", "light.floor_lamp"),
    call("light.turn_on", "light.balcony"),
)
ARRIVAL = automation("Welcome", becomes("person.anna", "home"), call("light.turn_on", "light.entrance"))
MOTION = automation(
    "Hall sensor", becomes("binary_sensor.entrance_motion", "on"), call("light.turn_on", "light.entrance")
)
BINS = automation("Trash reminder", at("19:00:00"), tell("Take it out"), initial_state=False)
SMOKE = automation(
    "Smoke", becomes("binary_sensor.kitchen_smoke", "on"), call("siren.turn_on", "siren.siren")
)
UNLOCK = automation(
    "Let Marco in", becomes("person.marco", "home"), call("lock.unlock", "lock.nuki"), initial_state=False
)
WATERING = automation(
    "Watering",
    becomes("input_boolean.guest_mode", "on"),
    call("valve.open_valve", "valve.irrigation"),
    {"delay": "01:00:00"},
    call("valve.close_valve", "valve.irrigation"),
)
USUAL = (COFFEE, PATH, FRIDGE, EVENING, ARRIVAL, MOTION, BINS)


def flat(*given, **options):
    return Talk("flat", given=given or USUAL, **options)


def marked(talk, **fields):
    """With every automation protected, read-only or running."""
    home = talk.house.home
    talk.house.home = replace(home, automations=tuple(replace(one, **fields) for one in home.automations))
    return talk


def aliases(talk, enabled=None):
    return {one.alias for one in talk.house.home.automations if enabled in (None, one.enabled)}


def untouched(talk):
    return not (talk.house.journal or talk.house.performed or talk.house.taught)
