"""The triggers, conditions and actions that integrations and devices provide."""

import re
from collections.abc import Mapping
from datetime import timedelta
from typing import Any

from rule_engine import rule as r
from rule_engine.format.values import DURATION, Unreadable

from .names import Subject, noun
from .states import agree
from .units import duration, listed, quantity, quoted, shifted, words
from .voice import Voice

_HAPPENINGS = {
    **{f"turned_{state}": f"turn {state}" for state in ("on", "off")},
    **{"opened": "open", "closed": "close", "not_opened": "close", "changed_states": "turn on or off"},
    **{"locked": "be locked", "unlocked": "be unlocked", "not_locked": "be unlocked", "jammed": "jam"},
    **{"motion": "detect motion", "no_motion": "stop detecting motion", "smoke": "detect smoke"},
    **{"occupied": "detect someone", "not_occupied": "stop detecting anyone", "rang": "ring"},
    **{"moist": "detect water", "not_moist": "dry out", "bat_low": "run low", "became_low": "run low"},
    **{
        "pressed": "be pressed",
        "activated": "be activated",
        "triggered": "go off",
        "errored": "report an error",
    },
    **{"finished": "finish", "started": "start", "cancelled": "be cancelled", "paused": "be paused"},
    **{
        "returned_to_dock": "dock",
        "connected": "connect",
        "not_connected": "disconnect",
        "changed": "change",
    },
    **{"enters": "enter a zone", "leaves": "leave a zone", "entered": "enter a zone", "left": "leave a zone"},
    **{"playing": "start playing", "muted": "be muted", "unmuted": "be unmuted", "disarmed": "be disarmed"},
}
_DEVICE_ORDERS = {
    **{verb: f"{words(verb)} {{}}" for verb in ("turn_on", "turn_off", "toggle", "open", "close", "stop")},
    **{verb: f"{verb} {{}}" for verb in ("lock", "unlock", "press", "flash", "disarm", "dock")},
    **{"brightness_increase": "brighten {}", "brightness_decrease": "dim {}", "notify": "notify {}"},
}
_EVENTS = {
    "mobile_app_notification_action": ("action", "someone taps {} on a phone notification"),
    "ios.action_fired": ("actionName", "the iOS action {} is used"),
    "tag_scanned": ("tag_id", "the tag {} is scanned"),
    **{
        f"timer.{end}": ("entity_id", f"{{}} {verb}")
        for end, verb in (("finished", "finishes"), ("started", "starts"))
    },
    "timer.cancelled": ("entity_id", "{} is cancelled"),
}
_SENSED = frozenset({"motion", "occupancy", "moisture", "illuminance", "vibration", "air_quality"})
_MEASURED = frozenset({"temperature", "humidity", "power", "battery"})


def trigger_phrase(trigger: r.Trigger, voice: Voice) -> str:
    match trigger:
        case r.EventTrigger():
            return f"when {_event(trigger, voice)}"
        case r.DeviceTrigger():
            return f"when {_device_event(trigger, voice)}"
        case r.NamedTrigger(kind):
            options = dict(trigger.options)
            said = (
                _purpose_event(trigger, options, voice) if "." in kind else _platform(trigger, options, voice)
            )
            return said + _staying(trigger.held) + voice.with_settings(options)
        case r.OpaqueTrigger("template") if source := voice.unread(trigger, "value_template"):
            held = _span(trigger.unread.get("for"))
            if held is not None:
                voice.told(trigger, "for")
            return f"when {source}{voice.label(trigger)} " + (
                f"has been true for {duration(held)}" if held else "becomes true"
            )
    return voice.whole(trigger, f"on {_unknown(trigger, 'trigger', voice)}")


def condition_phrase(condition: r.Condition, voice: Voice) -> str:
    match condition:
        case r.DeviceCondition():
            options = dict(condition.options)
            state = words(condition.type.removeprefix("is_"))
            subject = _device(condition, voice)
            if bounds := _device_bounds(options, voice):
                subject, state = Subject(f"the {state} of {subject.text}"), bounds
            elif state in ("motion", "no motion", "smoke", "no smoke", "gas", "no gas", "sound", "no sound"):
                state = f"detecting {state}"
            return _being(subject, state, condition.held) + voice.with_settings(options)
        case r.NamedCondition():
            options = dict(condition.options)
            return _purpose_state(condition, options, voice) + voice.with_settings(options)
        case r.OpaqueCondition("template") if source := voice.unread(
            condition, "value_template", "condition"
        ):
            return f"{source}{voice.label(condition)} is true"
    return voice.whole(condition, _unknown(condition, "condition", voice)) + " holds"


