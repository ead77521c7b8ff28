"""The states and readings that an entity can have."""

from math import inf

from ..home import NO_VALUE, Entity, Home

_ON_OFF = "on off"
_STATES = {
    "alarm_control_panel": "disarmed armed_home armed_away armed_night armed_vacation armed_custom_bypass"
    " pending arming disarming triggered",
    "assist_satellite": "idle listening processing responding",
    "automation": _ON_OFF,
    "binary_sensor": _ON_OFF,
    "calendar": _ON_OFF,
    "camera": "idle recording streaming",
    "climate": "off heat cool heat_cool auto dry fan_only",
    "cover": "open closed opening closing",
    "fan": _ON_OFF,
    "humidifier": _ON_OFF,
    "input_boolean": _ON_OFF,
    "lawn_mower": "mowing docked paused returning idle error",
    "light": _ON_OFF,
    "lock": "locked unlocked locking unlocking open opening jammed",
    "media_player": "off on idle playing paused standby buffering",
    "remote": _ON_OFF,
    "schedule": _ON_OFF,
    "script": _ON_OFF,
    "siren": _ON_OFF,
    "sun": "above_horizon below_horizon",
    "switch": _ON_OFF,
    "timer": "idle active paused",
    "update": _ON_OFF,
    "vacuum": "cleaning docked idle paused returning error",
    "valve": "open closed opening closing",
    "weather": "clear-night cloudy exceptional fog hail lightning lightning-rainy partlycloudy pouring rainy"
    " snowy snowy-rainy sunny windy windy-variant",
}
_STATES_BY_DOMAIN = {domain: frozenset(states.split()) for domain, states in _STATES.items()}
_LISTED_IN = {"climate": "hvac_modes", "input_select": "options", "select": "options", "sensor": "options"}
_ATTRIBUTE_LISTED_IN = {
    "event_type": "event_types",
    "fan_mode": "fan_modes",
    "preset_mode": "preset_modes",
    "swing_mode": "swing_modes",
}

_NEVER_NUMERIC = frozenset({"button", "device_tracker", "event", "input_button", "person", "scene"})
_SHARES_OF_A_WHOLE = frozenset({"battery", "humidity", "moisture"})
_NEVER_NEGATIVE = frozenset(
    {"aqi", "carbon_dioxide", "carbon_monoxide", "illuminance", "pm1", "pm10", "pm25", "wind_speed"}
)
_PERCENT_ATTRIBUTES = frozenset(
    {"battery_level", "cloud_coverage", "current_humidity", "current_position", "humidity", "percentage"}
)
_ATTRIBUTE_RANGES = {"brightness": (0, 255), "volume_level": (0, 1), "elevation": (-90, 90)}
_TEMPERATURE_ATTRIBUTES = frozenset({"temperature", "current_temperature", "apparent_temperature"})
_WEATHER_EXTREMES = {"°C": (-90, 60), "°F": (-130, 140)}


def possible_states(entity: Entity, attribute: str | None = None) -> frozenset[str] | None:
    """Every value it can take besides `unavailable` and `unknown`, or None where there is no such list."""
    key = _ATTRIBUTE_LISTED_IN.get(attribute) if attribute else _LISTED_IN.get(entity.domain)
    if key and (listed := entity.attributes.get(key)) and isinstance(listed, list | tuple):
        return frozenset(map(str, listed))
    return None if attribute else _STATES_BY_DOMAIN.get(entity.domain)


def is_numeric(entity: Entity, attribute: str | None = None) -> bool:
    """Whether it can be compared with a number. With no value just now, it gets the benefit of the doubt."""
    if entity.number(attribute) is not None:
        return True
    if attribute:
        return entity.attributes.get(attribute) is None
    if possible_states(entity) or entity.domain in _NEVER_NUMERIC:
        return False
    return entity.state in NO_VALUE and entity.device_class not in ("date", "timestamp")


def reading_unit(entity: Entity, attribute: str | None, home: Home) -> str | None:
    if attribute is None:
        return entity.unit
    if unit := entity.attributes.get(f"{attribute}_unit"):
        return str(unit)
    if attribute in _TEMPERATURE_ATTRIBUTES:
        return home.temperature_unit
    return "%" if attribute in _PERCENT_ATTRIBUTES else None


def reading_range(entity: Entity, attribute: str | None, home: Home) -> tuple[float, float]:
    """The least and the most that a state or an attribute can ever read."""
    unit = reading_unit(entity, attribute, home)
    if attribute in _PERCENT_ATTRIBUTES or (unit == "%" and entity.device_class in _SHARES_OF_A_WHOLE):
        return 0, 100
    if attribute:
        if entity.domain == "weather" and unit in _WEATHER_EXTREMES:
            return _WEATHER_EXTREMES[unit]
        return _ATTRIBUTE_RANGES.get(attribute, (-inf, inf))
    if entity.domain in ("number", "input_number"):
        low, high = entity.number("min"), entity.number("max")
        return -inf if low is None else low, inf if high is None else high
    if unit == "%" and entity.device_class is None and 0 < (entity.number() or 0) <= 100:
        return 0, 100
    if entity.domain == "zone" or entity.device_class in _NEVER_NEGATIVE:
        return 0, inf
    return -inf, inf
