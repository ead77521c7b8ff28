"""Home Assistant actions, each as an order: "turn on the lamp at 30%"."""

import re
from collections.abc import Callable
from typing import Any

from rule_engine.home import domain_of
from rule_engine.rule import Announce, Call, Notify

from .names import noun, plural, the
from .units import counted, listed, number, quantity, quoted, words
from .voice import Voice

# `{}` is the target, and `{key}` a piece of the data. The first phrase whose data is there is used.
_PHRASES = {
    action: phrases.split(" / ")
    for line in """
*.turn_on | turn on {}
*.turn_off | turn off {}
*.toggle | toggle {}
*.press | press {}
*.set_value | set {} to {value}
*.select_option | set {} to {option}
*.select_next | move {} to the next option
*.select_previous | move {} to the previous option
*.increment | increase {}
*.decrement | decrease {}
*.set_preset_mode | set {} to the {preset_mode} preset
*.set_humidity | set {} to {humidity} humidity
*.set_temperature | set {} to {hvac_mode} at {temperature} / set {} to {temperature} / keep {} between {target_temp_low} and {target_temp_high}
scene.turn_on | activate {}
script.turn_on | start {}
script.turn_off | stop {}
automation.trigger | run {}
cover.open_cover valve.open_valve | open {}
cover.close_cover valve.close_valve | close {}
cover.stop_cover valve.stop_valve vacuum.stop media_player.media_stop | stop {}
cover.set_cover_position valve.set_valve_position | set {} to {position} open
cover.set_cover_tilt_position | tilt {} to {tilt_position}
cover.open_cover_tilt | tilt {} open
cover.close_cover_tilt | tilt {} closed
lock.lock | lock {}
lock.unlock | unlock {}
lock.open | unlatch {}
fan.set_percentage | set {} to {percentage}
fan.increase_speed | speed up {}
fan.decrease_speed | slow down {}
climate.set_hvac_mode | set {} to {hvac_mode}
climate.set_fan_mode | set the fan of {} to {fan_mode}
humidifier.set_mode | set {} to {mode} mode
water_heater.set_operation_mode | set {} to {operation_mode} mode
media_player.media_play | play {}
media_player.media_pause vacuum.pause timer.pause lawn_mower.pause | pause {}
media_player.media_play_pause | play or pause {}
media_player.media_next_track | skip to the next track on {}
media_player.media_previous_track | go back a track on {}
media_player.volume_set | set the volume of {} to {volume_level}
media_player.volume_up | turn up {}
media_player.volume_down | turn down {}
media_player.select_source | switch {} to {source}
media_player.play_media | play {media_content_id} on {} / play media on {}
vacuum.start timer.start lawn_mower.start_mowing | start {}
vacuum.return_to_base lawn_mower.dock | send {} back to the dock
vacuum.set_fan_speed | set the suction of {} to {fan_speed}
vacuum.locate | locate {}
vacuum.send_command remote.send_command | send the command {command} to {}
alarm_control_panel.alarm_arm_away | arm {} in away mode
alarm_control_panel.alarm_arm_home | arm {} in home mode
alarm_control_panel.alarm_arm_night | arm {} in night mode
alarm_control_panel.alarm_arm_vacation | arm {} in vacation mode
alarm_control_panel.alarm_disarm | disarm {}
alarm_control_panel.alarm_trigger | set off {}
timer.cancel | cancel {}
timer.finish | finish {}
counter.reset | reset {}
input_datetime.set_datetime | set {} to {time} / set {} to {datetime} / set {}
camera.snapshot | take a snapshot from {}
update.install | install {}
todo.add_item | add {item} to {}
homeassistant.update_entity | refresh {}
homeassistant.reload_config_entry | reload the integration behind {}
homeassistant.restart | restart Home Assistant
mqtt.publish | publish {payload} to the MQTT topic {topic}
persistent_notification.dismiss | dismiss the notification {notification_id}
scene.create | save a scene called {scene_id}
system_log.write logbook.log | log {message}
frontend.set_theme | set the theme to {name}
hassio.addon_restart | restart the add-on {addon}
""".strip().splitlines()
    for actions, phrases in [line.split(" | ")]
    for action in actions.split()
}
_BY_NAME = {"script": "script", "shell_command": "shell command", "rest_command": "web request"}
_PERCENTAGES = frozenset({"position", "tilt_position", "percentage", "humidity"})
_SPOKEN_BARE = frozenset({"hvac_mode", "preset_mode", "fan_mode", "mode", "operation_mode", "fan_speed"})
_SECRET = re.compile(r"(^|_)(code|pin|password|token|secret|api_key)$")
_PRIMARY_COLORS = {
    **{(255, 0, 0): "red", (0, 255, 0): "green", (0, 0, 255): "blue"},
    **{(255, 255, 0): "yellow", (255, 255, 255): "white"},
}


def call_phrase(call: Call, voice: Voice, pronoun: str | None = None) -> str:
    domain, _, name = call.action.partition(".")
    target = pronoun or target_of(call, voice)
    data = dict(call.data)
    hidden = [words(key) for key in call.data if _SECRET.search(str(key)) and data.pop(key) is not None]
    if not call.action:
        said = f"run an action chosen by {voice.unread(call, 'action', 'service', 'service_template')}"
        said += f" on {target}" if target else ""
    elif known := _known(call.action, target, data, voice):
        said = _with_particle_last(known, pronoun) if pronoun else known
        said += _adjustments(domain, data)
    elif domain in _BY_NAME and name not in ("reload", "turn_on", "turn_off", "toggle"):
        said = f"run the {words(name)} {_BY_NAME[domain]}" + (f" on {target}" if target else "")
    else:
        owner = "Home Assistant" if domain == "homeassistant" else words(domain)
        said = f"run the {owner} action {quoted(words(name))}" + (f" on {target}" if target else "")
    return said + voice.with_settings(data) + (f" using its {listed(hidden)}" if hidden else "")


