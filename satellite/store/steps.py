"""A change as steps that each know the state before and after, so that they can be taken back."""

import uuid
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from pipeline.ports import HouseError, Trouble
from rule_engine.change import Change, Create, Delete, Operation, Replace, Switch
from rule_engine.home import Automation, Config, Home
from satellite.hass.configs import same_config


@dataclass(frozen=True)
class Write:
    """None stands for an automation that is not in the file."""

    id: str
    before: Config | None
    after: Config | None
    enabled: bool


@dataclass(frozen=True)
class Flip:
    entity_id: str
    on: bool


Step = Write | Flip


@dataclass(frozen=True)
class Plan:
    change: Change
    """With the configs and the on/off states that were really there, so that its inverse restores them."""
    steps: tuple[Step, ...]


def id_of(operation: Create | Replace | Delete) -> str:
    config = operation.before if isinstance(operation, Replace) else operation.config
    if config.get("id") in (None, ""):
        raise _read_only(name_of(config))
    return str(config["id"])


def subject_of(part: Operation | Step) -> str:
    """The id of the automation that is written, or the entity id of the one that is switched."""
    if isinstance(part, Switch | Flip):
        return part.entity_id
    return part.id if isinstance(part, Write) else id_of(part)


def sparing(subjects: Collection[str], steps: Sequence[Step], home: Home) -> list[Step]:
    """The steps to take back, so that what others have since written or switched stays as it is."""
    switched = {one.id: one.enabled for one in home.automations if one.entity_id in subjects}
    return [
        replace(step, enabled=switched.get(step.id, step.enabled)) if isinstance(step, Write) else step
        for step in steps
        if subject_of(step) not in subjects
    ]


def name_of(config: Config) -> str:
    return str(config.get("alias") or "That automation")


def changed_meanwhile(name: str, how: str = "changed") -> HouseError:
    said = f"{name} has been {how} in Home Assistant meanwhile, so I left it alone; please ask again."
    return HouseError(Trouble.CHANGED_MEANWHILE, said)


def beside_twins(undoing: Change, stored: Mapping[str, Config | None], home: Home) -> Change:
    """With a new id for a deleted automation whose own is held by another, which it would overwrite.

    Of those that share an id, Home Assistant shows and deletes only the first.
    """

    freed = {id_of(operation) for operation in undoing.operations if isinstance(operation, Delete)}

    def restored(operation: Operation) -> Operation:
        if not isinstance(operation, Create) or stored[key := id_of(operation)] is None or key in freed:
            return operation
        if any(one.id == key and same_config(one.config, operation.config) for one in home.automations):
            return operation  # It is back already.
        return replace(operation, config={**operation.config, "id": f"{key}_{uuid.uuid4().hex[:8]}"})

    return replace(undoing, operations=tuple(map(restored, undoing.operations)))


def refuse_shared_ids(change: Change, is_shared: Callable[[str], bool]) -> None:
    for operation in change.operations:
        if isinstance(operation, Replace) and is_shared(id_of(operation)):
            raise HouseError(
                Trouble.REJECTED,
                f"{name_of(operation.before)} has the same id as another automation, which an edit would "
                "overwrite; give each its own id in automations.yaml, then reload automations.",
            )


def plan(change: Change, home: Home, stored: Mapping[str, Config | None]) -> Plan:
    """Check a change against what the file holds now under each of its ids. Raises `HouseError`."""
    planner = _Planner(home, stored)
    planned = [found for operation in change.operations if (found := planner.take(operation))]
    operations = tuple(operation for operation, _ in planned)
    return Plan(Change(operations, change.closing), tuple(step for _, step in planned))


class _Planner:
    """Follows the file and the switches through a change, which may touch one automation twice."""

    def __init__(self, home: Home, stored: Mapping[str, Config | None]) -> None:
        self._home = home
        self._stored = dict(stored)
        self._loaded = {found.id: found for found in home.automations if found.id is not None}
        self._elsewhere = {key for key, config in stored.items() if config is None and key in self._loaded}
        self._enabled = {_key(found): found.enabled for found in home.automations}

    def take(self, operation: Operation) -> tuple[Operation, Step] | None:
        if isinstance(operation, Switch):
            return self._switch(operation)
        key = id_of(operation)
        if isinstance(operation, Create):
            if self._stored.get(key) is not None or key in self._elsewhere:
                raise changed_meanwhile(name_of(operation.config), "created")
            self._stored[key], self._enabled[key] = operation.config, operation.enabled
            return operation, Write(key, None, operation.config, operation.enabled)
        before = self._expect(key, operation.before if isinstance(operation, Replace) else operation.config)
        enabled = self._enabled.get(key, True)
        if isinstance(operation, Delete):
            self._stored[key] = None
            return Delete(before, enabled), Write(key, before, None, enabled)
        after = self._stored[key] = {**operation.after, "id": key}  # Another id would overwrite another.
        return Replace(before, after), Write(key, before, after, enabled)

    def _switch(self, switch: Switch) -> tuple[Operation, Step] | None:
        automation = self._home.automation(switch.entity_id)
        if automation is None:
            raise changed_meanwhile(switch.alias, "deleted")
        _refuse_if_protected(automation)
        if self._enabled[_key(automation)] == switch.on:
            return None  # Undoing what changed nothing must change nothing.
        self._enabled[_key(automation)] = switch.on
        return switch, Flip(switch.entity_id, switch.on)

    def _expect(self, key: str, expected: Config) -> Config:
        _refuse_if_protected(self._loaded.get(key))
        if key in self._elsewhere:
            raise _read_only(name_of(expected))
        if (found := self._stored[key]) is None:
            raise changed_meanwhile(name_of(expected), "deleted")
        if not same_config(found, expected):
            raise changed_meanwhile(name_of(expected))
        return found


def _key(automation: Automation) -> str:
    return automation.id or automation.entity_id


def _refuse_if_protected(automation: Automation | None) -> None:
    if automation and automation.protected:
        said = f"{automation.alias} is protected; remove its saywhen-protected label in Home Assistant first."
        raise HouseError(Trouble.REJECTED, said)


def _read_only(name: str) -> HouseError:
    said = (
        f"{name} has no id or is kept outside automations.yaml, so I can't change it; edit its file instead."
    )
    return HouseError(Trouble.REJECTED, said)
