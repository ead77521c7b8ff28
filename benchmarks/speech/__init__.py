"""What the speech benchmarks share."""

import argparse
import ctypes
import json
import os
import tempfile
import time
from contextlib import asynccontextmanager, closing
from pathlib import Path

import numpy as np

from satellite.settings import load_settings
from satellite.wiring import open_services
from tests.served import ServedHouse
from tests.voices import RECORDINGS, hiss, recording


def arguments(description):
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--json", action="store_true", help="end with the figures as one line of JSON")
    return parser


def finish(options, figures):
    if options.json:
        print(json.dumps({name: round(value, 4) for name, value in figures.items()}))


def cpu_seconds(process):
    """Of all its threads, by the clock that Linux keeps for each process."""
    clock = ctypes.c_int()
    if error := ctypes.CDLL(None).clock_getcpuclockid(process.pid, ctypes.byref(clock)):
        raise OSError(error, os.strerror(error))
    return time.clock_gettime(clock.value)


@asynccontextmanager
async def assistant_in(house="flat"):
    """A real Home Assistant with this house, and the real dialogue connected to it."""
    with closing(ServedHouse(house)) as served, tempfile.TemporaryDirectory() as state:
        settings = load_settings(
            Path(os.devnull), environment=served.environment | {"SAYWHEN_STATE_DIR": state}
        )
        async with open_services(settings) as services:
            await services.assistant.tidy()
            yield served, services.assistant


def noise_for(speech, decibels_below=10):
    """Recorded background noise where there is some, else a fan's, that much quieter than the speech."""
    noise = recording("noise/background.wav") if RECORDINGS.is_dir() else hiss(12)
    blocks = np.mean(speech[: len(speech) // 512 * 512].reshape(-1, 512) ** 2, axis=1)
    talking = blocks[blocks > blocks.max() / 1000].mean()
    return (noise * np.sqrt(talking / np.mean(noise**2) / 10 ** (decibels_below / 10))).astype(np.float32)