def action_phrase(action: r.Action, voice: Voice) -> str:
    if not isinstance(action, r.DeviceAction):
        return voice.whole(action, f"do {_unknown(action, 'step', voice)}")
    order = _DEVICE_ORDERS.get(action.type, "")
    target = _device(action, voice).text
    said = order.format(target) if order else f"tell {target} to {quoted(words(action.type or 'act'))}"
    return (
        said + (f" for {duration(action.held)}" if action.held else "") + voice.with_settings(action.options)
    )


def _unknown(node: r.Node, role: str, voice: Voice) -> str:
    if isinstance(raw := node.unread.get("value"), r.Placeholder):
        return f"a {role} from {voice.unknown(raw)}"
    kind = getattr(node, "kind", "")
    return f"a {quoted(words(kind)) + ' ' if kind else ''}{role} that I can't put into words"


def _span(raw: Any) -> timedelta | None:
    try:
        span: timedelta = DURATION.read(raw)
    except Unreadable:
        return None
    return span


def _staying(held: timedelta | None) -> str:
    return f" and stays that way for {duration(held)}" if held else ""


def _being(subject: Subject, state: str, held: timedelta | None) -> str:
    return agree(subject, f"have been {state} for {duration(held)}" if held else f"be {state}")


def _event(trigger: r.EventTrigger, voice: Voice) -> str:
    data = dict(trigger.data)
    key, phrase = _EVENTS.get(trigger.types[0], ("", "")) if len(trigger.types) == 1 else ("", "")
    if key in data:
        value = data.pop(key)
        said = phrase.format(
            quoted(words(value)) if key != "entity_id" and isinstance(value, str) else voice.value(value)
        )
    else:
        names = listed((quoted(words(kind)) for kind in trigger.types), "or")
        said = f"the event {names} happens" if names else "an event happens"
    return said + voice.with_settings(data)


def _device(node: r.OfDevice, voice: Voice) -> Subject:
    entity_id = voice.home.entity_ids.get(node.entity or "", node.entity or "")
    if "." in entity_id:
        return Subject(voice.entity(entity_id))
    kind = noun(node.domain) if node.entity else f"{words(node.domain)} device".strip()
    return Subject(voice.device(node.device, kind or "device"))


def _device_bounds(options: dict[str, Any], voice: Voice) -> str | None:
    limits = [options.get("above"), options.get("below")]
    if limits == [None, None] or not all(isinstance(limit, int | float | None) for limit in limits):
        return None
    return voice.bounds(options.pop("above", None), options.pop("below", None), None)


def _device_event(trigger: r.DeviceTrigger, voice: Voice) -> str:
    options = dict(trigger.options)
    options.pop("discovery_id", None)
    subject = _device(trigger, voice)
    if bounds := _device_bounds(options, voice):
        said = f"the {words(trigger.type)} of {subject.text} goes {bounds}"
    elif trigger.type in _HAPPENINGS and "subtype" not in options:
        said = agree(subject, _HAPPENINGS[trigger.type])
    else:
        what = dict.fromkeys(words(part) for part in (trigger.type, options.pop("subtype", "")) if part != "")
        said = agree(subject, f"report {quoted(', '.join(what))}")
    return said + _staying(trigger.held) + voice.with_settings(options)


def _platform(trigger: r.NamedTrigger, options: dict[str, Any], voice: Voice) -> str:
    """Takes what it says out of `options`."""

    def either(key: str) -> str:
        value = options.pop(key)
        return listed(map(voice.value, value), "or") if isinstance(value, list) else voice.value(value)

    match trigger.kind, options:
        case "homeassistant", {"event": "start" | "shutdown"}:
            return "when Home Assistant " + ("starts" if options.pop("event") == "start" else "shuts down")
        case "mqtt", {"topic": _}:
            what = either("payload") if "payload" in options else "a message"
            return f"when {what} arrives on the MQTT topic {either('topic')}"
        case "webhook", _:
            options.pop("webhook_id", None)  # It works as a password.
            return "when its webhook is called"
        case "tag", {"tag_id": _}:
            return f"when the tag {either('tag_id')} is scanned"
        case "conversation", {"command": _}:
            return f"when someone says {either('command')}"
        case "calendar", _:
            calendar = voice.subject(trigger, trigger.entities, "or").text
            end = options.pop("event") if options.get("event") in ("start", "end") else "start"
            return _at(f"an event in {calendar} {end}s", options, "when")
    about = f" for {voice.subject(trigger, trigger.entities, 'or').text}" if trigger.entities else ""
    return f"when Home Assistant reports a {words(trigger.kind)} event{about}"


