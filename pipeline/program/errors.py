"""Why a text is no program, or a program no rule. The messages are for logs and for a model to repair by."""

from enum import StrEnum

from .tree import Node


class ProgramError(ValueError):
    pass


class Malformed(ProgramError):
    def __init__(self, message: str, name: str = "") -> None:
        super().__init__(message)
        self.name = name
        """The label that fits nothing, if that is the fault."""


class Unfinished(ProgramError):
    """It still has a hole."""


class Reason(StrEnum):
    CANNOT_DO = "the device can't do that"
    NONE_OF_THE_KIND = "the home has nothing of that kind there"
    WHO_OR_WHERE = "the speaker or their room is not known"
    NO_SUCH_PRESS = "the button has no such press"
    NO_FORECAST = "that has no forecast"
    NO_WORKDAYS = "the home needs exactly one Workday sensor"
    NO_PHONE = "that person has no phone in Home Assistant"
    NO_APP = "only a phone with the companion app shows that"
    UNITS_DIFFER = "the units don't match"
    NOT_AN_EVENT = "that is not something that happens"
    NOT_A_CONDITION = "that happens at a moment, and can't be a condition"
    NO_RECORD = "Home Assistant keeps no record of that for a rule to read"
    CANNOT_COMBINE = "those can't be used together"
    NEEDS_A_WAIT = "a loop needs a wait in it"
    NO_OPPOSITE = "there is no way to undo that"
    NOTHING_TO_RESTORE = "nothing here changes it first"
    UNSAFE_TO_RESTORE = "putting that back could open the home"
    ONLY_IN_A_RULE = "only a saved rule can do that"
    NEEDS_ITS_TRIGGER = "what the rule does depends on what triggers it"
    OUT_OF_RANGE = "the number, time or date is out of range"
    UNKNOWN_HANDLE = "the rule has no such handle"


class Beyond(ProgramError):
    """It is well formed, but can't be made into a rule for this home."""

    def __init__(self, reason: Reason, node: Node, entity_id: str | None = None) -> None:
        super().__init__(reason.value + (f" ({entity_id})" if entity_id else ""))
        self.reason, self.node, self.entity_id = reason, node, entity_id
