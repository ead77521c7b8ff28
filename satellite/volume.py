"""The volume that was last set by voice, kept across restarts."""

import json
import logging
from pathlib import Path

from pipeline.speech.conversation import QUIETEST

_LOGGER = logging.getLogger(__name__)

VERSION = 1
DEFAULT_VOLUME = 0.7


def load_volume(path: Path) -> float:
    try:
        volume = float(json.loads(path.read_text())["volume"])
    except (OSError, ValueError, KeyError, TypeError):
        return DEFAULT_VOLUME
    return volume if QUIETEST <= volume <= 1 else DEFAULT_VOLUME


def save_volume(path: Path, volume: float) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps({"version": VERSION, "volume": volume}))
    except OSError as error:
        _LOGGER.warning(
            "The volume won't outlast a restart (%s): make room in %s.", error.strerror, path.parent
        )
