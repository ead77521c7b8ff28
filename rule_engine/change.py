"""A change to the home's automations: read back once, saved whole or not at all, undone whole."""

from dataclasses import dataclass

from .home import Config


@dataclass(frozen=True)
class Create:
    config: Config
    """Holds its own `id`."""
    enabled: bool = True


@dataclass(frozen=True)
class Replace:
    """An edit or a renaming. It is refused if Home Assistant no longer holds `before`."""

    before: Config
    after: Config


@dataclass(frozen=True)
class Delete:
    config: Config
    enabled: bool = True


@dataclass(frozen=True)
class Switch:
    entity_id: str
    alias: str
    on: bool


Operation = Create | Replace | Delete | Switch


@dataclass(frozen=True)
class Change:
    operations: tuple[Operation, ...]
    closing: tuple[Config, ...] = ()
    """The remaining actions of runs that this change cuts short, carried out once it is saved."""

    @property
    def writes(self) -> bool:
        """Whether automations.yaml is written, as it is for anything but switching."""
        return not all(isinstance(operation, Switch) for operation in self.operations)

    def inverse(self) -> "Change":
        return Change(tuple(map(_inverse, reversed(self.operations))))


def _inverse(operation: Operation) -> Operation:
    match operation:
        case Create(config, enabled):
            return Delete(config, enabled)
        case Delete(config, enabled):
            return Create(config, enabled)
        case Replace(before, after):
            return Replace(after, before)
        case Switch(entity_id, alias, on):
            return Switch(entity_id, alias, not on)
