"""What each kind of entity can be and do. The parser and the verifier both ask here."""

from .actions import (
    SETTLES_AS,
    can_do,
    mode_action,
    modes,
    only_tilts,
    opposite,
    resulting_state,
    switch_action,
)
from .colours import COLOUR_NAMES
from .groups import devices_in, is_group, members, once_each, sparing
from .messages import addresses, notice
from .restoring import restore_actions
from .settings import (
    Setting,
    as_shown,
    convert_temperature,
    current_value,
    range_action,
    set_action,
    setting_unit,
    settings_in,
    step_action,
    supports,
    value_range,
)
from .states import is_numeric, possible_states, reading_range, reading_unit
from .targets import targets

__all__ = [
    "COLOUR_NAMES",
    "SETTLES_AS",
    "Setting",
    "addresses",
    "as_shown",
    "can_do",
    "convert_temperature",
    "current_value",
    "devices_in",
    "is_group",
    "is_numeric",
    "members",
    "mode_action",
    "modes",
    "notice",
    "once_each",
    "only_tilts",
    "opposite",
    "possible_states",
    "range_action",
    "reading_range",
    "reading_unit",
    "restore_actions",
    "resulting_state",
    "set_action",
    "setting_unit",
    "settings_in",
    "sparing",
    "step_action",
    "supports",
    "switch_action",
    "targets",
    "value_range",
]
