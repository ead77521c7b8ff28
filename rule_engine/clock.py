"""Conditions on the clock, the calendar and the sun, decided as Home Assistant decides them."""

from datetime import UTC, date, datetime, time, timedelta
from functools import lru_cache
from zoneinfo import ZoneInfo

import astral.sun

from .home import Home
from .rule import WEEKDAYS, DateCondition, SeasonCondition, SunCondition, SunEvent

_HORIZON = -0.833


def local(moment: datetime, home: Home) -> datetime:
    return moment.astimezone(ZoneInfo(home.time_zone))


def in_window(now: time, after: time | None, before: time | None) -> bool:
    """A window that ends no later than it starts runs over midnight."""
    start, end = after or time.min, time.max if before is None else before
    return start <= now < end if start < end else not end <= now < start


def on_weekdays(day: date, weekdays: tuple[str, ...]) -> bool:
    return not weekdays or WEEKDAYS[day.weekday()] in weekdays


def in_dates(day: date, dates: DateCondition) -> bool:
    return (dates.first or date.min) <= day <= (dates.last or date.max)


def in_season(day: date, season: SeasonCondition) -> bool:
    started, not_over = season.first <= (day.month, day.day), (day.month, day.day) <= season.last
    return started and not_over if season.first <= season.last else started or not_over


def sun_time(event: SunEvent, day: date, home: Home) -> datetime | None:
    """In UTC. None on a day when the sun doesn't rise or set."""
    return _sun_time(event, day, home.latitude, home.longitude, home.time_zone)


def sun_is_up(moment: datetime, home: Home) -> bool:
    day = local(moment, home).date()
    rising, setting = sun_time("sunrise", day, home), sun_time("sunset", day, home)
    if rising and setting and rising < setting:
        return rising <= moment < setting
    return sun_elevation(moment, home) > _HORIZON


def sun_elevation(moment: datetime, home: Home) -> float:
    return astral.sun.elevation(astral.Observer(home.latitude, home.longitude), moment)


def sun_holds(condition: SunCondition, moment: datetime, home: Home) -> bool:
    day = local(moment, home).date()
    bounds = []
    for event, offset, is_start in (
        (condition.after, condition.after_offset, True),
        (condition.before, condition.before_offset, False),
    ):
        if event:
            if (at := sun_time(event, day, home)) is None:
                return False
            bounds.append(moment >= at + offset if is_start else moment <= at + offset)
    overnight = (condition.after, condition.before) == ("sunset", "sunrise")
    return any(bounds) if overnight else all(bounds)


@lru_cache(maxsize=1024)
def _sun_time(event: SunEvent, day: date, latitude: float, longitude: float, zone: str) -> datetime | None:
    # Going by solar noon keeps a sunset just after midnight with the day that it ends.
    solar = datetime.combine(day, time(12), ZoneInfo(zone)).astimezone(UTC) + timedelta(hours=longitude / 15)
    direction = astral.SunDirection.RISING if event == "sunrise" else astral.SunDirection.SETTING
    observer = astral.Observer(latitude, longitude)
    try:
        return astral.sun.time_of_transit(
            observer, solar.date(), 90 + astral.sun.SUN_APPARENT_RADIUS, direction
        )
    except ValueError:
        return None
