"""A number as it was said, in the unit that a sensor reads in."""

from rule_engine.devices import convert_temperature
from rule_engine.rule import Limit

_SCALED = {("kW", "W"): 1000, ("W", "kW"): 0.001, ("mph", "km/h"): 1.609, ("km/h", "mph"): 0.621}
_SCALED |= {("km/h", "m/s"): 0.278, ("mph", "m/s"): 0.447, ("kn", "km/h"): 1.852, ("kn", "mph"): 1.151}
_SCALED |= {("m/s", "km/h"): 3.6, ("m/s", "mph"): 2.237}
_DEGREES = ("°C", "°F")
_SMALL_COINS = ("p", "c", "¢", "ct", "cent", "cents", "gbp_p", "öre", "øre")
_KILOWATT_HOURS = {"kwh": 1, "mwh": 1000, "wh": 0.001}


def in_unit(limit: object, said: str | None, unit: str | None) -> Limit | None:
    if not isinstance(limit, int | float):
        return limit if isinstance(limit, str) else None
    if said in _DEGREES and unit in _DEGREES:
        limit = convert_temperature(limit, said, unit)
    if (scale := _scale(said, unit) or 1) != 1:
        limit = round(limit * scale, 6 if said == "cents" else 3)
    return int(limit) if limit == int(limit) else limit


def difference_in_unit(amount: float, said: str | None, unit: str | None) -> float:
    """Five degrees more is not the temperature of five degrees."""
    scale = (
        {("°C", "°F"): 1.8, ("°F", "°C"): 1 / 1.8}.get((said or "", unit or "")) or _scale(said, unit) or 1
    )
    amount = round(amount * scale, 6)
    return int(amount) if amount == int(amount) else amount


def comparable(said: str | None, unit: str | None) -> bool:
    """A sensor with no unit gets the benefit of the doubt, unless it is a matter of a hundredfold."""
    if not said or not unit:
        return said != "cents"
    return said == unit or (said.startswith("°") and unit.startswith("°")) or _scale(said, unit) is not None


def _scale(said: str | None, unit: str | None) -> float | None:
    if said != "cents":
        return _SCALED.get((said or "", unit or ""))
    money, _, per = (unit or "").lower().replace(" ", "").partition("/")
    is_money = bool(money) and (money in _SMALL_COINS or money in "€£$" or (len(money) == 3 and bool(per)))
    return (1 if money in _SMALL_COINS else 0.01) * _KILOWATT_HOURS.get(per, 1) if is_money else None
