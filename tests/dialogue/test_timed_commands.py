"""What is temporary ends as it began, and can be listed, replaced and called off."""

from datetime import timedelta

import pytest

from pipeline.turn import Expects
from tests.dialogue.saying import switched
from tests.talking import Talk


def to_come(talk):
    return [
        ((timer.due - talk.house.now) // timedelta(seconds=1), call.action, dict(call.data))
        for timer in talk.house.timers
        for call in timer.actions
    ]


@pytest.mark.parametrize(
    ("lines", "later"),
    [
        (["turn on the dryer for .5 hours"], [(1800, "switch.turn_off", {})]),
        (["turn off the humidifier for ten minutes"], [(600, "humidifier.turn_on", {})]),
        (["set the heating to 23 for an hour"], [(3600, "climate.set_temperature", {"temperature": 20})]),
        (["keep the irrigation closed for ten minutes"], []),
        (
            ["turn on the dryer for a minute", "turn on the dryer for an hour"],
            [(3600, "switch.turn_off", {})],
        ),
        (["turn on the dryer for an hour", "turn off the dryer"], []),
        (
            ["turn on the desk lamp for an hour", "set the desk lamp to 20 percent"],
            [(3600, "light.turn_off", {})],
        ),
        (["turn on the dryer for an hour", "turn on the desk lamp"], [(3600, "switch.turn_off", {})]),
        (["turn on the dryer for an hour", "cancel the timer"], []),
        (
            ["turn on the dryer for a minute", "turn off the dryer in an hour"],
            [(3600, "switch.turn_off", {})],
        ),
        (
            ["turn on the dryer for an hour", "turn on the dryer in thirty seconds", "cancel that"],
            [(3600, "switch.turn_off", {})],
        ),
        (
            ["turn off the heating for an hour", "set the heating to 21"],
            [(3600, "climate.set_hvac_mode", {"hvac_mode": "heat"})],
        ),
    ],
)
def test_what_is_left_to_do(lines, later):
    talk = Talk()
    talk.say(*lines)
    assert to_come(talk) == later


@pytest.mark.parametrize(
    "words",
    ["cancel that", "undo", "never mind", "cancel the siren", "don't sound the siren", "leave it off"],
)
def test_a_delayed_command_is_called_off(words):
    talk = Talk()
    talk.say("turn on the siren in thirty seconds")
    assert to_come(talk) == [(30, "siren.turn_on", {})]
    talk.say(words)
    assert not to_come(talk) and not switched(talk)


@pytest.mark.parametrize("words", ["don't cancel that", "don't worry", "never mind"])
def test_only_a_plain_cancel_ends_what_is_temporary(words):
    talk = Talk()
    talk.say("turn off the humidifier for an hour", words)
    assert len(switched(talk)) == len(to_come(talk)) == 1


def test_a_wait_that_runs_out_switches_off_but_never_unlocks():
    talk = Talk(states={"lock.nuki": "unlocked", "person.marco": "not_home"})
    talk.say("lock the Nuki until Marco gets home", "yes", "turn on the dryer until Marco gets home", "yes")
    needs = {timer.device: timer.needs_its_event for timer in talk.house.timers}
    assert needs == {"lock.nuki": True, "switch.dryer": False}


def test_what_is_pending_has_timers_and_one_offs():
    talk = Talk()
    assert talk.say("what's pending").say == "Nothing is pending."
    talk.say("turn on the dryer for an hour", "turn on the desk lamp in two hours", "yes")
    said = talk.say("what's pending").say
    assert "turn off the dryer" in said and "turn on the desk lamp" in said


@pytest.mark.parametrize("agreed", [[], ["yes"]])
def test_a_longer_delay_takes_the_place_of_the_first(agreed):
    talk = Talk()
    talk.say("turn on the desk lamp in one hour", *agreed, "turn on the desk lamp in three hours", "yes")
    assert [one["triggers"][0]["at"] for one in talk.saved] == ["15:00:00"]


def test_one_offs_at_stated_times_stand_side_by_side():
    talk = Talk()
    talk.say("turn on the dryer in one hour", "yes")
    talk.say("turn on the dryer at 6 pm today", "yes", conversation="another")
    assert len(talk.saved) == 2


@pytest.mark.parametrize("words", ["cancel the timer", "cancel the desk lamp", "leave the desk lamp off"])
def test_a_one_off_is_called_off_after_a_yes(words):
    talk = Talk()
    talk.say("turn on the desk lamp in one hour", "yes")
    assert talk.say(words).expects is Expects.CONFIRMATION and talk.saved
    talk.say("yes")
    assert not talk.saved
