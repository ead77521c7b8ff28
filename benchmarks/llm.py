"""How the configured language model does on the acceptance cases, and what a turn costs.

script/bench llm [--mode always|fallback] [--only ID_REGEX] [--json] [CASES.yaml ...]
"""

import argparse
import json
import logging
import os
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

from satellite import cli
from satellite.errors import UserError
from satellite.settings import load_settings
from satellite.wiring import llm_options

ACCEPTANCE = Path(__file__).parents[1] / "tests/acceptance"
METER = "SAYWHEN_BENCH_METER"


class Meter(logging.FileHandler):
    def format(self, record):
        return json.dumps(record.measured, default=str)


def chat(path):
    """The product as the judge runs it, with each call and each turn of the model's noted in a file."""
    usage = logging.getLogger("pipeline.reading.usage")
    usage.setLevel(logging.DEBUG)
    usage.addHandler(Meter(path))
    usage.propagate = False
    sys.argv = ["saywhen", "chat", "--json"]
    cli.main()


def play(options, cases, only=None):
    """The judge's results, and what the model was asked."""
    with tempfile.TemporaryDirectory() as name:
        meter, results, settings = (Path(name, file) for file in ("meter", "results", "settings.yaml"))
        meter.touch()
        environment = {key: value for key, value in os.environ.items() if not key.startswith("SAYWHEN_")}
        llm = (
            {key: getattr(options, key) for key in ("url", "model", "mode", "timeout_seconds")}
            if options
            else {}
        )
        settings.write_text(json.dumps({"llm": llm}))
        environment |= {
            METER: str(meter),
            "SAYWHEN_CONFIG": str(settings),
            "PYTHONPATH": str(ACCEPTANCE.parents[1]),
        }
        environment |= {"SAYWHEN_LLM_KEY": options.key} if options and options.key else {}
        patience = 60 + (options.timeout_seconds if options else 0)
        command = [
            ACCEPTANCE / "judge",
            "run",
            *cases,
            "--quiet",
            "--json",
            results,
            "--timeout",
            str(patience),
        ]
        command += [
            "--command",
            shlex.join([sys.executable, "-m", "benchmarks.llm"]),
            *(["--only", only] if only else []),
        ]
        if subprocess.run(command, env=environment, stdout=sys.stderr, check=False).returncode:
            raise UserError("The judge could not run; see above.")
        return json.loads(results.read_text()), costs(
            [json.loads(line) for line in meter.read_text().splitlines()]
        )


def costs(records):
    turns = [record for record in records if "seconds" in record]
    calls = [record["usage"] for record in records if isinstance(record.get("usage"), dict)]

    def a_turn(amounts):
        return round(sum(amounts) / max(1, len(turns)), 2)

    return {
        "turns_asked": len(turns),
        "turns_left_to_the_parser": sum(turn["failed"] for turn in turns),
        "seconds_a_turn": a_turn(turn["seconds"] for turn in turns),
        "prompt_tokens_a_turn": a_turn(call.get("prompt_tokens") or 0 for call in calls),
        "answer_tokens_a_turn": a_turn(call.get("completion_tokens") or 0 for call in calls),
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", default=sorted((ACCEPTANCE / "cases").glob("*.yaml")))
    parser.add_argument("--mode", choices=("always", "fallback"), default="always")
    parser.add_argument("--only", metavar="ID_REGEX")
    parser.add_argument("--json", action="store_true")
    arguments = parser.parse_args()
    os.environ["SAYWHEN_LLM_MODE"] = arguments.mode
    try:
        if not (options := llm_options(load_settings(None))):
            raise UserError("No language model is set; set SAYWHEN_LLM_URL and SAYWHEN_LLM_MODEL.")
        results, cost = play(options, arguments.cases, arguments.only)
    except UserError as error:
        sys.exit(str(error))
    score = {key: results["summary"][key] for key in ("cases", "right", "wrong", "not_done")}
    figures = {"model": options.model, "mode": options.mode, **score, **cost}
    lines = (f"{name.replace('_', ' '):28}{value}" for name, value in figures.items())
    print(json.dumps(figures) if arguments.json else "\n".join(lines))


if __name__ == "__main__":
    chat(os.environ[METER]) if METER in os.environ else main()
