"""The steps of install.sh that need Python: `check`, `board BOOT [--unattended]` and `unboard BOOT`."""

import logging
import os
import sys
from pathlib import Path

import typer

from hardware import boards, boot
from hardware.buses import Buses, LinuxBuses
from satellite.doctor.machine import try_models
from satellite.errors import UserError
from satellite.settings import Settings, default_path, load_settings


def check(settings: Settings) -> None:
    """What a new release must pass before it takes the old one's place."""
    from satellite import daemon  # noqa: F401 - loads every library that the service needs

    print(try_models(settings))


def prepare_board(settings: Settings, buses: Buses, folder: Path, unattended: bool) -> None:
    board = boards.probe(buses) if settings.board == "auto" else boards.choose(settings.board, buses)
    print(f"Found {board.title}.")
    if not board.i2c:
        return
    # Other chips answer at the codecs' addresses too.
    guessed = settings.board == "auto" and not boards.card_of(board, buses)
    if guessed and not unattended and not typer.confirm(f"Set it up in {folder}/config.txt?", default=True):
        return
    try:
        boot.prepare(folder, board)
        theirs = boot.owners_driver(folder, board)
    except OSError as error:
        raise UserError(
            f"The board could not be set up ({error}); mend that and run install.sh again."
        ) from None
    if theirs and theirs != board.overlay:
        print(f"It is left to {theirs}. If that gives no sound after a reboot, remove it and run this again.")
    if not board.overlay and not boards.card_of(board, buses):
        print("Its sound driver is not in the kernel; install Seeed's seeed-voicecard yourself.")


def main(arguments: list[str]) -> None:
    logging.basicConfig(level=logging.WARNING, format="%(message)s")
    match arguments:
        case ["check"]:
            check(_settings())
        case ["board", folder, *flags]:
            prepare_board(_settings(), LinuxBuses(), Path(folder), bool(flags))
        case ["unboard", folder]:
            boot.prepare(Path(folder), boards.NONE)
        case _:
            raise UserError(__doc__)


def _settings() -> Settings:
    return load_settings(default_path() if default_path().exists() else Path(os.devnull))


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except UserError as error:
        sys.exit(str(error))
