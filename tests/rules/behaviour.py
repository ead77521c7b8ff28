"""What a rule does, in a form that is equal for two spellings of one behaviour. It knows no words.

Entities are taken to be available: the read-back is silent about the guards against `unavailable`.
"""

import zlib
from dataclasses import replace
from functools import cache
from random import Random

from rule_engine import rule as r
from rule_engine.tree import walk
from tests.rules.generate import STATES

WORLDS = 4096
ALWAYS = (1 << WORLDS) - 1
POSSIBLE = {entity_id: states for entities, states in STATES.items() for entity_id in entities}


def behaviour(rule):
    lasts = any(isinstance(node, r.Delay | r.WaitFor | r.Repeat) for node in walk(rule))
    return events(rule.triggers), truth(r.And(rule.conditions)), steps(rule.actions), lasts and rule.mode


def events(triggers):
    found = set()
    for trigger in triggers:
        if isinstance(trigger, r.TimeTrigger):
            found |= set(trigger.at)
        elif isinstance(trigger, r.StateTrigger | r.NumericTrigger | r.ZoneTrigger):
            found |= {_event(replace(trigger, entities=(entity_id,))) for entity_id in trigger.entities}
        else:
            found.add(trigger)
    return frozenset(found)


def _event(trigger):
    if not isinstance(trigger, r.StateTrigger) or trigger.entities[0] not in POSSIBLE:
        return trigger
    states = POSSIBLE[trigger.entities[0]]
    moves = {(old, new) for old in trigger.from_ or states for new in trigger.to or states if old != new}
    return trigger.entities, frozenset(moves), trigger.held


@cache
def _coin(*fact):
    """The worlds, one a bit, in which an independent fact holds."""
    return Random(zlib.crc32(repr(fact).encode())).getrandbits(WORLDS)


def _in_state(entity_id, state):
    """Each entity is in exactly one of its states."""
    left = ALWAYS
    for candidate in POSSIBLE[entity_id][:-1]:
        if candidate == state:
            return left & _coin(entity_id, candidate)
        left &= ~_coin(entity_id, candidate)
    return left


def _all(masks):
    result = ALWAYS
    for mask in masks:
        result &= mask
    return result


def _any(masks):
    return ALWAYS ^ _all(ALWAYS ^ mask for mask in masks)


def truth(condition):
    match condition:
        case r.And(inner):
            return _all(map(truth, inner))
        case r.Or(inner):
            return _any(map(truth, inner))
        case r.Not(inner):
            return ALWAYS ^ _any(map(truth, inner))
        case r.StateCondition(entities, states, match, _, held):
            each = (
                _any(_in_state(key, state) for state in states) & (_coin(key, held) if held else ALWAYS)
                for key in entities
            )
            return (_all if match == "all" else _any)(each)
        case r.NumericCondition(("zone.home",), None, 1):
            return ALWAYS ^ truth(r.NumericCondition(("zone.home",), 0))
        case r.NumericCondition(entities) | r.ZoneCondition(entities):
            return _all(_coin(replace(condition, entities=(key,))) for key in entities)
    return _coin(condition)


def steps(actions):
    done = []
    for action in actions:
        match action:
            case r.Condition():
                done.append(truth(action))
            case r.If(conditions, then, otherwise):
                done.append(("if", truth(r.And(conditions)), steps(then), steps(otherwise)))
            case r.Choose(options, default):
                cases = tuple((truth(r.And(one.conditions)), steps(one.actions)) for one in options)
                done.append(("choose", cases, steps(default)))
            case r.Repeat(inner, count, while_, until):
                ends = [truth(r.And(conditions)) if conditions else None for conditions in (while_, until)]
                done.append(("repeat", steps(inner), count, *ends))
            case r.Parallel(inner):
                done.append(("parallel", tuple(steps([one]) for one in inner)))
            case r.WaitFor(triggers, timeout, goes_on):
                done.append(("wait", events(triggers), timeout, goes_on))
            case r.Call("light.turn_on" | "light.turn_off" as name, entities, data) if entities and not data:
                # Switching several lights one after another is switching them all.
                before = done.pop()[1] if done and type(done[-1]) is tuple and done[-1][0] == name else set()
                done.append((name, frozenset({*before, *entities})))
            case _:
                done.append(repr(action))
    return tuple(done)
