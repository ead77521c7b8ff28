"""Our backups among Home Assistant's: the configuration without the database, on its own disk."""

import asyncio
import io
import logging
import re
import secrets
import tarfile
import zlib
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from datetime import datetime
from pathlib import PurePosixPath
from typing import IO

import aiohttp

from pipeline.ports import HouseError, Trouble

from .client import HassClient
from .session import Json
from .troubles import Refusal

log = logging.getLogger(__name__)

NAME = "Before saywhen"
LOCAL_AGENTS = ("hassio.local", "backup.local")
"""With a Supervisor, and without one."""
LIST_SECONDS = 60.0
"""Home Assistant also asks every cloud that it backs up to."""
DOWNLOAD_SECONDS = 120.0
MAX_FILE_BYTES = 16 * 2**20
_OUR_NAME = re.compile(NAME + " [0-9a-f]{6}")


class Backups:
    def __init__(self, hass: HassClient) -> None:
        self._hass = hass

    async def agent(self) -> str:
        """Where they are kept. Raises `Refusal` if this Home Assistant makes no backups."""
        offered = {one["agent_id"] for one in (await self._hass.command("backup/agents/info"))["agents"]}
        for agent in LOCAL_AGENTS:
            if agent in offered:
                return agent
        raise Refusal("not_found", "it has no local place for backups")

    async def make(self) -> str:
        """A new backup's id, once it is written. Waits for any other backup; the caller sets a deadline."""
        agent, name = await self.agent(), f"{NAME} {secrets.token_hex(3)}"
        async with self._watching() as idle:
            await idle.wait()
            while not await self._start(agent, name, idle):
                await idle.wait()
            await idle.wait()
        # Found by name, since under a Supervisor the answer names a job and not the backup.
        for backup in await self._listed():
            if backup["name"] == name:
                return str(backup["backup_id"])
        raise HouseError(Trouble.REJECTED, "Home Assistant didn't write the backup; its log says why.")

    async def ours(self) -> list[str]:
        """Their ids, oldest first. One that somebody has copied elsewhere has become theirs."""
        ours = [
            backup
            for backup in await self._listed()
            if _OUR_NAME.fullmatch(backup["name"])
            and backup["agents"].keys() <= {*LOCAL_AGENTS}
            and backup["with_automatic_settings"] is False
            and not backup["database_included"]
        ]
        return [one["backup_id"] for one in sorted(ours, key=lambda one: datetime.fromisoformat(one["date"]))]

    async def remove(self, backup_id: str) -> None:
        await self._hass.command("backup/delete", backup_id=backup_id, timeout=LIST_SECONDS)

    async def automations_in(self, backup_id: str) -> bytes | None:
        """A backup's automations.yaml, or None if that can't be had. Nothing else of it is kept."""
        path = f"/api/backup/download/{backup_id}?agent_id={await self.agent()}"
        try:
            async with self._hass.download(path, DOWNLOAD_SECONDS) as response:
                response.raise_for_status()
                return await asyncio.to_thread(_automations, _Blocking(response.content))
        except (OSError, EOFError, aiohttp.ClientError, tarfile.TarError, zlib.error) as error:
            log.warning("Backup %s could not be looked into: %s", backup_id, error)
            return None

    async def _start(self, agent: str, name: str, idle: asyncio.Event) -> bool:
        """False if another backup got in first."""
        try:
            await self._hass.command("backup/generate", agent_ids=[agent], name=name, include_database=False)
        except Refusal:
            if idle.is_set():
                raise
            return False
        return True

    async def _listed(self) -> list[Json]:
        return list((await self._hass.command("backup/info", timeout=LIST_SECONDS))["backups"])

    @asynccontextmanager
    async def _watching(self) -> AsyncIterator[asyncio.Event]:
        """An event that is set while Home Assistant is neither making nor restoring a backup."""
        session, idle = await self._hass.session(), asyncio.Event()

        def note(event: Json) -> None:
            (idle.set if event["manager_state"] == "idle" else idle.clear)()

        subscription = await session.subscribe("backup/subscribe_events", note)
        ended = asyncio.create_task(session.ended())
        ended.add_done_callback(lambda _: idle.set())  # The next command then says what is wrong.
        try:
            yield idle
        finally:
            ended.cancel()
            session.forget(subscription)
            with suppress(HouseError):
                await session.command("unsubscribe_events", subscription=subscription)


class _Blocking(io.RawIOBase):
    """A download as the file that `tarfile` needs, to be read from another thread."""

    def __init__(self, content: aiohttp.StreamReader) -> None:
        self._content, self._loop = content, asyncio.get_running_loop()

    def read(self, size: int = -1) -> bytes:
        return asyncio.run_coroutine_threadsafe(self._content.read(size), self._loop).result(DOWNLOAD_SECONDS)


def _automations(backup: io.RawIOBase) -> bytes | None:
    """Reads only as far as the file."""
    with tarfile.open(fileobj=backup, mode="r|", bufsize=2**18) as outer:
        if not (packed := _member(outer, "homeassistant.tar.gz")):
            return None
        with tarfile.open(fileobj=packed, mode="r|gz") as inner:
            file = _member(inner, "data/automations.yaml")
            text = file.read(MAX_FILE_BYTES + 1) if file else None
    return None if text is None or len(text) > MAX_FILE_BYTES else text


def _member(archive: tarfile.TarFile, name: str) -> IO[bytes] | None:
    found = (one for one in archive if PurePosixPath(one.name) == PurePosixPath(name) and one.isfile())
    return next(map(archive.extractfile, found), None)
