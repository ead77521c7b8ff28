"""Devices that don't behave like the plainest of their kind, against a real Home Assistant."""

from dataclasses import replace

import pytest

from pipeline.meaning.parts import Do, Ref, Value, Verb
from pipeline.program.deeds import calls_for
from rule_engine.devices import Setting, range_action, set_action
from rule_engine.findings import OutOfRange, WrongSetpoint
from rule_engine.format import write_actions
from rule_engine.rule import Call
from rule_engine.verify import verify_actions
from satellite.hass import outcomes
from tests.hass.samples import eventually

LAMPS = ("light.floor_lamp", "light.living_room_ceiling", "light.sofa_lamp", "light.piano_lamp")
RANGE = ("target_temp_low", "target_temp_high")


@pytest.fixture(autouse=True)
def _little_patience(monkeypatch):
    monkeypatch.setattr(outcomes, "REPORT_SECONDS", 0.3)


async def carry_out(hass, entity_id, verb, *values, mode=None):
    home = await hass.snapshot()
    calls = calls_for(home.entities[entity_id], Do(Ref(), verb, values, mode), home, right_now=True)
    assert verify_actions(calls, home) == []
    await hass.perform(write_actions(calls))


@pytest.mark.parametrize("spared", ["floor lamp", "sofa lamp"], ids=["entity_id", "group_entities"])
async def test_an_exception_is_spared_by_its_group(ha, talk, spared):
    ha.call("light.turn_on", entity_id=LAMPS)
    await talk()(f"turn off all the living room lights except the {spared}")
    assert [key for key in LAMPS if ha.state(key) == "on"] == [f"light.{spared.replace(' ', '_')}"]


async def test_taking_a_lamp_out_of_a_rule_takes_its_group_apart(ha, talk):
    say = talk()
    for words in ("at 7 pm turn off the living room lights", "not the sofa lamp", "yes"):
        await say(words)
    (step,) = ha.automations()[-1]["actions"]
    assert {"light.sofa_lamp", "light.zigbee_pair"}.isdisjoint(step["target"]["entity_id"])
    assert "light.piano_lamp" in step["target"]["entity_id"]


async def test_a_toggle_or_a_step_reaches_each_lamp_once(ha, talk, look):
    ha.call("light.turn_on", entity_id=LAMPS, brightness=255)
    await talk()("dim the living room lights by 20%")
    assert [look(key, "brightness") for key in LAMPS] == [("on", 204)] * 4
    assert (await talk()("toggle the living room lights")).say == "Toggled the living room lights."
    assert {ha.state(key) for key in LAMPS} == {"off"}


async def test_a_rooms_group_does_not_take_other_rooms_with_it(ha, talk):
    ha.call("light.turn_on", entity_id=LAMPS)
    ha.command("config/entity_registry/update", entity_id="light.piano_lamp", area_id="bedroom")
    await talk()("turn off the living room lights")
    ha.command("config/entity_registry/update", entity_id="light.piano_lamp", area_id="living_room")
    assert [key for key in LAMPS if ha.state(key) == "on"] == ["light.piano_lamp"]


@pytest.mark.parametrize(
    ("mode", "words", "expected"),
    [
        ("heat_cool", "set the nest to 22 degrees", ("heat_cool", None, 21, 23)),
        ("heat_cool", "turn the nest down by 2 degrees", ("heat_cool", None, 17, 22)),
        ("heat_cool", "set the nest to heat at 23 degrees", ("heat", 23, None, None)),
        ("heat", "set the nest to 18 degrees", ("heat", 18, None, None)),
        ("heat", "set the nest to auto at 20 degrees", ("heat_cool", None, 19, 21)),
        ("heat", "set the nest to between 18 and 23 degrees; yes", ("heat_cool", None, 18, 23)),
        ("heat_cool", "set the nest to 18 to 23", ("heat_cool", None, 19, 24)),
        ("heat_cool", "change the nest from 18 to 23 degrees", ("heat_cool", None, 19, 24)),
    ],
)
async def test_a_thermostat_gets_the_setpoints_of_its_mode(ha, talk, look, mode, words, expected):
    ha.call("climate.set_hvac_mode", entity_id="climate.nest", hvac_mode="heat_cool")
    ha.call("climate.set_temperature", entity_id="climate.nest", target_temp_low=19, target_temp_high=24)
    ha.call("climate.set_hvac_mode", entity_id="climate.nest", hvac_mode=mode)
    say = talk()
    for line in words.split("; "):
        await say(line)
    assert look("climate.nest", "temperature", *RANGE) == expected


async def test_a_thermostat_that_only_holds_a_range(hass, look):
    await carry_out(hass, "climate.heat_pump", Verb.SET, Value(35.0, "°"))
    assert look("climate.heat_pump", *RANGE) == ("heat_cool", 34, 35)
    await carry_out(hass, "climate.heat_pump", Verb.SET, Value(68.0, "°F"), Value(77.0, "°F"))
    assert look("climate.heat_pump", *RANGE) == ("heat_cool", 20, 25)
    await carry_out(hass, "climate.heat_pump", Verb.OFF)
    assert look("climate.heat_pump") == ("off",)


