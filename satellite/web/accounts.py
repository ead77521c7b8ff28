"""Who has signed in. Home Assistant decides what they may do, and can take that back at any time."""

import asyncio
import hashlib
import logging
import os
import secrets
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ValidationError

from pipeline.ports import HouseError
from satellite.hass import HassClient

_LOG = logging.getLogger(__name__)

SESSION_SECONDS = 30 * 24 * 3600
MOST_SESSIONS = 100
FRESH_SECONDS = 5
ADMINISTRATORS = "system-admin"


@dataclass(frozen=True)
class Visitor:
    id: str
    name: str
    admin: bool


class _Session(BaseModel):
    user: str
    name: str
    until: float


class _Stored(BaseModel):
    version: Literal[1] = 1
    sessions: dict[str, _Session] = {}
    """By the hash of their cookie, so that the file is of no use for signing in."""


class Accounts:
    """Sessions are kept in a file, so that a restart signs nobody out."""

    def __init__(self, hass: HassClient, path: Path) -> None:
        self._hass, self._path = hass, path
        self._users: dict[str, Visitor] = {}
        self._asked = float("-inf")
        self._writing = asyncio.Lock()
        try:
            self._sessions = _Stored.model_validate_json(path.read_bytes()).sessions
        except (OSError, ValidationError):
            self._sessions = {}

    async def admit(self, user: str, name: str) -> str:
        """A new session's cookie."""
        cookie, now = secrets.token_urlsafe(32), time.time()
        self._sessions[_digest(cookie)] = _Session(user=user, name=name, until=now + SESSION_SECONDS)
        self._sessions = dict([one for one in self._sessions.items() if one[1].until > now][-MOST_SESSIONS:])
        self._users, self._asked = {}, float("-inf")
        await self._save()
        return cookie

    async def dismiss(self, cookie: str) -> None:
        if self._sessions.pop(_digest(cookie), None):
            await self._save()

    async def visitor(self, cookie: str) -> Visitor | None:
        """As last known, so that the page still opens while Home Assistant is away."""
        session = self._sessions.get(_digest(cookie))
        if session is None or session.until < time.time():
            return None
        if self._hass.connected and time.monotonic() - self._asked > FRESH_SECONDS:
            with suppress(HouseError):
                await self.refresh()
        return self._users.get(session.user) if self._users else Visitor(session.user, session.name, False)

    async def refresh(self) -> None:
        """Ask Home Assistant for its users. Raises `HouseError`."""
        self._asked = time.monotonic()
        users = await self._hass.command("config/auth/list")
        self._users = {user["id"]: _visitor(user) for user in users if user["is_active"]}

    async def _save(self) -> None:
        async with self._writing:
            try:
                await asyncio.to_thread(
                    _write, self._path, _Stored(sessions=self._sessions).model_dump_json()
                )
            except OSError as error:
                _LOG.warning("Sign-ins won't outlast a restart: %s: %s.", self._path, error.strerror)


def _visitor(user: dict[str, Any]) -> Visitor:
    return Visitor(user["id"], user["name"] or "", user["is_owner"] or ADMINISTRATORS in user["group_ids"])


def _digest(cookie: str) -> str:
    return hashlib.sha256(cookie.encode(errors="replace")).hexdigest()


def _write(path: Path, content: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    fresh = path.with_suffix(".new")
    with os.fdopen(
        os.open(fresh, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "w", encoding="utf-8"
    ) as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    fresh.replace(path)
