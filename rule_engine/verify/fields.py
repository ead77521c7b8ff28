"""The data that Home Assistant's common actions take. It finds a mistake there only when the action runs."""

from collections.abc import Iterator

from ..findings import BadData, Finding
from ..rule import Call

_LIGHT = (
    "brightness brightness_pct brightness_step brightness_step_pct color_name color_temp_kelvin effect flash"
    " hs_color profile rgb_color rgbw_color rgbww_color transition white xy_color"
)
_PLAIN = (
    "button.press climate.turn_off climate.turn_on fan.turn_off humidifier.turn_off humidifier.turn_on"
    " input_boolean.toggle input_boolean.turn_off input_boolean.turn_on media_player.media_pause"
    " media_player.media_play media_player.media_stop media_player.turn_off media_player.turn_on"
    " siren.turn_off switch.toggle switch.turn_off switch.turn_on vacuum.pause vacuum.return_to_base"
    " vacuum.start vacuum.stop valve.close_valve valve.open_valve"
)
_ALARM = ("arm_away", "arm_home", "arm_night", "arm_vacation", "disarm", "trigger")
_FIELDS = {
    **dict.fromkeys(_PLAIN.split(), ("", "")),
    **{f"alarm_control_panel.alarm_{verb}": ("", "code") for verb in _ALARM},
    **{f"lock.{verb}": ("", "code") for verb in ("lock", "open", "unlock")},
    "climate.set_fan_mode": ("fan_mode", ""),
    "climate.set_humidity": ("humidity", ""),
    "climate.set_hvac_mode": ("hvac_mode", ""),
    "climate.set_preset_mode": ("preset_mode", ""),
    "climate.set_temperature": ("temperature target_temp_high target_temp_low", "hvac_mode"),
    "cover.close_cover": ("", "speed"),
    "cover.open_cover": ("", "speed"),
    "cover.set_cover_position": ("position", "speed"),
    "fan.set_percentage": ("percentage", ""),
    "fan.set_preset_mode": ("preset_mode", ""),
    "fan.turn_on": ("", "percentage preset_mode"),
    "humidifier.set_humidity": ("humidity", ""),
    "input_number.set_value": ("value", ""),
    "input_select.select_option": ("option", ""),
    "light.toggle": ("", _LIGHT),
    "light.turn_off": ("", "flash transition"),
    "light.turn_on": ("", _LIGHT),
    "media_player.volume_mute": ("is_volume_muted", ""),
    "media_player.volume_set": ("volume_level", ""),
    "number.set_value": ("value", ""),
    "scene.turn_on": ("", "transition"),
    "select.select_option": ("option", ""),
    "siren.turn_on": ("", "duration tone volume_level"),
    "valve.set_valve_position": ("position", ""),
    "water_heater.set_temperature": ("temperature", "operation_mode"),
}
"""The fields of which one is required, and the optional ones."""
TARGET_KEYS = frozenset({"area_id", "device_id", "entity_id", "floor_id", "label_id"})


def needs_target(call: Call) -> bool:
    return call.action in _FIELDS


def field_findings(call: Call) -> Iterator[Finding]:
    if call.action not in _FIELDS:
        return
    required, optional = (names.split() for names in _FIELDS[call.action])
    for key in call.data:
        if key not in (*required, *optional, *TARGET_KEYS):
            yield BadData(call.action, key, "unknown", node=call)
    if required and not call.unread and not any(key in call.data for key in required):
        yield BadData(call.action, required[0], "missing", node=call)
