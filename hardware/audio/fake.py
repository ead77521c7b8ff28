"""A microphone and a speaker with no hardware, in a room that exists only as arrays."""

import time
from collections import deque

import numpy as np

from hardware.audio import BLOCK, RATE, Samples
from hardware.audio.playlist import Playlist
from hardware.audio.system import Captured

MAX_RECORDED_BLOCKS = 120 * RATE // BLOCK


class FakeAudio:
    """Time passes one block at each `step`, or at the pace of the clock through `read`."""

    def __init__(self, *, echo: Samples | None = None, lead_in_seconds: float = 0.0) -> None:
        """`echo` is the room's impulse response from the speaker to the microphone."""
        self.speaker = Playlist(lead_in_seconds)
        self.fault: str | None = None
        self.noise: Samples | None = None
        """Heard all the time, over and over."""
        self.position = 0
        self.played: deque[Samples] = deque(maxlen=MAX_RECORDED_BLOCKS)
        self._response = echo
        self._ringing = np.zeros(0 if echo is None else len(echo) + BLOCK - 1, np.float32)
        self._to_say: deque[Samples] = deque()
        self._due = 0.0

    @property
    def talking(self) -> bool:
        return bool(self._to_say)

    def say(self, samples: Samples) -> None:
        padded = np.pad(samples, (0, -len(samples) % BLOCK))
        self._to_say.extend(padded.reshape(-1, BLOCK))

    def step(self) -> Captured:
        played = self.speaker.pull(BLOCK, RATE)
        self.played.append(played)
        heard = self._to_say.popleft().copy() if self._to_say else np.zeros(BLOCK, np.float32)
        if self.noise is not None:
            heard += self.noise.take(np.arange(self.position, self.position + BLOCK), mode="wrap")
        if self._response is not None:
            if played.any():
                self._ringing += np.convolve(played, self._response)
            heard += self._ringing[:BLOCK]
            self._ringing = np.pad(self._ringing[BLOCK:], (0, BLOCK))
        self.position += BLOCK
        return np.clip(heard, -1, 1), self.speaker.echo(BLOCK)

    def start(self) -> None:
        self._due = time.monotonic()

    def use(self, microphone: str | None, speaker: str | None) -> None:
        """It has no other cards."""

    def read(self, timeout: float) -> Captured | None:
        if self.fault:
            time.sleep(timeout)
            self.start()
            return None
        self._due += BLOCK / RATE
        time.sleep(max(0.0, self._due - time.monotonic()))
        return self.step()

    def close(self) -> None:
        self.speaker.stop()
