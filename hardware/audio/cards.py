"""Finding sound cards by name, and opening them at whatever rate and channels they offer."""

import ctypes
import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Any

import numpy as np
import soxr

from hardware.audio import BLOCK, RATE, AudioError, Samples
from hardware.audio.playlist import Playlist

STALLED_AFTER_SECONDS = 2.0
PLAYED_BLOCK_SECONDS = 0.02
PLAYED_AHEAD_SECONDS = 0.12
CAPTURE_BUFFER_SECONDS = 0.9
PERIODS = 32


class Role(StrEnum):
    MICROPHONE = "microphone"
    SPEAKER = "speaker"


_RATES = {Role.MICROPHONE: (RATE, 48_000, 44_100, 32_000), Role.SPEAKER: (22_050, 48_000, 44_100, RATE)}


@dataclass(frozen=True)
class Card:
    index: int
    name: str
    inputs: int
    outputs: int
    rate: int

    def channels(self, role: Role) -> int:
        return self.inputs if role is Role.MICROPHONE else self.outputs

    @property
    def voice_channel(self) -> int:
        """An array's first channel is the processed one, but the XVF3800 shapes that for calls."""
        return 1 if "xvf3800" in self.name.casefold() and self.inputs > 1 else 0


def portaudio() -> Any:
    """Importing sounddevice loads PortAudio and probes every card, so it waits until it is needed."""
    try:
        import sounddevice
    except OSError:
        raise AudioError("PortAudio is missing: install it with `sudo apt install libportaudio2`.") from None
    return sounddevice


def rescan() -> None:
    """PortAudio lists cards only as it starts. No stream may be open."""
    library = portaudio()
    with suppress(library.PortAudioError):
        library._terminate()
    with suppress(library.PortAudioError):
        library._initialize()


def list_cards() -> list[Card]:
    library = portaudio()
    try:
        found = library.query_devices()
    except library.PortAudioError:
        return []
    return [
        Card(
            card["index"],
            card["name"],
            card["max_input_channels"],
            card["max_output_channels"],
            round(card["default_samplerate"]),
        )
        for card in found
    ]


def holder(role: Role, proc: Path = Path("/proc")) -> str | None:
    """The program that has a card open, by ALSA's own account."""
    for status in sorted(
        proc.glob(f"asound/card*/pcm*{'c' if role is Role.MICROPHONE else 'p'}/sub*/status")
    ):
        with suppress(OSError):
            for line in status.read_text().splitlines():
                if line.startswith("owner_pid"):
                    pid = line.partition(":")[2].strip()
                    return f"{(proc / pid / 'comm').read_text().strip()} (process {pid})"
    return None


def _unusable(role: Role, cause: str, cure: str) -> AudioError:
    # PortAudio doesn't list a busy card at all, so any failure may be this one.
    if program := holder(role):
        return AudioError(f"{cause}, and {program} is holding a {role}: stop that program, or {cure}.")
    return AudioError(f"{cause}: {cure}.")


def find_card(role: Role, name: str | None) -> Card:
    cards = [card for card in list_cards() if card.channels(role)]
    if not cards:
        raise _unusable(
            role, f"No {role} was found", "plug one in and check that this user is in the audio group"
        )
    if name is None:
        default = portaudio().default.device[0 if role is Role.MICROPHONE else 1]
        return next((card for card in cards if card.index == default), cards[0])
    if matches := [card for card in cards if name.casefold() in card.name.casefold()]:
        return min(matches, key=lambda card: len(card.name))
    names = ", ".join(repr(card.name) for card in cards)
    raise _unusable(
        role, f"No {role} is called {name!r}", f"plug it in or set audio.{role} to one of {names}"
    )


def _allow_many_periods(library: Any) -> None:
    """PortAudio cuts ALSA's buffer in four, so one that outlasts a busy moment would arrive in late lumps."""
    with suppress(AttributeError, OSError):
        ctypes.CDLL(library._libname).PaAlsa_SetNumPeriods(PERIODS)


