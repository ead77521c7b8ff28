"""A clause as something that holds."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import time, timedelta
from math import ceil

from rule_engine import rule as r
from rule_engine.devices import is_numeric, possible_states, reading_unit
from rule_engine.devices.features import has_feature
from rule_engine.home import Entity
from rule_engine.shapes import PRESSED

from .. import tree as t
from ..errors import Beyond, Reason
from ..statuses import OPPOSITES, Status, states_for
from .context import Scope, given
from .times import dates, window
from .units import comparable, difference_in_unit, in_unit

LOW_BATTERY_PERCENT = 20
READINGS = {"climate": "current_temperature", "weather": "temperature"}
"""The attribute that is meant where none is named."""
_FORECASTS = (("hourly", 2, 1), ("daily", 1, 24), ("twice_daily", 4, 12))
"""Each kind's feature, and the hours that one entry covers."""
_TWO_WAY = ("cover", "lock", "valve", "person", "device_tracker")


def conditions_for(clause: t.Clause | None, scope: Scope) -> tuple[r.Condition, ...]:
    """All of which must hold."""
    if clause is None:
        return ()
    found: list[r.Condition] = []
    for one in _flat([condition_for(clause, scope)]):
        last = found[-1] if found else None
        if (
            isinstance(last, r.TimeCondition)
            and not (last.weekdays or last.source)
            and (days := _days_in(one))
        ):
            found[-1] = replace(last, weekdays=days)
        elif one != r.TimeCondition(weekdays=r.WEEKDAYS):
            found.append(one)
    return tuple(found)


def _days_in(condition: r.Condition) -> tuple[str, ...]:
    """Of one that is about nothing else."""
    days: tuple[str, ...] = getattr(condition, "weekdays", ())
    return days if condition == r.TimeCondition(weekdays=days) and days != r.WEEKDAYS else ()


def _flat(conditions: Iterable[r.Condition]) -> list[r.Condition]:
    groups = (
        _flat(one.conditions) if isinstance(one, r.And) and not one.source else [one] for one in conditions
    )
    return [one for group in groups for one in group]


def joined(conditions: Iterable[r.Condition], *, every: bool) -> r.Condition:
    parts = tuple(conditions)
    return parts[0] if len(parts) == 1 else r.And(parts) if every else r.Or(parts)


def condition_for(clause: t.Clause, scope: Scope) -> r.Condition:
    match clause:
        case t.And(parts) | t.Or(parts):
            return joined((condition_for(part, scope) for part in parts), every=isinstance(clause, t.And))
        case t.Not(part):
            inner = condition_for(part, scope)
            return r.Not(inner.conditions if isinstance(inner, r.Or) and not inner.source else (inner,))
        case t.Fact(things):
            return joined(
                (holding(clause, one, scope) for one in subjects(clause, scope)), every=things.every
            )
        case t.Since(fact):
            return joined(
                (_since(clause, one, scope) for one in subjects(fact, scope)), every=fact.things.every
            )
        case t.Window(start, end):
            return window(start, end)
        case t.Days(weekdays):
            return r.TimeCondition(weekdays=given(weekdays))
        case t.Workday():
            return _workday(clause, scope)
        case t.Dates():
            return dates(clause, scope)
        case t.Season(first, last):
            return r.SeasonCondition((first.month, first.day), (last.month, last.day))
        case t.Once(period):
            return r.OnceADayCondition() if period is None else r.CooldownCondition(given(period))
        case t.Triggered(places):
            if not {str(place) for place in places} <= {trigger.id for trigger in scope.triggers}:
                raise Beyond(Reason.OUT_OF_RANGE, clause)
            return r.TriggerCondition(tuple(map(str, places)))
        case t.Handle():
            return scope.handle(clause, r.Condition)
    raise Beyond(Reason.NOT_A_CONDITION, given(clause))


def subjects(fact: t.Fact, scope: Scope) -> list[Entity]:
    """Of a kind, only those that can be so."""
    test = fact.test
    status = (
        next((one for one in test.states if isinstance(one, Status)), None)
        if isinstance(test, t.Is)
        else None
    )

    def fits(entity: Entity) -> bool:
        if isinstance(test, t.Level | t.Against):
            return is_numeric(entity, attribute_of(fact, entity))
        return status is None or states_for(entity, status) is not None

    return scope.entities(fact.things, fits, status)


