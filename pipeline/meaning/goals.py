"""What we suggest, from the devices that a home has, to someone who has only said what they are after."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import time, timedelta
from enum import StrEnum, auto

from rule_engine.devices import Setting, supports
from rule_engine.home import ALWAYS_AVAILABLE, Entity, Home

from .parts import (
    ASK,
    Clock,
    Days,
    Do,
    Fact,
    Join,
    Link,
    Part,
    Ref,
    Status,
    Tell,
    TimeOfDay,
    Value,
    Verb,
    Window,
)


class Goal(StrEnum):
    SECURITY = auto()
    FIRE = auto()
    LEAKS = auto()
    ENERGY = auto()
    WAKING = auto()
    COMFORT = auto()
    SLEEP = auto()
    LIVED_IN = auto()
    FRESH_AIR = auto()
    DAMP = auto()
    NIGHT_PATH = auto()


@dataclass(frozen=True)
class Means:
    """A home's devices, with what only their names can tell."""

    home: Home
    me: str | None
    called: Callable[[str], frozenset[str]]
    """The entities that go by a concept, such as `purifier` or `bedroom`."""
    room: frozenset[str] = frozenset()
    """The entities of the room that was named, if one was."""

    def of(self, domain: str, *classes: str) -> list[Entity]:
        return [
            entity
            for entity in self.home.of_domain(domain)
            if entity.usable and not entity.category and (not classes or entity.device_class in classes)
        ]

    def only(self, entities: Iterable[Entity], *concepts: str) -> list[Entity]:
        wanted = frozenset().union(*map(self.called, concepts))
        return [entity for entity in entities if entity.id in wanted]

    def but(self, entities: Iterable[Entity], *concepts: str) -> list[Entity]:
        unwanted = frozenset().union(*map(self.called, concepts))
        return [entity for entity in entities if entity.id not in unwanted]

    def near(self, entities: list[Entity], *concepts: str) -> list[Entity]:
        """Those of one room: the one that was named, or else the first of these that has any."""
        if self.room:
            return [entity for entity in entities if entity.id in self.room]
        found = next((some for concept in concepts if (some := self.only(entities, concept))), [])
        return [entity for entity in found if entity.area_id == found[0].area_id]


@dataclass(frozen=True)
class Plan:
    when: tuple[Part, ...]
    then: tuple[Part, ...]


def is_device(entity: Entity) -> bool:
    """One that people would count among what their home has."""
    return entity.exposed and not entity.category and entity.domain not in ALWAYS_AVAILABLE


def plan_for(goal: Goal, means: Means) -> Plan | None:
    """None if the home lacks the devices."""
    return _PLANS[goal](means)


def devices_for(goal: Goal, means: Means) -> tuple[str, ...]:
    """Everything that could serve, for "what could I use for …?"."""
    if goal is Goal.SECURITY:
        guards = (
            entity
            for domain in ("alarm_control_panel", "siren", "lock", "camera")
            for entity in means.of(domain)
        )
        return _ref([*guards, *_ways_in(means), *means.of("binary_sensor", "motion")]).entities
    plan = plan_for(goal, means)
    refs = (
        (getattr(part, "subject", None) or getattr(part, "target", None) for part in (*plan.when, *plan.then))
        if plan
        else ()
    )
    return tuple(dict.fromkeys(key for ref in refs if ref for key in ref.entities if key != "zone.home"))


def _ref(entities: Iterable[Entity]) -> Ref:
    ids = tuple(entity.id for entity in entities)
    return Ref(ids, plural=len(ids) > 1)


def _event(entities: Iterable[Entity], status: Status) -> Fact:
    return Fact(_ref(entities), status, moment=True, link=Link.WHEN)


def _do(entities: list[Entity], verb: Verb, *values: Value) -> tuple[Part, ...]:
    return (Do(_ref(entities), verb, values),) if entities else ()


def _tell(means: Means) -> tuple[Part, ...]:
    return (Tell(Ref((means.me,) if means.me else ())),) if means.home.phones else ()


def _percent(amount: float) -> Value:
    return Value(amount, "%", Setting.BRIGHTNESS)


def _dimmable(means: Means) -> list[Entity]:
    return [light for light in means.of("light") if supports(light, Setting.BRIGHTNESS)]


def _softest(lights: list[Entity], means: Means) -> list[Entity]:
    return means.only(lights, "lamp", "bedside") or lights[:1]


def _plan(when: Iterable[Part], *then: tuple[Part, ...]) -> Plan | None:
    deeds = tuple(deed for some in then for deed in some)
    return Plan(tuple(when), deeds) if deeds else None


def _ways_in(means: Means) -> list[Entity]:
    doors = means.but(means.of("binary_sensor", "door", "garage_door"), "fridge", "freezer")
    return means.only(doors, "front", "back", "side", "entrance", "outdoor", "garage") or doors


_NOBODY_IN = Fact(Ref(("zone.home",)), Status.AWAY, link=Link.IF)
_DAILY = Days(("mon", "tue", "wed", "thu", "fri", "sat", "sun"))


