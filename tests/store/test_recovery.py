"""Crashes, lost links and bad disks: no automation is lost, doubled or damaged."""

import asyncio
import os
import resource
import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest

from pipeline.ports import HouseError, Trouble
from rule_engine.change import Change, Create, Delete, Replace, Switch
from satellite.hass import HassClient
from satellite.store import Database, JournalledLedger, StoredGlossary
from satellite.store import ledger as ledger_module
from satellite.store.journal import Journal
from tests.hass.relay import Relay
from tests.hass.samples import eventually, rule

GIVEN = [rule("edited"), rule("deleted"), rule("paused")]
CHANGE = Change(
    (
        Create(rule("created")),
        Replace(rule("edited"), rule("edited", "light.corridor")),
        Delete(rule("deleted")),
        Switch("automation.paused", "Paused", on=False),
    )
)
BEFORE = {"edited": (GIVEN[0], "on"), "deleted": (GIVEN[1], "off"), "paused": (GIVEN[2], "on")}
AFTER = {
    "created": (rule("created"), "on"),
    "edited": (rule("edited", "light.corridor"), "on"),
    "paused": (GIVEN[2], "off"),
}
DYING_PROCESS = """
import asyncio, os, signal, sys
from pathlib import Path
from satellite.hass import HassClient
from satellite.store import Database, JournalledLedger, writer
from tests.store.test_recovery import CHANGE

url, folder, steps = sys.argv[1:]
take, taken = writer.Writer.take, []

async def take_and_die(self, step):
    await take(self, step)
    taken.append(step)
    if len(taken) == int(steps):
        os.kill(os.getpid(), signal.SIGKILL)

async def main():
    async with HassClient(url, os.environ["HASS_TOKEN"]) as hass:
        await JournalledLedger(hass, Database(Path(folder))).apply(CHANGE, "doomed")

writer.Writer.take = take_and_die
asyncio.run(main())
"""


@pytest.fixture
def given(flat, monkeypatch):
    monkeypatch.setattr(ledger_module, "IN_FLIGHT_SECONDS", 0.3)
    flat.install(*GIVEN)
    flat.call("automation.turn_off", entity_id="automation.deleted")
    return flat


def held(house):
    """Each automation's config and switch, having checked that what is loaded is what the file holds."""
    stored = house.automations()
    states = {s["attributes"]["id"]: s for key, s in house.states().items() if key.startswith("automation.")}
    states = {key: state for key, state in states.items() if state["state"] != "unavailable"}
    assert sorted(states) == sorted(config["id"] for config in stored)
    for config in stored:
        assert (
            house.command("automation/config", entity_id=states[config["id"]]["entity_id"])["config"]
            == config
        )
    return {config["id"]: (config, states[config["id"]]["state"]) for config in stored}


def die_after(steps, house, folder):
    command = [sys.executable, "-c", DYING_PROCESS, house.url, str(folder), str(steps)]
    ended = subprocess.run(command, env=os.environ | house.environment, timeout=120, check=False)
    assert ended.returncode == -signal.SIGKILL


@pytest.mark.parametrize("steps", [2, 4])
async def test_a_process_killed_in_mid_save_is_rolled_back_by_the_next(given, hass, tmp_path, steps):
    die_after(steps, given, tmp_path)
    assert held(given) != BEFORE
    async with JournalledLedger(hass, Database(tmp_path)) as ledger:
        assert held(given) == BEFORE
        assert await ledger.recent(5) == []
        await ledger.apply(CHANGE, "c1")
    assert held(given) == AFTER


async def test_rolling_back_spares_what_someone_has_changed_since(given, ledger, tmp_path):
    die_after(2, given, tmp_path / "state")
    theirs = rule("edited", "light.balcony")
    given.install(theirs, *given.automations()[1:])
    given.call("automation.turn_off", entity_id=["automation.paused", "automation.deleted"])
    await ledger.apply(Change((Create(rule("next")),)), "c1")
    assert held(given) == BEFORE | {
        "edited": (theirs, "on"),
        "paused": (GIVEN[2], "off"),
        "next": (rule("next"), "on"),
    }


async def test_a_half_done_change_is_not_rolled_back_into_another_home_assistant(given, family, tmp_path):
    die_after(3, given, tmp_path)
    async with HassClient(family.url, family.token) as hass, JournalledLedger(hass, Database(tmp_path)):
        assert family.automations() == []


async def test_a_link_lost_at_any_point_of_a_save_leaves_all_or_nothing(given, tmp_path):
    journal, troubles = Journal(Database(tmp_path)), set()

    async def settled():
        return not await journal.unfinished()

    async with (
        Relay(given.url) as relay,
        HassClient(relay.url, given.token) as hass,
        JournalledLedger(hass, Database(tmp_path)) as ledger,
    ):
        for pieces in range(1, 500, 2):
            await hass.snapshot()
            relay.down_after = relay.sent + pieces
            try:
                await ledger.apply(CHANGE, "c1")
            except HouseError as error:
                troubles.add(error.trouble)
            else:
                break
            relay.down = False
            await hass.connect()
            await eventually(settled)
            assert held(given) == BEFORE, f"after {pieces} pieces"
    assert held(given) == AFTER
    assert troubles == {Trouble.UNREACHABLE, Trouble.UNCERTAIN}


@contextmanager
def files_limited_to(size):
    """Writes past this size fail, as on a full disk, and also for root."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


async def test_a_full_disk_is_named_and_nothing_is_changed(given, ledger):
    earlier = await ledger.apply(Change((Switch("automation.paused", "Paused", on=True),)), "c1")
    with files_limited_to(0), pytest.raises(HouseError, match="free some space") as caught:
        await ledger.apply(CHANGE, "c1")
    assert caught.value.trouble is Trouble.DISK
    assert held(given) == BEFORE
    assert await ledger.recent(5) == [earlier]
    await ledger.apply(CHANGE, "c1")
    assert held(given) == AFTER


async def test_a_disk_that_fills_up_in_mid_save_takes_the_change_back(given, ledger, monkeypatch):
    complete = Journal.complete

    async def complete_without_space(journal, entry):
        with files_limited_to(0):
            await complete(journal, entry)

    monkeypatch.setattr(Journal, "complete", complete_without_space)
    with pytest.raises(HouseError, match="free some space"):
        await ledger.apply(CHANGE, "c1")
    assert held(given) == BEFORE


async def test_a_state_folder_that_cannot_be_made_stops_only_saving(given, hass, tmp_path):
    (tmp_path / "file").touch()
    database = Database(tmp_path / "file/state")
    async with JournalledLedger(hass, database) as ledger:
        assert (await ledger.recent(5), await StoredGlossary(database).words()) == ([], {})
        with pytest.raises(HouseError, match="can't keep my journal"):
            await ledger.apply(CHANGE, "c1")
    assert held(given) == BEFORE


async def test_nothing_is_written_when_idle_or_only_reading(given, hass, tmp_path):
    async def look_around():
        async with JournalledLedger(hass, database) as ledger:
            await hass.snapshot()
            await ledger.recent(5)
            await StoredGlossary(database).words()
            await asyncio.sleep(0.1)
        return {path: path.stat().st_mtime_ns for path in tmp_path.rglob("*")}

    database = Database(tmp_path / "state")
    assert await look_around() == {}
    await JournalledLedger(hass, database).apply(CHANGE, "c1")
    written = {path: path.stat().st_mtime_ns for path in tmp_path.rglob("*")}
    assert await look_around() == written
