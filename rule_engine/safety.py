"""Which rules could let someone in, and which keep the home safe."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from .devices import members, resulting_state, targets
from .format import read_rule
from .home import Entity, Home, domain_of
from .parts import active, as_call, named_by
from .rule import Call, NamedCondition, NamedTrigger, Node, OfDevice, OpaqueAction, Rule, Template

_WAYS_IN = ("door", "garage", "gate")
_HAZARDS = ("carbon_monoxide", "gas", "heat", "moisture", "safety", "smoke")
_GUARDS = ("alarm_control_panel", "lock")
_HAZARD_KINDS = ("air_quality.co_", "air_quality.gas_", "air_quality.smoke_", "moisture.detected")
_ALWAYS_OPEN = ("alarm_control_panel.alarm_disarm", "lock.open", "lock.unlock")
_LEAVES_SHUT = ("close_cover", "close_cover_tilt", "stop_cover", "stop_cover_tilt", "update_entity")
_MAY_REACH = {"cover": ("cover",), "homeassistant": ("cover", "scene"), "scene": ("scene",)}
_ID = re.compile(r"\b(?!states\.)[a-z_]+\.\w+")


def opens_up(subject: Node | Iterable[Node], home: Home) -> bool:
    """Whether it may unlock, disarm, or open a garage, gate or door. Where a template hides that, it may."""
    return _opens_up((subject,) if isinstance(subject, Node) else tuple(subject), home, set())


def guards_home(rule: Rule, home: Home) -> bool:
    """Whether it is about smoke, gas, carbon monoxide, leaks, locks or the alarm."""
    names = {home.entity_ids.get(name, name) for node in active(rule) for name in _mentions(node)}
    if any(domain_of(name) in _GUARDS or name.startswith(_HAZARD_KINDS) for name in names):
        return True
    return any(map(_is_guard, members(filter(None, map(home.entities.get, names)), home)))


def _mentions(node: Node) -> Iterator[str]:
    """The entities, actions and kinds of event that a part names, in its templates too."""
    yield from named_by(node)
    yield from _ids_in([node.unread, getattr(node, "inputs", None)])
    if isinstance(node, OfDevice):
        yield from (node.entity or "", node.domain)
    elif isinstance(node, NamedTrigger | NamedCondition):
        yield from (node.kind, *_ids_in(node.options))
    elif isinstance(node, Call):
        yield node.action


def _is_guard(entity: Entity) -> bool:
    if entity.domain == "binary_sensor":
        return entity.device_class in (*_HAZARDS, "lock")
    return entity.domain in _GUARDS or entity.device_class == "carbon_monoxide"


def _opens_up(nodes: tuple[Node, ...], home: Home, followed: set[str]) -> bool:
    for node in active(*nodes):
        call = as_call(node, home)
        if call and _call_opens(call, home, followed):
            return True
        unknown_action = isinstance(node, OpaqueAction) or (call and not call.action)
        if unknown_action and _may_open([*_ids_in(node.source or node.unread), *named_by(node)], home):
            return True
        if isinstance(node, Rule) and _may_open(_ids_in([node.inputs, node.unread]), home):
            return True
    return False


def _may_open(names: Iterable[str], home: Home) -> bool:
    return any(_is_way_in(home.entities.get(name) or Entity(name, "", "")) for name in names)


def _call_opens(call: Call, home: Home, followed: set[str]) -> bool:
    domain, _, verb = call.action.partition(".")
    if call.action in _ALWAYS_OPEN:
        return True
    if domain == "scene" and isinstance(states := call.data.get("entities"), Mapping):
        return any(_may_open([name], home) and not _is_shut(state) for name, state in states.items())
    if verb in _LEAVES_SHUT:
        return False
    reached = targets(call, home)
    # A template can name anything, and a label can sit on a room or a device, where we don't see it.
    if call.labels or any(key.endswith(("_id", "target")) for key in call.unread):
        reached += home.of_domain(*_MAY_REACH.get(domain, ()))
    reached += filter(None, map(home.entities.get, _ids_in(call.unread)))
    return any(_target_opens(call, entity, home, followed) for entity in reached)


def _target_opens(call: Call, entity: Entity, home: Home, followed: set[str]) -> bool:
    switches_off = call.action.endswith(".turn_off")
    if entity.domain == "automation":
        automation = home.automation(entity.id)
        if not automation or switches_off or entity.id in followed:
            return False
        followed.add(entity.id)
        return _opens_up((read_rule(automation.expanded),), home, followed)
    if entity.domain in ("button", "switch"):
        return not switches_off and _works_a_way_in(entity, home)
    if entity.domain == "scene":  # Home Assistant says which devices a scene sets, but not to what.
        return any(map(_is_way_in, members([entity], home)))
    if switches_off or resulting_state(call, entity) == "closed":
        return False
    return any(member.domain == "cover" and _is_way_in(member) for member in members([entity], home))


def _is_way_in(entity: Entity) -> bool:
    return entity.domain in _GUARDS or (entity.domain == "cover" and entity.device_class in _WAYS_IN)


def _works_a_way_in(control: Entity, home: Home) -> bool:
    """A lock's unlatch button, or a garage door's relay."""
    if control.category or not control.device_id:
        return False
    return any(other.device_id == control.device_id and _is_way_in(other) for other in home.entities.values())


def _is_shut(wanted: Any) -> bool:
    state = str(wanted.get("state") if isinstance(wanted, Mapping) else wanted)
    return state in ("closed", "locked") or state.startswith("armed")


def _ids_in(value: Any) -> Iterator[str]:
    if isinstance(value, str | Template):
        yield from _ID.findall(value if isinstance(value, str) else value.text)
    elif isinstance(value, Mapping | list | tuple):
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from _ids_in(item)