def target_of(call: Call, voice: Voice) -> str | None:
    domain = domain_of(call.action)
    thing = noun(domain) if domain and domain != "homeassistant" else "device"
    if call.everything:
        return f"all the {plural(thing)} there are"
    subject = voice.targets(call, thing)
    return subject and subject.text


def _with_particle_last(phrase: str, pronoun: str) -> str:
    return re.sub(rf"^(\w+) (on|off|up|down) {pronoun}\b", rf"\1 {pronoun} \2", phrase)


def _known(action: str, target: str | None, data: dict[str, Any], voice: Voice) -> str | None:
    """Takes what it says out of `data`."""
    if action == "media_player.volume_mute" and target and isinstance(data.get("is_volume_muted"), bool):
        return f"{'mute' if data.pop('is_volume_muted') else 'unmute'} {target}"
    if action == "light.turn_on" and target and data.get("flash") in ("short", "long"):
        return f"flash {target}" + (" slowly" if data.pop("flash") == "long" else "")
    if action == "light.turn_on" and target and _is_number(step := data.get("brightness_step_pct")):
        return f"{'dim' if step < 0 else 'brighten'} {target} by {quantity(abs(data.pop('brightness_step_pct')), '%')}"
    for phrase in _PHRASES.get(action) or _PHRASES.get(f"*.{action.partition('.')[2]}", []):
        keys = re.findall(r"\{(\w+)\}", phrase)
        if ("{}" in phrase) == bool(target) and all(key in data for key in keys):
            return phrase.format(target, **{key: _datum(key, data.pop(key), voice) for key in keys})
    return None


def _is_number(value: Any) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)


def _datum(key: str, value: Any, voice: Voice) -> str:
    if isinstance(value, str) and key in _SPOKEN_BARE:
        return words(value)
    if not _is_number(value):
        return voice.value(value)
    if key == "volume_level":
        return quantity(round(value * 100, 6), "%")
    return quantity(value, "%" if key in _PERCENTAGES else "°" if "temp" in key else None)


def _warmth(kelvin: float) -> str:
    tone = "warm" if kelvin < 3500 else "neutral" if kelvin < 5000 else "cool"
    return f"in {tone} white ({number(kelvin)} kelvin)"


_ADJUSTMENTS: dict[tuple[str, str], Callable[[Any], str]] = {
    ("light", "brightness_pct"): lambda value: f"at {quantity(value, '%')}",
    ("light", "brightness"): lambda value: f"at brightness {number(value)} of 255",
    ("light", "color_temp_kelvin"): _warmth,
    ("light", "kelvin"): _warmth,
    ("light", "transition"): lambda value: (
        "fading over "
        + (counted(value / 60, "minute") if value and value % 60 == 0 else counted(value, "second"))
    ),
    ("fan", "percentage"): lambda value: f"at {quantity(value, '%')}",
}


def _adjustments(domain: str, data: dict[str, Any]) -> str:
    """Takes what it says out of `data`."""
    said = []
    if domain == "light":
        rgb = data.get("rgb_color")
        if isinstance(data.get("color_name"), str):
            said.append(f"in {words(data.pop('color_name'))}")
        elif isinstance(rgb, list | tuple) and all(map(_is_number, rgb)) and tuple(rgb) in _PRIMARY_COLORS:
            said.append(f"in {_PRIMARY_COLORS[tuple(data.pop('rgb_color'))]}")
    for (kind, key), phrase in _ADJUSTMENTS.items():
        if kind == domain and _is_number(data.get(key)):
            said.append(phrase(data.pop(key)))
    return "".join(f" {part}" for part in said)


def recipient(notify: Notify, voice: Voice) -> str:
    name = notify.action.partition(".")[2]
    if notify.entities or notify.action == "notify.send_message":
        return voice.subject(notify, notify.entities, "and").text
    if name in ("create", "persistent_notification"):
        return "Home Assistant's notifications"
    device = words(name.removeprefix("mobile_app_"))
    owners = [person for person, actions in voice.home.phones.items() if notify.action in actions]
    if len(owners) == 1:
        phone = f"{voice.entity(owners[0])}'s phone"
        return phone if len(voice.home.phones[owners[0]]) == 1 else f"{phone} {quoted(device)}"
    if name.startswith("mobile_app_"):
        return f"the phone {quoted(device)}"
    return "the default notifier" if name == "notify" else the(f"{device} notifier")


def notify_phrase(notices: list[Notify], voice: Voice) -> str:
    """One message, to one or more recipients."""
    first = notices[0]
    message = voice.message(first.message)
    if first.title is not None:
        title = quoted(first.title) if isinstance(first.title, str) else f"by {voice.unknown(first.title)}"
        message += f" titled {title}"
    if source := voice.unread(first, "message"):
        message = f"a message from {source}"
    recipients = listed(recipient(notice, voice) for notice in notices)
    return f"send {message} to {recipients}{voice.with_settings(first.data)}"


def announce_phrase(announce: Announce, voice: Voice) -> str:
    source = voice.unread(announce, "message")
    message = f"a message from {source}" if source else voice.message(announce.message)
    where = voice.subject(announce, announce.speakers, "and").text
    several_voices = announce.engine and len(voice.home.of_domain("tts")) > 1
    engine = f" using {voice.entity(announce.engine)}" if announce.engine and several_voices else ""
    return f"announce {message} on {where}{engine}{voice.with_settings(announce.data)}"
