"""The word lists that the parser and the printer share."""

from rule_engine.rule import WEEKDAYS

from .statuses import Status

STATUS_WORDS: dict[Status, str] = {
    status: "daylight" if status is Status.LIGHT else status.value
    for status in Status
    if status not in (Status.PRESSED, Status.CHANGED)
}
EVENT_WORDS = {
    Status.OPEN: "opens",
    Status.CLOSED: "closes",
    Status.DETECTED: "detects",
    Status.HOME: "arrives",
    Status.AWAY: "leaves",
}
"""Printed where something happens. Either spelling is read anywhere, and means the same."""
SECONDS = {"d": 86_400, "h": 3600, "min": 60, "s": 1}
UNITS = (
    "%",
    "°",
    "°C",
    "°F",
    "K",
    "W",
    "kW",
    "mph",
    "km/h",
    "m/s",
    "kn",
    "cents",
    "ppm",
    "lx",
    "kWh",
    "V",
    "A",
)
WEEKS = {"weekdays": WEEKDAYS[:5], "weekends": WEEKDAYS[5:]}
