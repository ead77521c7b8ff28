"""Who may connect. Wyoming has no authentication, so the address is all there is to go by."""

import asyncio
import logging
import socket
import time
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network
from urllib.parse import urlsplit

from satellite.errors import UserError
from satellite.settings import Settings

_LOG = logging.getLogger(__name__)

LOOKUP_SECONDS = 3
FRESH_SECONDS = 5
"""For this long a look-up stands, so that strangers can't keep us looking names up."""
QUIET_SECONDS = 3600
MAX_LOGGED_ADDRESSES = 20


class Gate:
    """Admits loopback and the listed addresses, networks and host names."""

    def __init__(self, allowed: Iterable[str]) -> None:
        self._networks: list[IPv4Network | IPv6Network] = []
        self._names: dict[str, set[IPv4Address | IPv6Address]] = {}
        for entry in allowed:
            try:
                self._networks.append(ip_network(entry, strict=False))
            except ValueError:
                self._names[_host_name(entry)] = set()
        self._lookup = asyncio.Lock()
        self._looked_up = self._quiet_since = float("-inf")
        self._logged: set[str] = set()

    @classmethod
    def of(cls, settings: Settings) -> "Gate":
        home_assistant = urlsplit(settings.home_assistant.url or "").hostname
        return cls(filter(None, (home_assistant, *settings.wyoming.allow)))

    async def admits(self, peer: str) -> bool:
        address = _address(peer)
        if address.is_loopback or any(address in network for network in self._networks):
            return True
        await self._look_up()
        if any(address in addresses for addresses in self._names.values()):
            return True
        self._log_refusal(str(address))
        return False

    async def _look_up(self) -> None:
        """A name keeps its last addresses while it can't be looked up."""
        async with self._lookup:
            if time.monotonic() - self._looked_up < FRESH_SECONDS:
                return
            found = await asyncio.gather(*map(resolve, self._names))
            for name, addresses in zip(self._names, found, strict=True):
                self._names[name] = set(map(_address, addresses)) or self._names[name]
            self._looked_up = time.monotonic()

    def _log_refusal(self, address: str) -> None:
        if time.monotonic() - self._quiet_since > QUIET_SECONDS:
            self._quiet_since = time.monotonic()
            self._logged.clear()
        if address not in self._logged and len(self._logged) < MAX_LOGGED_ADDRESSES:
            self._logged.add(address)
            _LOG.warning(
                "Refused a Wyoming connection from %s; if that is Home Assistant, "
                "add the address to `wyoming.allow` in the settings.",
                address,
            )


async def resolve(name: str) -> list[str]:
    """A host's addresses, IPv4 first; none if it can't be looked up."""
    try:
        async with asyncio.timeout(LOOKUP_SECONDS):
            found = await asyncio.get_running_loop().getaddrinfo(name, None, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError):
        return []
    return [str(entry[4][0]) for entry in sorted(found, key=lambda entry: entry[0] != socket.AF_INET)]


def _address(text: str) -> IPv4Address | IPv6Address:
    address = ip_address(text.partition("%")[0])
    return getattr(address, "ipv4_mapped", None) or address


def _host_name(entry: str) -> str:
    labels = entry.rstrip(".").split(".")
    if labels[-1].isdigit() or not all(label.replace("-", "").replace("_", "").isalnum() for label in labels):
        raise UserError(
            f"`wyoming.allow` holds {entry!r}, which is not an address; "
            "write one such as 192.168.1.20, 192.168.1.0/24 or homeassistant.local."
        )
    return entry
