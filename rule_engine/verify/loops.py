"""Automations that would set each other off for ever.

Two lights that copy each other settle at once. It is a loop only if some device is also switched back,
so that the same change can happen again.
"""

from collections import deque
from collections.abc import Collection, Iterator
from dataclasses import replace

from ..devices import possible_states, resulting_state, targets
from ..findings import Loop
from ..home import Home
from ..parts import triggers_by_id
from ..rule import Call, StateTrigger
from .existing import Others, Outline, Step
from .moments import Moment, can_coincide

_MOST_CHANGES = 100
_Change = tuple[str, str]
"""An entity and its new state."""
_Link = tuple[str | None, Collection[_Change]]
"""The alias of an automation, or None for the rule in hand, and what one of its steps changes."""


def loops(outline: Outline, others: Others, home: Home) -> Iterator[Loop]:
    if not outline.watched:
        return
    chain = _Chain(outline, others, home)
    for step in outline.steps:
        for start in chain.changes(step):
            if (aliases := chain.circle(start)) is not None:
                yield Loop(start[0], aliases, node=step.action)
                return


def set_off_by(outline: Outline, entity_id: str, state: str) -> Iterator[tuple[str, StateTrigger]]:
    """The triggers that this change fires, with their ids, each cut down to just this change."""
    for name, trigger in triggers_by_id(outline.rule):
        if not isinstance(trigger, StateTrigger) or entity_id not in trigger.entities or trigger.attribute:
            continue
        arrives = state in trigger.to if trigger.to else state not in trigger.not_to
        if arrives and (not trigger.from_ or set(trigger.from_) - {state, "unavailable", "unknown"}):
            yield name, replace(trigger, entities=(entity_id,), to=(state,))


class _Chain:
    def __init__(self, outline: Outline, others: Others, home: Home) -> None:
        self._outline, self._others, self._home = outline, others, home
        self._known: dict[_Change, list[_Link]] = {}
        self._changes: dict[int, Collection[_Change]] = {}

    def changes(self, step: Step) -> Collection[_Change]:
        if id(step) not in self._changes:
            self._changes[id(step)] = dict.fromkeys(_changes(step.call(self._home), self._home))
        return self._changes[id(step)]

    def circle(self, start: _Change) -> tuple[str, ...] | None:
        """The other automations through which the rule's change comes round to it again, if it does."""
        through: dict[_Change, tuple[str, ...]] = {start: ()}
        waiting, way_round, taken = deque([start]), None, set()
        while waiting:
            cause = waiting.popleft()
            for alias, changes in self._follows(cause):
                if id(changes) in taken:
                    continue
                taken.add(id(changes))
                if alias is None and start in changes and way_round is None:
                    way_round = through[cause]
                fresh = [change for change in changes if change not in through]
                through |= dict.fromkeys(fresh, through[cause] if alias is None else (*through[cause], alias))
                waiting += fresh
        back = next(
            (path for change, path in through.items() if change[0] == start[0] and change != start), None
        )
        return None if way_round is None or back is None else tuple(dict.fromkeys(way_round + back))

    def _follows(self, cause: _Change) -> list[_Link]:
        if cause not in self._known and len(self._known) < _MOST_CHANGES:
            outlines: list[tuple[str | None, Outline]] = [
                (one.alias, other) for one, other in self._others.under(_watched, cause[:1]) if one.enabled
            ]
            if cause[0] in self._outline.watched:
                outlines.insert(0, (None, self._outline))
            if outlines:
                self._known[cause] = [
                    (alias, self.changes(step))
                    for alias, outline in outlines
                    for name, trigger in set_off_by(outline, *cause)
                    for step in outline.steps
                    if can_coincide(self._home, Moment(step.conditions, trigger, name), in_doubt=False)
                ]
        return self._known.get(cause, [])


def _watched(outline: Outline, _home: Home) -> frozenset[str]:
    return outline.watched


def _changes(call: Call, home: Home) -> Iterator[_Change]:
    for entity in targets(call, home):
        if call.action.endswith(".toggle"):
            yield from ((entity.id, state) for state in sorted(possible_states(entity) or ()))
        elif state := resulting_state(call, entity):
            yield entity.id, state
