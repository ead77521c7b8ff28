"""Losing and finding Home Assistant."""

import asyncio
import logging

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from pipeline.ports import HouseError, Trouble
from satellite.hass import HassClient, client, connection
from tests.hass.relay import Relay
from tests.hass.samples import eventually, rule


@pytest.fixture
async def relay(flat, monkeypatch):
    monkeypatch.setattr(connection, "FIRST_RETRY_SECONDS", 0.01)
    monkeypatch.setattr(connection, "LAST_RETRY_SECONDS", 0.04)
    async with Relay(flat.url) as relay:
        yield relay


async def test_twenty_lost_links_miss_nothing_and_rebuild_nothing(flat, relay):
    flat.install(rule("one"))
    heard, greetings = [], []

    async def greet():
        greetings.append(hass.connected)

    async with HassClient(relay.url, flat.token) as hass:
        hass.subscribe("saywhen_test", heard.append)
        hass.on_connect(greet)
        first = await hass.snapshot()
        for level in range(700, 720):
            relay.cut()
            flat.set("sensor.bedroom_co2", level)
            home = await hass.snapshot()
            assert home.entities["sensor.bedroom_co2"].number() == level
        await hass.fire("saywhen_test", {})
        await hass.snapshot()
    assert len(heard) == 1
    assert greetings == [True] * 21
    assert home.layout is first.layout
    assert home.automations[0] is first.automations[0]
    assert home.entities["light.entrance"] is first.entities["light.entrance"]


async def test_what_was_removed_during_an_outage_is_gone_afterwards(flat, relay):
    flat.install(rule("gone"), rule("edited"))
    async with HassClient(relay.url, flat.token) as hass:
        await hass.snapshot()
        relay.cut()
        flat.rest("DELETE", "/api/config/automation/config/gone")
        flat.install(rule("edited", "light.balcony"))
        home = await hass.snapshot()
    assert [found.config for found in home.automations] == [rule("edited", "light.balcony")]
    assert "automation.gone" not in home.entity_ids.values()


async def test_a_new_link_replaces_a_half_open_one(flat, relay, monkeypatch):
    async with HassClient(relay.url, flat.token) as hass:
        await hass.snapshot()
        monkeypatch.setattr(client, "PING_SECONDS", 1.5)
        relay.freeze()
        flat.set("light.entrance", "on")
        assert (await hass.snapshot()).entities["light.entrance"].state == "on"


async def test_it_connects_by_itself_once_home_assistant_is_up_and_logs_the_outage_once(flat, relay, caplog):
    caplog.set_level(logging.INFO, "satellite")
    relay.down = True
    async with HassClient(relay.url, flat.token) as hass:
        with pytest.raises(HouseError, match="can't reach") as caught:
            await hass.snapshot()
        await eventually(lambda: relay.connections > 10)
        relay.down = False
        await eventually(lambda: hass.home.entities)
    assert caught.value.trouble is Trouble.UNREACHABLE
    assert caplog.text.count("can't reach") == 1


async def test_a_wrong_token_is_tried_only_once(relay):
    async with HassClient(relay.url, "wrong") as hass:
        for attempt in (hass.snapshot, lambda: hass.stored("one")) * 3:
            with pytest.raises(HouseError) as caught:
                await attempt()
            assert caught.value.trouble is Trouble.UNAUTHORISED
            await asyncio.sleep(0.05)
    assert relay.connections == 1


@pytest.mark.parametrize(
    ("status", "cause"),
    [(200, "not Home Assistant"), (404, "not Home Assistant"), (403, "banned"), (502, "can't reach")],
)
async def test_another_server_at_the_address_is_named_as_such(status, cause):
    async def answer(_):
        return web.Response(status=status, text="<html>")

    application = web.Application()
    application.router.add_get("/{path:.*}", answer)
    async with (
        TestServer(application) as server,
        HassClient(f"http://127.0.0.1:{server.port}", "token") as hass,
    ):
        with pytest.raises(HouseError, match=cause):
            await hass.connect()


async def test_https_to_a_plain_port_says_so(flat):
    async with HassClient(flat.url.replace("http", "https"), flat.token) as hass:
        with pytest.raises(HouseError, match="start with http"):
            await hass.connect()
