"""A loopback relay in front of a test's Home Assistant, to break the link in the ways that networks do."""

import asyncio
from contextlib import suppress
from urllib.parse import urlsplit


class Relay:
    def __init__(self, url, tls=None):
        self._port, self._tls = urlsplit(url).port, tls
        self.requests_to = None
        """The address of a server that gets all but the WebSocket."""
        self._links = set()
        self._frozen = set()
        self.down = False
        self.connections = 0
        self.sent = 0
        """How many pieces have gone to Home Assistant."""
        self.down_after = None
        """Go down once this many have: the last arrives, but its answer doesn't."""

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0, ssl=self._tls)
        self.url = (
            f"{'https' if self._tls else 'http'}://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        )
        return self

    async def __aexit__(self, *_):
        self._server.close()
        self.cut()
        await asyncio.sleep(0.01)

    def cut(self):
        for link in list(self._links):
            for writer in link:
                writer.close()

    def freeze(self):
        """Leave the present connections open but deaf, as when the other end loses power."""
        self._frozen |= self._links

    async def _serve(self, reader, writer):
        self.connections += 1
        if self.down:
            writer.close()
            return
        first = await reader.read(65536) if self.requests_to else b""
        port = urlsplit(self.requests_to).port if first and b"websocket" not in first else self._port
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
        far_writer.write(first)
        self._links.add(link := (writer, far_writer))
        await asyncio.gather(self._pump(reader, far_writer, link), self._pump(far_reader, writer, link))
        self._links.discard(link)

    async def _pump(self, reader, writer, link):
        with suppress(OSError):
            while piece := await reader.read(65536):
                if link in self._frozen:
                    continue
                writer.write(piece)
                self.sent += writer is link[1]
                if self.sent == self.down_after:
                    self.down, self.down_after = True, None
                    self.cut()
        writer.close()
