"""Taking the satellite's own voice out of what it hears."""

import numpy as np
from pywebrtc_audio import EchoCanceller

from pipeline.speech.sound import FRAME, RATE, Samples, decibels

CANCELLER_STEP = 160
CANCELLER_HEAD_START, CANCELLER_REACH = RATE // 100, RATE // 10
"""The canceller is given the played sound just ahead of its echo, however late that comes."""
RINGS_FOR = RATE // 2
HEARD_WINDOW, PLAYED_WINDOW = 16 * FRAME, 64 * FRAME
ECHO_PROMINENCE = 11.0
DECAY_DECIBELS_A_SECOND = 70
DRIFT = 64
RESIDUE_DECIBELS = -18
FORGET_AFTER = 3 * RATE
_TAPER = np.minimum(1, np.minimum(np.arange(HEARD_WINDOW), np.arange(HEARD_WINDOW)[::-1]) / 64)


class EchoFinder:
    """Whether the speaker is heard by the microphone, and how many samples later."""

    def __init__(self) -> None:
        self.delay: int | None = None
        self.played = np.zeros(PLAYED_WINDOW, np.float32)
        self._heard = np.zeros(HEARD_WINDOW, np.float32)
        self._since_looked = 0
        self._played_unheard = 0

    @property
    def absent(self) -> bool:
        return self._played_unheard > FORGET_AFTER

    def feed(self, heard: Samples, played: Samples) -> None:
        self._heard = np.concatenate([self._heard, heard])[-HEARD_WINDOW:]
        self.played = np.concatenate([self.played, played])[-PLAYED_WINDOW:]
        self._since_looked += len(heard)
        self._played_unheard += int(np.count_nonzero(played))
        if self.absent:
            self.delay = None
        # The first echo has to be found before it is taken for a person.
        undecided = self.delay is None and not self.absent
        if (undecided or self._since_looked >= HEARD_WINDOW) and self.played.any():
            self._since_looked = 0
            if (delay := self._look()) is not None:
                self.delay, self._played_unheard = delay, 0

    def _look(self) -> int | None:
        """The peak of the whitened cross-correlation, if it has one."""
        cross = np.fft.rfft(self.played) * np.fft.rfft(self._heard * _TAPER, PLAYED_WINDOW).conj()
        by_start = np.abs(np.fft.irfft(cross / (np.abs(cross) + 1e-9)))
        by_delay = by_start[PLAYED_WINDOW - HEARD_WINDOW :: -1]
        # A clause that was played twice gives two peaks, so the known delay is tried first.
        known = [] if self.delay is None else [(max(0, self.delay - DRIFT), self.delay + DRIFT)]
        for start, end in (*known, (0, len(by_delay))):
            delay = start + int(by_delay[start:end].argmax())
            around = by_delay[max(0, delay - 2 * FRAME) : delay + 2 * FRAME]
            if by_delay[delay] > ECHO_PROMINENCE * np.sqrt(np.mean(around**2)) + 1e-3:
                return delay
        return None


class EchoFilter:
    """WebRTC's canceller, used only while there is an echo.

    With none to learn from, as behind a speakerphone's own canceller, it mutes whoever talks over us.
    """

    def __init__(self) -> None:
        self.residue = False
        """So little of the last sound was left that it can't be a person."""
        self._finder = EchoFinder()
        self._canceller = EchoCanceller(RATE)
        self._lag: int | None = None
        self._tail = -np.inf
        self._waiting = np.zeros((2, 0), np.float32)
        self._cleaned = np.zeros(CANCELLER_STEP, np.float32)
        self._since_played = PLAYED_WINDOW

    @property
    def sounding(self) -> bool:
        """Our own sound is reaching the microphone, or would if there were an echo."""
        return self._since_played <= (self._finder.delay or 0)

    @property
    def absent(self) -> bool:
        return self._finder.absent

    def clean(self, heard: Samples, played: Samples | None) -> Samples:
        self._since_played = 0 if played is not None and played.any() else self._since_played + len(heard)
        if played is None and self._since_played > PLAYED_WINDOW:
            return heard
        self._finder.feed(heard, np.zeros_like(heard) if played is None else played)
        delay = self._finder.delay
        self.residue = False
        if delay is None or self._since_played > delay + RINGS_FOR:
            self._tail = -np.inf
            return heard
        if self._lag is None or not 0 <= delay - self._lag <= CANCELLER_REACH:
            self._lag = max(0, delay - CANCELLER_HEAD_START)
            self._canceller.reset()
        cleaned = self._cancel(heard, self._finder.played[: PLAYED_WINDOW - self._lag][-len(heard) :])
        if not self._is_echoing(decibels(heard), delay, len(heard) / RATE):
            return heard
        self.residue = decibels(cleaned) - decibels(heard) < RESIDUE_DECIBELS
        return cleaned

    def _is_echoing(self, level: float, delay: int, seconds: float) -> bool:
        """An echo dies away; whatever stays louder than that is a person, and is best left alone."""
        self._tail -= DECAY_DECIBELS_A_SECOND * seconds
        if self._since_played <= delay + FRAME:
            self._tail = max(self._tail, level)
        elif level > self._tail:
            self._tail = -np.inf
        return self._tail > -np.inf

    def _cancel(self, heard: Samples, played: Samples) -> Samples:
        waiting = np.concatenate([self._waiting, [heard, played]], axis=1)
        whole = waiting.shape[1] - waiting.shape[1] % CANCELLER_STEP
        self._waiting = waiting[:, whole:]
        if whole:
            done = self._canceller.process(waiting[0, :whole].copy(), waiting[1, :whole].copy())
            self._cleaned = np.concatenate([self._cleaned, done])
        cleaned, self._cleaned = np.split(self._cleaned, [len(heard)])
        return cleaned
