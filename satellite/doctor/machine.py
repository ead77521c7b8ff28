"""Checks of this machine: models, board, sound and files."""

import asyncio
import os
import shutil
import stat
import tempfile
from collections.abc import Mapping
from typing import Any

from hardware import boards, button
from hardware.audio import RATE, cards
from hardware.audio.health import diagnose
from hardware.buses import Buses, LinuxBuses
from hardware.leds import Apa102
from pipeline.speech.models import fetch_models
from pipeline.speech.options import SpeechError
from pipeline.speech.selftest import hears_itself
from pipeline.speech.sound import silence
from satellite.board import with_card
from satellite.errors import UserError
from satellite.loading import speech_options
from satellite.settings import Settings, default_path
from satellite.setup.level import LEAST_DB, MOST_DB, listen_for_yes
from satellite.wyoming.device import Mute
from satellite.wyoming.identity import Identity, same_endpoint
from satellite.wyoming.server import describe

from .advice import Advice

LOW_DISK_MEGABYTES = 100
_LEVEL_HINT = "`saywhen doctor --listen` measures its level."


def try_models(settings: Settings) -> str:
    """Fetches those that are missing."""
    options = speech_options(settings)
    try:
        fetch_models(options)
        heard = hears_itself(options)
    except SpeechError as error:
        raise UserError(str(error)) from None
    if not heard:
        raise UserError(
            f"The model for {options.wake_words[0]} does not hear its own wake word; "
            "raise `speech.sensitivity`, or name the model's file after the words that it listens for."
        )
    return "The models are there, and a sample wake word is heard."


def board(settings: Settings, buses: Buses | None = None) -> str:
    buses = buses or LinuxBuses()
    found = boards.choose(settings.board, buses)
    if found is not boards.NONE and not boards.card_of(found, buses):
        cure = "run install.sh and reboot" if found.overlay else "plug it in or install its driver"
        raise UserError(f"The sound card of {found.title} is missing; {cure}, or set `board: auto`.")
    if not _running_daemon(settings):  # Otherwise it holds the pins, and its log tells of any trouble.
        _try_wires(found, buses)
    return f"Found {found.title}."


def _try_wires(found: boards.Board, buses: Buses) -> None:
    part, cure = "LEDs", (found.leds or Apa102).CURE
    try:
        if found.leds:
            with found.leds.open(buses):
                pass
        part, cure = "button", button.CURE
        if found.button is not None:
            buses.input(found.button).close()
    except OSError as error:
        raise Advice(f"The {part} can't be used ({error.strerror or error}); {cure}.") from None


def microphone(settings: Settings) -> str:
    if Mute(settings.state_dir).on:
        raise Advice("It is muted; hold the button, or switch off the satellite's Mute in Home Assistant.")
    # On plain ALSA nobody else can open it while the daemon does.
    if any(mic.get("installed") for mic in _running_daemon(settings).get("mic", ())):
        return f"The satellite is listening through it. {_LEVEL_HINT}"
    name = with_card(settings, LinuxBuses()).audio.microphone
    if fault := diagnose(cards.record(name, 1)):
        raise UserError(fault)
    return f"{cards.find_card(cards.Role.MICROPHONE, name).name} picks up sound. {_LEVEL_HINT}"


def level(settings: Settings) -> str:
    heard = listen_for_yes(with_card(settings, LinuxBuses()).audio.microphone)
    arriving = round(heard.decibels + settings.audio.gain_db)
    cure = f"set `audio.gain_db: {heard.gain_db}`, or let `saywhen setup` do it"
    if arriving < LEAST_DB:
        raise UserError(f"A yes arrives at {arriving} dB, so quietly that it may be missed; {cure}.")
    if settings.audio.gain_db and arriving > MOST_DB:
        raise UserError(f"A yes arrives at {arriving} dB, so loudly that it distorts; {cure}.")
    return f"A yes arrives at {arriving} dB, which is loud enough."


def speaker(settings: Settings) -> str:
    name = with_card(settings, LinuxBuses()).audio.speaker
    cards.play(name, silence(0.1), RATE)
    return f"{cards.find_card(cards.Role.SPEAKER, name).name} opens."


def _running_daemon(settings: Settings) -> Mapping[str, Any]:
    """What the daemon says of itself; nothing if it is not running."""
    answer = asyncio.run(describe(settings.wyoming.uri)) if settings.wyoming.uri else None
    return answer if answer and same_endpoint(Identity.of(settings).satellite_info(), answer) else {}


def storage(settings: Settings) -> str:
    folder = next(
        path for path in (settings.state_dir, *settings.state_dir.parents) if os.access(path, os.F_OK)
    )
    try:
        with tempfile.TemporaryFile(dir=folder, buffering=0) as file:
            file.write(b"saywhen")
    except OSError as error:
        raise UserError(
            f"The journal can't be written in {folder} ({error.strerror}); make room, or set `state_dir`."
        ) from None
    megabytes = shutil.disk_usage(folder).free // 2**20
    if megabytes < LOW_DISK_MEGABYTES:
        raise Advice(f"Only {megabytes} MB are free in {folder}; make some room.")
    return f"{settings.state_dir} can be written, with {megabytes / 1024:.1f} GB free."


def secrets(settings: Settings) -> str | None:
    path, token = default_path(), settings.home_assistant.token
    if not (token and path.is_file() and token.get_secret_value().encode() in path.read_bytes()):
        return None
    if path.stat().st_mode & (stat.S_IRWXG | stat.S_IRWXO):
        raise UserError(f"Other users can read the token in {path}; run `chmod 600 {path}`.")
    return f"Only its owner can read {path}."
