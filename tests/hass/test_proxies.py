"""Home Assistant at another port, behind a redirect, and with a self-signed certificate."""

import asyncio
import io
from contextlib import asynccontextmanager

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from yarl import URL

from pipeline.ports import HouseError
from satellite.hass import HassClient, open_hass, troubles
from satellite.settings import load_settings
from satellite.setup import home
from satellite.setup.session import Session
from tests.certificates import self_signed
from tests.hass.relay import Relay
from tests.hass.samples import rule
from tests.launcher import free_port


@asynccontextmanager
async def redirecting(target, status=301, tls=None):
    async def answer(request):
        return web.Response(status=status, headers={"Location": f"{target}{request.path}"})

    application = web.Application()
    application.router.add_route("*", "/{path:.*}", answer)
    server = TestServer(application)
    await server.start_server(ssl=tls)
    try:
        yield str(server.make_url("")).rstrip("/")
    finally:
        await server.close()


@pytest.fixture
def set_up(tmp_path, monkeypatch):
    """The settings after setup's first step has been given these answers."""

    async def set_up(*answers):
        monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(answers) + "\n"))
        path = tmp_path / "settings.yaml"
        path.write_text("wyoming: {zeroconf: false}")
        await asyncio.to_thread(home.connect, Session(path, unattended=False))
        return load_settings(path, {})

    return set_up


@pytest.mark.parametrize("status", [301, 302, 307, 308])
async def test_a_rule_is_saved_behind_a_redirect(flat, status):
    async with redirecting(flat.url, status) as url, HassClient(url, flat.token) as hass:
        await hass.store("one", rule("one"), 10)
    assert flat.automations() == [rule("one")]


async def test_the_token_never_follows_a_redirect_to_plain_http(flat, tmp_path):
    certificate, tls = self_signed(tmp_path)
    async with (
        Relay(flat.url) as plain,
        redirecting(plain.url, tls=tls) as url,
        HassClient(url, flat.token, certificate) as hass,
    ):
        with pytest.raises(HouseError, match="redirects to plain http"):
            await hass.connect()
    assert plain.connections == 0


async def test_a_proxy_that_redirects_only_requests_fails_setup_and_is_named(flat, tmp_path, monkeypatch):
    async with redirecting(flat.url) as elsewhere, Relay(flat.url) as proxy:
        proxy.requests_to = elsewhere
        monkeypatch.setenv("HASS_SERVER", proxy.url)
        monkeypatch.setenv("HASS_TOKEN", flat.token)
        with pytest.raises(HouseError, match="redirects some requests"):
            await asyncio.to_thread(home.connect, Session(tmp_path / "settings.yaml", unattended=True))


async def test_setup_follows_a_redirect_and_trusts_a_certificate_on_a_yes(flat, tmp_path, set_up, capsys):
    async with Relay(flat.url, self_signed(tmp_path)[1]) as secure, redirecting(secure.url) as url:
        settings = await set_up(url, "", "", "y", flat.token)
        said = capsys.readouterr().out
        assert (said.count("SHA-256"), said.count("I don't trust")) == (2, 1)
        assert settings.home_assistant.url == secure.url
        async with open_hass(settings) as hass:
            await hass.store("one", rule("one"), 10)
    assert flat.automations() == [rule("one")]


async def test_a_trusted_certificate_must_still_be_for_the_address(flat, tmp_path):
    certificate, tls = self_signed(tmp_path, "DNS:other.test")
    async with Relay(flat.url, tls) as secure, HassClient(secure.url, flat.token, certificate) as hass:
        with pytest.raises(HouseError, match="the name that it was issued for"):
            await hass.connect()


async def test_the_other_usual_port_is_named_and_setup_finds_it(flat, set_up, monkeypatch):
    assert str(troubles.at_other_port(home.USUAL_ADDRESS)) == "http://homeassistant.local:8123"
    assert troubles.at_other_port("http://homeassistant.local:8123").port == 80
    closed, right = free_port(), URL(flat.url).port
    monkeypatch.setattr(troubles, "USUAL_PORTS", (closed, right))
    async with HassClient(f"http://127.0.0.1:{closed}", flat.token) as hass:
        with pytest.raises(HouseError, match=f"at port {right} instead"):
            await hass.connect()
    assert (await set_up(f"127.0.0.1:{closed}", flat.token)).home_assistant.url == flat.url
