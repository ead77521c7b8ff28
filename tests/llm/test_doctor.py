import pytest

from satellite import llm_check
from satellite.doctor.advice import Advice
from satellite.errors import UserError
from satellite.settings import Settings
from tests.llm.scripted import Scripted, completion, move, part, rejection

RIGHT = (
    move(
        "rule",
        part("when", "whenever the front door opens", "Front door", state="open"),
        part("do", "light up the hall", "Hall light", verb="on"),
    ),
    move(
        "rule",
        part("when", "when the CO2 passes thirteen hundred", "CO2", above="1300"),
        part("if", "only if someone's in the bedroom", "Presence", state="detected"),
        part("do", "run the purifier", "Purifier", verb="on"),
    ),
    move(
        "rule",
        part("at", "at quarter past seven in the morning", time="07:15"),
        part("days", "except at weekends", days=["sat", "sun"], negated=True),
        part("do", "coffee machine on", "Coffee machine", verb="on"),
    ),
    move(
        "rule",
        part(
            "when",
            "the front door has been shut for five minutes",
            "Front door",
            state="closed",
            duration="5m",
        ),
        part("do", "bolt it", "Nuki", verb="lock"),
    ),
)


async def verdict(*replies):
    with Scripted(*replies) as server:
        return await llm_check.check(Settings(llm={"url": server.url, "model": "m", "timeout_seconds": 120}))


async def test_a_good_model(monkeypatch):
    monkeypatch.setattr(llm_check, "SLOW_SECONDS", 999)
    assert "4 of 4" in await verdict(*RIGHT)


async def test_a_model_that_takes_the_bed_for_the_room():
    event, condition, deed = RIGHT[1]["parts"]
    with pytest.raises(Advice, match=r"3 of 4.*not good enough"):
        await verdict(RIGHT[0], move("rule", event, condition | {"things": ["Bed"]}, deed), *RIGHT[2:])


async def test_a_model_that_rambles():
    with pytest.raises(Advice, match="0 of 4"):
        await verdict(completion("Well, now."))


async def test_a_wrong_key_is_a_fault():
    with pytest.raises(UserError, match="refuses the key"):
        await verdict(rejection("no", 401))


async def test_no_endpoint_is_no_check():
    assert await llm_check.check(Settings()) is None
