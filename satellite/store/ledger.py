"""Saves a change whole or not at all, whatever breaks and whenever."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import Self

from pipeline.ports import HouseError, JournalEntry, Trouble
from rule_engine.change import Change, Switch
from satellite.hass import HassClient

from .database import Database
from .journal import Journal
from .keeper import FileKeeper
from .lease import Lease, LeaseLost
from .peers import Peers
from .steps import Plan, Step, Write, beside_twins, id_of, plan, refuse_shared_ids, sparing
from .writer import Writer

log = logging.getLogger(__name__)

IN_FLIGHT_SECONDS = 1.0
"""A request whose sender has gone may still be at work in Home Assistant."""
FIRST_RETRY_SECONDS, LAST_RETRY_SECONDS = 2.0, 600.0
CLOSE_SECONDS = 10.0
MAX_QUEUED = 16
CLOSING_LAPSES = timedelta(hours=1)


class JournalledLedger:
    """An async context manager; while it is open, half-done changes are rolled back at each connection.

    Whoever saves holds a lock on the state folder, so an unfinished entry that is found by the
    holder of that lock belongs to nobody; and a lease, which keeps other satellites from saving.
    """

    def __init__(self, hass: HassClient, database: Database, keeper: FileKeeper | None = None) -> None:
        self._hass, self._database, self._keeper = hass, database, keeper
        self._journal, self._writer = Journal(database), Writer(hass, keeper)
        self._lease, self._peers = Lease(hass), Peers(hass, self._journal)
        self._turn = asyncio.Lock()
        self._saving: set[asyncio.Task[JournalEntry]] = set()
        self._doubt = asyncio.Event()

    async def __aenter__(self) -> Self:
        with suppress(HouseError):
            await self.settle()  # Before anyone can be told of an automation that is about to go.
        self._jobs = [
            asyncio.create_task(job) for job in (self._keep_settled(), self._peers.keep_answering())
        ]
        self._hass.on_connect(self._on_connect)
        return self

    async def __aexit__(self, *_: object) -> None:
        if self._saving:
            await asyncio.wait(self._saving, timeout=CLOSE_SECONDS)
        tasks = [*self._jobs, *self._saving]
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)

    async def apply(self, change: Change, conversation: str, undoes: int | None = None) -> JournalEntry:
        """The entry holds what was really there, and leaves out a switch that was already as asked."""
        if len(self._saving) >= MAX_QUEUED:
            raise HouseError(
                Trouble.REJECTED, "Too many changes are waiting to be saved; try again in a moment."
            )
        saving = asyncio.create_task(self._apply(change, conversation, undoes))
        self._saving.add(saving)
        saving.add_done_callback(self._saved)
        return await asyncio.shield(saving)  # A caller that loses interest must not leave half a change.

    async def recent(self, limit: int) -> Sequence[JournalEntry]:
        return await self._journal.completed(limit)

    async def settle(self) -> None:
        """Roll back whatever a crash or a lost link left half done."""
        if await self._journal.unfinished():
            await self._hass.connect()
            async with self._turn, self._database.exclusive(), self._lease.held():
                await self._settle()

    async def _apply(self, change: Change, conversation: str, undoes: int | None) -> JournalEntry:
        async with self._turn, self._database.exclusive(), self._lease.held():
            await self._settle()
            if self._keeper and change.writes:
                await self._keeper.secure()
                refuse_shared_ids(change, self._keeper.is_shared)
            planned = await self._plan(change, undoes)
            entry = await self._journal.begin(planned, conversation, self._hass.user_id, undoes)
            await self._carry_out(entry, planned.steps)
        try:
            await self._hass.perform(change.closing)
        except HouseError as error:
            log.warning("Closing actions failed: %s", error)
            said = "The change is saved, but I couldn't switch off what was left running; do that by hand."
            raise HouseError(Trouble.REJECTED, said) from None
        return entry

    async def _plan(self, change: Change, undoes: int | None) -> Plan:
        if undoes is not None and await self._journal.is_undone(undoes):
            raise HouseError(
                Trouble.CHANGED_MEANWHILE, "That change has already been undone, so I did nothing."
            )
        ids = {id_of(operation) for operation in change.operations if not isinstance(operation, Switch)}
        await self._hass.snapshot()  # So that what is read next can correct the picture.
        stored = {key: await self._hass.stored(key) for key in ids}
        home = await self._hass.snapshot()
        return plan(change if undoes is None else beside_twins(change, stored, home), home, stored)

    async def _carry_out(self, entry: JournalEntry, steps: Sequence[Step]) -> None:
        begun = 0
        try:
            for step in steps:
                if begun:
                    await self._journal.advance(entry, begun + 1)
                begun += 1
                await self._lease.confirm()
                await self._writer.take(step)
            await self._lease.confirm()
            await self._journal.complete(entry)
        except LeaseLost:
            self._doubt.set()
            raise
        except HouseError as error:
            if error.trouble is Trouble.UNREACHABLE:
                raise self._uncertain() from None
            try:
                await self._take_back(entry, steps[:begun])
            except HouseError as second:
                log.warning("%s Taking the change back failed too: %s", error, second)
                raise self._uncertain() from None
            with suppress(HouseError):  # If the entry stays, it is found to need nothing more.
                await self._journal.drop(entry)
            raise

    def _uncertain(self) -> HouseError:
        self._doubt.set()
        return HouseError(
            Trouble.UNCERTAIN,
            "I lost Home Assistant while saving, so I'll take the change back as soon as it answers; "
            "ask me again then.",
        )

    async def _take_back(self, entry: JournalEntry, steps: Sequence[Step]) -> None:
        taken = []
        for step in reversed(steps):
            await self._lease.confirm()
            taken.append(await self._writer.take_back(step))
        # Putting an automation back doesn't resume the run that was cut short.
        if any(taken) and datetime.now(UTC) - entry.time < CLOSING_LAPSES:
            try:
                await self._hass.perform(entry.change.closing)
            except HouseError as error:
                log.warning("Closing actions failed: %s", error)

    async def _settle(self) -> None:
        for unfinished in await self._journal.unfinished():
            if unfinished.account == self._hass.user_id:
                theirs = await self._peers.saved_since(unfinished.entry.time, IN_FLIGHT_SECONDS)
                steps = sparing(theirs, unfinished.steps, await self._hass.snapshot())
                await self._back_up_if_possible(steps)
                await self._take_back(unfinished.entry, steps)
                await self._journal.drop(unfinished.entry)
                log.warning(
                    "Took back a change that was interrupted at %s",
                    f"{unfinished.entry.time.astimezone():%c}",
                )

    async def _back_up_if_possible(self, steps: Sequence[Step]) -> None:
        """Nobody is there to ask, and half a change can't stay for want of a backup."""
        if self._keeper and any(isinstance(step, Write) for step in steps):
            try:
                await self._keeper.secure()
            except HouseError as error:
                if error.trouble is not Trouble.NO_BACKUP or self._keeper.busy:
                    raise

    async def _on_connect(self) -> None:
        self._doubt.set()

    async def _keep_settled(self) -> None:
        pause, logged = FIRST_RETRY_SECONDS, ""
        while True:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._doubt.wait(), pause if logged else None)
            self._doubt.clear()
            try:
                await self.settle()
                pause, logged = FIRST_RETRY_SECONDS, ""
            except HouseError as error:
                if str(error) != logged and error.trouble is not Trouble.UNREACHABLE:
                    log.warning("%s", error)
                pause, logged = min(2 * pause, LAST_RETRY_SECONDS), str(error)

    def _saved(self, saving: asyncio.Task[JournalEntry]) -> None:
        self._saving.discard(saving)
        if saving.cancelled() or not isinstance(saving.exception(), HouseError | None):
            self._doubt.set()
