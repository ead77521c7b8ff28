"""Satellites share only Home Assistant, which has no compare-and-swap, so they take turns to save.

All hear its event bus in the same order with the same times, so all agree who has the turn: the first
to `claim` it while nobody has. The holder repeats `hold` until it fires `release`, and one that falls
silent loses the turn. A newcomer has missed the claims, so it fires `hello`, which a holder answers.
"""

import asyncio
import math
import time
import uuid
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from datetime import datetime
from typing import Any

from pipeline.ports import HouseError, Trouble
from satellite.hass import HassClient, troubles

EVENT, FORMAT = "saywhen_lease", 1
LEASE_SECONDS = 10.0
RENEW_SECONDS = 2.0
GREETING_SECONDS = 0.25
"""How long after connecting we leave a holder to speak up."""
RETRY_SECONDS = 0.5
WAIT_SECONDS = 60.0


class LeaseLost(HouseError):
    def __init__(self) -> None:
        super().__init__(
            Trouble.UNCERTAIN,
            "Another satellite was saving at the same time, so I'll take this change back; ask me again.",
        )


class Lease:
    """For one user at a time."""

    def __init__(self, hass: HassClient) -> None:
        self._hass, self._me = hass, uuid.uuid4().hex
        self._holder: str | None = None
        self._renewed = 0.0
        """By Home Assistant's clock."""
        self._informed_at = math.inf
        """From when we would know of a holder, by our own clock."""
        self._lost: HouseError | None = None
        self._news, self._greeted = asyncio.Event(), asyncio.Event()
        hass.subscribe(EVENT, self._on_event)
        hass.on_connect(self._on_connect)

    @asynccontextmanager
    async def held(self) -> AsyncIterator[None]:
        renewing = None
        try:
            await self._acquire()
            renewing = asyncio.create_task(self._keep_renewed())
            yield
        finally:
            if renewing:
                renewing.cancel()
                await asyncio.wait([renewing])
            if self._hass.connected:
                with suppress(HouseError):
                    await self._fire("release")

    async def confirm(self) -> None:
        """Raises unless the turn has been ours without a break."""
        if not self._lost:
            await self._fire("hold")  # Its answer comes after all the events that were fired before it.
        if self._lost:
            raise self._lost

    async def _acquire(self) -> None:
        deadline = time.monotonic() + WAIT_SECONDS
        while time.monotonic() < deadline:
            self._news.clear()
            await self._hass.connect()
            if (uninformed := self._informed_at - time.monotonic()) <= 0:
                self._lost = None
                await self._fire("claim")
                if self._holder == self._me and not self._lost:
                    return
            await _wait(self._news, RETRY_SECONDS if uninformed <= 0 else min(uninformed, RETRY_SECONDS))
        raise HouseError(Trouble.REJECTED, "Another satellite is busy saving; try again in a moment.")

    async def _keep_renewed(self) -> None:
        with suppress(HouseError):
            while True:
                self._greeted.clear()
                await self.confirm()
                await _wait(self._greeted, RENEW_SECONDS)

    async def _fire(self, kind: str) -> None:
        await self._hass.fire(EVENT, {"format": FORMAT, "kind": kind, "sender": self._me})

    async def _on_connect(self) -> None:
        self._holder, self._lost, self._informed_at = None, troubles.link_lost(), math.inf
        with suppress(HouseError):  # The next connection brings another try.
            await self._fire("hello")
            self._informed_at = time.monotonic() + GREETING_SECONDS
            self._news.set()

    def _on_event(self, event: Mapping[str, Any]) -> None:
        data, holder = event["data"], self._holder
        kind, sender = data.get("kind"), data.get("sender")
        if data.get("format") != FORMAT or not isinstance(sender, str):
            return
        now = datetime.fromisoformat(event["time_fired"]).timestamp()
        free = holder in (None, sender) or abs(now - self._renewed) > LEASE_SECONDS
        # A `hold` always counts: if two believe that they have the turn, each hears the other and stops.
        if kind == "hold" or (kind == "claim" and free):
            self._holder, self._renewed = sender, now
            if holder == self._me != sender:
                self._lost = LeaseLost()
        elif kind in ("release", "hello") and sender == holder:
            self._holder = None
            self._news.set()
        elif kind == "hello":
            self._greeted.set()


async def _wait(event: asyncio.Event, seconds: float) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()
