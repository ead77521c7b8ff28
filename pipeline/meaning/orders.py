"""The test of a plain order, which any reader's command must pass before it is carried out at once."""

from collections.abc import Sequence
from enum import IntEnum, auto
from typing import Protocol

from rule_engine.rule import Action

from .doubts import Said
from .moves import Context
from .parts import Do, Ref


class Stance(IntEnum):
    """How some words stand to what a reader made of them."""

    DENIED = auto()
    """They forbid it, or take it back."""
    GUESSED = auto()
    """They ask for something else."""
    REMARK = auto()
    """They speak of it, but may not ask for it."""
    REQUEST = auto()
    """They ask for it, among other words."""
    PLAIN = auto()
    """They are an order, and every one of them is accounted for."""


class OrderTest(Protocol):
    def stance(self, heard: Sequence[Said], actions: Sequence[Action], context: Context) -> Stance:
        """`heard` is the request and the answers since. With no actions, the order is to undo."""

    def unsure_of(self, heard: Sequence[Said], deed: Do, context: Context) -> Ref | None:
        """What to ask about, unless the words name exactly the deed's devices."""

    def refuses(self, text: str, context: Context) -> bool:
        """Whether the words begin with a no."""