def attribute_of(fact: t.Fact, entity: Entity) -> str | None:
    return fact.attribute or READINGS.get(entity.domain)


def own_states(states: t.States, entity: Entity) -> tuple[str, ...]:
    """A status that the entity can't have stays as its word, for verifying to refuse."""
    each = (
        (one.state,) if isinstance(one, t.Own) else states_for(entity, one) or (one.value,) for one in states
    )
    return tuple(dict.fromkeys(state for own in each for state in own))


def holding(fact: t.Fact, entity: Entity, scope: Scope) -> r.Condition:
    """The fact, of one of its things."""
    key, held = (entity.id,), None if fact.held is None else given(fact.held) or None
    if held and not (isinstance(fact.test, t.Is) and not fact.attribute):
        raise Beyond(Reason.NO_RECORD, fact, entity.id)
    match fact.test:
        case t.Is(states, negated, ()) if states:
            return _in_state(fact, states, negated, entity, held)
        case t.Low() if entity.domain == "binary_sensor":
            return r.StateCondition(key, ("on",))
        case t.Low():
            return r.NumericCondition(key, None, LOW_BATTERY_PERCENT)
        case t.Level(above, below):
            attribute = attribute_of(fact, entity)
            low, high = (_limit(one, entity, attribute, scope) for one in (above, below))
            return r.NumericCondition(key, low, high, attribute)
        case t.Against() as test:
            return _against(fact, test, entity, scope)
        case t.Manual():
            return r.ByHandCondition(key)
        case t.Expects() as test:
            return _forecast(test, entity, scope)
    raise Beyond(Reason.NOT_A_CONDITION, fact)


def _in_state(
    fact: t.Fact, states: t.States, negated: bool, entity: Entity, held: timedelta | None
) -> r.Condition:
    key = (entity.id,)
    if entity.domain == "zone" and states in ((Status.HOME,), (Status.AWAY,)):
        someone = (states == (Status.HOME,)) != negated
        if held:  # The count of people changes while somebody is in, so only its time at zero is known.
            if someone:
                raise Beyond(Reason.NO_RECORD, fact, entity.id)
            return r.StateCondition(key, ("0",), held=held)
        return r.NumericCondition(key, *((0, None) if someone else (None, 1)))
    if states == (Status.AWAY,) and entity.domain != "binary_sensor" and not held:
        states, negated = (Status.HOME,), not negated
    own = own_states(states, entity)
    if not (negated and held):
        found = r.StateCondition(key, own, attribute=fact.attribute, held=held)
        return r.Not((found,)) if negated else found
    others = possible_states(entity) or ({"home", "not_home"} if entity.domain == "person" else set())
    if not others - set(own):
        raise Beyond(Reason.NO_RECORD, fact, entity.id)
    return r.StateCondition(key, tuple(sorted(others - set(own))), held=held)


def _unit(number: t.Number, entity: Entity, attribute: str | None, scope: Scope) -> str | None:
    unit = reading_unit(entity, attribute, scope.home)
    if not comparable(number.unit, unit):
        raise Beyond(Reason.UNITS_DIFFER, number, entity.id)
    return unit


def _limit(
    limit: t.Number | t.Hole | None, entity: Entity, attribute: str | None, scope: Scope
) -> float | None:
    if limit is None:
        return None
    number = given(limit)
    converted = in_unit(number.amount, number.unit, _unit(number, entity, attribute, scope))
    assert isinstance(converted, int | float)
    return converted


def amount_of(by: t.Number | t.Hole, entity: Entity, attribute: str | None, scope: Scope) -> float:
    number = given(by)
    return difference_in_unit(number.amount, number.unit, _unit(number, entity, attribute, scope))


