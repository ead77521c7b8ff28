"""Text to moves through an OpenAI-compatible endpoint."""

from collections.abc import Callable
from dataclasses import dataclass

from ..meaning.moves import Context, Move, Reading
from ..ports import House


@dataclass(frozen=True)
class LlmOptions:
    url: str
    model: str
    key: str | None = None
    mode: str = "fallback"
    timeout_seconds: float = 20


class Interpreter:
    def __init__(self, options: LlmOptions, house: House) -> None:
        self._options = options

    async def moves(
        self, text: str, context: Context, parsed: Reading, thinking: Callable[[], None]
    ) -> tuple[Move, ...]:
        return parsed.moves
