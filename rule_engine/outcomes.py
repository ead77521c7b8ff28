"""Whether a command took. Home Assistant reports success as soon as it has passed an order on."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from .devices import SETTLES_AS, as_shown, devices_in, resulting_state
from .home import Entity, Home
from .rule import Action, Announce, Call, Notify

_SHOW_NOTHING = ("automation", "button", "camera", "input_button", "notify", "remote", "scene", "script")
_FAULTS = ("error", "jammed", "unavailable")
_AS_GOOD_AS = {
    ("lock", "open"): ("unlocked",),
    ("lock", "unlocked"): ("open",),
    **dict.fromkeys(
        (
            (domain, state)
            for domain in ("lawn_mower", "media_player", "vacuum")
            for state in ("idle", "paused")
        ),
        ("docked", "idle", "off", "on", "paused", "standby"),
    ),
}
_CHOICES = ("fan_mode", "fan_speed", "is_volume_muted", "mode", "preset_mode", "source")


@dataclass(frozen=True)
class Miss:
    """A device that doesn't show what it was told to do."""

    call: Call
    entity: Entity
    """As it is now."""
    setting: bool = False
    """Its state is right, but not what it was set to."""

    @property
    def hopeless(self) -> bool:
        return self.entity.state in _FAULTS

    @property
    def under_way(self) -> bool:
        return self.entity.state in SETTLES_AS


def misses(actions: Sequence[Action], before: Home, now: Callable[[str], Entity | None]) -> list[Miss]:
    """For the actions ahead of any wait. Moving counts as done, except for a lock, which may yet jam."""
    at_once = takewhile(lambda action: isinstance(action, Call | Notify | Announce), actions)
    calls = [call for call in at_once if isinstance(call, Call)]
    found: dict[str, Miss] = {}
    for index, call in enumerate(calls):
        later = {device for one in calls[index + 1 :] for device in _devices(one, before, overriding=call)}
        for key in call.entities:
            was, entity = before.entities.get(key), now(key)
            if was and entity and later.isdisjoint(devices_in(key, before)) and key not in found:
                found |= {key: miss} if (miss := _miss(call, was, entity)) else {}
    return list(found.values())


def without(actions: Iterable[Action], missed: Iterable[Miss]) -> tuple[Action, ...]:
    """What is left to be reported as done. What comes after a wait will still be tried."""
    missed, left = list(missed), []
    for action in actions:
        if isinstance(action, Call) and (failed := {one.entity.id for one in missed if one.call == action}):
            action = replace(action, entities=tuple(key for key in action.entities if key not in failed))
            if not action.entities:
                continue
        left.append(action)
    return tuple(left)


def _devices(call: Call, home: Home, overriding: Call) -> list[str]:
    """Those on which it may take back what an earlier call did."""
    if (
        call.action != overriding.action
        and call.data
        and call.action.startswith(("climate.", "media_player."))
    ):
        return []
    return [device for key in call.entities for device in devices_in(key, home)]


def _miss(call: Call, was: Entity, entity: Entity) -> Miss | None:
    if entity.state == "unavailable":  # Home Assistant passes over it without a word.
        return (
            None if was.state != "unavailable" and call.action.endswith(".turn_off") else Miss(call, entity)
        )
    if entity.domain in _SHOW_NOTHING or entity.attributes.get("assumed_state") or "flash" in call.data:
        return None
    if entity.state != "unknown" and not _state_took(call, was, entity):
        return Miss(call, entity)
    return None if _settings_took(call, was, entity) else Miss(call, entity, setting=True)


def _state_took(call: Call, was: Entity, entity: Entity) -> bool:
    wanted, state = resulting_state(call, was), entity.state
    if state == wanted or state in _AS_GOOD_AS.get((entity.domain, wanted or ""), ()):
        return True
    if wanted and (entity.domain == "lock" or state in _FAULTS):
        return False
    # A relay that pulses has been on, and a player calls its states what it likes.
    if entity.last_changed != was.last_changed or (wanted and SETTLES_AS.get(state) == wanted):
        return True
    if call.action.endswith(".turn_on") and wanted in (None, "on") and "brightness_step_pct" not in call.data:
        return SETTLES_AS.get(state, state) != "off"
    if entity.number("current_position") != was.number("current_position"):
        return True
    return wanted is None and not call.action.endswith(".toggle")


def _settings_took(call: Call, was: Entity, entity: Entity) -> bool:
    """A device may round or limit a value, or get there slowly, so any change counts."""
    if "transition" in call.data or entity.state in ("closing", "opening"):
        return True
    for attribute, value, slack in as_shown(call, was):
        shown = entity.number(attribute)
        if shown is None and entity.domain != "climate":
            continue
        if shown == was.number(attribute) and (shown is None or abs(shown - value) > slack):
            # A light goes as warm as it can, and one end of a range may be pushed by the other.
            return attribute == "color_temp_kelvin" or _range_moved(was, entity)
    chosen = ((key, call.data[key]) for key in _CHOICES if key in call.data and key in entity.attributes)
    return all(
        entity.attributes[key] == value or entity.attributes[key] != was.attributes.get(key)
        for key, value in chosen
    )


def _range_moved(was: Entity, entity: Entity) -> bool:
    ends = ("target_temp_low", "target_temp_high")
    return entity.state == was.state and any(entity.number(end) != was.number(end) for end in ends)
