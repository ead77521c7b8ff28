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


@dataclass(frozen=True)
class Placeholder:
    """A YAML tag that stands for a value kept elsewhere, such as `!secret` or `!input`."""

    tag: str
    name: str


@dataclass(frozen=True, kw_only=True)
class Node:
    source: Any = field(default=None, compare=False, repr=False)
    """The config that this was read from. Writing patches it, so spelling and labels survive an edit."""
    unread: Config = field(default_factory=dict, hash=False)
    """Keys that affect behaviour but are not understood, such as a template for a duration.

    A nested key is dotted (`target.entity_id`). The field that it would have filled is left empty.
    """
    enabled: bool = True


@dataclass(frozen=True, kw_only=True)
class Targeted:
    entities: tuple[str, ...] = ()
    areas: tuple[str, ...] = ()
    floors: tuple[str, ...] = ()
    labels: tuple[str, ...] = ()
    devices: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class OfDevice:
    """What Home Assistant's editor writes when one picks a device instead of an entity."""

    device: str
    domain: str
    type: str = ""
    entity: str | None = None
    """An entity id, or a registry id that `Home.entity_ids` resolves."""
    held: timedelta | None = None
    options: Mapping[str, Any] = field(default_factory=dict, hash=False)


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
    ignores_attributes: bool = False
    """`to: null`. With no filter at all, a change to any attribute fires the trigger too."""


@dataclass(frozen=True)
class NumericTrigger(Trigger):
    entities: tuple[str, ...]
    above: Limit | None = None
    below: Limit | None = None
    attribute: str | None = None
    held: timedelta | None = None
    skips_gaps: bool = False
    """Readings that are not numbers are passed over. Otherwise `unavailable` re-arms the trigger."""


@dataclass(frozen=True)
class TimeTrigger(Trigger):
    at: tuple[time | str, ...]
    """Clock times, or the ids of entities that hold one."""
    weekdays: tuple[str, ...] = ()
    """Only ever read: older Home Assistants refuse it, so we write a `TimeCondition`."""
    offset: timedelta = timedelta()
    """From the time that an entity holds."""


@dataclass(frozen=True)
class IntervalTrigger(Trigger):
    """At midnight and every multiple of `every` after it."""

    every: timedelta


@dataclass(frozen=True)
class PatternTrigger(Trigger):
    """A time pattern that is not an even interval. Each part is a number, `/n` or `*`."""

    hours: str | None = None
    minutes: str | None = None
    seconds: str | None = None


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
class EventTrigger(Trigger):
    """An event on Home Assistant's bus. An `event` entity takes a `StateTrigger`."""

    types: tuple[str, ...]
    data: Mapping[str, Any] = field(default_factory=dict, hash=False)
    users: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class DeviceTrigger(OfDevice, Trigger):
    pass


@dataclass(frozen=True)
class NamedTrigger(Targeted, Trigger):
    """One that an integration provides, such as `mqtt`, `calendar` or `door.opened`."""

    kind: str
    held: timedelta | None = None
    options: Mapping[str, Any] = field(default_factory=dict, hash=False)


@dataclass(frozen=True)
class BecomesTrigger(Trigger):
    """The condition comes to hold. It is written as a template, so only some conditions can be in it."""

    conditions: tuple["Condition", ...]
    held: timedelta | None = None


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
class OnceADayCondition(Condition):
    """The automation has not run since midnight."""


@dataclass(frozen=True)
class MarginCondition(Condition):
    """The first entity reads at least `by` more than the second."""

    entities: tuple[str, ...]
    by: float
    attributes: tuple[str | None, ...] = (None, None)


@dataclass(frozen=True)
class SinceCondition(Condition):
    """A two-state entity is in `state`, or has changed since a time today other than by a restart."""

    entities: tuple[str, ...]
    since: time
    state: str | None = None
    """None for a button."""


@dataclass(frozen=True)
class ByHandCondition(Condition):
    """No automation caused the entity's last update."""

    entities: tuple[str, ...]


@dataclass(frozen=True)
class MovedCondition(Condition):
    """The reading has moved by at least so much from what it was before it triggered this run."""

    entities: tuple[str, ...]
    by: float
    way: Literal["up", "down"] = "up"


