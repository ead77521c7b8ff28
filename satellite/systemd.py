"""Telling systemd how we are. Does nothing outside a service."""

import os
import socket
from contextlib import suppress


def notify(message: str) -> None:
    if not (path := os.environ.get("NOTIFY_SOCKET")):
        return
    with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as channel:
        channel.setblocking(False)
        channel.sendto(message.encode(), "\0" + path[1:] if path.startswith("@") else path)
