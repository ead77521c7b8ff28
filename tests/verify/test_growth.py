"""Work is counted in function calls, which a busy machine doesn't change."""

import cProfile
import pstats

import pytest

from rule_engine.home import Entity
from rule_engine.safety import opens_up
from rule_engine.verify import rules_of, verify
from tests.verify.helpers import LAMP_OFF, NOW, call, config, flat_with, having, is_, rule, said, turns

FEW, MANY = 40, 160


def calls_made(work):
    profile = cProfile.Profile()
    profile.runcall(work)
    return pstats.Stats(profile).total_calls


def assert_linear(work_for):
    assert calls_made(work_for(MANY)) < 1.25 * MANY / FEW * calls_made(work_for(FEW))


def every(kind, count):
    return f"[{', '.join(f'{kind}_{n}' for n in range(count))}]"


def crowded(count, *automations):
    dimmable = {"supported_color_modes": ["brightness"]}
    lights = (Entity(f"light.lamp_{n}", f"Lamp {n}", "off", dimmable) for n in range(count))
    windows = (Entity(f"binary_sensor.window_{n}", f"Window {n}", "off") for n in range(count))
    return having(flat_with(*automations), *lights, *windows)


def one_each(count):
    return [
        config(turns(f"binary_sensor.window_{n}", "on"), then=call("light.turn_on", f"light.lamp_{n}"))
        for n in range(count)
    ]


@pytest.mark.parametrize(
    ("watched", "state", "all_closed", "action", "data"),
    [
        ("binary_sensor.window", "on", False, "light.turn_off", ""),
        ("binary_sensor.window", "on", False, "light.turn_on", "brightness_pct: 50"),
        ("binary_sensor.window", "off", True, "light.turn_on", ""),
        ("light.lamp", "on", False, "light.turn_on", ""),
        ("light.lamp", "on", False, "light.turn_off", ""),
    ],
)
def test_a_rule_about_every_light_and_window(watched, state, all_closed, action, data):
    def work_for(count):
        lights, windows = every("light.lamp", count), every("binary_sensor.window", count)
        old = config(turns(windows, "on"), then=call("light.turn_off", lights))
        home = crowded(count, old, *one_each(5))
        condition = is_(windows, "off") if all_closed else ""
        new = rule(turns(every(watched, count), state), condition, call(action, lights, data))
        return lambda: verify(new, home, NOW)

    assert_linear(work_for)


@pytest.mark.parametrize(
    "automations", [one_each, lambda count: [config(), config(then=LAMP_OFF)] * (count // 2)]
)
def test_checking_every_automation(automations):
    def work_for(count):
        home = crowded(count, *automations(count))
        return lambda: [verify(one, home, NOW) for one in rules_of(home).values()]

    assert_linear(work_for)


def test_asking_of_every_light_whether_it_opens_the_home():
    def work_for(count):
        home = crowded(count, *one_each(count))
        rules = [rule(then=call("light.turn_off", f"light.lamp_{n}")) for n in range(count)]
        return lambda: [opens_up(one, home) for one in rules]

    assert_linear(work_for)


def test_clashes_and_duplicates_are_one_warning_each():
    home = flat_with(*[config(then=LAMP_OFF)] * 30, *[config()] * 2)
    assert said(rule(), home) == (
        "Your automations Old 31 and Old 32 already do this. "
        "This fights your automations Old 1, Old 2, Old 3 and others over the corridor light."
    )


def test_an_edit_answers_for_its_own_clash_among_many():
    lock = call("lock.lock", "lock.nuki")
    home = flat_with(*[config(then=LAMP_OFF)] * 30, config(then=call("lock.unlock", "lock.nuki")))
    edited = rule(then=f"{call('light.turn_on', 'light.corridor')}, {lock}")
    assert [found.alias for found in verify(edited, home, NOW, before=rule())] == ["Old 31"]
