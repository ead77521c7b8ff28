"""Thermostats that hold a range. In `heat_cool`, many take a single `temperature` and do nothing with it."""

from ..home import Entity
from .features import has_feature

LOW, HIGH = "target_temp_low", "target_temp_high"
SINGLE_SETPOINT, SETPOINT_RANGE = 1, 2
_SURELY_FAHRENHEIT = 45


def holds_range(entity: Entity) -> bool:
    """Whether, in its present mode, it is set by the two ends of a range."""
    if entity.domain != "climate" or not has_feature(entity, SETPOINT_RANGE):
        return False
    shows_only_range = entity.number("temperature") is None and entity.number(LOW) is not None
    return entity.state == "heat_cool" or shows_only_range or not has_feature(entity, SINGLE_SETPOINT)


def aim(mode: str, low: float | None, high: float | None) -> float | None:
    """The one temperature that a range stands for."""
    if mode in ("heat", "cool"):
        return low if mode == "heat" else high
    return None if low is None or high is None else (low + high) / 2


def range_for(entity: Entity, value: float, keep_width: bool = False) -> dict[str, float]:
    """The range that stands for one temperature: as narrow as thermostats allow, or as wide as it is now."""
    half = 2 if value > _SURELY_FAHRENHEIT else 1
    low, high = entity.number(LOW), entity.number(HIGH)
    if entity.state == "heat":
        ends = value, max(high or value, value + 2 * half)
    elif entity.state == "cool":
        ends = min(low or value, value - 2 * half), value
    else:
        reach = (high - low) / 2 if keep_width and low is not None and high is not None else half
        ends = value - reach, value + reach
    least, most = entity.number("min_temp"), entity.number("max_temp")
    if least is not None and most is not None and least <= value <= most:
        ends = max(least, ends[0]), min(most, ends[1])
    return {key: plain(end) for key, end in zip((LOW, HIGH), ends, strict=True)}


def plain(number: float) -> float:
    return round(number) if number == round(number) else round(number, 2)
