"""Replay a rule against what Home Assistant has on record, to see when it would have run."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import partial

from .. import rule as r
from ..devices import reading_unit
from ..findings import Finding, NeverReached, TooOften
from ..history import History, Reading
from ..home import Entity, Home
from ..parts import active, named_by, triggers_by_id
from .agenda import Agenda, CannotTell, Scope
from .runs import Player
from .world import SUN, World

__all__ = ["WEEK", "Rehearsal", "holds", "needs", "rehearse"]

WEEK = timedelta(days=7)
"""How much history to ask for."""
SHORTEST_RECORD = timedelta(days=1)
TOO_MANY_A_DAY = 200


@dataclass(frozen=True)
class Rehearsal:
    runs: tuple[datetime, ...]
    """When each run would first have done something."""
    start: datetime
    end: datetime
    findings: tuple[Finding, ...] = ()

    @property
    def span(self) -> timedelta:
        return self.end - self.start


def needs(rule: r.Rule) -> set[str]:
    """The entities whose history decides when the rule runs. Empty if it goes by the clock alone."""
    asking = (node for node in active(rule) if isinstance(node, r.Trigger | r.Condition))
    return {
        entity_id
        for node in asking
        for entity_id in named_by(node)
        if entity_id != getattr(node, "zone", None) and (entity_id != SUN or _needs_sun_on_record(node))
    }


def holds(condition: r.Condition, home: Home, now: datetime, last_run: datetime | None = None) -> bool | None:
    """Whether a condition holds at present, or None where that can't be told."""
    return World(home, dict(home.entities), now.astimezone(UTC), last_run).all_hold((condition,))


def rehearse(rule: r.Rule, history: History, home: Home) -> Rehearsal | None:
    """None if a part is opaque, if the rule is for certain dates, or if there is under a day of record."""
    records = {entity_id: history.readings.get(entity_id, ()) for entity_id in sorted(needs(rule))}
    if not all(records.values()) or not _can_rehearse(rule, records):
        return None
    start = max([history.start, *(readings[0].time for readings in records.values())]).astimezone(UTC)
    end = history.end.astimezone(UTC)
    if end - start < SHORTEST_RECORD:
        return None
    agenda = Agenda(World(home, {}, start, works_out_sun=SUN not in records), end)
    for entity_id, readings in records.items():
        for reading in readings:
            if reading.time <= start:
                agenda.change(entity_id, reading)
            else:
                agenda.at(reading.time.astimezone(UTC), Scope(), partial(agenda.change, entity_id, reading))
    try:
        player = Player(rule, agenda)
        agenda.run()
    except (CannotTell, OverflowError):
        return None
    runs = tuple(player.acted)
    findings: list[Finding] = [*_never_reached(rule, records, end - start, home)] if not runs else []
    if (daily := len(runs) / ((end - start) / timedelta(days=1))) >= TOO_MANY_A_DAY:
        findings.append(TooOften(round(daily)))
    return Rehearsal(runs, start, end, tuple(findings))


def _needs_sun_on_record(node: r.Node) -> bool:
    """Whether the sun is up, and how high, is worked out; the recorder keeps no attributes of it."""
    return isinstance(node, r.Trigger) or bool(getattr(node, "held", None))


def _can_rehearse(rule: r.Rule, records: dict[str, Sequence[Reading]]) -> bool:
    if rule.blueprint or rule.unread.keys() - {"variables", "trigger_variables"} or not rule.triggers:
        return False
    for node in active(rule):
        if isinstance(node, r.DateCondition):
            return False
        if attribute := getattr(node, "attribute", None):
            for entity_id in getattr(node, "entities", ()):
                worked_out = entity_id not in records and attribute == "elevation"
                if not worked_out and not any(
                    attribute in one.attributes for one in records.get(entity_id, ())
                ):
                    return False
    return True


def _never_reached(
    rule: r.Rule, records: dict[str, Sequence[Reading]], span: timedelta, home: Home
) -> Iterator[NeverReached]:
    for _, trigger in triggers_by_id(rule):
        if not isinstance(trigger, r.NumericTrigger) or len(trigger.entities) != 1:
            continue
        entity_id = trigger.entities[0]
        read = (Entity(entity_id, "", one.state, one.attributes) for one in records[entity_id])
        numbers = [number for entity in read if (number := entity.number(trigger.attribute)) is not None]
        if not numbers or entity_id not in home.entities:
            continue
        unit = reading_unit(home.entities[entity_id], trigger.attribute, home)
        if isinstance(trigger.above, int | float) and max(numbers) <= trigger.above:
            yield NeverReached(entity_id, max(numbers), unit, "above", span, node=trigger)
        elif isinstance(trigger.below, int | float) and min(numbers) >= trigger.below:
            yield NeverReached(entity_id, min(numbers), unit, "below", span, node=trigger)
