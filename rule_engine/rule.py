"""The typed rule: a tree that mirrors Home Assistant's automation format."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, time, timedelta
from typing import Any, Literal

from .home import Config

WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")

SunEvent = Literal["sunrise", "sunset"]
Limit = float | str
"""A number, or the id of the entity that holds it."""


@dataclass(frozen=True)
class Template:
    """A value that Home Assistant works out at run time. Any plain `str` in a rule is literal text."""

    text: str


@dataclass(frozen=True, kw_only=True)
class Node:
    source: Any = field(default=None, compare=False, repr=False)
    """The config that this was read from. Writing patches it, so spelling and labels survive an edit."""
    unread: Config = field(default_factory=dict, hash=False)
    """Keys that affect behaviour but are not understood, such as a template for a duration."""
    enabled: bool = True


@dataclass(frozen=True, kw_only=True)
class Trigger(Node):
    id: str | None = None


@dataclass(frozen=True)
class StateTrigger(Trigger):
    entities: tuple[str, ...]
    to: tuple[str, ...] = ()
    from_: tuple[str, ...] = ()
    not_to: tuple[str, ...] = ()
    not_from: tuple[str, ...] = ()
    attribute: str | None = None
    held: timedelta | None = None


@dataclass(frozen=True)
class NumericTrigger(Trigger):
    entities: tuple[str, ...]
    above: Limit | None = None
    below: Limit | None = None
    attribute: str | None = None
    held: timedelta | None = None


@dataclass(frozen=True)
class TimeTrigger(Trigger):
    at: tuple[time | str, ...]
    """Clock times, or the ids of entities that hold one."""


@dataclass(frozen=True)
class IntervalTrigger(Trigger):
    every: timedelta


@dataclass(frozen=True)
class SunTrigger(Trigger):
    event: SunEvent
    offset: timedelta = timedelta()


@dataclass(frozen=True)
class ZoneTrigger(Trigger):
    entities: tuple[str, ...]
    zone: str
    event: Literal["enter", "leave"] = "enter"


@dataclass(frozen=True)
class OpaqueTrigger(Trigger):
    kind: str


@dataclass(frozen=True, kw_only=True)
class Action(Node):
    pass


@dataclass(frozen=True, kw_only=True)
class Condition(Action):
    """As a step among actions, a condition stops the run unless it holds."""


@dataclass(frozen=True)
class StateCondition(Condition):
    entities: tuple[str, ...]
    states: tuple[str, ...]
    match: Literal["all", "any"] = "all"
    attribute: str | None = None
    held: timedelta | None = None


@dataclass(frozen=True)
class NumericCondition(Condition):
    entities: tuple[str, ...]
    above: Limit | None = None
    below: Limit | None = None
    attribute: str | None = None


@dataclass(frozen=True)
class TimeCondition(Condition):
    after: time | str | None = None
    before: time | str | None = None
    weekdays: tuple[str, ...] = ()


@dataclass(frozen=True)
class SunCondition(Condition):
    after: SunEvent | None = None
    before: SunEvent | None = None
    after_offset: timedelta = timedelta()
    before_offset: timedelta = timedelta()


@dataclass(frozen=True)
class ZoneCondition(Condition):
    entities: tuple[str, ...]
    zone: str


@dataclass(frozen=True)
class DateCondition(Condition):
    """From `first` to `last`, both included. With a `last`, the rule expires."""

    first: date | None = None
    last: date | None = None


@dataclass(frozen=True)
class SeasonCondition(Condition):
    """Every year from one (month, day) to another, both included; it may run over New Year."""

    first: tuple[int, int]
    last: tuple[int, int]


@dataclass(frozen=True)
class CooldownCondition(Condition):
    """The automation has not run within `period`."""

    period: timedelta


@dataclass(frozen=True)
class TriggerCondition(Condition):
    ids: tuple[str, ...]


@dataclass(frozen=True)
class And(Condition):
    conditions: tuple[Condition, ...]


@dataclass(frozen=True)
class Or(Condition):
    conditions: tuple[Condition, ...]


@dataclass(frozen=True)
class Not(Condition):
    """None of the conditions holds."""

    conditions: tuple[Condition, ...]


@dataclass(frozen=True)
class OpaqueCondition(Condition):
    kind: str


@dataclass(frozen=True)
class Call(Action):
    action: str
    entities: tuple[str, ...] = ()
    data: Mapping[str, Any] = field(default_factory=dict, hash=False)
    areas: tuple[str, ...] = ()
    floors: tuple[str, ...] = ()
    labels: tuple[str, ...] = ()
    devices: tuple[str, ...] = ()


@dataclass(frozen=True)
class Notify(Action):
    action: str
    """A `notify.*` action, or `persistent_notification.create`."""
    message: str | Template
    title: str | Template | None = None
    entities: tuple[str, ...] = ()
    """The targets of `notify.send_message`."""


@dataclass(frozen=True)
class Announce(Action):
    speakers: tuple[str, ...]
    """Voice satellites, or with an `engine`, media players."""
    message: str | Template
    engine: str | None = None


@dataclass(frozen=True)
class Delay(Action):
    duration: timedelta | None


@dataclass(frozen=True)
class WaitFor(Action):
    triggers: tuple[Trigger, ...]
    timeout: timedelta | None = None
    continue_on_timeout: bool = True


@dataclass(frozen=True)
class If(Action):
    conditions: tuple[Condition, ...]
    then: tuple[Action, ...]
    otherwise: tuple[Action, ...] = ()


@dataclass(frozen=True)
class Option(Node):
    conditions: tuple[Condition, ...]
    actions: tuple[Action, ...]


@dataclass(frozen=True)
class Choose(Action):
    options: tuple[Option, ...]
    default: tuple[Action, ...] = ()


@dataclass(frozen=True)
class Repeat(Action):
    actions: tuple[Action, ...]
    count: int | None = None
    while_: tuple[Condition, ...] = ()
    until: tuple[Condition, ...] = ()


@dataclass(frozen=True)
class OpaqueAction(Action):
    kind: str


@dataclass(frozen=True)
class Rule(Node):
    triggers: tuple[Trigger, ...] = ()
    conditions: tuple[Condition, ...] = ()
    actions: tuple[Action, ...] = ()
    mode: str = "single"
    id: str | None = None
    alias: str = ""
    description: str = ""
