"""What a spoken verb, with its values, comes to as calls on each kind of device."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from enum import Enum, StrEnum, auto
from typing import Protocol

from rule_engine.devices import (
    Setting,
    can_do,
    convert_temperature,
    mode_action,
    modes,
    once_each,
    only_tilts,
    range_action,
    set_action,
    sparing,
    step_action,
    supports,
    switch_action,
)
from rule_engine.home import Entity, Home
from rule_engine.rule import Call


class Missing(Enum):
    ASK = auto()


ASK = Missing.ASK
"""The speaker meant a value here but gave none: "for a while", "when it gets hot"."""


class Verb(StrEnum):
    ON = auto()
    OFF = auto()
    OPEN = auto()
    CLOSE = auto()
    LOCK = auto()
    UNLOCK = auto()
    TOGGLE = auto()
    SET = auto()
    RAISE = auto()
    LOWER = auto()
    PLAY = auto()
    PAUSE = auto()
    STOP = auto()
    MUTE = auto()
    UNMUTE = auto()
    FLASH = auto()
    ARM = auto()
    DISARM = auto()
    DOCK = auto()
    SOUND = auto()


class Value(Protocol):
    @property
    def amount(self) -> float | str | Missing: ...
    @property
    def unit(self) -> str | None: ...
    @property
    def setting(self) -> Setting | None: ...
    @property
    def shift(self) -> int:
        """1 or -1 if it is an amount to go up or down by."""


class Do(Protocol):
    @property
    def verb(self) -> Verb | None: ...
    @property
    def values(self) -> tuple[Value, ...]: ...
    @property
    def mode(self) -> str | None: ...
    @property
    def fade(self) -> timedelta | None: ...


@dataclass(frozen=True)
class Amount:
    amount: float | str | Missing
    unit: str | None = None
    setting: Setting | None = None
    shift: int = 0


_V = Verb
_OPENS = ("cover", "valve")
_SAID_TO_OPEN = ("light", "switch", "fan", "climate", "media_player")
"""In many languages a light is opened and closed."""
_OWN_VERBS: dict[str, dict[Verb, str]] = {
    "alarm_control_panel": {_V.SOUND: "alarm_trigger", _V.DISARM: "alarm_disarm"},
    "cover": {_V.STOP: "stop_cover", _V.TOGGLE: "toggle"},
    "lawn_mower": {_V.PAUSE: "pause", _V.DOCK: "dock"},
    "lock": {_V.LOCK: "lock", _V.UNLOCK: "unlock", _V.OPEN: "unlock", _V.CLOSE: "lock"},
    "media_player": {_V.PLAY: "media_play", _V.PAUSE: "media_pause", _V.STOP: "media_stop"},
    "siren": {_V.SOUND: "turn_on", _V.MUTE: "turn_off"},
    "vacuum": {_V.PAUSE: "pause", _V.STOP: "stop", _V.DOCK: "return_to_base", _V.PLAY: "start"},
}
_TOGGLED = ("light", "switch", "fan", "input_boolean", "humidifier", "siren", "media_player", "valve")
_MAIN_SETTINGS = (
    *(Setting.BRIGHTNESS, Setting.SPEED, Setting.POSITION, Setting.TEMPERATURE),
    *(Setting.HUMIDITY, Setting.VOLUME, Setting.VALUE),
)
_USUAL_STEP = {Setting.TEMPERATURE: 1.0, Setting.VALUE: 1.0, Setting.VOLUME: 10.0, Setting.HUMIDITY: 5.0}
_ENDINGS = (
    *("turn_off", "close_cover", "close_cover_tilt", "close_valve", "return_to_base"),
    *("media_pause", "media_stop", "stop"),
)
_TILTED = {_V.STOP: "stop_cover_tilt", _V.TOGGLE: "toggle_cover_tilt"}
_NOT_SWITCHED = ("automation", "assist_satellite", "tts")


def devices_for(entity_ids: Sequence[str], spared: Sequence[str], deed: Do, home: Home) -> tuple[str, ...]:
    """A deed's targets, such that no group reaches what is spared, and none is toggled or stepped twice."""
    entity_ids = sparing(entity_ids, spared, home)
    steps = deed.verb in (_V.RAISE, _V.LOWER) and not deed.values
    relative = steps or deed.verb is _V.TOGGLE or any(value.shift for value in deed.values)
    return once_each(entity_ids, home) if relative else entity_ids


