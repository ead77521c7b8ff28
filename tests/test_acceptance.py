"""The scores reached so far are a floor. Raise these figures as the scores rise; never lower them."""

import shlex
import subprocess
import sys
from pathlib import Path

import pytest

ACCEPTANCE = Path(__file__).parent / "acceptance"
FIRST = [ACCEPTANCE / "cases" / f"{name}.yaml" for name in ("seeds", "create", "manage", "control", "refuse")]
ROUNDS = sorted(set((ACCEPTANCE / "cases").glob("*.yaml")) - set(FIRST))


@pytest.mark.parametrize(
    ("cases", "least_right", "most_wrong"), [(FIRST, 97, 1), (ROUNDS, 94, 2)], ids=["first", "rounds"]
)
def test_the_score_is_no_lower_than_it_was(cases, least_right, most_wrong):
    command = shlex.join([sys.executable, "-m", "satellite", "chat", "--json"])
    limits = ["--min-right", str(least_right), "--max-wrong", str(most_wrong)]
    judged = subprocess.run(
        [ACCEPTANCE / "judge", "run", *cases, "--command", command, *limits],
        capture_output=True,
        text=True,
        timeout=2400,
    )
    assert judged.returncode == 0, judged.stdout[-20_000:] + judged.stderr[-2000:]
    assert "crashes 0" in judged.stdout
