"""Take one step in Home Assistant and see that it took, or take it back."""

import asyncio
import time
from contextlib import suppress

from pipeline.ports import HouseError, Trouble
from rule_engine.home import Automation, Config
from satellite.hass import HassClient, Refusal, troubles
from satellite.hass.configs import same_config

from .keeper import FileKeeper
from .steps import Flip, Step, Write, name_of

RELOAD_SECONDS = 10.0
"""How long Home Assistant gets to load a write by itself, before it is told to."""
UNLOAD_SECONDS = 2.0
SLOW_COMMAND_SECONDS = 60.0


class Writer:
    def __init__(self, hass: HassClient, keeper: FileKeeper | None) -> None:
        self._hass, self._keeper = hass, keeper

    async def take(self, step: Step) -> None:
        if isinstance(step, Flip):
            await self._switch(step.entity_id, step.on)
        else:
            await self._store(step.id, step.after)
            await self._see(step.id, step.after, step.enabled)

    async def take_back(self, step: Step) -> bool:
        """Safe to repeat, and if the step was never taken. True if it had been."""
        if isinstance(step, Write):
            return await self._write_back(step)
        automation = (await self._hass.snapshot()).automation(step.entity_id)
        if automation is None or automation.enabled != step.on:
            return False
        await self._switch(step.entity_id, not step.on)
        return True

    async def _write_back(self, step: Write) -> bool:
        found = await self._hass.stored(step.id)
        taken = not same_config(found, step.before)
        if taken and not same_config(found, step.after):
            return False  # Someone has changed it since, and theirs is the later word.
        if taken:
            await self._store(step.id, step.before)
        # Home Assistant may be unable to load anything; the file is as it was, which is all we can do.
        with suppress(_NotLoaded):
            await self._see(step.id, step.before, step.enabled)
        return taken

    async def _store(self, automation_id: str, config: Config | None) -> None:
        await self._hass.store(automation_id, config, RELOAD_SECONDS)
        if self._keeper:
            self._keeper.rewritten(automation_id)

    async def _see(self, automation_id: str, config: Config | None, enabled: bool) -> None:
        """Return once Home Assistant runs `config` under the id, switched on or off as given."""
        patience = time.monotonic() + (UNLOAD_SECONDS if config is None else 0)
        found = await self._find(automation_id)
        while not _shows(found, config) and time.monotonic() < patience:
            await asyncio.sleep(0.01)
            found = await self._find(automation_id)
        if not _shows(found, config) or (config and "use_blueprint" in config):
            await self._reload(automation_id)
            found = await self._find(automation_id)
        if found is None:
            if config is not None:
                raise _NotLoaded(Trouble.NO_INCLUDE, str(troubles.no_include()))
            return
        # An automation that Home Assistant can't set up is listed, but as unavailable.
        if not _shows(found, config) or self._hass.home.entities[found.entity_id].state == "unavailable":
            name = name_of(config or found.config)
            said = f"Home Assistant didn't load the change to {name}; its log says why."
            raise _NotLoaded(Trouble.REJECTED, said)
        if found.enabled != enabled:
            await self._switch(found.entity_id, enabled)

    async def _find(self, automation_id: str) -> Automation | None:
        home = await self._hass.snapshot()
        return next((found for found in home.automations if found.id == automation_id), None)

    async def _reload(self, automation_id: str) -> None:
        try:
            await self._call("reload", id=automation_id)
        except Refusal as refusal:
            if refusal.code == "not_found":
                raise _NotLoaded(Trouble.NO_INCLUDE, str(troubles.no_include())) from None
            said = f"Home Assistant can't reload its configuration ({refusal.detail}); mend that first."
            raise _NotLoaded(Trouble.REJECTED, said) from None

    async def _switch(self, entity_id: str, on: bool) -> None:
        await self._call("turn_on" if on else "turn_off", entity_id=entity_id)
        automation = (await self._hass.snapshot()).automation(entity_id)
        if automation is None or automation.enabled != on:
            name = automation.alias if automation else "that automation"
            said = (
                f"Home Assistant can't switch {name} {'on' if on else 'off'}; see Settings, Repairs for why."
            )
            raise HouseError(Trouble.REJECTED, said)

    async def _call(self, action: str, **data: str) -> None:
        await self._hass.command(
            "call_service",
            domain="automation",
            service=action,
            service_data=data,
            timeout=SLOW_COMMAND_SECONDS,
        )


class _NotLoaded(HouseError):
    """The file is as we wrote it, but that is not what Home Assistant runs."""


def _shows(found: Automation | None, config: Config | None) -> bool:
    if found is None or config is None:
        return found is None and config is None
    # A blueprint's inputs can't be compared with its expansion, so a reload is awaited instead.
    return "use_blueprint" in config or same_config(found.expanded, config)
