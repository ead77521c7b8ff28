"""The part that finishes a rule after a restart is no part of what the rule says."""

from dataclasses import replace

import pytest

from rule_engine.format import read_rule, write_rule
from tests.talking import Talk


def config_of(words):
    talk = Talk()
    talk.say(words, "yes")
    return talk.saved[0]


def recovers(config):
    return any(trigger["trigger"] == "homeassistant" for trigger in config["triggers"])


@pytest.mark.parametrize(
    "words",
    [
        "when the front door opens after sunset turn on the towel rail for 40 minutes",
        "run the towel rail from 6 am to 8 am on weekdays",
        "turn on the balcony light from sunset to sunrise",
        "tomorrow at 7 am open the irrigation",
    ],
)
def test_it_is_written_for_timed_rules_and_read_as_if_it_were_not_there(words):
    config = config_of(words)
    rule = read_rule(config)
    assert recovers(config) and write_rule(rule) == config
    without = write_rule(replace(rule, recovery=None))
    assert not recovers(without)
    assert replace(read_rule(without), recovery=rule.recovery) == rule


@pytest.mark.parametrize(
    "words", ["when the front door opens turn on the dryer", "at 7 am turn on the dryer"]
)
def test_other_rules_stay_plain(words):
    assert not recovers(config_of(words))


@pytest.mark.parametrize(
    ("words", "switches_on"),
    [
        ("when the front door opens turn off the dryer for an hour", True),
        ("when the front door opens wait an hour then turn on the dryer", False),
        (
            "at 6 pm if the TV is on turn off the dryer for an hour otherwise open the irrigation",
            False,
        ),
    ],
)
def test_a_start_switches_on_only_what_the_rule_surely_switched_off(words, switches_on):
    config = config_of(words)
    assert (recovers(config) and "switch.turn_on" in str(config["actions"][0])) == switches_on


def test_it_follows_an_edit():
    talk = Talk()
    talk.say("when the front door opens turn on the dryer for 40 minutes", "yes", "make it 10 minutes", "yes")
    assert "+ 600" in str(talk.saved) and "+ 2400" not in str(talk.saved)


def test_once_it_was_changed_by_hand_it_is_kept_as_written():
    config = config_of("when the front door opens turn on the dryer for 40 minutes")
    config["actions"][0]["then"].insert(0, {"delay": 5})
    rule = read_rule(config)
    assert rule.recovery is None and write_rule(rule) == config
