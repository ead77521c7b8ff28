"""What the endpoint's reader needs of a language."""

from collections.abc import Sequence
from typing import Protocol

from rule_engine.home import Automation
from rule_engine.rule import Node

from ...meaning.moves import Context, Move
from ..faithfulness import Words


class Prompting(Words, Protocol):
    def instructions(self) -> str: ...

    def complaint(self, kind: str, about: str = "") -> str: ...

    def claims_a_change(self, prose: str) -> bool: ...

    def is_common(self, word: str) -> bool:
        """Whether any tokeniser is likely to know it."""

    def shortlist(self, spoken: Sequence[str], context: Context, moves: Sequence[Move]) -> list[str]:
        """All usable entities, the likeliest first. `moves` are the device's own reading."""

    def search(self, words: str, context: Context) -> list[str]:
        """The entities that the words could name, the likeliest first."""

    def automations(self, spoken: Sequence[str], context: Context) -> list[tuple[Automation, bool]]:
        """The likeliest first, each with whether anything ties it to what was said."""

    def in_words(self, node: Node, context: Context) -> str: ...
