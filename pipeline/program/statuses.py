"""What a spoken status comes to in each kind of entity's own states."""

from enum import StrEnum, auto

from rule_engine.devices import possible_states
from rule_engine.home import Entity


class Status(StrEnum):
    """A state as people speak of it."""

    ON = auto()
    OFF = auto()
    OPEN = auto()
    CLOSED = auto()
    LOCKED = auto()
    UNLOCKED = auto()
    DETECTED = auto()
    CLEAR = auto()
    RUNNING = auto()
    FINISHED = auto()
    STOPPED = auto()
    PLAYING = auto()
    PAUSED = auto()
    DOCKED = auto()
    ARMED = auto()
    DISARMED = auto()
    FAULTY = auto()
    PRESSED = auto()
    HOME = auto()
    AWAY = auto()
    DARK = auto()
    LIGHT = auto()
    RAINING = auto()
    SNOWING = auto()
    SUNNY = auto()
    CLOUDY = auto()
    STORMY = auto()
    FOGGY = auto()
    WINDY = auto()
    OFFLINE = auto()
    CHANGED = auto()


AT_REST = (Status.OFF, Status.CLOSED, Status.LOCKED)
"""That the doors are locked is said of all of them, and that they are open, of any."""

_S = Status
_ARMED = ("armed_away", "armed_home", "armed_night", "armed_vacation", "armed_custom_bypass")
_STATES: dict[Status, tuple[tuple[str, ...], ...]] = {
    _S.ON: (("on",), ("running",), ("run",), ("active",), ("cleaning",), ("mowing",), _ARMED),
    _S.OFF: (("off",), ("disarmed",), ("idle",), ("inactive",), ("docked",)),
    _S.OPEN: (("open",), ("unlocked",)),
    _S.CLOSED: (("closed",), ("locked",)),
    _S.LOCKED: (("locked",),),
    _S.UNLOCKED: (("unlocked",),),
    _S.DETECTED: (("triggered",), ("detected",), ("alarm",)),
    _S.CLEAR: (("clear",), ("normal",), ("ok",)),
    _S.RUNNING: (
        *((word,) for word in ("running", "run", "cleaning", "mowing", "playing", "active", "printing")),
        *((word,) for word in ("washing", "drying", "charging", "brewing", "cooking", "in_use", "on")),
    ),
    _S.FINISHED: (
        *((word,) for word in ("finished", "finish", "done", "complete", "completed", "end", "ended")),
        *((word,) for word in ("charged", "full", "docked", "idle", "ready", "stopped", "stop", "off")),
    ),
    _S.STOPPED: tuple(
        (word,) for word in ("stopped", "stop", "finished", "done", "complete", "idle", "docked", "off")
    ),
    _S.PLAYING: (("playing",),),
    _S.PAUSED: (("paused",), ("pause",)),
    _S.DOCKED: (("docked",),),
    _S.ARMED: (_ARMED,),
    _S.DISARMED: (("disarmed",),),
    _S.FAULTY: (("error",), ("jammed",), ("fault",), ("failed",), ("problem",)),
    _S.RAINING: (("rainy", "pouring", "lightning-rainy"),),
    _S.SNOWING: (("snowy", "snowy-rainy"),),
    _S.SUNNY: (("sunny",),),
    _S.CLOUDY: (("cloudy",),),
    _S.STORMY: (("lightning", "lightning-rainy"),),
    _S.FOGGY: (("fog",),),
    _S.WINDY: (("windy", "windy-variant"),),
    _S.DARK: (("below_horizon",),),
    _S.LIGHT: (("above_horizon",),),
}
"""The first group that an entity can be in is the one meant."""
_OPENINGS = frozenset({"door", "garage_door", "opening", "window", None})
_BINARY = {
    **dict.fromkeys((_S.ON, _S.DETECTED, _S.RUNNING, _S.PRESSED), "on"),
    **dict.fromkeys((_S.OFF, _S.CLEAR, _S.FINISHED, _S.STOPPED), "off"),
}
_BINARY_BY_CLASS: dict[str | None, dict[Status, str]] = {
    **{kind: {_S.OPEN: "on", _S.CLOSED: "off"} for kind in _OPENINGS},
    "lock": {_S.UNLOCKED: "on", _S.LOCKED: "off", _S.OPEN: "on", _S.CLOSED: "off"},
    "moisture": {_S.RAINING: "on"},
    "light": {_S.LIGHT: "on", _S.DARK: "off"},
    "problem": {_S.FAULTY: "on"},
    "connectivity": {_S.OFFLINE: "off"},
    "presence": {_S.HOME: "on", _S.AWAY: "off"},
}
_SWITCHED = frozenset({"light", "switch", "fan", "humidifier", "input_boolean", "siren", "remote", "group"})
_PRESSED = frozenset({"event", "button", "input_button", "scene"})
OPPOSITES = {
    one: other
    for pair in (
        (_S.ON, _S.OFF),
        (_S.OPEN, _S.CLOSED),
        (_S.LOCKED, _S.UNLOCKED),
        (_S.DETECTED, _S.CLEAR),
        (_S.HOME, _S.AWAY),
        (_S.DARK, _S.LIGHT),
    )
    for one, other in (pair, pair[::-1])
}


def states_for(entity: Entity, status: Status) -> tuple[str, ...] | None:
    """None if the entity can't be so; empty if any change of state is meant, as for a button."""
    if special := _special(entity, status):
        return special
    if status is _S.CHANGED:
        return ()
    if entity.domain in _PRESSED:
        return () if status in (_S.PRESSED, _S.DETECTED, _S.ON) else None
    if status is _S.OFFLINE:
        return ("unavailable",)
    possible = {state.lower(): state for state in possible_states(entity) or ()}
    if entity.domain == "binary_sensor" or entity.domain in _SWITCHED:
        return (_BINARY[status],) if status in _BINARY else None
    for group in _STATES.get(status, ()):
        if found := tuple(possible[state] for state in group if state in possible):
            return found
    return None


def _special(entity: Entity, status: Status) -> tuple[str, ...] | None:
    match entity.domain, status:
        case "binary_sensor", _:
            state = _BINARY_BY_CLASS.get(entity.device_class, {}).get(status)
            return (state,) if state else None
        case "person" | "device_tracker", _S.HOME | _S.AWAY:
            return ("home",) if status is _S.HOME else ("not_home",)
        case "media_player", _S.ON:
            return ("on", "idle", "playing", "paused", "buffering")
        case "media_player", _S.STOPPED | _S.FINISHED:
            return ("idle", "paused", "off")
        case "climate" | "water_heater", _S.ON | _S.RUNNING:
            return tuple(sorted((possible_states(entity) or frozenset()) - {"off"}))
        case "valve", _S.ON | _S.RUNNING:
            return ("open",)
        case "valve", _S.OFF | _S.STOPPED | _S.FINISHED:
            return ("closed",)
    return None


def usual_status(entity: Entity) -> Status | None:
    """What is meant when only the thing is named: "on motion", "the doorbell"."""
    if entity.domain in _PRESSED:
        return _S.PRESSED
    if entity.domain == "binary_sensor":
        return _S.OPEN if entity.device_class in _OPENINGS - {None} else _S.DETECTED
    return _S.ON if entity.domain == "input_boolean" else None
