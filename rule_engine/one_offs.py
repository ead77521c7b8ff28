"""Automations with a last day, which people think of as timers."""

from collections.abc import Iterable
from datetime import datetime, time

from .home import Automation, Home
from .overdue import results
from .rule import Action, Call, Rule
from .shapes import branches, expiry
from .verify import rules_of


def ahead(home: Home, now: datetime) -> list[Automation]:
    """Those that have yet to run for the last time, the soonest first."""
    rules = rules_of(home)
    ends = [
        (last, one)
        for one in home.automations
        if one.enabled and (last := last_moment(rules[one.entity_id], now)) and last > now
    ]
    return [one for _, one in sorted(ends, key=lambda pair: pair[0])]


def due_today(home: Home, now: datetime) -> list[tuple[Automation, dict[str, str | None]]]:
    """Those that end within a day and may be deleted, each with what it does to which devices."""
    rules = rules_of(home)
    return [
        (one, outcome(rules[one.entity_id].actions))
        for one in ahead(home, now)
        if one.editable and not one.protected and not one.running
        if (last := last_moment(rules[one.entity_id], now)) and not (last - now).days
    ]


def paused_by(one_off: Automation, home: Home) -> list[Automation]:
    """The automations that are off until this one switches them on, if it only switches them."""
    actions = [action for part in branches(rules_of(home)[one_off.entity_id]) for action in part.actions]
    calls = [one for one in actions if isinstance(one, Call) and one.action.startswith("automation.turn_")]
    if (
        len(calls) < len(actions)
        or len({one.entities for one in calls}) != 1
        or calls[-1].action != "automation.turn_on"
    ):
        return []
    return [one for one in home.automations if one.entity_id in calls[-1].entities and not one.enabled]


def outcome(actions: Iterable[Action]) -> dict[str, str | None]:
    """The first thing that happens to each device."""
    return dict(reversed(list(results(actions))))


def last_moment(rule: Rule, now: datetime) -> datetime | None:
    if not (day := expiry(rule)):
        return None
    ending = [part for part in branches(rule) if expiry(part) == day]
    clocks = [getattr(trigger, "at", (time.max,)) for part in ending for trigger in part.triggers]
    times = [at if isinstance(at, time) else time.max for group in clocks for at in group]
    return datetime.combine(day, max(times, default=time.max), now.tzinfo)
