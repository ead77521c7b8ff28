"""Readying a Raspberry Pi's boot partition for a HAT. The kernel is never changed."""

import os
import re
import subprocess
import urllib.request
from collections.abc import Callable
from pathlib import Path

from hardware.boards import BOARDS, Board
from hardware.leds import Apa102

OVERLAY_SOURCE = (
    "https://raw.githubusercontent.com/Seeed-Studio/seeed-linux-dtoverlays/master/overlays/rpi/{}-overlay.dts"
)
MAX_SOURCE_BYTES = 100_000
BEGIN, END = "# saywhen: begin", "# saywhen: end"
_OUR_BLOCK = re.compile(rf"^{BEGIN}\r?\n.*?^{END}(\r?\n|\Z)", re.MULTILINE | re.DOTALL)


def download_overlay(name: str) -> bytes:
    with urllib.request.urlopen(OVERLAY_SOURCE.format(name), timeout=30) as response:
        return bytes(response.read(MAX_SOURCE_BYTES))


def with_board(config: str, board: Board) -> str:
    """config.txt with one marked block at its end for this board, or none if it needs nothing."""
    rest = _OUR_BLOCK.sub("", config)
    lines = ["dtparam=i2c_arm=on"] if board.i2c else []
    lines += ["dtparam=spi=on"] if isinstance(board.leds, Apa102) else []
    if board.overlay and board.overlay not in overlays_in(rest):
        lines.append(f"dtoverlay={board.overlay}")
    if not lines:
        return rest
    # The empty dtoverlay ends the last overlay, which would otherwise take the dtparam lines for its own.
    block = "\n".join((BEGIN, "[all]", "dtoverlay=", *lines, END, ""))
    return rest + ("" if rest.endswith("\n") or not rest else "\n") + block


def overlays_in(config: str) -> set[str]:
    return set(re.findall(r"^\s*dtoverlay=([\w.-]+)", config, re.MULTILINE))


def prepare(boot: Path, board: Board, download: Callable[[str], bytes] = download_overlay) -> bool:
    """Returns whether a reboot is needed. Raises `OSError`, and then has not touched config.txt."""
    config = boot / "config.txt"
    before = config.read_bytes().decode("latin-1")
    rivals = {other.overlay for other in BOARDS if other is not board} & overlays_in(
        _OUR_BLOCK.sub("", before)
    )
    if board.overlay and rivals:
        raise OSError(
            f"{config} names the overlay {rivals.pop()}, which is another version's; remove that line"
        )
    compiled = boot / "overlays" / f"{board.overlay}.dtbo"
    if new := bool(board.overlay and not compiled.exists()):
        _replace(compiled, _compile(download(str(board.overlay))))
    after = with_board(before, board)
    if after != before:
        _replace(config, after.encode("latin-1"))
    return new or after != before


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
