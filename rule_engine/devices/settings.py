"""The things about a device that can be set to a value."""

from collections.abc import Iterator
from enum import StrEnum
from math import inf
from typing import Any

from ..home import Entity, Home
from ..rule import Call
from .features import has_feature
from .thermostats import HIGH, LOW, aim, holds_range, plain, range_for


class Setting(StrEnum):
    """Values are percentages, but for a colour's name, warmth in kelvin, degrees and a helper's number."""

    BRIGHTNESS = "brightness"
    COLOUR = "colour"
    WARMTH = "warmth"
    SPEED = "speed"
    POSITION = "position"
    TILT = "tilt"
    TEMPERATURE = "temperature"
    HUMIDITY = "humidity"
    VOLUME = "volume"
    VALUE = "value"


_SETTERS = {
    ("light", Setting.BRIGHTNESS): ("turn_on", "brightness_pct", 0),
    ("light", Setting.COLOUR): ("turn_on", "color_name", 0),
    ("light", Setting.WARMTH): ("turn_on", "color_temp_kelvin", 0),
    ("fan", Setting.SPEED): ("set_percentage", "percentage", 1),
    ("cover", Setting.POSITION): ("set_cover_position", "position", 4),
    ("cover", Setting.TILT): ("set_cover_tilt_position", "tilt_position", 128),
    ("valve", Setting.POSITION): ("set_valve_position", "position", 4),
    ("climate", Setting.TEMPERATURE): ("set_temperature", "temperature", 1 | 2),
    ("water_heater", Setting.TEMPERATURE): ("set_temperature", "temperature", 1),
    ("climate", Setting.HUMIDITY): ("set_humidity", "humidity", 4),
    ("humidifier", Setting.HUMIDITY): ("set_humidity", "humidity", 0),
    ("media_player", Setting.VOLUME): ("volume_set", "volume_level", 4),
    ("number", Setting.VALUE): ("set_value", "value", 0),
    ("input_number", Setting.VALUE): ("set_value", "value", 0),
    ("counter", Setting.VALUE): ("set_value", "value", 0),
}
"""The action, its field, and the feature that it needs, if any."""
_FIELDS = {(domain, field): setting for (domain, setting), (_, field, _) in _SETTERS.items()} | {
    ("light", "brightness"): Setting.BRIGHTNESS,
    ("light", "hs_color"): Setting.COLOUR,
    ("light", "rgb_color"): Setting.COLOUR,
    ("light", "rgbw_color"): Setting.COLOUR,
    ("light", "rgbww_color"): Setting.COLOUR,
    ("light", "xy_color"): Setting.COLOUR,
}
_USUAL_DOMAIN = {setting: domain for domain, setting in reversed(_SETTERS)}
_SHOWN_IN = {
    Setting.BRIGHTNESS: "brightness",
    Setting.WARMTH: "color_temp_kelvin",
    Setting.SPEED: "percentage",
    Setting.POSITION: "current_position",
    Setting.TILT: "current_tilt_position",
    Setting.TEMPERATURE: "temperature",
    Setting.HUMIDITY: "humidity",
    Setting.VOLUME: "volume_level",
    Setting.VALUE: None,
}
_FULL_SCALE = {"brightness": 255, "volume_level": 1}
_ROUNDING = {Setting.TEMPERATURE: 0.45, Setting.WARMTH: 100, Setting.VALUE: 0.01}
_OFF_AT_ZERO = (Setting.BRIGHTNESS, Setting.SPEED, Setting.POSITION)
_COLOUR_MODES = frozenset({"hs", "xy", "rgb", "rgbw", "rgbww"})
_WHOLE_NUMBERS = (Setting.WARMTH, Setting.SPEED, Setting.POSITION, Setting.TILT, Setting.HUMIDITY)


def supports(entity: Entity, setting: Setting) -> bool:
    if not (setter := _SETTERS.get((entity.domain, setting))):
        return False
    if entity.domain != "light":
        return not setter[2] or has_feature(entity, setter[2])
    modes = set(entity.attributes.get("supported_color_modes") or ()) - {"onoff", "unknown"}
    if setting is Setting.BRIGHTNESS:
        return bool(modes)
    # Home Assistant mixes a white of any warmth on a colour light.
    return bool(modes & _COLOUR_MODES) or (setting is Setting.WARMTH and "color_temp" in modes)


def value_range(entity: Entity, setting: Setting, home: Home) -> tuple[float, float] | None:
    """The least and the most that it can be set to, where that is known."""

    def stated(low: str, high: str) -> tuple[float, float] | None:
        least, most = entity.number(low), entity.number(high)
        return None if least is None or most is None else (least, most)

    match setting:
        case Setting.COLOUR:
            return None
        case Setting.WARMTH:
            return stated("min_color_temp_kelvin", "max_color_temp_kelvin") or (2000, 6500)
        case Setting.TEMPERATURE:
            usual = (45, 95) if home.temperature_unit == "°F" else (7, 35)
            return stated("min_temp", "max_temp") or (usual if entity.domain == "climate" else None)
        case Setting.HUMIDITY:
            return stated("min_humidity", "max_humidity") or (0, 100)
        case Setting.VALUE:
            return stated("min", "max") or stated("minimum", "maximum")
    return 0, 100


