"""script/bench soak [--json]. Exits with 1 if any promise is broken."""

import argparse
import json
import sys
import tempfile
import time
from pathlib import Path

import yaml

from tests.launcher import HomeAssistant
from tests.room import Room

from .rig import Rig
from .trials import Trials

TURNS, RESTARTS, KILLS, AUDIO_RESTARTS, IDLE_SECONDS = 1000, 20, 20, 3, 120
MAX_GROWTH_PERCENT = 5
OTHERS = [
    {
        "id": f"other_{n}",
        "alias": f"Café n°{n} für Zoë",
        "trigger": {"platform": "time", "at": f"03:{n:02}:00"},
        "action": {"service": "light.turn_off", "entity_id": "light.balcony"},
    }
    for n in range(10)
]


def soak(rig, scale):
    def scaled(count):
        return max(1, round(count * scale))

    def talk(turns):
        goal = rig.turns + turns
        while rig.turns < goal:
            trials.ordinary_day()

    def begin(phase):
        sizes.append(rig.resident_megabytes())
        print(f"{phase}… ({rig.turns} turns, {sizes[-1]:.0f} MB)", file=sys.stderr)

    trials, sizes = Trials(rig), []
    begin("Warming up")
    sizes.clear()  # What loading the models leaves behind would hide as much growth.
    for _ in range(3):
        talk(scaled(TURNS / 30))
        trials.speak()
        sizes.append(rig.resident_megabytes())
    # Speech takes and returns tens of megabytes, so the highest readings are what can be compared.
    warm = max(sizes)
    sizes.clear()
    for _ in range(scaled(10)):
        begin("Talking")
        talk(scaled(TURNS) / scaled(10))
        trials.speak()
    begin("Restarting Home Assistant")
    for number in range(scaled(RESTARTS)):
        trials.restart_home_assistant(number)
    begin("Restarting the audio server")
    for _ in range(scaled(AUDIO_RESTARTS)):
        trials.restart_audio()
    begin("Filling the disk")
    trials.fill_disk()
    begin("Idling")
    idle_bytes, idle_files = idle(rig, scaled(IDLE_SECONDS))
    begin("Killing the daemon")
    while (
        trials.counts["kills in mid-save"] < scaled(KILLS) and trials.counts["kills"] < 3 * scaled(KILLS) + 3
    ):
        trials.kill_daemon()
    trials.ordinary_day()

    growth = 100 * (max(sizes) - warm) / warm
    promises = {
        f"memory grew by {growth:.1f}%": growth < MAX_GROWTH_PERCENT,
        "the idle daemon wrote to the disk": not idle_bytes and not idle_files,
        "too few kills landed in mid-save": trials.counts["kills in mid-save"] >= scaled(KILLS),
        "a traceback was logged": "Traceback" not in rig.logs() + rig.satellite.log(),
    }
    return {
        "turns": rig.turns,
        **trials.counts,
        "most megabytes in warm-up": round(warm, 1),
        "most megabytes afterwards": round(max(sizes), 1),
        "memory growth in percent": round(growth, 1),
        "bytes written when idle": idle_bytes,
        "files written when idle": idle_files,
        "faults": trials.faults + [broken for broken, kept in promises.items() if not kept],
    }


def idle(rig, seconds):
    """The bytes and files that the daemon writes while the house lives on and nobody talks."""
    time.sleep(min(seconds, 15))
    written, files, logged = rig.bytes_written(), rig.files(), len(rig.satellite.log())
    for second in range(seconds):
        rig.ha.set("sensor.outdoor_temperature", 10 + second % 10)
        time.sleep(1)
    print(rig.satellite.log()[logged:], end="", file=sys.stderr)
    touched = [path.name for path, at in rig.files().items() if files.get(path) != at]
    return rig.bytes_written() - written, touched


def main():
    parser = argparse.ArgumentParser(prog="script/bench soak", description=__doc__)
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--scale", type=float, default=1, help="0.1 does a tenth of everything")
    arguments = parser.parse_args()
    automations = yaml.safe_dump(OTHERS, allow_unicode=True)
    with (
        tempfile.TemporaryDirectory() as folder,
        HomeAssistant("flat", automations=automations) as ha,
        Room() as room,
        Rig(ha, room, Path(folder)) as rig,
    ):
        figures = None
        try:
            figures = soak(rig, arguments.scale)
        finally:
            if not figures or figures["faults"]:
                print(
                    f"The daemon's log ends:\n{(rig.logs() + rig.satellite.log())[-4000:]}", file=sys.stderr
                )
    print(json.dumps(figures) if arguments.json else yaml.safe_dump(figures, sort_keys=False).rstrip())
    return 1 if figures["faults"] else 0


if __name__ == "__main__":
    sys.exit(main())
