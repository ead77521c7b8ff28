"""Triggers and conditions as clauses."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import timedelta
from typing import TypeVar

from rule_engine import rule as r
from rule_engine.home import Home
from rule_engine.shapes import finish

from .. import tree as t
from ..compiling.conditions import conditions_for
from ..compiling.context import Context, Scope
from ..compiling.events import Event, event_for
from ..errors import ProgramError
from ..normal import is_sealed, normal_conditions, normal_triggers
from ..statuses import Status
from . import guesses
from .gathering import by_kind, gathered
from .usual import usual

T = TypeVar("T")


def first(options: Iterable[T], fits: Callable[[T], object]) -> T | None:
    """One that can't be compiled doesn't fit."""
    return next((one for one in options if holds(fits, one)), None)


def holds(fits: Callable[[T], object], one: T) -> bool:
    try:
        return bool(fits(one))
    except (ProgramError, OverflowError):
        return False


@dataclass
class Clauses:
    context: Context
    handles: dict[int, r.Node] = field(default_factory=dict)
    triggers: tuple[r.Trigger, ...] = ()
    """Those of the rule that is being read."""

    @property
    def home(self) -> Home:
        return self.context.home

    @property
    def scope(self) -> Scope:
        return Scope(self.context, self.handles, triggers=self.triggers)

    def handle(self, node: r.Node) -> t.Handle:
        self.handles[number := len(self.handles) + 1] = node
        return t.Handle(number)

    def event(
        self, triggers: Sequence[r.Trigger], conditions: Sequence[r.Condition] = (), *, numbered: bool = False
    ) -> tuple[t.Clause, Sequence[r.Condition]]:
        """With the conditions that are no part of it. If `numbered`, each trigger keeps its place."""
        if len(triggers) == 1 and conditions and (clause := self._happening(triggers[0], conditions[0])):
            return clause, conditions[1:]
        parts = [self._happening(one, None) or self.handle(one) for one in triggers]
        if not numbered:
            parts = [self._shorter(one, self._as_event) for one in gathered(parts)]
        return parts[0] if len(parts) == 1 else t.Or(tuple(parts)), conditions

    def _happening(self, trigger: r.Trigger, check: r.Condition | None) -> t.Clause | None:
        if is_sealed(trigger):
            return None
        each = usual([replace(trigger, id=None)], self.home)
        wanted = self._normal(Event(each, (check,) if check else ()))
        whole = replace(each[0], entities=trigger.entities) if len(each) > 1 else each[0]  # type: ignore[attr-defined, call-arg]
        options = guesses.events(whole, check, self.home)
        if isinstance(whole, r.BecomesTrigger):
            inside = replace(self, handles={}).condition(whole.conditions)
            options = iter([held_for(inside, whole.held)] if inside else [])
        return first(options, lambda clause: self._as_event(clause) == wanted)

    def _as_event(self, clause: t.Clause) -> object:
        return self._normal(event_for(clause, self.scope))

    def _normal(self, event: Event) -> object:
        triggers = usual(finish(r.Rule(event.triggers), self.home).triggers, self.home)
        return normal_triggers(triggers), normal_conditions(event.checks)

    def _as_condition(self, clause: t.Clause) -> object:
        return normal_conditions(usual(conditions_for(clause, self.scope), self.home))

    def _shorter(self, clause: t.Clause, meaning: Callable[[t.Clause], object]) -> t.Clause:
        return by_kind(
            clause, self.home, lambda other: holds(lambda one: meaning(one) == meaning(clause), other)
        )

    def condition(self, conditions: Iterable[r.Condition], *, every: bool = True) -> t.Clause | None:
        group = t.And if every else t.Or
        found = (self._holding(one) for one in conditions)
        flat = [part for one in found for part in (one.parts if isinstance(one, group) else (one,))]
        parts = [self._shorter(one, self._as_condition) for one in gathered(flat, every=every)]
        return group(tuple(parts)) if len(parts) > 1 else next(iter(parts), None)

    def _holding(self, saved: r.Condition) -> t.Clause:
        (condition,) = usual([saved], self.home)
        if is_sealed(condition) or not all(part.enabled for part in getattr(condition, "conditions", ())):
            return self.handle(saved)
        found: t.Clause | None
        match condition:
            case r.And(parts) | r.Or(parts):
                found = self.condition(parts, every=isinstance(condition, r.And))
                found = self._as_window(found, condition)
            case r.Not(parts):
                found = (inner := self.condition(parts, every=False)) and _denied(inner)
            case r.StateCondition((_, _, *_)) | r.NumericCondition((_, _, *_)):
                each = (replace(condition, entities=(key,)) for key in condition.entities)
                found = self.condition(each, every=getattr(condition, "match", "all") == "all")
            case r.TriggerCondition(ids):
                places = tuple(at for at, one in enumerate(self.triggers, 1) if one.id in ids)
                found = t.Triggered(places) if places else None
            case _:
                wanted = normal_conditions([condition])
                found = first(
                    guesses.conditions(condition, self.home), lambda one: self._as_condition(one) == wanted
                )
        return found or self.handle(saved)

    def _as_window(self, clause: t.Clause | None, condition: r.Condition) -> t.Clause | None:
        """ "After sunset or before six" is "from sunset to six"."""
        match clause:
            case t.And((t.Window() as one, t.Window() as other)) | t.Or(
                (t.Window() as one, t.Window() as other)
            ):
                options = (
                    t.Window(a.start, b.end) for a, b in ((one, other), (other, one)) if a.start and b.end
                )
                wanted = normal_conditions([condition])
                return first(options, lambda window: self._as_condition(window) == wanted) or clause
        return clause


def _denied(clause: t.Clause) -> t.Clause:
    match clause:
        case t.Fact(things, t.Is(states, False, ()), None) if not things.kind and things.names != (t.HOME,):
            each = replace(things, every=len(things.names) > 1 and not things.every)
            people = all(str(name).startswith(("person.", "device_tracker.")) for name in things.names)
            test = t.Is((Status.AWAY,)) if people and states == (Status.HOME,) else t.Is(states, True)
            return replace(clause, things=each, test=test)
    return t.Not(clause)


def held_for(clause: t.Clause, span: timedelta | None) -> t.Clause:
    if isinstance(clause, t.And):
        return t.And(tuple(held_for(part, span) for part in clause.parts))
    return replace(clause, held=span) if span and isinstance(clause, t.Fact) else clause
