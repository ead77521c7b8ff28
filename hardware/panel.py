"""A board's LEDs and button, each served by a thread, so that a slow bus holds up nothing else."""

import logging
import threading
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from typing import Self

from hardware import button
from hardware.boards import Board
from hardware.buses import Buses
from hardware.leds import Apa102, Look, UsbRing, frame

_LOG = logging.getLogger(__name__)

FRAME_SECONDS = 0.04
SAMPLE_SECONDS = 0.02
RETRY_SECONDS = 2.0
"""Also how often an unchanged frame is sent again, which is how a replug is noticed."""


class Panel:
    """Works with whichever parts are there, warns once of those that are not, and keeps trying them."""

    def __init__(self, board: Board, buses: Buses) -> None:
        self._board, self._buses = board, buses
        self._showing = Look.IDLE, time.monotonic()
        self._stop = threading.Event()
        self._warning = threading.Lock()
        self._threads: list[threading.Thread] = []
        self.on_gesture: Callable[[button.Gesture], object] = lambda _: None
        """Is called from the button's thread."""

    def __enter__(self) -> Self:
        self._serve()
        return self

    def use(self, board: Board) -> None:
        """Let go of the last board's wires, and take up this one's."""
        self.__exit__()
        self._board, self._threads, self._warning = board, [], threading.Lock()
        self._stop.clear()
        self._serve()

    def _serve(self) -> None:
        if leds := self._board.leds:
            self._start(partial(self._animate, leds), "LEDs", leds.CURE)
        if (pin := self._board.button) is not None:
            self._start(partial(self._watch, pin), "button", button.CURE)

    def __exit__(self, *_: object) -> None:
        self._stop.set()
        for thread in self._threads:
            thread.join(2)

    def show(self, look: Look) -> None:
        if look is not self._showing[0]:
            self._showing = look, time.monotonic()

    def _start(self, serve: Callable[[], None], part: str, cure: str) -> None:
        def keep_serving() -> None:
            while not self._stop.is_set():
                try:
                    serve()
                except OSError as error:
                    if self._warning.acquire(blocking=False):
                        _LOG.warning(
                            "Carrying on without the %s (%s); %s.", part, error.strerror or error, cure
                        )
                    self._stop.wait(RETRY_SECONDS)

        self._threads.append(threading.Thread(target=keep_serving, name=part, daemon=True))
        self._threads[-1].start()

    def _animate(self, leds: Apa102 | UsbRing) -> None:
        shown, shown_at = None, 0.0
        with leds.open(self._buses) as show:
            while not self._stop.wait(FRAME_SECONDS):
                (look, since), now = self._showing, time.monotonic()
                colours = frame(look, leds.count, now - since)
                if colours != shown or now - shown_at > RETRY_SECONDS:
                    show(colours)
                    shown, shown_at = colours, now

    def _watch(self, number: int) -> None:
        gestures = button.Button()
        with closing(self._buses.input(number)) as pin:
            while not self._stop.wait(SAMPLE_SECONDS):
                if gesture := gestures.sample(not pin.read(), time.monotonic()):
                    self.on_gesture(gesture)
