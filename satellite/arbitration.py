"""When several satellites hear the wake word, the one that heard it best answers.

Each puts a claim on Home Assistant's event bus. All see the same claims in the same order with the
same times, so all reach the same verdict without a leader or a shared clock.
"""

import asyncio
import logging
import math
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from pipeline.ports import HouseError
from satellite.hass import HassClient

_LOG = logging.getLogger(__name__)

EVENT, FORMAT = "saywhen_wake", 1
WINDOW_SECONDS = 0.3
"""Claims this close to the first are compared."""
ROUND_SECONDS = 2.0
"""Later claims, up to this, are for the same wake word, and lose."""
DEADLINE_SECONDS = 2.0
DECIBELS_PER_SCORE = 30
"""Scores crowd near 1 where both hear well, so loudness decides unless one score is clearly worse."""


@dataclass
class Round:
    """The claims for one spoken wake word."""

    start: float
    merits: dict[str, float] = field(default_factory=dict)

    def takes(self, satellite: str, time: float) -> bool:
        return 0 <= time - self.start <= ROUND_SECONDS and satellite not in self.merits

    def add(self, satellite: str, time: float, merit: float) -> None:
        self.merits[satellite] = merit if time - self.start <= WINDOW_SECONDS else -math.inf

    def winner(self) -> str:
        return max(self.merits, key=lambda satellite: (self.merits[satellite], satellite))


class Arbiter:
    def __init__(self, hass: HassClient, satellite: str) -> None:
        self._hass, self._me = hass, satellite
        self.alone = True
        self._round = self._my_round = Round(-math.inf)
        self._greetings: asyncio.Queue[str] = asyncio.Queue(4)

    async def keep_in_touch(self) -> None:
        """Runs for ever. Satellites greet each other so that a lone one never waits for rivals."""
        self._hass.subscribe(EVENT, self._on_event)
        self._hass.on_connect(self._on_connect)
        while True:
            kind = await self._greetings.get()
            with suppress(HouseError):
                await self._fire(kind)

    async def claim(self, score: float, level: float) -> bool:
        """Whether to answer. Without Home Assistant we do, if only to say that it is away."""
        if self.alone or not self._hass.connected:
            return True
        before = self._my_round
        with suppress(HouseError, TimeoutError):
            async with asyncio.timeout(DEADLINE_SECONDS):
                await self._fire("claim", merit=round(max(level, -120) + DECIBELS_PER_SCORE * score, 2))
                await asyncio.sleep(WINDOW_SECONDS)
                # Any answer comes after all the events that were fired before it.
                await self._hass.command("auth/current_user")
        if self._my_round is before or self._my_round.winner() == self._me:
            return True
        _LOG.info("Another satellite heard the wake word better, and answers.")
        return False

    async def _fire(self, kind: str, **data: float) -> None:
        await self._hass.fire(EVENT, {"format": FORMAT, "kind": kind, "satellite": self._me, **data})

    async def _on_connect(self) -> None:
        self._greet("hello")

    def _greet(self, kind: str) -> None:
        with suppress(asyncio.QueueFull):
            self._greetings.put_nowait(kind)

    def _on_event(self, event: Mapping[str, Any]) -> None:
        data = event["data"]
        satellite, merit = data.get("satellite"), data.get("merit")
        if data.get("format") != FORMAT or not isinstance(satellite, str):
            return
        if satellite != self._me:
            self.alone = False
            if data.get("kind") == "hello":
                self._greet("here")
        if data.get("kind") == "claim" and isinstance(merit, int | float):
            time = datetime.fromisoformat(event["time_fired"]).timestamp()
            if not self._round.takes(satellite, time):
                self._round = Round(time)
            self._round.add(satellite, time, merit)
            if satellite == self._me:
                self._my_round = self._round
