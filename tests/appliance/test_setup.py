"""`saywhen setup` and `saywhen doctor`, as a person runs them."""

import stat
import subprocess

import pytest
import yaml

from rule_engine.home import Entity, Home
from satellite.doctor import ports
from satellite.doctor.advice import Advice
from satellite.errors import UserError
from satellite.settings import Settings, load_settings
from satellite.setup.exposure import GROUPS
from tests.launcher import free_port
from tests.launcher.satellite import SAYWHEN, Satellite
from tests.llm.scripted import Scripted
from tests.voices import spoken


def exposed(ha, entity_id):
    listed = ha.command("homeassistant/expose_entity/list")["exposed_entities"]
    return listed.get(entity_id, {}).get("conversation", False)


def expose(ha, entity_ids, on):
    ha.command(
        "homeassistant/expose_entity", assistants=["conversation"], entity_ids=entity_ids, should_expose=on
    )


def test_setup_gets_past_mistakes_and_running_it_again_changes_nothing(ha, no_sound, tmp_path):
    hidden = ["binary_sensor.kitchen_smoke", "lock.nuki"]
    expose(ha, hidden, False)
    satellite = Satellite(tmp_path, no_sound)
    satellite.settings.write_text(f"home_assistant:\n  url: http://127.0.0.1:{free_port()}\n")
    answers = [
        *("ftp://x", ""),
        *(f"{ha.url}/api/", ha.guest_token),
        *("", "two words"),
        *("", f"Bearer {ha.token}"),
        *("attic", "BEDROOM"),
        "2",
        *("y", "nonsense address", "http://127.0.0.1:1/v1", "some-model", "secret-llm-key"),
        *("", ""),  # Sensors are suggested; locks are not.
        "y",
    ]
    first = satellite.command("setup", typed="\n".join(answers) + "\n")
    assert first.returncode == 0, first.stdout
    for words in (
        "can't reach",
        "not an administrator's",
        "not in the list",
        "No microphone",
    ):
        assert words in first.stdout
    assert ha.token not in first.stdout
    assert "secret-llm-key" not in first.stdout

    settings = load_settings(satellite.settings, {})
    assert (settings.home_assistant.url, settings.home_assistant.token.get_secret_value()) == (
        ha.url,
        ha.token,
    )
    assert (settings.room, settings.owner, settings.llm.model) == ("Bedroom", "person.marco", "some-model")
    assert stat.S_IMODE(satellite.settings.stat().st_mode) == 0o600
    assert [exposed(ha, entity_id) for entity_id in hidden] == [True, False]
    expose(ha, hidden, True)

    again = satellite.command("setup", typed="\n" * 20)
    assert "already paired" in again.stdout
    assert load_settings(satellite.settings, {}) == settings
    assert len(ha.command("config_entries/get", domain="wyoming")) == 1


def test_doorbells_and_buttons_are_offered_but_not_home_assistants_own_events():
    events = [
        Entity("event.bell", "Bell", "unknown", {"device_class": "doorbell"}, exposed=False),
        Entity("event.remote", "Remote", "unknown", area_id="hall", exposed=False),
        Entity("event.backup", "Backup", "unknown", exposed=False),
    ]
    home = Home({entity.id: entity for entity in events})
    assert [entity for group in GROUPS if group.suggested for entity in group.hidden(home)] == events[:2]


def test_setup_plays_a_chime_and_hears_the_wake_word_and_raises_a_quiet_yes(ha, room, tmp_path):
    satellite = Satellite(tmp_path, ha.environment | room.env)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    wake_word, yes = spoken(0.3, "Hey Jarvis."), spoken(0.3, "Yes.")  # Setup won't wait for a synthesiser.
    with subprocess.Popen([SAYWHEN, "setup"], env=satellite.environment, **pipes) as setup:
        print("\n" * 12, file=setup.stdin, flush=True)
        setup.stdin.close()
        assert any("Say “Hey Jarvis” now" in line for line in setup.stdout)
        assert room.listen(quiet=0) is not None
        room.play(wake_word)
        assert any("Say “yes” now" in line for line in setup.stdout)
        room.play(yes / 30)
        assert "so I'll add" in setup.stdout.read()
    assert setup.returncode == 0
    assert 15 < load_settings(satellite.settings, {}).audio.gain_db < 35


