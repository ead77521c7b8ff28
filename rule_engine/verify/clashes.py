"""Two automations that want one device two ways at the same moment.

Turning a light on at dusk and off at midnight is no clash. It is one when the same event sets off both,
when their thresholds overlap, or when one undoes the other's work as soon as it is done.
"""

from collections import Counter
from collections.abc import Hashable, Iterator
from dataclasses import replace
from datetime import timedelta
from itertools import product

from ..devices import resulting_state, settings_in
from ..findings import Clash
from ..home import Entity, Home
from ..parts import plain_trigger, triggers_by_id
from ..rule import Call, IntervalTrigger, NumericTrigger, StateTrigger, SunTrigger, TimeTrigger, Trigger
from .existing import Others, Outline, Step
from .loops import set_off_by
from .moments import Moment, can_coincide

_POLLING = timedelta(minutes=15)
_MOST_ALIKE = 8
"""Of the many lights or windows that two steps or triggers have in common, how many are tried."""
_Side = tuple[Outline, Step]
_Watching = StateTrigger | NumericTrigger


def clashes(outline: Outline, others: Others, home: Home) -> Iterator[Clash]:
    occasions, reached = set(_occasions(outline)), outline.reach(home)
    keys = [
        *(occasions | {"polls"}),
        *(("watches", entity_id) for entity_id in reached),
        *(("reaches", entity_id) for entity_id in outline.watched),
        *([("reaches", entity_id) for entity_id in reached] if "polls" in occasions else ()),
    ]
    for automation, other in others.under(_filing, keys):
        if automation.enabled and (clash := next(_contested(outline, other, home), None)):
            step, entity_id = clash
            yield Clash(automation.entity_id, automation.alias, entity_id, node=step.action)


def _filing(outline: Outline, home: Home) -> set[Hashable]:
    return {*_occasions(outline), *(("reaches", entity_id) for entity_id in outline.reach(home))}


def _occasions(outline: Outline) -> Iterator[Hashable]:
    """Two rules that have none in common are never set off by the same event, unless one polls."""
    yield from (("watches", entity_id) for entity_id in outline.watched)
    for _, trigger in triggers_by_id(outline.rule):
        if _polls(trigger):
            yield "polls"
        yield from trigger.at if isinstance(trigger, TimeTrigger) else ()
        if isinstance(trigger, IntervalTrigger | SunTrigger):
            yield type(trigger).__name__


def _polls(trigger: Trigger) -> bool:
    return isinstance(trigger, IntervalTrigger) and trigger.every <= _POLLING


def _contested(outline: Outline, other: Outline, home: Home) -> Iterator[tuple[Step, str]]:
    ours, theirs = outline.reach(home), other.reach(home)
    tries: Counter[Hashable] = Counter()
    for entity in filter(None, map(home.entities.get, sorted(ours.keys() & theirs.keys()))):
        watched = entity.id in outline.watched or entity.id in other.watched
        for one, rival in product(ours[entity.id], theirs[entity.id]):
            # Two calls on a whole room meet over each of its lights in the same way, unless it is watched.
            case = (id(one), id(rival), entity.domain, watched)
            if one.at_once and rival.at_once and tries[case] < (_MOST_ALIKE if watched else 1):
                tries[case] += 1
                if _fight((outline, one), (other, rival), entity, home):
                    yield one, entity.id


def _settings_differ(one: Call, other: Call, entity: Entity) -> bool:
    wanted = dict(settings_in(one, entity))
    comparable = (
        (wanted[setting], value)
        for setting, value in settings_in(other, entity)
        if isinstance(value, float | str) and type(wanted.get(setting)) is type(value)
    )
    return any(ours != theirs for ours, theirs in comparable)


def _opposed(one: Call, other: Call, entity: Entity) -> bool:
    states = {resulting_state(one, entity), resulting_state(other, entity)}
    if states == {None, "off"}:  # A thermostat comes on in a mode of its own choosing.
        return "climate.turn_on" in (one.action, other.action)
    return len(states) == 2 and None not in states and states != {"on", "playing"}


def _fight(one: _Side, other: _Side, entity: Entity, home: Home) -> bool:
    calls = one[1].call(home), other[1].call(home)
    opposed = _opposed(*calls, entity)
    if not opposed and not _settings_differ(*calls, entity):
        return False
    if opposed and (_undoes(one, other, entity, home) or _undoes(other, one, entity, home)):
        return True
    # Rising thresholds that set a fan or a blind further and further are stages, not a fight.
    stages = any(call.data for call in calls)
    for (our_id, ours), (their_id, theirs) in product(
        triggers_by_id(one[0].rule), triggers_by_id(other[0].rule)
    ):
        for first, second in _shared(plain_trigger(ours, home), plain_trigger(theirs, home), stages):
            moments = Moment(one[1].conditions, first, our_id), Moment(other[1].conditions, second, their_id)
            if can_coincide(home, *moments, in_doubt=False):
                return True
    return False


def _undoes(undoer: _Side, doer: _Side, entity: Entity, home: Home) -> bool:
    state = resulting_state(doer[1].call(home), entity)
    if state is None or entity.id not in undoer[0].watched:
        return False
    causes = [Moment(doer[1].conditions, trigger, name) for name, trigger in triggers_by_id(doer[0].rule)]
    for name, trigger in set_off_by(undoer[0], entity.id, state):
        reaction = Moment(undoer[1].conditions, trigger, name)
        if not trigger.held and any(can_coincide(home, one, reaction, in_doubt=False) for one in causes):
            return True
    return False


def _shared(one: Trigger, other: Trigger, stages: bool) -> Iterator[tuple[Trigger, Trigger]]:
    """The two triggers, cut down to each way in which one event could be both."""
    polls = _polls(one) or _polls(other)
    alike = type(one) is type(other)
    if polls or (alike and isinstance(one, IntervalTrigger | SunTrigger | TimeTrigger)):
        yield one, other
    elif alike and isinstance(one, _Watching) and isinstance(other, _Watching):
        same = (one.attribute, one.held) == (other.attribute, other.held) and _same_crossing(
            one, other, stages
        )
        for entity_id in sorted(set(one.entities) & set(other.entities))[:_MOST_ALIKE] if same else ():
            yield replace(one, entities=(entity_id,)), replace(other, entities=(entity_id,))


def _same_crossing(one: Trigger, other: Trigger, stages: bool) -> bool:
    if isinstance(one, NumericTrigger) and isinstance(other, NumericTrigger):
        same_way = (one.above is None, one.below is None) == (other.above is None, other.below is None)
        return not (stages and same_way) or (one.above, one.below) == (other.above, other.below)
    if isinstance(one, StateTrigger) and isinstance(other, StateTrigger) and (one.from_ or other.from_):
        origins = set(one.from_ or other.from_) & set(other.from_ or one.from_)
        return bool(origins - {*one.not_from, *other.not_from})
    return True
