"""CPU seconds of each feature through each door, in a small home and in one ten times its size."""

import asyncio
import resource
import tempfile
from pathlib import Path

from benchmarks.features.doors import DOORS, open_page
from benchmarks.features.homes import write_home
from benchmarks.speech import arguments, cpu_seconds, finish
from tests.launcher import HomeAssistant, free_port
from tests.launcher.satellite import Satellite
from tests.web.week import record_a_week

TURNS = (
    ("create", "When the balcony door opens, turn on the towel rail.", "Save it?"),
    ("save", "Yes.", "Saved"),
    ("edit", "Change that so it only runs on weekdays.", "weekday"),
    ("save an edit", "Yes.", ""),
    ("undo", "Undo that.", ""),
    ("delete", "Delete the automation for the towel rail.", "?"),
    ("confirm", "Yes.", "eleted"),
    ("rehearse", "When the bedroom CO2 goes above nine hundred, turn on the air purifier.", "last week"),
    ("cancel", "Cancel.", ""),
    ("create for all", "When any window opens, turn off all the lights.", "Save it?"),
    ("cancel", "Cancel.", ""),
    ("command", "Turn on the desk lamp.", "desk lamp"),
    ("why", "Why is the desk lamp on?", "desk lamp"),
    ("command for all", "Turn off all the lights.", "lights"),
    ("state", "Is the front door open?", "closed"),
    ("states", "Which windows are open?", "open"),
    ("list", "What automations do I have?", "automations"),
    ("automations of", "What turns on the corridor light?", "orridor"),
    ("what if", "What happens when the front door opens?", "ront door"),
    ("why not", "Why didn't the corridor light come on?", "orridor"),
    ("recent changes", "What did you change today?", ""),
    ("inventory", "What devices are in the kitchen?", "You have"),
    ("help", "What can you do?", ""),
    ("not understood", "My aunt's parrot has been reciting the shipping forecast all week.", ""),
)
"""A feature, what is said, and words that show that the reply is the feature's."""


async def turns(door, daemon, ha, verbose):
    async with DOORS[door](daemon, ha) as say:
        for feature, text, sign in TURNS:
            reply, seconds = await say(text)
            if verbose or sign not in reply:
                print(f"  {door}, {'' if sign in reply else 'UNEXPECTED, '}{text} {reply[:300]}", flush=True)
            yield feature, seconds


def command(daemon, *words):
    def used():
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    began, done = used(), daemon.command(*words)
    assert "Traceback" not in done.stdout, done.stdout
    return used() - began


async def measure(folder, large, doors, verbose):
    house, automations = write_home(folder, large)
    agent = {"SAYWHEN_AGENT_URI": f"tcp://127.0.0.1:{free_port()}"}
    costs = {}
    with HomeAssistant(house, automations=automations) as ha:
        record_a_week(ha)
        with Satellite(folder / "satellite", ha.environment | agent) as daemon:
            daemon.wait_for_log("The page is at")
            await _at_rest(daemon.process)
            costs["start", "command"] = cpu_seconds(daemon.process)
            costs |= {(name, "command"): command(daemon, name) for name in ("check", "explain")}
            began = cpu_seconds(daemon.process)
            async with open_page(daemon, ha):
                costs["lists", "page"] = cpu_seconds(daemon.process) - began
            for door in doors:
                async for feature, seconds in turns(door, daemon, ha, verbose):
                    costs[feature, door] = max(seconds, costs.get((feature, door), 0))
    return costs


async def _at_rest(process):
    before = -1
    while (now := cpu_seconds(process)) - before > 0.1:
        before = now
        await asyncio.sleep(2)


def main():
    parser = arguments(__doc__)
    parser.add_argument("--door", choices=DOORS, action="append", help="default: all")
    parser.add_argument("--verbose", action="store_true", help="print every reply")
    options = parser.parse_args()
    doors, costs = options.door or list(DOORS), []
    for large in (False, True):
        with tempfile.TemporaryDirectory() as folder:
            costs.append(asyncio.run(measure(Path(folder), large, doors, options.verbose)))
    small, large = costs
    columns = [*dict.fromkeys(door for _, door in small)]
    print(f"{'small / large':18}" + "".join(f"{door:>14}" for door in columns))
    for feature in dict.fromkeys(feature for feature, _ in small):
        keys = ((feature, door) for door in columns)
        cells = (f"{small[key]:.2f} / {large[key]:.2f}" if key in small else "" for key in keys)
        print(f"{feature:18}" + "".join(f"{cell:>14}" for cell in cells))
    slowest = max(seconds for (_, door), seconds in large.items() if door != "command")
    # Below this, noise would be most of the figure.
    growth = max(large[key] / max(small[key], 0.02) for key in small)
    print(f"The slowest turn takes {slowest:.2f} s, and the most that anything grows is {growth:.1f} times.")
    finish(options, {"slowest_turn_seconds": slowest, "most_growth": growth})


if __name__ == "__main__":
    main()
