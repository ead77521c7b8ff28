"""Speech to text on the device."""

import math
import os
import re
import threading
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np

from pipeline.speech.models import whisper_folder
from pipeline.speech.options import SpeechError
from pipeline.speech.sound import RATE, Samples

SHORT_WINDOW_SECONDS = 15
"""The encoder's cost follows its window, but with less than this Whisper repeats itself."""
FULL_WINDOW_SECONDS = 30
FEATURES_PER_SECOND = 100
MAX_HINT_TOKENS = 110
MAX_PROMPT_TOKENS = 223
"""Half of the decoder's length, less the token that opens it."""
BEAM, REPLY_BEAM = 4, 5
"""A fifth reading of a sentence is no help, but the chance of a short reply is summed over five."""
PLAINLY = 0.3
"""The least chance that Whisper must give some words, with no hints, for them to be plainly heard."""
MAX_TOKENS = 448
THREADS = min(4, len(os.sched_getaffinity(0)))


@dataclass(frozen=True)
class Dictation:
    samples: Samples
    hints: Sequence[str] = ()
    """Words to favour, the likeliest first."""
    before: str = ""
    """What the speaker said just before this sound."""
    opening: str = ""
    """Words that the sound is known to begin with, which are left out of the transcript."""
    style: str = ""
    """Sentences like those expected, whose words and way of writing Whisper takes up."""
    thorough: bool = False
    """Search for several readings, which takes about a quarter longer."""
    wary: bool = False
    """Use the hints only if no words are plainly heard without them."""


class Rival(NamedTuple):
    text: str
    behind: float
    """How much less likely it is than the best reading, in log probability."""


@dataclass(frozen=True)
class Transcript:
    text: str
    no_speech: float = 0.0
    log_probability: float = 0.0
    rivals: tuple[Rival, ...] = ()
    unaided: float | None = None
    """Of a wary dictation: the chance that Whisper gave these words with no hints, or 0 if it needed them."""


