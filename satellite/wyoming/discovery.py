"""Zeroconf: being found by Home Assistant, and finding it."""

import asyncio
import logging
from collections.abc import Mapping
from ipaddress import ip_address

import ifaddr
from zeroconf import Error, IPVersion, ServiceStateChange
from zeroconf.asyncio import AsyncServiceBrowser, AsyncServiceInfo, AsyncZeroconf

from .server import address_of

_LOG = logging.getLogger(__name__)

WYOMING = "_wyoming._tcp.local."
HOME_ASSISTANT = "_home-assistant._tcp.local."
CHECK_SECONDS = 10.0


async def advertise(uris: Mapping[str, str]) -> None:
    """Runs for ever, announcing each port under its name, and again whenever our addresses change."""
    warned = False
    while True:
        addresses = _local_addresses()
        try:
            await _advertise_at(addresses, uris)
        except (OSError, Error) as error:
            if not warned:
                _LOG.warning("Zeroconf is not working (%r); pair with `saywhen setup` instead.", error)
            warned = True
            await asyncio.sleep(6 * CHECK_SECONDS)


async def find_home_assistants(seconds: float = 3) -> list[str]:
    """The addresses of those that announce themselves on this network."""
    names: set[str] = set()

    def found(name: str, state_change: ServiceStateChange, **_: object) -> None:
        if state_change is ServiceStateChange.Added:
            names.add(name)

    if not (addresses := _local_addresses()):
        return []
    try:
        async with AsyncZeroconf(addresses, ip_version=IPVersion.V4Only) as zeroconf:
            async with AsyncServiceBrowser(zeroconf.zeroconf, HOME_ASSISTANT, handlers=[found]):
                await asyncio.sleep(seconds)
            services = [
                await zeroconf.async_get_service_info(HOME_ASSISTANT, name) for name in sorted(names)[:5]
            ]
    except (OSError, Error):
        return []
    return [
        service.decoded_properties.get("internal_url") or f"http://{hosts[0]}:{service.port}"
        for service in services
        if service and (hosts := service.parsed_addresses(IPVersion.V4Only))
    ]


async def _advertise_at(addresses: list[str], uris: Mapping[str, str]) -> None:
    services = [service for name, uri in uris.items() if (service := _service(name, uri, addresses))]
    if not services:
        await asyncio.sleep(CHECK_SECONDS)
        return
    async with AsyncZeroconf(addresses, ip_version=IPVersion.V4Only) as zeroconf:
        for service in services:
            # The name is ours alone, and a record left over from before a power cut must not displace it.
            await zeroconf.async_register_service(service, cooperating_responders=True)
        while _local_addresses() == addresses:  # noqa: ASYNC110 - the kernel is polled, there is no event
            await asyncio.sleep(CHECK_SECONDS)


def _service(name: str, uri: str, addresses: list[str]) -> AsyncServiceInfo | None:
    host, port = address_of(uri)
    if not (listening := [address for address in addresses if host in (address, "0.0.0.0")]):
        return None
    return AsyncServiceInfo(
        WYOMING, f"{name}.{WYOMING}", port, parsed_addresses=listening, server=f"{name}.local."
    )


def _local_addresses() -> list[str]:
    """IPv4, without loopback and container bridges, where Home Assistant on another host can't reach us."""
    return sorted(
        str(ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
        and not (ip_address(ip.ip).is_loopback or ip_address(ip.ip).is_link_local)
        and not adapter.name.startswith(("docker", "br-", "virbr"))
    )
