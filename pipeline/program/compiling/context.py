"""What a program is compiled against, and the names in it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import TypeVar

from rule_engine import rule as r
from rule_engine.home import Entity, Home

from .. import tree as t
from ..errors import Beyond, Reason, Unfinished
from ..kinds import of_kind
from ..statuses import Status

T = TypeVar("T")
N = TypeVar("N", bound=r.Node)
Handles = Mapping[int, r.Node]


@dataclass(frozen=True)
class Context:
    home: Home
    now: datetime
    """In the home's time zone."""
    key: str
    """Unlike any other rule's, such as its id: the scenes that a rule makes are named by it."""
    room: str | None = None
    """An area id."""
    me: str | None = None
    """A person entity."""
    worded: Callable[[r.Rule], r.Rule] = lambda rule: rule
    """Gives words to the messages that were said with none."""
    ending: Callable[[Sequence[r.Call]], Sequence[r.Action]] | None = None
    """What ends the calls of an order for now, for whoever knows what other orders are still to end."""


@dataclass(frozen=True)
class Scope:
    """One compilation."""

    context: Context
    handles: Handles = field(default_factory=dict)
    right_now: bool = False
    triggers: tuple[r.Trigger, ...] = ()
    """Those of the rule whose steps are being compiled."""
    scenes: dict[str, tuple[t.Node, tuple[str, ...]]] = field(default_factory=dict)
    """Those that are put back, each with the step that asks for it and its entities."""

    @property
    def home(self) -> Home:
        return self.context.home

    def handle(self, handle: t.Handle, kind: type[N]) -> N:
        if not isinstance(node := self.handles.get(handle.number), kind):
            raise Beyond(Reason.UNKNOWN_HANDLE, handle)
        return node

    def key(self, name: t.Name, node: t.Node) -> str:
        room = self.context.room and f"area.{self.context.room}"
        key = {t.ME: self.context.me, t.HERE: room}.get(given(name), given(name))
        if not key:
            raise Beyond(Reason.WHO_OR_WHERE, node)
        return key

    def entity(self, name: t.Name, node: t.Node) -> Entity:
        """One that the home lacks gets a stand-in, for verifying to refuse."""
        key = self.key(name, node)
        return self.home.entities.get(key) or Entity(key, key, "unknown")

    def entities(
        self, things: t.Things, fits: Callable[[Entity], object] = bool, status: Status | None = None
    ) -> list[Entity]:
        """A kind takes only those that fit."""
        if not things.kind:
            return [
                self.entity(key, things)
                for key in dict.fromkeys(self.key(one, things) for one in things.names)
            ]
        places, without = ({self.key(one, things) for one in own} for own in (things.places, things.without))
        excepted = (
            {entity.id for entity in of_kind(things.kind, without, self.home, status)} if without else set()
        )
        found = of_kind(things.kind, places, self.home, status)
        if not (found := [one for one in found if one.id not in without | excepted and fits(one)]):
            raise Beyond(Reason.NONE_OF_THE_KIND, things)
        return found


def given(value: T | t.Hole | t.Candidates | t.EitherTime) -> T:
    if isinstance(value, t.Hole | t.Candidates | t.EitherTime):
        raise Unfinished("the program still has a hole")
    return value