def main_setting(entity: Entity) -> Setting | None:
    if only_tilts(entity) and supports(entity, Setting.TILT):
        return Setting.TILT
    return next((setting for setting in _MAIN_SETTINGS if supports(entity, setting)), None)


def setting_for(entity: Entity, value: Value) -> Setting | None:
    """The setting that a value is meant for, whether or not the entity has it."""
    if value.setting:
        return Setting.TILT if value.setting is Setting.POSITION and only_tilts(entity) else value.setting
    if value.unit == "K":
        return Setting.WARMTH
    main = main_setting(entity)
    if main is Setting.VALUE:
        return main
    if value.unit in ("°", "°C", "°F"):
        return Setting.TEMPERATURE
    if value.unit == "%" and main is Setting.TEMPERATURE:
        return Setting.HUMIDITY
    usual = {"light": Setting.BRIGHTNESS, "fan": Setting.SPEED, "cover": Setting.POSITION}
    return (main or usual.get(entity.domain)) if value.unit in (None, "%") else None


def suits(entity: Entity, deed: Do) -> bool:
    """Whether it is the kind of device that the verb and the values are for."""
    if entity.domain in _NOT_SWITCHED:
        return False
    for value in deed.values:
        setting = setting_for(entity, value)
        lights_only = setting in (Setting.COLOUR, Setting.WARMTH, Setting.BRIGHTNESS)
        if not setting or not (supports(entity, setting) or (lights_only and entity.domain == "light")):
            return False
    if deed.mode and _mode_call(entity, deed.mode) is None:
        return False
    if deed.verb is None:
        return bool(deed.values or deed.mode or switch_action(entity, True) or main_setting(entity))
    if deed.verb in (_V.RAISE, _V.LOWER, _V.SET) and main_setting(entity):
        return True
    return bool(deed.values or deed.mode) or _plain_call(entity, deed.verb) is not None


def wanted_setting(entity: Entity, deed: Do, right_now: bool) -> Setting | None:
    """The setting whose value has yet to be said, if there is one."""
    for value in deed.values:
        if value.amount is ASK and not (right_now and value.shift):
            return setting_for(entity, value)
    if deed.values or deed.mode or (deed.verb and _plain_call(entity, deed.verb)):
        return None
    stepped = right_now and deed.verb in (_V.RAISE, _V.LOWER)
    return main_setting(entity) if deed.verb in (_V.RAISE, _V.LOWER, _V.SET) and not stepped else None


def calls_for(entity: Entity, deed: Do, home: Home, right_now: bool) -> tuple[Call, ...] | None:
    """None if the entity can't do it. Most steps up or down have a known result only `right_now`."""
    values = deed.values
    if not values and not deed.mode:
        if call := _plain_call(entity, deed.verb) if deed.verb else None:
            return (_faded(call, deed),)
        if deed.verb not in (_V.RAISE, _V.LOWER):
            return None
        values = (Amount(ASK, shift=1 if deed.verb is _V.RAISE else -1),)
    first: list[Call | None] = []
    if deed.mode:
        first = [_mode_call(entity, deed.mode)]
    elif deed.verb is _V.ON and entity.domain in ("climate", "humidifier", "media_player", "water_heater"):
        first = [switch_action(entity, True)]
    ends = [value for value in values if setting_for(entity, value) is Setting.TEMPERATURE]
    if len(ends) > 1:
        values = tuple(value for value in values if value not in ends)
        first = first if deed.mode else _into_range_mode(entity, right_now)
        first.append(_range_call(entity, ends, home))
    calls = [*first, *(_value_call(_after(entity, first), value, home, right_now) for value in values)]
    if deed.verb in (_V.PLAY, _V.FLASH) and not deed.mode:
        calls.append(_plain_call(entity, deed.verb))
    if None in calls:
        return None
    return tuple(_faded(call, deed) for call in _merged([call for call in calls if call]))


