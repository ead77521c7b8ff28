"""How each kind of device is switched, and what comes of it."""

from dataclasses import replace

from ..home import Entity, Home, domain_of
from ..rule import Call
from .features import has_feature, offers
from .settings import Setting, set_action, settings_in, supports

_PLAIN = ("automation", "fan", "humidifier", "input_boolean", "light", "remote", "siren", "switch")
_SWITCHES: dict[str, tuple[str, str | None]] = {
    **dict.fromkeys((*_PLAIN, "camera", "climate", "media_player", "script"), ("turn_on", "turn_off")),
    "alarm_control_panel": ("alarm_arm_away", "alarm_disarm"),
    "button": ("press", None),
    "cover": ("open_cover", "close_cover"),
    "input_button": ("press", None),
    "lawn_mower": ("start_mowing", "dock"),
    "lock": ("lock", "unlock"),
    "scene": ("turn_on", None),
    "timer": ("start", "cancel"),
    "vacuum": ("start", "return_to_base"),
    "valve": ("open_valve", "close_valve"),
    "water_heater": ("turn_on", "turn_off"),
}
_ARMINGS = ("away", "home", "night", "vacation", "custom_bypass")
_RESULTS: dict[str, dict[str, str]] = {
    **{domain: {"turn_on": "on", "turn_off": "off"} for domain in (*_PLAIN, "group")},
    "alarm_control_panel": {f"alarm_arm_{how}": f"armed_{how}" for how in _ARMINGS}
    | {"alarm_disarm": "disarmed", "alarm_trigger": "triggered"},
    "climate": {"turn_off": "off"},
    "cover": {"open_cover": "open", "close_cover": "closed"},
    "lawn_mower": {"start_mowing": "mowing", "dock": "docked", "pause": "paused"},
    "lock": {"lock": "locked", "unlock": "unlocked", "open": "open"},
    "media_player": {
        "turn_on": "on",
        "turn_off": "off",
        "media_play": "playing",
        "play_media": "playing",
        "media_pause": "paused",
        "media_stop": "idle",
    },
    "timer": {"start": "active", "cancel": "idle", "finish": "idle", "pause": "paused"},
    "vacuum": {"start": "cleaning", "return_to_base": "docked", "pause": "paused", "stop": "idle"},
    "valve": {"open_valve": "open", "close_valve": "closed"},
    "water_heater": {"turn_off": "off"},
}
_REVERSED = {
    "cover.close_cover_tilt": "cover.open_cover_tilt",
    "cover.open_cover_tilt": "cover.close_cover_tilt",
    "lock.open": "lock.lock",
    "media_player.media_pause": "media_player.media_play",
    "media_player.media_play": "media_player.media_pause",
    "media_player.media_stop": "media_player.media_play",
    "media_player.play_media": "media_player.media_stop",
    "vacuum.pause": "vacuum.start",
    "vacuum.stop": "vacuum.start",
    "alarm_control_panel.alarm_trigger": "alarm_control_panel.alarm_disarm",
    "homeassistant.turn_off": "homeassistant.turn_on",
    "homeassistant.turn_on": "homeassistant.turn_off",
}
_MODE_SETTERS = {
    "climate": (
        ("set_hvac_mode", "hvac_mode", "hvac_modes"),
        ("set_preset_mode", "preset_mode", "preset_modes"),
        ("set_fan_mode", "fan_mode", "fan_modes"),
        ("set_swing_mode", "swing_mode", "swing_modes"),
    ),
    "fan": (("set_preset_mode", "preset_mode", "preset_modes"),),
    "humidifier": (("set_mode", "mode", "available_modes"),),
    "input_select": (("select_option", "option", "options"),),
    "media_player": (("select_source", "source", "source_list"),),
    "select": (("select_option", "option", "options"),),
    "vacuum": (("set_fan_speed", "fan_speed", "fan_speed_list"),),
    "water_heater": (("set_operation_mode", "operation_mode", "operation_list"),),
}
"""The action, its field, and the attribute that lists the choices."""
_AT_REST = frozenset({"off", "closed", "docked", "disarmed", "idle", "unlocked"})
SETTLES_AS = {
    "arming": "armed_away",
    "buffering": "playing",
    "closing": "closed",
    "locking": "locked",
    "opening": "open",
    "returning": "docked",
    "standby": "off",
    "unlocking": "unlocked",
}
_HEATS_WATER = ("on", "heat", "manual", "heat_pump", "electric", "gas", "eco", "performance", "high_demand")
_COVER_MOVES, _COVER_TILTS = 1 | 2 | 4, 16 | 32 | 128
_GENERIC = ("homeassistant.turn_on", "homeassistant.turn_off", "homeassistant.toggle")


