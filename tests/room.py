"""A virtual room: a PulseAudio server of its own, with a person who speaks and listens in it."""

import os
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

import numpy as np

from pipeline.speech.sound import RATE, from_pcm, to_pcm, trimmed
from tests.launcher import wait_for
from tests.voices import JOHN, spoken

TELLTALE = Path(__file__).parent / "launcher/telltale.py"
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
        self._spoken = self._folder / "spoken"
        self._spoken.touch()
        self.program = (sys.executable, "-P", TELLTALE, self._spoken)
        """For a `Satellite` whose words the person is to `hear`."""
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
        self._spoken.write_text("")
        self._run("pacat", "--device=room", *RAW, input=to_pcm(samples), check=True)

    def listen(self, timeout=30, quiet=1.0):
        """What the speaker has played, once that is more than a chime and has ended; None if it is not."""
        deadline = time.monotonic() + timeout
        while True:
            if self._is_more_than_a_chime():
                sound = self._sound()
                if len(sound) - np.flatnonzero(np.abs(sound) > AUDIBLE)[-1] > quiet * RATE:
                    return trimmed(sound)
                if time.monotonic() > deadline + 120:
                    raise TimeoutError("the speaker never fell silent")
            elif time.monotonic() > deadline:
                return None
            time.sleep(0.1)

    def hear(self, timeout=30):
        """The last reply since the person spoke, once it has sounded; "" if there is none.

        Its words are those that `program` spoke: a transcriber's differ from one processor to the next.
        """
        deadline = time.monotonic() + timeout
        while not self._spoken.read_text(encoding="utf-8").endswith("\n"):
            if time.monotonic() > deadline + (120 if self._is_more_than_a_chime() else 0):
                return ""
            time.sleep(0.1)
        assert self.listen(timeout) is not None, "The reply made no sound."
        return self._spoken.read_text(encoding="utf-8").splitlines()[-1]

    @property
    def has_sounded(self):
        """Since the person began to speak."""
        return bool((np.abs(self._sound()) > AUDIBLE).any())

    def _is_more_than_a_chime(self):
        return len(np.unique(np.flatnonzero(np.abs(self._sound()) > AUDIBLE) // 160)) > CHIME_SECONDS * 100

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
