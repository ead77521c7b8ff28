"""Signing in through Home Assistant's OAuth flow. It only tells us who someone is; no token is kept."""

import asyncio
import html
import secrets
from contextlib import suppress
from ipaddress import ip_address
from pathlib import Path
from string import Template
from typing import Any

import aiohttp
from aiohttp import web
from yarl import URL

from pipeline.ports import HouseError
from satellite.hass import HassClient
from satellite.hass.connection import open_http
from satellite.hass.session import Session
from satellite.settings import Settings

from .accounts import SESSION_SECONDS, Accounts
from .guard import cookie_name, origin_of

EXCHANGE_SECONDS = 20
ATTEMPT_SECONDS = 3600
MAX_CODE_CHARACTERS = 200
_PAGE = Template((Path(__file__).parent / "pages/sign-in.html").read_text(encoding="utf-8"))
_LAPSED = "That sign-in has lapsed or was begun in another browser. Please try again."
_REFUSED = "Home Assistant didn't accept that sign-in. Please try again."
_AWAY = "The satellite can't reach Home Assistant just now. Please try again in a moment."


def seen_from(request: web.Request, hass_url: str) -> str:
    """Home Assistant's address for this browser. What is `localhost` to us is our own host to a phone."""
    url, ours = URL(hass_url), origin_of(request).host
    if ours and _is_loopback(url.host) and not _is_loopback(ours):
        url = url.with_host(ours)
    return str(url).rstrip("/")


class SignIn:
    def __init__(self, settings: Settings, hass: HassClient, accounts: Accounts, name: str) -> None:
        self._token, self._certificate = settings.home_assistant.token, settings.home_assistant.certificate
        self._hass, self._accounts, self._name = hass, accounts, name
        self._one_at_a_time = asyncio.Lock()

    async def serve(self, request: web.Request) -> web.Response:
        """The sign-in page, and also where Home Assistant sends the browser back to."""
        if (code := request.query.get("code")) is None:
            return self._page(request)
        expected, given = request.cookies.get(cookie_name(request, "state")), request.query.get("state")
        if not expected or given != expected or len(code) > MAX_CODE_CHARACTERS:
            return self._page(request, _LAPSED, 401)
        try:
            async with asyncio.timeout(EXCHANGE_SECONDS), self._one_at_a_time:
                user = await self._identify(code, f"{origin_of(request)}/")
        except (OSError, ValueError, KeyError, aiohttp.ClientError, HouseError):
            return self._page(request, _AWAY, 503)
        if user is None:
            return self._page(request, _REFUSED, 401)
        response = web.Response(status=303, headers={"Location": "/"})
        cookie = await self._accounts.admit(user["id"], user["name"] or "")
        _set_cookie(request, response, "session", cookie, SESSION_SECONDS)
        for purpose in ("state", "leaving"):
            response.del_cookie(cookie_name(request, purpose))
        return response

    def _page(self, request: web.Request, trouble: str = "", status: int = 200) -> web.Response:
        origin, known = origin_of(request), request.cookies.get(cookie_name(request, "state"), "")
        state = known if known.isascii() and known.isalnum() else secrets.token_hex(24)
        query = {"client_id": f"{origin}/", "redirect_uri": f"{origin}/sign-in", "state": state}
        authorize = URL(f"{seen_from(request, self._hass.url)}/auth/authorize")
        link = authorize.with_query(response_type="code", **query)
        values = {"name": self._name, "link": str(link), "trouble": trouble}
        text = _PAGE.substitute({key: html.escape(value) for key, value in values.items()})
        response = web.Response(text=text, content_type="text/html", status=status)
        _set_cookie(request, response, "state", state, ATTEMPT_SECONDS)
        return response

    async def _identify(self, code: str, client_id: str) -> Any:
        """The user that Home Assistant gave this code to, or None."""
        await self._hass.connect()
        url, form = self._hass.url, {"grant_type": "authorization_code", "code": code, "client_id": client_id}
        async with open_http(self._certificate) as http:
            async with http.post(f"{url}/auth/token", data=form, allow_redirects=False) as answer:
                tokens = await answer.json() if answer.status == 200 else None
            if tokens is None:
                # Home Assistant holds a bad code against our address until our next good sign-in. Without
                # one, a few stale links could get the satellite banned, and its voice with it.
                assert self._token
                await _current_user(http, url, self._token.get_secret_value())
                return None
            try:
                return await _current_user(http, url, tokens["access_token"])
            finally:
                with suppress(OSError, aiohttp.ClientError):
                    (await http.post(f"{url}/auth/revoke", data={"token": tokens["refresh_token"]})).release()


async def _current_user(http: aiohttp.ClientSession, url: str, token: str) -> Any:
    session = await Session.open(http, url, token)
    try:
        return await session.command("auth/current_user")
    finally:
        await session.close()


def _set_cookie(request: web.Request, response: web.Response, purpose: str, value: str, seconds: int) -> None:
    secure = origin_of(request).scheme == "https"
    response.set_cookie(
        cookie_name(request, purpose), value, max_age=seconds, httponly=True, samesite="Lax", secure=secure
    )


def _is_loopback(host: str | None) -> bool:
    try:
        return host == "localhost" or ip_address(host or "").is_loopback
    except ValueError:
        return False
