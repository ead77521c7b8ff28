"""`judge compare`: whether two sets of automations behave alike in a case's house."""

import json
from pathlib import Path

from .simulator import Simulator
from .spec import Case, JudgeError, by_house, read_yaml
from .workers import simulators


def compare(cases: list[Case], pairs_file: Path, out: Path) -> int:
    """Each pair has `case`, `expected` and `got`. Writes a list with a counter-example or null for each."""
    pairs, known = read_yaml(pairs_file), {case.id: case for case in cases}
    if unknown := [pair["case"] for pair in pairs if pair["case"] not in known]:
        raise JudgeError(f"no case called {unknown[0]}")
    examples: dict[int, str | None] = {}
    for group in by_house([known[pair["case"]] for pair in pairs]):
        ids = {case.id for case in group}
        with simulators(group[0].house) as submit:
            futures = {
                at: submit(Simulator.compare, known[pair["case"]], pair["expected"], pair["got"])
                for at, pair in enumerate(pairs)
                if pair["case"] in ids
            }
            examples |= {at: future.result() for at, future in futures.items()}
    out.write_text(json.dumps([examples[at] for at in range(len(pairs))]))
    return 0
