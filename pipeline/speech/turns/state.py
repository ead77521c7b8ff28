"""Where the conversation stands."""

import math
from dataclasses import dataclass
from enum import Enum, auto

from pipeline.speech.status import Status
from pipeline.speech.turns.events import Respond
from pipeline.speech.turns.speech import JOIN_WITHIN, Run, Speech
from pipeline.turn import Expects


class Phase(Enum):
    IDLE = auto()
    LISTENING = auto()
    """After the wake word, the button or a question."""
    REPLYING = auto()
    LINGERING = auto()
    """All is said, but the last request might still go on."""
    ANNOUNCING = auto()


@dataclass(frozen=True)
class Summons:
    """The wake word or the button, until the request that follows is answered."""

    at: float
    word: str = ""
    won: bool = False
    chimed: bool = False


@dataclass(frozen=True)
class Exchange:
    """The last request, and how our reply to it went."""

    request: Respond
    ended: float
    """When the speaker stopped."""
    sounded: float = -math.inf
    """When the reply was last being played."""
    held: bool = False
    """The reply is not to be played yet."""
    nearly_yes: bool = False
    false_alarms: int = 0
    """How often it was paused for something that was not a person's words."""
    expects: Expects = Expects.NOTHING
    whole: bool = False


@dataclass(frozen=True)
class State:
    phase: Phase = Phase.IDLE
    now: float = 0.0
    deadline: float = math.inf
    """When to stop waiting for speech to begin."""
    summons: Summons | None = None
    exchange: Exchange | None = None
    run: Run | None = None
    speech: Speech | None = None
    echo_free: bool = False

    @property
    def expects(self) -> Expects:
        return self.exchange.expects if self.exchange else Expects.NOTHING

    @property
    def may_go_on(self) -> bool:
        """Whether more words can still be joined to the last request."""
        until = self.exchange.ended + JOIN_WITHIN if self.exchange else -math.inf
        begun = self.run is not None and self.run.start <= until
        return self.now <= until or begun or (self.speech is not None and self.speech.continues)

    @property
    def status(self) -> Status:
        if self.phase is Phase.ANNOUNCING:
            return Status.SPEAKING
        if self.phase is Phase.LISTENING:
            confirming = self.expects is Expects.CONFIRMATION and not self.summons
            return Status.CONFIRMING if confirming else Status.LISTENING
        if self.speech:
            return Status.LISTENING
        if self.phase is Phase.REPLYING and self.exchange:
            return Status.SPEAKING if self.exchange.sounded > self.exchange.ended else Status.THINKING
        return Status.IDLE
