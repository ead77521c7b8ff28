"""Checks of Home Assistant and of what the settings say about the home."""

from satellite.errors import UserError
from satellite.hass import open_hass
from satellite.settings import Settings
from satellite.setup.exposure import GROUPS
from satellite.setup.home import find_area, look_around
from satellite.wyoming.identity import Identity
from satellite.wyoming.pairing import find_device

from .advice import Advice

OLDEST_TESTED = (2025, 4)


async def connection(settings: Settings) -> str:
    async with open_hass(settings) as hass:
        version = (await hass.command("get_config"))["version"]
    if tuple(int(part) for part in version.split(".")[:2]) < OLDEST_TESTED:
        raise Advice(f"Version {version} is older than any that saywhen is tested with; update it.")
    return f"Version {version} at {hass.url} accepts the token as an administrator's."


async def automations(settings: Settings) -> str:
    """A missing `!include` can't be seen without a write, so the first save reports that."""
    async with open_hass(settings) as hass:
        await hass.stored("saywhen-doctor")
        home = await hass.snapshot()
    return f"automations.yaml can be read; {len(home.automations)} loaded."


async def owner(settings: Settings) -> str:
    people = {person.id: person.name for person in (await look_around(settings)).of_domain("person")}
    if settings.owner is None:
        raise Advice("None is set, so saywhen asks who “me” is; choose one with `saywhen setup`.")
    if settings.owner not in people:
        raise UserError(f"Home Assistant has no {settings.owner}; choose the owner with `saywhen setup`.")
    return f"“Me” is {people[settings.owner]}."


async def room(settings: Settings) -> str:
    async with open_hass(settings) as hass:
        home = await hass.snapshot()
        device = await find_device(hass, Identity.of(settings).satellite_info())
    if not (name := (device or {}).get("area_id") or settings.room):
        raise Advice("None is set, so “in here” means nothing; give the satellite an area in Home Assistant.")
    if not (area := find_area(home, name)):
        raise UserError(f"Home Assistant has no area called {name}; choose the room with `saywhen setup`.")
    return f"“In here” is {area.name}."


async def exposure(settings: Settings) -> str:
    home = await look_around(settings)
    if hidden := [entity.name for group in GROUPS if group.suggested for entity in group.hidden(home)]:
        raise Advice(
            f"Not exposed to Assist: {hidden[0]}{f' and {len(hidden) - 1} more' if hidden[1:] else ''}; "
            "`saywhen setup` offers to change that."
        )
    return f"{sum(entity.exposed for entity in home.entities.values())} entities are exposed to Assist."
