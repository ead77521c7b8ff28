"""Home Assistant keeps the address that it first saw. If it stops calling, we tell it the present one."""

import asyncio
import json
import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from wyoming.info import Info

from pipeline.ports import HouseError
from satellite.errors import UserError
from satellite.hass import HassClient

from . import pairing
from .identity import main_part

_LOG = logging.getLogger(__name__)

CHECK_SECONDS = 60.0
BACK_OFF_CHECKS = 30
FORMAT = 1


class AddressKeeper:
    """Remembers our entries' ids, since after its own restart Home Assistant can't say which are ours."""

    def __init__(
        self, hass: HassClient, ports: Sequence[tuple[str, Info]], is_called: Callable[[], bool], file: Path
    ) -> None:
        self._hass, self._ports, self._is_called, self._file = hass, ports, is_called, file
        self._entries: dict[str, str] = {}
        with suppress(OSError, ValueError, KeyError, TypeError):
            if (stored := json.loads(file.read_bytes()))["version"] == FORMAT:
                self._entries = dict(stored["entries"])

    async def keep(self) -> None:
        """Runs for ever."""
        missed = 0
        while True:
            await asyncio.sleep(CHECK_SECONDS)
            missed = 0 if self._is_called() or not self._hass.connected else missed + 1
            try:
                if self._hass.connected:
                    await self._remember()
                if missed % BACK_OFF_CHECKS == 2:
                    await self._move()
            except UserError as error:
                _LOG.warning("%s", error)
            except HouseError as error:
                _LOG.debug("%s", error)

    async def _remember(self) -> None:
        found = {
            _role(info): e for _, info in self._ports if (e := await pairing.find_entry(self._hass, info))
        }
        if self._entries | found != self._entries:
            self._entries |= found
            with suppress(OSError):
                self._file.parent.mkdir(parents=True, exist_ok=True)
                self._file.write_text(json.dumps({"version": FORMAT, "entries": self._entries}))

    async def _move(self) -> None:
        wanted = {
            entry["entry_id"] for entry in await pairing.entries(self._hass) if not entry["disabled_by"]
        }
        for uri, info in self._ports:
            if (entry := self._entries.get(_role(info))) in wanted:
                await pairing.point_entry(self._hass, info, uri, entry)
                _LOG.info(
                    "Home Assistant had stopped calling, so it was given this satellite's address again."
                )


def _role(info: Info) -> str:
    """With the satellite's id, so that a copy of this SD card does not take the original's place."""
    return f"{main_part(info).description} {'satellite' if info.satellite else 'agent'}"
