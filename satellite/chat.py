"""The dialogue in a terminal, for people or, as JSON lines, for programs."""

import asyncio
import gc
import json
import logging
import sys
import threading
import uuid
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, suppress
from typing import Any, BinaryIO, TypeVar

from pipeline.ports import HouseError
from pipeline.turn import MAX_UTTERANCE_CHARACTERS, Cue, Expects, Responder, Response, Utterance

from .logs import printable
from .settings import Settings
from .wiring import Services, open_services

log = logging.getLogger(__name__)
T = TypeVar("T")

MAX_LINE_BYTES = 64 * 1024
MAX_NAME_CHARACTERS = 200
_EXAMPLE = '{"conversation": "c1", "text": "what automations do I have?"}'
_GREETING = """\
[bold]saywhen[/] with Home Assistant {version}: {entities} exposed entities, {automations} automations.
[dim]Say what should happen and when, ask what an automation does, or ask for help. Ctrl-D leaves.[/]"""


class BadLine(Exception):
    """Its message is the answer to a line that breaks the protocol."""


def run(settings: Settings, as_json: bool) -> int:
    asyncio.run(_serve_json(settings) if as_json else _converse(settings))
    return 0


@asynccontextmanager
async def _ready(settings: Settings) -> AsyncIterator[Services]:
    """Stops at once, with the reason, if Home Assistant can't be used."""
    async with open_services(settings) as services:
        await services.hass.snapshot()
        try:
            await services.assistant.tidy()
        except HouseError as error:
            log.warning("Expired one-offs could not be removed: %s", error)
        gc.collect()
        gc.freeze()  # Collections that walk the models and a large home would slow the odd turn.
        yield services


async def _serve_json(settings: Settings) -> None:
    # A stream of our own: the interpreter can't shut down while a thread is reading sys.stdin.
    lines = read_lines(open(sys.stdin.fileno(), "rb", closefd=False))  # noqa: ASYNC230, SIM115
    async with _ready(settings) as services:
        while (line := await _in_background(lambda: next(lines, None))) is not None:
            response = await answer_line(line, services.assistant, settings.room)
            offered = {"options": response.options} if response.options else {}
            print(json.dumps({"say": response.say, "expects": response.expects, **offered}), flush=True)


def read_lines(stream: BinaryIO) -> Iterator[bytes]:
    """Each line, cut off just past the limit so that no line can fill the memory."""
    while line := stream.readline(MAX_LINE_BYTES + 1):
        rest = line
        while rest and not rest.endswith(b"\n") and len(line) > MAX_LINE_BYTES:
            rest = stream.readline(MAX_LINE_BYTES)
        yield line


async def answer_line(line: bytes, responder: Responder, room: str | None) -> Response:
    try:
        heard = _utterance(line, room)
    except BadLine as error:
        return Response(str(error), cue=Cue.ERROR)
    return await responder.respond(heard)


def _utterance(line: bytes, room: str | None) -> Utterance:
    if len(line) > MAX_LINE_BYTES:
        raise BadLine(f"That line is over 64 kB; send at most {MAX_UTTERANCE_CHARACTERS} characters of text.")
    try:
        request = json.loads(line.decode("utf-8-sig"))
    except UnicodeError:
        raise BadLine("That line is not UTF-8; encode it as UTF-8.") from None
    except (ValueError, RecursionError):
        raise BadLine(f"That line is not valid JSON; send one object a line, such as {_EXAMPLE}.") from None
    if not isinstance(request, dict):
        raise BadLine(f"That line is not a JSON object; send one such as {_EXAMPLE}.")
    conversation = request.get("conversation")
    return Utterance(
        conversation=_text("conversation", str(conversation) if type(conversation) is int else conversation),
        text=_text("text", request.get("text"), MAX_UTTERANCE_CHARACTERS),
        room=room if request.get("room") in (None, "") else _text("room", request["room"]),
    )


def _text(key: str, value: Any, limit: int = MAX_NAME_CHARACTERS) -> str:
    if not isinstance(value, str):
        fault = "is missing" if value is None else "is not a string"
        raise BadLine(f'"{key}" {fault}; send a line such as {_EXAMPLE}.')
    if len(value) > limit:
        raise BadLine(f'"{key}" is too long; keep it to {limit} characters.')
    return value.encode(
        errors="replace"
    ).decode()  # JSON can spell half a character, which nothing can store.


async def _converse(settings: Settings) -> None:
    from rich.console import Console
    from rich.text import Text

    console = Console(highlight=False)
    colours = {Cue.SAVED: "green", Cue.ERROR: "red", None: "cyan"}
    conversation, expects = uuid.uuid4().hex, Expects.NOTHING
    async with _ready(settings) as services, _keyboard() as read:
        home = services.hass.home
        if sys.stdin.isatty():
            usable = sum(entity.exposed for entity in home.entities.values())
            counts = {"automations": len(home.automations), "entities": usable}
            console.print(_GREETING.format(version=services.hass.version, **counts))
        while (text := await read("yes or no> " if expects is Expects.CONFIRMATION else "> ")) is not None:
            if text.strip():
                with console.status(""):
                    response = await services.assistant.respond(Utterance(conversation, text, settings.room))
                said = printable(response.say) or "(no reply)"
                console.print(Text(said, colours[response.cue]), soft_wrap=not console.is_terminal)
                expects = response.expects


@asynccontextmanager
async def _keyboard() -> AsyncIterator[Callable[[str], "asyncio.Future[str | None]"]]:
    """A way to read a line, or None at the end, with editing and history on a terminal."""
    if not sys.stdin.isatty():
        lines = read_lines(open(sys.stdin.fileno(), "rb", closefd=False))  # noqa: ASYNC230, SIM115
        texts = (line.decode("utf-8-sig", errors="replace").strip() for line in lines)
        yield lambda _: _in_background(lambda: next(texts, None))
        return

    import termios

    with suppress(ImportError):
        import readline  # noqa: F401

    modes = termios.tcgetattr(sys.stdin)
    try:
        yield lambda prompt: _in_background(lambda: _typed(prompt))
    finally:
        termios.tcsetattr(sys.stdin, termios.TCSANOW, modes)  # Ctrl-C leaves readline no time to do it.
        print()


def _typed(prompt: str) -> str | None:
    try:
        return input(f"\n{prompt}").encode(errors="replace").decode()
    except EOFError:
        return None


def _in_background(read: Callable[[], T | None]) -> "asyncio.Future[T | None]":
    """Like `asyncio.to_thread`, except that a read that never returns can't keep the program from ending."""
    loop = asyncio.get_running_loop()
    outcome: asyncio.Future[T | None] = loop.create_future()

    def work() -> None:
        value = None
        with suppress(OSError, ValueError):
            value = read()
        with suppress(RuntimeError):  # The loop has closed meanwhile.
            loop.call_soon_threadsafe(lambda: None if outcome.done() else outcome.set_result(value))

    threading.Thread(target=work, daemon=True).start()
    return outcome
