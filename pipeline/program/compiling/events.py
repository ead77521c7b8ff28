"""A clause as something that happens."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import time, timedelta

from rule_engine import rule as r
from rule_engine.format.expressions import Inexpressible, write_expression
from rule_engine.home import Entity
from rule_engine.shapes import PRESSED
from rule_engine.tree import nodes

from .. import tree as t
from ..errors import Beyond, Reason
from ..statuses import Status
from .conditions import condition_for, conditions_for, holding, joined, negated, own_states, subjects
from .context import Scope, given
from .presses import device_trigger, event_type
from .times import DAY, from_now, offset_of, time_trigger

_MIDNIGHT = r.TimeTrigger((time(),))
_CALENDAR = (t.Days, t.Dates, t.Season, t.Workday, t.Once)


@dataclass(frozen=True)
class Event:
    triggers: tuple[r.Trigger, ...]
    checks: tuple[r.Condition, ...] = ()
    """What must hold when one of them fires, for it to be this event."""


def event_for(clause: t.Clause, scope: Scope, *, numbered: bool = False) -> Event:
    """With `numbered`, or where only some triggers have checks, each has its place as its id."""
    places = [
        _alternatives(part, scope) for part in (clause.parts if isinstance(clause, t.Or) else (clause,))
    ]
    events = [event for place in places for event in place]
    if len({repr(event.checks) for event in events}) == 1 and not numbered:
        return Event(tuple(one for event in events for one in event.triggers), events[0].checks)
    triggers: list[r.Trigger] = []
    options: list[r.Condition] = []
    for number, place in enumerate(places, 1):
        if numbered and len(place) > 1:
            raise Beyond(Reason.CANNOT_COMBINE, clause)
        for index, event in enumerate(place, 1):
            key = f"{number}.{index}" if len(place) > 1 else str(number)
            triggers += [replace(trigger, id=key) for trigger in event.triggers]
            options.append(joined((r.TriggerCondition((key,)), *event.checks), every=True))
    checked = any(event.checks for event in events)
    return Event(tuple(triggers), (joined(options, every=False),) if checked else ())


def is_moment(clause: t.Clause) -> bool:
    """Whether it can only happen, and never hold."""
    match clause:
        case t.And(parts) | t.Or(parts):
            return any(map(is_moment, parts))
        case t.Fact(test=t.Is(states, _, origin)):
            return not states or bool(origin)
        case t.Fact(test=test):
            return isinstance(test, t.Pressed | t.Appointment | t.Moves)
    return isinstance(clause, t.At | t.Every | t.Later | t.Counted)


def _alternatives(clause: t.Clause, scope: Scope) -> list[Event]:
    match clause:
        case t.Or(parts):
            return [event for part in parts for event in _alternatives(part, scope)]
        case t.And(parts) if is_moment(clause):
            first = next(filter(is_moment, parts))
            checks = conditions_for(t.all_of(*(part for part in parts if part is not first)), scope)
            return [Event(one.triggers, (*one.checks, *checks)) for one in _alternatives(first, scope)]
        case t.At(times):
            return [Event(merged_triggers([time_trigger(one) for one in times]))]
        case t.Every(period):
            if not timedelta(seconds=1) <= given(period) < DAY:
                raise Beyond(Reason.OUT_OF_RANGE, clause)
            return [Event((r.IntervalTrigger(given(period)),))]
        case t.Later():
            at, day = from_now(clause, scope)
            return [Event((at,), (day,))]
        case t.Window(start, _):
            return [Event((time_trigger(time() if start is None else start),))]
        case t.Handle():
            return [Event((scope.handle(clause, r.Trigger),))]
        case t.Not(part) if not isinstance(opposite := negated(part), t.Not):
            if any(isinstance(one, t.Fact) and one.held for _, one in t.walk(part)):
                raise Beyond(Reason.CANNOT_COMBINE, clause)
            return _alternatives(opposite, scope)
        case t.Fact(things) if len(entities := subjects(clause, scope)) == 1 or not things.every:
            each = [_happening(clause, entity, scope) for entity in entities]
            if any(event.checks != each[0].checks for event in each):
                return each
            return [Event(merged_triggers([one for event in each for one in event.triggers]), each[0].checks)]
    return [_coming_to_hold(clause, scope)]


def _happening(fact: t.Fact, entity: Entity, scope: Scope) -> Event:
    key, held = (entity.id,), None if fact.held is None else given(fact.held) or None
    match fact.test:
        case t.Is((Status.DARK | Status.LIGHT as status,), denied, ()) if entity.id == t.SUN:
            return Event(
                (
                    r.SunTrigger(
                        "sunset" if (status is Status.DARK) != denied else "sunrise", held or timedelta()
                    ),
                )
            )
        case t.Is() as test if entity.domain != "zone" or (
            Status.HOME not in test.states and Status.AWAY not in test.states
        ):
            return Event((_change(test, entity, fact.attribute, held, scope),))
        case t.Pressed() as press if entity.domain == "device":
            return Event((device_trigger(press, entity.id.partition(".")[2], scope.home),))
        case t.Pressed() as press if entity.domain in PRESSED:
            kind = event_type(press, entity)
            checks = (r.StateCondition(key, (kind,), attribute="event_type"),) if kind else ()
            return Event((r.StateTrigger(key),), checks)
        case t.Pressed(None, None):
            return Event((r.StateTrigger(key, own_states((Status.PRESSED,), entity), held=held),))
        case t.Pressed():
            raise Beyond(Reason.NO_SUCH_PRESS, fact, entity.id)
        case t.Appointment(edge, _, _, title) as test if entity.domain == "calendar" and not held:
            options = {"event": edge.removesuffix("s")}
            if offset := offset_of(test):
                options["offset"] = _as_clock(offset)
            trigger = r.NamedTrigger("calendar", options=options, entities=key)
            return Event((trigger,), (r.TitleCondition(title),) if title else ())
    match condition := holding(replace(fact, held=None), entity, scope):
        case r.StateCondition(_, states):
            return Event((r.StateTrigger(key, states, held=held),))
        case r.NumericCondition(_, above, below, attribute) if not isinstance(fact.test, t.Against):
            return Event((r.NumericTrigger(key, above, below, attribute, held),))
        case r.NumericCondition() | r.MarginCondition():
            # A threshold trigger would not notice the other sensor move.
            return Event((r.BecomesTrigger(templated([condition], fact), held),))
    raise Beyond(Reason.NOT_AN_EVENT, fact)


def _as_clock(offset: timedelta) -> str:
    minutes, seconds = divmod(round(abs(offset).total_seconds()), 60)
    return f"{'-' * (offset < timedelta())}{minutes // 60:02}:{minutes % 60:02}:{seconds:02}"


def _change(
    test: t.Is, entity: Entity, attribute: str | None, held: timedelta | None, scope: Scope
) -> r.Trigger:
    key, to, origin = (entity.id,), own_states(test.states, entity), own_states(test.origin, entity)
    blank = r.StateTrigger(key, attribute=attribute, held=held)
    if origin:
        blank = replace(blank, not_from=origin) if test.origin_negated else replace(blank, from_=origin)
        return replace(blank, not_to=to) if test.negated else replace(blank, to=to)
    leaves = test.negated
    zone = next((zone.id for zone in scope.home.of_domain("zone") if (zone.name,) == to), None)
    if zone and entity.domain in ("person", "device_tracker") and not held:
        return r.ZoneTrigger(key, zone, "leave" if leaves else "enter")
    if test.states == (Status.AWAY,) and to == ("not_home",):
        to, leaves = ("home",), not leaves
    elif test.states == (Status.ON,) and len(to) > 1 and "armed_away" not in to:
        to, leaves = ("off",), not leaves  # Going from playing to paused is not coming on.
    return replace(blank, from_=to) if leaves else replace(blank, to=to)


def _coming_to_hold(clause: t.Clause, scope: Scope) -> Event:
    """Of "A and B", either may come last, so each is both a trigger and a check."""
    try:
        checks = conditions_for(clause, scope)
    except Beyond as error:
        if error.reason is not Reason.NO_RECORD or not (held := shared_hold(clause)):
            raise
        return Event((r.BecomesTrigger(templated(conditions_for(unheld(clause), scope), clause), held),))
    if nodes(checks, r.ForecastCondition, r.OpaqueCondition) and not any(map(_edges, checks)):
        raise Beyond(Reason.NOT_AN_EVENT, given(clause))
    parts = clause.parts if isinstance(clause, t.And) else (clause,)
    moving = [condition_for(part, scope) for part in parts if not isinstance(part, _CALENDAR)]
    triggers = [trigger for condition in moving for trigger in _edges(condition)]
    if not triggers and not nodes(checks, r.TimeCondition, r.DateCondition, r.SeasonCondition):
        raise Beyond(Reason.NOT_AN_EVENT, given(clause))
    return Event(merged_triggers(triggers) or (_MIDNIGHT,), checks)


def _edges(condition: r.Condition, holds: bool = True) -> tuple[r.Trigger, ...]:
    """The triggers at which it may come to hold, or to fail."""
    match condition:
        case r.And(parts) | r.Or(parts) | r.Not(parts):
            return tuple(one for part in parts for one in _edges(part, holds != isinstance(condition, r.Not)))
        case r.StateCondition(entities, states, _, attribute, held):
            blank = r.StateTrigger(entities, attribute=attribute)
            return (replace(blank, to=states, held=held) if holds else replace(blank, from_=states),)
        case r.NumericCondition(entities, above, below, attribute) if not isinstance(above or below, str):
            limits = [(above, below)] if holds else [(below, None), (None, above)]
            return tuple(
                r.NumericTrigger(entities, *pair, attribute) for pair in limits if pair != (None, None)
            )
        case r.NumericCondition() | r.MarginCondition():
            return (r.BecomesTrigger(tuple(_singly(condition if holds else r.Not((condition,))))),)
        case r.TimeCondition(after, before) if (at := after if holds else before) is not None:
            return (r.TimeTrigger((at,)),)
        case r.SunCondition(after, before, after_offset, before_offset) if (
            event := after if holds else before
        ):
            return (r.SunTrigger(event, after_offset if holds else before_offset),)
    return ()


def shared_hold(clause: t.Clause) -> timedelta | None:
    """The one "for" that all its parts have, if each holding that long is the whole holding that long."""
    if isinstance(clause, t.And):
        spans = set(map(shared_hold, clause.parts))
        return spans.pop() if len(spans) == 1 else None
    if not isinstance(clause, t.Fact) or clause.held is None:
        return None
    several = clause.things.kind is not None or len(clause.things.names) > 1
    return given(clause.held) if clause.things.every or not several else None


def unheld(clause: t.Clause) -> t.Clause:
    if isinstance(clause, t.And):
        return t.And(tuple(map(unheld, clause.parts)))
    return replace(clause, held=None) if isinstance(clause, t.Fact) else clause


def templated(conditions: Sequence[r.Condition], clause: t.Node) -> tuple[r.Condition, ...]:
    """The same conditions, in the plain forms that a template can hold."""
    plain = tuple(one for condition in conditions for one in _singly(condition))
    try:
        write_expression(joined(plain, every=True))
    except Inexpressible:
        raise Beyond(Reason.CANNOT_COMBINE, clause) from None
    return plain


def _singly(condition: r.Condition) -> Iterator[r.Condition]:
    def whole(part: r.Condition) -> r.Condition:
        return joined(_singly(part), every=True)

    match condition:
        case r.And(parts):
            yield from (one for part in parts for one in _singly(part))
        case r.Or(parts):
            yield r.Or(tuple(map(whole, parts)))
        case r.Not(parts):
            yield r.Not((joined(map(whole, parts), every=False),))
        case r.NumericCondition((key,), above, below, attribute):
            for limit, order in ((above, 1), (below, -1)):
                if isinstance(limit, str):
                    yield r.MarginCondition((key, limit)[::order], 0, (attribute, None)[::order])
                elif limit is not None:
                    low, high = (limit, None)[::order]
                    yield r.NumericCondition((key,), low, high, attribute)
        case r.TimeCondition(time() as after, time() as before, ()):
            ends = r.TimeCondition(after), r.TimeCondition(None, before)
            yield from ends if after < before else (r.Or(ends),)
        case _:
            yield condition


def merged_triggers(triggers: Sequence[r.Trigger]) -> tuple[r.Trigger, ...]:
    """The same trigger on several things or times in a row, as one."""
    merged: list[r.Trigger] = []
    for trigger in dict.fromkeys(triggers):
        match merged[-1:], trigger:
            case [r.StateTrigger() | r.NumericTrigger() as last], r.StateTrigger() | r.NumericTrigger() if (
                replace(trigger, entities=last.entities) == last
            ):
                merged[-1] = replace(last, entities=(*last.entities, *trigger.entities))
            case [r.TimeTrigger(earlier)], r.TimeTrigger(at):
                merged[-1] = r.TimeTrigger((*earlier, *at))
            case _:
                merged.append(trigger)
    return tuple(merged)
