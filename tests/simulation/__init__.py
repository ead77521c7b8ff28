"""Play automations through days or years in a real Home Assistant, under the judge's virtual clock.

Home Assistant needs a newer Python than ours, so it runs in the judge's environment and speaks JSON lines.
"""

import json
import os
import select
import subprocess
import tempfile
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

ACCEPTANCE = Path(__file__).parent.parent / "acceptance"
PATIENCE_SECONDS = 240


class Change(NamedTuple):
    """Any entity may be set to any state: `unavailable`, or one that the house lacks, such as an `event`.

    `bus.TYPE` is no entity: it fires that event, with the attributes as its data.
    """

    time: datetime
    entity_id: str
    state: str
    attributes: dict | None = None


class Happening(NamedTuple):
    time: datetime
    what: str
    """`notify.NAME`, `announced`, or `ENTITY activated`."""
    text: str


@dataclass(frozen=True)
class Outcome:
    runs: list[datetime]
    """When an automation got past its conditions and its mode."""
    happenings: list[Happening]
    changes: list[Change]
    """Every state at the start, then every change to one, whatever caused it."""
    errors: list[str]
    """What Home Assistant logged as errors."""
    calls: list[tuple[str, dict]]
    """Each action that was called, with its data."""


class Refused(Exception):
    """Home Assistant would not load an automation."""


class Simulation:
    def __init__(self, process):
        self._process = process

    def play(self, automations, start, end, changes=(), initial=None):
        """`initial` gives entities a state, or a state and attributes, just before `start`."""
        states = {
            key: value if isinstance(value, tuple) else (value, None)
            for key, value in (initial or {}).items()
        }
        reply = self._ask(
            {
                "automations": automations,
                "start": start.timestamp(),
                "end": end.timestamp(),
                "initial": [[entity_id, *value] for entity_id, value in states.items()],
                "changes": [[change[0].timestamp(), *Change(*change)[1:]] for change in changes],
            }
        )
        if "refused" in reply:
            raise Refused(reply["refused"])
        return Outcome(
            runs=[_moment(at) for at in reply["runs"]],
            happenings=[Happening(_moment(at), *rest) for at, *rest in reply["happenings"]],
            changes=[Change(_moment(at), *rest) for at, *rest in reply["changes"]],
            errors=reply["errors"],
            calls=[tuple(call) for call in reply["calls"]],
        )

    def _ask(self, request):
        print(json.dumps(request), file=self._process.stdin, flush=True)
        ready, _, _ = select.select([self._process.stdout], [], [], PATIENCE_SECONDS)
        if not (line := ready and self._process.stdout.readline()):
            raise RuntimeError("The simulated Home Assistant gave no answer; see its standard error.")
        return json.loads(line)


@contextmanager
def simulation(house):
    """`house` is a name or a path. Starting takes some seconds, and each play starts afresh, so share one."""
    script = Path(__file__).parent / "inside" / "play.py"
    cache, python = _judge_environment()
    with tempfile.TemporaryDirectory(prefix="saywhen-simulation-") as folder:
        command = [
            python,
            "-I",
            "-X",
            f"pycache_prefix={cache / 'pycache'}",
            script,
            ACCEPTANCE,
            house,
            folder,
        ]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
            try:
                yield Simulation(process)
            finally:
                process.kill()


def _judge_environment():
    """Where the `judge` script keeps it; running that script builds it if it is missing."""
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "saywhen-judge"
    pins = (ACCEPTANCE / "requirements.txt").read_bytes()
    checksum = subprocess.run(["cksum"], input=pins, capture_output=True, check=True).stdout.split()[0]
    python = cache / f"env-{checksum.decode()}" / "bin" / "python"
    if not python.exists():
        subprocess.run([ACCEPTANCE / "judge", "--help"], stdout=subprocess.DEVNULL, check=True)
    return cache, python


def _moment(timestamp):
    return datetime.fromtimestamp(timestamp, UTC)
