"""`saywhen` with a fake 2-Mic HAT. Beside the settings, `pressed` is its button and `leds` its last frame."""

from hardware.buses import SoundCard
from hardware.fake import FakeBuses, FakeWire
from satellite import cli, daemon
from satellite.settings import default_path

FOLDER = default_path().parent

if __name__ == "__main__":
    FakeWire.read = lambda _: not (FOLDER / "pressed").exists()
    FakeWire.transfer = lambda _, frame: (FOLDER / "leds").write_bytes(frame)
    daemon.LinuxBuses = lambda: FakeBuses([SoundCard("seeed2micvoicec", "seeed2micvoicec")], {0x18})
    cli.main()
