"""One spelling for each rule, so that two rules can be told to do the same."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import time
from itertools import groupby

from rule_engine import rule as r
from rule_engine.home import NO_VALUE
from rule_engine.idioms import snapshots
from rule_engine.shapes import branches, may_overlap
from rule_engine.tree import nodes, rewrite


def normal_rules(rules: Iterable[r.Rule]) -> list[r.Rule]:
    """Names, trigger ids and guards against `unavailable` are left out."""
    parts = (part for rule in rules for part in _independent_parts(_with_scenes_unnamed(rule)))
    return sorted(map(_rule, parts), key=repr)


def _independent_parts(rule: r.Rule) -> Sequence[r.Rule]:
    remembers = nodes([rule], r.CooldownCondition, r.OnceADayCondition)
    return (rule,) if remembers or may_overlap(rule) else branches(rule)


def _with_scenes_unnamed(rule: r.Rule) -> r.Rule:
    made = {key: f"scene.{sorted(own)}" for key, own in snapshots([rule], prefix="").items()}

    def unnamed(node: r.Node) -> r.Node:
        match node:
            case r.Call("scene.create", _, data) if scene := made.get(f"scene.{data.get('scene_id')}"):
                return replace(node, data={**data, "scene_id": scene, "snapshot_entities": None})
            case r.Call(_, entities):
                return replace(node, entities=tuple(made.get(key, key) for key in entities))
            case r.SceneCondition(scene):
                return replace(node, scene=made.get(scene, scene))
        return node

    return rewrite(rule, unnamed) if made else rule


def _rule(rule: r.Rule) -> r.Rule:
    def by_meaning(node: r.Node) -> r.Node:
        if not isinstance(node, r.TriggerCondition):
            return node
        meant = (replace(one, id=None) for one in rule.triggers if one.id in node.ids)
        return replace(node, ids=tuple(map(repr, normal_triggers(meant))))

    inner = rewrite(rule, by_meaning)
    return r.Rule(
        normal_triggers(replace(one, id=None) for one in rule.triggers),
        normal_conditions(inner.conditions),
        normal_actions(inner.actions),
        rule.mode if may_overlap(rule) else "single",
    )


def is_sealed(node: r.Node) -> bool:
    """It is switched off or only partly read, so it is the same only as itself."""
    return bool(node.unread) or not node.enabled


def normal_triggers(triggers: Iterable[r.Trigger]) -> tuple[r.Trigger, ...]:
    return tuple(sorted((one for trigger in triggers for one in _trigger(trigger)), key=repr))


def _trigger(trigger: r.Trigger) -> Sequence[r.Trigger]:
    match trigger:
        case _ if is_sealed(trigger):
            pass
        case r.StateTrigger(entities, to, from_, not_to, not_from, attribute):
            bare = replace(
                trigger,
                to=tuple(sorted(to)),
                from_=tuple(sorted(from_)),
                not_to=tuple(sorted(set(not_to).difference(NO_VALUE))),
                not_from=tuple(sorted(set(not_from).difference(NO_VALUE))),
                ignores_attributes=bool(to or from_ or not_to or not_from or attribute)
                or trigger.ignores_attributes,
            )
            return [replace(bare, entities=(key,)) for key in entities]
        case r.NumericTrigger(entities, above, below):
            unguarded = replace(trigger, above=_limit(above), below=_limit(below), skips_gaps=False)
            return [replace(unguarded, entities=(key,)) for key in entities]
        case r.ZoneTrigger(entities):
            return [replace(trigger, entities=(key,)) for key in entities]
        case r.TimeTrigger(times):
            return [replace(trigger, at=(at,)) for at in times]
        case r.BecomesTrigger(conditions):
            return [replace(trigger, conditions=normal_conditions(conditions))]
    return [trigger]


def _limit(limit: r.Limit | None) -> r.Limit | None:
    return float(limit) if isinstance(limit, int) else limit


def normal_conditions(conditions: Iterable[r.Condition]) -> tuple[r.Condition, ...]:
    """All of which must hold."""
    found = {repr(one): one for condition in conditions for one in _conjuncts(condition)}
    return tuple(found[key] for key in sorted(found))


def _conjuncts(condition: r.Condition) -> Sequence[r.Condition]:
    match condition:
        case _ if is_sealed(condition):
            pass
        case r.And(parts):
            return normal_conditions(parts)
        case r.Or(parts) if all(part.enabled for part in parts):
            options = _options(parts)
            return _conjuncts(options[0]) if len(options) == 1 else [r.Or(options)]
        case r.Not(parts) if all(part.enabled for part in parts):
            return [r.Not((one,)) for one in _options(parts)]
        case r.StateCondition(entities, states, match):
            each = [
                replace(condition, entities=(key,), states=tuple(sorted(states)), match="all")
                for key in entities
            ]
            return each if match == "all" else _conjuncts(r.Or(tuple(each)))
        case r.NumericCondition(entities, above, below):
            limits = [(_limit(above), None), (None, _limit(below))]
            return [
                replace(condition, entities=(key,), above=low, below=high)
                for key in entities
                for low, high in limits
                if (low, high) != (None, None)
            ]
        case r.TimeCondition(after, before, weekdays):
            days = tuple(day for day in r.WEEKDAYS if day in weekdays)
            hours = r.TimeCondition(after or None, None if after and before == time() else before)
            both = (hours, r.TimeCondition(weekdays=() if days == r.WEEKDAYS else days))
            return [one for one in both if one != r.TimeCondition()]
    return [condition]


def _options(parts: Iterable[r.Condition]) -> tuple[r.Condition, ...]:
    found: list[r.Condition] = []
    for part in parts:
        match normal_conditions([part]):
            case (r.Or(inner) as one,) if not is_sealed(one):
                found += inner
            case (one,):
                found.append(one)
            case several:
                found.append(r.And(several))
    return tuple(sorted(found, key=repr))


def normal_actions(actions: Iterable[r.Action]) -> tuple[r.Action, ...]:
    """Calls in a row are on one device each, and keep their order only for each device."""
    found: list[r.Action] = []
    each = (one for action in actions for one in _action(action))
    for kind, group in groupby(each, lambda one: r.Condition if isinstance(one, r.Condition) else type(one)):
        run = list(group)
        if kind in (r.Call, r.Condition):
            run.sort(key=lambda one: repr(one.entities if isinstance(one, r.Call) else one))
        found += run
    return tuple(found)


def _action(action: r.Action) -> Iterator[r.Action]:
    match action:
        case _ if is_sealed(action):
            yield action
        case r.Condition():
            yield from normal_conditions([action])
        case r.Call(_, entities, data) if entities:
            ordered = {key: data[key] for key in sorted(data, key=str)}
            yield from (replace(action, entities=(key,), data=ordered) for key in entities)
        case r.Steps(actions):
            yield from normal_actions(actions)
        case r.Choose(options, default) if not any(map(is_sealed, options)):
            for option in reversed(options):
                default = (r.If(option.conditions, option.actions, default),)
            yield from normal_actions(default)
        case r.If(conditions, then, otherwise):
            yield r.If(normal_conditions(conditions), normal_actions(then), normal_actions(otherwise))
        case r.Repeat(actions, _, while_, until):
            ends = normal_conditions(while_), normal_conditions(until)
            yield replace(action, actions=normal_actions(actions), while_=ends[0], until=ends[1])
        case r.WaitFor(triggers, timeout, carries_on):
            carries_on = carries_on or (timeout is None and not action.shares_timeout)
            yield replace(action, triggers=normal_triggers(triggers), continue_on_timeout=carries_on)
        case r.WaitUntil(conditions):
            yield replace(action, conditions=normal_conditions(conditions))
        case r.Parallel(lanes):
            yield r.Parallel(tuple(r.Steps(normal_actions([lane])) for lane in lanes))
        case r.Stop(_, error):
            yield r.Stop("", error)
        case _:
            yield action
