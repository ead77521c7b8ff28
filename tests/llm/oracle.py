"""A stand-in for a perfect model, which prints each case's reference as a program. It tests plumbing only.

It asks a follow-up for each scripted line but the last. Nothing here uses the parser.
"""

from functools import cache
from pathlib import Path

import yaml

from pipeline.program import tree as t
from pipeline.program.compiling import Context
from pipeline.program.decompiling import decompile
from pipeline.program.difference import put
from pipeline.program.labels import labels_for
from pipeline.program.printing import show
from rule_engine.format import read_rule
from tests.houses import load_house
from tests.llm.scripted import turn_in
from tests.talking import WEDNESDAY_NOON

CASES = Path(__file__).parents[1] / "acceptance/cases"
FIRST_ROUND = ("control", "create", "manage", "refuse", "seeds")
"""The 253 cases of the `flat` and `family` houses."""


@cache
def cases_in(name):
    return yaml.load((CASES / f"{name}.yaml").read_text(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def lines_of(case):
    """All that the scripted user can be got to say, but for a bare yes."""
    first, *later = case["say"]
    return [line for line in (first, *case.get("answers", ()), *later) if line not in (True, "yes")]


def reference_of(case, home):
    """Its messages are patterns, of which the first alternative will do."""
    context = Context(home, WEDNESDAY_NOON, "key")
    configs = case["expect"]["automations"][0]
    program = tuple(rule for config in configs for rule in decompile(read_rule(config), context).rules)
    for path, value in t.walk(program):
        if path[-2:-1] == ("message",) and isinstance(value, str):
            program = put(program, path, value.strip("(").split("|")[0].replace(".*", " "))
    return program


def oracle(request):
    turn = turn_in(request)
    heard = [*(one["said"] for one in turn.get("earlier", ())), turn["said"]]
    for case in cases_in("create"):
        lines = [" ".join(str(line).split()) for line in lines_of(case)]
        if heard == lines:
            home = load_house(case["house"])
            return show(reference_of(case, home), labels_for(home))
        if heard == lines[: len(heard)]:
            return f'reply "And {len(heard)}?"'
    return "unclear"