@contextmanager
def unlogged() -> Iterator[None]:
    """PortAudio and ALSA print every failed attempt, and a retry each second would fill the journal."""
    with Path(os.devnull).open("w") as nowhere, os.fdopen(os.dup(2), "w") as kept:
        os.dup2(nowhere.fileno(), 2)
        try:
            yield
        finally:
            os.dup2(kept.fileno(), 2)


class Stream:
    """An open card, which calls back from a thread of PortAudio's."""

    def __init__(self, role: Role, name: str | None) -> None:
        card, library = find_card(role, name), portaudio()
        self._called_at = time.monotonic()
        self._channel = card.voice_channel if role is Role.MICROPHONE else 0
        _allow_many_periods(library)
        for rate in dict.fromkeys((*_RATES[role], card.rate)):
            for channels in dict.fromkeys(
                (self._channel + 1, min(2, card.channels(role)), card.channels(role))
            ):
                with suppress(library.PortAudioError):
                    self._stream = self._open(library, rate, device=card.index, channels=channels)
                    try:
                        self._stream.start()
                    except library.PortAudioError:
                        self._stream.close()
                        raise
                    return
        raise _unusable(role, f"The {role} {card.name!r} won't open", f"plug it in again or set audio.{role}")

    def _open(self, library: Any, rate: int, **card: int) -> Any:
        raise NotImplementedError

    @property
    def working(self) -> bool:
        return bool(self._stream.active) and time.monotonic() - self._called_at < STALLED_AFTER_SECONDS

    def close(self) -> None:
        self._stream.close(ignore_errors=True)


class Capture(Stream):
    def __init__(self, name: str | None, deliver: Callable[[Samples, bool], None]) -> None:
        """`deliver` is also told whether the card lost sound before this block."""
        self._deliver = deliver
        super().__init__(Role.MICROPHONE, name)

    def _open(self, library: Any, rate: int, **card: int) -> Any:
        resampler = None if rate == RATE else soxr.ResampleStream(rate, RATE, 1, quality="MQ")

        def captured(data: Samples, _count: int, _times: object, status: Any) -> None:
            self._called_at = time.monotonic()
            mono = data[:, self._channel].copy()
            self._deliver(resampler.resample_chunk(mono) if resampler else mono, status.input_overflow)

        return library.InputStream(
            rate,
            BLOCK * rate // RATE,
            dtype="float32",
            latency=CAPTURE_BUFFER_SECONDS,
            callback=captured,
            **card,
        )


class Playback(Stream):
    def __init__(self, name: str | None, playlist: Playlist) -> None:
        self._playlist = playlist
        super().__init__(Role.SPEAKER, name)

    def _open(self, library: Any, rate: int, **card: int) -> Any:
        def fill(data: Samples, count: int, *_: object) -> None:
            self._called_at = time.monotonic()
            data[:] = self._playlist.pull(count, rate)[:, None]

        block = round(rate * PLAYED_BLOCK_SECONDS)
        return library.OutputStream(
            rate, block, dtype="float32", latency=PLAYED_AHEAD_SECONDS, callback=fill, **card
        )


def record(name: str | None, seconds: float) -> Samples:
    blocks: list[Samples] = []
    stream = Capture(name, lambda block, _after_a_gap: blocks.append(block))
    try:
        while sum(map(len, blocks)) < seconds * RATE:
            if not stream.working:
                raise AudioError("The microphone stopped sending sound: plug it in again.")
            time.sleep(0.05)
    finally:
        stream.close()
    return np.concatenate(blocks)


def play(name: str | None, samples: Samples, rate: int) -> None:
    playlist = Playlist()
    playlist.play(samples, rate)
    stream = Playback(name, playlist)
    try:
        while not playlist.empty:
            if not stream.working:
                raise AudioError("The speaker stopped taking sound: plug it in again.")
            time.sleep(0.05)
        time.sleep(3 * PLAYED_AHEAD_SECONDS)
    finally:
        stream.close()
