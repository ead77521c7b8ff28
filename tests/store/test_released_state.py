"""`released/` is what commit 7352c09 left on disk, and is never regenerated.

It was taught a word; saved, edited and renamed one rule; saved and switched off a second; saved and
undid a third; deleted a fourth; and was killed while saving a fifth. `automations.yaml` is what Home
Assistant held then.
"""

import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from types import SimpleNamespace

import pytest
import yaml

from pipeline.turn import Utterance
from rule_engine.change import Create, Delete, Replace, Switch
from satellite.hass.configs import same_config
from satellite.settings import load_settings
from satellite.store import Database
from satellite.store.journal import Journal
from satellite.volume import load_volume
from satellite.web import accounts
from satellite.wiring import open_services
from satellite.wyoming.device import Mute
from satellite.wyoming.moving import AddressKeeper
from tests.hass.samples import LEGACY

RELEASED = Path(__file__).parent / "released"
COOKIE, SIGNED_IN = "Yc9cCq4fK2t34iFzSf18rn38kIwUb1LZo5hktvpA1ks", datetime(2027, 1, 3, tzinfo=UTC)


@pytest.fixture
def state(tmp_path):
    return shutil.copytree(RELEASED / "state", tmp_path / "state")


@pytest.fixture
def house(flat, state):
    """The flat, as the Home Assistant that this folder was used with."""
    flat.install(*yaml.safe_load((RELEASED / "automations.yaml").read_text(encoding="utf-8")))
    flat.call("automation.turn_off", entity_id="automation.corridor_light_on_motion")
    with closing(sqlite3.connect(state / "saywhen.db")) as connection, connection:
        connection.execute("UPDATE changes SET account = ?", (flat.command("auth/current_user")["id"],))
    return flat


def aliases(house):
    return [config["alias"] for config in house.automations()]


async def test_every_entry_of_the_journal_is_read(state):
    journal = Journal(Database(state))
    entries = (await journal.completed(100))[::-1]
    kinds = [type(operation) for entry in entries for operation in entry.change.operations]
    assert kinds == [Create, Replace, Replace, Create, Switch, Create, Delete, Delete]
    assert [(one.id, one.undone, one.undoes) for one in entries[5:7]] == [(6, True, None), (7, False, 6)]
    (unfinished,) = await journal.unfinished()
    assert [step.after["alias"] for step in unfinished.steps] == ["Balcony light when front door opens"]


async def test_the_unfinished_change_is_taken_back_and_all_the_others_can_be_undone(house, settings):
    async with open_services(settings) as services:

        async def say(*lines):
            for line in lines:
                await services.assistant.respond(Utterance("talk", line))

        assert aliases(house) == ["Fresh air", "Corridor light on motion"]
        await say("undo the last change", "yes")
        assert same_config(house.automations()[-1], LEGACY)
        await say("undo the last change", "yes")
        assert house.state("automation.corridor_light_on_motion") == "on"
        await say(*["undo the last change", "yes"] * 3)
        assert aliases(house) == ["Air purifier on high CO2", LEGACY["alias"]]
        assert house.automations()[0]["triggers"][0]["above"] == 1300
        await say("undo the last change", "yes")
        assert aliases(house) == [LEGACY["alias"]]

        assert await services.glossary.words() == {"glowworm": "balcony light"}
        await say("turn on the glowworm")
        assert house.state("light.balcony") == "on"


async def test_the_small_files_are_read(state, monkeypatch):
    away = SimpleNamespace(connected=False)
    assert (load_volume(state / "volume.json"), Mute(state).on) == (0.4, True)
    paired = AddressKeeper(away, [], lambda: True, state / "pairing.json")._entries
    assert paired == {"saywhen 0123456789ab satellite": "01JGXQ5V8M3N7R2T4W6Y9A0BCD"}
    monkeypatch.setattr(accounts.time, "time", SIGNED_IN.timestamp)
    assert (await accounts.Accounts(away, state / "sign-ins.json").visitor(COOKIE)).name == "Anna"


def test_every_value_of_the_settings_is_read(tmp_path):
    path = Path(shutil.copy(RELEASED / "settings.yaml", tmp_path))
    path.chmod(0o600)
    settings = load_settings(path, environment={})
    home, llm, speech, wyoming = settings.home_assistant, settings.llm, settings.speech, settings.wyoming
    assert (home.url, home.token.get_secret_value()) == ("http://127.0.0.1:8123", "not-a-real-token")
    assert (settings.owner, settings.room, settings.name) == ("person.anna", "Kitchen", "Kitchen voice")
    assert (settings.board, settings.forbid_unlocking) == ("respeaker-2mic-v2", True)
    assert (llm.url, llm.model, llm.mode) == ("http://127.0.0.1:11434/v1", "small", "off")
    assert (list(speech.wake_words), speech.sensitivity) == (["hey_jarvis"], 0.6)
    assert (settings.audio.speaker, settings.audio.lead_in_seconds) == ("USB", 0.5)
    assert (wyoming.agent_uri, wyoming.zeroconf, settings.web.uri) == ("tcp://127.0.0.1:10701", False, None)
