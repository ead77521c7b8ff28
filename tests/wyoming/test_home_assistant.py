"""Pairing and all that follows from it, against a real Home Assistant."""

import asyncio
import uuid
from contextlib import asynccontextmanager
from functools import partial

import pytest

from pipeline.turn import Cue, Expects, Response
from satellite.errors import UserError
from satellite.hass import HassClient
from satellite.settings import load_settings
from satellite.wiring import open_services
from satellite.wyoming import moving, pairing
from satellite.wyoming.agent import AgentEndpoint
from satellite.wyoming.device import Device, Mute
from satellite.wyoming.gate import Gate
from satellite.wyoming.identity import Identity
from satellite.wyoming.server import serving
from tests.launcher import HomeAssistant, free_port
from tests.wyoming.parts import Port, running, until


@pytest.fixture(scope="module")
def ha():
    with HomeAssistant("flat") as ha:
        yield ha


@pytest.fixture
async def hass(ha):
    async with HassClient(ha.url, ha.token) as hass:
        yield hass
        for entry in await hass.command("config_entries/get", domain="wyoming"):
            await hass.rest("DELETE", f"/api/config/config_entries/entry/{entry['entry_id']}")


class Satellite:
    """The daemon's Wyoming side, without the voice."""

    def __init__(self, hass, folder):
        self.hass, self._folder = hass, folder
        self.identity = Identity(uuid.uuid4().hex, "Test satellite", "Kitchen")
        self.port = Port(self.identity, lambda up: self.device.on_link(up))

    @asynccontextmanager
    async def up(self):
        self.mute = Mute(self._folder)
        self.device = Device(self.hass, self.identity, self.mute)
        async with self.port.open(), running(self.device.follow):
            yield

    async def pair(self):
        return await pairing.pair(self.hass, self.identity.satellite_info(), self.port.uri)

    @asynccontextmanager
    async def paired(self):
        async with self.up():
            assert await self.pair()
            await until(lambda: self.port.links and self.hass.device_id)
            yield

    async def entity(self, domain):
        entities = (await self.hass.snapshot()).of_domain(domain)
        return next(entity for entity in entities if entity.device_id == self.hass.device_id)

    async def switched(self, state):
        async with asyncio.timeout(60):
            while self.mute.unsent or (await self.entity("switch")).state != state:  # noqa: ASYNC110
                await asyncio.sleep(0.05)

    async def call(self, action, **data):
        domain, name = action.split(".")
        entity = await self.entity(domain)
        await self.hass.rest("POST", f"/api/services/{domain}/{name}", {"entity_id": entity.id, **data})


@pytest.fixture
def satellite(hass, tmp_path):
    return Satellite(hass, tmp_path)


async def test_it_pairs_once_in_its_room_and_then_follows_its_area(satellite, hass):
    async with satellite.paired():
        assert not await satellite.pair()
        assert len(await hass.command("config_entries/get", domain="wyoming")) == 1
        assert satellite.device.room == "kitchen"
        await hass.command("config/device_registry/update", device_id=hass.device_id, area_id="balcony")
        await until(lambda: satellite.device.room == "balcony")


async def test_announcements_play_and_timers_ring_over_one_lasting_link(satellite, hass):
    speaker = satellite.port.speaker
    async with satellite.paired():
        await satellite.call("assist_satellite.announce", message="The washing is done")
        ((pcm, rate),) = await until(lambda: speaker.announced)
        assert len(pcm) / 2 / rate == pytest.approx(0.1, abs=0.1)

        assert await hass.assist("set a timer for 7 seconds")  # Longer than Home Assistant waits for a pong.
        await until(lambda: speaker.rings)
        assert satellite.port.links == 1


