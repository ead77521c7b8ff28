"""The LEDs and the button as they run."""

import pytest

from hardware import boards, panel
from hardware.buses import LinuxBuses
from hardware.button import Button, Gesture
from hardware.fake import FakeBuses
from hardware.leds import Look
from hardware.panel import Panel
from pipeline.speech.status import Status
from tests.launcher import wait_for

TWO_MIC, ARRAY = (boards.choose(name, FakeBuses()) for name in ("respeaker-2mic-v2", "respeaker-usb"))
SPI, RING = ("spi", "spidev0.1", 8_000_000), ("usb", 0x2886, 0x0018)
BLUE = bytes(4) + b"\xe8\xff\x40\x00" * 3 + b"\xff" * 4


@pytest.fixture(autouse=True)
def _quick_retries(monkeypatch):
    monkeypatch.setattr(panel, "RETRY_SECONDS", 0.01)


@pytest.mark.parametrize(
    ("levels", "expected"),
    [
        ("__####__", [Gesture.PRESS]),
        ("__#_#_####_#__", [Gesture.PRESS]),
        ("__#__#__", []),
        ("__###___###__", [Gesture.PRESS, Gesture.PRESS]),
        ("__" + "#" * 60 + "__", [Gesture.PRESS]),
        ("__" + "#" * 500 + "__", [Gesture.PRESS, Gesture.HOLD]),
        ("#" * 500, []),
    ],
    ids=["press", "bounce", "glitch", "twice", "slow press", "hold", "stuck"],
)
def test_gestures(levels, expected):
    button = Button()
    gestures = (button.sample(level == "#", tick * 0.02) for tick, level in enumerate(levels))
    assert list(filter(None, gestures)) == expected


def test_every_status_has_a_look():
    assert {Look(status) for status in Status} == set(Look)


def test_a_2mic_panel_lights_up_and_reads_gpio17_as_active_low(monkeypatch):
    buses, gestures, samples = FakeBuses(), [], []
    sample = Button.sample
    monkeypatch.setattr(Button, "sample", lambda *given: (sample(*given), samples.append(1))[0])
    with Panel(TWO_MIC, buses) as board:
        board.on_gesture = gestures.append
        board.show(Look.LISTENING)
        wait_for(lambda: SPI in buses.opened and BLUE in buses.opened[SPI].written and samples)
        assert not gestures
        buses.opened["input", 17].level = False
        wait_for(lambda: gestures)
    assert gestures[0] is Gesture.PRESS
    assert set(buses.opened) == {SPI, ("input", 17)}
    assert all(wire.closed for wire in buses.opened.values())


def test_without_gpio_or_spi_it_warns_once_and_takes_them_up_when_they_come(caplog):
    buses = FakeBuses(missing={"spi", "input"})
    with Panel(TWO_MIC, buses) as board:
        board.show(Look.LISTENING)
        wait_for(lambda: caplog.records)
        buses.missing.clear()
        wait_for(lambda: len(buses.opened) == 2 and BLUE in buses.opened[SPI].written)
    (warning,) = caplog.messages
    assert "Carrying on without" in warning
    assert "group" in warning


def test_a_machine_with_no_such_devices_gives_one_warning(tmp_path, caplog):
    with Panel(TWO_MIC, LinuxBuses(tmp_path)):
        wait_for(lambda: caplog.records)
    assert len(caplog.records) == 1


def test_the_ring_shows_its_look_again_after_a_replug():
    buses = FakeBuses()
    with Panel(ARRAY, buses) as board:
        board.show(Look.MUTED)
        first = wait_for(lambda: buses.opened.get(RING))
        first.unplugged = True
        wait_for(lambda: buses.opened[RING] is not first and len(buses.opened[RING].written) > 2)
        assert buses.opened[RING].written[2] == (0, 6, 0x1C, b"\xff\x00\x00\x00" + bytes(44))


def test_another_board_takes_over_the_look_and_the_last_ones_wires_are_let_go():
    buses = FakeBuses()
    with Panel(ARRAY, buses) as board:
        board.show(Look.LISTENING)
        ring = wait_for(lambda: buses.opened.get(RING))
        board.use(TWO_MIC)
        assert ring.closed
        wait_for(lambda: SPI in buses.opened and BLUE in buses.opened[SPI].written)
