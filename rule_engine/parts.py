"""Views of a rule that verifying, guarding and rehearsing share."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from .home import Home
from .rule import (
    Call,
    Delay,
    DeviceAction,
    Node,
    OpaqueAction,
    RandomDelay,
    Repeat,
    Rule,
    StateTrigger,
    Trigger,
    WaitFor,
    WaitTemplate,
    WaitUntil,
    ZoneTrigger,
)
from .tree import children, entities_of

_LARGEST_PLACE_METRES = 500
_WAITS = (Delay, OpaqueAction, RandomDelay, Repeat, WaitFor, WaitTemplate, WaitUntil)
_DEVICE_VERBS = {
    "alarm_control_panel": {
        kind: f"alarm_{kind}"
        for kind in ("arm_away", "arm_home", "arm_night", "arm_vacation", "disarm", "trigger")
    },
    "cover": {
        **{kind: f"{kind}_cover" for kind in ("close", "open", "stop")},
        "close_tilt": "close_cover_tilt",
        "set_position": "set_cover_position",
    },
    "vacuum": {"clean": "start", "dock": "return_to_base"},
}


def active(*nodes: Node) -> Iterator[Node]:
    """The nodes and all inside them, but for the parts that are disabled."""
    for node in nodes:
        if node.enabled:
            yield node
            for group in children(node).values():
                yield from active(*group)


def named_by(node: Node) -> list[str]:
    """The entities that the node itself names, not those of the nodes inside it."""
    return [] if children(node) else sorted(entities_of(node))


def may_wait(nodes: Iterable[Node]) -> bool:
    return any(isinstance(node, _WAITS) for node in active(*nodes))


def as_call(node: Node, home: Home) -> Call | None:
    """A call as it stands, and a device action as the call that it comes to."""
    if not isinstance(node, DeviceAction):
        return node if isinstance(node, Call) else None
    verb = _DEVICE_VERBS.get(node.domain, {}).get(node.type, node.type)
    entity_id = home.entity_ids.get(node.entity or "", node.entity or "")
    entities, devices = ((entity_id,), ()) if "." in entity_id else ((), (node.device,))
    return Call(f"{node.domain}.{verb}", entities, node.options, devices=devices, unread=node.unread)


def triggers_by_id(rule: Rule) -> list[tuple[str, Trigger]]:
    """The enabled triggers. One with no id goes by its position."""
    numbered = enumerate(rule.triggers)
    return [(trigger.id or str(index), trigger) for index, trigger in numbered if trigger.enabled]


def zone_state(zone_id: str, home: Home) -> str | None:
    """The state of a person in this zone; None for a zone that may hold others, or that leaves no state."""
    if zone_id == "zone.home":
        return "home"
    zone = home.entities.get(zone_id)
    if not zone or zone.attributes.get("passive") or (zone.number("radius") or 0) > _LARGEST_PLACE_METRES:
        return None
    return str(zone.attributes.get("friendly_name", zone.name))


def plain_trigger(trigger: Trigger, home: Home) -> Trigger:
    """Entering or leaving a zone as the change of state that it is; any other trigger as it stands."""
    if not isinstance(trigger, ZoneTrigger) or not (state := zone_state(trigger.zone, home)):
        return trigger
    change = StateTrigger(trigger.entities, id=trigger.id, unread=trigger.unread)
    return replace(change, to=(state,)) if trigger.event == "enter" else replace(change, from_=(state,))
