"""Triggers, set to watch a replay as Home Assistant's watch a home."""

from collections.abc import Callable, Iterator, Sequence
from datetime import UTC, date, datetime, time, timedelta
from functools import partial
from zoneinfo import ZoneInfo

from .. import clock
from .. import rule as r
from ..home import NO_VALUE, Entity, Home
from ..parts import active, named_by
from .agenda import Agenda, CannotTell, Scope
from .world import value_of

Fire = Callable[[], None]
_DAY = timedelta(days=1)


def watch(trigger: r.Trigger, agenda: Agenda, scope: Scope, fire: Fire) -> None:
    if trigger.unread:
        raise CannotTell
    match trigger:
        case r.StateTrigger(entities):
            for entity_id in entities:
                _watch_state(trigger, entity_id, agenda, scope, fire)
        case r.NumericTrigger(entities):
            for entity_id in entities:
                _watch_number(trigger, entity_id, agenda, scope, fire)
        case r.ZoneTrigger(entities):
            for entity_id in entities:
                _watch_zone(trigger, entity_id, agenda, scope, fire)
        case r.BecomesTrigger(conditions, held):
            watch_conditions(
                conditions, held, partial(agenda.world.all_hold, conditions), agenda, scope, fire
            )
        case _:
            _keep(
                _appointments(trigger, agenda.world.now, agenda.end, agenda.world.home), agenda, scope, fire
            )


def watch_conditions(
    conditions: Sequence[r.Condition],
    held: timedelta | None,
    decide: Callable[[], bool | None],
    agenda: Agenda,
    scope: Scope,
    fire: Fire,
    *,
    present_counts: bool = False,
) -> None:
    """Fires each time that they come to hold and have gone on holding for `held`."""
    holding, was = Scope(), not present_counts and decide()

    def look(*_change: object) -> None:
        nonlocal holding, was
        if (now := decide()) is None:
            raise CannotTell
        holding.open = holding.open and now
        began, was = now and not was, now
        if began and held:
            agenda.at(agenda.world.now + held, holding := Scope(), lambda: fire() if scope.open else None)
        elif began:
            fire()

    parts = list(active(*conditions))
    for entity_id in sorted({key for part in parts for key in named_by(part)}):
        agenda.listen(entity_id, scope, look)
    clocks = [part for part in parts if isinstance(part, r.TimeCondition)]
    if times := {bound for one in clocks for bound in (one.after, one.before, time.min) if bound is not None}:
        watch(r.TimeTrigger(tuple(times)), agenda, scope, look)
    if present_counts:
        agenda.at(agenda.world.now, scope, look)


def _watch_state(trigger: r.StateTrigger, entity_id: str, agenda: Agenda, scope: Scope, fire: Fire) -> None:
    filtered = trigger.to or trigger.from_ or trigger.not_to or trigger.not_from
    needs_change = filtered or trigger.attribute or trigger.ignores_attributes

    def changed(old: Entity | None, new: Entity) -> None:
        was, now = old and value_of(old, trigger.attribute), value_of(new, trigger.attribute)
        if (needs_change and was == now) or was in trigger.not_from or now in trigger.not_to:
            return
        if (trigger.from_ and was not in trigger.from_) or (trigger.to and now not in trigger.to):
            return

        def lasts(later: Entity) -> bool:
            value = value_of(later, trigger.attribute)
            return value != was if trigger.from_ and not trigger.to else value == now

        _hold(trigger.held, entity_id, lasts, agenda, scope, fire)

    agenda.listen(entity_id, scope, changed)


def _watch_number(
    trigger: r.NumericTrigger, entity_id: str, agenda: Agenda, scope: Scope, fire: Fire
) -> None:
    def inside() -> bool | None:
        entity = agenda.world.get(entity_id)
        if trigger.skips_gaps and (entity is None or entity.number() is None):
            return None
        return agenda.world.within(trigger, entity_id)

    armed = inside() is False

    def changed(_old: Entity | None, _new: Entity) -> None:
        nonlocal armed
        if (matches := inside()) is not None:
            crossed, armed = armed and matches, not matches
            if crossed:
                _hold(trigger.held, entity_id, lambda _: bool(inside()), agenda, scope, fire)

    agenda.listen(entity_id, scope, changed)


