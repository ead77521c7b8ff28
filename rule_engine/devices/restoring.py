"""Putting a device back as it is now."""

from ..home import NO_VALUE, Entity, Home
from ..rule import Call
from .actions import SETTLES_AS, choice_action, state_action, switch_action
from .features import has_feature, offers
from .groups import devices_in
from .settings import Setting, current_value, set_action, supports
from .thermostats import HIGH, LOW, holds_range

_LIGHT_EFFECTS = 4
_NO_EFFECT = ("off", "none")
_FOLLOWS_A_SCHEDULE = ("auto", "schedule")
_CHOICES = {
    "climate": ("fan_mode", "swing_mode"),
    "humidifier": ("mode",),
    "vacuum": ("fan_speed",),
}


def restore_actions(entity: Entity, home: Home | None = None) -> tuple[Call, ...]:
    """The calls that would put it back as it is now. With a `home`, a group's members each get their own."""
    if home and (inside := devices_in(entity.id, home)) != [entity.id]:
        return tuple(call for key in inside for call in restore_actions(home.entities[key]))
    if entity.state in NO_VALUE:
        # Slats that only tilt often have no state besides their angle.
        return tuple(filter(None, [_setting(entity, Setting.TILT)]))
    own = _BY_DOMAIN.get(entity.domain, _ordinary)
    choices = (_choice(entity, field) for field in _CHOICES.get(entity.domain, ()))
    resting = entity.state == "off" and entity.domain == "climate"  # Setting its fan would start it.
    return tuple(filter(None, (*own(entity), *(() if resting else choices))))


def _ordinary(entity: Entity) -> list[Call | None]:
    return [state_action(entity), _setting(entity, Setting.HUMIDITY), _setting(entity, Setting.VALUE)]


def _light(light: Entity) -> list[Call | None]:
    if light.state != "on":
        return [state_action(light)]
    mode, shown = light.attributes.get("color_mode"), light.attributes
    colour = "color_temp_kelvin" if mode == "color_temp" else f"{mode}_color"
    look = {"white": shown.get("brightness")} if mode == "white" else {}
    look = look or {key: shown.get(key) for key in ("brightness", colour)}
    effect = shown.get("effect")
    if has_feature(light, _LIGHT_EFFECTS) and effect and str(effect).lower() not in _NO_EFFECT:
        look["effect"] = effect
    data = {key: list(value) if isinstance(value, tuple) else value for key, value in look.items() if value}
    return [Call("light.turn_on", (light.id,), data)]


def _opening(entity: Entity) -> list[Call | None]:
    """The slats come last, because moving a blind turns them."""
    still = entity.state not in SETTLES_AS
    part_way = _setting(entity, Setting.POSITION) if still and entity.number("current_position") else None
    tilt = _setting(entity, Setting.TILT)
    whole = switch_action(entity, SETTLES_AS.get(entity.state, entity.state) == "open")
    return [part_way or (None if tilt and whole and "tilt" in whole.action else whole), tilt]


def _fan(fan: Entity) -> list[Call | None]:
    if fan.state != "on":
        return [switch_action(fan, False)]
    speed = _setting(fan, Setting.SPEED) if fan.number("percentage") else None
    preset = _choice(fan, "preset_mode")
    return [
        # Not every fan starts when it is given a speed.
        switch_action(fan, True) if offers(fan, "turn_on") or not (preset or speed) else None,
        preset or speed,
        _as_shown(fan, "oscillate", "oscillating"),
        _as_shown(fan, "set_direction", "direction"),
    ]


def _heater(heater: Entity) -> list[Call | None]:
    """On many, a setpoint switches it on or overrides its schedule, and ends its preset."""
    mode, preset = state_action(heater), _choice(heater, "preset_mode")
    settings = [_setpoint(heater), _setting(heater, Setting.HUMIDITY)]
    if heater.state.lower() == "off":
        return [*settings, mode]
    last = mode if heater.state.lower() in _FOLLOWS_A_SCHEDULE and any(settings) else None
    if heater.attributes.get("preset_mode") == "none":
        return [mode, preset, *settings, last]
    return [mode, *settings, last, preset]


def _setpoint(heater: Entity) -> Call | None:
    if not holds_range(heater):
        return _setting(heater, Setting.TEMPERATURE)
    ends = {key: heater.attributes.get(key) for key in (LOW, HIGH)}
    return None if None in ends.values() else Call("climate.set_temperature", (heater.id,), ends)


def _player(player: Entity) -> list[Call | None]:
    if SETTLES_AS.get(player.state, player.state) == "off":
        return [state_action(player)]
    # A speaker's source is often a playlist, which would start over.
    has_inputs = player.device_class in ("receiver", "tv")
    return [
        switch_action(player, True),
        _choice(player, "source") if has_inputs else None,
        None if player.state == "on" else state_action(player),
        _as_shown(player, "volume_set", "volume_level"),
        _as_shown(player, "volume_mute", "is_volume_muted"),
    ]


def _setting(entity: Entity, setting: Setting) -> Call | None:
    value = current_value(entity, setting) if supports(entity, setting) else None
    return None if value is None else set_action(entity, setting, value)


def _choice(entity: Entity, field: str) -> Call | None:
    chosen = entity.attributes.get(field)
    return None if chosen is None else choice_action(entity, field, str(chosen))


def _as_shown(entity: Entity, verb: str, field: str) -> Call | None:
    value = entity.attributes.get(field)
    able = value is not None and offers(entity, verb)
    return Call(f"{entity.domain}.{verb}", (entity.id,), {field: value}) if able else None


_BY_DOMAIN = {
    "climate": _heater,
    "cover": _opening,
    "fan": _fan,
    "light": _light,
    "media_player": _player,
    "valve": _opening,
    "water_heater": _heater,
}
