"""A clock that jumps from one appointment to the next."""

import heapq
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from itertools import count

from ..history import Reading
from ..home import Entity
from .world import World

MOST_EVENTS = 400_000
Listener = Callable[[Entity | None, Entity], None]


class CannotTell(Exception):
    """The replay has met something whose outcome we don't know."""


@dataclass
class Scope:
    """The appointments and listeners that end together."""

    open: bool = True


class Agenda:
    def __init__(self, world: World, end: datetime) -> None:
        self.world, self.end = world, end
        self._due: list[tuple[datetime, int, Scope, Callable[[], None]]] = []
        self._order = count()
        self._listeners: dict[str, list[tuple[Scope, Listener]]] = defaultdict(list)
        self._effort = 0

    def at(self, moment: datetime, scope: Scope, job: Callable[[], None]) -> None:
        if moment <= self.end:
            heapq.heappush(self._due, (moment, next(self._order), scope, job))

    def listen(self, entity_id: str, scope: Scope, listener: Listener) -> None:
        still_open = [entry for entry in self._listeners[entity_id] if entry[0].open]
        self._listeners[entity_id] = [*still_open, (scope, listener)]

    def change(self, entity_id: str, reading: Reading) -> None:
        if change := self._record(entity_id, reading):
            self._tell(*change)

    def switch(self, entity: Entity, state: str) -> None:
        """The rule's own doing. Its next step sees the new state, and its triggers hear of it after that."""
        if change := self._record(entity.id, Reading(self.world.now, state, entity.attributes)):
            self.at(self.world.now, Scope(), partial(self._tell, *change))

    def spend(self) -> None:
        self._effort += 1
        if self._effort > MOST_EVENTS:
            raise CannotTell

    def run(self) -> None:
        while self._due:
            self.world.now, _, scope, job = heapq.heappop(self._due)
            if scope.open:
                self.spend()
                job()

    def _record(self, entity_id: str, reading: Reading) -> tuple[Entity | None, Entity] | None:
        old = self.world.entities.get(entity_id)
        state = reading.state or "unavailable"  # The recorder leaves a blank while an entity is removed.
        if old and (old.state, old.attributes) == (state, reading.attributes):
            return None
        since = old.last_changed if old and old.state == state else reading.time
        new = Entity(entity_id, "", state, reading.attributes, last_changed=since)
        self.world.entities[entity_id] = new
        return old, new

    def _tell(self, old: Entity | None, new: Entity) -> None:
        self.world.replaced = old
        for scope, listener in self._listeners[new.id]:
            if scope.open:
                listener(old, new)