@pytest.mark.parametrize(
    ("arguments", "token", "words"),
    [
        (["--unattended"], "", "set HASS_SERVER and HASS_TOKEN"),
        (["--unattended"], "wrong-token", "doesn't accept the token"),
        ([], "", "--unattended"),
    ],
)
def test_setup_that_cannot_connect_says_why_and_writes_nothing(ha, tmp_path, arguments, token, words):
    satellite = Satellite(tmp_path, {"HASS_SERVER": ha.url, "HASS_TOKEN": token})
    satellite.settings.unlink()
    done = satellite.command("setup", *arguments)
    assert done.returncode == 1
    assert words in done.stdout.splitlines()[-1]
    assert "Traceback" not in done.stdout
    assert not satellite.settings.exists()


def verdicts(report):
    """By check, its mark and its sentence."""
    assert "Traceback" not in report.stdout
    return {line[6:21].strip(): (line[:5].strip(), line[22:]) for line in report.stdout.splitlines()}


def test_doctor_names_each_fault_with_its_cure(ha, no_sound, tmp_path):
    satellite = Satellite(tmp_path, no_sound | {"SAYWHEN_STATE_DIR": "/dev/null/state"})
    settings = {
        "home_assistant": {"url": ha.url, "token": ha.token},
        "owner": "Nobody",
        "room": "Attic",
        "board": "respeaker-2mic-v2",
        "speech": {"stt_uri": f"tcp://127.0.0.1:{free_port()}", "wake_words": ["hey_nobody"]},
    }
    satellite.settings.write_text(yaml.safe_dump(settings))
    satellite.settings.chmod(0o644)
    automations = ha.automations_file.read_text()
    ha.automations_file.write_text("- alias: !secret name\n")
    try:
        report = satellite.command("doctor")
    finally:
        ha.automations_file.write_text(automations)

    assert report.returncode == 1
    found = verdicts(report)
    assert (found["Home Assistant"][0], found["Pairing"][0]) == ("ok", "note")
    cures = {
        "Automations": "`!secret`",
        "Owner": "saywhen setup",
        "Room": "saywhen setup",
        "Satellite": "systemctl restart saywhen",
        "Speech servers": "speech.stt_uri",
        "Models": "speech.wake_words",
        "Board": "install.sh",
        "Microphone": "plug one in",
        "Speaker": "plug one in",
        "Storage": "state_dir",
        "Secrets": "chmod 600",
    }
    assert {check: cure for check, cure in cures.items() if cure in found[check][1]} == cures
    assert {found[check][0] for check in cures} == {"FAIL"}


def test_doctor_reports_an_absent_home_assistant_once_and_a_silent_microphone(room, tmp_path):
    away = {"HASS_SERVER": f"http://127.0.0.1:{free_port()}", "HASS_TOKEN": "some-token"}
    report = Satellite(tmp_path, away | room.env).command("doctor")
    found = verdicts(report)
    assert report.stdout.count("can't reach Home Assistant") == 1
    assert [found[check][0] for check in ("Owner", "Models", "Speaker")] == ["skip", "ok", "ok"]
    assert "only silence" in found["Microphone"][1]


async def test_doctor_tells_a_page_that_is_down_from_a_port_that_is_taken():
    with Scripted() as other:
        settings = Settings.model_validate({"web": {"uri": other.url.removesuffix("/v1")}})
        with pytest.raises(UserError, match="Another program"):
            await ports.page(settings)
    with pytest.raises(Advice, match="Nothing answers"):
        await ports.page(settings)
