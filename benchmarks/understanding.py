"""How long the assistant takes over a typed turn, Home Assistant's own time aside.

script/bench understanding [--json]

The turns are those of the acceptance cases for the `family` house, said there and again in the same house
grown to 5,000 entities and 500 automations. As in a real home, each turn sees a new snapshot.
"""

import argparse
import asyncio
import itertools
import json
import math
import time
from dataclasses import replace

from pipeline.turn import MAX_UTTERANCE_CHARACTERS, Cue, Expects
from rule_engine.home import Automation, Entity
from tests.dialogue.wandering import cases, lines_of
from tests.houses import load_house, slug
from tests.llm.crowd import crowded
from tests.talking import Talk

HOUSE, ENTITIES, AUTOMATIONS, RAMBLES = "family", 5000, 500, 8


def automation(n, light, sensor):
    events = (
        ("on motion", {"trigger": "state", "entity_id": sensor.id, "to": "on"}),
        ("by the clock", {"trigger": "time", "at": f"{n % 24:02}:30:00"}),
        ("at sunset", {"trigger": "sun", "event": "sunset"}),
    )
    (label, trigger), way = events[n % len(events)], ("on", "off")[n % 2]
    config = {
        "id": f"rule_{n}",
        "alias": f"{light.name} {way} {label} {n}",
        "triggers": [trigger],
        "conditions": [{"condition": "time", "after": "07:00:00"}] * (n % 4 == 0),
        "actions": [{"action": f"light.turn_{way}", "target": {"entity_id": light.id}}],
    }
    return Automation(f"automation.{slug(config['alias'])}", config["id"], config["alias"], config, config)


def large_home():
    home = crowded(HOUSE, ENTITIES - AUTOMATIONS)
    sensors = [one for one in home.of_domain("binary_sensor") if one.device_class == "motion"]
    pairs = zip(range(AUTOMATIONS), itertools.cycle(home.of_domain("light")), itertools.cycle(sensors))
    automations = tuple(itertools.starmap(automation, pairs))
    own = {one.entity_id: Entity(one.entity_id, one.alias, "on", exposed=False) for one in automations}
    return replace(home, entities={**home.entities, **own}, automations=automations)


def rambles(lines):
    """Requests run together up to the limit, with no punctuation to part them."""
    for start in range(0, len(lines), math.ceil(len(lines) / RAMBLES)):
        yield " and ".join(lines[start:] + lines)[:MAX_UTTERANCE_CHARACTERS].translate(
            str.maketrans(".,?", "   ")
        )


async def timed(work):
    wall, cpu = time.perf_counter(), time.process_time()
    result = await work
    return result, {"wall": 1000 * (time.perf_counter() - wall), "cpu": 1000 * (time.process_time() - cpu)}


async def turn(talk, line, conversation):
    talk.house.home = replace(talk.house.home, entities=dict(talk.house.home.entities))
    return await timed(talk.hear(line, conversation))


async def turns_of(talk, home, case):
    """A case's own words only: a yes is quick, and would flatter the figures."""
    given = load_house(HOUSE, given=case.get("given", ()))
    own = {one.entity_id: given.entities[one.entity_id] for one in given.automations}
    talk.house.home, talk.room = home, case.get("room")
    if own:
        grown = {"entities": {**home.entities, **own}, "automations": home.automations + given.automations}
        talk.house.home = replace(home, **grown, layout=object())
    lines, answers = list(map(str, case["say"])), list(map(str, case.get("answers", ())))
    times, asked = [], False
    while source := (asked and answers) or lines:
        response, taken = await turn(talk, source.pop(0), case["id"])
        asked = response.expects is Expects.ANSWER
        times.append(taken)
    return times


def percentile(times, share):
    rank = math.ceil(share * len(times)) - 1
    return {clock: round(sorted(one[clock] for one in times)[rank], 1) for clock in ("wall", "cpu")}


async def measure(home):
    chosen = sorted((case for case in cases() if case["house"] == HOUSE), key=lambda case: "given" in case)
    talk = Talk(home)
    _, start = await timed(talk.assistant.tidy())
    times = [taken for case in chosen for taken in await turns_of(talk, home, case)]
    talk.house.home, talk.room = home, None
    await talk.assistant.tidy()
    lines = [line for case in chosen for line in lines_of(case)]
    long = [(await turn(talk, text, f"ramble {n}"))[1] for n, text in enumerate(rambles(lines))]
    refusal, overlong = await turn(talk, "turn on the light " * 10_000, "overlong")
    assert refusal.cue is Cue.ERROR
    return {
        "entities": len(home.entities),
        "automations": len(home.automations),
        "turns": len(times),
        "ms": {
            "start": percentile([start], 1),
            "p50": percentile(times, 0.5),
            "p95": percentile(times, 0.95),
            "worst": percentile(times, 1),
            "worst_ramble": percentile(long, 1),
            "overlong": percentile([overlong], 1),
        },
    }


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--json", action="store_true")
    as_json = parser.parse_args().json
    homes = {HOUSE: load_house(HOUSE), "large": large_home()}
    results = {name: asyncio.run(measure(home)) for name, home in homes.items()}
    if as_json:
        print(json.dumps(results))
        return
    for name, result in results.items():
        print("{}: {entities} entities, {automations} automations, {turns} turns".format(name, **result))
        for figure, taken in result["ms"].items():
            print(f"  {figure:14}{taken['wall']:9} ms wall{taken['cpu']:9} ms CPU")


if __name__ == "__main__":
    main()
