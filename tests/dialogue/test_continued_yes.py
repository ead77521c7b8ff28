"""A yes is acted on at the pause after it, and the speaker may then go on."""

import pytest

from pipeline.turn import Expects
from tests.talking import Talk

RULE = "When the front door opens turn on the floor lamp."


@pytest.fixture
def talk():
    talk = Talk()
    talk.assistant.watch("talk", lambda: None)
    talk.say(RULE, "Yes.")
    return talk


def test_a_yes_that_goes_on_with_a_but_is_taken_back_and_amends_the_draft(talk):
    response = talk.say("Yes, but only on weekdays.", continues=True)
    assert not talk.saved and talk.house.journal[0].undone
    assert "weekday" in response.say and response.expects is Expects.CONFIRMATION
    talk.say("Yes.")
    (saved,) = talk.saved
    assert saved["conditions"][0]["weekday"] == ["mon", "tue", "wed", "thu", "fri"]


def test_a_yes_to_an_edit_that_goes_on_puts_the_old_rule_back(talk):
    before = talk.saved
    talk.say("Make it the desk lamp instead.", "Yes.")
    assert talk.saved != before
    talk.say("Yes, but only on weekdays.", continues=True)
    assert talk.saved == before


def test_a_yes_that_goes_on_with_thanks_stays_saved(talk):
    assert talk.say("Yes. Thanks.", continues=True).say == ""
    assert len(talk.saved) == len(talk.house.journal) == 1
    assert "Saved" in talk.assistant.view("talk").turns[-1].said
    talk.say("Yes. Thanks. But only on weekdays.", continues=True)
    assert not talk.saved


def test_a_yes_after_words_that_were_asked_for_again_has_the_rule_read_again():
    talk = Talk()
    read_back = talk.say("at 7 am turn on the floor lamp").say
    talk.say("make it fifteen", ambiguous=True)
    assert talk.say("yes").say == read_back
    assert not talk.saved
