"""One person's turn as it grows, and how long a pause ends it."""

import math
from dataclasses import dataclass, replace

from pipeline.speech.turns.events import Span, Transcribed
from pipeline.turn import Finish

CLOSING_SILENCE = {Finish.COMPLETE: 0.35, Finish.COMMAND: 1.0, Finish.UNSURE: 1.2, Finish.OPEN: 2.6}
JOIN_WITHIN = 2.6
TRANSCRIBE_AFTER_SILENCE = 0.09
DRAFT_EVERY, DRAFTING_SHARE = 0.9, 1 / 3
"""Drafts come less often where they would take more than this share of the time."""
LONGEST_DRAFT = 25.0
"""Whisper hears more than this in parts, which a draft doesn't help."""
MAX_SECONDS = 60.0
MARGIN = 0.25
"""Sound kept on either side of speech. Longer pauses are cut out, or Whisper would end the sentence."""
SETTLE_AFTER_SECONDS = 9.0
SETTLE_AT_PAUSE = 0.3


@dataclass(frozen=True)
class Run:
    """Unbroken frames of speech."""

    start: float
    end: float
    peak: float


@dataclass(frozen=True)
class Speech:
    start: float
    end: float
    spans: tuple[Span, ...]
    """The sound that is not yet in `before`."""
    voiced: float = 0.0
    peak: float = 0.0
    before: str = ""
    wake_word: str = ""
    continues: bool = False
    asked: bool = False
    """A transcript up to `end` has been asked for."""
    heard: Transcribed | None = None
    drafted: float = -math.inf
    """The end of the speech in the last draft."""
    rests_until: float = -math.inf
    """No draft begins before this, which is infinite while one is under way."""

    @property
    def words(self) -> str:
        return self.heard.words if self.heard else ""

    @property
    def text(self) -> str:
        return join_words(self.before, self.words)

    @property
    def wants_a_draft(self) -> bool:
        is_due = self.end >= max(max(self.start, self.drafted) + DRAFT_EVERY, self.rests_until)
        return is_due and sum(end - start for start, end in self.spans) < LONGEST_DRAFT

    def after_draft(self, now: float) -> "Speech":
        return replace(self, rests_until=self.drafted + (now - self.drafted) / DRAFTING_SHARE)

    def extended(self, run: Run) -> "Speech":
        speech = self._settled() if self._can_settle(run.start - self.end) else self
        spans = speech.spans
        if spans and run.start - MARGIN <= spans[-1][1]:
            spans = (*spans[:-1], (spans[-1][0], run.end + MARGIN))
        else:
            spans = (*spans, (run.start - MARGIN, run.end + MARGIN))
        voiced = speech.voiced + run.end - max(run.start, self.end)
        peak = max(speech.peak, run.peak)
        return replace(speech, end=run.end, spans=spans, voiced=voiced, peak=peak, asked=False, heard=None)

    def is_over(self, now: float) -> bool:
        return self.heard is not None and now - self.end >= CLOSING_SILENCE[self.heard.finish]

    def _can_settle(self, pause: float) -> bool:
        return bool(self.words) and pause >= SETTLE_AT_PAUSE and self.voiced >= SETTLE_AFTER_SECONDS

    def _settled(self) -> "Speech":
        """A long request is not transcribed from its beginning again at every pause."""
        return replace(self, before=self.text, spans=(), voiced=0.0, wake_word="")


def join_words(before: str, words: str) -> str:
    """Whisper closes whatever it is given with a full stop or a query, which a continuation belies."""
    return f"{before.rstrip('.…? ')} {words}".strip() if words else before
