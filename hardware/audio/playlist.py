"""What is waiting to be played, and a copy of what just was, for the echo canceller."""

import asyncio
import threading
from collections import deque
from dataclasses import dataclass

import numpy as np
import soxr

from hardware.audio import RATE, Samples

MAX_QUEUED_SECONDS = 600
MAX_ECHO_SAMPLES = RATE // 2
DOZES_AFTER_SECONDS = 3.0


def resample(samples: Samples, rate: int, to: int) -> Samples:
    return samples if rate == to else np.asarray(soxr.resample(samples, rate, to), dtype=np.float32)


@dataclass
class _Clip:
    samples: Samples
    rate: int
    echo: Samples
    """The same sound at the microphone's rate; zeros if it is not to be cancelled."""
    played: int = 0


class Playlist:
    """Filled on the event loop and emptied by a card's thread."""

    def __init__(self, lead_in_seconds: float = 0.0) -> None:
        self.volume = 1.0
        self.wanted = threading.Event()
        """Set when there is something new to play."""
        self._lead_in_seconds = lead_in_seconds
        self._lock = threading.Lock()
        self._clips: deque[_Clip] = deque()
        self._paused = False
        self._lost = False
        self._echo = np.zeros(0, np.float32)
        self._quiet_seconds = DOZES_AFTER_SECONDS

    @property
    def empty(self) -> bool:
        return not self._clips

    def play(self, samples: Samples, rate: int, *, cancel_echo: bool = True) -> None:
        echo = resample(samples, rate, RATE)
        with self._lock:
            if sum(len(clip.echo) for clip in self._clips) + len(echo) > MAX_QUEUED_SECONDS * RATE:
                self._lost = True
                return
            if self._lead_in_seconds and self.empty and self._quiet_seconds >= DOZES_AFTER_SECONDS:
                silence = np.zeros(round(self._lead_in_seconds * RATE), np.float32)
                self._clips.append(_Clip(silence, RATE, silence))
            self._clips.append(_Clip(samples, rate, echo if cancel_echo else np.zeros_like(echo)))
        self.wanted.set()

    def pause(self) -> None:
        """Fall silent. The clip that is cut off will start again from its beginning."""
        with self._lock:
            self._paused = True
            if self._clips:
                self._clips[0].played = 0

    def resume(self) -> None:
        self._paused = False

    def stop(self) -> None:
        with self._lock:
            self._clips.clear()
            self._paused = self._lost = False

    def lose(self) -> None:
        """The card failed, so what was queued will never be heard."""
        with self._lock:
            self._lost |= not self.empty
            self._clips.clear()

    async def drain(self) -> bool:
        """Wait for the end, and say whether everything queued since `stop` was played."""
        while self._clips:  # noqa: ASYNC110 - a card's callback should not touch the event loop
            await asyncio.sleep(0.01)
        return not self._lost

    def pull(self, count: int, rate: int) -> Samples:
        """The next samples for a card, padded with silence."""
        sound = np.zeros(count, np.float32)
        echo = np.zeros(round(count * RATE / rate), np.float32)
        with self._lock:
            filled = 0
            while filled < count and self._clips and not self._paused:
                filled += self._take(sound[filled:], echo[filled * RATE // rate :], rate)
            self._quiet_seconds = 0.0 if filled else self._quiet_seconds + count / rate
            self._echo = np.concatenate([self._echo, echo * self.volume])[-MAX_ECHO_SAMPLES:]
        return sound * np.float32(self.volume)

    def _take(self, sound: Samples, echo: Samples, rate: int) -> int:
        clip = self._clips[0]
        if clip.rate != rate:
            clip.samples, clip.rate, clip.played = resample(clip.samples, clip.rate, rate), rate, 0
        part = clip.samples[clip.played : clip.played + len(sound)]
        sound[: len(part)] = part
        copy = clip.echo[clip.played * RATE // rate :][: len(echo)]
        echo[: len(copy)] = copy
        clip.played += len(part)
        if clip.played >= len(clip.samples):
            self._clips.popleft()
        return len(part)

    def echo(self, count: int) -> Samples | None:
        """What was played while the microphone captured this many samples; None with no card open."""
        with self._lock:
            if not len(self._echo):
                return None
            taken, self._echo = self._echo[:count], self._echo[count:]
        return np.pad(taken, (0, count - len(taken)))
