"""What verifying and rehearsing can find wrong with a rule."""

from dataclasses import dataclass, field
from datetime import timedelta
from typing import ClassVar, Literal

from .devices import Setting
from .rule import Node


@dataclass(frozen=True, kw_only=True)
class Finding:
    refuses: ClassVar[bool]
    node: Node | None = field(default=None, compare=False)
    """The very object in the rule that is at fault, or None if it is the rule as a whole."""


@dataclass(frozen=True, kw_only=True)
class Refusal(Finding):
    """The rule can't work, or isn't allowed."""

    refuses = True


@dataclass(frozen=True, kw_only=True)
class Caution(Finding):
    """The rule can be saved, but may not do what was hoped."""

    refuses = False


@dataclass(frozen=True)
class Incomplete(Refusal):
    missing: Literal["trigger", "action"]


@dataclass(frozen=True)
class UnknownEntity(Refusal):
    entity_id: str


@dataclass(frozen=True)
class Unexposed(Refusal):
    entity_id: str


@dataclass(frozen=True)
class UnknownPlace(Refusal):
    kind: Literal["area", "floor"]
    id: str


@dataclass(frozen=True)
class UnknownAction(Refusal):
    action: str


@dataclass(frozen=True)
class NoTarget(Refusal):
    """The action needs a device and reaches none."""

    action: str


@dataclass(frozen=True)
class ImpossibleState(Refusal):
    entity_id: str
    state: str
    possible: tuple[str, ...]
    """Empty for a sensor that reads a number."""


@dataclass(frozen=True)
class NotNumeric(Refusal):
    entity_id: str


@dataclass(frozen=True)
class CannotDo(Refusal):
    entity_id: str
    action: str


@dataclass(frozen=True)
class Unsupported(Refusal):
    entity_id: str
    setting: Setting


@dataclass(frozen=True)
class WrongSetpoint(Refusal):
    """A range for a thermostat that has one setpoint, or the other way round."""

    entity_id: str
    wants_range: bool


@dataclass(frozen=True)
class UnknownChoice(Refusal):
    """A mode, an option or a colour that the device doesn't have."""

    entity_id: str
    choice: str
    possible: tuple[str, ...]
    """Empty for a colour."""


@dataclass(frozen=True)
class OutOfRange(Refusal):
    entity_id: str
    value: float
    low: float
    high: float
    unit: str | None = None
    setting: Setting | None = None
    """None for a threshold on a reading."""


@dataclass(frozen=True)
class WrongUnit(Refusal):
    """A temperature that is out of range, and would be in range on the other scale."""

    entity_id: str
    value: float
    unit: str
    converted: float
    """What the value comes to in `unit`, if it was meant on the other scale."""


@dataclass(frozen=True)
class BadData(Refusal):
    action: str
    key: str
    problem: Literal["unknown", "missing", "invalid"]


@dataclass(frozen=True)
class Contradiction(Refusal):
    """The node can never hold: by itself, or with `other`, which is a trigger or a condition."""

    other: Node | None = None


@dataclass(frozen=True)
class Expired(Refusal):
    """Its last chance to run is over."""


@dataclass(frozen=True)
class DoesNothing(Refusal):
    """It puts an entity in the very state that sets it off."""

    entity_id: str


@dataclass(frozen=True)
class NoVoice(Refusal):
    """An announcement, in a Home Assistant that has no text-to-speech engine."""


@dataclass(frozen=True)
class Rejected(Refusal):
    """Home Assistant's own objection, from `validate_config`."""

    message: str


@dataclass(frozen=True)
class Duplicate(Caution):
    automation: str
    """Its entity id."""
    alias: str
    enabled: bool
    also: tuple[str, ...] = ()
    """The aliases of others that do."""


@dataclass(frozen=True)
class Clash(Caution):
    """An existing automation wants the device otherwise at the same moment."""

    automation: str
    alias: str
    entity_id: str
    also: tuple[str, ...] = ()
    """The aliases of others that do."""


@dataclass(frozen=True)
class Loop(Caution):
    entity_id: str
    aliases: tuple[str, ...]
    """The other automations in the loop; none if the rule sets itself off."""


@dataclass(frozen=True)
class UnavailableNow(Caution):
    entity_id: str


@dataclass(frozen=True)
class AlreadyPassed(Caution):
    """A threshold only fires when it is crossed, and the reading is beyond it already."""

    entity_id: str
    value: float
    unit: str | None
    side: Literal["above", "below", "between"]


@dataclass(frozen=True)
class DoubtfulUnit(Caution):
    """A temperature threshold far from the reading, and close to it on the other scale."""

    entity_id: str
    value: float
    unit: str


@dataclass(frozen=True)
class PartlySupported(Caution):
    """One of several lights lacks the setting, and will just come on."""

    entity_id: str
    setting: Setting


@dataclass(frozen=True)
class NeedsCode(Caution):
    entity_id: str


@dataclass(frozen=True)
class NeverReached(Caution):
    entity_id: str
    nearest: float
    unit: str | None
    side: Literal["above", "below"]
    span: timedelta


@dataclass(frozen=True)
class TooOften(Caution):
    runs_a_day: int
