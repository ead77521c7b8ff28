"""`saywhen setup`: asks what the settings need, tries each answer, and pairs with Home Assistant."""

import asyncio
import os
from pathlib import Path

import typer

from satellite.errors import UserError

from . import home, sound
from .session import Session


def run(settings_path: Path, *, unattended: bool) -> int:
    session = Session(settings_path, unattended)
    try:
        home.connect(session)
        house = asyncio.run(home.look_around(session.settings))
        home.ask_room(session, house)
        home.ask_owner(session, house)
        _ask_llm(session)
        home.offer_exposure(session, house)
        sound.try_out(session)
        asyncio.run(home.pair_ports(session.settings))
    except (typer.Abort, KeyboardInterrupt):
        advice = "" if os.isatty(0) else ", or with --unattended where nobody can answer"
        raise UserError(
            f"\nSetup was stopped, and the answers so far are kept; run it again{advice}."
        ) from None
    print(f"\nThe settings are in {settings_path}. `saywhen doctor` checks every link.")
    return 0


def _ask_llm(session: Session) -> None:
    llm = session.settings.llm
    question = "\nUse a language model? It is optional, and widens what is understood"
    if session.unattended:
        return
    if not session.confirm(question, default=llm.url is not None):
        session.save({"llm.url": None} if llm.url else {})
        return
    session.ask_setting(
        "llm.url", "Its OpenAI-compatible address, such as http://192.168.1.5:11434/v1", llm.url
    )
    session.ask_setting("llm.model", "The model's name", llm.model)
    session.ask_setting("llm.key", "Its API key, or Enter for no change", "", secret=True)