def _against(fact: t.Fact, test: t.Against, entity: Entity, scope: Scope) -> r.Condition:
    other = scope.entity(test.other, fact)
    attributes = attribute_of(fact, entity), READINGS.get(other.domain)
    units = {reading_unit(one, own, scope.home) for one, own in zip((entity, other), attributes, strict=True)}
    if len(units - {None}) > 1:
        raise Beyond(Reason.UNITS_DIFFER, fact, other.id)
    if test.by is None and not attributes[1]:
        above, below = (other.id, None) if test.side == "above" else (None, other.id)
        return r.NumericCondition((entity.id,), above, below, attributes[0])
    by = 0 if test.by is None else amount_of(test.by, entity, attributes[0], scope)
    order = 1 if test.side == "above" else -1
    return r.MarginCondition((entity.id, other.id)[::order], by, attributes[::order])


def _forecast(test: t.Expects, entity: Entity, scope: Scope) -> r.Condition:
    offered = (one for one in _FORECASTS if entity.domain == "weather" and has_feature(entity, one[1]))
    if not (found := next(offered, None)):
        raise Beyond(Reason.NO_FORECAST, test, entity.id)
    kind, _, hours = found
    ahead = given(test.within) / timedelta(hours=1)
    blank = r.ForecastCondition((entity.id,), kind, max(1, ceil(ahead / hours)))
    match test.weather:
        case t.Is(states, False, ()):
            return replace(blank, states=own_states(states, entity))
        case t.Level(above, below) if None in (above, below):
            low, high = (_limit(one, entity, "temperature", scope) for one in (above, below))
            return replace(blank, above=low, below=high)
    raise Beyond(Reason.CANNOT_COMBINE, test)


def _since(clause: t.Since, entity: Entity, scope: Scope) -> r.Condition:
    """Only the last change is known, which tells all only of a thing that has two states."""
    fact, start = clause.fact, given(clause.start)
    if isinstance(start, time) and fact.held is None and not fact.attribute:
        two_way = entity.domain in _TWO_WAY or possible_states(entity) == frozenset({"on", "off"})
        match fact.test:
            case t.Pressed(None, None) if entity.domain in PRESSED:
                return r.SinceCondition((entity.id,), start)
            case t.Pressed(None, None) if two_way:
                return r.SinceCondition((entity.id,), start, "on")
            case t.Is((status,) as states, False, ()) if two_way and (
                status in OPPOSITES or status == t.Own("on")
            ):
                return r.SinceCondition((entity.id,), start, own_states(states, entity)[0])
    raise Beyond(Reason.NO_RECORD, clause, entity.id)


def _workday(clause: t.Workday, scope: Scope) -> r.Condition:
    sensors = [one for one in scope.home.of_domain("binary_sensor") if is_workday_sensor(one)]
    if len(sensors) != 1:
        raise Beyond(Reason.NO_WORKDAYS, clause)
    return r.StateCondition((sensors[0].id,), ("on",))


def is_workday_sensor(entity: Entity) -> bool:
    return "workdays" in entity.attributes and not entity.attributes.get("days_offset")


def negated(clause: t.Clause) -> t.Clause:
    """Its opposite, with the "not" taken inside as far as it goes, and with no "for"."""
    match clause:
        case t.And(parts):
            return t.Or(tuple(map(negated, parts)))
        case t.Or(parts):
            return t.And(tuple(map(negated, parts)))
        case t.Not(part):
            return part
        case t.Window(start, end):
            return t.Window(t.Sun("sunrise") if (start, end) == (t.Sun("sunset"), None) else end, start)
        case t.Fact(things, test, _, attribute):
            several = things.kind is not None or len(things.names) > 1
            others = replace(things, every=several and not things.every)
            match test:
                case t.Is((Status() as status,), False, ()) if (
                    status in OPPOSITES and status is not Status.ON
                ):
                    return t.Fact(others, t.Is((OPPOSITES[status],)), None, attribute)
                case t.Is(states, denied, ()) if states:
                    return t.Fact(others, t.Is(states, not denied), None, attribute)
                case t.Level(above, below) if None in (above, below):
                    return t.Fact(others, t.Level(below, above), None, attribute)
            return t.Not(replace(clause, held=None))
    return t.Not(clause)
