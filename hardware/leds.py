"""What the LEDs show, and how each kind is driven."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass
from enum import StrEnum

from hardware.buses import Buses

Colour = tuple[int, int, int]
Show = Callable[[Sequence[Colour]], None]

DARK, BLUE, WHITE = (0, 0, 0), (0, 64, 255), (255, 255, 255)
GREEN, AMBER, RED = (0, 255, 32), (255, 128, 0), (255, 0, 0)


class Look(StrEnum):
    IDLE = "idle"
    LISTENING = "listening"
    THINKING = "thinking"
    SPEAKING = "speaking"
    CONFIRMING = "confirming"
    MUTED = "muted"
    ERROR = "error"


def frame(look: Look, count: int, seconds: float) -> list[Colour]:
    """The colours, `seconds` after a look began. Looks differ in movement too, for the colour-blind."""
    match look:
        case Look.IDLE:
            return [DARK] * count
        case Look.LISTENING:
            return [BLUE] * count
        case Look.THINKING:
            return [WHITE if led == int(seconds * count) % count else DARK for led in range(count)]
        case Look.SPEAKING:
            level = 0.6 + 0.4 * math.cos(seconds * math.pi)
            return [(0, round(GREEN[1] * level), round(GREEN[2] * level))] * count
        case Look.CONFIRMING:
            return [AMBER if (led + int(seconds * 2)) % 2 == 0 else DARK for led in range(count)]
        case Look.MUTED:
            return [RED] + [DARK] * (count - 1)
        case Look.ERROR:
            return [RED if seconds % 2 < 0.25 else DARK] * count


@dataclass(frozen=True)
class Apa102:
    count: int
    power: int | None = None
    """A pin that must be high for the LEDs to light."""

    DEVICE, HERTZ, BRIGHTNESS = "spidev0.1", 8_000_000, 8
    CURE = "add `dtparam=spi=on` to config.txt, put this user in the groups spi and gpio, and reboot"

    @contextmanager
    def open(self, buses: Buses) -> Iterator[Show]:
        with ExitStack() as stack:
            spi = stack.enter_context(closing(buses.spi(self.DEVICE, self.HERTZ)))
            if self.power is not None:
                power = stack.enter_context(closing(buses.output(self.power)))
                power.write(True)
                stack.callback(power.write, False)

            def show(colours: Sequence[Colour]) -> None:
                leds = b"".join(
                    bytes((0xE0 | self.BRIGHTNESS, blue, green, red)) for red, green, blue in colours
                )
                spi.transfer(bytes(4) + leds + b"\xff" * 4)

            with _dark_afterwards(show, self.count):
                yield show


@dataclass(frozen=True)
class UsbRing:
    vendor: int
    product: int
    count: int = 12

    INDEX, EACH_LED, SET_BRIGHTNESS, VOICE_LED, BRIGHTNESS = 0x1C, 0x06, 0x20, 0x22, 8
    CURE = "plug the array in, and run install.sh for the udev rule that gives access to it"

    @contextmanager
    def open(self, buses: Buses) -> Iterator[Show]:
        with closing(buses.usb(self.vendor, self.product)) as usb:
            usb.control(0, self.SET_BRIGHTNESS, self.INDEX, bytes([self.BRIGHTNESS]))
            usb.control(
                0, self.VOICE_LED, self.INDEX, bytes([0])
            )  # It would flicker at any voice, even muted.

            def show(colours: Sequence[Colour]) -> None:
                usb.control(0, self.EACH_LED, self.INDEX, b"".join(bytes((*colour, 0)) for colour in colours))

            with _dark_afterwards(show, self.count):
                yield show


@contextmanager
def _dark_afterwards(show: Show, count: int) -> Iterator[None]:
    try:
        yield
    finally:
        with suppress(OSError):
            show([DARK] * count)