def _security(means: Means) -> Plan | None:
    indoors = means.but(means.of("binary_sensor", "motion", "occupancy"), "outdoor", "bed")
    doors = _ways_in(means)
    event = _event(doors, Status.OPEN) if doors else _event(indoors, Status.DETECTED)
    return (
        _plan((event, _NOBODY_IN), _tell(means) or _do(means.of("siren"), Verb.ON))
        if doors or indoors
        else None
    )


def _fire(means: Means) -> Plan | None:
    sensors = means.of("binary_sensor", "smoke", "heat")
    return (
        _plan([_event(sensors, Status.DETECTED)], _tell(means), _do(means.of("siren"), Verb.ON))
        if sensors
        else None
    )


def _leaks(means: Means) -> Plan | None:
    sensors = means.but(means.of("binary_sensor", "moisture"), "rain", "soil")
    mains = means.only(means.but(means.of("valve"), "sprinkler", "outdoor", "gas"), "water", "valve")
    return (
        _plan([_event(sensors, Status.DETECTED)], _tell(means), _do(mains[:1], Verb.CLOSE))
        if sensors
        else None
    )


def _energy(means: Means) -> Plan | None:
    last_out = Fact(Ref(("zone.home",)), Status.AWAY, moment=True, link=Link.WHEN)
    return _plan([last_out], _do(means.of("light"), Verb.OFF), _do(means.of("media_player", "tv"), Verb.OFF))


def _waking(means: Means) -> Plan | None:
    lights = _softest(means.near(_dimmable(means), "master", "bedroom"), means)
    blinds = means.near(means.of("cover", "blind", "shade", "curtain", "shutter"), "master", "bedroom")
    dawn = (Do(_ref(lights), Verb.ON, (_percent(100),), fade=timedelta(minutes=5)),) if lights else ()
    return _plan([Clock(ASK)], dawn, _do(blinds, Verb.OPEN))


def _comfort(means: Means) -> Plan | None:
    lights = _softest(means.near(_dimmable(means), "living", "family", "light"), means)
    return _plan((), _do(lights, Verb.ON, _percent(40)))


def _sleep(means: Means) -> Plan | None:
    lights = (
        means.near(means.of("light"), "living", "family")
        if means.room
        else means.but(means.of("light"), "bedroom")
    )
    return _plan([_DAILY, Clock(ASK)], _do(lights, Verb.OFF), _do(means.of("lock"), Verb.LOCK))


def _lived_in(means: Means) -> Plan | None:
    lights = _softest(means.near(means.of("light"), "living", "family", "light"), means)
    evening = (Do(_ref(lights), Verb.ON, lasting=timedelta(hours=4)),) if lights else ()
    return _plan([Clock(TimeOfDay("sunset")), _NOBODY_IN], evening)


def _when_high(sensors: list[Entity], devices: list[Entity], limits: dict[str, float]) -> Plan | None:
    for device in devices:
        for sensor in (one for one in sensors if one.area_id == device.area_id):
            high = Fact(_ref([sensor]), above=limits[sensor.device_class or ""], moment=True, link=Link.WHEN)
            return Plan((high,), (Do(_ref([device]), Verb.ON, lasting=timedelta(minutes=30)),))
    return None


def _fresh_air(means: Means) -> Plan | None:
    limits = {"carbon_dioxide": 1000.0, "pm25": 35.0}
    return _when_high(
        means.of("sensor", *limits),
        means.only([*means.of("fan"), *means.of("switch")], "purifier", "extractor"),
        limits,
    )


def _damp(means: Means) -> Plan | None:
    devices = [*means.of("fan"), *means.of("switch"), *means.of("humidifier")]
    return _when_high(
        means.of("sensor", "humidity"), means.only(devices, "extractor", "dehumidifier"), {"humidity": 70.0}
    )


def _night_path(means: Means) -> Plan | None:
    lit = {light.area_id for light in _dimmable(means)}
    sensors = [one for one in means.of("binary_sensor", "motion") if one.area_id in lit]
    sensors = means.near(sensors, "landing", "corridor", "hall", "stairs", "bathroom")
    lights = [light for light in _dimmable(means) if sensors and light.area_id == sensors[0].area_id][:1]
    night = Window(TimeOfDay(time(23)), TimeOfDay(time(6)), link=Link.IF, join=Join.AND)
    glow = (Do(_ref(lights), Verb.ON, (_percent(10),), lasting=timedelta(minutes=3)),) if lights else ()
    return _plan([_event(sensors, Status.DETECTED), night], glow)


_PLANS: dict[Goal, Callable[[Means], Plan | None]] = {
    Goal.SECURITY: _security,
    Goal.FIRE: _fire,
    Goal.LEAKS: _leaks,
    Goal.ENERGY: _energy,
    Goal.WAKING: _waking,
    Goal.COMFORT: _comfort,
    Goal.SLEEP: _sleep,
    Goal.LIVED_IN: _lived_in,
    Goal.FRESH_AIR: _fresh_air,
    Goal.DAMP: _damp,
    Goal.NIGHT_PATH: _night_path,
}
