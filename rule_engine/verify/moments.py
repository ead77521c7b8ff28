"""What triggers and conditions claim about a moment, put as logic."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from math import inf
from typing import Any
from zoneinfo import ZoneInfo

from .. import clock
from .. import rule as r
from ..devices import possible_states
from ..home import Home
from ..parts import plain_trigger, zone_state
from .logic import AllOf, AnyOf, Claim, Test, negated, satisfiable

_JUST = timedelta(milliseconds=500)
_LEAP_YEAR = [date(2028, 1, 1) + timedelta(days) for days in range(366)]
_ROUND_THE_YEAR = [date(2028, 6, 21) + timedelta(days) for days in (*range(0, 365, 14), 183)]
_COUNTS = ("counter.", "zone.")


@dataclass(frozen=True)
class Moment:
    """Conditions that hold, perhaps just as a trigger fires."""

    conditions: tuple[r.Condition, ...] = ()
    trigger: r.Trigger | None = None
    trigger_id: str | None = None


def can_coincide(home: Home, *moments: Moment, in_doubt: bool = True) -> bool:
    claims = _Claims(home)
    whole = AllOf([claims.of(moment) for moment in moments])
    return satisfiable(whole, claims.values, in_doubt=in_doubt)


class _Claims:
    """Builds claims, and notes the values at which each unknown is worth trying."""

    def __init__(self, home: Home) -> None:
        self._home = home
        self._named: dict[Hashable, set[Any]] = defaultdict(set)
        self._numeric: set[Hashable] = set()
        self._times = {time.min}
        self._sun: set[tuple[r.SunEvent, timedelta]] = set()

    def of(self, moment: Moment) -> Claim:
        event = self._trigger(plain_trigger(moment.trigger, self._home)) if moment.trigger else True
        return AllOf([event, *self._each(moment.conditions, moment.trigger_id)])

    def values(self, unknown: Hashable) -> Iterable[Any]:
        match unknown:
            case "clock":
                return self._instants()
            case "season":
                return _LEAP_YEAR
            case "day":
                anchors = self._named["day"] or {_LEAP_YEAR[0]}
                numbers = {day.toordinal() + shift for day in anchors for shift in range(-7, 8)}
                return [date.fromordinal(number) for number in numbers if 0 < number <= date.max.toordinal()]
            case ("state", str(entity_id), str() | None as attribute) if unknown not in self._numeric:
                entity = self._home.entities.get(entity_id)
                states = possible_states(entity, attribute) if entity else None
                return {*self._named[unknown], *(states or ("something else",)), "unavailable"}
        return self._named[unknown]

    def _trigger(self, trigger: r.Trigger) -> Claim:
        if trigger.unread:
            return None
        match trigger:
            case r.StateTrigger():
                return AnyOf([self._after_change(trigger, entity_id) for entity_id in trigger.entities])
            case r.NumericTrigger():
                return AnyOf([self._within(trigger, entity_id) for entity_id in trigger.entities])
            case r.TimeTrigger(at, weekdays):
                times = AnyOf([None if isinstance(one, str) else self._at(one) for one in at])
                return AllOf([times, Test("day", lambda day: clock.on_weekdays(day, weekdays))])
            case r.SunTrigger(event, offset):
                self._sun.add((event, offset))
                return Test("clock", lambda now: now - _JUST in self._sun_near(event, offset, now.date()))
        return True if isinstance(trigger, r.IntervalTrigger) else None

    def _after_change(self, trigger: r.StateTrigger, entity_id: str) -> Claim:
        left = trigger.from_ if len(trigger.from_) == 1 else ()
        claims = [negated(self._is(entity_id, trigger.attribute, (*trigger.not_to, *left)))]
        if trigger.to:
            claims.append(self._is(entity_id, trigger.attribute, trigger.to))
        if (trigger.to or trigger.from_) and not trigger.attribute:
            held = trigger.held or timedelta()
            claims.append(self._age(entity_id, held, lambda age: age <= held))
        return AllOf(claims)

    def _each(self, conditions: Iterable[r.Condition], trigger_id: str | None) -> list[Claim]:
        return [self._condition(one, trigger_id) for one in conditions if one.enabled]

    def _condition(self, condition: r.Condition, trigger_id: str | None) -> Claim:
        if condition.unread:
            return None
        match condition:
            case r.And(conditions):
                return AllOf(self._each(conditions, trigger_id))
            case r.Or(conditions):
                return AnyOf(self._each(conditions, trigger_id))
            case r.Not(conditions):
                return negated(AnyOf(self._each(conditions, trigger_id)))
            case r.TriggerCondition(ids):
                return None if trigger_id is None else trigger_id in ids
            case r.StateCondition():
                each = [self._in_state(condition, entity_id) for entity_id in condition.entities]
                return AnyOf(each) if condition.match == "any" else AllOf(each)
            case r.NumericCondition():
                return AllOf([self._within(condition, entity_id) for entity_id in condition.entities])
            case r.ZoneCondition(entities, zone) if state := zone_state(zone, self._home):
                return AllOf([self._is(entity_id, None, (state,)) for entity_id in entities])
        return self._calendar(condition)

    def _calendar(self, condition: r.Condition) -> Claim:
        match condition:
            case r.TimeCondition(time() | None as after, time() | None as before, weekdays):
                self._times |= {bound for bound in (after, before) if bound}
                window = Test("clock", lambda now: clock.in_window(self._wall(now), after, before))
                return AllOf([window, Test("day", lambda day: clock.on_weekdays(day, weekdays))])
            case r.SunCondition(after_event, before_event, after_offset, before_offset):
                bounds = ((after_event, after_offset), (before_event, before_offset))
                self._sun |= {(event, offset) for event, offset in bounds if event}
                return Test("clock", lambda now: clock.sun_holds(condition, now, self._home))
            case r.DateCondition(first, last):
                self._named["day"] |= {day for day in (first, last) if day}
                return Test("day", lambda day: clock.in_dates(day, condition))
            case r.SeasonCondition():
                return Test("season", lambda day: clock.in_season(day, condition))
        return None

    def _in_state(self, condition: r.StateCondition, entity_id: str) -> Claim:
        if any(state.startswith("input_") for state in condition.states):
            return None
        state = self._is(entity_id, condition.attribute, condition.states)
        held = condition.held
        return AllOf([state, self._age(entity_id, held, lambda age: age >= held)]) if held else state

    def _is(self, entity_id: str, attribute: str | None, states: tuple[str, ...]) -> Claim:
        if not states:
            return False
        if (entity_id, attribute, len(states)) == ("sun.sun", None, 1) and states[0].endswith("_horizon"):
            self._sun |= {("sunrise", timedelta()), ("sunset", timedelta())}
            return Test("clock", lambda now: clock.sun_is_up(now, self._home) == ("above_horizon" in states))
        self._named["state", entity_id, attribute] |= set(states)
        return self._reading(entity_id, attribute, lambda value: value in states)

    def _within(self, node: r.NumericTrigger | r.NumericCondition, entity_id: str) -> Claim:
        unknown = ("state", entity_id, node.attribute)
        claims: list[Claim] = []
        low, high = -inf, inf
        for limit, sign in ((node.above, 1), (node.below, -1)):
            if isinstance(limit, str):
                comparison = ("compared", entity_id, node.attribute, limit)
                self._named[comparison] = {-1, 0, 1}
                claims.append(Test(comparison, sign.__eq__))
            elif limit is not None:
                low, high = (limit, high) if sign > 0 else (low, limit)
                around = (limit - 1e-4, limit, limit + 1e-4)
                if entity_id.startswith(_COUNTS):
                    around = (round(limit) - 1, round(limit), round(limit) + 1)
                self._numeric.add(unknown)
                self._named[unknown] |= set(map(str, around))
        if (low, high) != (-inf, inf):
            claims.append(self._reading(entity_id, node.attribute, lambda value: _between(value, low, high)))
        return AllOf(claims)

    def _reading(self, entity_id: str, attribute: str | None, passes: Callable[[str], bool]) -> Claim:
        """Nobody at home, or somebody, is a claim about the people, whom other parts may name."""
        if (entity_id, attribute) == ("zone.home", None) and (people := self._home.of_domain("person")):
            occupied = {passes(str(count)) for count in range(1, len(people) + 1)}
            if occupied == {not passes("0")}:
                somebody = AnyOf([self._is(person.id, None, ("home",)) for person in people])
                return negated(somebody) if passes("0") else somebody
        return Test(("state", entity_id, attribute), passes)

    def _age(self, entity_id: str, limit: timedelta, passes: Callable[[timedelta], bool]) -> Claim:
        self._named["age", entity_id] |= {limit, timedelta()}
        return Test(("age", entity_id), passes)

    def _at(self, wall: time) -> Claim:
        self._times.add(wall)
        return Test("clock", lambda now: self._wall(now - _JUST) == wall)

    def _wall(self, instant: datetime) -> time:
        return clock.local(instant, self._home).time()

    def _sun_near(self, event: r.SunEvent, offset: timedelta, day: date) -> list[datetime]:
        times = (clock.sun_time(event, day + timedelta(shift), self._home) for shift in (-1, 0, 1))
        return [at + offset for at in times if at]

    def _instants(self) -> list[datetime]:
        zone = ZoneInfo(self._home.time_zone)
        edges = []
        for day in _ROUND_THE_YEAR if self._sun else _ROUND_THE_YEAR[:1]:
            edges += [datetime.combine(day, wall, zone).astimezone(UTC) for wall in self._times]
            suns = ((clock.sun_time(event, day, self._home), offset) for event, offset in self._sun)
            edges += [at + offset for at, offset in suns if at]
        return [edge + side for edge in edges for side in (-_JUST, _JUST)]


def _between(value: str, low: float, high: float) -> bool:
    try:
        return low < float(value) < high
    except ValueError:
        return False
