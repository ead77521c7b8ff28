"""Wyoming's framing, with the limits that the library's own reader lacks."""

import asyncio
import json
import socket
from typing import Any

from wyoming.event import Event, Eventable, async_write_event

MAX_JSON_BYTES = 64 * 1024
MAX_PAYLOAD_BYTES = 256 * 1024
WRITE_SECONDS = 10


class ProtocolError(Exception):
    """The peer sent something that is not Wyoming, or is too large."""


class Connection:
    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader, self._writer = reader, writer

    async def read(self, seconds: float | None) -> Event | None:
        """The next event, or None once the peer has closed. Raises `ProtocolError` or `OSError`."""
        try:
            async with asyncio.timeout(seconds):
                header = _mapping(await self._reader.readuntil())
                data = await self._reader.readexactly(_length(header, "data_length", MAX_JSON_BYTES))
                payload = await self._reader.readexactly(_length(header, "payload_length", MAX_PAYLOAD_BYTES))
        except asyncio.IncompleteReadError:
            return None
        except asyncio.LimitOverrunError:
            raise ProtocolError(f"a header is over {MAX_JSON_BYTES} bytes") from None
        kind, inline = header.get("type"), header.get("data") or {}
        if not isinstance(kind, str) or not isinstance(inline, dict):
            raise ProtocolError("a header is malformed")
        return Event(kind, inline | (_mapping(data) if data else {}), payload or None)

    async def write(self, message: Eventable) -> None:
        async with asyncio.timeout(WRITE_SECONDS):
            await async_write_event(message.event(), self._writer)

    def keep_alive(self) -> None:
        """Have the kernel end a silent connection whose other end is gone, within about a minute."""
        link = self._writer.get_extra_info("socket")
        link.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
        for option, value in ((socket.TCP_KEEPIDLE, 15), (socket.TCP_KEEPINTVL, 15), (socket.TCP_KEEPCNT, 3)):
            link.setsockopt(socket.IPPROTO_TCP, option, value)

    def close(self) -> None:
        # A peer that has stopped reading would otherwise hold the socket open.
        if self._writer.transport.get_write_buffer_size():
            self._writer.transport.abort()
        self._writer.close()


def _mapping(text: bytes) -> dict[str, Any]:
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        value = None
    if not isinstance(value, dict):
        raise ProtocolError("it is not JSON")
    return value


def _length(header: dict[str, Any], key: str, limit: int) -> int:
    length = header.get(key) or 0
    if not isinstance(length, int) or not 0 <= length <= limit:
        raise ProtocolError(f"{key} is not between 0 and {limit}")
    return length
