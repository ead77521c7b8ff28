from dataclasses import replace

import pytest
import yaml

from rule_engine.format import read_rule
from rule_engine.home import Entity
from rule_engine.rule import Announce, Call, Rule
from rule_engine.shapes import combine, finish
from rule_engine.verify import verify, verify_actions
from tests.houses import HOUSES, load_house
from tests.verify.helpers import (
    DOOR_OPENS,
    LAMP_OFF,
    LAMP_ON,
    NOW,
    at,
    call,
    config,
    crosses,
    having,
    is_,
    kinds,
    reads,
    rule,
    said,
    turns,
)

FLAT = load_house("flat")
WARM = "sensor.living_room_temperature"
NIGHT = "{condition: time, after: '22:00', before: '06:00'}"
SUNSET = "{trigger: sun, event: sunset}"


def on_date(day):
    return f"{{condition: template, value_template: \"{{{{ now().strftime('%Y-%m-%d') == '{day}' }}}}\"}}"


LET_THROUGH = {
    "unknown entity": (config(then=call("light.turn_on", "light.attic")), "UnknownEntity"),
    "unknown trigger entity": (config(turns("binary_sensor.attic", "on")), "UnknownEntity"),
    "unknown area": (config(then="{action: light.turn_on, target: {area_id: attic}}"), "UnknownPlace"),
    "unknown action": (config(then=call("light.explode", "light.corridor")), "UnknownAction"),
    "unknown action domain": (config(then="{action: toaster.turn_on}"), "UnknownAction"),
    "light action on a lock": (config(then=call("light.turn_on", "lock.nuki")), "CannotDo"),
    "impossible state": (config(turns("binary_sensor.front_door", "open")), "ImpossibleState"),
    "numeric trigger on a light": (config(crosses("light.corridor", "above: 5")), "NotNumeric"),
    "value out of range": (
        config(then=call("light.turn_on", "light.corridor", "brightness_pct: 900")),
        "OutOfRange",
    ),
    "unknown key": (config(then=call("light.turn_on", "light.corridor", "sparkle: 3")), "BadData"),
    "retired key": (config(then=call("light.turn_on", "light.corridor", "color_temp: 300")), "BadData"),
    "no triggers": (config(when=""), "Incomplete"),
    "no actions": (config(then=""), "Incomplete"),
}


async def test_what_home_assistant_saves_without_complaint_is_refused(flat, hass):
    home = await hass.snapshot()
    assert kinds(rule(), home) == []
    for fault, (faulty, kind) in LET_THROUGH.items():
        assert await hass.validate(faulty) is None, fault
        assert flat.rest("POST", "/api/config/automation/config/faulty", faulty) == {"result": "ok"}, fault
        found = verify(read_rule(faulty), home, NOW)
        assert [(type(one).__name__, one.refuses) for one in found] == [(kind, True)], fault


@pytest.mark.slow
def test_no_reference_in_the_acceptance_cases_is_refused():
    checked = 0
    for path in sorted((HOUSES.parent / "cases").glob("*.yaml")):
        for case in yaml.load(path.read_text(encoding="utf-8"), yaml.CSafeLoader):
            home = load_house(case["house"], states=case.get("states"), given=case.get("given", ()))
            for reference in (one for choice in case["expect"].get("automations", ()) for one in choice):
                assert [one for one in verify(read_rule(reference), home, NOW) if one.refuses] == [], case[
                    "id"
                ]
                checked += 1
    assert checked >= 320


