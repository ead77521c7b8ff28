"""Conditions that can never hold: together, with the event, or any more."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime, time

from ..clock import local, sun_time
from ..findings import Contradiction, Expired, Finding
from ..home import Home
from ..parts import may_wait, triggers_by_id
from ..rule import (
    Action,
    And,
    Choose,
    Condition,
    DateCondition,
    If,
    NumericTrigger,
    Parallel,
    Repeat,
    Rule,
    Steps,
    SunTrigger,
    TimeTrigger,
    Trigger,
)
from ..tree import entities_of
from .moments import Moment, can_coincide


def contradictions(rule: Rule, home: Home, now: datetime) -> Iterator[Finding]:
    starts = [Moment((), trigger, name) for name, trigger in triggers_by_id(rule)]
    conditions = _flat(rule.conditions)
    for start in starts or [Moment()]:
        if isinstance(start.trigger, NumericTrigger) and not can_coincide(home, start):
            yield Contradiction(node=start.trigger)
        elif found := _first_impossible([start], conditions, home):
            yield found
    live = _narrowed(starts, conditions, home)
    yield from _in_actions(rule.actions, live or [Moment()], home)
    for condition in conditions:
        if isinstance(condition, DateCondition) and _is_over(condition, rule, home, local(now, home)):
            yield Expired(node=condition)


def _in_actions(actions: Sequence[Action], starts: list[Moment], home: Home) -> Iterator[Finding]:
    """What is known at the start stays known until a step waits, or switches what is asked about."""
    touched: set[str] = set()
    for action in (action for action in actions if action.enabled):
        for conditions, inside in _branches(action):
            stale = any(touched & entities_of(condition) for condition in conditions)
            known = [Moment()] if stale else starts
            if found := _first_impossible(known, conditions, home):
                yield found
            else:
                inner = [Moment()] if touched or isinstance(action, Repeat) else known
                yield from _in_actions(inside, _narrowed(inner, conditions, home) or [Moment()], home)
        touched |= entities_of(action)
        if may_wait([action]):
            starts = [Moment()]


def _branches(action: Action) -> list[tuple[tuple[Condition, ...], Sequence[Action]]]:
    match action:
        case If(conditions, then, otherwise):
            return [(_flat(conditions), then), ((), otherwise)]
        case Choose(options, default):
            return [*((_flat(one.conditions), one.actions) for one in options if one.enabled), ((), default)]
        case Repeat(actions) | Steps(actions) | Parallel(actions):
            return [((), actions)]
        case Condition():
            return [(_flat((action,)), ())]
    return []


def _first_impossible(starts: list[Moment], conditions: tuple[Condition, ...], home: Home) -> Finding | None:
    if not conditions or _narrowed(starts, conditions, home):
        return None
    live = _narrowed(starts, (), home)
    for condition in conditions if live else ():
        if not (still := _narrowed(live, (condition,), home)):
            return Contradiction(_rival(condition, live[0], home), node=condition)
        live = still
    return None


def _rival(condition: Condition, start: Moment, home: Home) -> Condition | Trigger | None:
    """The part that rules the condition out, unless it does that by itself."""
    if not can_coincide(home, Moment((condition,))):
        return None
    for earlier in start.conditions:
        if not can_coincide(home, Moment((earlier, condition))):
            return earlier
    together = can_coincide(home, Moment((*start.conditions, condition)))
    return start.trigger if together else start.conditions[-1]


def _narrowed(starts: list[Moment], conditions: tuple[Condition, ...], home: Home) -> list[Moment]:
    longer = (replace(start, conditions=(*start.conditions, *conditions)) for start in starts)
    return [moment for moment in longer if can_coincide(home, moment)]


def _flat(conditions: Sequence[Condition]) -> tuple[Condition, ...]:
    groups = (_flat(one.conditions) if isinstance(one, And) else (one,) for one in conditions if one.enabled)
    return tuple(condition for group in groups for condition in group)


def _is_over(dates: DateCondition, rule: Rule, home: Home, now: datetime) -> bool:
    if dates.last != now.date():
        return dates.last is not None and dates.last < now.date()
    return bool(rule.triggers) and all(_is_done_for_today(trigger, home, now) for trigger in rule.triggers)


def _is_done_for_today(trigger: Trigger, home: Home, now: datetime) -> bool:
    if isinstance(trigger, SunTrigger):
        at = sun_time(trigger.event, now.date(), home)
        return at is None or at + trigger.offset <= now
    return isinstance(trigger, TimeTrigger) and all(
        isinstance(at, time) and at <= now.time() for at in trigger.at
    )
