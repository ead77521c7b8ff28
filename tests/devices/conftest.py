"""One Home Assistant for this folder: the flat, and the devices of `configuration.yaml`."""

from pathlib import Path

import pytest

from pipeline.assistant import Assistant
from pipeline.turn import Utterance
from satellite.hass import HassClient
from satellite.store import Database, JournalledLedger, StoredGlossary, StoredTimers
from tests.launcher import CONFIGURATION, HomeAssistant

HERE = Path(__file__).parent
IN_THE_LIVING_ROOM = ("light.snug_lights", "light.zigbee_pair", "light.sofa_lamp", "light.piano_lamp")


@pytest.fixture(scope="package")
def ha():
    with HomeAssistant("flat", configuration=CONFIGURATION + (HERE / "configuration.yaml").read_text()) as ha:
        everything = [state["entity_id"] for state in ha.rest("GET", "/api/states")]
        ha.command(
            "homeassistant/expose_entity",
            assistants=["conversation"],
            entity_ids=everything,
            should_expose=True,
        )
        for entity_id in IN_THE_LIVING_ROOM:
            ha.command("config/entity_registry/update", entity_id=entity_id, area_id="living_room")
        yield ha


@pytest.fixture
def look(ha):
    """An entity's state and the attributes asked for, straight from Home Assistant."""

    def look(entity_id, *attributes):
        found = ha.rest("GET", f"/api/states/{entity_id}")
        return found["state"], *map(found["attributes"].get, attributes)

    return look


@pytest.fixture
async def hass(ha):
    async with HassClient(ha.url, ha.token) as hass:
        yield hass


@pytest.fixture
async def talk(ha, hass, tmp_path):
    """`say = talk(**options)` starts a conversation, and `await say(text)` gives each response."""
    database = Database(tmp_path)
    async with JournalledLedger(hass, database) as ledger, StoredTimers(hass, database) as timers:

        def talk(room=None, **options):
            assistant = Assistant(hass, ledger, StoredGlossary(database), timers, owner=ha.owner, **options)
            return lambda text: assistant.respond(Utterance("talk", text, room))

        yield talk
