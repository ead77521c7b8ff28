"""Every entity's state, kept up from Home Assistant's stream of differences."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from rule_engine.home import NO_VALUE

from .session import Json

REMEMBERED_CONTEXTS = 4000


@dataclass(frozen=True)
class Author:
    """Who changed a state. With nothing set, the device itself did."""

    automation: str | None = None
    user_id: str | None = None
    us: bool = False


@dataclass
class State:
    value: str
    attributes: Mapping[str, Any]
    changed_at: float
    context: Json = field(default_factory=dict)
    author: Author | None = None
    """None unless a change from one real value to another was seen live."""


class States:
    def __init__(self) -> None:
        self.by_id: dict[str, State] = {}
        self.changed: set[str] = set()
        """The entities that were added, changed or removed. Whoever catches up empties it."""
        self.renewed: set[str] = set()
        """Likewise, those that were added, or came back from being unavailable."""
        self._authors: dict[str, Author] = {}
        self._acting_as: list[str] = []

    def restart(self) -> None:
        """A new session is about to send everything again."""
        self.changed.update(self.by_id)
        self.by_id.clear()

    def apply(self, event: Json) -> None:
        """Take in one event of `subscribe_entities`."""
        for entity_id, full in event.get("a", {}).items():
            self.by_id[entity_id] = State(full["s"], full["a"], full["lc"], _context(full["c"]))
            self.changed.add(entity_id)
            self.renewed.add(entity_id)
        for entity_id, difference in event.get("c", {}).items():
            if entity_id in self.by_id:
                self._patch(entity_id, difference.get("+", {}), difference.get("-", {}).get("a", ()))
        for entity_id in event.get("r", ()):
            self.by_id.pop(entity_id, None)
            self.changed.add(entity_id)

    def attribute(self, context_id: str, author: Author) -> None:
        """Say whose doing the changes in a context are."""
        self._authors[context_id] = author
        if len(self._authors) > REMEMBERED_CONTEXTS:
            del self._authors[next(iter(self._authors))]

    @contextmanager
    def acting(self, user_id: str) -> Iterator[None]:
        """Meanwhile, what this user does is our doing. Otherwise it is the owner, whose token we hold."""
        self._acting_as.append(user_id)
        try:
            yield
        finally:
            self._acting_as.remove(user_id)

    def _patch(self, entity_id: str, added: Json, removed: list[str]) -> None:
        state = self.by_id[entity_id]
        self.changed.add(entity_id)
        if "c" in added:
            state.context |= _context(added["c"])
        if "a" in added or removed:
            merged = {**state.attributes, **added.get("a", {})}
            state.attributes = {key: value for key, value in merged.items() if key not in removed}
        state.changed_at = added.get("lc", state.changed_at)
        if (value := added.get("s", state.value)) != state.value:
            if state.value == "unavailable":
                self.renewed.add(entity_id)
            real = value not in NO_VALUE and state.value != "unavailable"
            state.value, state.author = value, self._author(state.context) if real else None

    def _author(self, context: Json) -> Author:
        if known := self._authors.get(context["id"]):
            return known
        user_id = context.get("user_id")
        author = Author(user_id=user_id, us=user_id in self._acting_as)
        if author.us:
            self.attribute(context["id"], author)
        return author


def _context(compressed: str | Json) -> Json:
    return {"id": compressed} if isinstance(compressed, str) else compressed
