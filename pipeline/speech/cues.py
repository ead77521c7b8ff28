"""The satellite's short sounds."""

import numpy as np

from pipeline.speech.sound import Clip, silence
from pipeline.turn import Cue

_RATE = 22_050


def _notes(*hertz: float, each: float, loudness: float = 0.2, rest: float = 0.0) -> Clip:
    time = np.arange(round(each * _RATE)) / _RATE
    envelope = np.minimum(1, time / 0.005) * (1 - time / each) ** 2
    notes = [loudness * envelope * np.sin(2 * np.pi * pitch * time) for pitch in hertz]
    return Clip(np.concatenate([*notes, silence(rest, _RATE)]).astype(np.float32), _RATE)


LISTENING = _notes(1319, 1760, each=0.06)
ALARM = _notes(1047, 1319, 1568, 1319, each=0.13, loudness=0.6, rest=1.2)
CUES = {Cue.SAVED: _notes(784, 988, 1319, each=0.09), Cue.ERROR: _notes(392, 294, each=0.15)}
