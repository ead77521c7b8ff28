"""Which device is meant, and which words stand after speakers correct themselves."""

import pytest

from pipeline.turn import Expects
from tests.dialogue.saying import saved, switched
from tests.talking import Talk


@pytest.mark.parametrize(
    ("house", "room", "name", "meant"),
    [
        ("flat", None, "the telly", "media_player.tv"),
        ("flat", None, "the hallway light", "light.corridor"),
        ("flat", None, "the light in the bathroom", "light.bathroom"),
        ("flat", None, "the purifier", "fan.purifier"),
        ("flat", None, "the kitchen lights", "light.kitchen_ceiling light.kitchen_counter"),
        ("flat", None, "the floor and desk lamps", "light.floor_lamp light.desk_lamp"),
        ("flat", None, "the bedroom lights except the desk lamp", "light.bedroom_ceiling light.bedside_lamp"),
        ("flat", "Bathroom", "the light", "light.bathroom"),
        ("family", None, "the space heater", "switch.sonoff_s31_relay"),
        ("family", None, "the reading lamp", "switch.tp_link_smart_plug_a41f"),
        ("family", None, "the Keurig", "switch.kasa_ep25_3"),
        ("family", None, "Noah's ceiling light", "light.noah_ceiling"),
        ("family", None, "my nightstand", "light.hue_color_lamp_1"),
        ("family", "Emma's Room", "the ceiling light", "light.emma_ceiling"),
    ],
)
def test_names(house, room, name, meant):
    talk = Talk(house, room=room)
    response = talk.say(f"turn on {name}")
    assert {key for _, key in switched(talk)} == set(meant.split()), response.say


def test_a_name_that_only_sounds_like_one_is_offered_first():
    talk = Talk()
    assert talk.say("turn on the towel rale").expects is Expects.CONFIRMATION and not switched(talk)
    talk.say("yes")
    assert switched(talk) == [("switch.turn_on", "switch.towel_rail")]


def test_a_name_that_fits_several_is_asked_about():
    talk = Talk("family")
    response = talk.say("turn on the ceiling light")
    assert response.expects is Expects.ANSWER and not switched(talk)
    assert "Emma" in response.say and "Noah" in response.say
    talk.say("the one in Noah's room")
    assert switched(talk) == [("light.turn_on", "light.noah_ceiling")]


def test_a_device_that_the_home_lacks_is_not_guessed_at():
    talk = Talk()
    assert "dishwasher" in talk.say("turn on the dishwasher").say and not switched(talk)


@pytest.mark.parametrize(
    "words",
    [
        "every day at 6 pm no wait 7 pm turn on the floor lamp",
        "every day at 7 pm turn on the desk lamp sorry the floor lamp",
        "every day at 7 pm turn on the desk lamp, I mean the floor lamp",
        "every day at 7 pm turn off no turn on the floor lamp",
        "turn on the floor lamp every day at 6 pm, actually make that 7 pm",
        "um every day at at 7 pm uh turn on the the floor lamp please",
        "at sunrise open the, no scratch that, every day at 7 pm turn on the floor lamp",
        "every day at 7 pm turn on the floor lamp not the desk lamp",
    ],
)
def test_a_correction_leaves_no_trace(words):
    said, meant = saved(words), saved("every day at 7 pm turn on the floor lamp")
    assert (said.triggers, said.conditions, said.actions) == (meant.triggers, meant.conditions, meant.actions)


def test_a_name_said_in_full_beats_a_similar_one_in_the_draft():
    rule = saved("at sunset turn on the corridor light", "use the entrance light instead")
    assert [call.entities for call in rule.actions] == [("light.entrance",)]
