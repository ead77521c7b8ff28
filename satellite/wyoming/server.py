"""A Wyoming port: admits the allowed, caps their number, and outlives whatever they send."""

import asyncio
import errno
import logging
import os
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager, suppress
from typing import Any
from urllib.parse import urlsplit

from wyoming.info import Describe

from satellite.errors import UserError

from .gate import Gate
from .wire import MAX_JSON_BYTES, Connection, ProtocolError

_LOG = logging.getLogger(__name__)

MAX_CONNECTIONS = 16
IDLE_SECONDS = 15
"""Home Assistant pings every 2 s, so a link that is quiet for this long is dead."""
COMPLAINT_SECONDS = 600

Handler = Callable[[Connection], Awaitable[None]]


class _Port:
    def __init__(self, gate: Gate, handle: Handler) -> None:
        self._gate, self._handle = gate, handle
        self._admitted = 0
        self._complained = float("-inf")
        self.tasks: set[asyncio.Task[None]] = set()

    def accept(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        connection, peer = Connection(reader, writer), writer.get_extra_info("peername")
        if not peer or len(self.tasks) >= 4 * MAX_CONNECTIONS:
            connection.close()
            return
        task = asyncio.create_task(self._serve(connection, peer[0]))
        self.tasks.add(task)
        task.add_done_callback(self.tasks.discard)
        task.add_done_callback(lambda _: connection.close())

    async def _serve(self, connection: Connection, peer: str) -> None:
        if not await self._gate.admits(peer):
            return
        if self._admitted >= MAX_CONNECTIONS:
            self._complain(peer, f"{MAX_CONNECTIONS} others are open")
            return
        self._admitted += 1
        try:
            await self._handle(connection)
        except ProtocolError as error:
            self._complain(peer, str(error))
        except OSError as error:
            _LOG.debug("Lost the Wyoming connection from %s: %r", peer, error)
        finally:
            self._admitted -= 1

    def _complain(self, peer: str, reason: str) -> None:
        if time.monotonic() - self._complained > COMPLAINT_SECONDS:
            self._complained = time.monotonic()
            _LOG.warning("Closed a Wyoming connection from %s, because %s.", peer, reason)


@asynccontextmanager
async def serving(uri: str, gate: Gate, handle: Handler) -> AsyncIterator[None]:
    port = _Port(gate, handle)
    try:
        server = await asyncio.start_server(port.accept, *address_of(uri), limit=MAX_JSON_BYTES)
    except OSError as error:
        raise UserError(_cannot_listen(uri, error)) from None
    try:
        yield
    finally:
        server.close()
        for task in port.tasks:
            task.cancel()
        await asyncio.gather(*port.tasks, return_exceptions=True)


async def describe(uri: str, seconds: float = 5) -> Mapping[str, Any] | None:
    """What the Wyoming server at `uri` says of itself, if there is one."""
    host, port = address_of(uri)
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    with suppress(OSError, ProtocolError):
        async with asyncio.timeout(seconds):
            reader, writer = await asyncio.open_connection(host, port)
            connection = Connection(reader, writer)
            try:
                await connection.write(Describe())
                event = await connection.read(None)
            finally:
                connection.close()
        return event.data if event and event.type == "info" else None
    return None


def address_of(uri: str) -> tuple[str, int]:
    parts = urlsplit(uri)
    return parts.hostname or "", parts.port or 0


def _cannot_listen(uri: str, error: OSError) -> str:
    if error.errno == errno.EADDRINUSE:
        return f"{uri} is in use; stop the satellite that has it, or choose another port under `wyoming`."
    cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such address here"
    return f"I can't listen on {uri} ({cause}); choose an address of this machine under `wyoming`."
