"""What an owner may choose about hearing and speaking."""

from dataclasses import dataclass


@dataclass(frozen=True)
class SpeechOptions:
    model: str = "base"
    """A Whisper size, a Hugging Face repository (Transformers or CTranslate2), or a folder."""
    voice: str = "en_US-ljspeech-medium"
    """A Piper voice's name, or the path of its `.onnx` file."""
    wake_words: tuple[str, ...] = ("hey_jarvis",)
    """Built-in names, or paths of `.tflite` or `.onnx` openWakeWord models."""
    sensitivity: float = 0.5
    """From 0 to 1; higher wakes more readily."""
    stt_uri: str | None = None
    """A Wyoming speech-to-text server, as tcp://host:port."""
    tts_uri: str | None = None
    """A Wyoming text-to-speech server, as tcp://host:port."""


class SpeechError(Exception):
    """A model can't be fetched or loaded. The message is one sentence with the cause and the cure."""
