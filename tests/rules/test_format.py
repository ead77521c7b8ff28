from dataclasses import replace
from datetime import time, timedelta

import pytest
import yaml

from rule_engine import rule as r
from rule_engine.format import read_rule, write_actions, write_rule
from rule_engine.home import Home
from rule_engine.tree import entities_of, rewrite, walk


def edited(text, kind, **changes):
    rule = read_rule(yaml.safe_load(text))
    return write_rule(
        rewrite(rule, lambda node: replace(node, **changes) if isinstance(node, kind) else node)
    )


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("00:05:00", "00:01:30"),
        (300, 90),
        ({"seconds": 300}, {"seconds": 90}),
        ({"minutes": 5}, {"minutes": 1, "seconds": 30}),
        ({"hours": 0, "minutes": 5, "seconds": 0}, {"hours": 0, "minutes": 1, "seconds": 30}),
        ("{{ later }}", {"minutes": 1, "seconds": 30}),
    ],
)
def test_a_new_duration_keeps_the_old_spelling(old, new):
    config = yaml.safe_dump({"action": {"alias": "Pause", "delay": old}})
    changed = edited(config, r.Delay, duration=timedelta(seconds=90), unread={})
    assert changed == {"action": {"alias": "Pause", "delay": new}}


@pytest.mark.parametrize(
    ("before", "kind", "changes", "after"),
    [
        (
            "action: {service: light.turn_on, data_template: {entity_id: light.a, effect: '{{ x }}'}}",
            r.Call,
            {"entities": ("light.a", "light.b"), "action": "light.toggle"},
            "action: {service: light.toggle, "
            "data_template: {entity_id: [light.a, light.b], effect: '{{ x }}'}}",
        ),
        (
            "action: {action: light.turn_on, data: {brightness: 9, transition: 2}}",
            r.Call,
            {"data": {"transition": 2, "brightness_pct": 50}},
            "action: {action: light.turn_on, data: {transition: 2, brightness_pct: 50}}",
        ),
        (
            "action: {action: light.turn_off, entity_id: all}",
            r.Call,
            {"entities": ("light.a",), "everything": False},
            "action: {action: light.turn_off, entity_id: light.a}",
        ),
        (
            "action: {scene: scene.a}",
            r.Call,
            {"data": {"transition": 2}},
            "action: {action: scene.turn_on, target: {entity_id: scene.a}, data: {transition: 2}}",
        ),
        (
            "trigger: {platform: state, entity_id: a.b, from: null, to: null}",
            r.StateTrigger,
            {"not_from": ("off",), "ignores_attributes": False},
            "trigger: {platform: state, entity_id: a.b, not_from: 'off'}",
        ),
        (
            "trigger: {platform: state, entity_id: a.b, attribute: level, to: 3}",
            r.StateTrigger,
            {"to": ("4",)},
            "trigger: {platform: state, entity_id: a.b, attribute: level, to: 4}",
        ),
        (
            "trigger: {platform: numeric_state, entity_id: a.b, above: 3, for: '{{ x }}'}",
            r.NumericTrigger,
            {"above": None, "below": 0.0},
            "trigger: {platform: numeric_state, entity_id: a.b, below: 0, for: '{{ x }}'}",
        ),
        (
            "trigger: {platform: time_pattern, minutes: /15}",
            r.IntervalTrigger,
            {"every": timedelta(hours=2)},
            "trigger: {platform: time_pattern, hours: /2}",
        ),
        (
            "{trigger: {platform: sun, event: sunset}, variables: {x: 1}}",
            r.Rule,
            {"conditions": (r.TimeCondition(weekdays=("mon",)),)},
            "{trigger: {platform: sun, event: sunset}, variables: {x: 1}, "
            "conditions: [{condition: time, weekday: mon}]}",
        ),
        (
            "use_blueprint: {path: a.yaml, input: {wait: 120, light: light.a}}",
            r.Rule,
            {"inputs": {"wait": 60, "light": "light.a"}, "alias": "Hall"},
            "{alias: Hall, use_blueprint: {path: a.yaml, input: {wait: 60, light: light.a}}}",
        ),
    ],
)
def test_an_edit_is_a_patch(before, kind, changes, after):
    assert edited(before, kind, **changes) == yaml.safe_load(after)


def test_editing_one_use_of_an_anchor_leaves_the_other():
    rule = read_rule(yaml.safe_load("actions: [{delay: &wait {minutes: 1}}, {delay: *wait}]"))
    longer = replace(rule.actions[0], duration=timedelta(minutes=2))
    written = write_rule(replace(rule, actions=(longer, rule.actions[1])))
    assert written == {"actions": [{"delay": {"minutes": 2}}, {"delay": {"minutes": 1}}]}


def test_removing_one_of_two_equal_steps_keeps_the_label_of_the_other():
    rule = read_rule({"actions": [{"delay": 1, "alias": "first"}, {"delay": 1, "alias": "second"}]})
    assert write_actions(rule.actions[1:]) == [{"delay": 1, "alias": "second"}]


def test_an_interval_that_does_not_divide_the_hour_is_still_even():
    (trigger,) = write_rule(r.Rule((r.IntervalTrigger(timedelta(minutes=45)),)))["triggers"]
    assert trigger["at"][:4] == ["00:00:00", "00:45:00", "01:30:00", "02:15:00"]


def test_yaml_that_was_not_quoted():
    rule = read_rule(
        yaml.safe_load("trigger: [{platform: time, at: [7:30, 19:05:10]}, {platform: state, to: on}]")
    )
    assert rule.triggers[0].at == (time(7, 30), time(19, 5, 10))
    assert rule.triggers[1].to == ("on",)


def test_the_tree_reaches_every_depth():
    limit = r.NumericCondition(("sensor.a",), above="sensor.b")
    speak = r.Announce(("media_player.c",), "see sensor.x", "tts.d")
    device = r.DeviceAction(device="abc", domain="light", entity="0" * 32)
    rule = r.Rule(actions=(r.Choose((r.Option((r.Not((limit,)),), (speak,)),), (device,)),))
    assert [type(node) for node in walk(rule)][3:] == [r.Not, r.NumericCondition, r.Announce, r.DeviceAction]
    assert entities_of(rule) == {"sensor.a", "sensor.b", "media_player.c", "tts.d"}
    assert "light.e" in entities_of(rule, Home(entity_ids={"0" * 32: "light.e"}))
    assert speak not in walk(rewrite(rule, lambda node: None if node == speak else node))
