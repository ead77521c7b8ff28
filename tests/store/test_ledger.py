"""Saving and undoing, against a real Home Assistant."""

import asyncio
from dataclasses import replace

import pytest

from pipeline.ports import HouseError, Trouble
from rule_engine.change import Change, Create, Delete, Replace, Switch
from satellite.hass import HassClient
from satellite.hass.configs import same_config
from satellite.store import Database, JournalledLedger
from tests.hass.samples import BLUEPRINT, LEGACY, eventually, rule, turn

INVALID = rule("invalid", triggers=[{"trigger": "time", "at": "25:00"}])


async def save(ledger, *operations):
    return await ledger.apply(Change(operations), "c1")


async def undo(ledger, entry):
    return await ledger.apply(entry.change.inverse(), "c2", undoes=entry.id)


async def refusal(attempt):
    with pytest.raises(HouseError) as caught:
        await attempt
    return caught.value


async def test_saved_means_loaded_and_ready_to_fire(flat, ledger):
    entry = await save(ledger, Create(rule("door_light")))
    assert flat.command("automation/config", entity_id="automation.door_light")["config"] == rule(
        "door_light"
    )
    flat.set("binary_sensor.front_door", "on")
    await eventually(lambda: flat.state("light.entrance") == "on")
    assert await ledger.recent(5) == [entry]


async def test_an_edit_is_loaded_when_it_returns(flat, ledger):
    flat.install(rule("one"))
    before = rule("one")
    for light in ("light.corridor", "light.balcony", "light.bathroom"):
        await save(ledger, Replace(before, before := rule("one", light)))
        assert flat.command("automation/config", entity_id="automation.one")["config"] == before


async def test_adding_one_automation_leaves_a_hundred_others_as_they_were(flat, ledger):
    others = [LEGACY, BLUEPRINT, *(rule(f"other_{n}", description=f"Größe n°{n}: 日本語") for n in range(98))]
    flat.install(*others)
    await save(ledger, Create(rule("new")))
    assert flat.automations() == [*others, rule("new")]


async def test_an_edit_of_old_key_spellings_changes_nothing_else_and_can_be_undone(flat, ledger):
    flat.install(LEGACY)
    entry = await save(ledger, Replace(LEGACY, LEGACY | {"mode": "restart"}))
    (stored,) = flat.automations()
    assert stored["mode"] == "restart"
    assert stored["triggers"] == LEGACY["trigger"]
    assert same_config(stored, LEGACY | {"mode": "restart"})
    await undo(ledger, entry)
    assert same_config(flat.automations()[0], LEGACY)


async def test_a_blueprint_is_edited_through_its_inputs(flat, hass, ledger):
    flat.install(BLUEPRINT)
    inputs = BLUEPRINT["use_blueprint"]["input"] | {"no_motion_wait": 77}
    edited = BLUEPRINT | {"use_blueprint": BLUEPRINT["use_blueprint"] | {"input": inputs}}
    await save(ledger, Replace(BLUEPRINT, edited))
    (found,) = (await hass.snapshot()).automations
    assert found.config == edited
    assert "77" in str(found.expanded["actions"])


@pytest.mark.parametrize("key", ["a/b c?d#e%20", "überall", "1712345678901"])
async def test_any_id_can_be_addressed(flat, ledger, key):
    await undo(ledger, await save(ledger, Create(rule("odd", id=key))))
    assert flat.automations() == []


@pytest.mark.parametrize(
    "operation",
    [Replace(rule("one"), rule("one", "light.corridor")), Delete(rule("one")), Create(rule("one"))],
    ids=["edit", "delete", "create under a taken id"],
)
async def test_what_changed_in_home_assistant_meanwhile_is_not_overwritten(flat, ledger, operation):
    flat.install(rule("one", "light.balcony"))
    error = await refusal(save(ledger, Create(rule("first")), operation))
    assert error.trouble is Trouble.CHANGED_MEANWHILE
    assert flat.automations() == [rule("one", "light.balcony")]
    assert await ledger.recent(5) == []


async def test_an_edit_does_not_bring_back_what_was_deleted_meanwhile(flat, ledger):
    error = await refusal(save(ledger, Replace(rule("one"), rule("one", "light.corridor"))))
    assert "deleted" in str(error)
    assert flat.automations() == []


async def test_an_edit_cannot_land_on_another_id(flat, ledger):
    flat.install(rule("one"), rule("two"))
    await save(ledger, Replace(rule("one"), rule("two", "light.corridor")))
    assert flat.automations() == [rule("two", "light.corridor", id="one"), rule("two")]


async def test_a_failing_part_rolls_back_every_part_with_its_switch(flat, ledger):
    given = [rule("edited"), rule("deleted"), rule("paused")]
    flat.install(*given)
    flat.call("automation.turn_off", entity_id="automation.deleted")
    operations = (
        Create(rule("created")),
        Replace(rule("edited"), rule("edited", "light.corridor")),
        Delete(rule("deleted")),
        Switch("automation.paused", "Paused", on=False),
        Create(INVALID),
    )
    assert (await refusal(save(ledger, *operations))).trouble is Trouble.REJECTED
    assert sorted(flat.automations(), key=given.index) == given
    assert [flat.state(f"automation.{config['id']}") for config in given] == ["on", "off", "on"]
    assert "automation.created" not in flat.states()
    assert await ledger.recent(5) == []


