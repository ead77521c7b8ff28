"""Logging to standard error: no secrets, no forged lines, and no floods that wear out a memory card."""

import logging
import os
import re
import sys
import time
from collections.abc import Callable, Iterable
from functools import cache
from typing import TextIO

from .settings import Settings

REPEAT_SECONDS = 300.0
MAX_REMEMBERED = 200
_OURS = ("satellite", "pipeline", "rule_engine", "hardware")
_SHORTEST_SECRET = 8
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]")


def printable(text: str) -> str:
    """Without the characters that would start a new line or steer a terminal."""
    return _CONTROL.sub(" ", text)


class SafeFormatter(logging.Formatter):
    def __init__(self, secrets: Iterable[str]) -> None:
        super().__init__("%(levelname)s %(message)s")
        # A placeholder key such as "ollama" is no secret, and hiding it would garble messages.
        self._secrets = [secret for secret in secrets if len(secret) >= _SHORTEST_SECRET]

    def formatMessage(self, record: logging.LogRecord) -> str:
        return printable(super().formatMessage(record))

    def format(self, record: logging.LogRecord) -> str:
        text = super().format(record)
        for secret in self._secrets:
            text = text.replace(secret, "[secret]")
        return text


class NoRepeats(logging.Filter):
    """Lets the same warning or error through only once in a while."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        super().__init__()
        self._clock = clock
        self._passed_at: dict[str, float] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        if record.levelno < logging.WARNING:
            return True
        message, now = record.getMessage(), self._clock()
        if now - self._passed_at.get(message, now - REPEAT_SECONDS) < REPEAT_SECONDS:
            return False
        if len(self._passed_at) >= MAX_REMEMBERED:
            self._passed_at.clear()
        self._passed_at[message] = now
        return True


@cache
def _own_stderr() -> TextIO:
    """Standard error itself is shut off while a sound card is opened, and our lines must not go with it."""
    return os.fdopen(
        os.dup(sys.stderr.fileno()), "w", encoding=sys.stderr.encoding, errors="backslashreplace"
    )


def start_logging(level: int, settings: Settings | None) -> None:
    """`level` is for our own messages; libraries only get to warn."""
    secrets = (settings.home_assistant.token, settings.llm.key) if settings else ()
    handler = logging.StreamHandler(_own_stderr() if sys.stderr and sys.stderr is sys.__stderr__ else None)
    handler.setFormatter(SafeFormatter(secret.get_secret_value() for secret in secrets if secret))
    handler.addFilter(NoRepeats())
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.raiseExceptions = False  # A log on a full disk is no reason for more output.
    for package in _OURS:
        logging.getLogger(package).setLevel(level)
