"""The bits of `supported_features` that each action needs; any one of them is enough."""

from ..home import Entity

_NEEDED = {
    "alarm_control_panel": {
        "alarm_arm_home": 1,
        "alarm_arm_away": 2,
        "alarm_arm_night": 4,
        "alarm_trigger": 8,
        "alarm_arm_custom_bypass": 16,
        "alarm_arm_vacation": 32,
    },
    "assist_satellite": {"announce": 1, "start_conversation": 2},
    "camera": {"turn_on": 1, "turn_off": 1},
    "climate": {
        "set_temperature": 1 | 2,
        "set_humidity": 4,
        "set_fan_mode": 8,
        "set_preset_mode": 16,
        "set_swing_mode": 32,
        "toggle": 128 | 256,
        "turn_off": 128,
        "turn_on": 256,
    },
    "cover": {
        "open_cover": 1,
        "close_cover": 2,
        "set_cover_position": 4,
        "stop_cover": 8,
        "open_cover_tilt": 16,
        "close_cover_tilt": 32,
        "stop_cover_tilt": 64,
        "set_cover_tilt_position": 128,
    },
    "fan": {
        "set_percentage": 1,
        "increase_speed": 1,
        "decrease_speed": 1,
        "oscillate": 2,
        "set_direction": 4,
        "set_preset_mode": 1 | 8,
        "turn_off": 16,
        "turn_on": 32,
        "toggle": 16 | 32,
    },
    "humidifier": {"set_mode": 1},
    "lawn_mower": {"start_mowing": 1, "pause": 2, "dock": 4, "stop": 8},
    "lock": {"open": 1},
    "media_player": {
        "media_pause": 1,
        "volume_set": 4,
        "volume_mute": 8,
        "media_previous_track": 16,
        "media_next_track": 32,
        "turn_on": 128,
        "turn_off": 256,
        "play_media": 512,
        "volume_up": 4 | 1024,
        "volume_down": 4 | 1024,
        "select_source": 2048,
        "media_stop": 4096,
        "media_play": 16384,
        "media_seek": 2,
        "shuffle_set": 32768,
        "select_sound_mode": 65536,
        "repeat_set": 262144,
        "join": 524288,
        "unjoin": 524288,
    },
    "siren": {"turn_on": 1, "turn_off": 2},
    "vacuum": {
        "pause": 4,
        "stop": 8,
        "return_to_base": 16,
        "set_fan_speed": 32,
        "send_command": 256,
        "locate": 512,
        "clean_spot": 1024,
        "start": 8192,
    },
    "valve": {"open_valve": 1, "close_valve": 2, "set_valve_position": 4, "stop_valve": 8},
    "water_heater": {
        "set_temperature": 1,
        "set_operation_mode": 2,
        "set_away_mode": 4,
        "turn_on": 8,
        "turn_off": 8,
    },
}
_BOTH_NEEDED = {
    ("cover", "toggle"): ("open_cover", "close_cover"),
    ("cover", "toggle_cover_tilt"): ("open_cover_tilt", "close_cover_tilt"),
    ("media_player", "media_play_pause"): ("media_play", "media_pause"),
    ("media_player", "toggle"): ("turn_on", "turn_off"),
    ("siren", "toggle"): ("turn_on", "turn_off"),
    ("valve", "toggle"): ("open_valve", "close_valve"),
}


def has_feature(entity: Entity, bits: int) -> bool:
    features = entity.attributes.get("supported_features")
    return isinstance(features, int) and bool(features & bits)


def offers(entity: Entity, verb: str) -> bool:
    """False only if the entity lists its features and lacks the one that this action of its domain needs."""
    if both := _BOTH_NEEDED.get((entity.domain, verb)):
        return all(offers(entity, one) for one in both)
    needed = _NEEDED.get(entity.domain, {}).get(verb)
    return not needed or "supported_features" not in entity.attributes or has_feature(entity, needed)