async def test_undo_works_in_a_later_process_and_restores_the_switch(flat, ledger, tmp_path):
    flat.install(rule("one"))
    flat.call("automation.turn_off", entity_id="automation.one")
    await save(ledger, Delete(rule("one")))
    async with (
        HassClient(flat.url, flat.token) as hass,
        JournalledLedger(hass, Database(tmp_path / "state")) as tomorrow,
    ):
        (entry,) = await tomorrow.recent(5)
        undoing = await undo(tomorrow, entry)
        assert await tomorrow.recent(5) == [undoing, replace(entry, undone=True)]
    assert undoing.undoes == entry.id
    assert flat.automations() == [rule("one")]
    assert flat.state("automation.one") == "off"


async def test_undoing_a_creation_records_the_switch_as_it_is_then(flat, ledger):
    created = await save(ledger, Create(rule("one")))
    flat.call("automation.turn_off", entity_id="automation.one")
    removed = await undo(ledger, created)
    assert removed.change.operations == (Delete(rule("one"), enabled=False),)
    await undo(ledger, removed)
    assert flat.state("automation.one") == "off"


async def test_a_new_automation_is_on_although_its_id_was_once_off(flat, ledger):
    await save(ledger, Create(rule("one"), enabled=False))
    await save(ledger, Delete(rule("one")), Create(rule("one", "light.corridor")))
    assert flat.state("automation.one") == "on"


async def test_an_edit_keeps_the_switch_despite_an_initial_state(flat, ledger):
    flat.install(before := rule("one", initial_state=True))
    flat.call("automation.turn_off", entity_id="automation.one")
    await save(ledger, Replace(before, before | {"alias": "Renamed"}))
    assert flat.state("automation.one") == "off"


async def test_undo_is_refused_once_home_assistant_holds_something_else_or_it_was_done(flat, ledger):
    created = await save(ledger, Create(rule("one")))
    switched = await save(ledger, Switch("automation.one", "One", on=False))
    await undo(ledger, switched)
    assert (await refusal(undo(ledger, switched))).trouble is Trouble.CHANGED_MEANWHILE
    flat.install(rule("one", "light.balcony"))
    assert (await refusal(undo(ledger, created))).trouble is Trouble.CHANGED_MEANWHILE
    assert flat.automations() == [rule("one", "light.balcony")]


@pytest.mark.parametrize("reloaded", [False, True])
async def test_a_deletion_is_undone_although_another_automation_has_the_same_id(flat, ledger, reloaded):
    first, twin = rule("one"), rule("one", "light.balcony") | {"alias": "Twin"}
    flat.install(first, twin)
    deleted = await save(ledger, Delete(first))
    assert flat.automations() == [twin]
    if reloaded:
        flat.call("automation.reload")
    await undo(ledger, deleted)
    kept, back = flat.automations()
    assert (kept, back | {"id": "one"}) == (twin, first)
    flat.set("binary_sensor.front_door", "on")
    await eventually(lambda: flat.state("light.entrance") == "on")


async def test_undoing_a_switch_that_changed_nothing_changes_nothing(flat, ledger):
    flat.install(rule("one"))
    await undo(ledger, await save(ledger, Switch("automation.one", "One", on=True)))
    assert flat.state("automation.one") == "on"


async def test_a_protected_automation_is_left_alone(flat, ledger):
    flat.install(rule("one"))
    label = flat.command("config/label_registry/create", name="saywhen-protected")["label_id"]
    flat.command("config/entity_registry/update", entity_id="automation.one", labels=[label])
    try:
        for operation in (Delete(rule("one")), Switch("automation.one", "One", on=False)):
            assert "protected" in str(await refusal(save(ledger, operation)))
    finally:
        flat.command("config/label_registry/delete", label_id=label)
    assert (flat.automations(), flat.state("automation.one")) == ([rule("one")], "on")


async def test_the_closing_actions_of_a_run_cut_short_are_carried_out(flat, ledger):
    closing = turn("off", "switch.towel_rail")
    flat.install(warm := rule("warm", actions=[turn("on", "switch.towel_rail"), {"delay": 600}, closing]))
    flat.set("binary_sensor.front_door", "on")
    await eventually(lambda: flat.state("switch.towel_rail") == "on")
    await ledger.apply(Change((Delete(warm),), closing=(closing,)), "c1")
    assert flat.state("switch.towel_rail") == "off"


async def test_a_caller_that_gives_up_does_not_leave_half_a_change(flat, ledger):
    saving = asyncio.create_task(save(ledger, *(Create(rule(f"part_{n}")) for n in range(4))))
    await eventually(lambda: saving.done() or flat.automations())
    saving.cancel()
    await eventually(lambda: ledger.recent(1))
    assert len(flat.automations()) == 4


async def test_two_ledgers_on_one_folder_take_turns(flat, hass, ledger, tmp_path):
    flat.install(rule("one"))
    async with JournalledLedger(hass, Database(tmp_path / "state")) as other:
        edits = [
            save(who, Create(rule(f"by_{n}")), Replace(rule("one"), rule("one", description=str(n))))
            for n, who in enumerate((ledger, other))
        ]
        outcomes = await asyncio.gather(*edits, other.settle(), return_exceptions=True)
    assert sum(isinstance(outcome, HouseError) for outcome in outcomes) == 1
    assert len(flat.automations()) == 2
    assert len(await ledger.recent(5)) == 1
