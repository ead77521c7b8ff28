"""From words to the tokens that clauses are read from."""

from ...meaning.moves import (
    Context,
)
from ...meaning.parts import Clock, Fact
from .idioms import with_idioms
from .messages import with_messages
from .repairs import repaired
from .spelling import Word
from .tokens import Token, tokenise


def prepared(text: str, words: list[Word], context: Context) -> list[Token]:
    """Tokens with messages set aside and slips mended."""
    return repaired(
        with_messages(
            with_idioms(tokenise(words, context)),
            text,
            timed=any(isinstance(part, Clock | Fact) for part in context.parts),
        )
    )
