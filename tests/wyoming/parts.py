"""What the Wyoming tests share."""

import asyncio
from contextlib import asynccontextmanager

from satellite.wyoming.endpoint import SatelliteEndpoint
from satellite.wyoming.gate import Gate
from satellite.wyoming.identity import Identity
from satellite.wyoming.server import serving
from tests.launcher import free_port


class Speaker:
    def __init__(self):
        self.announced, self.rings = [], 0
        self.free = asyncio.Event()
        self.free.set()

    async def announce(self, pcm, rate):
        await self.free.wait()
        self.announced.append((pcm, rate))

    def ring(self):
        self.rings += 1


async def until(condition, seconds=60):
    async with asyncio.timeout(seconds):
        while not (value := condition()):  # noqa: ASYNC110
            await asyncio.sleep(0.02)
    return value


@asynccontextmanager
async def running(*jobs):
    tasks = [asyncio.create_task(job()) for job in jobs]
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
        outcomes = await asyncio.gather(*tasks, return_exceptions=True)
    assert all(isinstance(outcome, asyncio.CancelledError) for outcome in outcomes), outcomes


class Port:
    """A satellite port on loopback, with a speaker that records."""

    def __init__(self, identity=None, on_link=lambda _: None):
        self.identity = identity or Identity("abc", "Test satellite", "Kitchen")
        self.speaker, self.number, self.links = Speaker(), free_port(), 0
        self._on_link = on_link

    @property
    def uri(self):
        return f"tcp://127.0.0.1:{self.number}"

    @asynccontextmanager
    async def open(self):
        def linked(up):
            self.links += up
            self._on_link(up)

        endpoint = self.endpoint = SatelliteEndpoint(self.identity.satellite_info, self.speaker, linked)
        async with serving(self.uri, Gate(()), endpoint.handle), running(endpoint.play_announcements):
            yield self
