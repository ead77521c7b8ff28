from dataclasses import replace
from datetime import timedelta

import pytest

from rule_engine.devices import (
    Setting,
    convert_temperature,
    current_value,
    mode_action,
    opposite,
    possible_states,
    restore_actions,
    resulting_state,
    set_action,
    supports,
    switch_action,
    value_range,
)
from rule_engine.format import write_actions
from rule_engine.home import Entity
from rule_engine.rule import Call
from rule_engine.verify import verify_actions
from tests.houses import load_house
from tests.simulation import simulation
from tests.verify.helpers import NOW

FLAT = load_house("flat")
SETTLES_AS = {"returning": "docked"}


@pytest.fixture(scope="module", params=["flat", "family"])
def house(request):
    """A home, and a way to carry calls out in a real one and get the entity as it is afterwards."""
    with simulation(request.param) as real:

        def carry_out(entity, *calls):
            automation = {
                "triggers": [{"trigger": "time_pattern", "seconds": 1}],
                "actions": write_actions(calls),
            }
            outcome = real.play([automation], NOW, NOW + timedelta(seconds=5))
            assert outcome.errors == [], calls
            last = [change for change in outcome.changes if change.entity_id == entity.id][-1]
            return replace(entity, state=last.state, attributes=last.attributes)

        yield load_house(request.param), carry_out


def devices(home):
    return [entity for entity in home.entities.values() if entity.exposed and switch_action(entity, False)]


def test_switching_does_what_we_say_it_does(house):
    home, carry_out = house
    for entity in devices(home):
        on, off = switch_action(entity, True), switch_action(entity, False)
        assert (opposite(on, home), opposite(off, home)) == (off, on)
        assert verify_actions([on, off], home) == []
        for first, last in ((off, on), (on, off)):
            state = carry_out(entity, first, last).state
            assert state in possible_states(entity)
            # A player that comes on may call itself idle, and a thermostat picks one of its modes.
            picks = last.action == "climate.turn_on" and len(possible_states(entity)) > 2
            if last.action != "media_player.turn_on" and not picks:
                assert SETTLES_AS.get(state, state) == resulting_state(last, entity)


def test_a_setting_reads_back_and_can_be_restored(house):
    home, carry_out = house
    tried = set()
    for entity, setting in ((entity, setting) for entity in devices(home) for setting in Setting):
        if not supports(entity, setting) or setting is Setting.COLOUR:
            continue
        if setting is Setting.WARMTH and "min_color_temp_kelvin" not in entity.attributes:
            continue
        low, high = value_range(entity, setting, home)
        wanted, other = round(low + (high - low) * 0.4), round(low + (high - low) * 0.7)
        on = switch_action(entity, True)
        was = carry_out(entity, on, set_action(entity, setting, wanted))
        assert current_value(was, setting) == wanted, entity.id
        disturbed = (on, set_action(entity, setting, other), switch_action(entity, False))
        restored = carry_out(entity, *disturbed, *restore_actions(was))
        assert (restored.state, restored.attributes) == (was.state, was.attributes), entity.id
        tried.add(setting)
    assert tried == set(Setting) - {Setting.COLOUR, Setting.TILT, Setting.VALUE}


def test_a_colour_is_restored(house):
    home, carry_out = house
    lamp = next(entity for entity in devices(home) if supports(entity, Setting.COLOUR))
    blue = carry_out(lamp, set_action(lamp, Setting.COLOUR, "Sky blue"))
    restored = carry_out(lamp, set_action(lamp, Setting.COLOUR, "red"), *restore_actions(blue))
    assert restored.attributes == blue.attributes


def test_what_cannot_be_switched():
    assert switch_action(FLAT.entities["binary_sensor.kitchen_window"], False) is None
    assert switch_action(FLAT.entities["scene.relax"], False) is None
    assert opposite(switch_action(FLAT.entities["scene.relax"], True), FLAT) is None
    assert (
        switch_action(Entity("media_player.radio", "Radio", "idle", {"supported_features": 4}), True) is None
    )


def test_devices_without_the_usual_actions_are_switched_another_way():
    thermostat = Entity("climate.old", "Old", "off", {"supported_features": 1, "hvac_modes": ["off", "cool"]})
    blind = Entity("cover.odd", "Odd", "open", {"supported_features": 4})
    assert switch_action(thermostat, True) == mode_action(thermostat, "cool")
    assert switch_action(thermostat, False).data == {"hvac_mode": "off"}
    assert switch_action(blind, False) == Call("cover.set_cover_position", (blind.id,), {"position": 0})


def test_the_opposite_of_a_setting_is_off():
    dimmed = set_action(FLAT.entities["light.corridor"], Setting.BRIGHTNESS, 30)
    assert opposite(dimmed, FLAT) == Call("light.turn_off", ("light.corridor",))


@pytest.mark.parametrize(
    ("value", "units", "expected"),
    [(70, ("°F", "°C"), 21.1), (20, ("°C", "°F"), 68), (20.25, ("C", "°C"), 20.25), (300, ("K", "°F"), 80.3)],
)
def test_convert_temperature(value, units, expected):
    assert convert_temperature(value, *units) == expected
