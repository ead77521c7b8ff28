"""The voice door: joins the microphone and the speaker to the speech pipeline and the dialogue."""

from typing import Protocol

from pipeline.speech.status import Status

__all__ = ["Hooks", "Status"]


class Hooks(Protocol):
    """What the voice door tells and asks the daemon. All are called on the event loop."""

    def on_state(self, state: Status) -> None: ...

    def on_alive(self) -> None:
        """About once a second while frames are being scored, or a missing device is awaited."""

    async def claim_wake(self, score: float, level: float) -> bool:
        """Whether this satellite should answer. `level` is the wake word's loudness in dBFS."""

    def room(self) -> str | None: ...
