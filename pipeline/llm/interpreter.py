"""When to ask the model, how often, and what to do when it fails."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Callable

from ..dialogue.holes import ref_in
from ..language.en.prompt import complaint
from ..meaning.moves import (
    Cancel,
    Chat,
    Confirm,
    Context,
    Decline,
    Move,
    Propose,
    Reading,
    SayAgain,
    Skip,
    Undo,
)
from ..meaning.parts import Lack
from ..ports import House
from .briefing import Briefing
from .names import Names
from .options import USAGE, EndpointError, LlmOptions, TooSlow, Unusable
from .schema import Answer, LookUp, Pass
from .vetting import Verdict, Vetter

_LOG = logging.getLogger(__name__)

THINKING_SECONDS = 1.0
MOST_REPAIRS = 2
REST_SECONDS = 60.0
"""After a timeout, so that an endpoint which hangs doesn't hold up every turn."""
_NEVER_WAIT = Confirm | Decline | Cancel | Undo | Skip | SayAgain


class Interpreter:
    def __init__(self, options: LlmOptions, house: House | None) -> None:
        """With no house, there is no history to look up."""
        from .endpoint import (
            Endpoint,
        )  # `openai` is slow to import and large, and most homes have no use for it.

        self._options, self._house, self._endpoint = options, house, Endpoint(options)
        self._follow_ups: deque[str] = deque(maxlen=50)
        self._logged: set[str] = set()
        self._resting_until = 0.0

    async def moves(
        self, text: str, context: Context, parsed: Reading, thinking: Callable[[], None]
    ) -> tuple[Move, ...]:
        """The model's moves where it is wanted and of use, and otherwise the parser's. Never raises."""
        if not self._is_wanted(text, context, parsed):
            return parsed.moves
        waiting = asyncio.get_running_loop().call_later(THINKING_SECONDS, thinking)
        began = time.monotonic()
        moves: tuple[Move, ...] = ()
        try:
            moves = await self.interpret(text, context, parsed)
        except Exception as error:
            self._note(error)
            return parsed.moves
        finally:
            waiting.cancel()
            measured = {"seconds": time.monotonic() - began, "failed": not moves}
            USAGE.debug("The model's turn ended", extra={"measured": measured})
        self._logged.clear()
        self._follow_ups.extend(move.text for move in moves if isinstance(move, Chat) and move.asks)
        return moves

    async def interpret(self, text: str, context: Context, parsed: Reading) -> tuple[Move, ...]:
        """Raises `EndpointError`."""
        try:
            async with asyncio.timeout(self._options.timeout_seconds):
                return await self._consult(text, context, parsed)
        except TimeoutError:
            raise TooSlow(
                f"The language model took over {self._options.timeout_seconds:g} seconds; "
                "use a faster one, or raise `timeout_seconds` under `llm:`."
            ) from None

    async def _consult(self, text: str, context: Context, parsed: Reading) -> tuple[Move, ...]:
        names = Names(context.home)
        briefing, vetter = Briefing(text, context, parsed, names), Vetter(text, context, parsed, names)
        rejected: list[Answer] = []
        verdict = Verdict()
        async with self._endpoint.turn() as calls:
            while calls.left and len(rejected) <= MOST_REPAIRS:
                answer = await calls.ask(briefing.messages())
                if isinstance(answer, Pass):
                    return parsed.moves
                if isinstance(answer, LookUp):
                    await briefing.look_up(answer, self._house)
                    if calls.left == 1:
                        briefing.complain(answer, [complaint("last_call")])
                    continue
                verdict = vetter.vet(answer)
                if not verdict.problems:
                    return verdict.moves
                if answer in rejected:
                    break
                rejected.append(answer)
                briefing.complain(answer, verdict.problems)
        if verdict.moves and (not parsed.whole or self._follows_up(context)):
            return verdict.moves  # The dialogue tells the speaker what is wrong, or asks about it.
        raise Unusable("The language model's answers didn't pass the checks; try a more capable model.")

    def _is_wanted(self, text: str, context: Context, parsed: Reading) -> bool:
        last = parsed.moves[-1]
        if self._options.mode == "off" or time.monotonic() < self._resting_until or not text.strip():
            return False
        if (isinstance(last, _NEVER_WAIT) and parsed.whole) or _names_unexposed(last):
            return False
        return self._options.mode == "always" or not parsed.whole or self._follows_up(context)

    def _follows_up(self, context: Context) -> bool:
        """The words answer a question of the model's, of which the parser knows nothing."""
        return bool(context.turns) and context.turns[-1][1] in self._follow_ups

    def _note(self, error: Exception) -> None:
        if isinstance(error, TooSlow):
            self._resting_until = time.monotonic() + REST_SECONDS
        expected = isinstance(error, EndpointError)
        cause = str(error) if expected else f"Asking the language model failed ({type(error).__name__})."
        if cause not in self._logged:
            self._logged.add(cause)
            _LOG.warning("%s Carrying on without it.", cause, exc_info=not expected)


def _names_unexposed(move: Move) -> bool:
    """The model is never told of such a device, and would take another for it."""
    refs = map(ref_in, move.parts) if isinstance(move, Propose) else ()
    return any(ref and ref.lack is Lack.UNEXPOSED for ref in refs)