def _watch_zone(trigger: r.ZoneTrigger, entity_id: str, agenda: Agenda, scope: Scope, fire: Fire) -> None:
    def changed(old: Entity | None, new: Entity) -> None:
        if old and old.state not in NO_VALUE and new.state not in NO_VALUE:
            was, now = (agenda.world.in_zone(one, trigger.zone) for one in (old, new))
            if was is None or now is None:
                raise CannotTell
            if was != now and now == (trigger.event == "enter"):
                fire()

    agenda.listen(entity_id, scope, changed)


def _hold(
    period: timedelta | None,
    entity_id: str,
    lasts: Callable[[Entity], bool],
    agenda: Agenda,
    scope: Scope,
    fire: Fire,
) -> None:
    if not period:
        fire()
        return
    holding = Scope()

    def changed(_old: Entity | None, new: Entity) -> None:
        holding.open = lasts(new)

    def over() -> None:
        holding.open = False
        if scope.open:
            fire()

    agenda.listen(entity_id, holding, changed)
    agenda.at(agenda.world.now + period, holding, over)


def _keep(moments: Iterator[datetime], agenda: Agenda, scope: Scope, fire: Fire) -> None:
    def due() -> None:
        _keep(moments, agenda, scope, fire)
        fire()

    if moment := next((one for one in moments if one > agenda.world.now), None):
        agenda.at(moment, scope, due)


def _appointments(trigger: r.Trigger, start: datetime, end: datetime, home: Home) -> Iterator[datetime]:
    first, last = (clock.local(moment, home).date() for moment in (start - _DAY, end + _DAY))
    days = [first + _DAY * index for index in range((last - first).days + 1)]
    if isinstance(trigger, r.SunTrigger):
        return (at + trigger.offset for day in days if (at := clock.sun_time(trigger.event, day, home)))
    times, weekdays = _times_of_day(trigger), getattr(trigger, "weekdays", ())
    chosen = (day for day in days[1:] if clock.on_weekdays(day, weekdays))
    return (moment for day in chosen for moment in _instants(day, times, ZoneInfo(home.time_zone)))


def _times_of_day(trigger: r.Trigger) -> Sequence[time]:
    match trigger:
        case r.TimeTrigger(at) if not any(isinstance(one, str) for one in at):
            return [one for one in at if isinstance(one, time)]
        case r.IntervalTrigger(every) if every >= timedelta(seconds=5):
            return [(datetime.min + every * index).time() for index in range(-(-_DAY // every))]
        case r.PatternTrigger(hours, minutes, seconds):
            # A part that is left out is zero if a larger one is given, and otherwise anything.
            minutes = minutes or ("0" if hours else None)
            seconds = seconds or "0"
            parts = _matching(hours, 24), _matching(minutes, 60), _matching(seconds, 60)
            return [
                time(hour, minute, second) for hour in parts[0] for minute in parts[1] for second in parts[2]
            ]
    raise CannotTell


def _matching(pattern: str | None, count: int) -> Sequence[int]:
    if pattern in (None, "*"):
        return range(count)
    if not pattern or not pattern.removeprefix("/").isdecimal():
        raise CannotTell
    if pattern.startswith("/"):
        return range(0, count, int(pattern[1:]) or count)
    return [number for number in range(count) if number == int(pattern)]


def _instants(day: date, times: Sequence[time], zone: ZoneInfo) -> list[datetime]:
    """When the clocks change, a time that is skipped never comes, and one that is repeated comes twice."""
    walls = [datetime.combine(day, wall, zone) for wall in times]
    midnight = datetime.combine(day, time.min, zone)
    if midnight.utcoffset() == (midnight + _DAY).utcoffset():
        return sorted(wall.astimezone(UTC) for wall in walls)
    both = ((wall, wall.replace(fold=fold).astimezone(UTC)) for wall in walls for fold in (0, 1))
    return sorted({instant for wall, instant in both if instant.astimezone(zone).time() == wall.time()})
