"""The real daemon held to a quarter of one core: how late it answers, and whether it loses sound."""

import os
import signal
import tempfile
import threading
import time
from contextlib import closing, contextmanager
from pathlib import Path
from statistics import median

from benchmarks.latency import RULES
from benchmarks.speech import arguments, cpu_seconds, finish
from tests.launcher import wait_for
from tests.launcher.satellite import Satellite
from tests.room import Room
from tests.served import ServedHouse
from tests.voices import spoken

SHARE, PERIOD_SECONDS = 0.25, 0.02


@contextmanager
def held_back(process):
    """Stops the process whenever it has used more than its share, of which it can save up one period's."""
    done = threading.Event()

    def hold():
        credit, used, now = 0.0, cpu_seconds(process), time.monotonic()
        while not done.wait(PERIOD_SECONDS * SHARE):
            before, then, used, now = used, now, cpu_seconds(process), time.monotonic()
            credit = min(credit + SHARE * (now - then) - (used - before), SHARE * PERIOD_SECONDS)
            process.send_signal(signal.SIGSTOP if credit < 0 else signal.SIGCONT)
        process.send_signal(signal.SIGCONT)

    (holder := threading.Thread(target=hold)).start()
    try:
        yield
    finally:
        done.set()
        holder.join()


def turn(room, sound):
    """Seconds from the end of the sound to the reply's first, with the room's buffers, and the reply."""
    room.play(sound)
    began = time.monotonic()
    wait_for(lambda: room.has_sounded, "a reply", 60)
    return time.monotonic() - began, room.hear(60)


def main():
    parser = arguments(__doc__)
    parser.add_argument("--rules", type=int, default=4, help="how many; default: %(default)s")
    options, delays, saved = parser.parse_args(), {"rule": [], "yes": []}, 0
    with closing(ServedHouse("flat")) as house, Room() as room, tempfile.TemporaryDirectory() as folder:
        one_core = ("taskset", "-c", str(min(os.sched_getaffinity(0))), *room.program)
        with Satellite(Path(folder), house.environment | room.env, one_core) as daemon:
            daemon.wait_for_log()
            with held_back(daemon.process):
                time.sleep(10)  # It warms its models up.
                for voice, rule in RULES[: options.rules]:
                    room.say("Hey Jarvis.", 1.5)
                    for kind, text in (("rule", rule), ("yes", "Yes.")):
                        seconds, reply = turn(room, spoken(text, voice=voice))
                        print(f"{seconds:5.2f} s: {reply}", flush=True)
                        delays[kind].append(seconds)
                    saved += bool(house.automations())
                    house.clean()
            lost = daemon.log().count("sound was lost")
    figures = {f"{kind}_seconds": median(seconds) for kind, seconds in delays.items()}
    print(", ".join(f"{name} {seconds:.2f}" for name, seconds in figures.items()))
    print(f"{saved} of {options.rules} rules saved; {'some' if lost else 'no'} sound lost")
    finish(options, figures | {"saved": saved, "sound_lost": lost})


if __name__ == "__main__":
    main()
