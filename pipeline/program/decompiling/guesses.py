"""What one trigger, condition or call may be in the language, the likeliest first."""

import re
from collections.abc import Iterator, Sequence
from datetime import time, timedelta
from itertools import product
from typing import Literal

from rule_engine import rule as r
from rule_engine.devices import Setting, settings_in
from rule_engine.format.messages import Culprit, Matching, Piece, Shown
from rule_engine.home import Entity, Home

from .. import tree as t
from ..compiling.conditions import READINGS
from ..deeds import Verb
from ..statuses import Status, states_for

_S = Status
_DETECTORS = ("motion", "occupancy", "smoke", "gas", "carbon_monoxide", "moisture", "vibration", "sound")
_OPENINGS = ("door", "garage_door", "opening", "window")
_PRESSES: tuple[Literal["twice", "long"] | None, ...] = (None, "twice", "long")
_NOT_STATES = (_S.PRESSED, _S.CHANGED)
_OWN_VERBS = {
    **dict.fromkeys(("cover", "valve"), (Verb.OPEN, Verb.CLOSE)),
    "lock": (Verb.LOCK, Verb.UNLOCK),
    "alarm_control_panel": (Verb.DISARM,),
    **dict.fromkeys(("vacuum", "lawn_mower"), (Verb.DOCK,)),
}


def _entity(key: str, home: Home) -> Entity:
    return home.entities.get(key) or Entity(key, key, "unknown")


def _states(states: Sequence[str], entity: Entity, attribute: str | None) -> Iterator[t.States]:
    if not states:
        yield ()
        return
    first = {
        **dict.fromkeys(_DETECTORS, (_S.DETECTED, _S.CLEAR)),
        **dict.fromkeys(_OPENINGS, (_S.OPEN, _S.CLOSED)),
    }
    ranked = [
        *first.get(entity.device_class or "", ()),
        *(one for one in Status if one.value in states),
        *Status,
    ]
    meant = {
        one: set(states_for(entity, one) or ()) for one in ranked if one not in _NOT_STATES and not attribute
    }
    # "On" is a poor word for a vacuum that cleans, where its own word is there to be had.
    yield from ((one,) for one, own in meant.items() if own == set(states) and not _is_vague(one, states))
    yield tuple(
        next((one for one, own in meant.items() if own == {state} == {one.value}), t.Own(state))
        for state in states
    )
    yield tuple(map(t.Own, states))


def _is_vague(status: Status, states: Sequence[str]) -> bool:
    return status in (_S.ON, _S.OFF) and len(states) == 1 and status.value not in states


def _levels(node: r.NumericTrigger | r.NumericCondition, home: Home) -> Iterator[t.Fact]:
    things, held = t.Things(node.entities), getattr(node, "held", None)
    attribute = (
        None if node.attribute == READINGS.get(_entity(node.entities[0], home).domain) else node.attribute
    )
    if node.entities == (t.HOME,):
        yield t.Fact(things, t.Is((_S.HOME if node.below is None else _S.AWAY,)), held)
    if isinstance(other := node.above or node.below, str):
        yield t.Fact(things, t.Against("above" if node.above else "below", other), held, attribute)
    elif not isinstance(node.below, str):
        above, below = (None if one is None else t.Number(float(one)) for one in (node.above, node.below))
        yield t.Fact(things, t.Level(above, below), held, attribute)


def _sun(event: r.SunEvent, offset: timedelta) -> t.Sun:
    return t.Sun(event, abs(offset), offset < timedelta())


def events(trigger: r.Trigger, check: r.Condition | None, home: Home) -> Iterator[t.Clause]:
    """`check` is the rule's first condition, which may be a part of the event."""
    match trigger:
        case r.StateTrigger((key, *_)):
            things = t.Things(trigger.entities)
            if isinstance(check, r.StateCondition) and check.attribute == "event_type":
                yield from (t.Fact(things, t.Pressed(how)) for how in _PRESSES)
                yield from (t.Fact(things, t.Pressed(None, word)) for word in check.states)
            elif not (trigger.to or trigger.from_):
                yield t.Fact(things, t.Pressed())
            for test in _changes(trigger, _entity(key, home)):
                yield t.Fact(things, test, trigger.held, trigger.attribute)
        case r.NumericTrigger((_, *_)):
            yield from _levels(trigger, home)
        case r.ZoneTrigger(entities, zone, event):
            yield t.Fact(t.Things(entities), t.Is((t.Own(_entity(zone, home).name),), event == "leave"))
        case r.TimeTrigger(times) if times:
            yield t.At(tuple(at for at in times if isinstance(at, time)) or (time(),))
        case r.SunTrigger(event, offset):
            yield t.At((_sun(event, offset),))
        case r.IntervalTrigger(every):
            yield t.Every(every)
        case r.NamedTrigger("calendar") if trigger.entities:
            yield _appointment(trigger, check)
        case r.DeviceTrigger():
            words = str(trigger.options.get("subtype", ""))
            for which, how in product((None, words, *words.split("_")), _PRESSES):
                yield t.Fact(t.Things((f"device.{trigger.device}",)), t.Pressed(how, which))


