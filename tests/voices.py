"""People for tests and benchmarks: Piper voices other than the satellite's, and human recordings."""

import hashlib
import os
import wave
from functools import cache
from pathlib import Path

import numpy as np

from hardware.audio.playlist import resample
from pipeline.speech.models import cache_folder
from pipeline.speech.piper import Piper
from pipeline.speech.sound import RATE, from_pcm, silence, to_pcm
from pipeline.speech.whisper import Whisper

JOHN, CORI = "en_US-john-medium", "en_GB-cori-high"
RECORDINGS = Path(__file__).resolve().parents[2] / "shared" / "audio-data"
LOUDNESS = 0.5


@cache
def piper(voice):
    return Piper(voice, steady=True)


@cache
def whisper(model="base"):
    return Whisper(model)


def spoken(*parts, voice=JOHN):
    """Texts, with seconds of silence between them, as 16 kHz sound that is the same every time."""
    return np.concatenate([_said(part, voice) if isinstance(part, str) else silence(part) for part in parts])


def _said(text, voice):
    path = (
        cache_folder().parent / "clips" / f"{hashlib.sha256(f'{voice} {text}'.encode()).hexdigest()[:24]}.pcm"
    )
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        partial = path.with_suffix(f".{os.getpid()}")
        partial.write_bytes(to_pcm(resample(*piper(voice).synthesize(text), RATE) * LOUDNESS))
        partial.rename(path)
    return from_pcm(path.read_bytes())


def recording(name):
    with wave.open(str(RECORDINGS / name)) as file:
        return from_pcm(file.readframes(file.getnframes()))


def hiss(seconds, level=0.01, seed=0):
    """Noise that falls with frequency, like a fan's; `level` is its root mean square."""
    count = round(seconds * RATE)
    spectrum = np.fft.rfft(np.random.default_rng(seed).normal(size=count))
    noise = np.fft.irfft(spectrum / np.sqrt(np.maximum(np.fft.rfftfreq(count, 1 / RATE), 100)), count)
    return (noise * level / noise.std()).astype(np.float32)


def room_response(gain=0.5, delay=0.1):
    """From the speaker to the microphone: a direct path after `delay`, then 0.3 s of reverberation."""
    tail = np.random.default_rng(0).normal(size=4800) * 0.02 * np.exp(-np.arange(4800) / 700)
    return (gain * np.concatenate([silence(delay), [1], tail])).astype(np.float32)
