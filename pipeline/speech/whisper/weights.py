"""The weights in a CTranslate2 `model.bin`, which that library has no call to read."""

import math
import struct
from pathlib import Path
from typing import Any

import numpy as np
import numpy.typing as npt

from pipeline.speech.sound import Samples

_VERSION = 6
_TYPES = ("<f4", "i1", "<i2", "<i4", "<f2", "<u2")
"""By CTranslate2's numbering. The last is bfloat16, which is the upper half of a float32."""


class Weights:
    """Mapped, so that only what is looked at takes memory. A damaged file raises `ValueError`."""

    def __init__(self, folder: Path) -> None:
        self._file, self._at = np.memmap(folder / "model.bin", mode="r"), 0
        if self._number("I") != _VERSION or self._text() != "WhisperSpec":
            raise ValueError("model.bin is not Whisper in CTranslate2's format")
        self._number("I")
        self._arrays = {self._text(): self._array() for _ in range(self._number("I"))}
        for _ in range(self._number("I")):
            alias, name = self._text(), self._text()
            self._arrays |= {
                alias + end: self._arrays[name + end] for end in ("", "_scale") if name + end in self._arrays
            }

    def shape(self, name: str) -> tuple[int, ...]:
        return self._arrays[name].shape

    def layers(self, side: str) -> list[str]:
        count = sum(name.startswith(side) and name.endswith("ffn/linear_0/bias") for name in self._arrays)
        return [f"{side}/layer_{number}" for number in range(count)]

    def read(self, name: str, rows: Any = ...) -> Samples:
        """As float32, however it is stored."""
        stored = self._arrays[name][rows]
        values = (stored.astype("<u4") << 16).view("<f4") if stored.dtype == "<u2" else stored.astype("<f4")
        if (scale := self._arrays.get(f"{name}_scale")) is not None:
            values /= scale[rows].reshape(-1, *[1] * (values.ndim - 1)) if scale.ndim else scale
        return np.asarray(values)

    def _take(self, size: int) -> npt.NDArray[np.uint8]:
        self._at += size
        if self._at > len(self._file):
            raise ValueError("model.bin is cut short")
        return np.asarray(self._file[self._at - size : self._at])

    def _number(self, kind: str) -> int:
        return int(struct.unpack(f"<{kind}", self._take(struct.calcsize(kind)).tobytes())[0])

    def _text(self) -> str:
        return self._take(self._number("H"))[:-1].tobytes().decode()

    def _array(self) -> npt.NDArray[Any]:
        shape = [self._number("I") for _ in range(self._number("B"))]
        kind = _TYPES[self._number("B")]
        return self._take(self._number("I")).view(kind)[: math.prod(shape)].reshape(shape)
