"""What turn-taking is told, and what it asks for. Times are seconds of sound since the start."""

from dataclasses import dataclass

from pipeline.turn import Expects, Finish

Span = tuple[float, float]


@dataclass(frozen=True)
class Frame:
    """32 ms of sound, ending `at`."""

    at: float
    speech: float
    playing: bool = False
    echo_free: bool = False
    """The microphone is known not to hear the speaker."""


@dataclass(frozen=True)
class Woke:
    at: float
    word: str
    score: float = 1.0
    level: float = 0.0


@dataclass(frozen=True)
class Claimed:
    """Whether this satellite, of those that heard the wake word, is the one to answer."""

    won: bool


@dataclass(frozen=True)
class Transcribed:
    until: float
    """The end of the speech that these words cover."""
    words: str
    """Empty if the sound held none."""
    finish: Finish = Finish.UNSURE
    doubtful: bool = False
    echo: bool = False
    """The words are among those that we last said."""
    nearly_yes: bool = False
    """They agree, but may only have sounded so. That counts when it is asked again and happens again."""
    ambiguous: bool = False
    """Other words, with another meaning, are about as likely."""


@dataclass(frozen=True)
class Drafted:
    until: float


@dataclass(frozen=True)
class Replied:
    """The reply has been played to its end, or lost if not `whole`."""

    expects: Expects = Expects.NOTHING
    whole: bool = True


@dataclass(frozen=True)
class Announcing:
    """An announcement or an alarm begins. Its end is a `Replied`."""


@dataclass(frozen=True)
class Pressed:
    at: float


@dataclass(frozen=True)
class Deafened:
    """The microphone was muted or has gone, or the conversation has moved to the page."""


Event = Frame | Woke | Claimed | Transcribed | Drafted | Replied | Announcing | Pressed | Deafened


@dataclass(frozen=True)
class Claim:
    score: float
    level: float


@dataclass(frozen=True)
class Chime:
    pass


@dataclass(frozen=True)
class Transcribe:
    until: float
    spans: tuple[Span, ...]
    voiced: float
    """Seconds of speech in the spans."""
    peak: float
    before: str = ""
    wake_word: str = ""
    """Set if the spans begin with it."""
    expects: Expects = Expects.NOTHING


@dataclass(frozen=True)
class Draft:
    """Get ahead with the transcript while the speaker talks. Its end is a `Drafted`."""

    sound: Transcribe


@dataclass(frozen=True)
class Abandon:
    """The speaker has gone on, so the transcript under way is of no use."""


@dataclass(frozen=True)
class Respond:
    text: str
    in_reply: bool = False
    doubtful: bool = False
    continues: bool = False
    ambiguous: bool = False


@dataclass(frozen=True)
class Pause:
    pass


@dataclass(frozen=True)
class Resume:
    pass


@dataclass(frozen=True)
class Hush:
    """Drop the rest of whatever is being played. No `Replied` follows."""


Effect = Claim | Chime | Transcribe | Draft | Abandon | Respond | Pause | Resume | Hush
