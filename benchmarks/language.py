"""Whether the rule language can say what the acceptance cases ask for.

script/bench language [--json] [--sample N] [--show] [CASES.yaml ...]

Each reference is printed as a program, and that text is parsed and compiled. A program with a handle in it is
a miss. The judge's simulator compares the others with their references, but for those that have the same
normal form, of which it tries a seeded sample.
"""

import argparse
import json
import random
import subprocess
import sys
import tempfile
from collections import Counter
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

import yaml

from pipeline.program.compiling import Context, compile_rules
from pipeline.program.decompiling import decompile
from pipeline.program.errors import ProgramError
from pipeline.program.labels import labels_for
from pipeline.program.normal import normal_rules
from pipeline.program.parsing import parse
from pipeline.program.printing import show
from rule_engine.clock import local
from rule_engine.format import read_rule, write_rule
from tests.houses import HOUSES, load_house

ACCEPTANCE = HOUSES.parent
NOW = datetime(2026, 3, 11, 11, 0, tzinfo=UTC)


@dataclass
class Trial:
    file: Path
    case: str
    reference: list
    text: str = ""
    compiled: list | None = None
    outcome: str = "differs"


def trials_in(path):
    for case in yaml.load(path.read_text(encoding="utf-8"), yaml.CSafeLoader):
        beside = path.resolve().parents[1] / "houses" / f"{case['house']}.yaml"
        for reference in filter(None, case["expect"].get("automations", ())):
            home = load_house(beside if beside.is_file() else case["house"], given=case.get("given", ()))
            yield translated(Trial(path, case["id"], reference), home)


def translated(trial, home):
    labels, texts, compiled = labels_for(home), [], []
    rules = [read_rule(config) for config in trial.reference]
    for count, (config, rule) in enumerate(zip(trial.reference, rules, strict=True)):
        context = Context(home, local(NOW, home), f"rule{count}")
        texts.append(show(decompile(rule, context).rules, labels))
        kept = {key: config[key] for key in ("alias", "initial_state") if key in config}
        try:
            again = compile_rules(parse(texts[-1], labels), context)
            compiled += [write_rule(one) | kept for one in again]
        except ProgramError:
            trial.outcome = "unsaid"
    trial.text = "\n".join(texts)
    if trial.outcome != "unsaid":
        trial.compiled = compiled
        if normal_rules(map(read_rule, compiled)) == normal_rules(rules):
            trial.outcome = "same_normal_form"
    return trial


def simulated(trials):
    """For each, the judge's counter-example, or None."""
    if not trials:
        return []
    with tempfile.TemporaryDirectory() as folder:
        pairs, answers = Path(folder, "pairs.yaml"), Path(folder, "answers.json")
        rows = [{"case": one.case, "expected": one.reference, "got": one.compiled} for one in trials]
        pairs.write_text(yaml.safe_dump(rows))
        files = sorted({one.file for one in trials})
        command = [ACCEPTANCE / "judge", "compare", *files, "--pairs", pairs, "--json", answers]
        if subprocess.run(command, stdout=sys.stderr, check=False).returncode:
            sys.exit("The judge could not run; see above.")
        return json.loads(answers.read_text())


def measure(files, sample):
    trials = [trial for path in files for trial in trials_in(path)]
    if not trials:
        sys.exit("These cases expect no automations.")
    others = [one for one in trials if one.outcome == "differs"]
    # From houses that are started anyway, since starting one costs as much as many comparisons.
    started = {one.file for one in others} or {trials[0].file}
    alike = [one for one in trials if one.outcome == "same_normal_form" and one.file in started]
    tried = [*others, *random.Random(0).sample(alike, min(sample, len(alike)))]
    for trial, example in zip(tried, simulated(tried), strict=True):
        trial.outcome = "differs" if example else "same_in_simulator"
        trial.text += f"\n{example}" if example else ""
    return trials


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("cases", nargs="*", type=Path, default=sorted((ACCEPTANCE / "cases").glob("*.yaml")))
    parser.add_argument("--sample", type=int, default=100, metavar="N", help="default: %(default)s")
    parser.add_argument("--show", action="store_true", help="print each miss to standard error")
    parser.add_argument("--json", action="store_true")
    arguments = parser.parse_args()
    trials = measure(arguments.cases, arguments.sample)
    for trial in trials:
        if arguments.show and not trial.outcome.startswith("same"):
            print(f"{trial.outcome}  {trial.case}\n{trial.text}\n", file=sys.stderr)
    counts = Counter(trial.outcome for trial in trials)
    same = counts["same_normal_form"] + counts["same_in_simulator"]
    figures = {
        "references": len(trials),
        **{key: counts[key] for key in ("same_normal_form", "same_in_simulator", "differs", "unsaid")},
        "same_behaviour": round(same / len(trials), 4),
    }
    lines = (f"{name.replace('_', ' '):20}{value}" for name, value in figures.items())
    print(json.dumps(figures) if arguments.json else "\n".join(lines))


if __name__ == "__main__":
    main()
