"""What each kind of entity can be and do. The parser and the verifier both ask here."""

from .actions import (
    can_do,
    mode_action,
    modes,
    opposite,
    restore_actions,
    resulting_state,
    switch_action,
)
from .colours import COLOUR_NAMES
from .settings import (
    Setting,
    convert_temperature,
    current_value,
    set_action,
    setting_unit,
    settings_in,
    supports,
    value_range,
)
from .states import is_numeric, possible_states, reading_range, reading_unit
from .targets import members, targets

__all__ = [
    "COLOUR_NAMES",
    "Setting",
    "can_do",
    "convert_temperature",
    "current_value",
    "is_numeric",
    "members",
    "mode_action",
    "modes",
    "opposite",
    "possible_states",
    "reading_range",
    "reading_unit",
    "restore_actions",
    "resulting_state",
    "set_action",
    "setting_unit",
    "settings_in",
    "supports",
    "switch_action",
    "targets",
    "value_range",
]
