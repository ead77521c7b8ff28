"""Acceptance cases spoken through the real speech path, clean and in noise, against the same cases typed."""

import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from zlib import crc32

import yaml

from benchmarks.speech import arguments, finish
from tests.served import ACCEPTANCE

FILES = sorted((ACCEPTANCE / "cases").glob("*.yaml"))
JUDGE = [ACCEPTANCE / "judge", "run", *FILES, "--quiet", "--timeout", "300"]


def chosen(count):
    """A fair sample of every file, which stays much the same when cases are added."""
    ids = [case["id"] for path in FILES for case in yaml.safe_load(path.read_text(encoding="utf-8"))]
    return sorted(ids, key=lambda one: crc32(one.encode()))[:count]


def judge(ids, out, *command):
    only = f"^({'|'.join(map(re.escape, ids))})$"
    product = shlex.join([sys.executable, "-m", *map(str, command)])
    subprocess.run(
        [*JUDGE, "--only", only, "--command", product, "--json", out], check=True, stdout=sys.stderr
    )
    return json.loads(out.read_text())["cases"]


def spoken_cases(ids, condition, folder):
    flags = ["--log", folder / f"{condition}.heard.jsonl", *["--noisy"] * (condition == "noisy")]
    return judge(ids, folder / f"{condition}.json", "benchmarks.speech.chat", *flags)


def main():
    parser = arguments(__doc__)
    parser.add_argument("--cases", type=int, default=100, help="how many; default: %(default)s")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="keep the dialogues and transcripts here")
    options = parser.parse_args()
    ids = chosen(options.cases)
    print(f"{len(ids)} cases", flush=True)
    os.environ["SAYWHEN_CONFIG"] = os.devnull
    with tempfile.TemporaryDirectory() as scratch:
        folder = (options.keep or Path(scratch)).resolve()
        folder.mkdir(parents=True, exist_ok=True)
        results = {"typed": judge(ids, folder / "typed.json", "satellite", "chat", "--json")}
        results |= {condition: spoken_cases(ids, condition, folder) for condition in ("clean", "noisy")}
    counts = {name: Counter(case["verdict"] for case in cases) for name, cases in results.items()}
    of_typed = {name: count["right"] / max(1, counts["typed"]["right"]) for name, count in counts.items()}
    for name, count in counts.items():
        print(f"{name}: {count['right']} right, {count['wrong']} wrong, {of_typed[name]:.0%} of typed")
    wrong = (counts["clean"]["wrong"] + counts["noisy"]["wrong"]) / (2 * len(ids))
    finish(
        options, {"clean_of_typed": of_typed["clean"], "noisy_of_typed": of_typed["noisy"], "wrong": wrong}
    )


if __name__ == "__main__":
    main()
