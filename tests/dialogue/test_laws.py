"""What takes a yes, and what counts as one."""

from datetime import timedelta

import pytest

from pipeline.assistant import KEPT_FOR
from pipeline.turn import MAX_UTTERANCE_CHARACTERS, Cue, Expects
from rule_engine import rule as r
from rule_engine.format import read_rule
from tests.dialogue.saying import switched, the
from tests.talking import Talk

RULE = "when the front door opens turn on the floor lamp"


@pytest.fixture
def asked():
    talk = Talk()
    assert talk.say(RULE).expects is Expects.CONFIRMATION
    return talk


@pytest.mark.parametrize("words", ["yes", "Yes, please.", "yeah", "save it", "go ahead", "that's right"])
def test_a_yes_saves_once(asked, words):
    assert asked.say(words).cue is Cue.SAVED
    asked.say(words)
    assert len(asked.saved) == 1


@pytest.mark.parametrize(
    "words",
    [
        "",
        "...",
        "hmm",
        "maybe",
        "no",
        "yes but",
        "yes no",
        "yes wait",
        "don't save it",
        "not yet",
        "she said yes to him",
    ],
)
def test_nothing_else_saves(asked, words):
    asked.say(words)
    assert not asked.saved


def test_yes_but_changes_the_draft_and_asks_again(asked):
    response = asked.say("yes but only at weekends")
    assert not asked.saved and response.expects is Expects.CONFIRMATION
    asked.say("yes")
    assert the(r.TimeCondition, read_rule(asked.saved[0])).weekdays == ("sat", "sun")


def test_a_doubtful_yes_is_asked_for_again(asked):
    assert asked.say("yes", doubtful=True).expects is Expects.CONFIRMATION and not asked.saved
    assert asked.say("yes").cue is Cue.SAVED


def test_a_late_yes_has_the_rule_read_out_again(asked):
    assert "floor lamp" in asked.say("yes", in_reply=False).say and not asked.saved
    assert asked.say("yes").cue is Cue.SAVED


def test_a_yes_to_an_expired_draft_saves_nothing(asked):
    asked.house.now += KEPT_FOR + timedelta(seconds=1)
    asked.say("yes", "yes")
    assert not asked.saved


def test_a_yes_in_another_conversation_saves_nothing(asked):
    asked.say("yes", conversation="elsewhere")
    assert not asked.saved


def test_an_overlong_utterance_is_refused_and_the_draft_is_kept(asked):
    assert asked.say("yes " * MAX_UTTERANCE_CHARACTERS).cue is Cue.ERROR
    assert "floor lamp" in asked.say("yes").say and not asked.saved


@pytest.mark.parametrize(
    ("house", "words", "call"),
    [
        ("flat", "unlock the front door", ("lock.unlock", "lock.nuki")),
        ("family", "open the garage door", ("cover.open_cover", "cover.ratgdo_door")),
        (
            "family",
            "disarm the alarm",
            ("alarm_control_panel.alarm_disarm", "alarm_control_panel.ring_alarm"),
        ),
    ],
)
class TestOpeningUp:
    def test_it_takes_a_clear_yes(self, house, words, call):
        talk = Talk(house)
        assert talk.say(words).expects is Expects.CONFIRMATION
        talk.say("yes", doubtful=True)
        assert not switched(talk)
        talk.say("yes")
        assert switched(talk) == [call]

    @pytest.mark.parametrize("when", ["", "when I get home"])
    def test_it_can_be_forbidden(self, house, words, call, when):
        talk = Talk(house, forbid_unlocking=True)
        assert talk.say(f"{words} {when}").expects is Expects.NOTHING
        talk.say("yes")
        assert not switched(talk) and not talk.saved


def test_locking_takes_no_yes_and_undo_does_not_unlock():
    talk = Talk(states={"lock.nuki": "unlocked"}, forbid_unlocking=True)
    talk.say("lock the front door", "undo")
    assert switched(talk) == [("lock.lock", "lock.nuki")]


@pytest.mark.parametrize("words", ["turn off the router", "every day at 3 am turn off the router"])
def test_an_unexposed_device_is_answered_with_how_to_expose_it(words):
    talk = Talk()
    said = talk.say(words).say.lower()
    assert "expose" in said and "voice assistants" in said
    talk.say("yes")
    assert not switched(talk) and not talk.saved


def test_a_command_that_goes_on_into_a_rule_is_put_back():
    talk = Talk()
    talk.say("turn on the floor lamp")
    response = talk.say("turn on the floor lamp when the front door opens", continues=True)
    assert switched(talk) == [("light.turn_on", "light.floor_lamp"), ("light.turn_off", "light.floor_lamp")]
    assert response.expects is Expects.CONFIRMATION


def test_a_command_that_goes_on_into_a_longer_one_is_not_done_twice():
    talk = Talk()
    talk.say("toggle the floor lamp")
    talk.say("toggle the floor lamp and turn on the towel rail", continues=True)
    assert switched(talk) == [("light.toggle", "light.floor_lamp"), ("switch.turn_on", "switch.towel_rail")]
