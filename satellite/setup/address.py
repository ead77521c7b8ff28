"""Finding where Home Assistant really answers, before any token is sent."""

import asyncio
import hashlib
import ssl
from pathlib import Path

import aiohttp

from pipeline.ports import HouseError
from satellite.hass import troubles
from satellite.hass.connection import CONNECT_SECONDS, Route, open_http

from .session import Session


def locate(session: Session, url: str) -> str:
    """The address after redirects, or at the other usual port if it is only there. Raises `HouseError`."""
    try:
        return _reach(session, url)
    except HouseError as error:
        if not (other := troubles.at_other_port(url)):
            raise
        try:
            return _reach(session, str(other))
        except HouseError:
            raise error from None


def _reach(session: Session, url: str, may_trust: bool = True) -> str:
    try:
        return asyncio.run(_greeted_at(url, session.settings.home_assistant.certificate))
    except (OSError, ValueError, TypeError, aiohttp.ClientError) as error:
        if may_trust and troubles.is_self_signed(error) and _offer_trust(session, error):
            return _reach(session, url, may_trust=False)
        raise troubles.cannot_reach(url, error) from None


async def _greeted_at(url: str, certificate: Path | None) -> str:
    route = Route(url)
    async with (
        asyncio.timeout(CONNECT_SECONDS),
        open_http(certificate, route) as http,
        http.ws_connect(f"{url}/api/websocket") as socket,
    ):
        if "auth_required" not in await socket.receive_str():
            raise troubles.not_home_assistant(url)
    return route.found


def _offer_trust(session: Session, error: aiohttp.ClientConnectorCertificateError) -> bool:
    try:
        pem = ssl.get_server_certificate((error.host, error.port or 443), timeout=CONNECT_SECONDS)
    except OSError:
        return False
    digest = hashlib.sha256(ssl.PEM_cert_to_DER_cert(pem)).digest()
    print(f"The certificate of {error.host} is self-signed, or from an issuer that I don't know.")
    print(f"Its SHA-256 fingerprint is {digest.hex(':').upper()}.")
    if not session.confirm("Trust it? Say yes only if your browser shows the same", default=False):
        return False
    session.save({"home_assistant.certificate": session.keep(f"home-assistant-{digest[:4].hex()}.pem", pem)})
    return True
