"""Home Assistant keeps the timers. We count along, so that one still rings if the link is down then."""

import asyncio
from collections.abc import Callable

from wyoming.event import Event

MAX_TIMERS = 64
MAX_SECONDS = 7 * 24 * 3600
GRACE_SECONDS = 3.0
"""How long we leave Home Assistant to say that a timer has finished."""


class Timers:
    def __init__(self, ring: Callable[[], None]) -> None:
        self._ring = ring
        self._running: dict[str, asyncio.TimerHandle] = {}
        self._last_rung: str | None = None

    def follow(self, event: Event) -> None:
        key, seconds = str(event.data.get("id")), event.data.get("total_seconds")
        if countdown := self._running.pop(key, None):
            countdown.cancel()
        if event.type == "timer-finished":
            self._finish(key)
        elif (
            event.type in ("timer-started", "timer-updated")
            and event.data.get("is_active", True)
            and isinstance(seconds, int | float)
            and 0 <= seconds <= MAX_SECONDS
            and len(self._running) < MAX_TIMERS
        ):
            loop = asyncio.get_running_loop()
            self._running[key] = loop.call_later(seconds + GRACE_SECONDS, self._finish, key)

    def _finish(self, key: str) -> None:
        self._running.pop(key, None)
        if key != self._last_rung:
            self._last_rung = key
            self._ring()
