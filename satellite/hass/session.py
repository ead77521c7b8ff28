"""One signed-in WebSocket, from its greeting to its end."""

import asyncio
import itertools
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import aiohttp

from pipeline.ports import HouseError

from . import troubles

log = logging.getLogger(__name__)

Json = dict[str, Any]
Listener = Callable[[Json], None]

COMMAND_SECONDS = 20.0
HEARTBEAT_SECONDS = 30.0
MAX_MESSAGE_BYTES = 128 * 2**20


class Session:
    """Matches answers to commands, and hands events to listeners in the order in which they were sent."""

    def __init__(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        self._socket = socket
        self._numbers = itertools.count(1)
        self._waiting: dict[int, asyncio.Future[Json | None]] = {}
        self._listeners: dict[int, Listener] = {}
        self._sending = asyncio.Lock()
        self._reader = asyncio.create_task(self._read())

    @classmethod
    async def open(cls, http: aiohttp.ClientSession, url: str, token: str) -> "Session":
        socket = await http.ws_connect(
            f"{url}/api/websocket",
            heartbeat=HEARTBEAT_SECONDS,
            max_msg_size=MAX_MESSAGE_BYTES,
            timeout=aiohttp.ClientWSTimeout(ws_close=0.5),
        )
        try:
            if await _next_type(socket) != "auth_required":
                raise troubles.not_home_assistant(url)
            await socket.send_json({"type": "auth", "access_token": token})
            if (verdict := await _next_type(socket)) != "auth_ok":
                raise troubles.wrong_token() if verdict == "auth_invalid" else troubles.link_lost()
        except BaseException:
            await socket.close()
            raise
        return cls(socket)

    @property
    def alive(self) -> bool:
        return not self._reader.done()

    async def ended(self) -> None:
        await asyncio.wait([self._reader])

    async def close(self) -> None:
        self._reader.cancel()
        await self.ended()
        await self._socket.close()

    async def command(self, kind: str, /, *, timeout: float = COMMAND_SECONDS, **fields: Any) -> Any:
        return (await self._ask({"type": kind, **fields}, None, timeout))[1]

    async def subscribe(self, kind: str, listener: Listener, /, **fields: Any) -> int:
        """Send a command whose events go to `listener`. Returns the number to `forget` it by."""
        return (await self._ask({"type": kind, **fields}, listener, COMMAND_SECONDS))[0]

    def forget(self, subscription: int) -> None:
        self._listeners.pop(subscription, None)

    async def _ask(self, message: Json, listener: Listener | None, timeout: float) -> tuple[int, Any]:
        answer: asyncio.Future[Json | None] = asyncio.get_running_loop().create_future()
        number = 0
        try:
            async with asyncio.timeout(timeout):
                async with self._sending:  # Home Assistant insists that the numbers arrive in order.
                    if not self.alive:
                        raise troubles.link_lost()
                    number = next(self._numbers)
                    self._waiting[number] = answer
                    if listener:
                        self._listeners[number] = listener
                    await self._socket.send_json({"id": number, **message})
                return number, _result(await answer)
        except BaseException as error:
            self.forget(number)
            if isinstance(error, OSError | aiohttp.ClientError):
                raise troubles.link_lost() from None
            raise
        finally:
            self._waiting.pop(number, None)

    async def _read(self) -> None:
        try:
            with suppress(OSError, ValueError, aiohttp.ClientError):
                while (frame := await self._socket.receive()).type is aiohttp.WSMsgType.TEXT:
                    content = frame.json()
                    for message in content if isinstance(content, list) else [content]:
                        self._dispatch(message)
        finally:
            for answer in self._waiting.values():
                if not answer.done():
                    answer.set_result(None)

    def _dispatch(self, message: Json) -> None:
        number = message.get("id", 0)
        if message.get("type") != "event":
            if (answer := self._waiting.get(number)) and not answer.done():
                answer.set_result(message)
        elif listener := self._listeners.get(number):
            tell(listener, message["event"])


def tell(listener: Listener, event: Json) -> None:
    try:
        listener(event)
    except Exception:  # One listener's mistake must not end the link for the others.
        log.exception("An event from Home Assistant could not be handled")


def _result(answer: Json | None) -> Any:
    if answer is None:
        raise troubles.link_lost()
    if answer.get("success", True):
        return answer.get("result")
    raise _refusal(answer.get("error") or {})


def _refusal(error: Json) -> HouseError:
    if error.get("code") == "unauthorized":
        return troubles.not_admin()
    return troubles.Refusal(error.get("code", "unknown_error"), str(error.get("message", "no reason given")))


async def _next_type(socket: aiohttp.ClientWebSocketResponse) -> str | None:
    with suppress(TypeError, ValueError, KeyError):
        return str((await socket.receive_json())["type"])
    return None
