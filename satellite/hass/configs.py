"""Each automation's config, as Home Assistant has loaded it and as automations.yaml holds it."""

import asyncio
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any
from urllib.parse import quote

from pipeline.ports import HouseError, Trouble
from rule_engine.home import PROTECTED_LABEL, Automation, Config, Entity, domain_of
from satellite.names import slug

from . import troubles
from .connection import Connection
from .session import Session

REQUESTS_AT_ONCE = 100
_RENAMED_AT_TOP = {"trigger": "triggers", "condition": "conditions", "action": "actions"}
_RENAMED_BELOW = {"service": "action", "platform": "trigger"}
_FREE_FORM = frozenset({"data", "data_template", "event_data", "variables", "input"})


def same_config(one: Config | None, other: Config | None) -> bool:
    """Equal but for the keys that Home Assistant renames when it reads or writes an automation."""
    return one == other or _modern(one, _RENAMED_AT_TOP) == _modern(other, _RENAMED_AT_TOP)


def _modern(part: Any, renamed: dict[str, str]) -> Any:
    if isinstance(part, list | tuple):
        return [_modern(item, renamed) for item in part]
    if not hasattr(part, "items"):
        return part
    return {
        renamed.get(key, key): _modern(value, {} if key in _FREE_FORM or not renamed else _RENAMED_BELOW)
        for key, value in part.items()
    }


class AutomationsFile:
    """automations.yaml, one automation at a time. Home Assistant parses all of it for each request."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    async def read(self, automation_id: str) -> Config | None:
        try:
            stored: Config = await self._connection.rest("GET", _path(automation_id))
        except troubles.Refusal as refusal:
            if refusal.code == 404:
                return None
            raise troubles.unreadable_file() if refusal.code == 500 else refusal from None
        return stored

    async def write(self, automation_id: str, config: Config | None) -> None:
        """Store one automation, or with None remove it. Home Assistant reloads it a moment later."""
        try:
            await self._connection.rest("DELETE" if config is None else "POST", _path(automation_id), config)
        except troubles.Refusal as refusal:
            known = {404: troubles.no_editor(), 500: troubles.unwritable_file()}
            raise known.get(int(refusal.code), refusal) from None


def _path(automation_id: str) -> str:
    return f"/api/config/automation/config/{quote(automation_id, safe='')}"


@dataclass(frozen=True)
class Known:
    id: str | None
    loaded: Config
    stored: Config
    editable: bool
    checked: bool
    """The file has been asked. Until then the automation is taken to be in it, as it was loaded."""


class Configs:
    def __init__(self, file: AutomationsFile) -> None:
        self.by_entity: dict[str, Known] = {}
        self.changed: set[str] = set()
        """The automation entities whose config has changed. Whoever catches up empties it."""
        self._file = file

    async def read_loaded(self, session: Session, entity_ids: Collection[str]) -> None:
        for entity_id, loaded in (await loaded_configs(session, entity_ids)).items():
            self._note_loaded(entity_id, loaded)

    def unchecked(self) -> list[str]:
        return [entity_id for entity_id, known in self.by_entity.items() if not known.checked]

    async def check(self, entity_id: str) -> None:
        """Ask the file about one automation."""
        known = self.by_entity.get(entity_id)
        if not known or known.checked or known.id is None:
            return
        try:
            stored = await self._file.read(known.id)
        except HouseError as error:
            if error.trouble not in (Trouble.SECRET_IN_FILE, Trouble.REJECTED):
                raise
            # It would fail alike for all the others. An attempt to edit one will say why.
            self.by_entity = {key: replace(other, checked=True) for key, other in self.by_entity.items()}
        else:
            if self.by_entity.get(entity_id) is known:
                self._note_stored(entity_id, stored)

    def note_stored(self, automation_id: str, stored: Config | None) -> None:
        """Take in what someone else has just read from the file."""
        for entity_id in [key for key, known in self.by_entity.items() if known.id == automation_id]:
            self._note_stored(entity_id, stored)

    def automation(self, entity: Entity) -> Automation | None:
        if not (known := self.by_entity.get(entity.id)):
            return None
        last = entity.attributes.get("last_triggered")
        return Automation(
            entity_id=entity.id,
            id=known.id,
            alias=entity.name,
            config=known.stored,
            expanded=known.stored if same_config(known.stored, known.loaded) else known.loaded,
            enabled=entity.state == "on",
            editable=known.editable,
            protected=slug(PROTECTED_LABEL) in map(slug, entity.labels),
            running=bool(entity.attributes.get("current")),
            last_triggered=datetime.fromisoformat(last) if last else None,
        )

    def _note_loaded(self, entity_id: str, loaded: Config | None) -> None:
        known = self.by_entity.get(entity_id)
        if loaded is None:
            self.by_entity.pop(entity_id, None)
        elif known and same_config(known.loaded, loaded):
            agreed = known.editable and ("use_blueprint" in known.stored or same_config(known.stored, loaded))
            if not agreed and known.id is not None:  # The file may have caught up.
                self.by_entity[entity_id] = replace(known, checked=False)
            return
        else:
            key = None if loaded.get("id") is None else str(loaded["id"])
            self.by_entity[entity_id] = Known(
                key, loaded, loaded, editable=key is not None, checked=key is None
            )
        self.changed.add(entity_id)

    def _note_stored(self, entity_id: str, stored: Config | None) -> None:
        known = self.by_entity[entity_id]
        config = known.stored if stored is None or stored == known.stored else stored
        self.by_entity[entity_id] = replace(known, stored=config, editable=stored is not None, checked=True)
        self.changed.add(entity_id)


async def from_blueprints(session: Session) -> set[str]:
    """The automation entities that are made from a blueprint."""
    found: set[str] = set()
    with suppress(troubles.Refusal):
        for path in await session.command("blueprint/list", domain="automation"):
            related = await session.command("search/related", item_type="automation_blueprint", item_id=path)
            found.update(related.get("automation", ()))
    return found


async def loaded_configs(session: Session, entity_ids: Collection[str]) -> dict[str, Config | None]:
    """Automations or scripts as Home Assistant runs them."""
    wanted, configs = list(entity_ids), []
    for start in range(0, len(wanted), REQUESTS_AT_ONCE):
        configs += await asyncio.gather(
            *(_loaded(session, e) for e in wanted[start : start + REQUESTS_AT_ONCE])
        )
    return dict(zip(wanted, configs, strict=True))


async def _loaded(session: Session, entity_id: str) -> Config | None:
    try:
        answer = await session.command(f"{domain_of(entity_id)}/config", entity_id=entity_id)
    except troubles.Refusal:  # The entity of one that is gone may linger.
        return None
    config: Config | None = answer["config"]
    return config
