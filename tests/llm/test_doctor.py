import pytest

from satellite import llm_check
from satellite.doctor.advice import Advice
from satellite.errors import UserError
from satellite.settings import Settings
from tests.llm.scripted import Scripted, completion, rejection

RIGHT = (
    "when [front door] opens do [hall light] on",
    "when [co2] above 1300 if [presence] detected do [purifier] on",
    "when at 07:15 if on weekdays do [coffee machine] on",
    "when [front door] closed for 5 min do [nuki] lock",
)


async def verdict(*replies):
    with Scripted(*replies) as server:
        return await llm_check.check(Settings(llm={"url": server.url, "model": "m", "timeout_seconds": 120}))


async def test_a_good_model(monkeypatch):
    monkeypatch.setattr(llm_check, "SLOW_SECONDS", 999)
    assert "4 of 4" in await verdict(*RIGHT)


async def test_a_model_that_takes_the_bed_for_the_room():
    with pytest.raises(Advice, match=r"3 of 4.*not good enough"):
        await verdict(RIGHT[0], RIGHT[1].replace("presence", "bed"), *RIGHT[2:])


async def test_a_model_that_rambles():
    with pytest.raises(Advice, match="0 of 4"):
        await verdict(completion("Well, now."))


async def test_a_wrong_key_is_a_fault():
    with pytest.raises(UserError, match="refuses the key"):
        await verdict(rejection("no", 401))


async def test_no_endpoint_is_no_check():
    assert await llm_check.check(Settings()) is None