@dataclass(frozen=True)
class TimedOutCondition(Condition):
    """The last wait ran out of time."""


@dataclass(frozen=True)
class AnswerCondition(Condition):
    """The last wait was ended by the trigger with this id."""

    answer: str


@dataclass(frozen=True)
class TitleCondition(Condition):
    """The calendar event that triggered this run has these words in its title."""

    words: str


@dataclass(frozen=True)
class ForecastCondition(Condition):
    """One of the first `count` entries that a `FetchForecast` got has such weather."""

    entities: tuple[str, ...]
    kind: str
    count: int
    states: tuple[str, ...] = ()
    above: float | None = None
    below: float | None = None


@dataclass(frozen=True)
class SceneCondition(Condition):
    """A scene that a rule makes exists."""

    scene: str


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


@dataclass(frozen=True, kw_only=True)
class DeviceCondition(OfDevice, Condition):
    pass


@dataclass(frozen=True)
class NamedCondition(Targeted, Condition):
    """One that an integration provides, such as `light.is_on`."""

    kind: str
    held: timedelta | None = None
    options: Mapping[str, Any] = field(default_factory=dict, hash=False)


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
    everything: bool = False
    """`entity_id: all`."""


@dataclass(frozen=True)
class Notify(Action):
    action: str
    """A `notify.*` action, or `persistent_notification.create`."""
    message: str | Template
    title: str | Template | None = None
    entities: tuple[str, ...] = ()
    """The targets of `notify.send_message`."""
    data: Mapping[str, Any] = field(default_factory=dict, hash=False)


@dataclass(frozen=True)
class Announce(Action):
    speakers: tuple[str, ...]
    """Voice satellites, or with an `engine`, media players."""
    message: str | Template
    engine: str | None = None
    data: Mapping[str, Any] = field(default_factory=dict, hash=False)


@dataclass(frozen=True)
class Delay(Action):
    duration: timedelta | None


@dataclass(frozen=True)
class RandomDelay(Action):
    longest: timedelta


@dataclass(frozen=True)
class WaitFor(Action):
    triggers: tuple[Trigger, ...]
    timeout: timedelta | None = None
    continue_on_timeout: bool = True
    shares_timeout: bool = False
    """Its timeout is what the wait before it left."""


@dataclass(frozen=True)
class WaitUntil(Action):
    """Unlike `WaitFor`, it is over at once if the condition holds already."""

    conditions: tuple[Condition, ...]
    timeout: timedelta | None = None
    continue_on_timeout: bool = True
    held: timedelta | None = None
    """Counted from the start of the wait at the earliest. Such a wait has no timeout."""


@dataclass(frozen=True)
class FetchForecast(Action):
    entities: tuple[str, ...]
    kind: str
    """`hourly`, `daily` or `twice_daily`."""


@dataclass(frozen=True)
class WaitTemplate(Action):
    template: str | Template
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
    for_each: Any = field(default=None, hash=False)


@dataclass(frozen=True)
class Steps(Action):
    """Home Assistant's `sequence`: actions grouped as one."""

    actions: tuple[Action, ...]


@dataclass(frozen=True)
class Parallel(Action):
    actions: tuple[Action, ...]


@dataclass(frozen=True)
class Stop(Action):
    reason: str = ""
    error: bool = False


@dataclass(frozen=True)
class SetVariables(Action):
    values: Mapping[str, Any] = field(default_factory=dict, hash=False)


@dataclass(frozen=True)
class FireEvent(Action):
    type: str
    data: Mapping[str, Any] = field(default_factory=dict, hash=False)


@dataclass(frozen=True)
class Respond(Action):
    """Assist's answer to the sentence that triggered the rule."""

    message: str | Template | None = None


@dataclass(frozen=True, kw_only=True)
class DeviceAction(OfDevice, Action):
    pass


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
    starts_on: bool | None = field(default=None, compare=False)
    """`initial_state`: what it is switched to whenever Home Assistant starts."""
    recovery: Notify | None = field(default=None, compare=False)
    """If set, its timed parts end after a restart too, and this is sent for any that it is too late for."""
    blueprint: str | None = None
    """Its path. Such a rule has `inputs` instead of steps; `Automation.expanded` has the steps."""
    inputs: Mapping[str, Any] = field(default_factory=dict, hash=False)