async def test_the_mute_switch_and_the_button_agree_even_across_a_restart(satellite, hass, tmp_path):
    async with satellite.paired():
        await satellite.call("switch.turn_on")
        await until(lambda: satellite.mute.on)
        assert Mute(tmp_path).on
        satellite.device.toggle_mute()
        assert not satellite.mute.on
        await satellite.switched("off")

        # The button is held while Home Assistant is away, and then we restart.
        Device(hass, satellite.identity, Mute(tmp_path)).toggle_mute()
        restarted = Device(hass, satellite.identity, mute := Mute(tmp_path))
        restarted.on_link(True)
        async with running(restarted.follow):
            await satellite.switched("on")
            assert mute.on


async def test_muted_it_still_announces_and_rings_after_a_restart_of_either_side(satellite, hass, tmp_path):
    port, microphone = satellite.port, []
    async with satellite.paired():
        await satellite.call("switch.turn_on")
        await until(lambda: satellite.mute.on)
    (tmp_path / "muted").unlink()  # The switch alone is enough.
    async with satellite.up():
        await until(lambda: satellite.mute.on)
        satellite.mute.control(microphone.append)
        await until(lambda: port.links == 2)
        await satellite.switched("on")
        await satellite.call("assist_satellite.announce", message="The washing is done")
        await until(lambda: port.speaker.announced)

        entry = await pairing.find_entry(hass, satellite.identity.satellite_info())
        await hass.rest("POST", f"/api/config/config_entries/entry/{entry}/reload")
        await until(lambda: port.links > 2 and port.endpoint.links)
        await satellite.switched("on")
        assert await hass.assist("set a timer for 1 second")
        await until(lambda: port.speaker.rings)
    assert microphone == [True], "muted throughout"


async def test_being_deleted_while_muted_does_not_leave_it_deaf(satellite, hass):
    async with satellite.paired():
        await satellite.call("switch.turn_on")
        await until(lambda: satellite.mute.on)
        entry = await pairing.find_entry(hass, satellite.identity.satellite_info())
        await hass.rest("DELETE", f"/api/config/config_entries/entry/{entry}")
        await until(lambda: not satellite.mute.on and hass.device_id is None)
        assert satellite.device.room == "Kitchen"


async def test_it_is_the_same_device_after_home_assistant_loses_power(satellite, hass, ha):
    async with satellite.paired():
        device = hass.device_id
        await asyncio.to_thread(ha.restart)  # Only a clean stop is sure to have stored the pairing.
        await until(lambda: satellite.port.links == 2)
        ha.kill()
        await asyncio.to_thread(ha.start)
        await until(lambda: satellite.port.links == 3 and hass.connected)
        await satellite.call("assist_satellite.announce", message="Back again")
        await until(lambda: satellite.port.speaker.announced)
        assert (hass.device_id, satellite.mute.on) == (device, False)


@pytest.mark.slow
async def test_muted_it_still_announces_after_home_assistant_restarts(satellite, ha):
    microphone = []
    async with satellite.paired():
        await satellite.call("switch.turn_on")
        await until(lambda: satellite.mute.on)
        satellite.mute.control(microphone.append)
        for number, stop in enumerate((ha.stop, ha.kill), 1):
            links = satellite.port.links
            await asyncio.to_thread(stop)
            await asyncio.to_thread(ha.start)
            await until(
                partial(lambda before: satellite.port.links > before and satellite.hass.connected, links)
            )
            await satellite.switched("on")
            await satellite.call("assist_satellite.announce", message=f"Number {number}")
        await until(lambda: len(satellite.port.speaker.announced) == 2)
    assert microphone == [True]


@pytest.mark.slow
async def test_it_recovers_from_twenty_restarts(satellite, hass, ha):
    async with satellite.paired():
        for count in range(20):
            await asyncio.to_thread(ha.kill if count % 2 else ha.stop)
            await asyncio.to_thread(ha.start)
            await until(partial(lambda links: satellite.port.links >= links and hass.connected, count + 2))
            await satellite.call("assist_satellite.announce", message=f"Number {count}")
        await until(lambda: len(satellite.port.speaker.announced) == 20)


