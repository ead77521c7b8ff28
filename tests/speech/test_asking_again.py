"""Words that might have been others are asked for again, and do nothing."""

from pipeline.turn import Expects
from tests.talking import Talk


def test_an_ambiguous_command_switches_nothing():
    talk = Talk("flat")
    response = talk.say("turn on the siren", ambiguous=True)
    assert response.expects is Expects.ANSWER
    assert "say it again" in response.say
    assert not talk.house.performed


def test_an_ambiguous_answer_leaves_the_question_open():
    talk = Talk("flat")
    talk.say("when the bedroom CO2 gets high turn on the purifier")
    talk.say("fifteen hundred", ambiguous=True)
    assert "1300" in talk.say("thirteen hundred").say.replace(",", "")


def test_a_yes_after_an_ambiguous_amendment_has_the_rule_read_again():
    talk = Talk("flat")
    talk.say("at sunset turn on the siren")
    talk.say("but not on Sundays", ambiguous=True)
    assert talk.say("yes").expects is Expects.CONFIRMATION
    assert not talk.saved
