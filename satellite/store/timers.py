"""Timed commands. Home Assistant runs each, and our record sets it going again if Home Assistant restarts."""

import asyncio
import json
import logging
import sqlite3
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import fields, replace
from datetime import UTC, datetime
from typing import Any, Self

from pipeline.ports import HouseError, Trouble
from rule_engine import rule as r
from rule_engine.format import read_rule, write_actions, write_rule
from rule_engine.home import Home
from rule_engine.rehearsal import holds
from rule_engine.timers import OVER, Timer, is_settled, script_for
from satellite.hass import HassClient

from .database import Database

log = logging.getLogger(__name__)

MAX_TIMERS = 500
RETRY_SECONDS = 10.0
_PARTS = {
    "actions": "actions",
    "missed": "actions",
    "until": "triggers",
    "reached": "conditions",
    "untouched": "conditions",
}
"""Each is stored as Home Assistant writes that part of an automation."""


class StoredTimers:
    """An async context manager; while it is open, each connection puts right what a restart has lost."""

    def __init__(self, hass: HassClient, database: Database) -> None:
        self._hass, self._database = hass, database
        self._over: set[str] = set()
        self._reconnected = False
        self._work = asyncio.Event()

    async def __aenter__(self) -> Self:
        self._hass.subscribe(OVER, self._on_over)
        self._hass.on_connect(self._on_connect)
        self._keeper = asyncio.create_task(self._keep())
        return self

    async def __aexit__(self, *_: object) -> None:
        self._keeper.cancel()
        await asyncio.wait([self._keeper])

    async def pending(self) -> Sequence[Timer]:
        try:
            return [timer for timer, _ in await self._stored()]
        except HouseError as error:  # Every turn asks, and most can do without.
            log.warning("%s", error)
            return ()

    async def start(self, timers: Sequence[Timer]) -> None:
        if not timers:
            return
        seen = _latest_change(await self._hass.snapshot())

        def record(connection: sqlite3.Connection) -> None:
            rows = [(timer.id, timer.due.timestamp(), seen, _dumped(timer)) for timer in timers]
            connection.executemany("INSERT OR REPLACE INTO timers VALUES (?, ?, ?, ?)", rows)
            if connection.execute("SELECT count(*) FROM timers").fetchone()[0] > MAX_TIMERS:
                said = f"I can time {MAX_TIMERS} devices at once, and that would be more; cancel some first."
                raise HouseError(Trouble.REJECTED, said)

        self._over.difference_update(timer.id for timer in timers)
        await self._database.write(record)
        for timer in timers:
            await self._hass.perform(script_for(timer, datetime.now(UTC)))

    async def stop(self, ids: Collection[str]) -> None:
        for key in ids:
            await self._hass.fire(OVER, {"timer": key})
        self._over.update(ids)
        with suppress(HouseError):  # The keeper tries again.
            await self._forget()

    def _on_over(self, event: dict[str, Any]) -> None:
        if len(self._over) < MAX_TIMERS:
            self._over.add(str(event["data"].get("timer")))
            self._work.set()

    async def _on_connect(self) -> None:
        self._reconnected = True
        self._work.set()

    async def _keep(self) -> None:
        logged = ""
        while await self._work.wait():
            self._work.clear()
            reconnected, self._reconnected = self._reconnected, False
            try:
                await self._forget()
                if reconnected and await self._stored():
                    async with self._database.exclusive():  # Another saywhen may share the folder.
                        await self._mend()
            except HouseError as error:
                if str(error) != logged and error.trouble is not Trouble.UNREACHABLE:
                    log.warning("Timed commands could not be checked: %s", logged := str(error))
                await asyncio.sleep(RETRY_SECONDS)
                self._reconnected |= reconnected
                self._work.set()

    async def _forget(self) -> None:
        over = set(self._over)
        known = await self._database.read("SELECT id FROM timers", since=2) if over else ()
        if rows := [row for row in known if row[0] in over]:
            await self._database.write(
                lambda c: c.executemany("DELETE FROM timers WHERE id = ?", rows).rowcount
            )
        self._over -= over

    async def _mend(self) -> None:
        home = await self._hass.snapshot()
        for timer, seen in await self._stored():
            now, devices = datetime.now(UTC), [timer.device] if timer.device else []
            overdue = timer.due <= now or any(holds(one, home, now) for one in timer.reached)
            lost = _has_restarted(home, seen)
            if is_settled(timer, await self._hass.history(devices, timer.started)) or (overdue and not lost):
                self._over.add(timer.id)
            elif lost:
                if overdue and not timer.late_is_fine:
                    await self._hass.perform(write_actions([timer.missed]))
                    self._over.add(timer.id)
                else:
                    await self.start([replace(timer, due=now) if overdue else timer])
        await self._forget()

    async def _stored(self) -> list[tuple[Timer, float]]:
        rows = await self._database.read("SELECT id, timer, seen FROM timers ORDER BY due", since=2)
        try:
            return [(_loaded(text), seen) for key, text, seen in rows if key not in self._over]
        except (ValueError, KeyError, TypeError):
            raise self._database.damaged() from None


def _changes(home: Home) -> list[float]:
    return [one.last_changed.timestamp() for one in home.entities.values() if one.last_changed]


def _latest_change(home: Home) -> float:
    return max(_changes(home), default=0)


def _has_restarted(home: Home, seen: float) -> bool:
    """A start renews every state. This goes by Home Assistant's clock alone, which may differ from ours."""
    return min(_changes(home), default=0) > seen


def _dumped(timer: Timer) -> str:
    plain: dict[str, Any] = {one.name: getattr(timer, one.name) for one in fields(timer)} | {
        "missed": (timer.missed,)
    }
    for name, kind in _PARTS.items():
        plain[name] = write_rule(r.Rule(**{kind: plain[name]}))[kind]
    return json.dumps(plain, default=datetime.isoformat)


def _loaded(text: str) -> Timer:
    plain = json.loads(text)
    plain |= {name: getattr(read_rule({kind: plain[name]}), kind) for name, kind in _PARTS.items()}
    times = {name: datetime.fromisoformat(plain[name]) for name in ("started", "due")}
    return Timer(**plain | times | {"missed": plain["missed"][0]})
