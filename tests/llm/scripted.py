"""An OpenAI-compatible server on loopback that replies as a test tells it to."""

import json
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from pipeline.reading.endpoint import LlmOptions


@dataclass
class Raw:
    body: object
    status: int = 200
    headers: dict = field(default_factory=dict)


HANG = object()


def completion(content, finish_reason="stop", **message):
    choice = {"message": {"role": "assistant", "content": content, **message}, "finish_reason": finish_reason}
    return Raw({"choices": [choice], "usage": {"prompt_tokens": 1000, "completion_tokens": 50}})


def rejection(message, status=400):
    return Raw({"error": {"message": message}}, status)


def turn_in(request):
    return json.loads(request["messages"][-1]["content"])


class Scripted:
    """Each reply is a program, a `Raw`, `HANG`, or a function of the request. The last is repeated."""

    def __init__(self, *replies, ollama=False, tls=None):
        self.replies, self.requests, self.headers = list(replies), [], []
        self.ollama, self.loaded, self.paths = ollama, [], []
        self._closing = threading.Event()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _handler(self))
        if tls:
            self._server.socket = tls.wrap_socket(self._server.socket, server_side=True)
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{self._server.server_port}/v1"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._closing.set()
        self._server.shutdown()
        self._server.server_close()

    def options(self, mode="always", timeout_seconds=120, **more):
        return LlmOptions(self.url, "scripted", mode=mode, timeout_seconds=timeout_seconds, **more)

    @property
    def turns(self):
        return [turn_in(request) for request in self.requests]

    def reply_to(self, request):
        self.requests.append(request)
        reply = self.replies.pop(0) if len(self.replies) > 1 else self.replies[0]
        reply = reply(request) if callable(reply) else reply
        if reply is HANG:
            self._closing.wait(120)
            return Raw("")
        return reply if isinstance(reply, Raw) else completion(reply)


def _handler(script):
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            known = script.ollama and self.path == "/api/version"
            self._send(Raw({"version": "0.24.0"}) if known else Raw("", 404))

        def do_POST(self):
            script.paths.append(self.path)
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            if self.path == "/api/generate":
                script.loaded.append(request)
                return self._send(Raw({"done": True}))
            script.headers.append(self.headers)
            return self._send(script.reply_to(request))

        def _send(self, reply):
            body = (reply.body if isinstance(reply.body, str) else json.dumps(reply.body)).encode()
            headers = {"Content-Type": "application/json", "Content-Length": len(body)} | reply.headers
            with suppress(OSError):
                self.send_response(reply.status)
                for name, value in headers.items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(body)

        def log_message(self, *_):
            pass

    return Handler
