"""Finding, making and moving our entries in Home Assistant's Wyoming integration."""

import socket
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

from wyoming.info import Info

from satellite.errors import UserError
from satellite.hass import HassClient, Refusal

from .gate import resolve
from .identity import main_part, same_endpoint
from .server import address_of

FLOWS = "/api/config/config_entries/flow"


async def entries(hass: HassClient) -> list[dict[str, Any]]:
    return list(await hass.command("config_entries/get", domain="wyoming"))


async def find_entry(hass: HassClient, info: Info) -> str | None:
    """The id of the entry that has reached this endpoint since Home Assistant started."""
    if not any(entry["state"] == "loaded" for entry in await entries(hass)):
        return None  # The next command exists only once something has been paired.
    described = (await hass.command("wyoming/info"))["info"]
    return next((entry for entry, theirs in described.items() if same_endpoint(info, theirs)), None)


async def find_device(hass: HassClient, info: Info) -> dict[str, Any] | None:
    """The satellite's row in the device registry."""
    if not (entry := await find_entry(hass, info)):
        return None
    devices = await hass.command("config/device_registry/list")
    return next((device for device in devices if ["wyoming", entry] in device["identifiers"]), None)


async def lost_entries(hass: HassClient, info: Info) -> list[str]:
    """Entries with this endpoint's name that Home Assistant has not reached."""
    return [
        entry["entry_id"]
        for entry in await entries(hass)
        if entry["title"] == main_part(info).name and entry["state"] != "loaded"
    ]


async def pair(hass: HassClient, info: Info, uri: str) -> bool:
    """Have Home Assistant connect to a port that is listening. False if nothing had to change."""
    known = await find_entry(hass, info)
    candidates = [known] if known else await lost_entries(hass, info)
    for entry in candidates:
        # An entry stays loaded when we change address; only a reload shows whether it still reaches us.
        with suppress(Refusal):
            await hass.rest("POST", f"/api/config/config_entries/entry/{entry}/reload")
        if await find_entry(hass, info):
            return False
    await point_entry(hass, info, uri, next(iter(candidates), None))
    return True


async def point_entry(hass: HassClient, info: Info, uri: str, entry: str | None) -> None:
    """Make an entry, or give one our present address, which keeps its device and the rules that use it."""
    host, port = await reachable_address(uri, hass.url)
    try:
        flow = await hass.rest("POST", FLOWS, {"handler": "wyoming"} | ({"entry_id": entry} if entry else {}))
    except Refusal:
        if not entry:
            raise
        raise UserError(
            f"Home Assistant looks for “{main_part(info).name}” at an old address, and this version keeps "
            "that for ever; delete it under Settings, Devices & services, then run `saywhen setup`."
        ) from None
    path = f"{FLOWS}/{flow['flow_id']}"
    if (await hass.rest("POST", path, {"host": host, "port": port}))["type"] == "form":
        await hass.rest("DELETE", path)
        raise UserError(
            f"Home Assistant can't reach this satellite at {host} port {port}; open that port in any "
            "firewall, and list Home Assistant's address under `wyoming.allow` if it is behind a proxy."
        )


async def reachable_address(uri: str, hass_url: str) -> tuple[str, int]:
    """Where Home Assistant finds a port of ours."""
    host, port = address_of(uri)
    if host not in ("0.0.0.0", "::"):
        return host, port
    for address in await resolve(urlsplit(hass_url).hostname or ""):
        family = socket.AF_INET6 if ":" in address else socket.AF_INET
        with suppress(OSError), socket.socket(family, socket.SOCK_DGRAM) as route:
            route.connect((address, port))  # Sends nothing; only picks the route.
            return route.getsockname()[0], port
    raise UserError(f"There is no route to {hass_url}; check this machine's network.")
