"""The things about a device that can be set to a value."""

from collections.abc import Iterator
from enum import StrEnum
from typing import Any

from ..home import Entity, Home
from ..rule import Call
from .features import has_feature


class Setting(StrEnum):
    """Values are percentages, but for a colour's name, warmth in kelvin, degrees and a helper's number."""

    BRIGHTNESS = "brightness"
    COLOUR = "colour"
    WARMTH = "warmth"
    SPEED = "speed"
    POSITION = "position"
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
    ("valve", Setting.POSITION): ("set_valve_position", "position", 4),
    ("climate", Setting.TEMPERATURE): ("set_temperature", "temperature", 1),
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
    ("light", "xy_color"): Setting.COLOUR,
}
_USUAL_DOMAIN = {setting: domain for domain, setting in reversed(_SETTERS)}
_SHOWN_IN = {
    Setting.BRIGHTNESS: "brightness",
    Setting.WARMTH: "color_temp_kelvin",
    Setting.SPEED: "percentage",
    Setting.POSITION: "current_position",
    Setting.TEMPERATURE: "temperature",
    Setting.HUMIDITY: "humidity",
    Setting.VOLUME: "volume_level",
    Setting.VALUE: None,
}
_FULL_SCALE = {"brightness": 255, "volume_level": 1}
_COLOUR_MODES = frozenset({"hs", "xy", "rgb", "rgbw", "rgbww"})
_WHOLE_NUMBERS = (Setting.WARMTH, Setting.SPEED, Setting.POSITION, Setting.HUMIDITY)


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
    if isinstance(value, str):
        value = value.replace(" ", "").lower()
    elif setting is Setting.VOLUME:
        value = round(value / 100, 4)
    elif setting in _WHOLE_NUMBERS or value == round(value):
        value = round(value)
    return Call(f"{domain}.{verb}", (entity.id,), {field: value})


def settings_in(call: Call, entity: Entity) -> Iterator[tuple[Setting, Any]]:
    """What a call sets on one of its targets, in the units of `Setting`."""
    for field, value in call.data.items():
        if setting := _FIELDS.get((entity.domain, field)):
            number = _as_number(value)
            yield setting, value if number is None else _scaled(field, number)


def current_value(entity: Entity, setting: Setting) -> float | None:
    if setting not in _SHOWN_IN or (entity.domain, setting) not in _SETTERS:
        return None
    if entity.state == "off" and setting in (Setting.BRIGHTNESS, Setting.SPEED):
        return 0
    number = entity.number(_SHOWN_IN[setting])
    return None if number is None else _scaled(_SHOWN_IN[setting], number)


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
