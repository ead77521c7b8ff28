"""Running the two graphs of `graphs.py`."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from pipeline.speech.sessions import open_session
from pipeline.speech.sound import Samples
from pipeline.speech.whisper.weights import Weights

HEAD_SIZE = 64
CHOICES = 8
"""How many of the likeliest next tokens the decoder gives."""
NEVER = np.float32(-1e9)
_FATAL_ONLY = 4
_SPARE = 64


class Halted(Exception):
    pass


class Halt:
    """Stops a transcription from another thread, in the middle of a graph."""

    def __init__(self) -> None:
        import onnxruntime

        self._options = onnxruntime.RunOptions()
        self._options.log_severity_level = _FATAL_ONLY

    def set(self) -> None:
        self._options.terminate = True

    def run(self, session: Any, inputs: dict[str, Any]) -> list[Any]:
        try:
            return list(session.run(None, inputs, self._options))
        except Exception:  # ONNX Runtime's errors share no base class.
            if self._options.terminate:
                raise Halted from None
            raise


class Attended(NamedTuple):
    """What one layer attends to. A key's bias is the logarithm of how many places it stands for."""

    keys: Samples
    values: Samples
    bias: Samples


class Encoder:
    def __init__(self, weights: Weights, folder: Path) -> None:
        self._weights, self._session = weights, open_session(folder / "encoder.onnx")
        self._layers = len(weights.layers("encoder"))

    def __call__(
        self, features: Samples, first: int, given: Sequence[Attended], halt: Halt
    ) -> list[Attended]:
        """For each layer of both sides: what is given, then the sound from the place `first` on."""
        end, lead = features.shape[1] // 2, min(1, first)  # A place is two features, and sees its neighbours.
        biases = [np.pad(one.bias, ((0, 0), (0, 0), (0, end - first))) for one in given]
        inputs = {f"bias{number}": bias for number, bias in enumerate(biases[: self._layers])}
        for number, one in enumerate(given):
            inputs |= {f"keys{number}": one.keys, f"values{number}": one.values}
        inputs["places"] = self._weights.read("encoder/position_encodings/encodings", slice(first, end))
        inputs["wanted"] = np.arange(lead, lead + end - first)
        found = halt.run(self._session, inputs | {"features": features[None, :, 2 * (first - lead) :]})
        return list(map(Attended, found[::2], found[1::2], biases))


@dataclass
class Past:
    """The keys and values of the tokens that the decoder has seen, in the order in which it saw them."""

    states: Samples
    """With room to spare."""
    length: int = 0

    def first(self, length: int) -> "Past":
        return Past(self.states[:, :, : length + _SPARE].copy(), length)

    def add(self, states: Sequence[Samples]) -> None:
        end = self.length + states[0].shape[1]
        if (lacking := end - self.states.shape[2]) > 0:
            self.states = np.pad(self.states, ((0, 0), (0, 0), (0, lacking + _SPARE), (0, 0)))
        for kept, new in zip(self.states, states, strict=True):
            kept[:, self.length : end] = new
        self.length = end


class Outlook(NamedTuple):
    first: Samples
    """The chance of every token after the first wanted one, banned or not."""
    chances: list[list[float]]
    """After each wanted token, the log probabilities of `tokens`."""
    tokens: list[list[int]]


class Decoder:
    def __init__(self, weights: Weights, folder: Path, banned: Sequence[int]) -> None:
        self._weights, self._session = weights, open_session(folder / "decoder.onnx")
        vocabulary, width = weights.shape("decoder/embeddings/weight")
        self._layers = len(weights.layers("decoder"))
        self.no_past = Past(np.zeros((2 * self._layers, width // HEAD_SIZE, 1, HEAD_SIZE), np.float32))
        self._bans = np.zeros(vocabulary, np.float32)
        self._bans[list(banned)] = NEVER

    def __call__(
        self,
        sound: Sequence[Attended],
        past: Past,
        tokens: Sequence[int],
        sees: Any,
        wanted: Sequence[int],
        halt: Halt,
    ) -> Outlook:
        """Adds tokens, which may branch, to the past. `sees` has a row for each: itself and its forebears."""
        room, count = past.states.shape[2], len(tokens)
        mask = np.full((count, room + count), NEVER)
        mask[:, : past.length][sees[:, : past.length]] = 0
        mask[:, room:][sees[:, past.length :]] = 0
        inputs = {
            "tokens": self._weights.read("decoder/embeddings/weight", list(tokens))
            + self._weights.read("decoder/position_encodings/encodings", sees.sum(axis=1) - 1),
            "mask": mask,
            "sizes": np.array([room, count]),
            "wanted": np.array(wanted),
            "bans": self._bans,
        }
        for number, one in enumerate(sound[-self._layers :]):
            inputs |= {f"{name}{number}": part for name, part in zip(one._fields, one, strict=True)}
            inputs[f"past_keys{number}"], inputs[f"past_values{number}"] = past.states[2 * number :][:2]
        *states, first, chances, choices = halt.run(self._session, inputs)
        past.add(states)
        return Outlook(first, chances.tolist(), choices.tolist())
