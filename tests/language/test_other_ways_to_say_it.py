"""Each roundabout request saves the same rules as its plain form."""

import pytest

from pipeline.turn import Expects
from tests.talking import Talk


def read_back(words, room=None):
    response = Talk("family", room=room).say(words)
    assert response.expects is Expects.CONFIRMATION, response.say
    return response.say.rpartition(". ")[0]


@pytest.mark.parametrize(
    ("roundabout", "plain"),
    [
        ("I would like that the porch light is turning on at sunset", "at sunset turn on the porch light"),
        ("what I'm trying to do is have the shades close at sunset", "at sunset close the shades"),
        ("at 9 pm it is necessary to lock the front door", "at 9 pm lock the front door"),
        (
            "is there a way to have the porch light and the chandelier turn on when Chris gets home",
            "when Chris gets home turn on the porch light and the chandelier",
        ),
        ("have the Keurig come on weekdays at 6 am", "on weekdays at 6 am turn on the Keurig"),
        ("start the Keurig at ten till six in the morning", "at 5:50 am turn on the Keurig"),
        ("when the side gate opens me and Chris get a message", "when the side gate opens text me and Chris"),
        (
            "I keep forgetting to lock the front door so do it every day at 10 pm",
            "every day at 10 pm lock the front door",
        ),
    ],
)
def test_unusual_grammar(roundabout, plain):
    assert read_back(roundabout) == read_back(plain)


@pytest.mark.parametrize(
    ("prohibition", "plain"),
    [
        (
            "the space heater must never be left on for more than two hours",
            "when the space heater has been on for two hours turn it off",
        ),
        (
            "never let the garage door stay open for more than 20 minutes",
            "when the garage door has been open for 20 minutes close it",
        ),
        (
            "never let the office get under 60 degrees, if that happens turn on the space heater",
            "when the office drops below 60 degrees turn on the space heater",
        ),
        (
            "the space heater shouldn't be on when nobody has been in the office for 15 minutes",
            "when nobody has been in the office for 15 minutes turn off the space heater",
        ),
    ],
)
def test_what_must_never_be_is_put_right_when_it_is(prohibition, plain):
    assert read_back(prohibition) == read_back(plain)


@pytest.mark.parametrize(
    ("slip", "plain"),
    [
        (
            "at sunset turn on the chandelier sorry not the chandelier the porch light",
            "at sunset turn on the porch light",
        ),
        (
            "turn on the porch light twenty minutes no half an hour before sunset",
            "turn on the porch light half an hour before sunset",
        ),
        ("at sunset turn on the island pendence", "at sunset turn on the island pendants"),
        ("at 10 pm lock the slag lock", "at 10 pm lock the front door"),
    ],
)
def test_slips_of_the_speaker_and_of_the_recogniser(slip, plain):
    assert read_back(slip) == read_back(plain)


@pytest.mark.parametrize(
    "words",
    [
        "preheat the sauna every Saturday at 5 pm",
        "let me know when the office radon goes above 4",
        "when my daddy comes home turn on the porch light",
    ],
)
def test_what_the_home_lacks_is_not_taken_for_something_that_it_has(words):
    assert Talk("family").say(words).expects is not Expects.CONFIRMATION


def test_no_motion_means_none_in_the_room_that_is_spoken_of():
    assert read_back(
        "turn off the lights in here when there hasn't been any motion for 20 minutes", "Garage"
    ) == read_back("when there's no motion in the garage for 20 minutes turn off the shop lights")