@pytest.mark.slow
async def test_after_a_change_of_address_pairing_moves_the_old_entry(satellite, hass):
    async with satellite.paired():
        device = hass.device_id
    satellite.port.number = free_port()
    async with satellite.up():
        assert await satellite.pair()
        await until(lambda: satellite.port.links > 1)
        assert (await pairing.find_device(hass, satellite.identity.satellite_info()))["id"] == device
        assert len(await hass.command("config_entries/get", domain="wyoming")) == 1


async def test_after_a_change_of_address_it_tells_home_assistant_by_itself(
    satellite, hass, tmp_path, monkeypatch
):
    monkeypatch.setattr(moving, "CHECK_SECONDS", 0.1)
    port, file = satellite.port, tmp_path / "pairing.json"

    def keeper():
        ports = [(port.uri, satellite.identity.satellite_info())]
        return running(moving.AddressKeeper(hass, ports, lambda: bool(port.endpoint.links), file).keep)

    async with satellite.paired(), keeper():
        await until(file.exists)
    port.number = free_port()
    async with satellite.up(), keeper():
        await until(lambda: port.endpoint.links)
    assert len(await pairing.entries(hass)) == 1


@pytest.mark.slow
async def test_a_port_that_home_assistant_cannot_reach_is_one_sentence(satellite):
    with pytest.raises(UserError, match="can't reach this satellite"):
        await satellite.pair()


async def test_the_agent_takes_the_callers_room_and_keeps_a_question_open(hass):
    heard, replies = (
        [],
        [Response("Above what?", Expects.ANSWER), Response("Done."), Response("No.", cue=Cue.ERROR)],
    )

    class Responder:
        async def respond(self, utterance):
            heard.append(utterance)
            return replies[len(heard) - 1]

    info, uri = Identity("abc", "Test").agent_info(), f"tcp://127.0.0.1:{free_port()}"
    async with serving(uri, Gate(()), AgentEndpoint(info, Responder(), hass).handle):
        await pairing.pair(hass, info, uri)
        ask = partial(hass.command, "conversation/process", agent_id="conversation.test_agent")
        device = (await hass.snapshot()).entities["media_player.tv"].device_id
        first = await ask(text="when it gets hot", device_id=device)
        second = await ask(text="25", device_id=device, conversation_id=first["conversation_id"])
        other = await ask(text="yes")

    assert first["response"]["speech"]["plain"]["speech"] == "Above what?"
    assert (first["continue_conversation"], second["continue_conversation"]) == (True, False)
    assert other["response"]["response_type"] == "error"
    assert [utterance.room for utterance in heard] == ["living_room", "living_room", None]
    assert heard[0].conversation == heard[1].conversation != heard[2].conversation


@pytest.mark.parametrize("may_unlock", [False, True])
async def test_the_agent_opens_the_home_only_if_the_settings_allow_it(ha, hass, tmp_path, may_unlock):
    settings = load_settings(environment=ha.environment | {"SAYWHEN_STATE_DIR": str(tmp_path)})
    assert not settings.wyoming.agent_may_unlock
    info, uri = Identity("abc", "Test").agent_info(), f"tcp://127.0.0.1:{free_port()}"

    async def agreed(text):
        ask = partial(hass.command, "conversation/process", agent_id="conversation.test_agent")
        first = await ask(text=text)
        await ask(text="yes", conversation_id=first["conversation_id"])
        return first["response"]["speech"]["plain"]["speech"]

    async with (
        open_services(settings) as services,
        serving(uri, Gate(()), AgentEndpoint(info, services.assistant, hass, may_unlock).handle),
    ):
        await pairing.pair(hass, info, uri)
        ha.set("lock.nuki", "locked")
        before = len(ha.automations())
        said = [
            await agreed("unlock the front door every day at 3 AM"),
            await agreed("unlock the front door"),
        ]
    assert ["switched off in my settings" in one for one in said] == [not may_unlock] * 2
    assert (len(ha.automations()) > before, ha.state("lock.nuki") == "unlocked") == (may_unlock, may_unlock)