def setting_unit(entity: Entity, setting: Setting, home: Home) -> str | None:
    units = {Setting.TEMPERATURE: home.temperature_unit, Setting.VALUE: entity.unit, Setting.WARMTH: "K"}
    return None if setting is Setting.COLOUR else units.get(setting, "%")


def set_action(entity: Entity, setting: Setting, value: float | str) -> Call:
    """The call that sets it. An entity that has no such setting still gets one, for verifying to refuse."""
    domain = entity.domain if (entity.domain, setting) in _SETTERS else _USUAL_DOMAIN[setting]
    verb, field, _ = _SETTERS[domain, setting]
    if setting is Setting.TEMPERATURE and not isinstance(value, str) and holds_range(entity):
        return Call(f"{domain}.{verb}", (entity.id,), range_for(entity, value))
    if isinstance(value, str):
        value = value.replace(" ", "").lower()
    elif setting is Setting.VOLUME:
        value = round(value / 100, 4)
    elif setting in _WHOLE_NUMBERS or value == round(value):
        value = round(value)
    return Call(f"{domain}.{verb}", (entity.id,), {field: value})


def step_action(entity: Entity, setting: Setting, step: float, home: Home) -> Call | None:
    """The call that moves it from its present value, as far as it can go. A range moves as a whole."""
    if (current := current_value(entity, setting)) is None:
        return None
    low, high = value_range(entity, setting, home) or (-inf, inf)
    value = min(high, max(low, round(current + step, 6)))
    if setting is Setting.TEMPERATURE and holds_range(entity):
        return Call("climate.set_temperature", (entity.id,), range_for(entity, value, keep_width=True))
    return set_action(entity, setting, value)


def range_action(entity: Entity, low: float, high: float) -> Call:
    """The call that keeps a thermostat between two temperatures. Verifying refuses it where it can't."""
    return Call("climate.set_temperature", (entity.id,), {LOW: plain(low), HIGH: plain(high)})


def settings_in(call: Call, entity: Entity) -> Iterator[tuple[Setting, Any]]:
    """What a call sets on one of its targets, in the units of `Setting`."""
    for field, value in call.data.items():
        if setting := _FIELDS.get((entity.domain, field)):
            number = _as_number(value)
            yield setting, value if number is None else _scaled(field, number)
    if entity.domain == "climate" and LOW in call.data and "temperature" not in call.data:
        ends = (_as_number(call.data.get(end)) for end in (LOW, HIGH))
        yield Setting.TEMPERATURE, aim(entity.state, *ends)


def current_value(entity: Entity, setting: Setting) -> float | None:
    if setting not in _SHOWN_IN or (entity.domain, setting) not in _SETTERS:
        return None
    if entity.state == "off" and setting in (Setting.BRIGHTNESS, Setting.SPEED):
        return 0
    if setting is Setting.TEMPERATURE and holds_range(entity):
        return aim(entity.state, entity.number(LOW), entity.number(HIGH))
    number = entity.number(_SHOWN_IN[setting])
    return None if number is None else _scaled(_SHOWN_IN[setting], number)


def as_shown(call: Call, entity: Entity) -> Iterator[tuple[str | None, float, float]]:
    """Each number that a call sets: the attribute that shows it, its value there, and its rounding."""
    steps = {Setting.SPEED: entity.number("percentage_step"), Setting.TEMPERATURE: _half_a_step(entity)}
    for field, raw in call.data.items():
        is_end = entity.domain == "climate" and field in (LOW, HIGH)
        setting, number = (
            Setting.TEMPERATURE if is_end else _FIELDS.get((entity.domain, field)),
            _as_number(raw),
        )
        if setting in _SHOWN_IN and number is not None and (number or setting not in _OFF_AT_ZERO):
            attribute = field if is_end else _SHOWN_IN[setting]
            scale = _FULL_SCALE.get(attribute or "", 100) / 100
            slack = max(steps.get(setting) or 0, _ROUNDING.get(setting, 2.5))
            yield attribute, _scaled(field, number) * scale, slack * scale


def _half_a_step(thermostat: Entity) -> float:
    return (thermostat.number("target_temp_step") or 0) * 0.55


def convert_temperature(value: float, from_unit: str, to_unit: str) -> float:
    """Between °C, °F and K, to a tenth of a degree."""
    source, target = (unit.lstrip("°").upper()[:1] for unit in (from_unit, to_unit))
    if source == target:
        return value
    celsius = {"F": (value - 32) / 1.8, "K": value - 273.15}.get(source, value)
    return round({"F": celsius * 1.8 + 32, "K": celsius + 273.15}.get(target, celsius), 1)


def _scaled(field: str | None, number: float) -> float:
    return round(number * 100 / _FULL_SCALE[field], 0) if field in _FULL_SCALE else number


def _as_number(value: Any) -> float | None:
    try:
        return float(value)
    except (TypeError, ValueError, OverflowError):
        return None