async def test_setpoints_that_home_assistant_would_refuse_are_refused_first(hass):
    home = await hass.snapshot()
    pump, heating = home.entities["climate.heat_pump"], home.entities["climate.heating"]
    single = replace(set_action(heating, Setting.TEMPERATURE, 20), entities=(pump.id,))
    for call, finding in (
        (single, WrongSetpoint),
        (range_action(heating, 18, 22), WrongSetpoint),
        (range_action(pump, 5, 22), OutOfRange),
    ):
        assert [type(found) for found in verify_actions([call], home)] == [finding]
        with pytest.raises(Exception, match="refused"):
            await hass.perform(write_actions([call]))


async def test_a_cover_that_only_tilts(talk, look):
    for words, tilt in (("close the louvres", 0), ("set the louvres to 40%", 40), ("open the louvres", 100)):
        await talk()(words)
        assert look("cover.louvres", "current_tilt_position")[1] == tilt


@pytest.mark.parametrize(
    ("words", "position", "tilt"),
    [
        ("tilt the venetian blind to 30", 100, 30),
        ("tilt the venetian blind; 40", 100, 40),
        ("tilt the venetian blind down by 20%", 100, 40),
        ("set the slats of the venetian blind to 30%", 100, 30),
        ("close the venetian blind slats", 100, 0),
        ("close the venetian blind and tilt it to 30", 0, 30),
        ("angle the venetian blind to 30", 100, 60),  # A word that we don't know moves nothing.
    ],
)
async def test_tilting_is_not_moving(ha, talk, look, words, position, tilt):
    ha.call("cover.open_cover", entity_id="cover.venetian_blind")
    ha.call("cover.set_cover_tilt_position", entity_id="cover.venetian_blind", tilt_position=60)
    say = talk()
    for line in words.split("; "):
        await say(line)
    assert look("cover.venetian_blind", "current_position", "current_tilt_position")[1:] == (position, tilt)


async def test_a_new_number_for_a_tilt_is_a_tilt(talk):
    say = talk()
    await say("at 7 pm tilt the venetian blind to 30 percent")
    assert (await say("make it 40")).say == "Every day at 7 PM, I'll tilt the venetian blind to 40%. Save it?"


@pytest.mark.parametrize(
    ("name", "entity_id", "on"),
    [("attic fan", "fan.attic_fan", "on"), ("hot water", "water_heater.hot_water", "heat")],
)
async def test_a_device_with_no_on_and_off_is_switched_another_way(ha, talk, name, entity_id, on):
    await talk()(f"turn on the {name}")
    assert ha.state(entity_id) == on
    await talk()(f"turn off the {name}")
    assert ha.state(entity_id) == "off"


async def test_a_fans_missing_features_are_seen(hass):
    home = await hass.snapshot()
    for verb in ("turn_on", "turn_off", "toggle"):
        assert verify_actions([Call(f"fan.{verb}", ("fan.attic_fan",))], home)[0].refuses
        assert verify_actions([Call(f"fan.{verb}", ("fan.tower_fan",))], home) == []


async def test_a_persons_own_notify_entity_gets_the_message(ha, hass, talk):
    assert (await hass.snapshot()).phones["person.zoe"] == ("notify.bot_zoe",)  # Not her Echo or her party.
    say = talk()
    assert "to Zoe, through" in (await say("when the kitchen window opens tell Zoe")).say
    await say("yes")
    ha.set("binary_sensor.kitchen_window", "on")
    await eventually(lambda: "notify.bot_zoe" in [one["what"] for one in ha.happenings()])


async def test_an_echo_announces_through_its_notify_entity(ha, talk):
    say = talk()
    await say("when the front door opens announce on the echo that dinner is ready")
    await say("yes")
    ha.set("binary_sensor.front_door", "on")
    await eventually(
        lambda: any("echo" in one["what"] and one["text"] == "dinner is ready" for one in ha.happenings()), 5
    )


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("turn on the pond pump", "I asked, but the pond pump is still off."),
        ("lock the shed lock", "That didn't work: the shed lock is jammed."),
        (
            "turn on the desk lamp and the pond pump",
            "Turned on the desk lamp. I asked, but the pond pump is still off.",
        ),
        ("turn on the cat feeder", "Turned on the cat feeder."),
        ("turn on the fairy plug", "Turned on the fairy plug."),
        ("close the awning", "Closed the awning."),
        ("set the tower fan to 50%", "Set the tower fan to 50%."),
        ("set the tower fan to 55%", "Set the tower fan to 55%."),
    ],
)
async def test_only_what_happened_is_reported(talk, words, expected):
    assert (await talk()(words)).say == expected


async def test_a_device_that_reports_late_is_waited_for_until_it_does(talk, monkeypatch):
    monkeypatch.setattr(outcomes, "REPORT_SECONDS", 600)
    assert (await talk()("turn on the fountain")).say == "Turned on the fountain."


async def test_a_setting_that_is_passed_over_and_a_device_that_is_away(ha, talk):
    ha.call("climate.turn_off", entity_id="climate.nest")
    assert (
        await talk()("set the nest to 22 degrees")
    ).say == "The nest is off, and hasn't taken that setting."
    assert (await talk()("turn on the kiln")).say == "The kiln is unavailable, so I couldn't reach it."


async def test_an_ordinary_command_waits_for_nothing(talk, monkeypatch):
    monkeypatch.setattr(outcomes, "_GLANCE_SECONDS", None)  # Sleeping would fail.
    assert (await talk()("set the desk lamp to 35%")).say == "Turned on the desk lamp at 35%."
