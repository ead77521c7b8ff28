"""A check of the installed models that needs no sound card."""

import numpy as np

from pipeline.speech.options import SpeechOptions
from pipeline.speech.piper import Piper
from pipeline.speech.sound import RATE, silence
from pipeline.speech.wake import WakeDetector


def hears_itself(options: SpeechOptions) -> bool:
    """Whether the detector wakes when the satellite's own voice says the first wake word."""
    import soxr

    detector = WakeDetector(options.wake_words, options.sensitivity)
    piper = Piper(options.voice, steady=True)
    for ending in ".!,":
        clip = piper.synthesize(detector.names[0] + ending)
        said = soxr.resample(clip.samples, clip.rate, RATE)
        if detector.feed(np.concatenate([silence(1), said, silence(1)])):
            return True
    return False
