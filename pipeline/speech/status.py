"""What the satellite shows of its side of the conversation."""

from enum import StrEnum


class Status(StrEnum):
    IDLE = "idle"
    LISTENING = "listening"
    THINKING = "thinking"
    SPEAKING = "speaking"
    CONFIRMING = "confirming"
    """Waiting for a yes."""
    MUTED = "muted"
    ERROR = "error"
