import os
import subprocess
import sys

from pipeline.ports import HouseError, Trouble
from rule_engine.history import History, Reading
from rule_engine.rehearsal import WEEK
from satellite.check import Remark, audit
from tests.verify.helpers import LAMP_OFF, at, call, config, crosses, flat_with, turns

STUFFY = config(crosses("sensor.bedroom_co2", "above: 1300"))


def check(environment):
    command = [sys.executable, "-m", "satellite", "check"]
    return subprocess.run(command, env=os.environ | environment, capture_output=True, text=True, timeout=120)


def test_a_sound_home(flat):
    flat.install(config(id="a", alias="Welcome"))
    done = check(flat.environment)
    assert (done.returncode, done.stdout) == (0, "Checked 1 automation: nothing to report.\n")


def test_a_home_with_faults(flat):
    flat.install(
        config(id="a", alias="Welcome"),
        config(then=LAMP_OFF, id="b", alias="Lights out"),
        config(turns("binary_sensor.fridge_door", "ajar"), id="c", alias="Fridge"),
        config(at("03:00"), then=call("switch.turn_off", "switch.router"), id="d", alias="Router"),
        config(
            "{trigger: time_pattern, minutes: /1}",
            then=call("fan.turn_on", "fan.purifier"),
            id="e",
            alias="Poll",
        ),
        config(at("25:00"), id="f", alias="Broken"),
    )
    done = check(flat.environment)
    assert done.returncode == 1
    assert (
        "Welcome\n  warning: This fights your automation Lights out over the corridor light.\n" in done.stdout
    )
    assert "Fridge\n  error: The fridge door is never ajar, only closed or open.\n" in done.stdout
    assert "Router\n  note: I can't use the router until it's exposed" in done.stdout
    assert "Poll\n  warning: That would have run about 1440 times a day.\n" in done.stdout
    assert "error: Home Assistant won't accept that: " in done.stdout
    assert done.stdout.endswith("Checked 6 automations: 2 errors, 3 warnings, 1 note.\n")


def test_a_wrong_token_gets_one_sentence(flat):
    done = check(flat.environment | {"HASS_TOKEN": "wrong"})
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)


class HouseWithAPast:
    """A new Home Assistant has no week of history, so this one pretends."""

    def __init__(self, *automations, fails=False):
        self.home, self.fails = flat_with(*automations), fails

    async def snapshot(self):
        return self.home

    async def validate(self, config):
        return None

    async def history(self, entity_ids, start):
        if self.fails:
            raise HouseError(Trouble.UNREACHABLE, "Home Assistant took too long.")
        return History(start, start + WEEK, {entity_id: [Reading(start, "700")] for entity_id in entity_ids})


async def test_a_threshold_that_was_never_reached():
    [report] = await audit(HouseWithAPast(STUFFY))
    assert [remark.level for remark in report.remarks] == ["warning"]
    assert "never went above 700" in report.remarks[0].text


async def test_the_audit_outlives_a_slow_recorder():
    first, second = await audit(HouseWithAPast(STUFFY, config(), fails=True))
    note = Remark("note", "This and later automations were not rehearsed. Home Assistant took too long.")
    assert (first.remarks, second.remarks) == ((note,), ())