def can_do(entity: Entity, action: str) -> bool:
    """False where the action is known not to work on this entity."""
    domain, _, verb = action.partition(".")
    if action in _GENERIC:
        switches = _SWITCHES.get(entity.domain, ())
        toggles = verb == "toggle" and entity.domain in ("cover", "valve") and offers(entity, verb)
        return entity.domain == "group" or toggles or ("turn_on" in switches and offers(entity, verb))
    if domain == entity.domain:
        return offers(entity, verb)
    # An integration's own actions, such as `sonos.snapshot`, take entities of other domains.
    return entity.domain == "group" or not (
        domain in _SWITCHES or domain in _MODE_SETTERS or "number" in domain
    )


def switch_action(entity: Entity, on: bool) -> Call | None:
    """Turn on or off, open or close, lock or unlock, arm or disarm, start or dock, activate, press."""
    if entity.domain == "group" and entity.state in ("on", "off"):
        return Call(f"homeassistant.turn_{'on' if on else 'off'}", (entity.id,))
    verb = _SWITCHES.get(entity.domain, (None, None))[0 if on else 1]
    if verb and offers(entity, verb):
        return Call(f"{entity.domain}.{verb}", (entity.id,))
    if entity.domain in ("climate", "water_heater"):
        mode = (
            _running_mode(entity)
            if on
            else next((one for one in modes(entity) if one.lower() == "off"), None)
        )
        return mode_action(entity, mode) if mode else None
    if supports(entity, Setting.POSITION):
        return set_action(entity, Setting.POSITION, 100 if on else 0)
    if supports(entity, Setting.SPEED):
        return set_action(entity, Setting.SPEED, (entity.number("percentage") or 100) if on else 0)
    if only_tilts(entity):
        if offers(entity, verb := "open_cover_tilt" if on else "close_cover_tilt"):
            return Call(f"cover.{verb}", (entity.id,))
        return set_action(entity, Setting.TILT, 100 if on else 0) if supports(entity, Setting.TILT) else None
    if entity.domain == "vacuum" and not on and offers(entity, "stop"):
        return Call("vacuum.stop", (entity.id,))
    return None


def only_tilts(entity: Entity) -> bool:
    return (
        entity.domain == "cover"
        and has_feature(entity, _COVER_TILTS)
        and not has_feature(entity, _COVER_MOVES)
    )


def modes(entity: Entity, field: str | None = None) -> tuple[str, ...]:
    """The named modes, presets, sources or options that it can be put in; with `field`, of that kind only."""
    setters = _MODE_SETTERS.get(entity.domain, ())
    # Swinging is "on" or "off", which would be taken for the thermostat itself.
    wanted = (listed for _, name, listed in setters if name == field or (not field and name != "swing_mode"))
    lists = (entity.attributes.get(listed) or () for listed in wanted)
    return tuple(str(mode) for listed in lists for mode in listed)


def mode_action(entity: Entity, mode: str) -> Call | None:
    """The call that puts it in one of its `modes`."""
    fields = (field for _, field, _ in _MODE_SETTERS.get(entity.domain, ()) if field != "swing_mode")
    return next(filter(None, (choice_action(entity, field, mode) for field in fields)), None)


def choice_action(entity: Entity, field: str, choice: str) -> Call | None:
    for verb, own, _ in _MODE_SETTERS.get(entity.domain, ()):
        if own == field and choice in modes(entity, field) and offers(entity, verb):
            return Call(f"{entity.domain}.{verb}", (entity.id,), {field: choice})
    return None


