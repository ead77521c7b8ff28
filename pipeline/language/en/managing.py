"""managing."""

from ...meaning.moves import Reading
from .resolve import Scope
from .spelling import Word
from .tokens import Tokens


def read_managing(text: str, words: list[Word], tokens: Tokens, scope: Scope) -> Reading | None:
    return None
