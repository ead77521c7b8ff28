"""The microphone and the speaker as a pair that is kept open through replugs and restarts."""

import logging
import math
import queue
import threading
import time
from contextlib import nullcontext, suppress
from typing import Protocol

from hardware.audio import BLOCK, RATE, AudioError, Samples, cards
from hardware.audio.cards import Role
from hardware.audio.health import SignalWatch
from hardware.audio.playlist import Playlist

_LOGGER = logging.getLogger(__name__)

RETRY_SECONDS = 1.0
SPEAKER_OPEN_SECONDS = 20.0
"""The speaker stays open between the replies of a conversation, so that its echo keeps one delay."""
MAX_QUEUED_BLOCKS = 10 * RATE // BLOCK
WARN_AGAIN_SECONDS = 600

Captured = tuple[Samples, Samples | None]
"""What the microphone heard, and what the speaker was given meanwhile."""


class Audio(Protocol):
    speaker: Playlist

    @property
    def fault(self) -> str | None:
        """Why nothing can be heard or said just now."""

    def start(self) -> None: ...

    def use(self, microphone: str | None, speaker: str | None) -> None:
        """Change to the cards of these names."""

    def read(self, timeout: float) -> Captured | None: ...

    def close(self) -> None: ...


class SoundSystem:
    """One thread opens and closes both cards, since looking for either needs both to be closed."""

    def __init__(
        self, microphone: str | None, speaker: str | None, lead_in_seconds: float = 0.0, gain_db: float = 0.0
    ) -> None:
        self.speaker = Playlist(lead_in_seconds)
        self._names = {Role.MICROPHONE: microphone, Role.SPEAKER: speaker}
        self._wanted_names = self._names
        self._gain = 10 ** (gain_db / 20)
        self._streams: dict[Role, cards.Stream] = {}
        self._faults: dict[Role, str] = {}
        self._blocks: queue.SimpleQueue[Captured] = queue.SimpleQueue()
        self._watch = SignalWatch()
        self._played_at = 0.0
        self._lost, self._warned_at = threading.Event(), -math.inf
        self._closing = False
        self._thread = threading.Thread(target=self._keep_open, name="cards", daemon=True)

    @property
    def fault(self) -> str | None:
        return self._faults.get(Role.MICROPHONE) or self._faults.get(Role.SPEAKER)

    def start(self) -> None:
        self._thread.start()

    def use(self, microphone: str | None, speaker: str | None) -> None:
        self._wanted_names = {Role.MICROPHONE: microphone, Role.SPEAKER: speaker}

    def read(self, timeout: float) -> Captured | None:
        try:
            captured = self._blocks.get(timeout=timeout)
        except queue.Empty:
            if not (self._thread.is_alive() or self._closing):
                raise RuntimeError("the thread that opens the sound cards has died") from None
            return None
        # Only a warning: some speakerphones send pure silence whenever the room is quiet.
        if fault := self._watch.feed(captured[0]):
            _LOGGER.warning("%s", fault)
        if self._lost.is_set() and time.monotonic() - self._warned_at > WARN_AGAIN_SECONDS:
            self._lost.clear()
            self._warned_at = time.monotonic()
            _LOGGER.warning("Some of the microphone's sound was lost, as the processor was too busy.")
        return captured

    def close(self) -> None:
        self._closing = True
        self.speaker.wanted.set()
        if self._thread.is_alive():
            self._thread.join(timeout=3)

    def _deliver(self, block: Samples, after_a_gap: bool = False) -> None:
        is_full = self._blocks.qsize() >= MAX_QUEUED_BLOCKS
        if is_full or after_a_gap:
            self._lost.set()
        if is_full:
            with suppress(queue.Empty):
                self._blocks.get_nowait()
        if len(block):
            self._blocks.put(((block * self._gain).clip(-1, 1), self.speaker.echo(len(block))))

    def _keep_open(self) -> None:
        try:
            while not self._closing:
                if self._names != self._wanted_names and self.speaker.empty:
                    self._names = self._wanted_names
                    self._shut(*Role)
                    self._faults.pop(Role.SPEAKER, None)
                self._tend_microphone()
                self._tend_speaker()
                self.speaker.wanted.wait(RETRY_SECONDS)
                self.speaker.wanted.clear()
        finally:
            self._shut(*Role)

    def _tend_microphone(self) -> None:
        if self._working(Role.MICROPHONE):
            return
        # Looking for a microphone would cut off an announcement.
        if self.speaker.empty or not self._working(Role.SPEAKER):
            self._open(Role.MICROPHONE)

    def _tend_speaker(self) -> None:
        working = self._working(Role.SPEAKER)
        if not self.speaker.empty:
            self._played_at = time.monotonic()
            if not working and not self._open(Role.SPEAKER):
                self.speaker.lose()
        elif time.monotonic() - self._played_at > SPEAKER_OPEN_SECONDS:
            self._shut(Role.SPEAKER)

    def _working(self, role: Role) -> bool:
        if role in self._streams and not self._streams[role].working:
            _LOGGER.warning("The %s stopped; opening it again.", role)
            self._shut(role)
            if role is Role.SPEAKER:
                self.speaker.lose()
            else:
                self._faults[role] = "The microphone stopped."
        return role in self._streams

    def _open(self, role: Role) -> bool:
        try:
            try:
                self._streams[role] = self._stream(role)
            except AudioError:
                self._shut(*Role)
                cards.rescan()
                self._streams[role] = self._stream(role)
        except AudioError as error:
            if self._faults.get(role) != str(error):
                _LOGGER.error("%s", error)
            self._faults[role] = str(error)
            return False
        if self._faults.pop(role, None):
            _LOGGER.info("The %s is back.", role)
        return True

    def _stream(self, role: Role) -> cards.Stream:
        with cards.unlogged() if role in self._faults else nullcontext():
            if role is Role.MICROPHONE:
                return cards.Capture(self._names[role], self._deliver)
            return cards.Playback(self._names[role], self.speaker)

    def _shut(self, *roles: Role) -> None:
        for role in roles:
            if stream := self._streams.pop(role, None):
                stream.close()
