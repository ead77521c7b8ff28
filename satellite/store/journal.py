"""The record of changes. An entry keeps its steps until it is complete; a rolled-back one is removed."""

import json
import sqlite3
import time
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from pipeline.ports import HouseError, JournalEntry, Trouble
from rule_engine.change import Change, Create, Delete, Replace, Switch

from .database import Database
from .steps import Flip, Plan, Step, Write

MAX_ENTRIES = 1000
MAX_ENTRY_CHARACTERS = 2_000_000
MAX_TOTAL_CHARACTERS = 20_000_000
_KINDS: dict[str, Any] = {
    kind.__name__.lower(): kind for kind in (Create, Replace, Delete, Switch, Write, Flip)
}
_PRUNE = """
    DELETE FROM changes WHERE id IN (
        SELECT id FROM (
            SELECT id, row_number() OVER newest AS place, sum(length(change)) OVER newest AS size
            FROM changes WINDOW newest AS (ORDER BY id DESC)
        ) WHERE place > ? OR size > ?
    )
"""


@dataclass(frozen=True)
class Unfinished:
    entry: JournalEntry
    account: str
    """The Home Assistant user that made it, which tells one Home Assistant from another."""
    steps: tuple[Step, ...]
    """Those that were begun."""


class Journal:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def begin(self, plan: Plan, conversation: str, account: str, undoes: int | None) -> JournalEntry:
        """Record a change, with its first step as begun."""
        change = _dump({"operations": _tagged(plan.change.operations), "closing": plan.change.closing})
        if len(change) > MAX_ENTRY_CHARACTERS:
            raise HouseError(Trouble.REJECTED, "That change is too large to undo; make it in smaller parts.")
        now = time.time()
        columns = "time, conversation, account, change, steps, undoes"
        insert = f"INSERT INTO changes ({columns}) VALUES (?, ?, ?, ?, ?, ?)"
        values = (now, conversation, account, change, _dump(_tagged(plan.steps)), undoes)
        number = await self._database.write(lambda connection: connection.execute(insert, values).lastrowid)
        return JournalEntry(
            number or 0, datetime.fromtimestamp(now, UTC), conversation, plan.change, False, undoes
        )

    async def advance(self, entry: JournalEntry, begun: int) -> None:
        await self._execute("UPDATE changes SET begun = ? WHERE id = ?", begun, entry.id)

    async def complete(self, entry: JournalEntry) -> None:
        def complete(connection: sqlite3.Connection) -> None:
            connection.execute("UPDATE changes SET steps = NULL WHERE id = ?", (entry.id,))
            connection.execute("UPDATE changes SET undone = 1 WHERE id = ?", (entry.undoes,))
            connection.execute(_PRUNE, (MAX_ENTRIES, MAX_TOTAL_CHARACTERS))

        await self._database.write(complete)

    async def drop(self, entry: JournalEntry) -> None:
        await self._execute("DELETE FROM changes WHERE id = ?", entry.id)

    async def completed(self, limit: int) -> list[JournalEntry]:
        return [entry for entry, *_ in await self._select("steps IS NULL", max(limit, 0))]

    async def unfinished(self) -> list[Unfinished]:
        return [Unfinished(*found) for found in await self._select("steps IS NOT NULL", MAX_ENTRIES)]

    async def is_undone(self, number: int) -> bool:
        return bool(await self._database.read("SELECT 1 FROM changes WHERE id = ? AND undone", number))

    async def _execute(self, statement: str, *values: object) -> None:
        await self._database.write(lambda connection: connection.execute(statement, values).rowcount)

    async def _select(self, where: str, limit: int) -> list[tuple[JournalEntry, str, tuple[Step, ...]]]:
        columns = "id, time, conversation, change, undone, undoes, account, steps, begun"
        rows = await self._database.read(
            f"SELECT {columns} FROM changes WHERE {where} ORDER BY id DESC LIMIT ?", limit
        )
        try:
            return [
                (_entry(*row[:6]), row[6], _untagged(json.loads(row[7] or "[]"))[: row[8]]) for row in rows
            ]
        except (ValueError, KeyError, TypeError):
            raise self._database.damaged() from None


def _entry(
    number: int, at: float, conversation: str, text: str, undone: int, undoes: int | None
) -> JournalEntry:
    stored = json.loads(text)
    change = Change(_untagged(stored["operations"]), tuple(stored["closing"]))
    return JournalEntry(number, datetime.fromtimestamp(at, UTC), conversation, change, bool(undone), undoes)


def _dump(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), default=dict)


def _tagged(parts: Iterable[object]) -> list[dict[str, Any]]:
    return [{"kind": type(part).__name__.lower(), **vars(part)} for part in parts]


def _untagged(parts: list[dict[str, Any]]) -> tuple[Any, ...]:
    return tuple(_KINDS[part.pop("kind")](**part) for part in parts)
