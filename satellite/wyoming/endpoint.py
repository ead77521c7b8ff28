"""The satellite port. It carries pairing, announcements and timers, and never the microphone."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import Protocol

from wyoming.event import Event
from wyoming.info import Info
from wyoming.ping import Pong
from wyoming.snd import Played

from . import server
from .timers import Timers
from .wire import Connection, ProtocolError

_LOG = logging.getLogger(__name__)

MAX_ANNOUNCEMENT_SECONDS = 180
MAX_WAITING_ANNOUNCEMENTS = 4
RATES = range(8000, 48001)


class Speaker(Protocol):
    async def announce(self, pcm: bytes, rate: int) -> None: ...

    def ring(self) -> None: ...


class Recording:
    """An announcement as it arrives. What goes beyond the limit is left out."""

    def __init__(self, start: Event) -> None:
        rate = start.data.get("rate")
        if not (isinstance(rate, int) and rate in RATES):
            raise ProtocolError("its audio is not at 8 to 48 kHz")
        if (start.data.get("width"), start.data.get("channels")) != (2, 1):
            raise ProtocolError("its audio is not 16-bit mono")
        self.rate = rate
        self._pcm = bytearray()

    def add(self, chunk: bytes) -> None:
        self._pcm += chunk[: 2 * self.rate * MAX_ANNOUNCEMENT_SECONDS - len(self._pcm)]

    def pcm(self) -> bytes:
        return bytes(self._pcm[: len(self._pcm) // 2 * 2])


class SatelliteEndpoint:
    """No link has sole control, so a new one works at once while a half-open one is timing out."""

    def __init__(self, info: Callable[[], Info], speaker: Speaker, on_link: Callable[[bool], None]) -> None:
        self._info, self._speaker, self._on_link = info, speaker, on_link
        self._timers = Timers(speaker.ring)
        self.links: set[Connection] = set()
        """The lasting connections from Home Assistant."""
        self._paused: set[Connection] = set()
        self._announcements: asyncio.Queue[tuple[Recording, Connection]] = asyncio.Queue(
            MAX_WAITING_ANNOUNCEMENTS
        )

    async def play_announcements(self) -> None:
        """Runs for ever, apart from the connections, which must go on answering pings."""
        while True:
            recording, connection = await self._announcements.get()
            if pcm := recording.pcm():
                await self._speaker.announce(pcm, recording.rate)
            with suppress(OSError):
                await connection.write(Played())

    async def handle(self, connection: Connection) -> None:
        recording = None
        try:
            # While muted, Home Assistant sends no pings, but still announces over the same link.
            while event := await connection.read(None if connection in self._paused else server.IDLE_SECONDS):
                if event.type == "audio-start":
                    recording = Recording(event)
                elif event.type == "audio-chunk" and recording:
                    recording.add(event.payload or b"")
                elif event.type == "audio-stop" and recording:
                    self._enqueue(recording, connection)
                    recording = None
                else:
                    await self._answer(event, connection)
        finally:
            self._paused.discard(connection)
            if connection in self.links:
                self.links.remove(connection)
                if not self.links:
                    self._on_link(False)

    async def _answer(self, event: Event, connection: Connection) -> None:
        match event.type:
            case "describe":
                await connection.write(self._info())
            case "ping":
                text = event.data.get("text")
                await connection.write(Pong(text if isinstance(text, str) and text.isprintable() else None))
            case "run-satellite":
                self._replace_paused_links(connection)
                self.links.add(connection)
                self._on_link(True)
            case "pause-satellite":
                # Also sent when Home Assistant stops or forgets us, so this alone does not mute.
                self._replace_paused_links(connection)
                self._paused.add(connection)
                connection.keep_alive()
            case kind if kind.startswith("timer-"):
                self._timers.follow(event)

    def _replace_paused_links(self, new: Connection) -> None:
        for old in self._paused - {new}:
            old.close()
        self._paused.clear()

    def _enqueue(self, recording: Recording, connection: Connection) -> None:
        try:
            self._announcements.put_nowait((recording, connection))
        except asyncio.QueueFull:
            _LOG.warning("Skipped an announcement, because %d are waiting.", MAX_WAITING_ANNOUNCEMENTS)
