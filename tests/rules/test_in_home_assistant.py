"""What we write, run by a real Home Assistant under a virtual clock."""

from datetime import datetime, time, timedelta
from random import Random
from zoneinfo import ZoneInfo

import pytest

from rule_engine import rule as r
from rule_engine.format import write_rule
from rule_engine.shapes import combine, finish
from tests.houses import load_house
from tests.launcher import OLDEST, HomeAssistant
from tests.rules.generate import Rules
from tests.simulation import Change, simulation

FLAT = load_house("flat")
START = datetime(2027, 3, 10, 12, tzinfo=ZoneInfo(FLAT.time_zone))
DOOR, CO2, LAMP = "binary_sensor.front_door", "sensor.bedroom_co2", "light.floor_lamp"
OPENS, CLOSES = (r.StateTrigger((DOOR,), (state,)) for state in ("on", "off"))
ON, OFF = (r.Call(f"light.turn_{way}", (LAMP,)) for way in ("on", "off"))
PHONE = "notify.mobile_app_annas_phone"
TELL = r.Notify(PHONE, "Hello")


@pytest.fixture(scope="module")
def house():
    with simulation("flat") as house:
        yield house


def play(house, rule, changes=(), *, minutes=60, initial=None):
    """`changes` are (minute, entity, state)."""
    steps = [Change(START + timedelta(minutes=minute), *change) for minute, *change in changes]
    end = START + timedelta(minutes=minutes)
    return house.play([write_rule(finish(rule, FLAT))], START, end, changes=steps, initial=initial or {})


def minute(moment):
    return round((moment - START).total_seconds() / 60)


def told(outcome):
    return [minute(moment) for moment, _, _ in outcome.happenings]


def lamp(outcome):
    states = [(minute(moment), state) for moment, entity_id, state, _ in outcome.changes if entity_id == LAMP]
    return states[1:]  # The first is how it started.


def fired(house, trigger, states, first=None):
    """The states come a minute apart; the result is the minutes at which the trigger fired."""
    (entity_id,) = trigger.entities
    changes = [(index, entity_id, state) for index, state in enumerate(states, 1)]
    initial = {entity_id: first} if first else None
    return told(play(house, r.Rule((trigger,), (), (TELL,)), changes, initial=initial))


def test_a_one_off_fires_once_and_not_a_year_later(house):
    tomorrow = START.date() + timedelta(days=1)
    rule = r.Rule((r.TimeTrigger((time(7),)),), (r.DateCondition(tomorrow, tomorrow),), (TELL,))
    assert told(play(house, rule, minutes=400 * 24 * 60)) == [19 * 60]


def test_until_a_day_includes_that_day(house):
    rule = r.Rule(
        (r.TimeTrigger((time(23),)),), (r.DateCondition(last=START.date() + timedelta(days=1)),), (TELL,)
    )
    assert told(play(house, rule, minutes=5 * 24 * 60)) == [11 * 60, 35 * 60]


def test_a_season_runs_over_new_year(house):
    rule = r.Rule((r.TimeTrigger((time(13),)),), (r.SeasonCondition((12, 31), (1, 2)),), (TELL,))
    happenings = play(house, rule, minutes=365 * 24 * 60).happenings
    assert [moment.astimezone(START.tzinfo).day for moment, _, _ in happenings] == [31, 1, 2]


def test_a_rate_limit_counts_from_the_last_run(house):
    rule = r.Rule((OPENS,), (r.CooldownCondition(timedelta(minutes=10)),), (TELL,))
    changes = [
        (at + lag, DOOR, state) for at in (1, 5, 9, 12, 20, 23) for lag, state in ((0, "on"), (1, "off"))
    ]
    assert told(play(house, rule, changes)) == [1, 12, 23]


def test_every_45_minutes(house):
    rule = r.Rule((r.IntervalTrigger(timedelta(minutes=45)),), (), (TELL,))
    assert [at for at in told(play(house, rule, minutes=140)) if at] == [45, 90, 135]


def test_a_button_fires_from_its_first_press_but_not_on_coming_back(house):
    first, second = "2027-03-10T11:01:00.000+00:00", "2027-03-10T11:04:00.000+00:00"
    states = [first, "unavailable", first, second, "unknown"]
    assert fired(house, r.StateTrigger(("event.doorbell",)), states, "unknown") == [1, 4]


def test_a_button_can_be_told_by_its_kind_of_press(house):
    double = r.StateCondition(("event.button",), ("double",), attribute="event_type")
    kinds = enumerate(["double", "single", "double", "double"], 1)
    changes = [
        (at, "event.button", f"2027-03-10T11:0{at}:00+00:00", {"event_type": kind}) for at, kind in kinds
    ]
    rule = r.Rule((r.StateTrigger(("event.button",)),), (double,), (TELL,))
    assert told(play(house, rule, changes, initial={"event.button": "unknown"})) == [1, 3, 4]


