"""The live picture of the home. Events only mark what is stale; a snapshot reads just that again."""

import asyncio
import time
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from rule_engine.home import Automation, Config, Entity, Home, Script

from .configs import Configs, from_blueprints, loaded_configs
from .phones import find_announcers, find_messengers, find_phones
from .presses import read_presses
from .registries import KINDS, Registries
from .session import Json, Listener, Session
from .states import Author, States

AUTOMATION, SCRIPT = "automation.", "script."
FILE_BUDGET = 1000
"""How many automations a snapshot may make Home Assistant parse; each question parses the whole file."""
MAX_CHECKED = 200
"""With more automations than this, the file is asked only about blueprints, and before each edit."""
_CAPABILITIES = frozenset(
    {"device_class", "unit_of_measurement", "options", "min", "max", "step", "entity_id", "group_entities"}
)
_CAPABILITY_ENDINGS = ("_features", "_modes", "_list", "_types", "_step", "_trackers")


class Mirror:
    def __init__(self, configs: Configs) -> None:
        self.home = Home()
        self.states, self.registries, self.configs = States(), Registries(), configs
        self.version = ""
        self.outdated = asyncio.Event()
        """Set when the next snapshot would have more to read than states."""
        self.reloaded = asyncio.Event()
        """Set each time that Home Assistant has loaded automations."""
        self._stale: set[str] = set()
        self._stale_entries: set[str] = set()
        self._redo_all = False
        self._actions: frozenset[str] = frozenset()
        self._core: Json = {}
        self._automations: dict[str, Automation] = {}
        self._scripts: Mapping[str, Script] = {}
        self._presses: Mapping[str, tuple[Config, ...]] = {}
        self._turn = asyncio.Lock()

    async def follow(self, session: Session) -> None:
        """Start again from a new session, keeping every object that turns out to be unchanged."""
        listeners: dict[str, Listener] = {
            **{f"{kind}_registry_updated": partial(self._mark, kind) for kind in KINDS},
            "service_registered": partial(self._mark, "actions"),
            "service_removed": partial(self._mark, "actions"),
            "core_config_updated": partial(self._mark, "core"),
            "automation_reloaded": self._on_reloaded,
            "entity_registry_updated": self._on_entry,
            "automation_triggered": self._on_triggered,
        }
        async with self._turn:
            self._stale |= {*KINDS, "actions", "core", "automations"}
            self._stale_entries |= self.registries.entries.keys()
            self.states.restart()
            for event_type, listener in listeners.items():
                await session.subscribe("subscribe_events", listener, event_type=event_type)
            await session.subscribe("subscribe_entities", self.states.apply)
        self.outdated.set()

    async def catch_up(self, session: Session) -> Home:
        """The home as of the last message received. Nothing is lost if this fails or is cancelled."""
        async with self._turn:
            self._stale_entries |= self.states.renewed
            self.states.renewed = set()
            stale, entries = self._stale, self._stale_entries
            self._stale, self._stale_entries = set(), set()
            try:
                await self._read(session, stale, entries)
            except BaseException:
                self._stale |= stale
                self._stale_entries |= entries
                self._redo_all = True
                raise
            self._rebuild()
            return self.home

    async def check_the_rest(self, session: Session) -> None:
        """Ask the file about the automations that snapshots had no time for, without crowding it."""
        unchecked = self.configs.unchecked()
        wanted = [*(await from_blueprints(session)).intersection(unchecked)] if unchecked else []
        if len(self.configs.by_entity) <= MAX_CHECKED:
            wanted += unchecked
        for entity_id in wanted:
            if self.outdated.is_set():
                return
            began = time.monotonic()
            await self.configs.check(entity_id)
            await asyncio.sleep(time.monotonic() - began)

    def _mark(self, what: str, _event: Json) -> None:
        self._stale.add(what)
        self.outdated.set()

    def _on_reloaded(self, event: Json) -> None:
        self._mark("automations", event)
        self.reloaded.set()

    def _on_entry(self, event: Json) -> None:
        self._stale_entries.update(filter(None, map(event["data"].get, ("entity_id", "old_entity_id"))))
        self.outdated.set()

    def _on_triggered(self, event: Json) -> None:
        self.states.attribute(event["context"]["id"], Author(automation=event["data"].get("entity_id")))

    async def _read(self, session: Session, stale: set[str], entries: set[str]) -> None:
        for kind in stale.intersection(KINDS):
            self._redo_all |= await self.registries.read(session, kind)
        if "actions" in stale:
            offered = await session.command("get_services")
            self._actions = frozenset(f"{domain}.{name}" for domain in offered for name in offered[domain])
        if "core" in stale:
            self._core = await session.command("get_config")
            self.version = self._core["version"]
        changed = await self.registries.read_entries(session, entries)
        changed |= await self.registries.read_exposure(session, force="core" in stale)
        self.states.changed |= changed
        if "device" in stale:
            presses = await read_presses(session, self.registries.entries)
            self._presses, self._redo_all = presses, self._redo_all or presses != self._presses
        await self._read_automations(session, {*self.states.by_id} if "automations" in stale else entries)
        await self._read_scripts(session, {*self.states.by_id} if "actions" in stale else entries)

    async def _read_scripts(self, session: Session, entity_ids: set[str]) -> None:
        """A script that is reloaded registers its action anew."""
        wanted = {key for key in entity_ids if key.startswith(SCRIPT)}
        if wanted or not self._scripts.keys() <= self.states.by_id.keys():
            entries, loaded = self.registries.entries, await loaded_configs(session, wanted)
            kept = {key: one for key, one in self._scripts.items() if key not in wanted}
            fresh = {
                key: Script(SCRIPT + entries[key].unique_id if key in entries else key, config)
                for key, config in loaded.items()
                if config
            }
            self._scripts = {key: one for key, one in (kept | fresh).items() if key in self.states.by_id}

    async def _read_automations(self, session: Session, entity_ids: set[str]) -> None:
        gone = self.configs.by_entity.keys() - self.states.by_id.keys()
        await self.configs.read_loaded(
            session, gone | {key for key in entity_ids if key.startswith(AUTOMATION)}
        )
        unchecked = self.configs.unchecked()
        if len(unchecked) * len(self.configs.by_entity) <= FILE_BUDGET:
            for entity_id in unchecked:
                await self.configs.check(entity_id)

    def _rebuild(self) -> None:
        touched = self.states.changed | self.configs.changed
        if self._redo_all:
            touched |= self.states.by_id.keys() | self.home.entities.keys()
        entities, reshaped = self._entities(touched)
        parts: dict[str, Any] = {}
        if reshaped or self._redo_all or self._actions != self.home.actions:
            parts = self._surroundings(entities)
            reshaped |= any(value != getattr(self.home, name) for name, value in parts.items())
        if self._core and self._place() != {name: getattr(self.home, name) for name in self._place()}:
            parts, reshaped = parts | self._place(), True
        if automations := {key for key in touched if key.startswith(AUTOMATION)}:
            parts["automations"] = self._update_automations(automations, entities)
        if reshaped or automations:
            parts["entity_ids"] = {entry.id: key for key, entry in self.registries.entries.items()}
        if self._scripts is not self.home.scripts:
            parts["scripts"] = self._scripts
        if reshaped:
            parts["layout"] = object()
        news = {name: value for name, value in parts.items() if value != getattr(self.home, name)}
        if news or entities is not self.home.entities:
            self.home = replace(self.home, entities=entities, **news)
        self.states.changed, self.configs.changed, self._redo_all = set(), set(), False

    def _entities(self, touched: set[str]) -> tuple[Mapping[str, Entity], bool]:
        """All entities, and whether the layout has changed with them."""
        old = self.home.entities
        states, build = self.states.by_id, self.registries.entity
        fresh = {key: build(key, states[key]) if key in states else None for key in touched}
        news = {key: entity for key, entity in fresh.items() if entity != old.get(key)}
        if not news:
            return old, False
        reshaped = any(
            _shape(entity) != _shape(old.get(key))
            for key, entity in news.items()
            if not key.startswith(AUTOMATION)
        )
        merged = {**old, **{key: entity for key, entity in news.items() if entity}}
        if len(merged) != len(old) or not all(news.values()):
            merged = {key: merged[key] for key in sorted(merged) if key in states}
        return merged, reshaped

    def _surroundings(self, entities: Mapping[str, Entity]) -> dict[str, Any]:
        devices = self.registries.devices
        app_devices = {
            entity_id: devices[entry.device_id].registered_name
            for entity_id, entry in self.registries.entries.items()
            if entry.platform == "mobile_app" and entry.device_id in devices
        }
        people = [entity for entity_id, entity in entities.items() if entity_id.startswith("person.")]
        return {
            "areas": self.registries.areas,
            "floors": self.registries.floors,
            "actions": self._actions,
            "phones": find_messengers(entities, self.registries.entries)
            | find_phones(people, app_devices, self._actions),
            "announcers": find_announcers(entities, self.registries.entries),
            "presses": self._presses,
            "device_names": {key: device.name for key, device in devices.items()},
        }

    def _place(self) -> dict[str, Any]:
        place = {key: self._core[key] for key in ("time_zone", "latitude", "longitude")}
        return place | {"temperature_unit": self._core["unit_system"]["temperature"]}

    def _update_automations(
        self, touched: set[str], entities: Mapping[str, Entity]
    ) -> tuple[Automation, ...]:
        for entity_id in touched:
            automation = self.configs.automation(entities[entity_id]) if entity_id in entities else None
            if automation is None:
                self._automations.pop(entity_id, None)
            elif automation != self._automations.get(entity_id):
                self._automations[entity_id] = automation
        return tuple(self._automations[key] for key in sorted(self._automations))


def _shape(entity: Entity | None) -> tuple[object, ...] | None:
    """All that decides what an entity can be called and what it can do."""
    if entity is None:
        return None
    can = {
        key: value
        for key, value in entity.attributes.items()
        if key in _CAPABILITIES or key.startswith(("min_", "max_")) or key.endswith(_CAPABILITY_ENDINGS)
    }
    where = (entity.area_id, entity.device_id, entity.labels)
    return (entity.name, entity.aliases, *where, entity.exposed, entity.hidden, entity.category, can)
