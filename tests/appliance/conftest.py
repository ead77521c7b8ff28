import pytest

from tests.launcher import HomeAssistant
from tests.room import Room


@pytest.fixture(scope="package")
def _home_assistant():
    with HomeAssistant("flat") as ha:
        yield ha


@pytest.fixture
def ha(_home_assistant):
    """A Home Assistant in which nothing is paired."""
    yield _home_assistant
    for entry in _home_assistant.command("config_entries/get", domain="wyoming"):
        _home_assistant.rest("DELETE", f"/api/config/config_entries/entry/{entry['entry_id']}")


@pytest.fixture
def room():
    with Room() as room:
        yield room


@pytest.fixture
def no_sound(tmp_path):
    """Variables for a machine with no sound card or server."""
    (tmp_path / "alsa.conf").write_text("pcm.absent { type hw card 99 }\n")
    return {"ALSA_CONFIG_PATH": str(tmp_path / "alsa.conf"), "PULSE_SERVER": f"unix:{tmp_path}/none"}
