"""Our device in Home Assistant: which room it is in, and whether its mute switch is on."""

import asyncio
import logging
import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from pipeline.ports import HouseError
from satellite.hass import HassClient

from .identity import Identity
from .pairing import find_device

_LOG = logging.getLogger(__name__)

SETTLE_SECONDS = 0.3
RETRY_SECONDS = (1, 2, 5, 15, 60)
"""While we are not paired, or Home Assistant is still loading our entry."""
DIAL_SECONDS = 20
"""Home Assistant takes up to 13 s to give up a dead link and call again."""


class Mute:
    """Kept on disk too, so that no restart opens a muted microphone."""

    def __init__(self, state_dir: Path) -> None:
        self._marker, self._unsent_marker = state_dir / "muted", state_dir / "mute-unsent"
        self._apply: Callable[[bool], None] = lambda _: None
        self.on = os.access(self._marker, os.F_OK)
        self.unsent = os.access(self._unsent_marker, os.F_OK)
        """Home Assistant's switch is to follow us, and not we the switch."""

    def control(self, apply: Callable[[bool], None]) -> None:
        self._apply = apply
        apply(self.on)

    def set(self, on: bool) -> None:
        if on == self.on:
            return
        self.on = on
        self._apply(on)
        _LOG.info("The microphone is muted." if on else "The microphone is on again.")
        _mark(self._marker, on)

    def set_unsent(self, unsent: bool) -> None:
        self.unsent = unsent
        _mark(self._unsent_marker, unsent)


def _mark(marker: Path, present: bool) -> None:
    with suppress(OSError):
        if present:
            marker.parent.mkdir(parents=True, exist_ok=True)
            marker.touch()
        else:
            marker.unlink()


class Device:
    def __init__(self, hass: HassClient, identity: Identity, mute: Mute) -> None:
        self._hass, self._identity, self._mute = hass, identity, mute
        self._area: str | None = None
        self._switch: str | None = None
        self._linked = asyncio.Event()
        self._may_invite = True
        """Once for each loss, so that a Home Assistant that can't reach us doesn't see its switch flicker."""
        self._stale = asyncio.Event()

    @property
    def room(self) -> str | None:
        return self._area or self._identity.room

    def refresh(self) -> None:
        self._stale.set()

    def on_link(self, linked: bool) -> None:
        """Home Assistant has called the satellite port, or has lost its last link to it."""
        if linked:
            self._linked.set()
        else:
            self._linked.clear()
        self._may_invite = True
        self.refresh()

    def toggle_mute(self) -> None:
        """From the button. It acts at once, and Home Assistant's switch follows when it can."""
        self._mute.set_unsent(True)
        self._mute.set(not self._mute.on)
        self.refresh()

    async def follow(self) -> None:
        """Runs for ever."""
        self._hass.subscribe("state_changed", self._on_state)
        self._hass.subscribe("device_registry_updated", self._on_registry)
        self._hass.subscribe("entity_registry_updated", self._on_registry)
        self._hass.on_connect(self._on_connect)
        misses = 0
        while True:
            self._stale.clear()
            found = False
            with suppress(HouseError):
                found = self._hass.connected and await self._read()
            wait = None if found else RETRY_SECONDS[min(misses, len(RETRY_SECONDS) - 1)]
            misses += 1
            with suppress(TimeoutError):
                async with asyncio.timeout(wait):
                    await self._stale.wait()
                misses = 0
                await asyncio.sleep(SETTLE_SECONDS)

    async def _read(self) -> bool:
        hass = self._hass
        if not (device := await find_device(hass, self._identity.satellite_info())):
            return False
        hass.device_id, self._area = device["id"], device["area_id"]
        related = await hass.command("search/related", item_type="device", item_id=device["id"])
        self._switch = next((e for e in related.get("entity", ()) if e.startswith("switch.")), None)
        if not self._switch:
            return False
        switch = (await hass.snapshot()).entities.get(self._switch)
        if not switch or switch.state == "unavailable":
            return False
        self._obey(switch.state)
        await self._send_mute()
        if self._mute.on and self._may_invite and not self._linked.is_set():
            await self._invite()
        return True

    async def _invite(self) -> None:
        """Home Assistant doesn't call a muted satellite, and announcements and timers need its call.

        So its switch goes off until it has called. The microphone stays muted throughout.
        """
        self._mute.set_unsent(True)
        await self._turn_switch(False)
        self._may_invite = False
        with suppress(TimeoutError):
            await asyncio.wait_for(self._linked.wait(), DIAL_SECONDS)
        await self._send_mute()

    async def _send_mute(self) -> None:
        while self._mute.unsent:
            await self._turn_switch(sent := self._mute.on)
            self._mute.set_unsent(sent != self._mute.on)

    async def _turn_switch(self, on: bool) -> None:
        action = "turn_on" if on else "turn_off"
        await self._hass.command(
            "call_service", domain="switch", service=action, target={"entity_id": self._switch}
        )

    def _obey(self, state: str) -> None:
        if state in ("on", "off") and not self._mute.unsent:
            self._mute.set(state == "on")

    def _on_state(self, event: Mapping[str, Any]) -> None:
        data = event["data"]
        if data["entity_id"] == self._switch and data["new_state"]:
            self._obey(state := data["new_state"]["state"])
            self._may_invite |= state == "unavailable"  # Our entry is being reloaded, as for a new address.
            if not self._linked.is_set():
                self.refresh()

    def _on_registry(self, event: Mapping[str, Any]) -> None:
        data = event["data"]
        if self._hass.device_id and data.get("device_id") == self._hass.device_id:
            if data["action"] == "remove":
                self._forget()
            self.refresh()
        elif self._switch and data.get("old_entity_id") == self._switch:
            self.refresh()

    def _forget(self) -> None:
        """With the switch gone, a satellite without a button could never be unmuted."""
        self._hass.device_id = self._area = self._switch = None
        self._mute.set(False)

    async def _on_connect(self) -> None:
        self._may_invite = True
        self.refresh()
