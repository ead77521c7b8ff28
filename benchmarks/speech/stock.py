"""The stock stack: the real wyoming-faster-whisper and wyoming-piper, in an environment of their own."""

import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from typing import NamedTuple

import numpy as np
from wyoming.asr import Transcribe, Transcript
from wyoming.audio import AudioChunk, AudioStart, AudioStop
from wyoming.client import AsyncTcpClient
from wyoming.tts import Synthesize

from benchmarks.speech import cpu_seconds
from pipeline.speech.models import voice_file, whisper_folder
from pipeline.speech.options import SpeechOptions
from pipeline.speech.sound import RATE, silence, to_pcm
from tests.launcher.environments import CACHE, _uv
from tests.launcher.waiting import LOOPBACK, free_port, wait_for

# faster-whisper can't read the server's WAV files through av 19.
PACKAGES = ("wyoming-faster-whisper==3.8.1", "wyoming-piper==2.5.2", "av<19")
FOLDER = CACHE / "stock-speech"
CLOSING_SILENCE = 0.7
"""What Home Assistant waits by default before it ends a turn."""


class Server(NamedTuple):
    port: int
    process: subprocess.Popen

    def clocks(self):
        """Seconds on the wall, and of its CPU."""
        return np.array([time.monotonic(), cpu_seconds(self.process)])


def _python():
    python, complete = FOLDER / "bin/python", FOLDER / "complete"
    if not complete.exists() or complete.read_text() != str(PACKAGES):
        print(f"Installing the stock servers in {FOLDER}; this happens once.", file=sys.stderr)
        subprocess.run(
            [_uv(), "venv", "-q", "--clear", "--no-project", "--python", sys.executable, FOLDER], check=True
        )
        subprocess.run([_uv(), "pip", "install", "-q", "--python", python, *PACKAGES], check=True)
        complete.write_text(str(PACKAGES))
    return python


@contextmanager
def _server(module, *flags):
    port = free_port()
    command = [_python(), "-m", module, "--uri", f"tcp://{LOOPBACK}:{port}", *flags]
    with (FOLDER / f"{module}.log").open("w") as log:
        process = subprocess.Popen(command, stdout=log, stderr=log)

    def listening():
        if process.poll() is not None:
            raise SystemExit(f"{module} stopped: see {log.name}.")
        with socket.socket() as probe:
            return probe.connect_ex((LOOPBACK, port)) == 0

    try:
        wait_for(listening, module, 300)
        yield Server(port, process)
    finally:
        process.kill()
        process.wait()


def whisper_server(model="base", beam=5):
    flags = [
        "--data-dir",
        FOLDER / "data",
        "--local-files-only",
        "--language",
        "en",
        "--beam-size",
        str(beam),
    ]
    return _server("wyoming_faster_whisper", "--model", whisper_folder(model), *flags)


def piper_server(voice=SpeechOptions.voice):
    folder = voice_file(voice).parent
    return _server("wyoming_piper", "--voice", voice, "--data-dir", folder, "--download-dir", FOLDER / "data")


async def transcribe(server, samples):
    """The text, and the `clocks` from the end of the stream until it came."""
    pcm = to_pcm(samples) + to_pcm(silence(CLOSING_SILENCE))
    async with AsyncTcpClient(LOOPBACK, server.port) as client:
        await client.write_event(Transcribe(language="en").event())
        await client.write_event(AudioStart(RATE, 2, 1).event())
        for at in range(0, len(pcm), RATE):
            await client.write_event(AudioChunk(RATE, 2, 1, pcm[at : at + RATE]).event())
        began = server.clocks()
        await client.write_event(AudioStop().event())
        while not Transcript.is_type((event := await client.read_event()).type):
            pass
        return Transcript.from_event(event).text, server.clocks() - began


async def first_sound(server, text):
    """The `clocks` until the first chunk of speech."""
    async with AsyncTcpClient(LOOPBACK, server.port) as client:
        began, first = server.clocks(), None
        await client.write_event(Synthesize(text).event())
        while not AudioStop.is_type((event := await client.read_event()).type):
            if first is None and AudioChunk.is_type(event.type):
                first = server.clocks() - began
        return first
