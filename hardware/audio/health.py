"""Telling a live microphone from one that is listed but deaf."""

import numpy as np

from hardware.audio import RATE, Samples

HUM_LINES = 12
HUM_SHARE = 0.999
SILENCE = "The microphone sends only silence: unmute it (see `alsamixer`), or plug it in again."


def diagnose(samples: Samples) -> str | None:
    """What is wrong with about a second of sound, as a sentence; None if it could be a room."""
    if np.ptp(samples) == 0:
        return SILENCE
    power = np.abs(np.fft.rfft((samples - samples.mean()) * np.hanning(len(samples)))) ** 2
    # A room spreads its sound over the spectrum; a stuck converter repeats a few tones.
    if np.sort(power)[-5 * HUM_LINES :].sum() > HUM_SHARE * power.sum():
        return "The microphone sends only a hum: unplug it and plug it in again."
    return None


class SignalWatch:
    """Looks at one second in every ten, and reports a fault that has lasted two minutes.

    Some speakerphones send pure silence whenever the room is quiet. One that has come back from
    silence is taken for such, and only a whole day of it is then a fault.
    """

    EVERY = 10 * RATE
    LOOKS = 12
    GATED_AFTER = 5 * RATE
    """Longer than the silence with which any card may start."""
    LONGEST_QUIET = 24 * 3600 * RATE

    def __init__(self) -> None:
        self._position = 0
        self._blocks: list[Samples] = []
        self._bad_looks = 0
        self._silent_for = 0
        self._gated = False

    def feed(self, block: Samples) -> str | None:
        """The fault, once for each spell of it."""
        if np.ptp(block) == 0:
            self._silent_for += len(block)
        else:
            self._gated |= self._silent_for >= self.GATED_AFTER
            self._silent_for = 0
        if self._position < RATE:
            self._blocks.append(block)
        self._position += len(block)
        if self._position < self.EVERY:
            return None
        fault = diagnose(np.concatenate(self._blocks))
        if fault == SILENCE and self._gated and self._silent_for < self.LONGEST_QUIET:
            fault = None
        self._position, self._blocks = 0, []
        self._bad_looks = self._bad_looks + 1 if fault else 0
        return fault if self._bad_looks == self.LOOKS else None
