"""Generated rules and days, lived through by a real Home Assistant."""

from collections import defaultdict

import pytest

from rule_engine.findings import Contradiction
from rule_engine.format import read_rule, write_rule
from rule_engine.history import History, Reading
from rule_engine.rehearsal import rehearse
from rule_engine.verify import verify
from tests.houses import load_house
from tests.simulation import simulation
from tests.verify.scenarios import LAMP, scenario

HOME = load_house("flat")
SLACK_SECONDS = 1


@pytest.fixture(scope="module")
def house():
    with simulation("flat") as started:
        yield started


def play(house, seed):
    case = scenario(seed, HOME)
    config = write_rule(case.rule)
    return read_rule(config), case, house.play([config], case.start, case.end, case.changes, case.initial)


def record_without_the_rule(case, outcome):
    readings = defaultdict(list)
    for change in outcome.changes:
        readings[change.entity_id].append(Reading(change.time, change.state, change.attributes))
    by_hand = [Reading(change.time, change.state) for change in case.changes if change.entity_id == LAMP]
    readings[LAMP] = [Reading(case.start, case.initial[LAMP]), *by_hand]
    return History(case.start, case.end, readings)


def agrees(rule, case, outcome):
    rehearsal = rehearse(rule, record_without_the_rule(case, outcome), HOME)
    if rehearsal is None or len(rehearsal.runs) != len(outcome.happenings):
        return False
    pairs = zip(rehearsal.runs, outcome.happenings, strict=True)
    return all(abs((run - real.time).total_seconds()) <= SLACK_SECONDS for run, real in pairs)


def is_refused_as_impossible(seed):
    case = scenario(seed, HOME)
    found = [one for one in verify(case.rule, HOME, case.start) if isinstance(one, Contradiction)]
    return len(case.rule.triggers) == 1 and any(one.node in case.rule.conditions for one in found)


def test_a_rehearsal_names_the_same_moments(house):
    played = {seed: play(house, seed) for seed in range(300)}
    assert [seed for seed, result in played.items() if not agrees(*result)] == []
    assert sum(bool(outcome.happenings) for _, _, outcome in played.values()) >= 200


def test_a_rule_that_is_refused_as_impossible_never_runs(house):
    refused = list(filter(is_refused_as_impossible, range(2000)))
    assert len(refused) >= 10
    assert [seed for seed in refused if play(house, seed)[2].runs] == []
