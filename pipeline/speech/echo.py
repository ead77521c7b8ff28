"""Taking the satellite's own voice out of what it hears."""

import numpy as np
from pywebrtc_audio import EchoCanceller

from pipeline.speech.sound import FRAME, RATE, Samples

CANCELLER_STEP = 160
RINGS_FOR_SAMPLES = RATE // 2
"""How long after a sound was played its echo may still arrive."""
WINDOW = 32 * FRAME
ECHO_PROMINENCE = 9.0


class EchoFilter:
    """WebRTC's canceller, used only where and when there is an echo.

    With no echo to learn from, as behind a speakerphone's own canceller, it mutes whoever talks over us.
    """

    def __init__(self) -> None:
        self._canceller = EchoCanceller(RATE)
        self._waiting = np.zeros((2, 0), np.float32)
        self._cleaned = np.zeros(CANCELLER_STEP, np.float32)
        self._recent = np.zeros((2, WINDOW), np.float32)
        self._since_played = RINGS_FOR_SAMPLES
        self._since_looked = 0
        self._looks_without_echo = 0

    def clean(self, heard: Samples, played: Samples) -> Samples:
        both = np.stack([heard, played])
        self._since_played = 0 if played.any() else self._since_played + len(heard)
        self._look_for_echo(both)
        cleaned = self._cancel(both)
        return cleaned if self._since_played < RINGS_FOR_SAMPLES and self._looks_without_echo < 2 else heard

    def _cancel(self, both: Samples) -> Samples:
        waiting = np.concatenate([self._waiting, both], axis=1)
        whole = waiting.shape[1] - waiting.shape[1] % CANCELLER_STEP
        self._waiting = waiting[:, whole:]
        if whole:
            done = self._canceller.process(waiting[0, :whole].copy(), waiting[1, :whole].copy())
            self._cleaned = np.concatenate([self._cleaned, done])
        cleaned, self._cleaned = np.split(self._cleaned, [both.shape[1]])
        return cleaned

    def _look_for_echo(self, both: Samples) -> None:
        self._recent = np.concatenate([self._recent, both], axis=1)[:, -WINDOW:]
        self._since_looked += both.shape[1]
        heard, played = self._recent
        if self._since_looked < WINDOW // 4 or np.count_nonzero(played[: WINDOW // 2]) < WINDOW // 4:
            return
        self._since_looked = 0
        self._looks_without_echo = 0 if _contains(heard, played) else self._looks_without_echo + 1


def _contains(heard: Samples, played: Samples) -> bool:
    """Whether their whitened cross-correlation has a peak at some delay."""
    taper = np.minimum(1, np.minimum(np.arange(WINDOW), np.arange(WINDOW)[::-1]) / FRAME)
    cross = np.fft.rfft(heard * taper, 2 * WINDOW) * np.fft.rfft(played * taper, 2 * WINDOW).conj()
    by_delay = np.abs(np.fft.irfft(cross / (np.abs(cross) + 1e-9))[:RINGS_FOR_SAMPLES])
    return bool(by_delay.max() > ECHO_PROMINENCE * np.sqrt(np.mean(by_delay**2)))
