"""Times of day, days and dates."""

from dataclasses import replace
from datetime import date, datetime, time, timedelta

from rule_engine import rule as r

from .. import tree as t
from ..errors import Beyond, Reason
from .context import Scope, given

DAY = timedelta(days=1)
_USUAL_HOURS = {"sunrise": time(6), "sunset": time(18)}
_SMALL_HOURS_END = time(5)


def offset_of(node: t.Sun | t.Appointment) -> timedelta:
    return given(node.offset) * (-1 if node.before else 1)


def time_trigger(moment: t.Time) -> r.Trigger:
    at = given(moment)
    return r.SunTrigger(at.event, offset_of(at)) if isinstance(at, t.Sun) else r.TimeTrigger((at,))


def runs_overnight(start: t.Time, end: t.Time) -> bool:
    first, last = (_USUAL_HOURS[at.event] if isinstance(at, t.Sun) else given(at) for at in (start, end))
    by_the_clock = isinstance(start, time) and isinstance(end, time)
    return last <= first if by_the_clock else first >= time(12) > last


def window(start: t.Time | None, end: t.Time | None) -> r.Condition:
    """With no end, "after sunset" is the whole night."""
    after, before = (None if one is None else given(one) for one in (start, end))
    if not isinstance(after, t.Sun) and not isinstance(before, t.Sun):
        return r.TimeCondition(after, None if after is not None and before == time() else before)
    dusk, dawn = t.Sun("sunset"), t.Sun("sunrise")
    if (after, before) in ((dusk, dawn), (dusk, None), (dawn, dusk)):
        return r.StateCondition((t.SUN,), ("below_horizon" if after == dusk else "above_horizon",))
    begins: r.Condition = (
        r.SunCondition(after.event, after_offset=offset_of(after))
        if isinstance(after, t.Sun)
        else r.TimeCondition(after)
    )
    ends: r.Condition = (
        r.SunCondition(None, before.event, before_offset=offset_of(before))
        if isinstance(before, t.Sun)
        else r.TimeCondition(None, before)
    )
    if after is None or before is None or before == time():
        return ends if after is None else begins
    return r.Or((begins, ends)) if runs_overnight(after, before) else r.And((begins, ends))


def day_of(day: t.Day, today: date, earliest: date | None = None) -> date:
    """A weekday or a day of the year is the first such from `earliest` on."""
    match given(day):
        case t.Coming("today" | "tomorrow" as word):
            return today + DAY * (word == "tomorrow")
        case t.Coming(weekday):
            start = earliest or today + DAY
            return start + DAY * ((r.WEEKDAYS.index(weekday) - start.weekday()) % 7)
        case t.DayOfYear(month, number):
            days = ((earliest or today) + DAY * ahead for ahead in range(8 * 366))
            return next(one for one in days if (one.month, one.day) == (month, number))
        case date() as exact:
            return exact
    raise AssertionError(day)


def dates(node: t.Dates, scope: Scope) -> r.DateCondition:
    today = scope.context.now.date()
    first = None if node.first is None else day_of(node.first, today)
    last = None if node.last is None else day_of(node.last, today, first)
    if first and last and last < first:
        raise Beyond(Reason.OUT_OF_RANGE, node)
    return r.DateCondition(first, last)


def moment_after(start: datetime, span: timedelta) -> datetime:
    """By the time that passes, whatever the clocks do meanwhile."""
    return datetime.fromtimestamp(round(start.timestamp() + span.total_seconds()), start.tzinfo)


def from_now(node: t.Later, scope: Scope) -> tuple[r.TimeTrigger, r.DateCondition]:
    then = moment_after(scope.context.now, given(node.span))
    return r.TimeTrigger((then.time(),)), r.DateCondition(then.date(), then.date())


def with_tonight(part: r.Rule, scope: Scope) -> r.Rule:
    """ "Tonight at one" is tomorrow."""
    now = scope.context.now
    today, tomorrow = (r.DateCondition(day, day) for day in (now.date(), now.date() + DAY))
    times = [at for trigger in part.triggers for at in getattr(trigger, "at", (None,))]
    if not all(isinstance(at, time) and at < min(_SMALL_HOURS_END, now.time()) for at in times):
        return part
    return replace(part, conditions=tuple(tomorrow if one == today else one for one in part.conditions))


def a_day_later(condition: r.Condition) -> r.Condition:
    """What began on Friday night ends on Saturday morning."""
    match condition:
        case r.TimeCondition(weekdays=days):
            later = tuple(day for at, day in enumerate(r.WEEKDAYS) if r.WEEKDAYS[at - 1] in days)
            return replace(condition, weekdays=later)
        case r.DateCondition(first, last):
            return r.DateCondition(first and first + DAY, last and last + DAY)
        case r.SeasonCondition(first, last):
            start, end = (date(2000, *day) + DAY for day in (first, last))
            return r.SeasonCondition((start.month, start.day), (end.month, end.day))
    return condition
