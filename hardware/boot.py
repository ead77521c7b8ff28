"""Readying a Raspberry Pi's boot partition for a HAT. The kernel is never changed."""

import os
import re
import subprocess
from importlib.resources import files
from pathlib import Path

from hardware.boards import Board
from hardware.leds import Apa102

SERVICES = Path("/etc/systemd/system")
_CODECS = {
    "respeaker-2mic-v1_0": 0x1A,
    "respeaker-2mic-v2_0": 0x18,
    "seeed-2mic-voicecard": 0x1A,
    "wm8960-soundcard": 0x1A,
}
"""The overlays that people have for a 2-Mic, and the address of the codec that each drives."""
_LOADERS = {"seeed-voicecard.service": 0x1A, "wm8960-soundcard.service": 0x1A}
"""Seeed's and Waveshare's drivers load their overlay at each boot, without config.txt."""
BEGIN, END = "# saywhen: begin", "# saywhen: end"
_OUR_BLOCK = re.compile(rf"^{BEGIN}\r?\n.*?^{END}(\r?\n|\Z)", re.MULTILINE | re.DOTALL)


def with_board(config: str, board: Board, overlay: str | None) -> str:
    """config.txt with one marked block at its end for this board, or none if it needs nothing."""
    rest = _OUR_BLOCK.sub("", config)
    lines = ["dtparam=i2c_arm=on"] if board.i2c else []
    lines += ["dtparam=spi=on"] if isinstance(board.leds, Apa102) else []
    lines += [f"dtoverlay={overlay}"] if overlay else []
    if not lines:
        return rest
    # The empty dtoverlay ends the last overlay, which would otherwise take the dtparam lines for its own.
    block = "\n".join((BEGIN, "[all]", "dtoverlay=", *lines, END, ""))
    return rest + ("" if rest.endswith("\n") or not rest else "\n") + block


def overlays_in(config: str) -> set[str]:
    return set(re.findall(r"^\s*dtoverlay=([\w.-]+)", config, re.MULTILINE))


def owners_driver(boot: Path, board: Board) -> str | None:
    """The overlay or service with which the owner drives this board. Raises `OSError` for a wrong one."""
    if not board.overlay:
        return None
    named = sorted(overlays_in(_OUR_BLOCK.sub("", _read(boot))) & _CODECS.keys())
    if wrong := [name for name in named if _CODECS[name] != board.i2c]:
        raise OSError(
            f"{boot}/config.txt names the overlay {wrong[0]}, which is another version's; remove that line"
        )
    enabled = (
        n for n, codec in _LOADERS.items() if codec == board.i2c and any(SERVICES.glob(f"*.wants/{n}"))
    )
    return next(iter(named), None) or next(enabled, None)


def prepare(boot: Path, board: Board) -> bool:
    """Returns whether a reboot is needed. Raises `OSError`, and then has not touched config.txt."""
    before, theirs = _read(boot), owners_driver(boot, board)
    compiled = boot / "overlays" / f"{board.overlay}.dtbo"
    if new := bool(board.overlay and theirs in (None, board.overlay) and not compiled.exists()):
        _replace(compiled, _compile((files("hardware") / f"overlays/{board.overlay}.dts").read_bytes()))
    after = with_board(before, board, None if theirs else board.overlay)
    if after != before:
        _replace(boot / "config.txt", after.encode("latin-1"))
    return new or after != before


def _read(boot: Path) -> str:
    return (boot / "config.txt").read_bytes().decode("latin-1")


def _compile(source: bytes) -> bytes:
    done = subprocess.run(["dtc", "-q", "-@", "-I", "dts", "-O", "dtb"], input=source, capture_output=True)
    if done.returncode:
        raise OSError("the overlay does not compile")
    return done.stdout


def _replace(path: Path, content: bytes) -> None:
    """Whole or not at all, since half a config.txt does not boot."""
    draft = path.with_suffix(".new")
    with draft.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)
