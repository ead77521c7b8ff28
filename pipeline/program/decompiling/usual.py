"""Other people's spellings as ours, where they mean the same to a household.

The two may differ at the edges, such as a device that is added to a room later. An edit keeps the saved one.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import time, timedelta
from typing import Any, TypeVar

from rule_engine import rule as r
from rule_engine.devices import can_do, possible_states, switch_action, targets
from rule_engine.format.templates import read_template
from rule_engine.home import NO_VALUE, Entity, Home, domain_of
from rule_engine.parts import as_call
from rule_engine.tree import children

from ..normal import is_sealed
from ..tree import HOME, SUN

N = TypeVar("N", bound=r.Node)
_PEOPLE = ("person", "device_tracker")
_NIGHT, _DAY = (r.StateCondition((SUN,), (state,)) for state in ("below_horizon", "above_horizon"))
_FOLLOWED_BY = {
    ("fan.turn_on", "percentage"): "fan.set_percentage",
    ("fan.turn_on", "preset_mode"): "fan.set_preset_mode",
}
_PLAIN_POSITIONS = {0: "cover.close_cover", 100: "cover.open_cover"}


def usual(items: Iterable[N], home: Home) -> tuple[N, ...]:
    found: list[Any] = []
    for node in items:
        inside: dict[str, Any] = {name: usual(group, home) for name, group in children(node).items()}
        found += _usual(replace(node, **inside), home) if node.enabled else [node]
    return tuple(found)


def _usual(node: r.Node, home: Home) -> Sequence[r.Node]:
    match node:
        case r.OpaqueCondition() if list(node.unread) == ["value_template"]:
            return [_read(node.unread["value_template"]) or node]
        case r.OpaqueTrigger("template") if list(node.unread) == ["value_template"]:
            becomes = _read(node.unread["value_template"])
            return [r.BecomesTrigger((becomes,), id=node.id) if becomes else node]
        case _ if is_sealed(node):
            pass
        case r.WaitTemplate(template, timeout, carries_on) if awaited := _read(template):
            return [r.WaitUntil((awaited,), timeout, carries_on)]
        case r.Trigger():
            return _trigger(node, home)
        case r.Condition():
            return [_condition(node)]
        case r.Call() | r.DeviceAction() if call := as_call(node, home):
            return _calls(call, home)
    return [node]


def _read(template: object) -> r.Condition | None:
    text = template.text if isinstance(template, r.Template) else template
    return read_template(text, loosely=True) if isinstance(text, str) else None


def _entity(key: str, home: Home) -> Entity:
    return home.entities.get(key) or Entity(key, key, "unknown")


def _trigger(trigger: r.Trigger, home: Home) -> list[r.Trigger]:
    match trigger:
        case r.ZoneTrigger(entities, zone, event) if zone == HOME:
            sides = (("home",), ()) if event == "enter" else ((), ("home",))
            return [r.StateTrigger(entities, *sides, id=trigger.id)]
        case r.StateTrigger(entities) if not trigger.attribute:
            return [_change(trigger, _entity(key, home)) for key in entities]
    return [trigger]


def _change(trigger: r.StateTrigger, entity: Entity) -> r.Trigger:
    trigger = replace(trigger, entities=(entity.id,), ignores_attributes=True)
    to, origin = trigger.to, trigger.from_
    if entity.id == HOME and (to, origin) in ((("0",), ()), ((), ("0",))):
        above, below = (None, 1) if to else (0, None)
        return r.NumericTrigger((HOME,), above, below, held=trigger.held, id=trigger.id)
    if entity.domain in _PEOPLE and to == ("not_home",) and origin in ((), ("home",)):
        return replace(trigger, to=(), from_=("home",))
    if entity.domain in _PEOPLE and (to, origin) == (("home",), ("not_home",)):
        return replace(trigger, from_=())
    states = possible_states(entity) or frozenset()
    if len(states) == 2 and len(origin) == 1 and not set(NO_VALUE) & {*to, *origin}:
        other = tuple(states - set(origin))
        if len(other) == 1 and to in ((), other):
            return replace(trigger, to=other, from_=())
    return trigger


def _condition(condition: r.Condition) -> r.Condition:
    dusk, dawn = r.SunCondition("sunset"), r.SunCondition(None, "sunrise")
    match condition:
        case r.Or(parts) if parts in ((dusk, dawn), (dawn, dusk)):
            return _NIGHT
        case r.SunCondition(after, before, after_offset, before_offset) if after and before:
            if after != before and not after_offset and not before_offset:
                return _NIGHT if after == "sunset" else _DAY
            ends = (
                r.SunCondition(after, None, after_offset),
                r.SunCondition(None, before, timedelta(), before_offset),
            )
            return r.Or(ends) if (after, before) == ("sunset", "sunrise") else r.And(ends)
        case r.StateCondition(entities, ("0",), _, None, None) if entities == (HOME,):
            return r.NumericCondition(entities, None, 1)
        case r.StateCondition(entities, ("not_home",), "all", None, None) if {*map(domain_of, entities)} <= {
            *_PEOPLE
        }:
            return r.Not((r.StateCondition(entities, ("home",), "any"),))
        case r.ZoneCondition(entities, zone) if zone == HOME:
            return r.StateCondition(entities, ("home",))
        case r.TimeCondition(time() as after, time() as before) if before == time(23, 59, 59):
            return replace(condition, after=after, before=None)
    return condition


def _calls(call: r.Call, home: Home) -> list[r.Call]:
    reached = [*call.entities, *(one.id for one in targets(call, home))]
    if not reached or call.labels:
        return [call]
    return [one for key in dict.fromkeys(reached) for one in _call(call, _entity(key, home))]


def _call(call: r.Call, entity: Entity) -> list[r.Call]:
    action, data, key = call.action, dict(call.data), (entity.id,)
    verb = action.partition(".")[2]
    if action in ("homeassistant.turn_on", "homeassistant.turn_off") and not data:
        own = switch_action(entity, verb == "turn_on") if can_do(entity, action) else None
        return [own or r.Call(action, key)]
    if domain_of(action) == "script" and action not in ("script.turn_on", "script.turn_off"):
        return [replace(call, entities=key)]
    if action.startswith("light.") and isinstance(level := data.get("brightness"), int):
        del data["brightness"]
        data["brightness_pct"] = max(1, round(level / 2.55)) if level else 0
    if action == "climate.set_temperature" and "hvac_mode" in data:
        mode = {"hvac_mode": data.pop("hvac_mode")}
        return [r.Call("climate.set_hvac_mode", key, mode), r.Call(action, key, data)]
    if action == "cover.set_cover_position" and data in ({"position": 0}, {"position": 100}):
        return [r.Call(_PLAIN_POSITIONS[data["position"]], key)]
    if len(data) == 1:
        action = _FOLLOWED_BY.get((action, next(iter(data))), action)
    return [r.Call(action, key, data)]
