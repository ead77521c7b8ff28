"""The real daemon, a real Home Assistant and a person with another voice, in the virtual room."""

import re
from contextlib import ExitStack
from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest

from tests.hass import samples
from tests.launcher import wait_for
from tests.launcher.satellite import Satellite
from tests.room import Room
from tests.voices import CORI

ATTEMPTS = 3

PURIFIER = "When the bedroom C O 2 goes above one thousand three hundred, turn on the air purifier."
COFFEE = (
    "When I get out of bed between seven and seven thirty in the morning on weekdays, "
    "turn on the coffee machine."
)
INTRUDER = (
    "When there is motion at the entrance and either I am not home "
    "or it is between midnight and six in the morning, "
    "turn the entrance light red, sound the siren and send a notification to my phone."
)


@pytest.fixture(scope="module")
def room():
    with Room(voice=CORI) as room:
        yield room


@pytest.fixture(scope="module")
def _daemons():
    with ExitStack() as stack:
        yield stack, []


@pytest.fixture
def satellite(flat, room, _daemons, tmp_path_factory):
    stack, running = _daemons
    if not running:
        running.append(
            stack.enter_context(
                Satellite(tmp_path_factory.mktemp("room"), flat.environment | room.env, room.program)
            )
        )
        running[0].wait_for_log()
    # After a write by its editor the file has no comments, and read-backs need not warn of losing them.
    for method, config in (("POST", samples.rule("scrap")), ("DELETE", None)):
        flat.rest(method, "/api/config/automation/config/scrap", config)
        wait_for(lambda config=config: ("automation.scrap" in flat.states()) == bool(config))
    yield running[0]
    print(running[0].log())


def dictate(room, rule, *gist):
    """Say a rule until its read-back has the gist, as a person does when misheard."""
    for _ in range(ATTEMPTS):
        room.say("Hey Jarvis.", 0.8, rule)
        read_back = room.hear()
        print(f"> {rule}\n< {read_back}")
        if all(re.search(words, read_back, re.IGNORECASE) for words in (*gist, r"Save it\?$")):
            return
        room.say("Cancel.")
        room.hear(timeout=5)
    pytest.fail("The rule was never read back as it was said.")


def agree(room, house):
    assert house.automations() == []
    listening = True
    for _ in range(ATTEMPTS + 1):
        room.say(*([] if listening else ["Hey Jarvis.", 0.8]), "Yes.")
        reply = room.hear(timeout=15)  # A late yes has the rule read again.
        print(f"> Yes.\n< {reply}")
        listening = bool(reply)
        if house.automations():
            assert "Saved" in (reply or room.hear())
            (saved,) = house.automations()
            return saved
    pytest.fail("A yes never saved the rule.")


def becomes(house, entity_id, state):
    wait_for(lambda: house.state(entity_id) == state, f"{entity_id} to be {state}", 30)


def test_the_purifier_comes_on_above_1300_ppm(satellite, room, flat):
    dictate(room, PURIFIER, "bedroom", "1,?300", "purifier")
    agree(room, flat)
    flat.set("sensor.bedroom_co2", 1290)
    assert flat.state("fan.purifier") == "off"
    flat.set("sensor.bedroom_co2", 1310)
    becomes(flat, "fan.purifier", "on")


@pytest.mark.slow
def test_coffee_is_made_on_getting_up_on_weekdays(satellite, room, flat):
    dictate(room, COFFEE, "bed", "between 7", "weekday", "coffee")
    saved = agree(room, flat)
    window = {key: value for condition in saved["conditions"] for key, value in condition.items()}
    assert [time.fromisoformat(window[end]) for end in ("after", "before")] == [time(7), time(7, 30)]
    assert window["weekday"] == ["mon", "tue", "wed", "thu", "fri"]

    # Home Assistant's clock can't be set, so the window that was saved is moved: first away, then to now.
    now = datetime.now(ZoneInfo(flat.rest("GET", "/api/config")["time_zone"]))
    for start, expected in ((now + timedelta(hours=3), "off"), (now - timedelta(minutes=10), "on")):
        moved = {"after": f"{start:%T}", "before": f"{start + timedelta(minutes=30):%T}"}
        moved["weekday"] = [f"{now + timedelta(days=days):%a}".lower() for days in (0, 1)]
        conditions = [{key: moved.get(key, value) for key, value in c.items()} for c in saved["conditions"]]
        flat.install(saved | {"conditions": conditions})
        flat.set("binary_sensor.bed_presence", "on")
        assert flat.state("switch.coffee_machine") == "off"
        flat.set("binary_sensor.bed_presence", "off")
        becomes(flat, "switch.coffee_machine", expected)


def test_motion_while_away_gives_red_lights_the_siren_and_a_notification(satellite, room, flat):
    dictate(room, INTRUDER, "entrance", r"\bor\b", "midnight", r"\bred\b", "siren", "phone")
    saved = agree(room, flat)
    assert re.search(r"'or'.*06:00", str(saved["conditions"]))
    flat.set(flat.owner, "not_home")
    flat.set("binary_sensor.entrance_motion", "on")
    becomes(flat, "siren.siren", "on")
    becomes(flat, "light.entrance", "on")
    assert list(flat.states()["light.entrance"]["attributes"]["rgb_color"]) == [255, 0, 0]
    wait_for(lambda: "annas_phone" in str(flat.happenings()), "the notification", 30)


def test_no_saves_nothing(satellite, room, flat):
    dictate(room, PURIFIER, "purifier")
    room.say("No.")
    assert "haven't saved" in room.hear()
    assert flat.automations() == []


def test_silence_and_its_own_echo_save_nothing(satellite, room, flat):
    room.add_echo()
    dictate(room, PURIFIER, "purifier")
    room.say(10)
    assert room.listen(timeout=1) is None, room.hear()
    assert flat.automations() == []


def test_it_hears_and_speaks_again_after_the_audio_server_restarts(satellite, room):
    room.restart()
    wait_for(lambda: "microphone is back" in satellite.log(), "the microphone", 60)
    dictate(room, PURIFIER, "purifier")
    assert "Traceback" not in satellite.log()
