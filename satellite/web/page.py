"""The page's server: its routes, and the port that it listens on."""

import asyncio
import errno
import logging
import os
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path

from aiohttp import web
from aiohttp.http import HttpProcessingError
from yarl import URL

from pipeline.speech.status import Status
from satellite.errors import UserError
from satellite.settings import Settings
from satellite.wiring import Services

from .accounts import Accounts
from .feed import Feed
from .guard import add_headers, guard
from .live import Live
from .signin import SignIn

_LOG = logging.getLogger(__name__)
_REQUEST_LOG = logging.getLogger(f"{__name__}.requests")
_REQUEST_LOG.addFilter(lambda record: not isinstance((record.exc_info or (0, 0))[1], HttpProcessingError))

HERE = Path(__file__).parent
MOST_CONNECTIONS = 100
MAX_BODY_BYTES = 1024
CLOSE_SECONDS = 1.0


class Page:
    def __init__(
        self, settings: Settings, services: Services, name: str, room: Callable[[], str | None]
    ) -> None:
        self._settings, self._services, self._name, self._room = settings, services, name, room
        self._feed = Feed(services, name, room)

    def on_state(self, status: Status) -> None:
        self._feed.on_state(status)

    @asynccontextmanager
    async def serving(self, hush: Callable[[], None]) -> AsyncIterator[None]:
        """`hush` stops the voice, for when someone carries the conversation on at the screen."""
        if (uri := self._settings.web.uri) is None:
            yield
            return
        runner = web.AppRunner(
            self._application(hush), access_log=None, logger=_REQUEST_LOG, shutdown_timeout=CLOSE_SECONDS
        )
        await runner.setup()
        try:
            with self._feed.watching():
                port = await _listen(runner, URL(uri))
                _LOG.info("The page is at %s.", _address(URL(uri)))
                try:
                    yield
                finally:
                    port.close()
        finally:
            await runner.cleanup()

    def _application(self, hush: Callable[[], None]) -> web.Application:
        settings, services = self._settings, self._services
        accounts = Accounts(services.hass, settings.state_dir / "sign-ins.json")
        sign_in = SignIn(settings, services.hass, accounts, self._name)
        live = Live(services, accounts, self._feed, self._room, hush)
        application = web.Application(middlewares=[guard(accounts)], client_max_size=MAX_BODY_BYTES)
        application.add_routes(
            [
                web.get("/", _index),
                web.get("/live", live.serve),
                web.get("/sign-in", sign_in.serve),
                web.static("/static", HERE / "static"),
            ]
        )
        application.on_response_prepare.append(add_headers)
        application.on_shutdown.append(live.close)
        return application


async def _index(_request: web.Request) -> web.FileResponse:
    return web.FileResponse(HERE / "pages/index.html")


async def _listen(runner: web.AppRunner, uri: URL) -> asyncio.Server:
    server = runner.server
    assert server

    def accept() -> asyncio.Protocol:
        """Makes room by dropping the oldest, so that idle connections can't use up the daemon's files."""
        for connection in server.connections[:-MOST_CONNECTIONS]:
            connection.force_close()
        return server()

    try:
        return await asyncio.get_running_loop().create_server(accept, uri.host, uri.port or 0)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            said = f"{uri} is in use; stop the program that has it, or choose another port under `web`."
        else:
            cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such address here"
            said = f"I can't listen on {uri} ({cause}); choose an address of this machine under `web`."
        raise UserError(said) from None


def _address(uri: URL) -> URL:
    everywhere = uri.host in ("0.0.0.0", "::")
    return uri.with_host(f"{socket.gethostname().partition('.')[0]}.local") if everywhere else uri
