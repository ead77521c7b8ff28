"""A virtual room: a PulseAudio server of its own, with a person who speaks and listens in it."""

import os
import re
import shutil
import subprocess
import tempfile
import threading
import time
from pathlib import Path

import numpy as np

from pipeline.speech.sound import RATE, from_pcm, to_pcm, trimmed
from pipeline.speech.whisper import Dictation
from tests.launcher import wait_for
from tests.voices import JOHN, spoken, whisper

RAW = ["--raw", "--format=s16le", f"--rate={RATE}", "--channels=1", "--latency-msec=100"]
AUDIBLE = 0.003
CHIME_SECONDS = 0.4
MAX_HEARD_BYTES = 2 * RATE * 300


class Room:
    """A process started with `env` has the room as its default microphone and speaker.

    With `echo`, the speaker is heard by the microphone. Every method blocks.
    """

    def __init__(self, *, echo=False, voice=JOHN):
        self._echo, self._voice = echo, voice
        self._folder = Path(tempfile.mkdtemp(prefix="saywhen-room-"))
        self.env = {
            "PULSE_SERVER": f"unix:{self._folder}/socket",
            "PULSE_SOURCE": "room.monitor",
            "PULSE_SINK": "speaker",
        }
        self._own_env = (
            os.environ | self.env | {"HOME": str(self._folder), "XDG_RUNTIME_DIR": str(self._folder)}
        )
        self._processes = []
        self._heard = bytearray()

    def __enter__(self):
        try:
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self._folder, ignore_errors=True)

    def start(self):
        modules = [
            f"module-native-protocol-unix socket={self._folder}/socket auth-anonymous=1",
            # With rewinds, clips lose their beginnings.
            *(
                f"module-null-sink sink_name={sink} rate={RATE} channels=1 norewinds=1"
                for sink in ("room", "speaker")
            ),
        ]
        flags = ["-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm=yes"]
        self._spawn(["pulseaudio", *flags, *(f"--load={module}" for module in modules)])
        wait_for(lambda: b"speaker" in self._run("pactl", "list", "short", "sinks").stdout, "PulseAudio", 60)
        # The first also keeps the room's latency short while no satellite is listening.
        self._spawn(["parec", "--device=room.monitor", *RAW])
        listener = self._spawn(["parec", "--device=speaker.monitor", *RAW], subprocess.PIPE)
        threading.Thread(target=self._listen, args=[listener.stdout], daemon=True).start()
        self._heard.clear()
        wait_for(lambda: self._heard, "sound in the room", 60)
        if self._echo:
            self.add_echo()

    def add_echo(self):
        """Until the next restart."""
        loop = ["module-loopback", "source=speaker.monitor", "sink=room", "latency_msec=60"]
        self._run("pactl", "load-module", *loop, check=True)

    def stop(self):
        while self._processes:
            process = self._processes.pop()
            process.kill()
            process.wait()
        (self._folder / "socket").unlink(missing_ok=True)

    def restart(self):
        self.stop()
        self.start()

    def say(self, *parts):
        """Say texts, with seconds of silence between them. What the speaker played before is forgotten."""
        self.play(spoken(*parts, voice=self._voice))

    def play(self, samples):
        self._heard.clear()
        self._run("pacat", "--device=room", *RAW, input=to_pcm(samples), check=True)

    def listen(self, timeout=30, quiet=1.0):
        """What the speaker has played, once that is more than a chime and has ended; None if it is not."""
        deadline = time.monotonic() + timeout
        while True:
            sound = self._sound()
            loud = np.flatnonzero(np.abs(sound) > AUDIBLE)
            if len(np.unique(loud // 160)) > CHIME_SECONDS * 100:
                if len(sound) - loud[-1] > quiet * RATE:
                    return trimmed(sound)
                if time.monotonic() > deadline + 120:
                    raise TimeoutError("the speaker never fell silent")
            elif time.monotonic() > deadline:
                return None
            time.sleep(0.1)

    def hear(self, until="", timeout=30):
        """The satellite's words, or "" if it says none. Sits through pauses until they match `until`."""
        text = ""
        for quiet in (1.0, 3.0, 6.0):
            if (sound := self.listen(timeout, quiet)) is None:
                break
            text = whisper().transcribe(Dictation(sound)).text
            if re.search(until, text, re.IGNORECASE):
                break
        return text

    def _sound(self):
        return from_pcm(bytes(self._heard))

    def _listen(self, stream):
        with stream:
            while block := stream.read(1600):
                self._heard += block
                del self._heard[:-MAX_HEARD_BYTES]

    def _spawn(self, command, stdout=subprocess.DEVNULL):
        self._processes.append(
            subprocess.Popen(command, env=self._own_env, stdout=stdout, stderr=subprocess.DEVNULL)
        )
        return self._processes[-1]

    def _run(self, *command, **options):
        return subprocess.run(command, env=self._own_env, capture_output=True, timeout=120, **options)
