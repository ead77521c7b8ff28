"""What the page's controls come to in the dialogue."""

from dataclasses import replace
from datetime import timedelta

import pytest

from pipeline.assistant import KEPT_FOR
from pipeline.meaning.moves import CallOff, Extent
from pipeline.turn import Expects
from rule_engine.change import Change, Create, Delete
from satellite.web.messages import Message, Refusal, move_for
from satellite.web.pending import pending_json
from tests.web.test_watching import RULE, Screen


def at_seven(name, action, entity_id):
    steps = [{"action": action, "target": {"entity_id": entity_id}}]
    return {"id": name, "alias": name, "triggers": [{"trigger": "time", "at": "07:00:00"}], "actions": steps}


GLOW, DARK = (
    at_seven("Glow", "light.turn_on", "light.balcony"),
    at_seven("Dark", "light.turn_off", "light.balcony"),
)
UNLOCK = at_seven("Let in", "lock.unlock", "lock.nuki")


class Taps(Screen):
    async def install(self, config, **changes):
        await self.house.apply(Change((Create(config),)), "elsewhere")
        *others, new = self.house.home.automations
        self.house.home = replace(self.house.home, automations=(*others, replace(new, **changes)))
        return new.entity_id

    async def tap(self, tap, **about):
        message = Message(revision=self.view.revision, text=tap, tap=tap, **about)
        return await self.send(tap, message.revision, move_for(message, self.house.home, self.house.timers))

    def is_on(self, key):
        return self.house.home.automation(key).enabled

    @property
    def pending(self):
        return pending_json(self.house.timers, self.house.home, self.house.now)


@pytest.fixture
def page():
    return Taps()


@pytest.mark.parametrize("words", ["Switch it on", "Turn it back on", "activate it"])
async def test_an_open_rule_that_is_off_is_switched_on(page, words):
    key = await page.install(GLOW, enabled=False)
    await page.tap("edit", automation=key)
    await page.hear(words)
    assert page.is_on(key) and page.saved == [GLOW]


async def test_turning_an_open_rule_off_is_asked_about_since_it_may_mean_its_light(page):
    key = await page.install(GLOW)
    await page.tap("edit", automation=key)
    assert "switch off Glow" in (await page.hear("Turn it off")).say and page.is_on(key)
    await page.hear("Yes")
    assert not page.is_on(key)


async def test_a_fight_is_told_before_a_rule_is_switched_on_by_voice_or_by_undoing(page):
    key = await page.install(GLOW)
    await page.install(DARK)
    await page.tap("disable", automation=key)
    for words in ("Undo", "Enable the Glow automation"):
        assert "fights your automation Dark" in (await page.hear(words)).say and not page.is_on(key)
        await page.hear("No")


async def test_two_rules_that_are_switched_on_together_may_fight_each_other(page):
    await page.install(GLOW, enabled=False)
    await page.install(DARK, enabled=False)
    assert "fights" in (await page.hear("Enable all the automations")).say


async def test_switching_on_a_rule_that_unlocks_takes_a_yes(page):
    key = await page.install(UNLOCK, enabled=False)
    assert "unlock" in (await page.tap("enable", automation=key)).say and not page.is_on(key)


@pytest.mark.parametrize("tap", ["disable", "delete", "edit", "call_off"])
async def test_a_protected_automation_is_left_alone(page, tap):
    key = await page.install(GLOW, protected=True)
    assert "protected" in (await page.tap(tap, automation=key)).say
    assert page.is_on(key) and not page.view.state.offer


async def test_a_pause_that_has_not_begun_is_only_deleted(page):
    key = await page.install(GLOW)
    await page.hear("Pause Glow this weekend")
    await page.hear("Yes")
    (row,) = page.pending
    assert "switch on Glow." not in (await page.tap("call_off", **row["about"])).say.partition("says")[0]
    await page.tap("confirm")
    assert page.saved == [GLOW] and page.is_on(key)


async def test_cancelling_a_start_cancels_its_ending_too(page):
    await page.hear("Turn on the floor lamp in thirty seconds for one minute")
    start, end = page.pending
    assert not end["ends"]
    await page.tap("call_off", **start["about"])
    assert not page.house.timers and not page.house.performed


async def test_a_timer_that_is_over_takes_no_other_with_it(page):
    await page.hear("Turn on the floor lamp for an hour")
    for extent in Extent:
        await page.send("Cancel", page.view.revision, CallOff(extent, ("gone",)))
    assert len(page.house.timers) == len(page.house.performed) == 1


@pytest.mark.parametrize(
    ("phrase", "meaning"), [("yes", "the floor lamp"), ("sure thing", "yes"), ("", "turn on the floor lamp")]
)
async def test_the_form_teaches_nothing_that_could_not_be_taught_by_voice(page, phrase, meaning):
    with pytest.raises(Refusal):
        await page.tap("teach", phrase=phrase, meaning=meaning)


async def test_a_word_is_taught_after_a_command_and_not_taken_for_its_correction(page):
    await page.hear("Turn on the desk lamp")
    assert "remember" in (await page.hear("When I say big light, I mean the floor lamp")).say
    assert len(page.house.performed) == 1


async def test_undoing_what_has_been_deleted_since_says_so_and_asks_nothing(page):
    await page.install(GLOW)
    await page.house.apply(Change((Delete(GLOW),)), "elsewhere")
    response = await page.tap("undo", entry=1)
    assert "deleted since" in response.say and response.expects is Expects.NOTHING


async def test_a_yes_to_an_expired_draft_says_so_once(page):
    await page.hear(RULE)
    page.house.now += KEPT_FOR + timedelta(seconds=1)
    assert "expired" in (await page.tap("confirm")).say and not page.saved
    assert "nothing to save" in (await page.hear("Yes")).say