def _at(moment: str, options: dict[str, Any], word: str) -> str:
    offset = _span(options.get("offset"))
    if offset is not None:
        del options["offset"]
        if options.get("offset_type") in ("before", "after") and options.pop("offset_type") == "before":
            offset = -offset
    return shifted(moment, offset) if offset else f"{word} {moment}"


def _purpose_subject(
    node: r.NamedTrigger | r.NamedCondition, options: dict[str, Any], voice: Voice
) -> tuple[Subject, str]:
    """Who it is about, and the rest of its name: `cover.blind_opened` is about blinds."""
    domain, _, name = node.kind.partition(".")
    thing = f"{words(domain)} sensor" if domain in _SENSED | _MEASURED else noun(domain)
    if domain == "cover":
        thing, _, name = name.partition("_")
    behavior = (
        options.pop("behavior") if options.get("behavior") in ("any", "each", "first", "last", "all") else ""
    )
    subject = voice.targets(node, thing or "cover", "or" if behavior in ("", "any", "each") else "and")
    if subject is None:
        return Subject("Home Assistant" if domain == "homeassistant" else f"the {words(domain)}"), name
    if subject.plural and behavior in ("first", "last", "all") and isinstance(node, r.Trigger):
        return Subject(f"the {'first' if behavior == 'first' else 'last'} of {subject.text}"), name
    return subject, name


def _purpose_event(trigger: r.NamedTrigger, options: dict[str, Any], voice: Voice) -> str:
    domain = trigger.kind.partition(".")[0]
    subject, name = _purpose_subject(trigger, options, voice)
    if domain == "sun" and name in ("sunrise", "sunset", "dawn", "dusk", "solar_noon", "solar_midnight"):
        return _at(words(name), options, "at")
    if domain == "calendar" and name in ("event_started", "event_ended"):
        return _at(
            f"an event in {subject.text} {'starts' if name == 'event_started' else 'ends'}", options, "when"
        )
    if "threshold" in options and (found := re.fullmatch(r"(.*?)_?(crossed_threshold|changed)", name)):
        bounds = _threshold(options, voice)
        verb = f"go {bounds or 'past a threshold'}" if found[2] != "changed" else "change"
        ending = f" and is {bounds}" if bounds and found[2] == "changed" else ""
        return f"when {agree(_reading(found[1], subject), verb)}{ending}"
    if found := re.fullmatch(r"(.*?)_?(detected|cleared)", name):
        sensed = words(found[1] or domain)
        verb = f"detect {sensed}" if found[2] == "detected" else f"stop detecting {sensed}"
    elif found := re.fullmatch(r"(started|stopped)_(\w+ing)", name):
        verb = f"{'start' if found[1] == 'started' else 'stop'} {found[2]}"
    else:
        verb = _HAPPENINGS.get(name, f"report {quoted(words(name))}")
    return f"when {agree(subject, verb)}"


def _purpose_state(condition: r.NamedCondition, options: dict[str, Any], voice: Voice) -> str:
    subject, name = _purpose_subject(condition, options, voice)
    domain, state = condition.kind.partition(".")[0], name.removeprefix("is_")
    if "threshold" in options and (bounds := _threshold(options, voice)):
        return _being(_reading(state.removesuffix("value"), subject), bounds, condition.held)
    if state in ("detected", "not_detected"):
        return _being(
            subject, f"detecting {'' if state == 'detected' else 'no '}{words(domain)}", condition.held
        )
    said = words(state) if name.startswith("is_") or "in_zone" in name else f"reporting {quoted(words(name))}"
    return _being(subject, said, condition.held)


def _reading(measure: str, subject: Subject) -> Subject:
    return Subject(f"the {words(measure)} of {subject.text}") if words(measure) else subject


def _threshold(options: dict[str, Any], voice: Voice) -> str | None:
    """Takes the threshold out of `options` if it can be said. Empty for one that any value meets."""
    match options["threshold"]:
        case {"type": "any"}:
            said = ""
        case {"type": "above" | "below" as side, "value": value}:
            said = f"{side} {_bound(value, voice)}"
        case {"type": "between" | "outside" as side, "value_min": low, "value_max": high}:
            said = f"{side} {_bound(low, voice)} {'and' if side == 'between' else 'to'} {_bound(high, voice)}"
        case _:
            return None
    del options["threshold"]
    return said


def _bound(value: Any, voice: Voice) -> str:
    if not isinstance(value, Mapping):
        return voice.value(value)
    if value.get("active_choice", "number") == "number" and isinstance(value.get("number"), int | float):
        return quantity(value["number"], str(value.get("unit_of_measurement") or ""))
    return voice.value(value.get("entity", value))
