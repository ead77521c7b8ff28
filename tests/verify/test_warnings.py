from dataclasses import replace

import pytest

from rule_engine.home import Entity
from rule_engine.shapes import combine, finish
from rule_engine.verify import rules_of
from tests.verify.helpers import (
    DOOR_OPENS,
    LAMP_OFF,
    LAMP_ON,
    at,
    call,
    config,
    crosses,
    flat_with,
    having,
    is_,
    kinds,
    reads,
    rule,
    said,
    turns,
)

CO2, MOTION = "sensor.bedroom_co2", "binary_sensor.corridor_motion"
FAN_ON, FAN_OFF = call("fan.turn_on", "fan.purifier"), call("fan.turn_off", "fan.purifier")
SUNSET = "{trigger: sun, event: sunset}"
LIT, UNLIT = turns("light.corridor", "on"), turns("light.corridor", "off")


def speed(percent):
    return call("fan.set_percentage", "fan.purifier", f"percentage: {percent}")


def against(new, *old):
    home = flat_with(*old)
    return [kind for kind in kinds(finish(rule(*new), home), home) if kind != "AlreadyPassed"]


@pytest.mark.parametrize(
    "old",
    [
        config(),
        {
            "trigger": {
                "platform": "state",
                "entity_id": "binary_sensor.front_door",
                "from": "off",
                "to": "on",
            },
            "action": {"service": "homeassistant.turn_on", "entity_id": "light.corridor"},
        },
        config(then="{action: light.turn_on, target: {area_id: corridor}}"),
        config(f"{SUNSET}, {DOOR_OPENS}", then=f"{FAN_ON}, {LAMP_ON}"),
    ],
)
def test_a_duplicate_is_found_however_it_is_spelt(old):
    assert against((), old) == ["Duplicate"]


def test_a_duplicate_is_named_and_so_is_its_being_off():
    assert said(rule(), flat_with(config(alias="Welcome"))) == "Your automation Welcome already does this."
    assert said(rule(), flat_with(config(initial_state=False))).endswith("does this, but it is switched off.")


def test_arriving_is_the_same_event_by_zone_or_by_state():
    by_zone = config("{trigger: zone, entity_id: person.anna, zone: zone.home, event: enter}")
    assert against((turns("person.anna", "home"),), by_zone) == ["Duplicate"]


def test_a_rule_is_not_compared_with_its_own_old_version():
    home = flat_with(config())
    old = rules_of(home)["automation.old_1"]
    assert kinds(replace(old, actions=rule(then=LAMP_OFF).actions), home, old) == []
    assert kinds(replace(old, alias="Renamed"), home, old) == []


@pytest.mark.parametrize(
    ("new", "old"),
    [
        ((DOOR_OPENS, "", LAMP_ON), (DOOR_OPENS, "", LAMP_OFF)),
        (
            (at("22:00"), "", LAMP_ON),
            (at("22:00"), "", "{action: light.turn_off, target: {area_id: corridor}}"),
        ),
        ((at("22:00"), "", LAMP_ON), (at("22:00"), "", "{action: light.turn_off, entity_id: all}")),
        ((SUNSET, is_("person.anna", "home"), LAMP_ON), (SUNSET, is_("person.marco", "home"), LAMP_OFF)),
        ((DOOR_OPENS, "", speed(30)), (DOOR_OPENS, "", speed(80))),
        ((crosses(CO2, "above: 1000"), "", FAN_ON), (crosses(CO2, "below: 1200"), "", FAN_OFF)),
        ((crosses(CO2, "above: 1000"), "", FAN_ON), (crosses(CO2, "above: 1200"), "", FAN_OFF)),
        ((SUNSET, "", LAMP_ON), (LIT, "", LAMP_OFF)),
        ((LIT, "", LAMP_OFF), (SUNSET, "", LAMP_ON)),
        ((SUNSET, "", LAMP_ON), ("{trigger: time_pattern, minutes: /5}", "", LAMP_OFF)),
    ],
)
def test_a_fight(new, old):
    assert against(new, config(*old)) == ["Clash"]
    assert against(new, config(*old, initial_state=False)) == []


@pytest.mark.parametrize(
    ("new", "old"),
    [
        ((turns(MOTION, "on"), "", LAMP_ON), (turns(MOTION, "off"), "", LAMP_OFF)),
        (
            (turns(MOTION, "on"), "", LAMP_ON),
            (f"{{trigger: state, entity_id: {MOTION}, from: 'on'}}", "", LAMP_OFF),
        ),
        ((turns(MOTION, "on"), "", LAMP_ON), (turns(MOTION, "on", "for: 600"), "", LAMP_OFF)),
        ((turns(MOTION, "on"), "", LAMP_ON), (turns(MOTION, "on"), "", f"{{delay: 300}}, {LAMP_OFF}")),
        ((SUNSET, "", LAMP_ON), (at("23:00"), "", LAMP_OFF)),
        ((SUNSET, "", LAMP_ON), ("{trigger: sun, event: sunrise}", "", LAMP_OFF)),
        ((SUNSET, "", LAMP_ON), (turns("light.corridor", "on", "for: 3600"), "", LAMP_OFF)),
        ((at("07:00"), "", LAMP_ON), (at("07:30"), "", LAMP_OFF)),
        (
            (at("07:00"), "{condition: time, weekday: mon}", LAMP_ON),
            (at("07:00"), "{condition: time, weekday: sun}", LAMP_OFF),
        ),
        (
            (SUNSET, reads("zone.home", "above: 0"), LAMP_ON),
            (SUNSET, reads("zone.home", "below: 1"), LAMP_OFF),
        ),
        (
            (DOOR_OPENS, is_("sun.sun", "above_horizon"), LAMP_OFF),
            (DOOR_OPENS, "{condition: sun, after: sunset}", LAMP_ON),
        ),
        ((DOOR_OPENS, "", LAMP_ON), (DOOR_OPENS, "'{{ some_mystery }}'", LAMP_OFF)),
        ((DOOR_OPENS, "", LAMP_ON), (DOOR_OPENS, "", FAN_OFF)),
        (
            (DOOR_OPENS, is_("person.anna", "home"), LAMP_ON),
            (DOOR_OPENS, "", f"{{if: [{is_('person.anna', 'home')}], then: [{FAN_ON}], else: [{LAMP_OFF}]}}"),
        ),
        ((crosses(CO2, "above: 1200"), "", FAN_ON), (crosses(CO2, "below: 800"), "", FAN_OFF)),
        ((crosses(CO2, "above: 1000"), "", FAN_ON), (crosses(CO2, "below: 1000"), "", FAN_OFF)),
        ((crosses(CO2, "above: 1000"), "", speed(50)), (crosses(CO2, "above: 1400"), "", speed(100))),
        ((LIT, "", FAN_ON), (turns("fan.purifier", "on"), "", LAMP_ON)),
    ],
)
def test_ordinary_pairs_raise_no_alarm(new, old):
    assert against(new, config(*old)) == []
    assert against(old, config(*new)) == []


