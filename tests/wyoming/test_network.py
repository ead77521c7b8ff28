"""What needs addresses other than loopback: run in a network namespace that has no way out."""

import asyncio
import subprocess
import sys

import pytest
from wyoming.snd import Played
from zeroconf.asyncio import AsyncServiceInfo, AsyncZeroconf

from satellite.wyoming import discovery, pairing
from satellite.wyoming.gate import Gate
from satellite.wyoming.server import serving
from tests.launcher.environments import ROOT
from tests.wyoming.parts import running

ISOLATED = ["unshare", "--map-root-user", "--net"]
SATELLITE, HOME_ASSISTANT, STRANGER, MOVED = (f"192.0.2.{last}" for last in (1, 2, 3, 4))


def ip(arguments):
    subprocess.run(["ip", *arguments.split()], check=True)


async def a_stranger_is_hung_up_on():
    async def greet(connection):
        await connection.write(Played())

    async with serving("tcp://0.0.0.0:10700", Gate([HOME_ASSISTANT]), greet):
        for source, admitted in ((HOME_ASSISTANT, True), (STRANGER, False)):
            reader, writer = await asyncio.open_connection(SATELLITE, 10700, local_addr=(source, 0))
            assert bool(await reader.read()) == admitted
            writer.close()


async def it_keeps_its_discovery_name_at_a_new_address():
    discovery.CHECK_SECONDS = 0.1

    async def seen_at(address):
        while True:
            async with AsyncZeroconf([HOME_ASSISTANT]) as browser:
                found = await browser.async_get_service_info(
                    discovery.WYOMING, f"saywhen-abc.{discovery.WYOMING}"
                )
            if found and address in found.parsed_addresses():
                return found

    async with running(lambda: discovery.advertise({"saywhen-abc": "tcp://0.0.0.0:10700"})):
        assert (await seen_at(SATELLITE)).port == 10700
        ip(f"address add {MOVED}/24 dev near")
        await seen_at(MOVED)


async def setup_finds_home_assistant_and_the_address_to_give_it():
    kind, url = discovery.HOME_ASSISTANT, f"http://{HOME_ASSISTANT}:8123"
    service = AsyncServiceInfo(
        kind, f"Home.{kind}", 8123, properties={"internal_url": url}, parsed_addresses=[HOME_ASSISTANT]
    )
    async with AsyncZeroconf([HOME_ASSISTANT]) as home_assistant:
        await home_assistant.async_register_service(service, cooperating_responders=True)
        while not (found := await discovery.find_home_assistants(1)):
            pass
    assert found == [url]
    host, port = await pairing.reachable_address("tcp://0.0.0.0:10700", url)
    assert (host.rpartition(".")[0], port) == ("192.0.2", 10700)


@pytest.mark.parametrize(
    "scene",
    [
        a_stranger_is_hung_up_on,
        it_keeps_its_discovery_name_at_a_new_address,
        setup_finds_home_assistant_and_the_address_to_give_it,
    ],
)
def test_on_a_network_of_its_own(scene):
    if subprocess.run(
        ["env", *ISOLATED, "ip", "link", "add", "type", "veth"], capture_output=True
    ).returncode:
        pytest.skip("needs network namespaces and iproute2")
    subprocess.run(
        [*ISOLATED, sys.executable, "-m", "tests.wyoming.test_network", scene.__name__],
        cwd=ROOT,
        check=True,
        timeout=120,
    )


if __name__ == "__main__":
    assert subprocess.check_output(["ip", "-brief", "address", "show", "up"]) == b"", "not isolated"
    ip("link add near type veth peer name far")
    for link in ("lo", "near", "far"):
        ip(f"link set {link} up")
    for address in (SATELLITE, HOME_ASSISTANT, STRANGER):
        ip(f"address add {address}/24 dev near")
    asyncio.run(globals()[sys.argv[1]]())
