"""Checks of the ports, ours and others'."""

import aiohttp
from yarl import URL

from satellite.errors import UserError
from satellite.hass import open_hass
from satellite.settings import Settings
from satellite.wyoming.gate import Gate
from satellite.wyoming.identity import Identity, main_part, same_endpoint
from satellite.wyoming.pairing import find_entry, lost_entries, reachable_address
from satellite.wyoming.server import describe

from .advice import Advice

PAGE_SECONDS = 5


async def daemon(settings: Settings) -> str | None:
    Gate.of(settings)
    ports = Identity.of(settings).ports(settings)
    for uri, info in ports:
        if (answer := await describe(uri)) is None:
            raise UserError(
                f"Nothing answers at {uri}; start it with `sudo systemctl restart saywhen` or `saywhen run`, "
                "and if it stops again see `journalctl -u saywhen`."
            )
        if not same_endpoint(info, answer):
            raise UserError(
                f"Another program answers at {uri}; stop it, or choose another port under `wyoming`."
            )
    return f"Running, at {' and '.join(uri for uri, _ in ports)}." if ports else None


async def page(settings: Settings) -> str | None:
    if (uri := settings.web.uri) is None:
        return None
    url = URL(uri)
    url = url.with_host({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(url.host or "", url.host or ""))
    try:
        async with (
            aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(PAGE_SECONDS)) as http,
            http.get(url / "sign-in", allow_redirects=False) as answer,
        ):
            ours = answer.headers.get("Server") == "saywhen"
    except aiohttp.ClientConnectorError:
        raise Advice(f"Nothing answers at {uri}; the page is there only while the satellite runs.") from None
    except (OSError, aiohttp.ClientError):
        ours = False
    if not ours:
        raise UserError(f"Another program answers at {uri}; stop it, or choose another port under `web`.")
    return f"Answering, at {uri}."


async def pairing(settings: Settings) -> str | None:
    ports = Identity.of(settings).ports(settings)
    async with open_hass(settings) as hass:
        for uri, info in ports:
            name = main_part(info).name
            if await find_entry(hass, info):
                continue
            if await lost_entries(hass, info):
                host, _ = await reachable_address(uri, hass.url)
                raise UserError(
                    f"Home Assistant has lost “{name}”; if its address has changed, "
                    f"reserve {host} for it in your router and run `saywhen setup`."
                )
            raise Advice(f"“{name}” is not paired, so Home Assistant can't call on it; run `saywhen setup`.")
    return "Paired with Home Assistant." if ports else None


async def speech_servers(settings: Settings) -> str | None:
    speech = settings.speech
    servers = [s for s in ((speech.stt_uri, "asr", "stt_uri"), (speech.tts_uri, "tts", "tts_uri")) if s[0]]
    for uri, service, key in servers:
        if not (await describe(str(uri)) or {}).get(service):
            raise UserError(f"No such speech server answers at {uri}; start it, or mend `speech.{key}`.")
    return "Answering." if servers else None
