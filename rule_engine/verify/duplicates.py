"""An existing automation that already does all that the rule would."""

from collections.abc import Hashable, Iterator, Mapping
from dataclasses import fields, replace
from typing import Any, NamedTuple

from ..devices import possible_states, settings_in, targets
from ..findings import Duplicate
from ..home import NO_VALUE, Home
from ..parts import may_wait, plain_trigger
from ..rule import (
    Action,
    Call,
    Node,
    NumericTrigger,
    OpaqueAction,
    OpaqueCondition,
    OpaqueTrigger,
    StateTrigger,
    TimeTrigger,
    Trigger,
)
from ..shapes import branches
from .existing import Others, Outline

_IN_ANY_ORDER = ("conditions", "entities", "speakers", "states", "to", "triggers", "weekdays")
_BESIDE_THE_POINT = ("source", "not_from", "not_to", "skips_gaps", "ignores_attributes")


class _Deeds(NamedTuple):
    """Each of the effects follows each of the events."""

    events: frozenset[Hashable]
    effects: frozenset[Hashable]


def duplicates(outline: Outline, others: Others, home: Home) -> Iterator[Duplicate]:
    wanted = outline.view(_deeds, home)
    for automation, other in others.under(_all_events, [next(iter(wanted[0].events))]) if wanted else ():
        if outline.reach(home).keys() <= other.reach(home).keys() and all(
            _is_done(deeds, other.view(_deeds, home)) for deeds in wanted
        ):
            yield Duplicate(automation.entity_id, automation.alias, automation.enabled)


def _is_done(wanted: _Deeds, done: list[_Deeds]) -> bool:
    """Events that have the same answers are looked at once, since there may be hundreds."""
    answers = {tuple(one.effects for one in done if event in one.events) for event in wanted.events}
    return all(wanted.effects <= frozenset().union(*effects) for effects in answers)


def _deeds(outline: Outline, home: Home) -> list[_Deeds]:
    """What is done about which events, however the rule is spelt or grouped."""
    found = []
    for branch in branches(outline.rule):
        actions = [action for action in branch.actions if action.enabled]
        steps = [frozenset(_effects(action, home)) for action in actions]
        effects = [tuple(steps)] if may_wait(actions) else [effect for step in steps for effect in step]
        conditions = frozenset(_gist(condition) for condition in branch.conditions if condition.enabled)
        events = frozenset(_gist(event) for trigger in branch.triggers for event in _events(trigger, home))
        if events and effects:
            found.append(_Deeds(events, frozenset((conditions, effect) for effect in effects)))
    return found


def _all_events(outline: Outline, home: Home) -> set[Hashable]:
    return {_gist(event) for trigger in outline.rule.triggers for event in _events(trigger, home)}


def _events(trigger: Trigger, home: Home) -> Iterator[Trigger]:
    trigger = replace(plain_trigger(trigger, home), id=None)
    match trigger:
        case _ if not trigger.enabled:
            return
        case StateTrigger(entities):
            yield from (_plain_change(trigger, entity_id, home) for entity_id in entities)
        case NumericTrigger(entities):
            yield from (replace(trigger, entities=(entity_id,)) for entity_id in entities)
        case TimeTrigger(times):
            yield from (replace(trigger, at=(at,)) for at in times)
        case _:
            yield trigger


def _plain_change(trigger: StateTrigger, entity_id: str, home: Home) -> StateTrigger:
    """For a thing with two states, "from off", "to on" and both together are one event."""
    to, from_ = trigger.to, tuple(state for state in trigger.from_ if state not in NO_VALUE)
    entity = home.entities.get(entity_id)
    states = possible_states(entity, trigger.attribute) if entity else None
    if entity_id.startswith("person.") and {*to, *from_} <= {"home", "not_home"}:
        states = frozenset({"home", "not_home"})
    if states and len(states) == 2 and from_:
        to, from_ = to or tuple(states - set(from_)), ()
    return replace(trigger, entities=(entity_id,), to=to, from_=from_)


def _effects(action: Action, home: Home) -> Iterator[Hashable]:
    reached = targets(action, home) if isinstance(action, Call) and not action.unread else []
    if not reached or not isinstance(action, Call):
        yield _gist(action)
        return
    for entity in reached:
        settings = dict(settings_in(action, entity))
        data = settings if len(settings) == len(action.data) else action.data
        yield action.action.partition(".")[2], entity.id, _gist(data)


def _gist(value: Any) -> Hashable:
    if isinstance(value, OpaqueAction | OpaqueCondition | OpaqueTrigger):
        return value.kind, _gist(value.source)
    if isinstance(value, Node):
        parts = {item.name: getattr(value, item.name) for item in fields(value)}
        if isinstance(value, StateTrigger):
            parts["excluded"] = tuple(
                tuple(sorted(set(parts[key]) - set(NO_VALUE))) for key in ("not_from", "not_to")
            )
        return type(value).__name__, tuple(
            frozenset(map(_gist, part)) if name in _IN_ANY_ORDER else _gist(part)
            for name, part in parts.items()
            if name not in _BESIDE_THE_POINT
        )
    if isinstance(value, Mapping):
        return frozenset((key, _gist(item)) for key, item in value.items())
    if isinstance(value, list | tuple):
        return tuple(map(_gist, value))
    return value if isinstance(value, Hashable) else repr(value)
