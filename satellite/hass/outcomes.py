"""Looking at the devices after a command."""

import asyncio
import time
from collections.abc import Sequence

from rule_engine.home import Entity, Home
from rule_engine.outcomes import Miss, misses
from rule_engine.rule import Action

from .mirror import Mirror

REPORT_SECONDS = 2.0
LOCK_SECONDS = 8.0
"""For a lock that shows that its motor is running."""
_GLANCE_SECONDS = 0.02


async def look_at_devices(mirror: Mirror, actions: Sequence[Action], before: Home) -> list[Miss]:
    """Home Assistant is asked nothing, and only a device that has yet to report is waited for."""

    def now(entity_id: str) -> Entity | None:
        state = mirror.states.by_id.get(entity_id)
        return mirror.registries.entity(entity_id, state) if state else None

    began = time.monotonic()
    while True:
        missed, waited = misses(actions, before, now), time.monotonic() - began
        if all(
            one.hopeless or waited > (LOCK_SECONDS if one.under_way else REPORT_SECONDS) for one in missed
        ):
            return missed
        await asyncio.sleep(_GLANCE_SECONDS)
