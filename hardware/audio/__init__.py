"""The microphone and the speaker. Sound is mono float32 from -1 to 1."""

import numpy as np
import numpy.typing as npt

Samples = npt.NDArray[np.float32]

RATE = 16_000
"""The rate at which sound is captured, whatever the card's own."""
BLOCK = 512


class AudioError(Exception):
    """A card can't be used. The message is one sentence with the cause and the cure."""
