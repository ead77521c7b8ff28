"""Only a yes to the draft that someone has seen or heard saves it, whichever doors they mix."""

from datetime import timedelta

import pytest

from pipeline.assistant import KEPT_FOR, MOST_CONVERSATIONS
from pipeline.meaning.moves import Cancel, Confirm
from pipeline.turn import Expects, Utterance
from pipeline.watching import SHOWN_TURNS, Activity
from tests.talking import Talk

RULE = "When the bedroom CO2 goes above 1300, turn on the air purifier."


class Screen(Talk):
    def __init__(self):
        super().__init__()
        self.views = []
        self.assistant.watch("talk", lambda: self.views.append(self.view))

    @property
    def view(self):
        return self.assistant.view("talk")

    async def send(self, text, revision, tapped=None):
        return await self.assistant.respond_on_screen(Utterance("talk", text), revision, tapped)


@pytest.fixture
def screen():
    return Screen()


async def test_a_tap_saves_what_was_spoken_and_each_stage_is_seen(screen):
    screen.assistant.finish("talk", "When the bedroom")
    assert screen.view.hearing == "When the bedroom"
    await screen.hear(RULE)
    await screen.send("Save", screen.view.revision, Confirm())
    assert screen.saved[0]["triggers"][0]["above"] == 1300
    assert [turn.heard.text for turn in screen.view.turns] == [RULE, "Save"]
    assert {view.activity for view in screen.views} == {None, *Activity}
    assert all(view.revision is None for view in screen.views if view.activity)


@pytest.mark.parametrize("move", [Confirm(), Cancel()])
async def test_a_tap_on_an_earlier_draft_does_nothing(screen, move):
    await screen.hear(RULE)
    seen = screen.view.revision
    await screen.hear("Make it 900.")
    before = screen.view
    assert await screen.send("", seen, move) is None
    assert await screen.send("", None, move) is None
    assert not screen.saved and screen.view == before


async def test_a_typed_yes_to_an_earlier_draft_has_the_new_one_read_back(screen):
    await screen.hear(RULE)
    seen = screen.view.revision
    await screen.hear("Make it 900.")
    assert "900" in (await screen.send("yes", seen)).say
    assert not screen.saved
    await screen.send("yes", screen.view.revision)
    assert screen.saved[0]["triggers"][0]["above"] == 900


async def test_a_spoken_yes_does_not_save_what_was_typed_meanwhile(screen):
    await screen.hear(RULE)
    await screen.send("Make it 900.", screen.view.revision)
    again = await screen.hear("Yes.")
    assert "900" in again.say and again.expects is Expects.CONFIRMATION and not screen.saved
    await screen.hear("Yes.")
    assert screen.saved


async def test_a_double_tap_saves_once(screen):
    await screen.hear(RULE)
    seen = screen.view.revision
    assert await screen.send("Save", seen, Confirm())
    assert await screen.send("Save", seen, Confirm()) is None
    assert len(screen.house.journal) == 1


async def test_a_lapsed_draft_leaves_the_screen_and_cannot_be_saved(screen):
    await screen.hear(RULE)
    seen = screen.view.revision
    screen.house.now += KEPT_FOR + timedelta(seconds=1)
    assert not screen.view.turns and not screen.view.state.offer
    await screen.send("Save", seen, Confirm())
    assert not screen.saved


async def test_a_sentence_that_went_on_is_shown_once(screen):
    await screen.hear("When the bedroom CO2 goes above 1300")
    await screen.hear(RULE, continues=True)
    assert [turn.heard.text for turn in screen.view.turns] == [RULE]


async def test_the_watch_is_bounded_and_outlasts_a_crowd_of_other_conversations(screen):
    for number in range(MOST_CONVERSATIONS + 1):
        await screen.hear("cancel", str(number))
    for _ in range(SHOWN_TURNS + 1):
        await screen.hear("cancel")
    assert len(screen.view.turns) == SHOWN_TURNS
    assert not screen.assistant.view(str(MOST_CONVERSATIONS)).turns
