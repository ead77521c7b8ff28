"""Several satellites, one answer, over a real Home Assistant's event bus."""

import asyncio
from contextlib import AsyncExitStack

import pytest

from satellite import arbitration
from satellite.arbitration import EVENT, Arbiter, Round
from satellite.hass import HassClient
from tests.launcher import free_port
from tests.wyoming.parts import running, until


@pytest.fixture
async def satellites(flat, monkeypatch):
    """`await satellites(n)` gives that many arbiters that have met. A busy machine gets more patience."""
    monkeypatch.setattr(arbitration, "DEADLINE_SECONDS", 60)
    monkeypatch.setattr(arbitration, "ROUND_SECONDS", 60)
    async with AsyncExitStack() as stack:

        async def start(count):
            arbiters = []
            for number in range(count):
                hass = await stack.enter_async_context(HassClient(flat.url, flat.token))
                arbiters.append(Arbiter(hass, f"satellite {number}"))
                await stack.enter_async_context(running(arbiters[-1].keep_in_touch))
                await hass.connect()
            await until(lambda: count == 1 or not any(arbiter.alone for arbiter in arbiters))
            return arbiters

        yield start


async def after(seconds, arbiter, score, level):
    await asyncio.sleep(seconds)
    return await arbiter.claim(score, level)


async def test_the_clearer_answers_and_not_the_faster(satellites, monkeypatch):
    monkeypatch.setattr(arbitration, "WINDOW_SECONDS", 1.5)
    far, near = await satellites(2)
    assert await asyncio.gather(after(0, far, 0.99, -40), after(0.1, near, 0.97, -22)) == [False, True]


async def test_exactly_one_of_three_answers_however_their_claims_straddle_the_window(satellites):
    arbiters = await satellites(3)
    for lag in (0, 0.14, 0.15, 0.29, 0.3, 0.31):
        claims = (after(lag * n, arbiter, 0.9, -30 + n * bool(lag)) for n, arbiter in enumerate(arbiters))
        assert sum(await asyncio.gather(*claims)) == 1, lag


async def test_one_that_hears_it_alone_answers_each_time(satellites, hass):
    first, _ = await satellites(2)
    for junk in (
        {},
        {"format": 1, "kind": "claim", "satellite": 5},
        {"format": 2, "satellite": "x", "merit": 99},
    ):
        await hass.fire(EVENT, junk)
    assert [await first.claim(0.6, float("-inf")) for _ in range(2)] == [True, True]


async def test_a_lone_satellite_does_not_wait(satellites, monkeypatch):
    monkeypatch.setattr(arbitration, "WINDOW_SECONDS", 600)
    (only,) = await satellites(1)
    assert await asyncio.wait_for(only.claim(0.9, -30), 30)


async def test_it_answers_while_home_assistant_is_away():
    async with HassClient(f"http://127.0.0.1:{free_port()}", "token") as hass:
        arbiter = Arbiter(hass, "one")
        arbiter.alone = False
        assert await arbiter.claim(0.9, -30)


def test_a_round_ends_after_two_seconds_and_late_claims_in_it_lose():
    round_ = Round(100.0)
    round_.add("first", 100.0, -10)
    round_.add("late", 101.0, 20)
    assert round_.winner() == "first"
    assert [round_.takes("third", time) for time in (101.9, 102.1, 99.0)] == [True, False, False]
