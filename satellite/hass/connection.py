"""Keeps one working session with Home Assistant, and makes REST requests once the token has passed."""

import asyncio
import json
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager, suppress
from pathlib import Path
from typing import Any

import aiohttp
from yarl import URL

from pipeline.ports import HouseError, Trouble
from satellite.certificates import trusting

from . import troubles
from .session import Session

log = logging.getLogger(__name__)

CONNECT_SECONDS = 8.0
REQUEST_SECONDS = 30.0
FIRST_RETRY_SECONDS, LAST_RETRY_SECONDS = 0.25, 10.0
TOKEN_RETRY_SECONDS = 600.0
"""Home Assistant counts each wrong token towards a ban, so each refusal makes this four times longer."""


def open_http(certificate: Path | None, *middlewares: aiohttp.ClientMiddlewareType) -> aiohttp.ClientSession:
    return aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(ssl=trusting(certificate)),
        cookie_jar=aiohttp.DummyCookieJar(),
        middlewares=middlewares,
    )


class Route:
    """Follows where the WebSocket is redirected, since a POST that is redirected arrives as a GET."""

    def __init__(self, url: str) -> None:
        self.given = self.found = url
        self._socket = URL(f"{url}/api/websocket")

    async def __call__(
        self, request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType
    ) -> aiohttp.ClientResponse:
        if self._socket.scheme == "https" and request.url.scheme != "https":
            raise troubles.redirected_to_plain_http(self.given)
        response = await send(request)
        if response.status == 101:
            address = str(request.url.with_query(None)).rstrip("/").removesuffix("/api/websocket")
            self.found = self.given if request.url == self._socket else address
        return response


class Connection:
    def __init__(
        self, url: str, token: str, prepare: Callable[[Session], Awaitable[None]], certificate: Path | None
    ) -> None:
        """`prepare` is given each new session before anyone else is."""
        self._route = Route(url)
        self.user_id = ""
        self.session: Session | None = None
        self._token, self._prepare = token, prepare
        self._http = open_http(certificate, self._route)
        self._attempt: asyncio.Task[Session | HouseError] | None = None
        self._refusals, self._next_sign_in = 0, 0.0

    @property
    def url(self) -> str:
        """Where Home Assistant was last found."""
        return self._route.found

    @property
    def connected(self) -> bool:
        return self.session is not None and self.session.alive

    async def connect(self) -> Session:
        """The working session, or one attempt at a new one, which callers share."""
        if self.session and self.session.alive:
            return self.session
        if not self._attempt or self._attempt.done():
            self._attempt = asyncio.create_task(self._try())
        outcome = await asyncio.shield(self._attempt)
        if isinstance(outcome, HouseError):
            raise HouseError(outcome.trouble, str(outcome))
        return outcome

    async def keep(self) -> None:
        """Reconnect for ever, with back-off. A trouble is logged once, not at each attempt."""
        pause, logged = FIRST_RETRY_SECONDS, ""
        while True:
            try:
                session = await self.connect()
            except HouseError as error:
                log.log(logging.DEBUG if str(error) == logged else logging.INFO, "%s", error)
                logged = str(error)
            else:
                log.info("Connected to Home Assistant at %s", self.url)
                began, logged = time.monotonic(), ""
                await session.ended()
                log.info("Lost the link to Home Assistant")
                if time.monotonic() - began > LAST_RETRY_SECONDS:
                    pause = FIRST_RETRY_SECONDS
            await asyncio.sleep(pause)
            pause = min(2 * pause, LAST_RETRY_SECONDS)

    async def close(self) -> None:
        if self._attempt:
            self._attempt.cancel()
            await asyncio.wait([self._attempt])
        if self.session:
            await self.session.close()
        await self._http.close()

    async def rest(self, method: str, path: str, body: Any = None) -> Any:
        """The answer to a request for an already quoted path. Raises `Refusal` for an error status."""
        session = await self.connect()
        try:
            async with self.request(method, path, body, REQUEST_SECONDS) as response:
                status, content = response.status, await response.text(errors="replace")
        except (OSError, aiohttp.ClientError):
            raise troubles.link_lost() from None
        if status == 401:  # The token or its rights were taken away; signing in again will tell which.
            await session.close()
            await self.connect()
            raise troubles.wrong_token()
        if 300 <= status < 400:
            raise troubles.half_redirected(self.url)
        return _answer(status, content)

    def request(
        self, method: str, path: str, body: Any, seconds: float
    ) -> AbstractAsyncContextManager[aiohttp.ClientResponse]:
        return self._http.request(
            method,
            URL(f"{URL(self.url)!s}".rstrip("/") + "/" + path.lstrip("/"), encoded=True),
            json=body,
            # Without keep-alive no request meets a connection that Home Assistant has just closed.
            headers={"Authorization": f"Bearer {self._token}", "Connection": "close"},
            timeout=aiohttp.ClientTimeout(total=seconds),
            allow_redirects=False,
        )

    async def _try(self) -> Session | HouseError:
        if not self._token:
            return troubles.no_token()
        if time.monotonic() < self._next_sign_in:
            return troubles.wrong_token()
        try:
            if self.session:
                await self.session.close()
            self.session = await self._open()
        except HouseError as error:
            if error.trouble is Trouble.UNAUTHORISED:
                self._next_sign_in = time.monotonic() + TOKEN_RETRY_SECONDS * 4**self._refusals
                self._refusals += 1
            return error
        except (OSError, ValueError, aiohttp.ClientError) as error:
            return troubles.cannot_reach(self._route.given, error)
        return self.session

    async def _open(self) -> Session:
        async with asyncio.timeout(CONNECT_SECONDS):
            session = await Session.open(self._http, self._route.given, self._token)
        self._refusals = 0
        try:
            await self._check(session)
            await self._prepare(session)
        except BaseException:
            await session.close()
            raise
        return session

    async def _check(self, session: Session) -> None:
        await session.command("supported_features", features={"coalesce_messages": 1})
        config = await session.command("get_config")
        if config.get("recovery_mode"):
            raise troubles.in_recovery_mode()
        if config.get("state") != "RUNNING":  # Half a home would look like one whose devices are gone.
            raise troubles.not_running()
        user = await session.command("auth/current_user")
        if not user["is_admin"]:
            raise troubles.not_admin()
        self.user_id = user["id"]


def _answer(status: int, content: str) -> Any:
    if status in (502, 503, 504):  # A proxy speaks for a Home Assistant that is away.
        raise troubles.link_lost()
    answer: Any = content
    with suppress(ValueError):
        answer = json.loads(content)
    if status >= 400:
        raise troubles.Refusal(status, str(answer.get("message") if isinstance(answer, dict) else answer))
    return answer
