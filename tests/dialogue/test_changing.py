"""Changes that retell their rule, and the guards against reading back one that was half understood."""

from datetime import time, timedelta

import pytest

from pipeline.turn import Expects
from rule_engine import rule as r
from rule_engine.format import read_rule
from tests.dialogue.saying import every, the
from tests.talking import Talk


def call(action, *entities, **data):
    return {"action": action, "target": {"entity_id": list(entities)}, "data": data}


def rule(alias, trigger, *actions, conditions=()):
    return {
        "id": alias,
        "alias": alias,
        "triggers": [trigger],
        "conditions": list(conditions),
        "actions": list(actions),
    }


def at(clock):
    return {"trigger": "time", "at": clock}


GIVEN = [
    rule(
        "Water the tomatoes",
        at("07:00:00"),
        call("valve.open_valve", "valve.tomato_drip"),
        {"delay": {"minutes": 20}},
        call("valve.close_valve", "valve.tomato_drip"),
    ),
    rule(
        "Mail's here",
        {"trigger": "state", "entity_id": "binary_sensor.mailbox", "to": "on"},
        {"action": "notify.mobile_app_whitneys_iphone", "data": {"message": "Mail is here"}},
    ),
    rule(
        "Sunroom too hot",
        {"trigger": "numeric_state", "entity_id": "sensor.sunroom_temperature", "above": 80},
        call("fan.set_percentage", "fan.sunroom", percentage=50),
        conditions=[{"condition": "state", "entity_id": "person.loretta", "state": "home"}],
    ),
    rule("Goodnight", at("22:30:00"), call("light.turn_off", "light.kitchen_cans", "light.desk_lamp")),
]


def changed(*lines):
    """The automations that differ after these lines and a yes."""
    talk = Talk("virginia", given=GIVEN)
    before, response = talk.saved, talk.say(*lines)
    assert response.expects is Expects.CONFIRMATION, response.say
    talk.say("yes")
    return [read_rule(config) for config in talk.saved if config not in before]


@pytest.mark.parametrize(
    ("line", "minutes"),
    [
        ("give the tomatoes ten more minutes when they get watered", 30),
        ("cut the tomato watering by five minutes", 15),
        ("cut the tomato watering down to twelve", 12),
        ("change the tomato watering so it runs twice as long", 40),
    ],
)
def test_a_length_is_found_however_the_rule_is_retold(line, minutes):
    (after,) = changed(line)
    assert the(r.Delay, after).duration == timedelta(minutes=minutes)
    assert the(r.TimeTrigger, after).at == (time(7),)


@pytest.mark.parametrize(
    ("line", "phones"),
    [
        ("you know the message i get about the mail walt wants it too", {"whitneys_iphone", "walts_phone"}),
        ("the mail alert should go to walt and not me", {"walts_phone"}),
    ],
)
def test_who_is_told(line, phones):
    (after,) = changed(line)
    assert {one.action.removeprefix("notify.mobile_app_") for one in every(r.Notify, after)} == phones


def test_even_if_takes_a_condition_out():
    (after,) = changed("run the sunroom fan even if loretta isn't home")
    assert not after.conditions
    assert the(r.NumericTrigger, after).above == 80


def test_a_prohibition_is_not_turned_round():
    (after,) = changed("don't water the tomatoes if it's raining")
    assert "rainy" in the(r.StateCondition, the(r.Not, after)).states


def test_another_time_on_some_days_spares_the_others():
    kept, copy = changed("make goodnight run at eleven on fridays and saturdays")
    assert (the(r.TimeTrigger, kept).at, the(r.TimeTrigger, copy).at) == ((time(22, 30),), (time(23),))
    assert the(r.TimeCondition, kept).weekdays == ("mon", "tue", "wed", "thu", "sun")
    assert the(r.TimeCondition, copy).weekdays == ("fri", "sat")


def test_leaving_one_light_on_still_switches_off_the_other():
    (after,) = changed("goodnight should leave the desk lamp on")
    assert [(one.action, one.entities) for one in every(r.Call, after)] == [
        ("light.turn_off", ("light.kitchen_cans",))
    ]


def test_our_own_message_follows_the_event():
    (after,) = changed("when the side gate opens text me", "no when it closes")
    assert "closes" in the(r.Notify, after).message


@pytest.mark.parametrize(
    "lines",
    [
        ["get rid of the delay on the tomato watering"],
        ["the mail alert should keep nagging me every ten minutes"],
        ["i would like to change the time when the desk lamp goes off in goodnight"],
        ["at six am set the upstairs thermostat to seventy", "no the upstairs thermostat"],
    ],
)
def test_what_fits_badly_ends_in_a_question(lines):
    talk = Talk("virginia", given=GIVEN)
    response = talk.say(*lines)
    assert response.expects is Expects.ANSWER, response.say
    assert not talk.house.performed
