"""Speech to text on the device. docs/voice.md says how it is made quick."""

from pipeline.speech.whisper.network import Halt
from pipeline.speech.whisper.transcriber import Dictation, Rival, Transcript, Whisper

__all__ = ["Dictation", "Halt", "Rival", "Transcript", "Whisper"]
