"""One open page's WebSocket: the feed goes out, and typed words and taps come in."""

import asyncio
import json
from collections.abc import Callable
from contextlib import suppress

from aiohttp import WSCloseCode, WSMsgType, web
from pydantic import ValidationError

from pipeline.ports import HouseError
from pipeline.speech.conversation import IN_THE_ROOM
from pipeline.turn import Expects, Response, Utterance
from rule_engine.home import Home
from satellite.wiring import Services

from .accounts import Accounts, Visitor
from .chart import Json
from .feed import Feed
from .guard import session_of
from .messages import Message, Refusal, move_for
from .signin import seen_from

MOST_PAGES = 20
MAX_MESSAGE_BYTES = 16 * 1024
PULSE_SECONDS = 4
"""The page takes a longer silence for a lost link."""
HEARTBEAT_SECONDS = 120
SEND_SECONDS = 30
_MOVED_ON = "The conversation moved on just before your tap, so nothing was done. Have another look."


class Live:
    def __init__(
        self,
        services: Services,
        accounts: Accounts,
        feed: Feed,
        room: Callable[[], str | None],
        hush: Callable[[], None],
    ) -> None:
        self._timers = services.timers
        self._hass, self._assistant = services.hass, services.assistant
        self._accounts, self._feed, self._room, self._hush = accounts, feed, room, hush
        self._sockets: list[web.WebSocketResponse] = []

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        if len(self._sockets) >= MOST_PAGES:
            raise web.HTTPServiceUnavailable(text=f"{MOST_PAGES} pages are open already; close one.")
        socket = web.WebSocketResponse(
            timeout=1, heartbeat=HEARTBEAT_SECONDS, max_msg_size=MAX_MESSAGE_BYTES, compress=False
        )
        await socket.prepare(request)
        self._sockets.append(socket)
        telling = asyncio.create_task(self._tell(socket, request))
        try:
            with suppress(OSError):
                async for frame in socket:
                    if frame.type is WSMsgType.TEXT:
                        await socket.send_json({"done": await self._outcome(frame.data, session_of(request))})
        finally:
            telling.cancel()
            self._sockets.remove(socket)
        return socket

    async def close(self, _application: web.Application) -> None:
        await asyncio.gather(*(socket.close(code=WSCloseCode.GOING_AWAY) for socket in self._sockets))

    async def _tell(self, socket: web.WebSocketResponse, request: web.Request) -> None:
        """Sends each section that has changed. A slow page skips versions, so nothing queues up."""
        sent: dict[str, str] = {}
        with self._feed.reading() as changed, suppress(OSError):
            while visitor := await self._accounts.visitor(session_of(request)):
                changed.clear()
                you = {
                    "name": visitor.name,
                    "admin": visitor.admin,
                    "hass": seen_from(request, self._hass.url),
                }
                sections = self._feed.sections | {"you": json.dumps(you)}
                news = (f'"{name}":{text}' for name, text in sections.items() if sent.get(name) != text)
                async with asyncio.timeout(SEND_SECONDS):
                    await socket.send_str(f"{{{','.join(news)}}}")
                sent = sections
                with suppress(TimeoutError):
                    async with asyncio.timeout(PULSE_SECONDS):
                        await changed.wait()
        await socket.close(drain=False)

    async def _outcome(self, text: str, cookie: str) -> Json:
        try:
            response = await self._take(text, cookie)
        except (Refusal, HouseError) as error:
            return {"refusal": str(error)}
        return {"refusal": None, "said": response.say, "asks": response.expects is not Expects.NOTHING}

    async def _take(self, text: str, cookie: str) -> Response:
        try:
            message = Message.model_validate_json(text)
        except ValidationError:
            raise Refusal("The satellite couldn't read that. Please reload the page.") from None
        await self._accounts.refresh()
        visitor, home = await self._accounts.visitor(cookie), self._hass.home
        if visitor is None or not visitor.admin:
            raise Refusal("Only Home Assistant's administrators can change anything here.")
        move = move_for(message, home, await self._timers.pending())
        heard = Utterance(IN_THE_ROOM, message.text, self._room(), _person(visitor, home))
        if not move or message.revision == self._assistant.view(IN_THE_ROOM).revision:
            self._hush()
        if (response := await self._assistant.respond_on_screen(heard, message.revision, move)) is None:
            raise Refusal(_MOVED_ON)
        return response


def _person(visitor: Visitor, home: Home) -> str:
    """Never empty, which would make "me" the owner."""
    linked = (one.id for one in home.of_domain("person") if one.attributes.get("user_id") == visitor.id)
    return next(linked, visitor.name or visitor.id)
