"""`script/demo`: talk to saywhen in a test flat, in a real Home Assistant."""

import argparse
import json
import shlex
import signal
import subprocess
import sys
import threading
import time
import urllib.error
from contextlib import ExitStack, contextmanager, suppress

from hardware.audio import AudioError, cards
from tests.launcher import HomeAssistant, LaunchError
from tests.launcher.satellite import SAYWHEN, Satellite
from tests.web.week import record_a_week

ROOM = "Bedroom"
GUIDE = """
Home Assistant is running a test flat, and you are Anna, in the bedroom.

  Try      {wake}When the CO2 in the bedroom goes above 1300, turn on the air purifier.
           Yes.
  Then     /set sensor.bedroom_co2 1400     moves a sensor, and the purifier comes on
           /states                          lists all that can be moved or switched
  Ask      {wake}Why did the purifier turn on?
  See it   {ha.url}/config/automation/dashboard     (user {ha.username}, password {ha.password})
           {page}     (saywhen's own page, with the same sign-in)
  Leave    /quit or Ctrl-D; everything is removed
"""


class Watcher:
    """Prints what changes in the flat, as someone standing in it would notice."""

    def __init__(self, ha):
        self._ha, self._lock = ha, threading.Lock()
        self._states, self._happened = self.states(), 0

    def states(self):
        hidden = ("automation.", "sensor.sun_", "sensor.backup", "event.", "conversation.", "tts.", "zone.")
        states = self._ha.rest("GET", "/api/states")
        return {s["entity_id"]: s["state"] for s in states if not s["entity_id"].startswith(hidden)}

    def report(self):
        with self._lock:
            states, happenings = self.states(), self._ha.happenings()
            for entity, state in states.items():
                if state != self._states.get(entity):
                    print(f"  * {entity} is now {state}")
            for happening in happenings[self._happened :]:
                print(f"  * {happening['what']} {happening['text']}")
            self._states, self._happened = states, len(happenings)

    def keep_reporting(self):
        with suppress(OSError):  # Home Assistant is gone: the demo is over.
            while True:
                time.sleep(1)
                self.report()


def has_microphone():
    try:
        cards.record(None, 0.1)
    except AudioError:
        return False
    return True


@contextmanager
def started(satellite, *command, **pipes):
    process = subprocess.Popen(command, env=satellite.environment, text=True, **pipes)
    try:
        yield process
    finally:
        process.terminate()
        with suppress(subprocess.TimeoutExpired):
            process.wait(10)
        process.kill()


def say(chat, text):
    with suppress(BrokenPipeError):
        print(json.dumps({"conversation": "demo", "room": ROOM, "text": text}), file=chat.stdin, flush=True)
    if not (answer := chat.stdout.readline()):
        raise LaunchError("saywhen has stopped, for the reason given above.")
    print(f"saywhen: {json.loads(answer)['say']}")


def act(ha, watcher, line):
    try:
        words = shlex.split(line)
    except ValueError:
        words = []
    match words:
        case ["/set", entity, state]:
            try:
                ha.set(entity, state)
            except urllib.error.HTTPError:
                print(f"{entity} can't be set to {state}; /states lists what there is.")
        case ["/states"]:
            print(*(f"  {entity:44}{state}" for entity, state in sorted(watcher.states().items())), sep="\n")
        case _:
            print("The commands are /set ENTITY STATE, /states and /quit.")


def converse(ha, chat):
    watcher = Watcher(ha)
    threading.Thread(target=watcher.keep_reporting, daemon=True).start()
    while True:
        try:
            line = input("you: ").strip()
        except EOFError:
            print()
            return
        if not sys.stdin.isatty():
            print(line)
        if line == "/quit":
            return
        if line.startswith("/"):
            act(ha, watcher, line)
        elif line:
            say(chat, line)
        time.sleep(0.3)  # For automations to act.
        watcher.report()


def main():
    parser = argparse.ArgumentParser("script/demo", description=__doc__)
    parser.add_argument("--typed", action="store_true", help="do not use the microphone")
    by_voice = not parser.parse_args().typed and sys.stdin.isatty() and has_microphone()
    sys.stdin.reconfigure(errors="replace")
    sys.stdout.reconfigure(line_buffering=True)
    for number in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.default_int_handler)
    print("Starting Home Assistant…")
    with ExitStack() as stack:
        ha = stack.enter_context(HomeAssistant("flat"))
        record_a_week(ha)
        # With settings and state of its own, so that an installed satellite is left alone.
        satellite = Satellite(ha.folder / "saywhen", ha.environment | {"SAYWHEN_ROOM": ROOM})
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        chat = stack.enter_context(started(satellite, SAYWHEN, "chat", "--json", **pipes))
        doors = (SAYWHEN, "run") if by_voice else (sys.executable, "-m", "tests.launcher.page")
        stack.enter_context(started(satellite, *doors, stdin=subprocess.DEVNULL))
        page = satellite.environment["SAYWHEN_WEB_URI"]
        print(GUIDE.format(wake="Hey Jarvis. " * by_voice, ha=ha, page=page))
        if by_voice:
            print("Speak once it is ready; the first start downloads the models. Typing works too.\n")
        else:
            print("No microphone is in use, so type what you would say.\n")
        converse(ha, chat)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        print()
    except LaunchError as error:
        sys.exit(str(error))
