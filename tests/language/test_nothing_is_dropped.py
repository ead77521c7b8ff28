"""Words that say when are kept, asked about or refused. They are never passed over."""

import pytest

from pipeline.turn import Expects
from tests.dialogue.saying import switched
from tests.talking import Talk


@pytest.mark.parametrize(
    ("plain", "qualified"),
    [
        ("at 7 am turn on the irrigation", "every other day at 7 am turn on the irrigation"),
        ("at 7 am turn on the irrigation", "on the 1st of every month at 7 am turn on the irrigation"),
        ("at 7 am turn on the dryer", "on the first Monday of every month at 7 am turn on the dryer"),
        ("at 7 am turn on the dryer", "on February 30th at 7 am turn on the dryer"),
        ("when the front door opens notify me", "when the front door opens twice notify me"),
        ("when the front door opens notify me", "next time the front door opens notify me"),
        (
            "when the front door opens notify me",
            "when the front door is open for 99999999999999999999 hours notify me",
        ),
        ("turn on the floor lamp", "in 99999999999999999999 minutes turn on the floor lamp"),
        (
            "when the bedroom temperature rises above 3 degrees notify me",
            "when the bedroom temperature rises by 3 degrees notify me",
        ),
    ],
)
def test_a_qualified_request_is_not_taken_for_the_plain_one(plain, qualified):
    talk = Talk()
    response = talk.say(qualified)
    assert not switched(talk)
    assert response.expects is not Expects.CONFIRMATION or response.say != Talk().say(plain).say


def test_a_time_moved_past_midnight_takes_its_day_along():
    said = Talk().say("at 11:50 pm on Fridays turn on the floor lamp", "make it 20 minutes later").say
    assert "Saturdays at 12:10 AM" in said


@pytest.mark.parametrize("verb", ["pause", "stop", "mute"])
def test_a_stray_number_does_not_take_the_place_of_the_verb(verb):
    talk = Talk()
    assert talk.say(f"{verb} the TV 2").expects is Expects.ANSWER
    assert not talk.house.performed
