"""Which rules could let someone in, and which keep the home safe."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from .devices import members, resulting_state, targets
from .format import read_rule
from .home import Entity, Home, WayIn, domain_of
from .parts import active, as_call, named_by, triggers_by_id
from .rule import (
    Call,
    DeviceAction,
    EventTrigger,
    FireEvent,
    If,
    NamedCondition,
    NamedTrigger,
    Node,
    OfDevice,
    OpaqueAction,
    Option,
    Rule,
    StateTrigger,
    Template,
    Trigger,
    TriggerCondition,
)
from .tree import entities_of, rewrite
from .verify.existing import rules_of

_WAYS_IN = ("door", "garage", "gate")
_HAZARDS = ("carbon_monoxide", "gas", "heat", "moisture", "safety", "smoke")
_GUARDS = ("alarm_control_panel", "lock")
_HAZARD_KINDS = ("air_quality.co_", "air_quality.gas_", "air_quality.smoke_", "moisture.detected")
_SHUTS_A_GUARD = ("lock.lock", "alarm_control_panel.alarm_arm_", "alarm_control_panel.alarm_trigger")
_SHUTS_A_COVER = ("close_cover", "close_cover_tilt", "stop_cover", "stop_cover_tilt", "turn_off")
_TOUCHES_NOTHING = ("reload", "update_entity")
_RELAYS = ("button", "input_boolean", "input_button", "switch")
_HELPERS = ("counter", "input_boolean", "input_button", "input_number", "input_select", "input_text", "timer")
_PLAIN_DOMAINS = frozenset(
    {
        *(*_GUARDS, *_RELAYS, *_HELPERS, "assist_satellite", "automation", "calendar", "camera", "climate"),
        *("cover", "date", "datetime", "fan", "frontend", "group", "homeassistant", "humidifier", "image"),
        *("input_datetime", "lawn_mower", "light", "logbook", "logger", "media_player", "notify", "number"),
        *("persistent_notification", "recorder", "remote", "scene", "schedule", "script", "select"),
        *("shopping_list", "siren", "system_log", "text", "time", "todo", "tts", "update", "vacuum"),
        *("valve", "water_heater", "weather", "mobile_app"),
    }
)
"""Their actions do what they say. Those of any other, such as `shell_command` or `mqtt`, may do anything."""
_SCRIPT_VERBS = ("reload", "toggle", "turn_off", "turn_on")
_ID = re.compile(r"\b(?!states\.)[a-z_]+\.\w+")
_DOMAIN_OF_TEMPLATE = re.compile(r"\s*(?!script\.)([a-z_]+)\.")
_DEEPEST = 30


def opens_up(subject: Node | Iterable[Node], home: Home) -> bool:
    """Whether it may unlock, disarm, or open a garage, gate or door. What can't be seen into may.

    Scripts, scenes, groups and the automations that it starts or sets off are followed.
    """
    global _latest
    if (known := _latest).home is not home:
        known = _latest = _Known(home)
    return _Search(home, known, set()).finds((subject,) if isinstance(subject, Node) else subject)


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


class _Known:
    """What is worked out once for a home, however many calls are asked about."""

    def __init__(self, home: Home) -> None:
        self.home = home

    @cached_property
    def rules(self) -> Mapping[str, Rule]:
        return rules_of(self.home)

    @cached_property
    def listeners(self) -> Mapping[str, list[tuple[str, str, Trigger]]]:
        """By entity or type of event: each automation that is on, with the trigger and its id."""
        found = defaultdict(list)
        for key in (automation.entity_id for automation in self.home.automations if automation.enabled):
            for trigger_id, trigger in triggers_by_id(self.rules[key]):
                causes = {*entities_of(trigger, self.home), *_ids_in(trigger.unread)}
                if isinstance(trigger, EventTrigger):
                    causes |= {*trigger.types, *_ids_in(trigger.data)}
                for cause in causes:
                    found[cause].append((key, trigger_id, trigger))
        return found

    @cached_property
    def doors(self) -> set[str | None]:
        """The devices that are a way in."""
        return {one.device_id for one in self.home.of_domain(*_GUARDS, "cover") if _is_way_in(one)} - {None}


_latest = _Known(Home())


@dataclass(frozen=True)
class _Search:
    home: Home
    known: _Known
    followed: set[tuple[object, bool, bool]]
    wary: bool = True
    """What can't be seen into counts."""
    named: bool = False
    """This is inside something that is named for a way in, so any relay may be the one that works it."""
    depth: int = 0

    def finds(self, nodes: Iterable[Node]) -> bool:
        return any(map(self._step_opens, active(*nodes)))

    def _follow(self, key: object, rule: Rule | None) -> bool:
        if rule is None or self.depth > _DEEPEST:
            return self.wary
        if (key, self.wary, self.named) in self.followed:
            return False
        self.followed.add((key, self.wary, self.named))
        return replace(self, depth=self.depth + 1).finds((rule,))

    def _step_opens(self, node: Node) -> bool:
        if isinstance(node, Rule):
            unseen = node.blueprint is not None or not {"action", "actions"}.isdisjoint(node.unread)
            return unseen and self._unseen([node.inputs, node.unread])
        if isinstance(node, FireEvent):
            return self._sets_off(node.type) if node.type else self.wary
        if isinstance(node, OpaqueAction):
            return self._unseen(node.source or node.unread)
        if not (call := as_call(node, self.home)):
            return False
        if not call.action:
            written = [call.unread.get(key) for key in ("action", "service", "service_template")]
            if not (known := _DOMAIN_OF_TEMPLATE.match(str(next(filter(None, written), "")))):
                return self._unseen([call.unread, call.entities])
            call = replace(call, action=f"{known[1]}.")
        return self._call_opens(call, by_device=isinstance(node, DeviceAction))

    def _unseen(self, written: Any) -> bool:
        named = (self.home.entities.get(name) or Entity(name, "", "") for name in _ids_in(written))
        return self.wary or any(map(_is_way_in, named))

    def _call_opens(self, call: Call, by_device: bool) -> bool:
        domain, _, verb = call.action.partition(".")
        if domain == "script" and verb not in _SCRIPT_VERBS:
            run = [key for key, script in self.home.scripts.items() if script.action == call.action]
            return self._script_opens(run[0]) if run else self.wary
        if verb in _TOUCHES_NOTHING:
            return False
        if domain in _GUARDS and not call.action.startswith(_SHUTS_A_GUARD):
            return True
        if domain == "scene" and verb != "turn_on":
            return self._states_open(call)
        reached = self._reached(call)
        # An integration's own action is taken to keep to the entities that it is given.
        if domain not in _PLAIN_DOMAINS and not reached:
            return self._unseen([call.data, call.unread])
        if by_device and not reached and domain in (*_RELAYS, "cover"):
            return self.wary
        return any(self._target_opens(call, entity) for entity in reached)

    def _reached(self, call: Call) -> list[Entity]:
        domain, reached = domain_of(call.action), targets(call, self.home)
        # A template can name anything, and a label can sit on a room or a device, where we don't see it.
        hidden = any(key.endswith(("_id", "target")) for key in call.unread)
        if call.labels or hidden or (not reached and any(key.startswith("data") for key in call.unread)):
            anything = domain == "homeassistant"
            reached += [one for one in self.home.entities.values() if anything or one.domain == domain]
        return [*reached, *filter(None, map(self.home.entities.get, _ids_in(call.unread)))]

    def _states_open(self, call: Call) -> bool:
        """For a scene that is made or applied on the spot."""
        states = call.data.get("entities", {})
        if not isinstance(states, Mapping) or any("entities" in key or key == "data" for key in call.unread):
            return self._unseen([states, call.unread])
        for name, wanted in states.items():
            entity = self.home.entities.get(name) or Entity(name, "", "")
            shut = _is_shut(wanted) and entity.way_in is not WayIn.HOLDS
            if not shut and self._target_opens(Call("scene.apply"), entity):
                return True
        return False

    def _target_opens(self, call: Call, target: Entity) -> bool:
        inside = members([target], self.home)
        search = replace(self, named=self.named or (len(inside) > 1 and target.way_in is not None))
        if target.domain == "scene" and len(inside) == 1 and (target.way_in or self.named):
            return True  # A hub's own scene shows nothing but its name.
        return any(search._member_opens(call, entity) for entity in inside)

    def _member_opens(self, call: Call, entity: Entity) -> bool:
        domain, _, verb = call.action.partition(".")
        if entity.domain in ("automation", "script") and verb == "turn_off":
            return False
        if entity.domain == "automation":
            return self._follow(entity.id, self.known.rules.get(entity.id))
        if entity.domain == "script":
            return self._script_opens(entity.id)
        if entity.domain in _GUARDS:  # Home Assistant says which devices a scene sets, but not to what.
            return not call.action.startswith(_SHUTS_A_GUARD)
        if entity.domain == "cover" and (_is_way_in(entity) or self.named):
            return verb not in _SHUTS_A_COVER and resulting_state(call, entity) != "closed"
        if entity.domain in _RELAYS and self._works_a_way_in(entity):
            if verb != "turn_off" or entity.way_in is WayIn.HOLDS:
                return True
        elif self.named and domain == "remote":
            return True
        # A helper is there only to set things off. What follows from a real device counts if it is seen.
        search = replace(self, wary=self.wary and entity.domain in _HELPERS)
        return search._sets_off(entity.id, resulting_state(call, entity))

    def _works_a_way_in(self, control: Entity) -> bool:
        """By name, or as a lock's unlatch button or a garage door's relay."""
        return not control.category and bool(
            control.way_in or self.named or control.device_id in self.known.doors
        )

    def _script_opens(self, entity_id: str) -> bool:
        script, entity = self.home.scripts.get(entity_id), self.home.entities.get(entity_id)
        steps = script.config.get("sequence") if script else None
        search = replace(self, named=self.named or bool(entity and entity.way_in))
        return search._follow(entity_id, None if steps is None else read_rule({"actions": steps}))

    def _sets_off(self, cause: str, state: str | None = None) -> bool:
        """Whether an automation opens the home when this entity changes, or this event is fired."""
        fired: dict[str, set[str]] = defaultdict(set)
        for automation, trigger_id, trigger in self.known.listeners.get(cause, ()):
            only = trigger.to if isinstance(trigger, StateTrigger) and not trigger.attribute else ()
            if not state or not only or state in only:
                fired[automation].add(trigger_id)
        search = replace(self, named=False)
        return any(
            search._follow((key, *sorted(ids)), _as_run_by(self.known.rules[key], ids))
            for key, ids in fired.items()
        )


def _as_run_by(rule: Rule, fired: set[str]) -> Rule:
    """Without the branches that are for its other triggers."""

    def prune(node: Node) -> Node | None:
        if not isinstance(node, If | Option):
            return node
        asked = (one.ids for one in node.conditions if isinstance(one, TriggerCondition) and one.enabled)
        if not any(ids and fired.isdisjoint(ids) for ids in asked):
            return node
        return replace(node, then=()) if isinstance(node, If) else None

    return rewrite(rule, prune)


def _is_way_in(entity: Entity) -> bool:
    if entity.domain == "cover":
        return entity.device_class in _WAYS_IN or entity.way_in is not None
    return entity.domain in _GUARDS or (entity.domain in _RELAYS and entity.way_in is not None)


def _is_shut(wanted: Any) -> bool:
    state = str(wanted.get("state") if isinstance(wanted, Mapping) else wanted)
    return state in ("closed", "locked", "off") or state.startswith("armed")


def _ids_in(value: Any) -> Iterator[str]:
    if isinstance(value, str | Template):
        yield from _ID.findall(value if isinstance(value, str) else value.text)
    elif isinstance(value, Mapping | list | tuple):
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from _ids_in(item)
