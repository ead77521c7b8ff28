"""The live picture, against a real Home Assistant."""

import asyncio
from contextlib import contextmanager
from datetime import UTC, datetime

import pytest

from satellite.hass import HassClient, mirror
from tests.hass.samples import BLUEPRINT, LEGACY, eventually, rule, turn


@contextmanager
def registered(house, entity_id, **changes):
    """Change an entity's registry entry for a while."""
    before = house.command("config/entity_registry/get", entity_id=entity_id)
    house.command("config/entity_registry/update", entity_id=entity_id, **changes)
    try:
        yield
    finally:
        house.command(
            "config/entity_registry/update", entity_id=entity_id, **{key: before[key] for key in changes}
        )


def expose(house, entity_id, exposed):
    house.command(
        "homeassistant/expose_entity",
        assistants=["conversation"],
        entity_ids=[entity_id],
        should_expose=exposed,
    )


async def test_the_home_is_as_its_file_says(hass):
    home = await hass.snapshot()
    heating, co2 = home.entities["climate.heating"], home.entities["sensor.bedroom_co2"]
    assert (heating.name, heating.aliases, home.area_of(heating.id).name) == (
        "Heating",
        ("thermostat",),
        "Living room",
    )
    assert (co2.number(), co2.unit, co2.device_class) == (650, "ppm", "carbon_dioxide")
    assert home.areas["living_room"].aliases == ("lounge",)
    assert home.device_names[co2.device_id] == "Bedroom CO2"
    assert co2.id in home.entity_ids.values()
    assert co2.usable
    assert not home.entities["switch.router"].usable
    assert {"light.turn_on", "notify.mobile_app_annas_phone"} <= home.actions
    assert home.phones == {
        "person.anna": ("notify.mobile_app_annas_phone",),
        "person.marco": ("notify.mobile_app_marcos_phone",),
    }
    assert (home.time_zone, home.temperature_unit, home.latitude) == ("Europe/Rome", "°C", 43.72)


async def test_a_state_shows_in_the_very_next_snapshot_and_nothing_else_is_rebuilt(flat, hass):
    flat.install(rule("one"))
    before = await hass.snapshot()
    for level in range(700, 720):
        flat.set("sensor.bedroom_co2", level)
        after = await hass.snapshot()
        assert after.entities["sensor.bedroom_co2"].state == str(level)
    assert before.entities["sensor.bedroom_co2"].state == "650"
    assert after.entities["light.entrance"] is before.entities["light.entrance"]
    assert after.automations is before.automations
    assert after.layout is before.layout
    assert await hass.snapshot() is after


async def test_an_attribute_that_goes_away_is_gone(flat, hass):
    flat.rest("POST", "/api/states/sensor.loose", {"state": "1", "attributes": {"a": 1, "b": 2}})
    await hass.snapshot()
    flat.rest("POST", "/api/states/sensor.loose", {"state": "1", "attributes": {"b": 3}})
    assert (await hass.snapshot()).entities["sensor.loose"].attributes == {"b": 3}
    flat.rest("DELETE", "/api/states/sensor.loose")
    assert "sensor.loose" not in (await hass.snapshot()).entities


@pytest.mark.parametrize(
    ("changes", "field", "expected"),
    [
        ({"name": "Reading light"}, "name", "Reading light"),
        ({"aliases": [None, "work light"]}, "aliases", ("work light",)),
        ({"hidden_by": "user"}, "usable", False),
    ],
)
async def test_a_registry_change_makes_a_new_layout(flat, hass, changes, field, expected):
    before = await hass.snapshot()
    with registered(flat, "light.desk_lamp", **changes):
        after = await hass.snapshot()
    assert str(getattr(after.entities["light.desk_lamp"], field)).endswith(str(expected))
    assert after.layout is not before.layout
    assert after.entities["light.entrance"] is before.entities["light.entrance"]


async def test_an_entity_moves_with_its_device(flat, hass):
    before = await hass.snapshot()
    device = before.entities["light.desk_lamp"].device_id
    flat.command("config/device_registry/update", device_id=device, area_id="kitchen")
    after = await hass.snapshot()
    flat.command("config/device_registry/update", device_id=device, area_id="bedroom")
    assert after.area_of("light.desk_lamp").name == "Kitchen"
    assert after.layout is not before.layout
    assert after.entities["light.entrance"] is before.entities["light.entrance"]


@pytest.mark.parametrize("entity_id", ["light.desk_lamp", "light.unregistered"])
async def test_exposure_is_followed(flat, hass, entity_id):
    flat.rest("POST", "/api/states/light.unregistered", {"state": "on"})
    try:
        for exposed in (True, False, True):
            expose(flat, entity_id, exposed)
            assert (await hass.snapshot()).entities[entity_id].usable is exposed
    finally:
        flat.rest("DELETE", "/api/states/light.unregistered")


