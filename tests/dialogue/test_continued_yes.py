"""A spoken yes is answered at the pause after it, but nothing follows from it while the speaker may go on."""

import pytest

from pipeline.turn import Expects
from tests.dialogue.saying import switched
from tests.talking import Talk

RULE = "When the front door opens turn on the floor lamp."


async def goes_on():
    return False


async def ends():
    return True


def test_a_yes_is_answered_at_once_and_saved_once_the_sentence_has_ended():
    talk, so_far = Talk(), []

    async def ends_later():
        so_far.append((talk.assistant.view("talk").turns[-1].said, list(talk.saved)))
        return True

    talk.assistant.watch("talk", lambda: None)
    talk.say(RULE)
    assert talk.say("Yes.", ends_here=ends_later).say.endswith("Saved.") and len(talk.saved) == 1
    ((said, saved),) = so_far
    assert said.startswith("I'll save it as") and not saved


def test_a_yes_that_goes_on_with_a_but_saves_nothing_and_amends_the_draft():
    talk = Talk()
    talk.say(RULE)
    talk.say("Yes.", ends_here=goes_on)
    response = talk.say("Yes, but only on weekdays.", continues=True, ends_here=ends)
    assert not talk.house.journal
    assert "weekday" in response.say and response.expects is Expects.CONFIRMATION
    talk.say("Yes.", ends_here=ends)
    (saved,) = talk.saved
    assert saved["conditions"][0]["weekday"] == ["mon", "tue", "wed", "thu", "fri"]


@pytest.mark.parametrize(("whole", "unlocks"), [("Yes. No wait.", False), ("Yes. Thanks.", True)])
def test_a_door_waits_for_the_end_of_the_yes(whole, unlocks):
    talk = Talk()
    talk.say("Unlock the Nuki.")
    talk.say("Yes.", ends_here=goes_on)
    assert not switched(talk)
    talk.say(whole, continues=True, ends_here=ends)
    assert switched(talk) == [("lock.unlock", "lock.nuki")] * unlocks


def test_a_yes_after_words_that_were_asked_for_again_has_the_rule_read_again():
    talk = Talk()
    read_back = talk.say("at 7 am turn on the floor lamp").say
    talk.say("make it fifteen", ambiguous=True)
    assert talk.say("yes").say == read_back
    assert not talk.saved