class Whisper:
    def __init__(self, model: str) -> None:
        folder = whisper_folder(model)
        # Threads that spin while they wait are many times slower once anything else wants a core.
        os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")
        os.environ.setdefault("GOMP_SPINCOUNT", "3000")  # Just long enough to span the gap between layers.
        from faster_whisper import WhisperModel
        from faster_whisper.feature_extractor import FeatureExtractor
        from faster_whisper.tokenizer import Tokenizer
        from faster_whisper.transcribe import get_suppressed_tokens

        try:
            self._model = WhisperModel(str(folder), "cpu", compute_type="int8", cpu_threads=THREADS)
        except Exception as error:  # The tokenizer raises a bare Exception for a damaged file.
            raise SpeechError(
                f"The speech model in {folder} won't load: delete that folder, or change speech.model."
            ) from error
        engine = self._model.model
        self._extract = FeatureExtractor(feature_size=engine.n_mels)
        self._tokenizer = Tokenizer(self._model.hf_tokenizer, engine.is_multilingual, "transcribe", "en")
        self._suppressed = get_suppressed_tokens(self._tokenizer, [-1])

    def transcribe(self, dictation: Dictation, unwanted: threading.Event | None = None) -> Transcript:
        """Gives up early, with no words, once `unwanted` is set."""
        parts: list[Transcript] = []
        for samples in _windows(dictation.samples):
            before = " ".join([dictation.before, *(part.text for part in parts)]).strip()
            part = replace(
                dictation, samples=samples, before=before, opening="" if parts else dictation.opening
            )
            parts.append(self._transcribe_window(part, unwanted or threading.Event()))
        if len(parts) == 1:
            return parts[0]
        return Transcript(
            " ".join(part.text for part in parts if part.text),
            min(part.no_speech for part in parts),
            min(part.log_probability for part in parts),
        )

    def _transcribe_window(self, dictation: Dictation, unwanted: threading.Event) -> Transcript:
        seconds = len(dictation.samples) / RATE
        limit = round(12 + 6 * seconds)
        opening = self._tokenizer.encode(f" {dictation.opening}") if dictation.opening else []
        attempts = [
            (max(SHORT_WINDOW_SECONDS, int(seconds) + 2), self._prompt(dictation)),
            (FULL_WINDOW_SECONDS, self._prompt(Dictation(dictation.samples))),
        ]
        for window, prompt in attempts:
            encoded = self._model.encode(self._features(dictation.samples, window))
            if unwanted.is_set():
                break
            if dictation.wary and (plain := self._unaided(encoded, dictation, opening, limit)):
                return plain
            result = self._decode(encoded, prompt + opening, limit, BEAM if dictation.thorough else 1)
            # Running into the limit means that it is repeating itself, or its prompt.
            if len(result.sequences_ids[0]) < limit:
                transcript = self._transcript(result, len(opening), limit)
                return replace(transcript, unaided=0.0) if dictation.wary else transcript
        return Transcript("", no_speech=1.0)

    def _unaided(
        self, encoded: Any, dictation: Dictation, opening: list[int], limit: int
    ) -> Transcript | None:
        prompt = self._prompt(replace(dictation, hints=())) + opening
        result = self._decode(encoded, prompt, limit, REPLY_BEAM)
        # The search ends once five readings have, which can be before "Yes, please." reaches its full stop.
        if self._chance(result) < PLAINLY and " " in self._tokenizer.decode(result.sequences_ids[0]).strip():
            result = self._decode(encoded, prompt, limit, REPLY_BEAM, patience=2)
        if (chance := self._chance(result)) < PLAINLY or len(result.sequences_ids[0]) >= limit:
            return None
        return replace(self._transcript(result, len(opening), limit), unaided=chance)

    def _chance(self, result: Any) -> float:
        """Of the best reading's words, whatever their capitals and punctuation."""
        words = [re.findall(r"\w+", self._tokenizer.decode(one).lower()) for one in result.sequences_ids]
        readings = zip(words, result.sequences_ids, result.scores, strict=True)
        return sum(
            math.exp(score * len(tokens)) for one, tokens, score in readings if one and one == words[0]
        )

    def _transcript(self, result: Any, skipped: int, limit: int) -> Transcript:
        (text, total), *others = (
            (self._tokenizer.decode(tokens[skipped:]).lstrip(" ,.!?-").strip(), score * len(tokens))
            for tokens, score in zip(result.sequences_ids, result.scores, strict=True)
            if len(tokens) < limit
        )
        # The score of a reading with no tokens is not a number.
        rivals = tuple(Rival(other, total - likelihood) for other, likelihood in others if other and text)
        return Transcript(text, result.no_speech_prob, total / (len(result.sequences_ids[0]) + 1), rivals)

    def _features(self, samples: Samples, window: int) -> Samples:
        """As if the sound were padded with silence; padding with zeros here makes a "yes" look like noise."""
        features = self._extract(samples, padding=400)
        silent = max(-1.5, features.max() - 2)
        missing = window * FEATURES_PER_SECOND - features.shape[-1]
        return np.pad(features, ((0, 0), (0, missing)), constant_values=silent).astype(np.float32)

    def _decode(self, encoded: Any, prompt: list[int], limit: int, beam: int, patience: int = 1) -> Any:
        return self._model.model.generate(
            encoded,
            [prompt],
            beam_size=beam,
            patience=patience,
            num_hypotheses=beam,
            # CTranslate2 generates at most half of max_length.
            max_length=min(MAX_TOKENS, max(len(prompt) + limit, 2 * limit)),
            return_scores=True,
            return_no_speech_prob=True,
            suppress_blank=False,
            suppress_tokens=self._suppressed,
        )[0]

    def _prompt(self, dictation: Dictation) -> list[int]:
        tokenizer = self._tokenizer
        listed, size = "", 0
        for hint in dictation.hints:
            item = f" {hint}" if hint.endswith(".") else f" {hint},"
            if (size := size + len(tokenizer.encode(item))) > MAX_HINT_TOKENS:
                break
            listed += item
        # Whisper would carry on a list that ended in a comma.
        context = tokenizer.encode(listed.rstrip(",.") + ".") if listed else []
        if dictation.style:
            context += tokenizer.encode(f" {dictation.style}")
        if dictation.before:
            context += tokenizer.encode(f" {dictation.before}")[len(context) - MAX_PROMPT_TOKENS :]
        return [
            *([tokenizer.sot_prev, *context] if context else []),
            *tokenizer.sot_sequence,
            tokenizer.no_timestamps,
        ]


def _windows(samples: Samples) -> list[Samples]:
    """Parts that fit Whisper's window, cut where it is quietest."""
    longest, earliest, step = (FULL_WINDOW_SECONDS - 2) * RATE, 18 * RATE, RATE // 10
    if len(samples) <= longest:
        return [samples]
    loudness = np.abs(samples[earliest : longest - 2 * RATE]).reshape(-1, step).mean(axis=1)
    cut = earliest + int(loudness.argmin()) * step + step // 2
    return [samples[:cut], *_windows(samples[cut:])]
