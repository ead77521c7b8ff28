"""The real `saywhen` command as a process, on loopback."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.launcher.waiting import LOOPBACK, free_port, wait_for

SAYWHEN = Path(sys.executable).with_name("saywhen")


class Satellite:
    """`with` runs the daemon. `folder` holds its settings and state; `variables` join its environment."""

    def __init__(self, folder, variables, program=(SAYWHEN,)):
        folder.mkdir(parents=True, exist_ok=True)
        self.folder, self.settings, self._program = folder, folder / "settings.yaml", program
        self.settings.touch(0o600)
        self.environment = os.environ | {
            "SAYWHEN_CONFIG": str(self.settings),
            "SAYWHEN_STATE_DIR": str(folder / "state"),
            "SAYWHEN_WYOMING_URI": f"tcp://{LOOPBACK}:{free_port()}",
            "SAYWHEN_WEB_URI": f"http://{LOOPBACK}:{free_port()}",
            "SAYWHEN_ZEROCONF": "0",
        }
        self.environment |= variables
        self.process = None

    def __enter__(self):
        with (self.folder / "log").open("w") as log:
            self.process = subprocess.Popen(
                [*self._program, "run"],
                env=self.environment,
                cwd=tempfile.gettempdir(),
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        print(self.log())  # Shown if the test fails.

    def log(self):
        return (self.folder / "log").read_text()

    def wait_for_log(self, words="ready", seconds=600):
        wait_for(lambda: words in self.log() or self.process.poll() is not None, words, seconds)
        assert words in self.log()

    def command(self, *arguments, typed=""):
        """Any other command, to its end, with both of its streams as `stdout`."""
        return subprocess.run(
            [*self._program, *arguments],
            env=self.environment,
            cwd=tempfile.gettempdir(),
            input=typed,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            timeout=600,
        )
