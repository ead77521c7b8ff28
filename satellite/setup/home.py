"""The part of setup that concerns Home Assistant."""

import asyncio
from collections.abc import Sequence
from contextlib import AsyncExitStack, suppress
from functools import partial

from pydantic import SecretStr
from wyoming.info import Info

from pipeline.ports import HouseError, Trouble
from rule_engine.home import Area, Home
from satellite.errors import UserError
from satellite.hass import HassClient, Refusal, open_hass
from satellite.names import slug
from satellite.settings import Settings, hass_url, values
from satellite.wyoming import discovery, pairing, server
from satellite.wyoming.gate import Gate
from satellite.wyoming.identity import Identity, main_part, same_endpoint
from satellite.wyoming.wire import Connection

from .address import locate
from .exposure import GROUPS
from .session import Session

USUAL_ADDRESS = "http://homeassistant.local"
NAMES_SHOWN = 6


def connect(session: Session) -> None:
    """Nothing is saved until an address and a token have worked together."""
    known = session.settings.home_assistant
    url, token = known.url, known.token
    if not url and session.settings.wyoming.zeroconf:
        url = _discover(session)
    if session.unattended:
        if not (url and token):
            raise UserError(
                "Unattended setup needs Home Assistant's address and a token; set HASS_SERVER and HASS_TOKEN."
            )
        version = asyncio.run(_version(session, url, token))
    else:
        url, token, version = _ask_until_connected(session, url, token)
    print(f"Connected to Home Assistant {version} at {url}.")
    session.save({"home_assistant.url": url, "home_assistant.token": token.get_secret_value()})


def _discover(session: Session) -> str | None:
    print("Looking for Home Assistant…")
    found = asyncio.run(discovery.find_home_assistants())
    if session.unattended:
        return None  # A token is never sent, unasked, to whoever claims to be Home Assistant.
    return found[session.choose("Which one?", found, 0) or 0] if len(found) > 1 else next(iter(found), None)


def _ask_until_connected(
    session: Session, url: str | None, token: SecretStr | None
) -> tuple[str, SecretStr, str]:
    while True:
        try:
            url = hass_url(session.ask("Home Assistant's address", url or USUAL_ADDRESS))
            url = locate(session, url)
        except ValueError as error:
            print(f"That {error}.")
            continue
        except HouseError as error:
            print(error)
            continue
        if not token:
            print(
                f"As an administrator, create a long-lived access token at the end of {url}/profile/security."
            )
        question = "The token, or Enter to keep the last" if token else "The token (it is not shown)"
        typed = session.ask(question, token.get_secret_value() if token else None, secret=True)
        try:
            token = SecretStr(values.secret(typed))
            return url, token, asyncio.run(_version(session, url, token))
        except ValueError as error:
            print(f"The token {error}.")
        except HouseError as error:
            print(error)
            if error.trouble in (Trouble.UNAUTHORISED, Trouble.NOT_ADMIN):
                token = None


async def _version(session: Session, url: str, token: SecretStr) -> str:
    async with HassClient(url, token.get_secret_value(), session.settings.home_assistant.certificate) as hass:
        with suppress(Refusal):  # Saving takes REST, which a proxy may treat otherwise than the WebSocket.
            await hass.rest("GET", "/api/")
        return str((await hass.command("get_config"))["version"])


async def look_around(settings: Settings) -> Home:
    async with open_hass(settings) as hass:
        return await hass.snapshot()


def find_area(home: Home, room: str | None) -> Area | None:
    named = (a for a in home.areas.values() if room and slug(room) in map(slug, (a.id, a.name, *a.aliases)))
    return next(named, None)


def ask_room(session: Session, home: Home) -> None:
    areas, room = sorted(home.areas.values(), key=lambda area: area.name), session.settings.room
    current = find_area(home, room)
    if session.unattended and room and not current:
        print(f"Home Assistant has no area called {room}, so pairing makes one.")
    question = "Which room is this satellite in?"
    chosen = session.choose(
        question, [area.name for area in areas], areas.index(current) if current else None
    )
    if chosen is not None:
        session.save({"room": areas[chosen].name})
        if areas[chosen] != current:
            asyncio.run(_move_device(session.settings, areas[chosen]))


async def _move_device(settings: Settings, area: Area) -> None:
    """Once we are paired, the device's area outranks the setting."""
    async with open_hass(settings) as hass:
        if device := await pairing.find_device(hass, Identity.of(settings).satellite_info()):
            await hass.command("config/device_registry/update", device_id=device["id"], area_id=area.id)


def ask_owner(session: Session, home: Home) -> None:
    people = sorted(home.of_domain("person"), key=lambda person: person.name)
    current = next((n for n, person in enumerate(people) if person.id == session.settings.owner), None)
    question = "Who is “me”, as in “send me a message”? With nobody set, saywhen asks each time."
    if (chosen := session.choose(question, [person.name for person in people], current)) is not None:
        session.save({"owner": people[chosen].id})


def offer_exposure(session: Session, home: Home) -> None:
    offers = [(group, hidden) for group in GROUPS if (hidden := group.hidden(home))]
    if offers:
        print("\nOnly what is exposed to Assist can be used, by saywhen and by Assist alike.")
    for group, hidden in offers:
        names = ", ".join(entity.name for entity in hidden[:NAMES_SHOWN])
        more = f" and {len(hidden) - NAMES_SHOWN} more" if len(hidden) > NAMES_SHOWN else ""
        print(f"Not exposed, {group.title}: {names}{more}.")
        if session.confirm(group.question, group.suggested):
            asyncio.run(_expose(session.settings, [entity.id for entity in hidden]))


async def _expose(settings: Settings, entity_ids: Sequence[str]) -> None:
    async with open_hass(settings) as hass:
        await hass.command(
            "homeassistant/expose_entity",
            assistants=["conversation"],
            entity_ids=entity_ids,
            should_expose=True,
        )


async def pair_ports(settings: Settings) -> None:
    """Where the daemon is not running, we stand in for it while Home Assistant calls."""
    async with open_hass(settings) as hass:
        for uri, info in Identity.of(settings).ports(settings):
            async with AsyncExitStack() as stack:
                if not same_endpoint(info, await server.describe(uri) or {}):
                    await stack.enter_async_context(
                        server.serving(uri, Gate.of(settings), partial(_describe, info))
                    )
                new = await pairing.pair(hass, info, uri)
            print(f"\n“{main_part(info).name}” is {'now' if new else 'already'} paired with Home Assistant.")
            if new:
                host, _ = await pairing.reachable_address(uri, hass.url)
                print(f"It remembers the address {host}, so reserve that for this machine in your router.")


async def _describe(info: Info, connection: Connection) -> None:
    while event := await connection.read(server.IDLE_SECONDS):
        if event.type == "describe":
            await connection.write(info)
