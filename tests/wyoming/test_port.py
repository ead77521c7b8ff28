"""The satellite port, from the side of a client that may be slow, dead or mistaken."""

import asyncio
import json

import pytest
from wyoming.audio import AudioChunk, AudioStart, AudioStop
from wyoming.client import AsyncTcpClient
from wyoming.event import Event
from wyoming.ping import Ping
from wyoming.satellite import PauseSatellite, RunSatellite
from wyoming.timer import TimerCancelled, TimerFinished, TimerStarted, TimerUpdated

from satellite.errors import UserError
from satellite.settings import Settings
from satellite.wyoming import endpoint, gate, server, timers
from satellite.wyoming.gate import Gate
from satellite.wyoming.identity import Identity
from tests.wyoming.parts import Port, until


@pytest.fixture
async def port():
    async with Port().open() as port:
        yield port


@pytest.fixture
async def dial(port):
    clients = []

    async def dial(*messages):
        clients.append(client := AsyncTcpClient("127.0.0.1", port.number))
        await client.connect()
        await send(client, *messages)
        return client

    yield dial
    await asyncio.gather(*(client.disconnect() for client in clients), return_exceptions=True)


async def send(client, *messages):
    for message in messages:
        await client.write_event(message if isinstance(message, Event) else message.event())


async def answer(client, *messages):
    """The type of the next event, or None once the port has hung up."""
    try:
        await send(client, *messages)
        event = await asyncio.wait_for(client.read_event(), 60)
    except ConnectionError:
        return None
    return event and event.type


def sound(pcm, rate=22050):
    return AudioStart(rate, 2, 1), AudioChunk(rate, 2, 1, pcm), AudioStop()


async def test_it_never_asks_for_a_pipeline_even_after_errors(dial):
    client = await dial(RunSatellite(), Event("error", {"text": "failed"}), Event("unheard-of"))
    assert await answer(client, Ping()) == "pong"


async def test_pings_are_answered_while_an_announcement_plays(port, dial):
    port.speaker.free.clear()
    client = await dial(RunSatellite(), *sound(b"\1\2\3\4\5", 16000))
    assert await answer(client, Ping()) == "pong"
    port.speaker.free.set()
    assert await answer(client) == "played"
    assert port.speaker.announced == [(b"\1\2\3\4", 16000)]


async def test_announcements_are_bounded_in_length_and_number(port, dial, monkeypatch):
    monkeypatch.setattr(endpoint, "MAX_ANNOUNCEMENT_SECONDS", 1)
    port.speaker.free.clear()
    client = await dial(*sound(bytes(20_000), 8000) * 20)
    assert await answer(client, Ping()) == "pong"
    port.speaker.free.set()
    await until(lambda: len(port.speaker.announced) >= endpoint.MAX_WAITING_ANNOUNCEMENTS)
    assert await answer(client) == "played"
    assert len(port.speaker.announced) <= endpoint.MAX_WAITING_ANNOUNCEMENTS + 1
    assert {len(pcm) for pcm, _ in port.speaker.announced} == {16_000}


async def test_a_new_link_replaces_a_half_open_one(port, dial):
    old = await dial(RunSatellite(), PauseSatellite())
    assert await answer(old, Ping()) == "pong"
    new = await dial(RunSatellite())
    assert await answer(new, *sound(b"\0\0")) == "played"
    assert await answer(old) is None


async def test_a_silent_link_is_dropped_unless_it_is_muted(dial, monkeypatch):
    muted = await dial(RunSatellite(), PauseSatellite())
    assert await answer(muted, Ping()) == "pong"
    monkeypatch.setattr(server, "IDLE_SECONDS", 0.1)
    assert await answer(muted, Ping()) == "pong"
    assert await answer(await dial()) is None
    assert await answer(muted, *sound(b"\0\0")) == "played"


async def test_connections_are_capped_and_their_places_come_back(port, dial, caplog):
    clients = [await dial() for _ in range(server.MAX_CONNECTIONS)]
    assert {await answer(client, Ping()) for client in clients} == {"pong"}
    assert await answer(await dial(), Ping()) is None
    assert "16 others are open" in caplog.text
    await clients[0].disconnect()
    assert any([await server.describe(port.uri) for _ in range(10)])


