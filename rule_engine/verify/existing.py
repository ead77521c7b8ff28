"""The home's automations as rules, each read once for as long as its config stays the same object."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar

from ..devices import targets
from ..format import read_rule
from ..home import Automation, Home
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

T = TypeVar("T")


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
        self._views: dict[object, tuple[object, Any]] = {}

    def view(self, work_out: Callable[["Outline", Home], T], home: Home) -> T:
        """Worked out once for as long as the home's layout lasts."""
        if (known := self._views.get(work_out)) is None or known[0] is not home.layout:
            known = self._views[work_out] = home.layout, work_out(self, home)
        found: T = known[1]
        return found

    def reach(self, home: Home) -> Mapping[str, list[Step]]:
        """The steps that act on each entity."""
        return self.view(_reach, home)

    @cached_property
    def steps(self) -> list[Step]:
        return list(_steps(self.rule.actions, self.rule.conditions, at_once=True))

    @cached_property
    def watched(self) -> frozenset[str]:
        triggers = (trigger for _, trigger in triggers_by_id(self.rule))
        return frozenset(entity_id for trigger in triggers for entity_id in getattr(trigger, "entities", ()))


def _reach(outline: Outline, home: Home) -> Mapping[str, list[Step]]:
    found: dict[str, list[Step]] = {}
    for step in outline.steps:
        for entity in targets(step.call(home), home):
            found.setdefault(entity.id, []).append(step)
    return found


Neighbour = tuple[Automation, Outline]
Filing = Callable[[Outline, Home], Iterable[Hashable]]
"""The keys that a rule is filed under."""


class _Catalogue:
    """A home's automations, filed so that a rule meets only those that it has to do with."""

    def __init__(self, home: Home, outlines: Mapping[int, Outline]) -> None:
        self.home = home
        self.all = [
            (one, outlines.get(id(one.expanded)) or Outline(read_rule(one.expanded)))
            for one in home.automations
        ]
        self._indexes: dict[Filing, Mapping[Hashable, list[int]]] = {}

    def places(self, filing: Filing, keys: Iterable[Hashable]) -> set[int]:
        if (index := self._indexes.get(filing)) is None:
            index = defaultdict(list)
            for place, (_, outline) in enumerate(self.all):
                for key in outline.view(filing, self.home):
                    index[key].append(place)
            self._indexes[filing] = index
        return {place for key in keys for place in index.get(key, ())}


_latest = _Catalogue(Home(), {})


def _catalogue(home: Home) -> _Catalogue:
    global _latest
    known = _latest
    if known.home.automations is not home.automations or known.home.layout is not home.layout:
        # The old catalogue holds its configs, so their ids can't have been reused.
        known = _latest = _Catalogue(home, {id(one.expanded): outline for one, outline in known.all})
    return known


def rules_of(home: Home) -> Mapping[str, Rule]:
    """Every automation as Home Assistant runs it, by entity id."""
    return {automation.entity_id: outline.rule for automation, outline in _catalogue(home).all}


class Others:
    """The automations that are not some version of the rule in hand."""

    def __init__(self, home: Home, *versions: Rule | None) -> None:
        self._catalogue, self._own = _catalogue(home), [rule for rule in versions if rule]

    def under(self, filing: Filing, keys: Iterable[Hashable]) -> Iterator[Neighbour]:
        """Those that are filed under any of the keys: first the ones that are switched on."""
        found = [self._catalogue.all[place] for place in sorted(self._catalogue.places(filing, keys))]
        for enabled in (True, False):
            yield from (one for one in found if one[0].enabled == enabled and not self._is_own(*one))

    def _is_own(self, automation: Automation, outline: Outline) -> bool:
        return any(
            rule is outline.rule
            or rule.source is automation.config
            or (automation.id is not None and automation.id == rule.id)
            for rule in self._own
        )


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
