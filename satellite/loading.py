"""Loading the speech models while the rest of the daemon is still being imported."""

from concurrent.futures import Future

from pipeline.speech.engines import Engines, begin_loading
from pipeline.speech.options import SpeechError, SpeechOptions
from satellite.errors import UserError
from satellite.settings import Settings


def speech_options(settings: Settings) -> SpeechOptions:
    return SpeechOptions(**settings.speech.model_dump())


def begin(settings: Settings) -> Future[Engines]:
    try:
        return begin_loading(speech_options(settings))
    except SpeechError as error:
        raise UserError(str(error)) from error


def head_start(settings: Settings) -> Future[Engines] | None:
    """None for a satellite that is not set up, which should say so before it downloads anything."""
    return begin(settings) if settings.home_assistant.url and settings.home_assistant.token else None
