"""Turning a button's level into presses and holds."""

from enum import Enum, auto

HOLD_SECONDS = 1.5
CURE = "put this user in the group gpio, and stop any other program that uses the pin"


class Gesture(Enum):
    PRESS = auto()
    """Given as the button goes down, so that speech stops at once. A hold begins with one."""
    HOLD = auto()


class Button:
    """Is fed a sample every few hundredths of a second. Two must agree, which rides out bounce."""

    def __init__(self) -> None:
        self._last = False
        self._down = True  # One that is stuck from the start must not count.
        self._hold_at: float | None = None

    def sample(self, down: bool, now: float) -> Gesture | None:
        steady, self._last = down == self._last, down
        if steady and down != self._down:
            self._down = down
            self._hold_at = now + HOLD_SECONDS if down else None
            return Gesture.PRESS if down else None
        if down and self._hold_at is not None and now >= self._hold_at:
            self._hold_at = None
            return Gesture.HOLD
        return None
