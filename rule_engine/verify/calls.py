"""An action must exist, suit its targets, and ask only for what they can do."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

from ..devices import (
    COLOUR_NAMES,
    Setting,
    can_do,
    modes,
    setting_unit,
    settings_in,
    supports,
    targets,
    value_range,
)
from ..devices.features import has_feature
from ..devices.thermostats import HIGH, LOW, SETPOINT_RANGE, SINGLE_SETPOINT
from ..findings import (
    BadData,
    CannotDo,
    Finding,
    NeedsCode,
    NoTarget,
    NoVoice,
    OutOfRange,
    PartlySupported,
    UnknownAction,
    UnknownChoice,
    Unsupported,
    WrongSetpoint,
)
from ..home import Entity, Home
from ..rule import Announce, Call, Node, Notify, Placeholder, Template
from .fields import TARGET_KEYS, field_findings, needs_target
from .readings import wrong_unit


def call_findings(node: Node, home: Home) -> Iterator[Finding]:
    if isinstance(node, Announce):
        yield from _announcement_findings(node, home)
    elif isinstance(node, Call | Notify) and node.action and node.action not in home.actions:
        yield UnknownAction(node.action, node=node)
    elif isinstance(node, Call):
        reached = targets(node, home)
        named_wrongly = set(node.areas) - home.areas.keys() or set(node.floors) - home.floors.keys()
        # Labels can also sit on rooms and devices, where we don't see them.
        unseen = node.unread or node.everything or node.labels or TARGET_KEYS & node.data.keys()
        if needs_target(node) and not (reached or node.entities or named_wrongly or unseen):
            yield NoTarget(node.action, node=node)
        yield from field_findings(node)
        capable_of = cache(lambda setting: [other for other in reached if supports(other, setting)])
        for entity in reached:
            yield from _target_findings(node, entity, capable_of, home)


def _announcement_findings(node: Announce, home: Home) -> Iterator[Finding]:
    legacy_engine = any(action.startswith("tts.") and action.endswith("_say") for action in home.actions)
    if not home.of_domain("tts") and not legacy_engine:
        yield NoVoice(node=node)
    needed = "media_player.play_media" if node.engine else "assist_satellite.announce"
    for speaker in filter(None, map(home.entities.get, node.speakers)):
        if not needed.startswith(f"{speaker.domain}.") or not can_do(speaker, needed):
            yield CannotDo(speaker.id, "assist_satellite.announce", node=node)


def _target_findings(
    call: Call, entity: Entity, capable_of: Callable[[Setting], list[Entity]], home: Home
) -> Iterator[Finding]:
    able = can_do(entity, call.action)
    if not able and entity.id not in call.entities:
        return  # In a whole room, Home Assistant passes over those that can't.
    settings = list(settings_in(call, entity)) if call.action.startswith(f"{entity.domain}.") else []
    if not able and not settings:
        yield CannotDo(entity.id, call.action, node=call)
        return
    if any(key.startswith("brightness_step") for key in call.data):
        settings.append((Setting.BRIGHTNESS, None))
    for setting, value in settings:
        capable = capable_of(setting)
        if supports(entity, setting):
            yield from _value_findings(call, entity, setting, value, capable, home)
        elif entity.domain != "light" or not capable:
            yield Unsupported(entity.id, setting, node=call)
        elif entity.id in call.entities:
            yield PartlySupported(entity.id, setting, node=call)
    if able and call.action == "climate.set_temperature":
        yield from _setpoint_findings(call, entity, home)
    for field, choice in call.data.items():
        # A player's sources change from moment to moment.
        listed = modes(entity, field) if isinstance(choice, str) and field != "source" else ()
        if listed and choice not in listed:
            yield UnknownChoice(entity.id, choice, listed, node=call)
    if _needs_code(call, entity):
        yield NeedsCode(entity.id, node=call)


def _setpoint_findings(call: Call, entity: Entity, home: Home) -> Iterator[Finding]:
    ends = {key: call.data[key] for key in (LOW, HIGH) if key in call.data}
    if "supported_features" in entity.attributes:
        if ends and not has_feature(entity, SETPOINT_RANGE):
            yield WrongSetpoint(entity.id, wants_range=False, node=call)
        if "temperature" in call.data and not has_feature(entity, SINGLE_SETPOINT):
            yield WrongSetpoint(entity.id, wants_range=True, node=call)
    if len(ends) == 1:
        yield BadData(call.action, HIGH if LOW in ends else LOW, "missing", node=call)
    for end in ends.values():
        if isinstance(end, int | float):
            yield from _value_findings(call, entity, Setting.TEMPERATURE, float(end), [entity], home)


def _value_findings(
    call: Call, entity: Entity, setting: Setting, value: Any, capable: list[Entity], home: Home
) -> Iterator[Finding]:
    if value is None or isinstance(value, Template | Placeholder):
        return
    if setting is Setting.COLOUR:
        name = call.data.get("color_name")
        if isinstance(name, str) and name.replace(" ", "").lower() not in COLOUR_NAMES:
            yield UnknownChoice(entity.id, name, (), node=call)
    elif not isinstance(value, float):
        yield BadData(call.action, setting, "invalid", node=call)
    elif bounds := value_range(entity, setting, home):
        # A light goes as warm or as cool as it can, so it is enough that one of them gets there.
        judges = capable if setting is Setting.WARMTH else [entity]
        ranges = (value_range(judge, setting, home) or bounds for judge in judges)
        if not any(low <= value <= high for low, high in ranges):
            unit = setting_unit(entity, setting, home)
            yield wrong_unit(call, entity, value, unit, bounds) or OutOfRange(
                entity.id, value, *bounds, unit, setting, node=call
            )


def _needs_code(call: Call, entity: Entity) -> bool:
    if "code" in call.data or call.unread or entity.has_default_code:
        return False
    if call.action.startswith("alarm_control_panel.alarm_arm"):
        return bool(entity.attributes.get("code_arm_required"))
    guarded = call.action == "alarm_control_panel.alarm_disarm" or call.action.startswith("lock.")
    return guarded and bool(entity.attributes.get("code_format"))
