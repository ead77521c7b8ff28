"""Every device of Home Assistant's demo, and of the quirky house, is disturbed in each way and put back."""

from pathlib import Path

import pytest

from rule_engine.devices import (
    Setting,
    mode_action,
    modes,
    restore_actions,
    resulting_state,
    set_action,
    supports,
    switch_action,
    value_range,
)
from rule_engine.format import write_actions
from rule_engine.outcomes import misses
from rule_engine.rule import Call
from rule_engine.verify import verify_actions
from satellite.hass import HassClient
from tests.launcher import CONFIGURATION, HomeAssistant

KINDS = ("climate", "fan", "humidifier", "light", "media_player", "number", "select", "siren", "water_heater")
QUIRKY = (
    *("climate.nest", "climate.heat_pump", "cover.venetian_blind", "cover.louvres"),
    *("fan.attic_fan", "fan.tower_fan", "water_heater.hot_water"),
)
SET_BY_US = (
    *("brightness", "color_mode", "color_temp_kelvin", "hs_color", "rgbw_color", "rgbww_color", "effect"),
    *("temperature", "target_temp_low", "target_temp_high", "humidity", "preset_mode", "fan_mode", "mode"),
    *("percentage", "current_position", "current_tilt_position", "volume_level", "is_volume_muted"),
)


def changes(entity, home):
    calls = [switch_action(entity, True), *(mode_action(entity, mode) for mode in modes(entity)[:4])]
    for setting in (setting for setting in Setting if supports(entity, setting)):
        low, high = value_range(entity, setting, home) or (0, 0)
        calls.append(
            set_action(entity, setting, "red" if setting is Setting.COLOUR else round(low * 0.6 + high * 0.4))
        )
    return [call for call in (*calls, switch_action(entity, False)) if call and "source" not in call.data]


def shown(entity):
    whole = {"humidity": round(entity.number("humidity") or 0)}  # Its action takes no fractions.
    return entity.state, {key: entity.attributes.get(key) for key in SET_BY_US} | whole


async def faults_of(hass, entity_id):
    """From each of several starting points, each change is made and taken back."""

    async def after(*calls):
        await hass.perform(write_actions(calls))
        return await hass.snapshot()

    faults, home = [], await hass.snapshot()
    for start in changes(home.entities[entity_id], home):
        home = await after(start)
        was = home.entities[entity_id]
        for change in changes(was, home):
            changed = (await after(change)).entities
            if (said := resulting_state(change, was)) and said != changed[entity_id].state and said != "on":
                faults.append((change, "ended as", changed[entity_id].state))
            if was.state != "off" and misses([change], home, changed.get):
                faults.append((change, "was not seen to take, from", shown(was)))
            back = restore_actions(was)
            faults += [
                found for found in verify_actions(back, home) if found.refuses and hasattr(found, "setting")
            ]
            home = await after(*back)
            if shown(home.entities[entity_id]) != shown(was):
                faults.append((change, "took", shown(was), "to", shown(home.entities[entity_id])))
            was = home.entities[entity_id]
    return faults


@pytest.mark.parametrize("entity_id", QUIRKY)
async def test_a_quirky_device_is_put_back(hass, entity_id):
    assert await faults_of(hass, entity_id) == []


async def test_each_member_of_a_group_is_put_back_as_it_was(ha, hass, look):
    ha.call("light.turn_on", entity_id="light.sofa_lamp", brightness=40)
    ha.call("light.turn_off", entity_id="light.piano_lamp")
    home = await hass.snapshot()
    full = Call("light.turn_on", ("light.zigbee_pair",), {"brightness": 255})
    await hass.perform(write_actions([full, *restore_actions(home.entities["light.zigbee_pair"], home)]))
    assert (look("light.sofa_lamp", "brightness"), look("light.piano_lamp")) == (("on", 40), ("off",))


async def test_the_demos_devices_are_put_back():
    with HomeAssistant(
        Path(__file__).parent / "empty_house.yaml", configuration=CONFIGURATION + "demo:\n"
    ) as ha:
        async with HassClient(ha.url, ha.token) as hass:
            devices = [one.id for one in (await hass.snapshot()).of_domain(*KINDS)]
            assert len(devices) > 25
            faults = [fault for key in devices for fault in await faults_of(hass, key)]
    assert faults == []
