"""Run actions inside Home Assistant, so that their waits go on without us."""

import asyncio
import logging
import uuid
from collections.abc import Mapping, Sequence
from typing import Any

from pipeline.ports import HouseError, Trouble
from rule_engine.home import Config

from .session import Json, Session
from .states import Author, States

log = logging.getLogger(__name__)

WAITING_EVENT = "saywhen_waiting"
"""Fired by a script of ours just before it waits, to show that all has gone well up to there."""
PATIENCE_SECONDS = 10.0
MAX_WATCHED = 100
_WAITS = frozenset({"delay", "wait_template", "wait_for_trigger"})
_NESTED = frozenset({"then", "else", "choose", "default", "repeat", "sequence", "parallel"})


class Scripts:
    def __init__(self, states: States) -> None:
        self._states = states
        self._waiting: dict[str, asyncio.Future[None]] = {}
        self._running: list[asyncio.Task[None]] = []

    async def run(self, session: Session, actions: Sequence[Config], user_id: str) -> None:
        """Return when the actions have ended or reached a wait, or are still busy after a while."""
        key = uuid.uuid4().hex
        waiting = self._waiting[key] = asyncio.get_running_loop().create_future()
        signal = {"event": WAITING_EVENT, "event_data": {"script": key}}
        script = asyncio.create_task(self._execute(session, _signalling(list(actions), signal)))
        try:
            with self._states.acting(user_id):
                await asyncio.wait((script, waiting), timeout=PATIENCE_SECONDS, return_when="FIRST_COMPLETED")
            if script.done() and not waiting.done():
                script.result()
            elif not waiting.done():
                await session.command("ping", timeout=PATIENCE_SECONDS)
        finally:
            del self._waiting[key]
            if not script.done() or waiting.done():
                self._watch(script)

    def on_waiting(self, event: Json) -> None:
        waiting = self._waiting.get(str(event["data"].get("script")))
        if waiting and not waiting.done():
            self._states.attribute(event["context"]["id"], Author(us=True))
            waiting.set_result(None)

    async def _execute(self, session: Session, sequence: list[Any]) -> None:
        result = await session.command("execute_script", sequence=sequence, timeout=24 * 3600)
        self._states.attribute(result["context"]["id"], Author(us=True))  # For devices that report late.

    def _watch(self, script: asyncio.Task[None]) -> None:
        """Nobody is waiting for this script's end, so a late failure can only be logged."""
        script.add_done_callback(self._log_failure)
        self._running.append(script)
        if len(self._running) > MAX_WATCHED:
            self._running[0].cancel()

    def _log_failure(self, script: asyncio.Task[None]) -> None:
        self._running.remove(script)
        error = None if script.cancelled() else script.exception()
        if isinstance(error, HouseError) and error.trouble is Trouble.REJECTED:
            log.warning("A command failed after its wait: %s", error)


def _signalling(part: Any, signal: Json) -> Any:
    """The same actions with `signal` before each wait, at any depth."""
    if isinstance(part, Mapping):
        if not _WAITS.isdisjoint(part):
            return {"sequence": [signal, part]}
        return {key: _signalling(value, signal) if key in _NESTED else value for key, value in part.items()}
    if not isinstance(part, list | tuple):
        return part
    steps = []
    for step in part:  # Side by side rather than nested, so that the `wait` variable stays in reach.
        waits = isinstance(step, Mapping) and not _WAITS.isdisjoint(step)
        steps += [signal, step] if waits else [_signalling(step, signal)]
    return steps