@pytest.mark.parametrize(
    "header",
    [
        b"GET / HTTP/1.1",
        b"[]",
        b"\xff\xfe",
        b"[" * 30_000,
        b"x" * 100_000,
        {"data": {}},
        {"type": "ping", "data": [1]},
        {"type": "ping", "data_length": 10**9},
        {"type": "ping", "data_length": -1},
        {"type": "ping", "data_length": "1"},
        {"type": "audio-chunk", "payload_length": 10**9},
        {"type": "audio-start", "data": {"rate": 0, "width": 2, "channels": 1}},
        {"type": "audio-start", "data": {"rate": 16000, "width": 4, "channels": 1}},
    ],
    ids=lambda header: str(header)[:50],
)
async def test_a_bad_frame_ends_only_its_own_connection(port, caplog, header):
    reader, writer = await asyncio.open_connection("127.0.0.1", port.number)
    writer.write((header if isinstance(header, bytes) else json.dumps(header).encode()) + b"\n")
    await until(lambda: reader.at_eof() or reader.exception())
    writer.close()
    assert [record.levelname for record in caplog.records] == ["WARNING"]
    assert (await server.describe(port.uri))["satellite"]["name"] == "Test satellite"


async def test_a_port_in_use_is_one_sentence(port):
    with pytest.raises(UserError, match="is in use; stop the satellite"):
        async with server.serving(port.uri, Gate(()), None):
            pass


async def test_a_timer_rings_once_even_if_the_link_is_down_by_then(port, dial, monkeypatch):
    monkeypatch.setattr(timers, "GRACE_SECONDS", 0)
    client = await dial(
        *(TimerStarted("cancelled", 1), TimerCancelled("cancelled")),
        *(TimerStarted("paused", 1), TimerUpdated("paused", is_active=False, total_seconds=1)),
        *(TimerStarted("longer", 1), TimerUpdated("longer", is_active=True, total_seconds=600)),
        Event("timer-started", {"id": [], "total_seconds": "soon"}),
        TimerStarted("eggs", 1),
    )
    await client.disconnect()
    await until(lambda: port.speaker.rings)
    assert await answer(await dial(TimerFinished("eggs")), Ping()) == "pong"
    assert port.speaker.rings == 1


def test_its_names_are_the_same_after_a_reboot_and_differ_between_two_on_one_machine():
    first, again = Identity.of(Settings()), Identity.of(Settings(state_dir="/elsewhere"))
    assert first == again
    assert Identity.of(Settings(name="Hall", room="Hall")).id == first.id
    assert Identity.of(Settings(wyoming={"uri": "tcp://0.0.0.0:10701"})).id != first.id


@pytest.fixture
def names(monkeypatch):
    """Stands in for DNS. No test here sends anything."""
    known = {"ha.test": ["192.0.2.1"]}

    async def resolve(name):
        return known.get(name, [])

    monkeypatch.setattr(gate, "resolve", resolve)
    monkeypatch.setattr(gate, "FRESH_SECONDS", 0)
    return known


async def test_only_home_assistant_loopback_and_the_listed_are_admitted(names):
    settings = Settings(
        home_assistant={"url": "http://ha.test:8123"}, wyoming={"allow": ["198.51.100.0/24", "2001:db8::1"]}
    )
    admitted = ["127.0.0.1", "::1", "192.0.2.1", "::ffff:192.0.2.1", "198.51.100.9", "2001:db8::1"]
    peers = [*admitted, "192.0.2.2", "::ffff:192.0.2.2", "fe80::1%eth0"]
    assert [peer for peer in peers if await Gate.of(settings).admits(peer)] == admitted


async def test_a_name_is_followed_to_its_new_address_and_outlasts_a_dns_outage(names):
    door = Gate(["ha.test"])
    assert await door.admits("192.0.2.1")
    names["ha.test"] = ["192.0.2.5"]
    assert not await door.admits("192.0.2.1")
    names.clear()
    assert await door.admits("192.0.2.5")


async def test_a_refusal_is_logged_once_with_how_to_allow_it(caplog):
    door = Gate(())
    for last in [7, 7, 7, *range(200)]:
        assert not await door.admits(f"192.0.2.{last}")
    assert caplog.text.count("192.0.2.7;") == 1
    assert "`wyoming.allow`" in caplog.messages[0]
    assert len(caplog.messages) == gate.MAX_LOGGED_ADDRESSES


@pytest.mark.parametrize("entry", ["192.0.2.300", "192.0.2.*", "http://ha.test", "192.0.2.0/40"])
def test_a_mistyped_address_is_refused_at_the_start(entry):
    with pytest.raises(UserError, match="not an address"):
        Gate([entry])
