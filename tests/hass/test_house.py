"""Validating, acting and looking things up, against a real Home Assistant."""

from datetime import UTC, datetime, timedelta

import pytest

from pipeline.ports import HouseError, Trouble, Withheld
from satellite.hass import HassClient
from tests.hass.samples import LEGACY, eventually, rule, turn


async def test_validation_gives_home_assistants_objection(hass):
    assert await hass.validate(rule("fine")) is None
    assert await hass.validate(LEGACY) is None
    assert (
        "time" in (await hass.validate(rule("late", triggers=[{"trigger": "time", "at": "25:00"}]))).lower()
    )
    assert await hass.validate(LEGACY | {"trigger": {"platform": "nonsense"}})


async def test_actions_have_happened_when_perform_returns(flat, hass):
    message = {"action": "notify.mobile_app_annas_phone", "data": {"message": 'It\'s "on"'}}
    await hass.perform([turn("on", "light.entrance"), message])
    assert flat.state("light.entrance") == "on"
    assert flat.happenings() == [{"what": "notify.mobile_app_annas_phone", "text": 'It\'s "on"'}]


@pytest.mark.parametrize("nested", [False, True])
async def test_a_wait_goes_on_in_home_assistant_after_we_have_left(flat, nested):
    wait = {"wait_template": "{{ is_state('binary_sensor.front_door', 'on') }}", "timeout": 300}
    actions = [
        turn("on", "light.entrance"),
        wait,
        {"if": "{{ wait.completed }}", "then": turn("off", "light.entrance")},
    ]
    async with HassClient(flat.url, flat.token) as hass:
        await hass.perform([{"if": "{{ true }}", "then": actions}] if nested else actions)
    assert flat.state("light.entrance") == "on"
    flat.set("binary_sensor.front_door", "on")
    await eventually(lambda: flat.state("light.entrance") == "off")


@pytest.mark.parametrize(
    "action",
    [
        {"action": "light.explode"},
        turn("on", "light.entrance") | {"data": {"brightness_pct": 900}},
        {"bogus": 1},
    ],
)
async def test_a_failure_before_the_first_wait_comes_back(hass, action):
    with pytest.raises(HouseError) as caught:
        await hass.perform([action, {"delay": 600}])
    assert caught.value.trouble is Trouble.REJECTED


async def test_history_starts_with_the_state_at_the_start_and_has_attributes(flat, hass):
    flat.set("sensor.bedroom_co2", 900)
    start = datetime.now(UTC)
    flat.set("sensor.bedroom_co2", 1400)
    flat.set("climate.heating", "heat", current_temperature=18)
    flat.set("climate.heating", "heat", current_temperature=17)

    async def recorded():
        readings = (await hass.history(["sensor.bedroom_co2", "climate.heating"], start)).readings
        levels = [
            reading.attributes.get("current_temperature") for reading in readings.get("climate.heating", ())
        ]
        return readings if levels[-2:] == [18, 17] else None

    await eventually(recorded)
    first, second = (await recorded())["sensor.bedroom_co2"]
    assert (first.state, second.state) == ("900", "1400")
    assert first.time == start < second.time
    assert (await hass.history([], start)).readings == {}


async def test_causes_are_known_at_once_and_from_the_logbook_later(flat, hass):
    start = datetime.now(UTC)
    flat.install(rule("door_light"))
    await hass.snapshot()
    flat.set("binary_sensor.front_door", "on")
    await eventually(lambda: flat.state("light.entrance") == "on")
    (at_once,) = await hass.causes(["light.entrance"], start)
    assert (at_once.by, at_once.name, at_once.source) == ("automation", "Door light", "automation.door_light")

    flat.call("light.turn_off", entity_id="light.entrance")
    await hass.assist("turn on the entrance light")
    async with HassClient(flat.url, flat.token) as newcomer:

        async def logged():
            return len(causes := await newcomer.causes(["light.entrance"], start)) == 3 and causes

        causes = await eventually(logged)
    assert [(cause.state, cause.by) for cause in causes] == [
        ("on", "assist"),
        ("off", "user"),
        ("on", "automation"),
    ]
    assert causes[1].name == "Anna"
    assert causes[2] == at_once
    assert await hass.causes(["light.entrance"], start) == causes
    assert await hass.causes(["light.entrance"], start + timedelta(hours=1)) == []


async def test_coming_back_unchanged_from_a_drop_out_is_no_change(flat, hass):
    door = "binary_sensor.flaky_door"
    start = datetime.now(UTC)
    for state in ("off", "unavailable", "off", "on", "unavailable", "unknown", "on", "unavailable", "off"):
        flat.rest("POST", f"/api/states/{door}", {"state": state})
    flat.rest("DELETE", f"/api/states/{door}")

    async def logged():
        rows = await hass.command("logbook/get_events", start_time=start.isoformat(), entity_ids=[door])
        return len(rows) == 8

    await eventually(logged)
    assert [cause.state for cause in await hass.causes([door], start)] == ["off", "on"]