def _plain_call(entity: Entity, verb: Verb) -> Call | None:
    domain = entity.domain
    if own := (_TILTED if only_tilts(entity) else _OWN_VERBS.get(domain, {})).get(verb):
        action = f"{domain}.{own}"
        return Call(action, (entity.id,)) if can_do(entity, action) else None
    match verb:
        case _V.ON | _V.OFF if domain != "lock":
            return switch_action(entity, verb is _V.ON)
        case _V.OPEN | _V.RAISE if domain in _OPENS:
            return switch_action(entity, True)
        case _V.CLOSE | _V.LOWER if domain in _OPENS:
            return switch_action(entity, False)
        case _V.RAISE if domain == "switch":
            return switch_action(entity, True)
        case _V.OPEN | _V.CLOSE if domain in _SAID_TO_OPEN:
            return switch_action(entity, verb is _V.OPEN)
        case _V.STOP | _V.PAUSE if domain not in ("lock", "alarm_control_panel", "cover"):
            return switch_action(entity, False)
        case _V.SET | _V.PLAY if domain in ("scene", "script"):
            return switch_action(entity, True)
        case _V.SOUND if domain in ("switch", "button", "script"):
            return switch_action(entity, True)
        case _V.ARM | _V.SET if domain in ("alarm_control_panel", "input_boolean"):
            return switch_action(entity, True)
        case _V.TOGGLE if domain in _TOGGLED and can_do(entity, f"{domain}.toggle"):
            return Call(f"{domain}.toggle", (entity.id,))
        case _V.MUTE | _V.UNMUTE if domain == "media_player":
            return Call("media_player.volume_mute", (entity.id,), {"is_volume_muted": verb is _V.MUTE})
        case _V.FLASH if domain == "light":
            return Call("light.turn_on", (entity.id,), {"flash": "long"})
    return None


def _mode_call(entity: Entity, mode: str) -> Call | None:
    if entity.domain == "alarm_control_panel":
        action = f"alarm_control_panel.alarm_arm_{mode}"
        known = mode in ("home", "away", "night", "vacation")
        return Call(action, (entity.id,)) if known and can_do(entity, action) else None
    spelt = next((own for own in modes(entity) if own.lower() == mode.lower()), None)
    if spelt is None and mode == "auto" and "heat_cool" in modes(entity):
        spelt = "heat_cool"
    return mode_action(entity, spelt) if spelt else None


def _value_call(entity: Entity, value: Value, home: Home, right_now: bool) -> Call | None:
    setting = setting_for(entity, value)
    if setting is None:
        return None
    amount = _USUAL_STEP.get(setting, 20.0) if value.amount is ASK else value.amount
    if isinstance(amount, str):
        return set_action(entity, setting, amount)
    unit = value.unit if setting is Setting.TEMPERATURE else None
    if not value.shift:
        return set_action(entity, setting, _in_own_scale(amount, unit, home))
    if setting is Setting.BRIGHTNESS:
        return Call("light.turn_on", (entity.id,), {"brightness_step_pct": round(amount) * value.shift})
    step = _in_own_scale(amount, unit, home) - _in_own_scale(0, unit, home)
    return step_action(entity, setting, step * value.shift, home) if right_now else None


def _in_own_scale(amount: float, unit: str | None, home: Home) -> float:
    return convert_temperature(amount, unit, home.temperature_unit) if unit in ("°C", "°F") else amount


def _range_call(entity: Entity, ends: list[Value], home: Home) -> Call | None:
    numbers = [
        _in_own_scale(end.amount, end.unit, home)
        for end in ends
        if isinstance(end.amount, int | float) and not end.shift
    ]
    return range_action(entity, min(numbers), max(numbers)) if len(numbers) == len(ends) == 2 else None


def _into_range_mode(thermostat: Entity, right_now: bool) -> list[Call | None]:
    """Only in that mode does a range count."""
    there_already = right_now and thermostat.state == "heat_cool"
    return [] if there_already or not (call := mode_action(thermostat, "heat_cool")) else [call]


def _after(entity: Entity, calls: list[Call | None]) -> Entity:
    """A thermostat in the mode that it is being put in, which decides how its temperature is given."""
    mode = next((call.data["hvac_mode"] for call in calls if call and "hvac_mode" in call.data), entity.state)
    if mode == entity.state:
        return entity
    return replace(entity, state=mode, attributes={**entity.attributes, "target_temp_low": None})


def _merged(calls: list[Call]) -> list[Call]:
    merged: list[Call] = []
    for call in calls:
        if merged and merged[-1].action == call.action:
            merged[-1] = replace(call, data={**merged[-1].data, **call.data})
        else:
            merged.append(call)
    return merged


def _faded(call: Call, deed: Do) -> Call:
    if deed.fade is None or not call.action.startswith("light."):
        return call
    return replace(call, data={**call.data, "transition": round(deed.fade.total_seconds())})


def ends_something(call: Call) -> bool:
    return call.action.endswith(_ENDINGS) or any(
        str(call.data.get(field)).lower() == "off" for field in ("hvac_mode", "operation_mode")
    )
