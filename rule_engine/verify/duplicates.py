"""An existing automation that already does all that the rule would."""

from collections.abc import Hashable, Iterator, Mapping
from dataclasses import fields, replace
from typing import Any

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
    Rule,
    StateTrigger,
    TimeTrigger,
    Trigger,
)
from ..shapes import branches
from .existing import Neighbour, Outline

_IN_ANY_ORDER = ("conditions", "entities", "speakers", "states", "to", "triggers", "weekdays")
_BESIDE_THE_POINT = ("source", "not_from", "not_to", "skips_gaps", "ignores_attributes")


def duplicates(outline: Outline, others: list[Neighbour], home: Home) -> Iterator[Duplicate]:
    wanted = set(_deeds(outline.rule, home))
    events = {_gist(part) for trigger in outline.rule.triggers for part in _events(trigger, home)}
    kinds = {type(trigger) for trigger in outline.rule.triggers}
    for automation, other in others if wanted else ():
        if not (outline.watched <= other.watched and outline.reach(home).keys() <= other.reach(home).keys()):
            continue
        if not outline.watched:
            alike = (trigger for trigger in other.rule.triggers if type(trigger) in kinds)
            if not events <= {_gist(part) for trigger in alike for part in _events(trigger, home)}:
                continue
        if wanted <= set(_deeds(other.rule, home)):
            yield Duplicate(automation.entity_id, automation.alias, automation.enabled)


def _deeds(rule: Rule, home: Home) -> Iterator[Hashable]:
    """Each event with each thing that is done about it, however the rule is spelt or grouped."""
    for branch in branches(rule):
        actions = [action for action in branch.actions if action.enabled]
        steps = [frozenset(_effects(action, home)) for action in actions]
        effects = [tuple(steps)] if may_wait(actions) else [effect for step in steps for effect in step]
        conditions = frozenset(_gist(condition) for condition in branch.conditions if condition.enabled)
        for trigger in branch.triggers:
            for event in _events(trigger, home):
                yield from ((_gist(event), conditions, effect) for effect in effects)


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