@pytest.mark.parametrize(
    ("trigger", "states", "minutes"),
    [
        (OPENS, ["on", "unavailable", "on", "unknown", "on", "off", "on"], [1, 7]),
        (CLOSES, ["unavailable", "off", "on", "off"], [4]),
        (r.StateTrigger(("person.anna",), from_=("home",)), ["unknown", "home", "not_home"], [3]),
        (r.StateTrigger(("media_player.tv",), from_=("off",)), ["unavailable", "off", "playing"], [3]),
        (r.NumericTrigger((CO2,), 1300), ["1500", "unavailable", "1500", "900", "1400"], [1, 5]),
        (r.NumericTrigger((CO2,), 1300), ["unavailable", "1500"], [2]),
        (r.StateTrigger(("binary_sensor.kitchen_smoke",), ("on",)), ["unavailable", "on"], [2]),
        (r.StateTrigger(("binary_sensor.bathroom_leak",), from_=("off",)), ["unavailable", "on"], [2]),
        (
            r.StateTrigger(("binary_sensor.bathroom_leak",), ("off",)),
            ["unavailable", "off", "on", "off"],
            [4],
        ),
    ],
)
def test_coming_back_from_unavailable(house, trigger, states, minutes):
    assert fired(house, trigger, states) == minutes


def test_a_threshold_does_not_fire_on_the_first_reading_after_a_restart(house):
    assert fired(house, r.NumericTrigger((CO2,), 1300), ["1500", "900", "1400"], "unavailable") == [3]


@pytest.mark.parametrize(
    "text",
    ["{{ 1+1 }}", "{% if %}", "a {% endraw %} {{ states }} {% raw %}", '{# "é" #} \\n \\ it\'s }}\nnext 🙂'],
)
def test_a_message_arrives_as_its_very_characters(house, text):
    actions = (
        r.Notify(PHONE, text),
        r.Notify("persistent_notification.create", text),
        r.Announce(("assist_satellite.speaker",), text),
        r.Announce(("media_player.living_room_speaker",), text, "tts.voice"),
        r.Notify(PHONE, "Hello", title=text),
    )
    outcome = play(house, r.Rule((OPENS,), (), actions), [(1, DOOR, "on")])
    assert [said for _, _, said in outcome.happenings] == [text] * 4 + [f"{text} Hello"]


def test_a_new_trigger_restarts_on_for_five_minutes(house):
    rule = r.Rule((OPENS,), (), (ON, r.Delay(timedelta(minutes=5)), OFF))
    assert lamp(play(house, rule, [(1, DOOR, "on"), (2, DOOR, "off"), (4, DOOR, "on")])) == [
        (1, "on"),
        (9, "off"),
    ]


def test_a_waiting_part_does_not_block_the_other(house):
    rule = combine(
        [r.Rule((OPENS,), (), (r.Delay(timedelta(minutes=5)), TELL)), r.Rule((CLOSES,), (), (ON,))]
    )
    outcome = play(house, rule, [(1, DOOR, "on"), (2, DOOR, "off")])
    assert (lamp(outcome), told(outcome)) == ([(2, "on")], [6])


def test_parts_that_share_a_trigger_both_run(house):
    anna, marco = (r.StateCondition((f"person.{name}",), ("home",)) for name in ("anna", "marco"))
    rule = combine([r.Rule((OPENS,), (anna,), (ON,)), r.Rule((OPENS,), (marco,), (TELL,))])
    outcome = play(house, rule, [(1, DOOR, "on")])
    assert (lamp(outcome), told(outcome)) == ([(1, "on")], [1])


def test_alternatives_do_not_undo_each_other(house):
    is_off, is_on = (r.StateCondition((LAMP,), (state,)) for state in ("off", "on"))
    rule = combine([r.Rule((OPENS,), (is_off,), (ON,)), r.Rule((OPENS,), (is_on,), (OFF,))])
    assert lamp(play(house, rule, [(1, DOOR, "on"), (2, DOOR, "off"), (3, DOOR, "on")])) == [
        (1, "on"),
        (3, "off"),
    ]


def test_home_assistant_loads_whatever_we_write(house):
    rules = Rules(Random(7))
    configs = [write_rule(finish(rules.rule(), FLAT)) | {"initial_state": False} for _ in range(150)]
    assert house.play(configs, START, START + timedelta(seconds=1)).errors == []


def test_an_older_home_assistant_accepts_it_too():
    rules = Rules(Random(8))
    configs = [write_rule(finish(rules.rule(), FLAT)) for _ in range(150)]
    parts = {
        key: [part for config in configs for part in config[key]]
        for key in ("triggers", "conditions", "actions")
    }
    with HomeAssistant(version=OLDEST) as old:
        assert old.command("validate_config", **parts) == {
            key: {"valid": True, "error": None} for key in parts
        }
