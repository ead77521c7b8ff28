"""The home's automations as rules, each read once for as long as its config stays the same object."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from ..devices import targets
from ..format import read_rule
from ..home import Automation, Config, Home
from ..parts import as_call, may_wait, triggers_by_id
from ..rule import (
    Action,
    And,
    Call,
    Choose,
    Condition,
    DeviceAction,
    If,
    Not,
    Parallel,
    Repeat,
    Rule,
    Steps,
    Stop,
    TriggerCondition,
)


@dataclass(frozen=True)
class Step:
    """A call, with what must hold as the rule is triggered for it to be reached."""

    action: Call | DeviceAction
    conditions: tuple[Condition, ...]
    at_once: bool

    def call(self, home: Home) -> Call:
        return as_call(self.action, home) or Call("")


class Outline:
    """What a rule listens to and what it does, for comparing it with others."""

    def __init__(self, rule: Rule) -> None:
        self.rule = rule
        self._reach: tuple[object, Mapping[str, list[Step]]] = (None, {})

    def reach(self, home: Home) -> Mapping[str, list[Step]]:
        """The steps that act on each entity."""
        layout, known = self._reach
        if layout is home.layout:
            return known
        found: dict[str, list[Step]] = {}
        for step in self.steps:
            for entity in targets(step.call(home), home):
                found.setdefault(entity.id, []).append(step)
        self._reach = home.layout, found
        return found

    @cached_property
    def steps(self) -> list[Step]:
        return list(_steps(self.rule.actions, self.rule.conditions, at_once=True))

    @cached_property
    def watched(self) -> frozenset[str]:
        triggers = (trigger for _, trigger in triggers_by_id(self.rule))
        return frozenset(entity_id for trigger in triggers for entity_id in getattr(trigger, "entities", ()))


Neighbour = tuple[Automation, Outline]

_outlines: dict[int, tuple[Config, Outline]] = {}
"""By the identity of the config, which is held so that its id can't be reused."""


def rules_of(home: Home) -> Mapping[str, Rule]:
    """Every automation as Home Assistant runs it, by entity id."""
    return {automation.entity_id: outline.rule for automation, outline in _neighbours(home)}


def others_than(home: Home, *versions: Rule | None) -> list[Neighbour]:
    """The automations that are not some version of the rule in hand."""
    own = [rule for rule in versions if rule]

    def is_own(automation: Automation, known: Rule) -> bool:
        same_config = (rule is known or rule.source is automation.config for rule in own)
        return any(same_config) or (
            automation.id is not None and any(automation.id == rule.id for rule in own)
        )

    return [
        (automation, outline)
        for automation, outline in _neighbours(home)
        if not is_own(automation, outline.rule)
    ]


def _neighbours(home: Home) -> list[Neighbour]:
    global _outlines
    known = _outlines
    configs = (automation.expanded for automation in home.automations)
    current = {
        id(config): known.get(id(config)) or (config, Outline(read_rule(config))) for config in configs
    }
    _outlines = current
    return [(automation, current[id(automation.expanded)][1]) for automation in home.automations]


def _steps(actions: Sequence[Action], given: tuple[Condition, ...], at_once: bool) -> Iterator[Step]:
    def also(*conditions: Condition) -> tuple[Condition, ...]:
        """After a wait, a condition speaks of another moment, unless it asks which trigger it was."""
        return (*given, *(one for one in conditions if at_once or isinstance(one, TriggerCondition)))

    for action in (action for action in actions if action.enabled):
        match action:
            case Call() | DeviceAction():
                yield Step(action, given, at_once)
            case Condition():
                given = also(action)
            case If(conditions, then, otherwise):
                yield from _steps(then, also(*conditions), at_once)
                yield from _steps(otherwise, also(Not((And(conditions),))), at_once)
                if then and isinstance(then[-1], Stop):
                    given = also(Not((And(conditions),)))
            case Choose(options, default):
                earlier: tuple[Condition, ...] = ()
                for option in (option for option in options if option.enabled):
                    yield from _steps(option.actions, also(*option.conditions, Not(earlier)), at_once)
                    earlier += (And(option.conditions),)
                yield from _steps(default, also(Not(earlier)), at_once)
            case Stop():
                return
            case Steps(inside):
                yield from _steps(inside, given, at_once)
            case Parallel(inside):
                yield from (step for one in inside for step in _steps((one,), given, at_once))
            case Repeat(inside):
                yield from _steps(inside, given, at_once=False)
        at_once = at_once and not may_wait([action])
