"""Carrying out the dialogue's effects through the ports."""

import asyncio
import logging
from contextlib import suppress
from typing import Any

from rule_engine.format import write_actions
from rule_engine.history import History
from rule_engine.rehearsal import WEEK, Rehearsal, needs, rehearse

from .dialogue.state import (
    AskAssist,
    Effect,
    FetchCauses,
    FetchJournal,
    FetchRuns,
    Perform,
    Rehearse,
    Remember,
    Save,
    Scene,
    Validate,
)
from .ports import Glossary, House, HouseError, Ledger, Timers

JOURNAL_DEPTH = 50
_LOG = logging.getLogger(__name__)


class Performer:
    def __init__(self, house: House, ledger: Ledger, glossary: Glossary, timers: Timers) -> None:
        self._house, self._ledger, self._glossary, self._timers = house, ledger, glossary, timers

    async def perform(self, effect: Effect, scene: Scene, patience_seconds: float) -> Any:
        """The effect's result. `patience_seconds` is how long a read-back may wait for its rehearsal."""
        match effect:
            case Validate(configs):
                objections = [await self._house.validate(config) for config in configs]
                return next(filter(None, objections), None)
            case Rehearse(about=None):
                return await self._rehearse_if_quick(effect, scene, patience_seconds)
            case Rehearse():
                return await self._rehearse(effect, scene)
            case Save(change, _, undoes):
                return await self._ledger.apply(change, scene.conversation, undoes)
            case Perform(actions):
                await self._command(effect)
                return await self._house.misses(actions, scene.home)
            case Remember(phrase, meaning):
                return await (
                    self._glossary.forget(phrase)
                    if meaning is None
                    else self._glossary.teach(phrase, meaning)
                )
            case FetchJournal():
                return await self._ledger.recent(JOURNAL_DEPTH)
            case FetchCauses(entities, start):
                return await self._house.causes(entities, start)
            case FetchRuns(automations):
                return {one.entity_id: await self._house.runs(one) for one in automations}
            case AskAssist(text, agreed):
                return await self._house.assist(text, agreed)
        raise TypeError(f"no way to perform {type(effect).__name__}")

    async def _command(self, effect: Perform) -> None:
        """Nothing is switched until its ending is in hand, and no timer goes until it is replaced."""
        await self._timers.start(effect.timers)
        try:
            await self._house.perform(write_actions(effect.actions))
        except HouseError:
            with suppress(HouseError):  # The endings stay, since some of it may have been done.
                await self._timers.stop([timer.id for timer in effect.timers if not timer.ends])
            raise
        await self._timers.stop(effect.stops)

    async def _rehearse(self, effect: Rehearse, scene: Scene) -> Rehearsal | None:
        entity_ids, start = needs(effect.rule), scene.now - WEEK
        history = (
            await self._house.history(entity_ids, start) if entity_ids else History(start, scene.now, {})
        )
        return await asyncio.to_thread(rehearse, effect.rule, history, scene.home)

    async def _rehearse_if_quick(self, effect: Rehearse, scene: Scene, seconds: float) -> Rehearsal | None:
        try:
            async with asyncio.timeout(seconds):
                found = await self._rehearse(effect, scene)
        except (TimeoutError, HouseError) as error:
            _LOG.debug("The rehearsal is left out: %r", error)
            return None
        # That a rule for seven o'clock would have run seven times tells nobody anything.
        return found if found and (needs(effect.rule) or found.findings) else None
