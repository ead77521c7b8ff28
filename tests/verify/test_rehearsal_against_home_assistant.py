"""A rehearsal names the same moments as a real Home Assistant that lives through the same days."""

import os
from collections import defaultdict

from rule_engine.format import read_rule, write_rule
from rule_engine.history import History, Reading
from rule_engine.rehearsal import rehearse
from tests.houses import load_house
from tests.simulation import simulation
from tests.verify.scenarios import LAMP, scenario

PAIRS = int(os.environ.get("REHEARSAL_PAIRS", "300"))
SLACK_SECONDS = 1


def record_without_the_rule(case, outcome):
    readings = defaultdict(list)
    for change in outcome.changes:
        if change.entity_id != LAMP:
            readings[change.entity_id].append(Reading(change.time, change.state, change.attributes))
    by_hand = [Reading(change.time, change.state) for change in case.changes if change.entity_id == LAMP]
    readings[LAMP] = [Reading(case.start, case.initial[LAMP]), *by_hand]
    return History(case.start, case.end, readings)


def play(house, home, seed):
    """The run times in Home Assistant, and in rehearsal."""
    case = scenario(seed, home)
    config = write_rule(case.rule)
    outcome = house.play([config], case.start, case.end, case.changes, case.initial)
    rehearsal = rehearse(read_rule(config), record_without_the_rule(case, outcome), home)
    assert rehearsal is not None, f"seed {seed} was not rehearsed"
    return [happening.time for happening in outcome.happenings], rehearsal.runs


def agree(real, rehearsed):
    return len(real) == len(rehearsed) and all(
        abs((one - other).total_seconds()) <= SLACK_SECONDS
        for one, other in zip(real, rehearsed, strict=True)
    )


def test_rehearsals_agree_with_home_assistant():
    home = load_house("flat")
    with simulation("flat") as house:
        results = {seed: play(house, home, seed) for seed in range(PAIRS)}
    assert [seed for seed, times in results.items() if not agree(*times)] == []
    assert sum(bool(real) for real, _ in results.values()) >= 200, "too few rules ran for this to prove much"