@pytest.mark.parametrize(
    ("faulty", "words"),
    [
        (
            rule(then=call("switch.turn_off", "switch.router")),
            "I can't use the router until it's exposed in Home Assistant's settings, under Voice assistants.",
        ),
        (
            rule(then="{action: switch.turn_off, target: {area_id: corridor}}"),
            "I can't use the router until it's exposed in Home Assistant's settings, under Voice assistants.",
        ),
        (rule(then="{action: fan.turn_off, target: {area_id: kitchen}}"), "That doesn't reach any fan."),
        (
            rule(then="{action: notify.mobile_app_noahs_phone, data: {message: hi}}"),
            "Home Assistant has no way to notify noahs phone.",
        ),
        (
            rule(then=call("light.turn_on", "light.balcony", "color_name: purple")),
            "The balcony light can't change colour.",
        ),
        (
            rule(then=call("light.turn_on", "light.balcony", "brightness_pct: 40")),
            "The balcony light can't be dimmed.",
        ),
        (
            rule(then=call("light.turn_on", "light.balcony", "brightness_step_pct: -10")),
            "The balcony light can't be dimmed.",
        ),
        (
            rule(then=call("light.turn_on", "light.corridor", "color_name: blurple")),
            "Home Assistant doesn't know the colour blurple.",
        ),
        (
            rule(then=call("light.turn_on", "light.corridor", "color_temp_kelvin: 9000")),
            "The corridor light can only be set between 2000 and 6500 kelvin, not to 9000 kelvin.",
        ),
        (
            rule(then=call("light.turn_on", "light.corridor", "brightness: 510")),
            "The corridor light can only be set between 0 and 100%, not to 200%.",
        ),
        (
            rule(then=call("light.turn_on", "light.corridor", "brightness_pct: high")),
            "The light turn on action needs a number for its brightness setting.",
        ),
        (
            rule(then=call("fan.set_percentage", "fan.bathroom_extractor", "percentage: 40")),
            "The extractor fan has no speed setting.",
        ),
        (
            rule(then=call("cover.close_cover", "binary_sensor.kitchen_window")),
            "The kitchen window is only a sensor, so I can't control it.",
        ),
        (rule(then=call("homeassistant.turn_on", "lock.nuki")), "The nuki can't be turned on that way."),
        (rule(then=call("lock.open", "lock.nuki")), "The nuki can't be opened."),
        (
            rule(then=call("climate.set_temperature", "climate.heating", "temperature: 210")),
            "The heating can only be set between 7 and 35 degrees, not to 210 degrees.",
        ),
        (
            rule(then=call("climate.set_temperature", "climate.heating", "temperature: 70")),
            "The heating works in Celsius and can't reach 70; 70 Fahrenheit is 21.1 Celsius.",
        ),
        (
            rule(then=call("climate.set_temperature", "climate.heating")),
            "The climate set temperature action needs a temperature setting.",
        ),
        (
            rule(then=call("climate.set_hvac_mode", "climate.heating", "hvac_mode: cool")),
            "The heating has no cool setting, only off or heat.",
        ),
        (
            rule(then=call("media_player.volume_set", "media_player.tv", "volume_level: 30")),
            "The TV can only be set between 0 and 100%, not to 3000%.",
        ),
        (
            rule(turns("binary_sensor.front_door", "open")),
            "The front door never reports the state open, only off or on.",
        ),
        (
            rule(turns("sensor.washing_machine", "spinning")),
            "The washing machine is never spinning, only finished, idle or running.",
        ),
        (rule(turns("sensor.bedroom_co2", "high")), "The bedroom CO2 reads a number, so it's never high."),
        (rule(turns("person.anna", "Work")), "Anna is never Work, only at home or away."),
        (
            rule(crosses("sensor.bathroom_humidity", "above: 150")),
            "The bathroom humidity only reads between 0 and 100%, so it can never pass 150%.",
        ),
        (rule(crosses("sensor.bedroom_co2", "below: 0")), "The bedroom CO2 never goes below 0 ppm."),
        (
            rule(crosses("weather.home", "attribute: temperature, above: 85")),
            "The weather works in Celsius and can't reach 85; 85 Fahrenheit is 29.4 Celsius.",
        ),
        (
            rule(crosses(WARM, "above: light.corridor")),
            "The corridor light doesn't give a number to compare.",
        ),
        (
            rule(at("12:00"), reads(WARM, "above: 25, below: 18")),
            "The living room temperature can never be both above 25 and below 18.",
        ),
        (
            rule(at("12:00"), f"{reads(WARM, 'above: 25')}, {reads(WARM, 'below: 18')}"),
            "It can never be true both that the living room temperature is above 25 degrees "
            "and that the living room temperature is below 18 degrees.",
        ),
        (
            rule(at("15:00"), NIGHT),
            "That would never happen: at 3 PM, it's never true that it's between 10 PM and 6 AM.",
        ),
        (
            rule(turns("person.anna", "home"), reads("zone.home", "below: 1")),
            "That would never happen: when Anna gets home, it's never true that nobody is home.",
        ),
        (rule(at("09:00"), on_date("2026-06-10")), "That time has already passed, so it would never run."),
    ],
)
def test_refusals_in_words(faulty, words):
    assert said(faulty, FLAT) == words
    assert all(finding.refuses for finding in verify(faulty, FLAT, NOW))


@pytest.mark.parametrize(
    ("when", "conditions"),
    [
        (DOOR_OPENS, is_("binary_sensor.front_door", "off")),
        (DOOR_OPENS, is_("binary_sensor.front_door", "on", "for: '00:05'")),
        (DOOR_OPENS, f"{is_('person.anna', 'home')}, {{not: [{is_('person.anna', 'home')}]}}"),
        (DOOR_OPENS, f"{is_('person.anna', 'home')}, {is_('zone.home', '0')}"),
        (DOOR_OPENS, "{condition: time, weekday: [sat]}, {condition: time, weekday: [mon, tue]}"),
        (DOOR_OPENS, "{condition: sun, after: sunset}, {condition: sun, before: sunrise}"),
        (DOOR_OPENS, f"{on_date('2026-06-13')}, {{condition: time, weekday: [mon]}}"),
        (
            DOOR_OPENS,
            ", ".join(reads(WARM, f"{side}: sensor.bedroom_temperature") for side in ("above", "below")),
        ),
        (DOOR_OPENS, "{condition: trigger, id: missing}"),
        (crosses(WARM, "above: 25"), f"{{or: [{reads(WARM, 'below: 20')}, {reads(WARM, 'below: 25')}]}}"),
        (at("06:00"), NIGHT),
        (f"{at('23:00')}, {at('15:00')}", NIGHT),
        (at("13:00"), is_("sun.sun", "below_horizon")),
        (SUNSET, "{condition: time, after: '10:00', before: '14:00'}"),
        (
            "{trigger: zone, entity_id: person.anna, zone: zone.home, event: leave}",
            is_("person.anna", "home"),
        ),
    ],
)
def test_what_can_never_hold(when, conditions):
    faulty = rule(when, conditions)
    [finding] = verify(faulty, FLAT, NOW)
    assert type(finding).__name__ == "Contradiction"
    assert finding.node is faulty.conditions[-1]


