"""What the attached board means for the audio settings."""

import logging
import os
from pathlib import Path

from hardware import boards
from hardware.buses import Buses
from satellite.settings import Settings

_LOG = logging.getLogger(__name__)


def attach(settings: Settings, buses: Buses) -> boards.Board:
    """The board, made ready for use."""
    board = boards.choose(settings.board, buses)
    try:
        if boards.card_of(board, buses):
            boards.prepare_mixer(board, buses)
    except OSError as error:
        _LOG.warning("Could not set up the mixer (%s); raise the levels with `alsamixer`.", error)
    return board


def with_card(settings: Settings, buses: Buses) -> Settings:
    """With the board's sound card wherever none is named, since plain ALSA's default on a Pi can't record."""
    card = boards.card_of(boards.choose(settings.board, buses), buses)
    if card is None or _has_sound_server():
        return settings
    audio = {
        "microphone": settings.audio.microphone or card.name,
        "speaker": settings.audio.speaker or (card.name if card.plays else None),
    }
    return settings.model_copy(update={"audio": settings.audio.model_copy(update=audio)})


def _has_sound_server() -> bool:
    """A desktop's own choice of default devices is respected."""
    runtime = Path(os.environ.get("XDG_RUNTIME_DIR", "/nonexistent"))
    sockets = (runtime / "pulse/native", runtime / "pipewire-0")
    return "PULSE_SERVER" in os.environ or any(os.access(socket, os.W_OK) for socket in sockets)
