"""Satellites with state folders of their own: whoever says "saved" is right, and stays right."""

import asyncio
import random
from contextlib import AsyncExitStack

import pytest

from pipeline.ports import HouseError, JournalEntry, Trouble
from rule_engine.change import Change, Replace, Switch
from satellite.hass import HassClient
from satellite.store import Database, JournalledLedger
from satellite.store import lease as lease_module
from satellite.store import ledger as ledger_module
from satellite.store.journal import Journal
from satellite.store.lease import Lease
from satellite.store.writer import Writer
from tests.hass.relay import Relay
from tests.hass.samples import eventually, rule
from tests.store.test_recovery import BEFORE, GIVEN, die_after, held

TRIES = 30
ONE, BALCONY, CORRIDOR = rule("one"), rule("one", "light.balcony"), rule("one", "light.corridor")


@pytest.fixture
async def satellite(flat, tmp_path, monkeypatch):
    monkeypatch.setattr(ledger_module, "IN_FLIGHT_SECONDS", 0.5)
    async with AsyncExitStack() as stack:

        async def satellite(name, url=flat.url):
            hass = await stack.enter_async_context(HassClient(url, flat.token))
            return await stack.enter_async_context(JournalledLedger(hass, Database(tmp_path / name)))

        yield satellite


@pytest.fixture
def short_lease(monkeypatch):
    monkeypatch.setattr(lease_module, "LEASE_SECONDS", 1.0)
    monkeypatch.setattr(lease_module, "RENEW_SECONDS", 0.2)


async def edit(ledger, before, after, delay=0.0):
    """The journal entry, or the error."""
    await asyncio.sleep(delay)
    try:
        return await ledger.apply(Change((Replace(before, after),)), "c1")
    except HouseError as error:
        return error


async def settled(folder):
    async def nothing_unfinished():
        return not await Journal(Database(folder)).unfinished()

    await eventually(nothing_unfinished)


async def test_of_three_edits_at_once_one_is_saved_and_the_others_are_refused(flat, satellite):
    flat.install(before := ONE)
    ledgers, chance = [await satellite(name) for name in "abc"], random.Random(1)
    for attempt in range(TRIES):
        edits = [ONE | {"description": f"{attempt} by {name}"} for name in "abc"]
        outcomes = await asyncio.gather(
            *(
                edit(ledger, before, after, chance.choice([0, 0, 0.002, 0.01]))
                for ledger, after in zip(ledgers, edits, strict=True)
            )
        )
        (winner,) = (at for at, outcome in enumerate(outcomes) if isinstance(outcome, JournalEntry))
        assert {one.trouble for one in outcomes if isinstance(one, HouseError)} == {Trouble.CHANGED_MEANWHILE}
        before = edits[winner]
        assert held(flat) == {"one": (before, "on")}


async def test_a_newcomer_waits_for_a_slow_holder_and_then_saves(flat, hass, satellite, short_lease):
    flat.install(ONE)
    async with Lease(hass).held():
        saving = asyncio.create_task(edit(await satellite("late"), ONE, BALCONY))
        await asyncio.sleep(1.5 * lease_module.LEASE_SECONDS)
        assert flat.automations() == [ONE]
    assert isinstance(await saving, JournalEntry)


async def test_a_holder_that_dies_loses_its_turn_and_later_spares_the_next_edit(
    flat, satellite, tmp_path, short_lease
):
    flat.install(*GIVEN)
    flat.call("automation.turn_off", entity_id="automation.deleted")
    survivor = await satellite("survivor")
    await asyncio.to_thread(die_after, 2, flat, tmp_path / "doomed")
    ours = rule("edited", "light.balcony")
    assert isinstance(await edit(survivor, rule("edited", "light.corridor"), ours), JournalEntry)
    await satellite("doomed")
    assert held(flat) == BEFORE | {"edited": (ours, "on")}


async def test_a_roll_back_leaves_off_what_another_satellite_has_switched_off(
    flat, satellite, tmp_path, short_lease
):
    flat.install(*GIVEN)
    survivor = await satellite("survivor")
    await asyncio.to_thread(die_after, 2, flat, tmp_path / "doomed")
    await survivor.apply(Change((Switch("automation.edited", "Edited", on=False),)), "c1")
    await satellite("doomed")
    assert held(flat)["edited"] == (rule("edited"), "off")


async def test_a_holder_that_stalls_past_its_lease_overwrites_nothing(
    flat, satellite, tmp_path, short_lease, monkeypatch
):
    flat.install(ONE)
    slow, quick = await satellite("slow"), await satellite("quick")
    monkeypatch.setattr(lease_module, "RENEW_SECONDS", 600)
    begin, outcomes = Journal.begin, []

    async def begin_and_stall(*arguments):
        monkeypatch.setattr(Journal, "begin", begin)
        entry = await begin(*arguments)
        outcomes.append(await edit(quick, ONE, CORRIDOR))
        return entry

    monkeypatch.setattr(Journal, "begin", begin_and_stall)
    assert "Another satellite" in str(await edit(slow, ONE, BALCONY))
    await settled(tmp_path / "slow")
    assert isinstance(outcomes[0], JournalEntry)
    assert held(flat) == {"one": (CORRIDOR, "on")}


async def test_an_edit_that_failed_here_and_was_repeated_there_is_not_taken_back(
    flat, satellite, tmp_path, short_lease, monkeypatch
):
    flat.install(ONE)
    take = Writer.take
    async with Relay(flat.url) as relay:
        here, there = await satellite("here", relay.url), await satellite("there")

        async def lose_the_link_and_take(*arguments):
            monkeypatch.setattr(Writer, "take", take)
            relay.down = True
            relay.cut()
            await take(*arguments)

        monkeypatch.setattr(Writer, "take", lose_the_link_and_take)
        assert (await edit(here, ONE, BALCONY)).trouble is Trouble.UNCERTAIN
        assert isinstance(await edit(there, ONE, BALCONY), JournalEntry)
        relay.down = False
        await here.settle()
        await settled(tmp_path / "here")
    assert held(flat) == {"one": (BALCONY, "on")}
