"""The real daemon, in the virtual room, with a real Home Assistant."""

import os
import signal
import socket
import subprocess
import sys
import threading
import urllib.error
from contextlib import suppress
from functools import partial

import pytest

from tests.appliance import fake_hat
from tests.appliance.steps import RULE, entities_of, see_the_rule_fire
from tests.launcher import free_port, wait_for
from tests.launcher.satellite import Satellite


class Systemd:
    """The socket that systemd would listen on."""

    def __init__(self):
        self._socket, self._heard = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM), []
        self._socket.bind("")
        self._socket.settimeout(0.1)
        self._closing = threading.Event()
        # The kernel queues ten messages and drops the rest, so they are read as they come.
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()
        self.variables = {"NOTIFY_SOCKET": "@" + self._socket.getsockname()[1:].decode()}

    def _read(self):
        while not self._closing.is_set():
            with suppress(TimeoutError):
                self._heard.append(self._socket.recv(100).decode())

    def heard(self):
        return list(self._heard)

    def status(self):
        return next((word[7:] for word in reversed(self.heard()) if word.startswith("STATUS=")), None)

    def wait_for_status(self, status):
        wait_for(lambda: self.status() == status, status)

    def wait_for_pulses(self, count):
        enough = self.heard().count("WATCHDOG=1") + count
        wait_for(lambda: self.heard().count("WATCHDOG=1") >= enough, "the watchdog")

    def close(self):
        self._closing.set()
        self._reader.join()
        self._socket.close()


@pytest.fixture
def systemd():
    systemd = Systemd()
    yield systemd
    systemd.close()


def patched(code):
    """The command, with something changed first."""
    return sys.executable, "-c", f"{code}\nfrom satellite.cli import main; main()"


def announce(ha, ours, systemd):
    def announced():
        with suppress(urllib.error.HTTPError):  # Until Home Assistant has dialled.
            ha.call("assist_satellite.announce", entity_id=ours["assist_satellite"], message="Hello")
            return True

    wait_for(announced)
    wait_for(lambda: "STATUS=speaking" in systemd.heard())
    systemd.wait_for_status("idle")


def ring_and_press(ha, ours, systemd, room, button):
    device = ha.command("config/entity_registry/get", entity_id=ours["switch"])["device_id"]
    ha.command("conversation/process", text="set a timer for 1 second", device_id=device)
    assert room.listen(quiet=0.5) is not None
    button.touch()
    wait_for(lambda: systemd.status() != "speaking", "the alarm to stop")


def keep_holding_then_unmute(ha, ours, systemd, room, button):
    wait_for(lambda: ha.state(ours["switch"]) == "on", "the mute switch")
    button.unlink()
    systemd.wait_for_status("muted")
    wait_for(lambda: button.with_name("leds").read_bytes()[4:12].hex() == "e80000ffe8000000", "one red LED")
    before = len(systemd.heard())
    room.say("Hey Jarvis.")
    systemd.wait_for_pulses(2)
    assert set(systemd.heard()[before:]) == {"WATCHDOG=1"}
    ha.call("switch.turn_off", entity_id=ours["switch"])
    systemd.wait_for_status("idle")


def dictate_to_the_agent(ha, agent):
    ask = partial(ha.command, "conversation/process", agent_id=agent)
    read_back = ask(text=RULE)
    assert read_back["continue_conversation"]
    assert not ha.automations()
    ask(text="yes", conversation_id=read_back["conversation_id"])
    see_the_rule_fire(ha)


def test_it_pairs_announces_rings_mutes_and_takes_a_rule_through_the_agent(ha, room, systemd, tmp_path):
    agent = {"SAYWHEN_AGENT_URI": f"tcp://127.0.0.1:{free_port()}", "SAYWHEN_ROOM": "Kitchen"}
    program = (sys.executable, fake_hat.__file__)
    satellite = Satellite(tmp_path, ha.environment | room.env | systemd.variables | agent, program)
    satellite.settings.write_text("name: Hob\n")
    with satellite:
        satellite.wait_for_log()
        wait_for(lambda: {"READY=1", "WATCHDOG=1"} <= set(systemd.heard()))
        assert satellite.command("setup", "--unattended").returncode == 0
        ours = entities_of(ha, "Hob")
        announce(ha, ours, systemd)
        ring_and_press(ha, ours, systemd, room, tmp_path / "pressed")
        keep_holding_then_unmute(ha, ours, systemd, room, tmp_path / "pressed")
        dictate_to_the_agent(ha, entities_of(ha, "Hob agent")["conversation"])

        report = satellite.command("doctor")
        assert report.returncode == 0, report.stdout
        assert "listening through it" in report.stdout
        assert f"Answering, at {satellite.environment['SAYWHEN_WEB_URI']}" in report.stdout

        satellite.process.terminate()
        assert satellite.process.wait(60) == 0
    wait_for(lambda: "STOPPING=1" in systemd.heard())
    assert "Traceback" not in satellite.log()
    assert ha.token not in satellite.log() + report.stdout


def test_of_two_satellites_only_the_one_that_heard_better_answers(ha, room, systemd, tmp_path):
    """Both have the same room as their microphone, one of them at a quarter of the level."""
    pactl = partial(subprocess.run, env=os.environ | room.env, check=True, capture_output=True)
    pactl(["pactl", "load-module", "module-remap-source", "master=room.monitor", "source_name=far"])
    pactl(["pactl", "set-source-volume", "far", "0.25"])
    patient = patched(  # On a busy machine either may be seconds late.
        "from satellite import arbitration as a; from pipeline.speech import conversation as c\n"
        "a.WINDOW_SECONDS, a.ROUND_SECONDS, a.DEADLINE_SECONDS, c.CLAIM_SECONDS = 2, 20, 20, 20"
    )
    variables = ha.environment | room.env
    near = Satellite(tmp_path / "near", variables, patient)
    far = Satellite(tmp_path / "far", variables | systemd.variables | {"PULSE_SOURCE": "far"}, patient)
    with near, far:
        for satellite in (near, far):
            satellite.wait_for_log()
            satellite.wait_for_log("Connected")
        systemd.wait_for_pulses(3)  # Past the warm-up.
        room.say("Hey Jarvis.", 0.5, "Turn on the desk lamp.")
        wait_for(lambda: ha.state("light.desk_lamp") == "on", "the lamp")
        far.wait_for_log("Another satellite", 90)
    assert "Another satellite" not in near.log()
    assert "STATUS=speaking" not in systemd.heard()


def test_without_a_microphone_or_home_assistant_it_waits_and_feeds_the_watchdog(systemd, no_sound, tmp_path):
    away = {"HASS_SERVER": f"http://127.0.0.1:{free_port()}", "HASS_TOKEN": "some-token"}
    with Satellite(tmp_path, away | no_sound | systemd.variables) as satellite:
        satellite.wait_for_log("No microphone was found")
        systemd.wait_for_status("error")
        systemd.wait_for_pulses(2)
        satellite.process.send_signal(signal.SIGINT)
        assert satellite.process.wait(60) == 0
    wait_for(lambda: "READY=1" in systemd.heard())
    assert "ready" not in satellite.log()
    assert satellite.log().count("can't reach Home Assistant") == 1
    assert "Traceback" not in satellite.log()


def test_it_exits_if_the_wake_word_detector_dies(ha, room, tmp_path):
    broken = patched("from pipeline.speech.ear import Ear; Ear.feed = lambda *_: 1 / 0")
    with Satellite(tmp_path, ha.environment | room.env, broken) as satellite:
        assert satellite.process.wait(300) == 1
    assert "ZeroDivisionError" in satellite.log()
