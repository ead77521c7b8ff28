"""Numbers, times, lengths of time, days and dates, as people say them and recognisers write them."""

from datetime import date, time, timedelta

import pytest

from rule_engine import rule as r
from tests.dialogue.saying import every, saved, the


@pytest.mark.parametrize(
    ("words", "number"),
    [
        ("1200", 1200),
        ("1,200 ppm", 1200),
        ("twelve hundred", 1200),
        ("a thousand", 1000),
        ("one thousand two hundred and fifty", 1250),
        ("nine hundred and five parts per million", 905),
    ],
)
def test_large_numbers(words, number):
    rule = saved(f"when the bedroom CO2 goes above {words} turn on the air purifier")
    assert the(r.NumericTrigger, rule).above == number


@pytest.mark.parametrize(
    ("words", "degrees"),
    [
        ("zero", 0),
        ("freezing", 0),
        ("minus five", -5),
        ("-5°C", -5),
        ("three point five degrees", 3.5),
        ("four and a half degrees", 4.5),
        ("41 degrees Fahrenheit", 5),
        ("50°F", 10),
    ],
)
def test_temperatures_are_saved_in_the_unit_of_the_home(words, degrees):
    rule = saved(f"when the outdoor temperature drops below {words} close the bedroom shutter")
    assert the(r.NumericTrigger, rule).below == degrees


def test_a_thermostat_is_set_in_the_unit_of_the_home():
    assert the(r.Call, saved("every day at 7 am set the heating to 68 Fahrenheit")).data == {
        "temperature": 20
    }
    rule = saved("every day at 7 am set the ecobee to 20 Celsius", home="family")
    assert the(r.Call, rule).data == {"temperature": 68}


@pytest.mark.parametrize(
    ("words", "percent"), [("30%", 30), ("thirty five percent", 35), ("half", 50), ("full brightness", 100)]
)
def test_brightness(words, percent):
    assert the(r.Call, saved(f"at sunset set the floor lamp to {words}")).data == {"brightness_pct": percent}


@pytest.mark.parametrize(
    ("words", "at"),
    [
        ("7:30 am", "07:30"),
        ("7.30 p.m.", "19:30"),
        ("19:05", "19:05"),
        ("six forty five in the morning", "06:45"),
        ("seven oh five am", "07:05"),
        ("half past six in the evening", "18:30"),
        ("half six in the morning", "06:30"),
        ("quarter to eight in the morning", "07:45"),
        ("ten past nine at night", "21:10"),
        ("five to midnight", "23:55"),
        ("two o'clock at night", "02:00"),
        ("noon", "12:00"),
        ("midnight", "00:00"),
        ("12 am", "00:00"),
        ("12:30 pm", "12:30"),
    ],
)
def test_times_of_day(words, at):
    rule = saved(f"every day at {words} turn on the towel rail")
    assert rule.triggers == (r.TimeTrigger((time.fromisoformat(at),)),)


@pytest.mark.parametrize(
    ("words", "event", "minutes"),
    [
        ("at dusk", "sunset", 0),
        ("half an hour before sunset", "sunset", -30),
        ("ten minutes after sunrise", "sunrise", 10),
    ],
)
def test_times_by_the_sun(words, event, minutes):
    rule = saved(f"every day {words} turn on the balcony light")
    assert rule.triggers == (r.SunTrigger(event, timedelta(minutes=minutes)),)


@pytest.mark.parametrize(
    ("words", "seconds"),
    [
        ("90 seconds", 90),
        ("a minute", 60),
        ("a couple of minutes", 120),
        ("two and a half minutes", 150),
        ("a quarter of an hour", 900),
        ("half an hour", 1800),
        ("three quarters of an hour", 2700),
        ("an hour and a half", 5400),
        ("1.5 hours", 5400),
        ("one hour and twenty minutes", 4800),
    ],
)
def test_lengths_of_time(words, seconds):
    rule = saved(f"when the fridge door has been open for {words} notify me")
    assert the(r.StateTrigger, rule).held == timedelta(seconds=seconds)


@pytest.mark.parametrize(
    ("words", "days"),
    [
        ("on weekdays", "mon tue wed thu fri"),
        ("at weekends", "sat sun"),
        ("every Tuesday", "tue"),
        ("on Mondays, Wednesdays and Fridays", "mon wed fri"),
        ("Monday through Thursday", "mon tue wed thu"),
        ("from Friday to Monday", "fri sat sun mon"),
        ("every day except Sunday", "mon tue wed thu fri sat"),
        ("on weekdays except Friday", "mon tue wed thu"),
    ],
)
def test_days(words, days):
    rule = saved(f"turn on the coffee machine at 7 am {words}")
    assert set(the(r.TimeCondition, rule).weekdays) == set(days.split())
    assert not every(r.DateCondition, rule)


@pytest.mark.parametrize(
    ("words", "day"),
    [
        ("tomorrow", date(2026, 3, 12)),
        ("the day after tomorrow", date(2026, 3, 13)),
        ("this Saturday", date(2026, 3, 14)),
        ("on the 20th of March", date(2026, 3, 20)),
        ("on April the first", date(2026, 4, 1)),
        ("on January 5th", date(2027, 1, 5)),
    ],
)
def test_dates(words, day):
    rule = saved(f"turn on the coffee machine at 7 am {words}")
    assert (rule.triggers, rule.conditions) == ((r.TimeTrigger((time(7),)),), (r.DateCondition(day, day),))


def test_a_season_may_run_over_new_year():
    rule = saved("from November to February turn on the towel rail at 6 am")
    assert rule.conditions == (r.SeasonCondition((11, 1), (2, 29)),)
