"""What we suggest to someone who doesn't know the answer to a question."""

from datetime import timedelta

from rule_engine.devices import Setting, convert_temperature
from rule_engine.home import Home

from .parts import ASK, Do, Every, Fact, Hole, Question, Span, Value, Wait

_LIMITS: dict[str | None, tuple[float | None, float | None]] = {
    "carbon_dioxide": (1000, None),
    "humidity": (70, 40),
    "pm25": (35, None),
    "battery": (80, 20),
    "illuminance": (None, 50),
    "power": (None, 5),
}
"""By device class, what is high and what is low. No temperature suits both a bedroom and a freezer."""
_UNITS = {"ppm", "%", "µg/m³", "μg/m³", "lx", "W"}
_LEVELS = {Setting.BRIGHTNESS: 50, Setting.SPEED: 50, Setting.POSITION: 50, Setting.VOLUME: 30}
_ROOM_CELSIUS = 20
_A_WHILE = timedelta(minutes=10)


def usual_answer(question: Question, home: Home) -> Value | Span | None:
    match question.hole, question.part:
        case Hole.LIMIT, Fact(subject, above=above) if entity := home.entities.get(subject.entities[0]):
            limit = _LIMITS.get(entity.device_class, (None, None))[above is not ASK]
            if limit is not None and entity.unit in _UNITS:
                return Value(float(limit), entity.unit, side="above" if above is ASK else "below")
        case Hole.VALUE, Do() if question.setting in _LEVELS:
            return Value(float(_LEVELS[question.setting]), "%", question.setting)
        case Hole.VALUE, Do(target) if question.setting is Setting.TEMPERATURE:
            if all(key.startswith("climate.") for key in target.entities):
                degrees = convert_temperature(_ROOM_CELSIUS, "°C", home.temperature_unit)
                return Value(float(degrees), home.temperature_unit, question.setting)
        case Hole.DURATION, Fact() | Do() | Wait() | Every():
            return Span(_A_WHILE)
    return None
