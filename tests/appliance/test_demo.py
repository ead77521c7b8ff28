"""script/demo, with piped input."""

import os
import re
import socket
import subprocess
import sys

from tests.appliance.steps import RULE
from tests.launcher import wait_for
from tests.launcher.environments import ROOT


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def start_demo(folder):
    return subprocess.Popen(
        [sys.executable, "-m", "tests.launcher.demo"],
        cwd=ROOT,
        env=os.environ | {"TMPDIR": str(folder)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )


def test_what_it_says_to_try_works_and_it_cleans_up(tmp_path):
    with start_demo(tmp_path) as demo:
        print(
            RULE,
            "Yes.",
            "/set nothing 1",
            "/set sensor.bedroom_co2 1400",
            sep="\n",
            file=demo.stdin,
            flush=True,
        )
        output = ""
        for line in demo.stdout:
            output += line
            if "you: /set sensor" in line:
                page = re.search(r"http://127.0.0.1:(\d+) +\(saywhen's own page", output)
                wait_for(lambda: is_listening(int(page[1])), "the page")  # noqa: B023
                print(*["/states"] * 10, sep="\n", file=demo.stdin)  # Time for a busy machine.
                demo.stdin.close()
    assert demo.returncode == 0
    assert RULE in output.partition("you:")[0]
    assert "nothing can't be set" in output
    assert "* fan.purifier is now on" in output
    assert re.search(r"http://127.0.0.1:\d+/config/automation", output)
    assert not list(tmp_path.glob("saywhen*"))
