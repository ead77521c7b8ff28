"""Hearing the wake word, with openWakeWord's models."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Protocol

import numpy as np
from pyopen_wakeword import Model, OpenWakeWord, OpenWakeWordFeatures

from pipeline.speech.options import SpeechError
from pipeline.speech.sound import RATE, Samples, to_pcm
from pipeline.speech.xnnpack import accelerate

STEP = 1280
"""The models score every 80 ms."""
WARM_UP_SAMPLES = 2 * RATE + 2 * STEP
"""Enough silence to fill the models' window; the library would score 8 s of it."""


def spoken_name(wake_word: str) -> str:
    """ "hey_jarvis" and "/models/hey_jarvis_v0.1.onnx" are both "Hey Jarvis"."""
    stem = re.sub(r"([_-]v?\d[\d._]*)?(\.tflite|\.onnx)?$", "", Path(wake_word).name, flags=re.IGNORECASE)
    return re.sub(r"[_-]+", " ", stem).title()


class _Scorer(Protocol):
    def score(self, pcm: bytes) -> Iterator[tuple[str, float]]: ...


class _TfLite:
    def __init__(self, wake_words: Sequence[str]) -> None:
        self._models = [(spoken_name(word), self._load(word)) for word in wake_words]
        self._features = OpenWakeWordFeatures.from_builtin()
        accelerate(self._features)
        self._features.new_audio_samples = WARM_UP_SAMPLES

    @staticmethod
    def _load(word: str) -> OpenWakeWord:
        name = re.sub(r"[ -]+", "_", word.strip().lower())
        if name in {model.value for model in Model}:
            return OpenWakeWord.from_builtin(Model(name))
        if not name.endswith(".tflite"):
            names = ", ".join(model.value for model in Model)
            raise SpeechError(
                f"There is no wake word {word!r}: set speech.wake_words to any of {names}, "
                "or to a .tflite or .onnx file."
            )
        path = _model_file(word)
        # TensorFlow Lite crashes the process on a file of any other kind.
        with path.open("rb") as file:
            if file.read(8)[4:] != b"TFL3":
                raise _not_a_model(word)
        return OpenWakeWord.from_model(path)

    def score(self, pcm: bytes) -> Iterator[tuple[str, float]]:
        for embedding in self._features.process_streaming(pcm):
            for name, model in self._models:
                yield from ((name, score) for score in model.process_streaming(embedding))


class _Onnx:
    def __init__(self, wake_words: Sequence[str]) -> None:
        paths = [str(_model_file(word)) for word in wake_words]
        try:
            import openwakeword
        except ImportError:
            raise SpeechError(
                "An .onnx wake word needs the openwakeword extra: install saywhen-satellite[openwakeword], "
                "or use the word's .tflite file."
            ) from None
        try:
            self._model = openwakeword.Model(wakeword_model_paths=paths)
        except Exception as error:  # ONNX Runtime's errors share no base class.
            raise _not_a_model(" or ".join(paths)) from error

    def score(self, pcm: bytes) -> Iterator[tuple[str, float]]:
        for name, score in self._model.predict(np.frombuffer(pcm, np.int16)).items():
            yield spoken_name(name), float(score)


def _model_file(word: str) -> Path:
    if not (path := Path(word).expanduser()).is_file():
        raise SpeechError(f"The wake word file {word} is missing: correct its path in speech.wake_words.")
    return path


def _not_a_model(word: str) -> SpeechError:
    return SpeechError(
        f"{word} is not an openWakeWord model: download it again, or change speech.wake_words."
    )


class WakeDetector:
    def __init__(self, wake_words: Sequence[str], sensitivity: float) -> None:
        self.names = tuple(map(spoken_name, wake_words))
        self._threshold = min(0.98, max(0.05, 1 - sensitivity))
        onnx = [word for word in wake_words if word.lower().endswith(".onnx")]
        tflite = [word for word in wake_words if word not in onnx]
        self._scorers: list[_Scorer] = [
            *([_TfLite(tflite)] if tflite else []),
            *([_Onnx(onnx)] if onnx else []),
        ]
        self._waiting: list[Samples] = []
        self._steps_to_rest = 0

    def feed(self, samples: Samples) -> tuple[str, float] | None:
        """The word and its score, once for each time that it is said."""
        self._waiting.append(samples)
        if sum(map(len, self._waiting)) < STEP:
            return None
        sound = np.concatenate(self._waiting)
        whole = len(sound) - len(sound) % STEP
        self._waiting = [sound[whole:]]
        hits = [self._score(to_pcm(step)) for step in sound[:whole].reshape(-1, STEP)]
        return next(filter(None, hits), None)

    def _score(self, pcm: bytes) -> tuple[str, float] | None:
        scores = [score for scorer in self._scorers for score in scorer.score(pcm)]
        best = max(scores, key=lambda named: named[1], default=("", 0.0))
        resting, self._steps_to_rest = self._steps_to_rest, max(0, self._steps_to_rest - 1)
        if best[1] < self._threshold:
            return None
        self._steps_to_rest = RATE // STEP
        return None if resting else best