async def test_a_condition_is_not_blamed_for_a_run_from_before_it_was_there(flat, hass):
    def only_if(light):
        return rule("edited", conditions=[{"condition": "state", "entity_id": light, "state": "on"}])

    async def blamed():
        (automation,) = (await hass.snapshot()).automations
        return [(run.outcome, run.failed_condition) for run in await hass.runs(automation)][:1]

    flat.install(only_if("light.balcony"))
    flat.set("binary_sensor.front_door", "on")
    assert await eventually(blamed) == [("failed_conditions", 0)]
    flat.install(only_if("light.corridor"))
    assert await blamed() == [("failed_conditions", None)]


async def test_what_we_did_is_not_blamed_on_the_owner(hass):
    start = datetime.now(UTC)
    await hass.perform([turn("on", "light.balcony")])
    assert [cause.by for cause in await hass.causes(["light.balcony"], start)] == ["assist"]


async def test_runs_tell_how_each_ended(flat, hass):
    is_off = [
        {"condition": "state", "entity_id": light, "state": "off"}
        for light in ("light.corridor", "light.balcony")
    ]
    flat.install(
        rule("runs_fine"),
        rule("runs_blocked", conditions=is_off),
        rule("runs_broken", actions=[{"action": "light.explode"}]),
        rule("runs_slow", actions=[{"delay": 600}]),
    )
    flat.set("light.balcony", "on")
    flat.set("binary_sensor.front_door", "on")
    automations = (await hass.snapshot()).automations

    async def latest():
        runs = {found.id: next(iter(await hass.runs(found)), None) for found in automations}
        return all(runs.values()) and [run.outcome for run in runs.values()].count("running") == 1 and runs

    runs = await eventually(latest)
    assert runs["runs_fine"].outcome == "finished"
    assert (runs["runs_blocked"].outcome, runs["runs_blocked"].failed_condition) == ("failed_conditions", 1)
    assert runs["runs_broken"].outcome == "error"
    assert "light.explode" in runs["runs_broken"].error
    assert runs["runs_slow"].outcome == "running"
    flat.set("binary_sensor.front_door", "off")
    flat.set("binary_sensor.front_door", "on")
    slow = next(found for found in automations if found.id == "runs_slow")
    await eventually(lambda: _outcomes(hass, slow, ["busy", "running"]))


async def _outcomes(hass, automation, expected):
    return [run.outcome for run in await hass.runs(automation)][: len(expected)] == expected


async def test_assist_acts_on_an_exact_match_in_the_room_of_our_device(flat, hass):
    assert await hass.assist("turn on the lights") is None
    hass.device_id = (await hass.snapshot()).entities["switch.towel_rail"].device_id
    assert await hass.assist("turn on the lights")
    assert (flat.state("light.bathroom"), flat.state("light.entrance")) == ("on", "off")


@pytest.mark.parametrize(
    "sentence",
    [
        "turn on the entrance light at sunset",
        "don't turn on the entrance light",
        "why did the entrance light turn on",
        "unlock the Nuki",
        "turn off the Nuki",
        "unlock the Nuki in 1 second",
    ],
)
async def test_assist_never_gets_a_loose_match_or_a_way_in(flat, hass, sentence):
    hass.device_id = (await hass.snapshot()).entities["assist_satellite.speaker"].device_id
    assert await hass.assist(sentence) is None
    assert (flat.state("light.entrance"), flat.state("lock.nuki")) == ("off", "locked")


async def test_a_households_own_sentence_works_unless_one_would_unlock(flat, hass):
    sentence = [{"trigger": "conversation", "command": "open sesame"}]
    harmless = rule("harmless", triggers=sentence)
    unlock = {"action": "lock.unlock", "target": {"entity_id": "lock.nuki"}}
    flat.install(harmless, rule("way_in", triggers=sentence, actions=[unlock]))
    assert await hass.assist("open sesame") == Withheld(("automation.way_in",))
    assert (flat.state("lock.nuki"), flat.state("light.entrance")) == ("locked", "off")
    flat.install(harmless)
    assert await hass.assist("open sesame") is not None
    await eventually(lambda: flat.state("light.entrance") == "on")


async def test_a_listener_hears_events_until_it_stops(hass):
    heard = []
    await hass.connect()
    stop = hass.subscribe("saywhen_test", lambda event: heard.append(event["data"]))
    hass.subscribe("saywhen_test", lambda event: 1 / 0)
    await hass.fire("saywhen_test", {"n": 1})
    await hass.snapshot()
    stop()
    await hass.fire("saywhen_test", {"n": 2})
    await hass.snapshot()
    assert heard == [{"n": 1}]