def opposite(call: Call, home: Home) -> Call | None:
    """The call that ends what this one starts, or starts what it ends, on the same targets."""
    blank = replace(call, data={}, source=None)
    if call.action.endswith(".toggle"):
        return blank
    if call.action == "media_player.volume_mute":
        return replace(blank, data={"is_volume_muted": not call.data.get("is_volume_muted")})
    if call.action in _REVERSED:
        return replace(blank, action=_REVERSED[call.action])
    known = (home.entities[entity_id] for entity_id in call.entities if entity_id in home.entities)
    entity = next(known, Entity(f"{domain_of(call.action)}.any", "", "unknown"))
    started = _switches_on(call, entity)
    back = None if started is None or entity.domain == "script" else switch_action(entity, not started)
    return back and replace(blank, action=back.action, data=back.data)


def resulting_state(call: Call, entity: Entity) -> str | None:
    """The state that the call leaves a target in, or None if that depends or the state is left alone."""
    domain, _, verb = call.action.partition(".")
    if domain not in (entity.domain, "homeassistant") or verb == "toggle":
        return None
    for field in ("hvac_mode", "option", "operation_mode"):
        if isinstance(chosen := call.data.get(field), str):
            return chosen
    for setting, value in settings_in(call, entity):
        if setting in (Setting.BRIGHTNESS, Setting.SPEED, Setting.POSITION):
            if not isinstance(value, float):
                break
            stopped, going = ("closed", "open") if setting is Setting.POSITION else ("off", "on")
            return going if value or call.data.get("brightness") else stopped
    if entity.domain in ("climate", "water_heater") and verb == "turn_on":
        # With several modes to run in, each make picks its own, often the last one.
        return running[0] if len(running := _running_modes(entity)) == 1 else None
    if any(
        key.startswith("brightness_step") and str(step).startswith("-") for key, step in call.data.items()
    ):
        return None  # Dimming may end in the dark.
    return _RESULTS.get(entity.domain, {}).get(verb)


def state_action(entity: Entity) -> Call | None:
    """The call that brings about the state that it is in."""
    state = SETTLES_AS.get(entity.state, entity.state)
    if entity.domain in ("climate", "input_select", "select", "water_heater"):
        switches = entity.domain == "water_heater" and state in ("on", "off")
        return mode_action(entity, entity.state) or (
            switch_action(entity, state == "on") if switches else None
        )
    if entity.domain == "lock" and state == "open":
        state = "unlocked"  # Putting a lock back must never pull its latch.
    for verb, result in _RESULTS.get(entity.domain, {}).items():
        if result == state and verb not in ("alarm_trigger", "play_media") and offers(entity, verb):
            return Call(
                f"{'homeassistant' if entity.domain == 'group' else entity.domain}.{verb}", (entity.id,)
            )
    return None


def _switches_on(call: Call, entity: Entity) -> bool | None:
    verb = call.action.partition(".")[2]
    on, off = _SWITCHES.get(entity.domain, (None, None))
    if verb in (on, off) and not call.data:
        return verb == on
    if state := resulting_state(call, entity):
        return state.lower() not in _AT_REST
    if only_tilts(entity) and "tilt_position" in call.data:
        return bool(call.data["tilt_position"])
    if verb == "turn_on":
        return True
    return True if call.action == "climate.set_temperature" else None


def _running_mode(heater: Entity) -> str | None:
    """The mode to switch it on with, where it has no action for that."""
    own = {mode.lower(): mode for mode in _running_modes(heater)}
    if heater.domain == "water_heater" and heater.state.lower() in _HEATS_WATER:
        return own.get(heater.state.lower())
    preferred = _HEATS_WATER if heater.domain == "water_heater" else ("heat_cool", "heat", "cool")
    return next((own[mode] for mode in (*preferred, "auto", "dry", "fan_only") if mode in own), None)


def _running_modes(heater: Entity) -> list[str]:
    field = "hvac_mode" if heater.domain == "climate" else "operation_mode"
    return [mode for mode in modes(heater, field) if mode.lower() != "off"]
