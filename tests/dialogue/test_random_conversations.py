"""Whatever is said, nothing crashes, there is a way out, and only a yes to a read-back saves."""

from dataclasses import replace

import pytest

from pipeline.dialogue import step
from tests.dialogue.wandering import Broken, Wander

SEEDS = range(60)


@pytest.mark.parametrize("seed", SEEDS)
async def test_the_laws_hold(seed):
    try:
        await Wander(seed).run()
    except Broken as error:
        pytest.fail("\n".join(error.args), pytrace=False)


@pytest.mark.parametrize("carelessness", [{"in_reply": True}, {"doubtful": False}])
async def test_a_dialogue_that_takes_any_yes_is_caught(monkeypatch, carelessness):
    careful = step._confirmed
    monkeypatch.setattr(
        step, "_confirmed", lambda state, heard, scene: careful(state, replace(heard, **carelessness), scene)
    )
    with pytest.raises(Broken, match="only a clear yes saves"):
        for seed in range(200):
            await Wander(seed).run()
