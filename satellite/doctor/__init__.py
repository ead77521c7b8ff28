"""`saywhen doctor`: checks each link, changes nothing, and says how to mend what is broken."""

import asyncio
import inspect
from collections.abc import Awaitable, Callable

from hardware.audio import AudioError
from pipeline.ports import HouseError
from satellite.errors import UserError
from satellite.settings import Settings

from . import home, machine, ports
from .advice import Advice

Check = Callable[[Settings], str | Awaitable[str | None] | None]
"""Says what works, or None where it does not apply. A fault is raised, with its cure."""


async def _language_model(settings: Settings) -> str | None:
    from satellite import llm_check  # It imports this package, for `Advice`.

    return await llm_check.check(settings)


CHECKS: tuple[tuple[str, Check], ...] = (
    ("Home Assistant", home.connection),
    ("Automations", home.automations),
    ("Owner", home.owner),
    ("Room", home.room),
    ("Exposure", home.exposure),
    ("Satellite", ports.daemon),
    ("Page", ports.page),
    ("Pairing", ports.pairing),
    ("Speech servers", ports.speech_servers),
    ("Language model", _language_model),
    ("Models", machine.try_models),
    ("Board", machine.board),
    ("Microphone", machine.microphone),
    ("Speaker", machine.speaker),
    ("Storage", machine.storage),
    ("Secrets", machine.secrets),
)


def run(settings: Settings, listen: bool = False) -> int:
    faults: set[str] = set()
    for title, check in (("Level", machine.level),) if listen else CHECKS:
        try:
            outcome = check(settings)
            mark, text = "ok", asyncio.run(outcome) if inspect.iscoroutine(outcome) else outcome
        except Advice as advice:
            mark, text = "note", str(advice)
        except (UserError, HouseError, AudioError) as error:
            mark, text = ("skip", "As above.") if str(error) in faults else ("FAIL", str(error))
            faults.add(str(error))
        if text:
            print(f"{mark:5} {title:15} {text}", flush=True)
    return 1 if faults else 0