@pytest.mark.parametrize(
    "sound",
    [
        rule(at("22:00"), NIGHT),
        rule(at("18:00"), is_("sun.sun", "below_horizon")),
        rule(SUNSET, is_("sun.sun", "below_horizon")),
        rule(SUNSET, "{condition: time, after: '21:00'}"),
        rule(if_="{condition: sun, after: sunset, before: sunrise}"),
        rule(if_=f"{{or: [{reads(WARM, 'above: 25')}, {reads(WARM, 'below: 18')}]}}"),
        rule(if_=f"{{not: [{is_('binary_sensor.front_door', 'on', 'for: 300')}]}}"),
        rule(if_=is_("binary_sensor.front_door", "off", "enabled: false")),
        rule(if_="'{{ false }}'"),
        rule(if_=reads("sensor.nuki_battery", "below: 101")),
        rule(turns("person.anna", "home"), reads("zone.home", "below: 2")),
        rule(turns("light.balcony", "unavailable")),
        rule(at("13:00"), on_date("2026-06-10")),
        rule(then=f"{{delay: 60}}, {is_('binary_sensor.front_door', 'off')}, {LAMP_ON}"),
        rule(if_=is_("light.corridor", "off"), then=f"{LAMP_ON}, {is_('light.corridor', 'on')}, {LAMP_ON}"),
        rule(then=call("light.turn_on", "light.corridor", "brightness_pct: '{{ level }}'")),
        rule(then="{action: '{{ what }}', target: {entity_id: '{{ which }}'}}"),
        rule(then="{action: light.turn_off, target: {entity_id: all}}"),
        rule(then="{action: scene.create, data: {scene_id: before}}, {scene: scene.before}"),
    ],
)
def test_what_only_looks_wrong_is_accepted(sound):
    assert kinds(sound, FLAT) == []


def test_a_past_date_has_expired():
    assert kinds(rule(at("13:00"), on_date("2026-06-09")), FLAT) == ["Expired"]


def test_a_fault_inside_one_branch_names_that_very_part():
    parts = [
        rule(),
        rule(at("15:00"), NIGHT, LAMP_OFF),
        rule(at("16:00"), then=call("fan.turn_on", "fan.attic")),
    ]
    found = verify(finish(combine(parts), FLAT), FLAT, NOW)
    assert [type(one).__name__ for one in found] == ["UnknownEntity", "Contradiction"]
    assert found[0].node is parts[2].actions[0]
    assert found[1].node is parts[1].conditions[0]


def test_a_named_zone_is_a_possible_state():
    home = having(FLAT, Entity("zone.work", "Work", "0", exposed=False))
    assert kinds(rule(turns("person.anna", "Work")), home) == []


def test_announcing_needs_a_voice():
    announce = Announce(("assist_satellite.speaker",), "Hello")
    mute = replace(FLAT, entities={key: one for key, one in FLAT.entities.items() if one.domain != "tts"})
    assert verify_actions([announce], FLAT) == []
    assert said(Rule(rule().triggers, actions=(announce,)), mute).endswith(
        "I can send a notification instead."
    )


def test_a_command_is_verified_like_a_rule():
    command = Call("switch.turn_off", ("switch.router",))
    [finding] = verify_actions([command], FLAT)
    assert finding.refuses
    assert finding.node is command


class TestAnEdit:
    router_off = call("switch.turn_off", "switch.router")
    old = rule(at("03:00"), then=router_off)

    def test_is_not_held_to_account_for_what_it_leaves_alone(self):
        assert kinds(rule(at("04:00"), then=self.router_off), FLAT, self.old) == []

    def test_may_change_a_wait_on_an_unexposed_entity(self):
        old, new = (rule(turns("switch.router", "off", f"for: {seconds}")) for seconds in (60, 90))
        assert kinds(new, FLAT, old) == []

    def test_may_not_do_anything_new_to_an_unexposed_entity(self):
        assert kinds(rule(at("03:00"), then=call("switch.turn_on", "switch.router")), FLAT, self.old) == [
            "Unexposed"
        ]
        assert kinds(rule(at("03:00"), then=f"{self.router_off}, {self.router_off}"), FLAT, self.old) == [
            "Unexposed"
        ]

    def test_is_refused_if_it_contradicts_a_part_that_stays(self):
        assert kinds(rule(at("15:00"), NIGHT), FLAT, rule(at("23:00"), NIGHT)) == ["Contradiction"]
