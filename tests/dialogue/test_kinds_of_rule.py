"""Rules beyond "when this, do that". It is noon on Wednesday 11 March 2026."""

from dataclasses import replace
from datetime import date, time, timedelta

import pytest

from pipeline.turn import Expects
from rule_engine import rule as r
from rule_engine.format import read_rule
from rule_engine.shapes import branches
from tests.dialogue.saying import every, saved, the, with_entity
from tests.houses import load_house
from tests.talking import Talk

TODAY, TOMORROW, SUNDAY = date(2026, 3, 11), date(2026, 3, 12), date(2026, 3, 15)
LAMP_ON, LAMP_OFF = (r.Call(f"light.turn_{way}", ("light.floor_lamp",)) for way in ("on", "off"))


@pytest.mark.parametrize(
    ("words", "day", "at"),
    [
        ("in 20 minutes", TODAY, time(12, 20)),
        ("in 13 hours", TOMORROW, time(1)),
        ("tonight at 9", TODAY, time(21)),
        ("tomorrow at 7 am", TOMORROW, time(7)),
        ("tomorrow morning at 7", TOMORROW, time(7)),
    ],
)
def test_a_one_off_runs_on_one_day(words, day, at):
    rule = saved(f"turn on the floor lamp {words}")
    assert rule.triggers == (r.TimeTrigger((at,)),)
    assert (rule.conditions, rule.actions) == ((r.DateCondition(day, day),), (LAMP_ON,))


def test_until_sunday():
    rule = saved("until Sunday turn on the floor lamp at sunset")
    assert rule.triggers == (r.SunTrigger("sunset"),) and the(r.DateCondition, rule).last == SUNDAY


@pytest.mark.parametrize("words", ["at most once an hour", "but no more than once an hour"])
def test_at_most_once_an_hour(words):
    rule = saved(f"notify me when the fridge door opens {words}")
    assert rule.conditions == (r.CooldownCondition(timedelta(hours=1)),)
    assert the(r.Trigger, rule).entities == ("binary_sensor.fridge_door",)


def test_every_ten_minutes():
    rule = saved("every 10 minutes turn off the floor lamp")
    assert (rule.triggers, rule.actions) == ((r.IntervalTrigger(timedelta(minutes=10)),), (LAMP_OFF,))


def test_repeating_until_something_changes():
    rule = saved("when the fridge door opens notify me every 5 minutes until it is closed")
    loop, door = the(r.Repeat, rule), ("binary_sensor.fridge_door",)
    assert loop.until == (r.StateCondition(door, ("off",)),) or loop.while_ == (
        r.StateCondition(door, ("on",)),
    )
    assert every(r.Notify, loop) and the(r.Delay, loop).duration == timedelta(minutes=5)
    assert the(r.StateTrigger, rule).to == ("on",)


def test_if_and_otherwise():
    rule = saved("every day at 9 pm if the TV is on turn on the floor lamp otherwise turn it off")
    choice = the(r.If, rule)
    assert (choice.then, choice.otherwise, rule.conditions) == ((LAMP_ON,), (LAMP_OFF,), ())
    assert the(r.StateCondition, choice).entities == ("media_player.tv",)


@pytest.mark.parametrize(("words", "event"), [("leaves work", "leave"), ("gets to work", "enter")])
def test_a_named_zone(words, event):
    home = with_entity(
        load_house("flat"), "zone.work", "Work", "0", latitude=43.7, longitude=10.5, radius=100
    )
    rule = saved(f"when Marco {words} turn on the floor lamp", home=home)
    assert rule.triggers == (r.ZoneTrigger(("person.marco",), "zone.work", event),)


@pytest.mark.parametrize("words", ["the doorbell rings", "someone rings the doorbell"])
def test_a_doorbell_that_is_an_event_entity_does_not_ring_by_coming_back_online(words):
    home = with_entity(
        load_house("flat"), "event.bell", "Doorbell", "unknown", device_class="doorbell", event_types=["ring"]
    )
    trigger = the(r.StateTrigger, saved(f"when {words} turn on the floor lamp", home=home))
    assert (trigger.entities, trigger.to) == (("event.bell",), ())
    assert "unavailable" in trigger.not_from and "unavailable" in trigger.not_to


@pytest.mark.parametrize(
    "words",
    [
        "the outdoor temperature drops below the bedroom temperature",
        "it gets colder outside than in the bedroom",
    ],
)
def test_one_sensor_against_another(words):
    trigger = the(r.NumericTrigger, saved(f"when {words} notify me"))
    assert (trigger.entities, trigger.below) == (
        ("sensor.outdoor_temperature",),
        "sensor.bedroom_temperature",
    )


@pytest.mark.parametrize(
    ("words", "action", "data"),
    [
        (
            "fade the floor lamp up to 80% over 10 minutes",
            "light.turn_on",
            {"brightness_pct": 80, "transition": 600},
        ),
        ("fade out the floor lamp over 30 seconds", "light.turn_off", {"transition": 30}),
    ],
)
def test_fades(words, action, data):
    assert saved(f"every day at 7 am {words}").actions == (r.Call(action, ("light.floor_lamp",), data),)


def test_a_night_that_begins_on_friday_ends_on_saturday():
    talk = Talk()
    talk.say("on Fridays keep the floor lamp on from 10 pm to 2 am", "yes")
    parts = [part for config in talk.saved for part in branches(read_rule(config))]
    on, off = sorted(parts, key=lambda part: part.actions != (LAMP_ON,))
    assert (on.triggers[0].at, the(r.TimeCondition, on).weekdays) == ((time(22),), ("fri",))
    assert (off.triggers[0].at, off.actions) == ((time(2),), (LAMP_OFF,))
    assert [one.weekdays for one in every(r.TimeCondition, off)] == [("sat",)]


def test_with_nothing_to_speak_through_a_notification_is_offered():
    home = load_house("flat")
    mute = {key: one for key, one in home.entities.items() if one.domain not in ("tts", "assist_satellite")}
    talk = Talk(replace(home, entities=mute))
    response = talk.say("when the front door opens announce welcome home on the living room speaker")
    assert response.expects is Expects.ANSWER and "notif" in response.say
    assert talk.say("yes").expects is Expects.CONFIRMATION
    talk.say("yes")
    notice = the(r.Notify, read_rule(talk.saved[0]))
    assert (notice.action, notice.message.lower()) == ("notify.mobile_app_annas_phone", "welcome home")


EVENING = {
    "id": "evening",
    "alias": "Evening glow",
    "triggers": [{"trigger": "time", "at": "19:00:00"}],
    "actions": [{"action": "light.turn_on", "target": {"entity_id": "light.floor_lamp"}}],
}


def test_a_rule_that_fights_another_names_it_before_the_yes():
    response = Talk(given=[EVENING]).say("every day at 7 pm turn off the floor lamp")
    assert "Evening glow" in response.say and response.expects is Expects.CONFIRMATION


def test_a_rule_that_exists_is_named_and_not_saved_twice():
    talk = Talk(given=[EVENING])
    assert "Evening glow" in talk.say("every day at 7 pm turn on the floor lamp").say
    talk.say("yes")
    assert talk.saved == [EVENING]
