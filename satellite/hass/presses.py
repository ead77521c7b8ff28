"""Remotes that have no entity for their buttons, and tell of a press only by a device trigger."""

from collections.abc import Mapping
from contextlib import suppress

from rule_engine.home import Config

from .registries import Entry
from .session import Session
from .troubles import Refusal

MOST_REMOTES = 100


async def read_presses(session: Session, entries: Mapping[str, Entry]) -> dict[str, tuple[Config, ...]]:
    """Each device is a request, so only those are asked about that show nothing but their own upkeep."""
    sensing = {entry.device_id for key, entry in entries.items() if key.startswith("sensor.")}
    working = {
        entry.device_id
        for key, entry in entries.items()
        if not entry.category and not key.endswith(("_battery", "_action"))
    }
    found = {}
    for device_id in sorted(filter(None, sensing - working))[:MOST_REMOTES]:
        with suppress(Refusal):
            offered = await session.command("device_automation/trigger/list", device_id=device_id)
            if own := tuple(_as_saved(one) for one in offered if "entity_id" not in one):
                found[device_id] = own
    return found


def _as_saved(offered: Config) -> Config:
    return {"trigger": "device"} | {
        key: offered[key] for key in offered if key not in ("platform", "metadata")
    }
