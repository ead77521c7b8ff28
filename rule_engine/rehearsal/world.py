"""The states of a home at one moment, and whether a condition holds in them."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime, time
from math import inf

from .. import clock
from .. import rule as r
from ..home import NO_VALUE, Entity, Home
from ..parts import zone_state

SUN = "sun.sun"


@dataclass
class RunNotes:
    before: Entity | None = None
    """The state that its trigger came from."""
    timed_out: bool = False


@dataclass
class World:
    home: Home
    entities: dict[str, Entity]
    now: datetime
    last_run: datetime | None = None
    works_out_sun: bool = False
    replaced: Entity | None = None
    """What the latest change replaced."""
    run: "RunNotes | None" = None
    """Of the run whose condition is being decided."""

    def get(self, entity_id: str) -> Entity | None:
        if entity_id == SUN and self.works_out_sun:
            state = "above_horizon" if clock.sun_is_up(self.now, self.home) else "below_horizon"
            known = self.entities.get(SUN) or Entity(SUN, "", state)
            return replace(
                known, state=state, attributes={"elevation": clock.sun_elevation(self.now, self.home)}
            )
        return self.entities.get(entity_id)

    def all_hold(self, conditions: Iterable[r.Condition], trigger_id: str | None = None) -> bool | None:
        return _all(self.holds(one, trigger_id) for one in conditions if one.enabled)

    def holds(self, condition: r.Condition, trigger_id: str | None = None) -> bool | None:
        """None where that can't be told."""
        if condition.unread:
            return None
        match condition:
            case r.And(conditions):
                return self.all_hold(conditions, trigger_id)
            case r.Or(conditions):
                return _any(self.holds(one, trigger_id) for one in conditions if one.enabled)
            case r.Not(conditions):
                return _not(self.holds(r.Or(conditions), trigger_id))
            case r.TriggerCondition(ids):
                return None if trigger_id is None else trigger_id in ids
            case r.StateCondition():
                each = (self._in_state(condition, entity_id) for entity_id in condition.entities)
                return _any(each) if condition.match == "any" else _all(each)
            case r.NumericCondition():
                return _all(self.within(condition, entity_id) for entity_id in condition.entities)
            case r.ZoneCondition(entities, zone):
                return _all(self.in_zone(self.get(entity_id), zone) for entity_id in entities)
            case r.CooldownCondition(period):
                return self.last_run is None or self.now - self.last_run >= period
            case r.OnceADayCondition():
                return self.last_run is None or self.last_run < self._today_at(time.min)
            case r.MarginCondition(entities, by, attributes):
                high, low = map(self._number, entities, attributes)
                return high is not None and low is not None and round(high - low, 6) >= by
            case r.SinceCondition((entity_id,), since, state):
                if (entity := self.get(entity_id)) is None or entity.last_changed is None:
                    return None
                changed = entity.state not in NO_VALUE and entity.last_changed >= self._today_at(since)
                return changed or entity.state == state
            case r.TimedOutCondition() if self.run:
                return self.run.timed_out
            case r.MovedCondition((entity_id,), by, way) if self.run and self.run.before:
                before, now = self.run.before.number(), self._number(entity_id, None)
                if before is None:
                    return False
                return round(0 if now is None else now - before if way == "up" else before - now, 6) >= by
        return self._on_calendar(condition)

    def _number(self, entity_id: str, attribute: str | None) -> float | None:
        return entity.number(attribute) if (entity := self.get(entity_id)) else None

    def _today_at(self, wall: time) -> datetime:
        here = clock.local(self.now, self.home)
        return datetime.combine(here.date(), wall, here.tzinfo)

    def within(self, limits: r.NumericCondition | r.NumericTrigger, entity_id: str) -> bool | None:
        if (entity := self.get(entity_id)) is None:
            return None
        bounds = []
        for limit, absent in ((limits.above, -inf), (limits.below, inf)):
            if not isinstance(limit, str):
                bounds.append(absent if limit is None else limit)
            elif (holder := self.get(limit)) and (number := holder.number()) is not None:
                bounds.append(number)
            else:
                return False if holder and holder.state in NO_VALUE else None
        if (value := entity.number(limits.attribute)) is not None:
            return bounds[0] < value < bounds[1]
        return False if value_of(entity, limits.attribute) in (None, *NO_VALUE) else None

    def in_zone(self, entity: Entity | None, zone: str) -> bool | None:
        if entity and isinstance(zones := entity.attributes.get("in_zones"), list | tuple):
            return zone in zones and entity.state not in NO_VALUE
        state = zone_state(zone, self.home)
        return entity.state == state if entity and state else None

    def _in_state(self, condition: r.StateCondition, entity_id: str) -> bool | None:
        if (entity := self.get(entity_id)) is None:
            return None
        helpers = (self.get(state) for state in condition.states if state.startswith("input_"))
        if value_of(entity, condition.attribute) not in (
            *condition.states,
            *(one.state for one in helpers if one),
        ):
            return False
        if not condition.held:
            return True
        return None if entity.last_changed is None else self.now - entity.last_changed >= condition.held

    def _on_calendar(self, condition: r.Condition) -> bool | None:
        here = clock.local(self.now, self.home)
        match condition:
            case r.TimeCondition(after, before, weekdays):
                start, end = self._time(after), self._time(before)
                if (after and start is None) or (before and end is None):
                    return None
                return clock.in_window(here.time(), start, end) and clock.on_weekdays(here.date(), weekdays)
            case r.SunCondition():
                return clock.sun_holds(condition, self.now, self.home)
            case r.DateCondition():
                return clock.in_dates(here.date(), condition)
            case r.SeasonCondition():
                return clock.in_season(here.date(), condition)
        return None

    def _time(self, bound: time | str | None) -> time | None:
        if not isinstance(bound, str):
            return bound
        state = holder.state if (holder := self.get(bound)) else ""
        try:
            if "-" not in state:
                return time.fromisoformat(state)
            moment = datetime.fromisoformat(state)
        except ValueError:
            return None
        return (clock.local(moment, self.home) if moment.tzinfo else moment).time()


def value_of(entity: Entity, attribute: str | None) -> str | None:
    value = entity.attributes.get(attribute) if attribute else entity.state
    return None if value is None else str(value)


def _all(results: Iterable[bool | None]) -> bool | None:
    seen = set(results)
    return False if False in seen else None if None in seen else True


def _any(results: Iterable[bool | None]) -> bool | None:
    return _not(_all(map(_not, results)))


def _not(result: bool | None) -> bool | None:
    return None if result is None else not result
