"""All that is timed, through a restart of Home Assistant and a kill of saywhen."""

import asyncio
import json
import os
import subprocess
import time
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest

from rule_engine import rule as r
from rule_engine.format import read_rule, write_rule
from rule_engine.timers import OVER, script_for
from tests.launcher import HomeAssistant, wait_for
from tests.launcher.satellite import SAYWHEN
from tests.talking import Talk

HOUSE = Path(__file__).with_name("house.yaml")
SHORT, LONG = 14, 45
"""In seconds: Home Assistant is down when the first is due, and back before the second."""
DAILY = [
    {
        "id": name,
        "alias": name.title(),
        "triggers": [{"trigger": "event", "event_type": "never"}],
        "actions": [{"delay": 1}],
    }
    for name in ("alpha", "bravo")
]


@contextmanager
def chatting(ha, folder):
    """Gives `say(*lines)`, and ends by killing saywhen."""
    environment = os.environ | ha.environment | {"SAYWHEN_STATE_DIR": str(folder)}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([SAYWHEN, "chat", "--json"], env=environment, text=True, **pipes) as process:

        def say(*lines):
            for line in lines:
                print(json.dumps({"conversation": lines[0], "text": line}), file=process.stdin, flush=True)
                reply = json.loads(process.stdout.readline())
                print(line, reply, sep="\n")  # Shown if the test fails.
            assert reply["expects"] == "nothing"
            return reply["say"]

        try:
            yield say
        finally:
            process.kill()


def one_off(words):
    """As it is saved for a time today. Speech has no seconds, so `install` moves it."""
    talk = Talk(HOUSE)
    talk.say(f"{words} at 6 pm today", "yes")
    return read_rule(talk.saved[0])


def install(ha, rule, seconds):
    due = datetime.now(ZoneInfo("Europe/Rome")) + timedelta(seconds=seconds)
    timing = (
        (r.TimeTrigger((due.time().replace(microsecond=0),)),),
        (r.DateCondition(due.date(), due.date()),),
    )
    config = write_rule(replace(rule, triggers=timing[0], conditions=timing[1]))
    ha.rest("POST", f"/api/config/automation/config/{rule.id}", config)


def on(ha):
    states = ha.rest("GET", "/api/states")
    return {one["entity_id"].partition(".")[2] for one in states if one["state"] == "on"}


def told(ha, device):
    return [one for one in ha.happenings() if "was not done" in one["text"] and device in one["text"].lower()]


def test_everything_ends_rightly_through_a_restart_an_outage_and_a_kill(tmp_path):
    one_offs = {
        "late off": (one_off("turn off the fryer"), SHORT),
        "late on": (one_off("turn on the grill"), SHORT),
        "on": (one_off("turn on the iron"), LONG),
    }
    with HomeAssistant(HOUSE, automations=json.dumps(DAILY)) as ha:
        ha.call("input_boolean.turn_on", entity_id="input_boolean.fryer")
        with chatting(ha, tmp_path) as say:
            say(f"when the front door opens turn on the heater for {SHORT} seconds", "yes")
            say(f"when the front door opens turn on the kettle for {LONG} seconds", "yes")
            say(f"pause the bravo automation for {LONG} seconds", "yes")
            install(ha, *one_offs["on"])
            say(f"turn on the fountain for {LONG} seconds")
            say(f"turn on the toaster in {LONG} seconds")
            say(f"turn on the mixer in {LONG} seconds", "cancel that")
            began = time.monotonic()
            say(f"pause the alpha automation for {SHORT} seconds", "yes")
            install(ha, *one_offs["late off"])
            install(ha, *one_offs["late on"])
            say(f"turn on the pump for {SHORT} seconds")
            say(f"turn on the sauna in {SHORT} seconds")
            ha.set("binary_sensor.front_door", "on")
            say("turn on the lathe for 1 second")
        overdue = time.monotonic() + SHORT + 2
        wait_for(lambda: "lathe" not in on(ha), "a command to end with saywhen dead")
        running = {"heater", "kettle", "pump", "fountain", "fryer"}
        wait_for(lambda: running <= on(ha), "the rules to run")
        ha.stop()
        if time.monotonic() > began + SHORT:
            pytest.skip("This machine is too busy to stop Home Assistant before anything is due.")
        time.sleep(overdue - time.monotonic())
        ha.start()

        wait_for(
            lambda: "alpha" in on(ha) and not {"heater", "fryer"} & on(ha), "rules to mend by themselves"
        )
        wait_for(lambda: told(ha, "grill"), "word of the one-off that was missed")
        with chatting(ha, tmp_path) as say:
            wait_for(lambda: "pump" not in on(ha) and told(ha, "sauna"), "commands to be caught up")
            pending, now_on = say("what's pending"), on(ha)
            if in_time := time.monotonic() < began + LONG - SHORT / 2:
                assert {"kettle", "fountain"} <= now_on and not {"bravo", "iron", "toaster"} & now_on
                assert "fountain" in pending and "pump" not in pending
            wait_for(
                lambda: "bravo" in on(ha) and not {"kettle", "fountain"} & on(ha), "the long ones to end"
            )
            for late in ("iron", "toaster"):
                wait_for(lambda late=late: late in on(ha) or (not in_time and told(ha, late)), late)
        assert not {"grill", "sauna", "mixer"} & on(ha)
        assert len(told(ha, "grill")) == len(told(ha, "sauna")) == 1


@pytest.mark.slow
def test_a_timed_rule_ends_after_a_power_cut(tmp_path):
    with HomeAssistant(HOUSE) as ha:
        with chatting(ha, tmp_path) as say:
            say("when the front door opens turn on the kiln for 5 seconds", "yes")
        registry = ha.folder / ".storage" / "core.entity_registry"
        wait_for(lambda: "automation.kiln" in registry.read_text(), "the new automation to reach the disk")
        ha.call("input_boolean.turn_on", entity_id="input_boolean.kiln")
        ha.set("binary_sensor.front_door", "on")
        time.sleep(2)
        ha.kill()
        ha.start()
        wait_for(lambda: "kiln" not in on(ha), "the rule to end")
        wait_for(lambda: ha.command("trace/list", domain="automation")[-1]["script_execution"] == "finished")


def test_what_someone_has_changed_meanwhile_is_left_alone(flat, tmp_path):
    def target():
        return flat.states()["climate.heating"]["attributes"]["temperature"]

    with chatting(flat, tmp_path) as say:
        say("set the heating to 23 for 1 second")
        wait_for(lambda: target() == 20, "the boost to end")
        say("set the heating to 23 for 3 seconds")
        flat.call("climate.set_temperature", entity_id="climate.heating", temperature=18)
        wait_for(lambda: say("what's pending") == "Nothing is pending.", "the timer to end")
    assert target() == 18


async def test_a_wait_that_runs_out_unlocks_nothing_and_its_event_does(flat, hass):
    talk = Talk(states={"lock.nuki": "unlocked"})
    for line in ("lock the Nuki until the front door opens", "yes"):
        await talk.hear(line)
    (timer,) = talk.house.timers
    over = asyncio.Event()
    hass.subscribe(OVER, lambda _: over.set())
    await hass.snapshot()
    await hass.perform(script_for(timer, timer.due))
    await asyncio.wait_for(over.wait(), 60)
    assert flat.state("lock.nuki") == "locked"
    await hass.perform(script_for(timer, timer.started))
    await asyncio.sleep(0.5)
    flat.set("binary_sensor.front_door", "on")
    await asyncio.to_thread(wait_for, lambda: flat.state("lock.nuki") == "unlocked")
