"""What each microphone board has and where, and which one is attached. Pins have their BCM numbers."""

from contextlib import suppress
from dataclasses import dataclass

from hardware.buses import Buses, SoundCard
from hardware.leds import Apa102, UsbRing


@dataclass(frozen=True)
class Board:
    name: str
    title: str
    card: str | None = None
    """ALSA's id for a HAT's sound card."""
    usb: tuple[int, int] | None = None
    i2c: int | None = None
    overlay: str | None = None
    leds: Apa102 | UsbRing | None = None
    button: int | None = None
    """Low while pressed."""
    mixer: tuple[tuple[str, str], ...] = ()
    """Controls that a new card needs before it makes a sound. The first is off until then."""


_ARRAY = (0x2886, 0x0018)
_WM8960_MIXER = (
    ("Left Output Mixer PCM", "on"),
    ("Right Output Mixer PCM", "on"),
    ("Left Input Mixer Boost", "on"),
    ("Right Input Mixer Boost", "on"),
    ("Capture", "cap"),
    ("Headphone", "0dB"),
    ("Speaker", "0dB"),
)

NONE = Board("none", "no microphone board")
SPEAKERPHONE = Board("speakerphone", "a USB speakerphone")
BOARDS = (
    Board(
        "respeaker-2mic-v1",
        "a ReSpeaker 2-Mic HAT v1",
        card="seeed2micvoicec",
        i2c=0x1A,
        overlay="respeaker-2mic-v1_0",
        leds=Apa102(3),
        button=17,
        mixer=_WM8960_MIXER,
    ),
    Board(
        "respeaker-2mic-v2",
        "a ReSpeaker 2-Mic HAT v2",
        card="seeed2micvoicec",
        i2c=0x18,
        overlay="respeaker-2mic-v2_0",
        leds=Apa102(3),
        button=17,
    ),
    Board(
        "respeaker-4mic", "a ReSpeaker 4-Mic HAT", card="seeed4micvoicec", i2c=0x3B, leds=Apa102(12, power=5)
    ),
    Board("respeaker-usb", "a ReSpeaker USB Mic Array", usb=_ARRAY, leds=UsbRing(*_ARRAY)),
    SPEAKERPHONE,
    NONE,
)


def choose(name: str, buses: Buses) -> Board:
    """The board of that name; for `auto`, only one whose sound card is there, so no stray pin is driven."""
    if name != "auto":
        return next(board for board in BOARDS if board.name == name)
    attached = (b for b in BOARDS if card_of(b, buses) and (b.i2c is None or buses.i2c_claimed(b.i2c)))
    return next(attached, NONE)


def probe(buses: Buses) -> Board:
    """For the installer: a HAT that has no driver yet is known by its codec's address."""
    if (working := choose("auto", buses)) not in (NONE, SPEAKERPHONE):
        return working
    with suppress(OSError):
        return next((board for board in BOARDS if board.i2c and buses.i2c_answers(board.i2c)), working)
    return working


def card_of(board: Board, buses: Buses) -> SoundCard | None:
    def belongs(card: SoundCard) -> bool:
        if board is SPEAKERPHONE:
            return card.usb is not None and card.records and card.plays
        return card.id == board.card or (board.usb is not None and card.usb == board.usb)

    return next(filter(belongs, buses.sound_cards()), None)


def prepare_mixer(board: Board, buses: Buses) -> None:
    """Only on a new card, so that levels which the owner has set stay."""
    if board.card and board.mixer and "[off]" in buses.mixer(board.card, "sget", board.mixer[0][0]):
        for control, value in reversed(board.mixer):
            buses.mixer(board.card, "sset", control, value)
