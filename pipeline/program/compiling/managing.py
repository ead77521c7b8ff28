"""When saved rules are switched, and running one now."""

from datetime import datetime, time

from rule_engine import rule as r
from rule_engine.format import read_rule
from rule_engine.tree import nodes

from .. import tree as t
from ..errors import Beyond, Reason
from .context import Scope, given
from .times import DAY, day_of, moment_after

Period = tuple[datetime | None, datetime | None]
"""Its start, unless that is now, and its end, if it has one."""


def period_of(statement: t.Switch | t.Skip, scope: Scope) -> Period:
    now = scope.context.now
    if isinstance(statement, t.Skip):
        day = t.Moment(day_of(statement.day, now.date()))
        statement = t.Switch(False, statement.saved, day, day)
    start = max(now, _moment(statement.start, now, now)) if statement.start else now
    end = _moment(statement.end, now, start, closes=True) if statement.end else None
    if statement.lasting is not None:
        if end:
            raise Beyond(Reason.CANNOT_COMBINE, statement)
        end = moment_after(start, given(statement.lasting))
    if end and end <= start:
        raise Beyond(Reason.OUT_OF_RANGE, statement)
    return start if start > now else None, end


def _moment(moment: t.Moment, now: datetime, earliest: datetime, *, closes: bool = False) -> datetime:
    """A day with no time begins at its start and closes at its end."""
    clock = given(moment.clock)
    if moment.day is None:
        found = datetime.combine(earliest.date(), clock or time(), now.tzinfo)
        return found if found > earliest else found + DAY
    day = day_of(moment.day, now.date(), earliest.date() if earliest > now else None)
    return datetime.combine(day + DAY * (closes and clock is None), clock or time(), now.tzinfo)


def running(statement: t.Manage, scope: Scope) -> r.Call:
    """Its steps are carried out whatever its conditions say."""
    keys = _saved(statement.saved, scope)
    for saved in filter(None, map(scope.home.automation, keys)):
        if nodes(read_rule(saved.expanded).actions, r.TriggerCondition, r.MovedCondition):
            raise Beyond(Reason.NEEDS_ITS_TRIGGER, statement, saved.entity_id)
    return r.Call("automation.trigger", keys)


def _saved(things: t.Things, scope: Scope) -> tuple[str, ...]:
    entities = scope.entities(things)
    for entity in entities:
        if entity.domain != "automation":
            raise Beyond(Reason.CANNOT_DO, things, entity.id)
    return tuple(entity.id for entity in entities)