def test_a_fight_names_the_automation_and_the_device():
    home = flat_with(config(then=LAMP_OFF, alias="Lights out"))
    assert said(rule(), home) == "This fights your automation Lights out over the corridor light."


def test_a_loop_between_rules():
    assert against((LIT, "", LAMP_OFF), config(UNLIT, then=LAMP_ON)) == ["Loop"]
    fan_follows = config(LIT, then=FAN_ON), config(UNLIT, then=FAN_OFF)
    lamp_opposes = combine(
        [rule(turns("fan.purifier", "on"), then=LAMP_OFF), rule(turns("fan.purifier", "off"))]
    )
    assert kinds(lamp_opposes, flat_with(*fan_follows)) == ["Loop"]
    assert kinds(lamp_opposes, flat_with(fan_follows[0])) == []


def test_a_rule_that_sets_itself_off():
    toggling = rule(
        "{trigger: state, entity_id: light.corridor}", then=call("light.toggle", "light.corridor")
    )
    assert (
        said(toggling, flat_with()) == "This would keep setting itself off, by switching the corridor light."
    )
    assert against((LIT, "", f"{{delay: 300}}, {LAMP_OFF}")) == []


def test_devices_that_copy_each_other_settle():
    def copy(leader, then, otherwise):
        step = f"{{if: [{is_(leader, 'on')}], then: [{then}], else: [{otherwise}]}}"
        return f"{{trigger: state, entity_id: {leader}}}", "", step

    assert (
        against(copy("light.corridor", FAN_ON, FAN_OFF), config(*copy("fan.purifier", LAMP_ON, LAMP_OFF)))
        == []
    )


def test_a_threshold_that_is_passed_already():
    stuffy = rule(crosses(CO2, "above: 1300"), then=FAN_ON)
    assert said(stuffy, flat_with()) == ""
    assert (
        said(stuffy, flat_with(states={CO2: 1500}))
        == "The bedroom CO2 is 1500 ppm now, so this first runs once it has dropped and risen again."
    )


def test_the_resting_side_of_two_thresholds_goes_unsaid():
    both = combine(
        [rule(crosses(CO2, "above: 1300"), then=FAN_ON), rule(crosses(CO2, "below: 800"), then=FAN_OFF)]
    )
    assert kinds(both, flat_with()) == []
    assert kinds(both, flat_with(states={CO2: 1500})) == ["AlreadyPassed"]
    assert kinds(rule(crosses("zone.home", "above: 0")), flat_with()) == []


def test_a_device_that_is_unavailable_is_mentioned_once():
    home = flat_with(states={"light.corridor": "unavailable"})
    assert (
        said(rule(then=f"{LAMP_ON}, {{delay: 60}}, {LAMP_OFF}"), home)
        == "The corridor light is unavailable just now."
    )


def test_a_threshold_that_sounds_like_the_other_scale():
    assert kinds(rule(crosses("sensor.bedroom_temperature", "above: 75")), flat_with()) == ["DoubtfulUnit"]
    assert kinds(rule(crosses("sensor.bedroom_temperature", "above: 45")), flat_with()) == []


def test_one_light_of_several_lacks_colour():
    both = rule(then=call("light.turn_on", "[light.corridor, light.balcony]", "color_name: red"))
    assert said(both, flat_with()) == "The balcony light can't change colour, so it will just come on."


def test_an_alarm_that_asks_for_a_code():
    panel = Entity("alarm_control_panel.house", "Alarm", "disarmed", {"code_format": "number"})
    home = having(flat_with(), panel)
    assert kinds(rule(then=call("alarm_control_panel.alarm_disarm", panel.id)), home) == ["NeedsCode"]
    assert kinds(rule(then=call("alarm_control_panel.alarm_arm_away", panel.id)), home) == []


def test_an_automation_is_read_again_only_when_its_config_is_a_new_object():
    home = flat_with(config(), config(then=FAN_ON))
    first = rules_of(home)
    kept, edited = home.automations
    later = rules_of(replace(home, automations=(kept, replace(edited, expanded=config(then=FAN_OFF)))))
    assert later[kept.entity_id] is first[kept.entity_id]
    assert later[edited.entity_id].actions[0].action == "fan.turn_off"