def _changes(trigger: r.StateTrigger, entity: Entity) -> Iterator[t.Is]:
    def named(states: Sequence[str]) -> list[t.States]:
        return list(_states(states, entity, trigger.attribute))

    if trigger.from_ and not trigger.to:
        yield from (t.Is((status,)) for status in (_S.AWAY, _S.ON) if states_for(entity, status))
        yield from (t.Is(states, True) for states in named(trigger.from_))
    not_to, not_from = (
        [one for one in own if one not in ("unavailable", "unknown")]
        for own in (trigger.not_to, trigger.not_from)
    )
    for to, origin in product(named(trigger.to or not_to), named(trigger.from_ or not_from)):
        yield t.Is(to, bool(not_to), origin, bool(not_from))


def _appointment(trigger: r.NamedTrigger, check: r.Condition | None) -> t.Fact:
    found = re.fullmatch(r"(-?)(\d{1,4}):(\d\d):(\d\d)", str(trigger.options.get("offset")))
    sign, hours, minutes, seconds = found.groups() if found else ("", "0", "0", "0")
    test = t.Appointment(
        "ends" if trigger.options.get("event") == "end" else "starts",
        timedelta(hours=int(hours), minutes=int(minutes), seconds=int(seconds)),
        bool(sign),
        check.words if isinstance(check, r.TitleCondition) else None,
    )
    return t.Fact(t.Things(trigger.entities), test)


def conditions(condition: r.Condition, home: Home) -> Iterator[t.Clause]:
    """Of one that holds no others, and is about one entity at most."""
    keys: tuple[str, ...] = getattr(condition, "entities", ())
    things = t.Things(keys)
    match condition:
        case r.StateCondition((key,), states, _, attribute, held):
            if key == t.HOME:
                yield t.Fact(things, t.Is((_S.AWAY,)), held)
            if "workdays" in _entity(key, home).attributes:
                yield t.Workday()
            for own in _states(states, _entity(key, home), attribute):
                yield t.Fact(things, t.Is(own), held, attribute)
        case r.NumericCondition((_,)):
            yield from _levels(condition, home)
        case r.MarginCondition((high, low), by, (attribute, _)):
            own_attribute = None if attribute == READINGS.get(_entity(high, home).domain) else attribute
            for margin in (None, t.Number(by)):
                yield t.Fact(t.Things((high,)), t.Against("above", low, margin), None, own_attribute)
        case r.SinceCondition((key,), since, state):
            tests = (
                (t.Is(own) for own in _states([state], _entity(key, home), None)) if state else (t.Pressed(),)
            )
            yield from (t.Since(t.Fact(things, test), since) for test in tests)
        case r.ByHandCondition():
            yield t.Fact(things, t.Manual())
        case r.ForecastCondition((key,), kind, count, states, above, below):
            within = timedelta(hours=count * {"hourly": 1, "daily": 24}.get(kind, 12))
            level = t.Level(*(None if one is None else t.Number(one) for one in (above, below)))
            for weather in map(t.Is, _states(states, _entity(key, home), None)) if states else [level]:
                yield t.Fact(things, t.Expects(weather, within))
        case _:
            yield from _times(condition)


def _times(condition: r.Condition) -> Iterator[t.Clause]:
    match condition:
        case r.TimeCondition(time() | None as after, time() | None as before, weekdays):
            hours = None if after is None and before is None else t.Window(after, before)
            days = t.Days(tuple(day for day in r.WEEKDAYS if day in (weekdays or r.WEEKDAYS)))
            yield t.all_of(hours, days if weekdays else None) or days
        case r.SunCondition(after, None, offset) if after:
            yield from (t.Window(_sun(after, offset), end) for end in (None, time()))
        case r.SunCondition(None, before, _, offset) if before:
            yield t.Window(None, _sun(before, offset))
        case r.DateCondition(first, last) if first or last:
            yield t.Dates(first, last)
        case r.SeasonCondition(first, last):
            yield t.Season(t.DayOfYear(*first), t.DayOfYear(*last))
        case r.CooldownCondition(period):
            yield t.Once(period)
        case r.OnceADayCondition():
            yield t.Once()


def deeds(call: r.Call, home: Home) -> Iterator[t.Deed]:
    """Of a call on one entity."""
    entity, things = _entity(call.entities[0], home), t.Things(call.entities)
    values = tuple(
        t.Adjust(setting, t.Number(value) if isinstance(value, float) else str(value))
        for setting, value in settings_in(call, entity)
    )
    if isinstance(step := call.data.get("brightness_step_pct"), int):
        values += (t.Adjust(Setting.BRIGHTNESS, t.Number(abs(step)), "up" if step > 0 else "down"),)
    seconds = call.data.get("transition")
    fade = timedelta(seconds=seconds) if isinstance(seconds, int | float) and 0 <= seconds < 10**6 else None
    mode = call.action.partition("alarm_arm_")[2] or next(
        (value for value in call.data.values() if isinstance(value, str)), None
    )
    if values:
        yield from (t.Deed(things, verb, None, values, fade) for verb in (None, Verb.FLASH))
        return
    if mode:
        yield t.Deed(things, Verb.ARM if entity.domain == "alarm_control_panel" else None, mode)
    yield from (t.Deed(things, verb, fade=fade) for verb in (*_OWN_VERBS.get(entity.domain, ()), *Verb))


def plain_piece(piece: Piece, home: Home) -> str | t.It | t.ValueOf:
    assert not isinstance(piece, Matching)
    if isinstance(piece, Shown):
        usual = READINGS.get(_entity(piece.entity_id, home).domain)
        return t.ValueOf(
            piece.entity_id, None if piece.attribute == usual != "temperature" else piece.attribute
        )
    return t.It() if isinstance(piece, Culprit) else piece