async def test_an_id_that_is_reused_shows_its_new_contents(flat, hass):
    first = await hass.snapshot()
    flat.install(rule("kept"), rule("reused"))
    kept = (await hass.snapshot()).automation("automation.kept")
    for light in ("light.corridor", "light.balcony", "light.bathroom"):
        flat.install(rule("kept"), rule("reused", light))
        home = await hass.snapshot()
        assert [found.config for found in home.automations] == [rule("kept"), rule("reused", light)]
        assert home.automation("automation.kept") is kept
    assert home.layout is first.layout


async def test_an_automation_removed_from_the_file_is_not_listed_though_its_entity_lingers(flat, hass):
    flat.install(rule("one"))
    await hass.snapshot()
    flat.install()
    assert (await hass.snapshot()).automations == ()


async def test_switching_and_running_show_without_a_new_config(flat, hass):
    flat.install(rule("slow", actions=[turn("on", "light.entrance"), {"delay": 600}]))
    (idle,) = (await hass.snapshot()).automations
    flat.set("binary_sensor.front_door", "on")
    await eventually(lambda: flat.state("light.entrance") == "on")
    (running,) = (await hass.snapshot()).automations
    flat.call("automation.turn_off", entity_id="automation.slow")
    (off,) = (await hass.snapshot()).automations
    assert [(a.enabled, a.running) for a in (idle, running, off)] == [
        (True, False),
        (True, True),
        (False, False),
    ]
    assert idle.last_triggered is None
    assert off.last_triggered.tzinfo
    assert off.config is idle.config


async def test_blueprints_old_keys_and_missing_ids(flat, hass):
    nameless = {key: value for key, value in rule("nameless").items() if key != "id"}
    flat.install(BLUEPRINT, LEGACY, nameless)
    found = {automation.id: automation for automation in (await hass.snapshot()).automations}
    assert found["from_blueprint"].config == BLUEPRINT
    assert found["from_blueprint"].expanded["triggers"]
    assert found["legacy"].config == LEGACY
    assert found["legacy"].expanded is found["legacy"].config
    assert found["legacy"].alias == LEGACY["alias"]
    assert [found[key].editable for key in ("from_blueprint", "legacy", None)] == [True, True, False]


async def test_a_large_file_is_asked_about_in_the_background(flat, hass, monkeypatch):
    monkeypatch.setattr(mirror, "FILE_BUDGET", 0)
    monkeypatch.setattr(mirror, "MAX_CHECKED", 0)
    flat.install(rule("one"), BLUEPRINT)

    async def stored_blueprint():
        return (await hass.snapshot()).automation("automation.motion_light").config == BLUEPRINT

    assert await eventually(stored_blueprint)


async def test_a_label_protects_an_automation(flat, hass):
    flat.install(rule("one"))
    label = flat.command("config/label_registry/create", name="Saywhen protected")["label_id"]
    with registered(flat, "automation.one", labels=[label]):
        assert (await hass.snapshot()).automations[0].protected
    flat.command("config/label_registry/delete", label_id=label)
    assert not (await hass.snapshot()).automations[0].protected


async def test_a_cancelled_snapshot_loses_nothing(flat, hass):
    await hass.snapshot()
    for turns in range(0, 60, 6):
        flat.install(rule("one", description=str(turns)))
        abandoned = asyncio.create_task(hass.snapshot())
        for _ in range(turns):
            await asyncio.sleep(0)
        abandoned.cancel()
        assert (await hass.snapshot()).automations[0].config["description"] == str(turns)


async def test_each_change_is_put_down_to_an_automation_a_user_or_us(flat, hass):
    start = datetime.now(UTC)
    await hass.snapshot()
    timed = rule("timed", "light.balcony", triggers=[{"trigger": "time_pattern", "seconds": "*"}])
    flat.install(rule("one"), timed)
    flat.set("binary_sensor.front_door", "on")
    flat.call("light.turn_on", entity_id="light.bathroom")
    await hass.perform([turn("on", "light.corridor"), {"delay": 0.1}, turn("on", "light.floor_lamp")])
    automatic = ("light.entrance", "light.balcony", "light.corridor", "light.floor_lamp")
    await eventually(lambda: all(flat.state(light) == "on" for light in automatic))
    authors = [(await hass.causes([light], start))[0].by for light in ("light.bathroom", *automatic)]
    assert authors == ["user", "automation", "automation", "assist", "assist"]


async def test_floors_diagnostics_and_a_person_without_a_phone(family):
    async with HassClient(family.url, family.token) as hass:
        home = await hass.snapshot()
    assert home.floors[home.areas["emma_s_room"].floor_id].name == "Upstairs"
    assert "diagnostic" in {entity.category for entity in home.entities.values()}
    assert home.phones["person.chris"] == ("notify.mobile_app_chris_pixel_8",)
    assert "person.noah" not in home.phones
    assert home.temperature_unit == "°F"
