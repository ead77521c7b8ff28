"""Real Home Assistants for tests: one for each house, started on first use and cleaned before each test.

async def test_purifier(flat, hass):
    flat.set("sensor.bedroom_co2", 1400)
    assert (await hass.snapshot()).entities["sensor.bedroom_co2"].state == "1400"
"""

import os

import pytest

from satellite.hass import HassClient
from satellite.settings import ENVIRONMENT, load_settings
from satellite.store import Database, JournalledLedger
from tests.served import ServedHouse


@pytest.fixture(scope="session", autouse=True)
def _no_settings_of_the_developer():
    """No test may find its way to the Home Assistant or the settings of whoever runs it."""
    with pytest.MonkeyPatch.context() as patch:
        for variable in ENVIRONMENT:
            patch.delenv(variable, raising=False)
        patch.setenv("SAYWHEN_CONFIG", os.devnull)
        yield


@pytest.fixture(scope="session")
def _served_houses():
    houses = {}
    yield houses
    for house in houses.values():
        house.close()


@pytest.fixture
def serve(_served_houses):
    """`serve(name_or_path)` gives that house as its file has it, with no automations."""

    def serve(name):
        if name not in _served_houses:
            _served_houses[name] = ServedHouse(name)
        _served_houses[name].clean()
        return _served_houses[name]

    return serve


@pytest.fixture
def flat(serve):
    return serve("flat")


@pytest.fixture
def family(serve):
    return serve("family")


@pytest.fixture
def settings(flat, tmp_path):
    """For `open_services(settings)`: the flat, and an empty state folder."""
    return load_settings(environment=flat.environment | {"SAYWHEN_STATE_DIR": str(tmp_path / "state")})


@pytest.fixture
async def hass(flat):
    async with HassClient(flat.url, flat.token) as client:
        yield client


@pytest.fixture
async def ledger(hass, tmp_path):
    async with JournalledLedger(hass, Database(tmp_path / "state")) as ledger:
        yield ledger
