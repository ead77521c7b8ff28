"""Who may see and do what, with a real Home Assistant's accounts."""

import asyncio
import html
import re
import socket
from contextlib import AsyncExitStack, asynccontextmanager

import aiohttp
import pytest
from yarl import URL

from satellite.errors import UserError
from satellite.settings import load_settings
from satellite.web import Page
from satellite.wiring import open_services
from tests.launcher import free_port

SECONDS = 90
FOREIGN = "http://elsewhere.invalid"
"""Only ever the value of a header."""


@asynccontextmanager
async def serving(ha, folder, port=None, **changes):
    url = f"http://127.0.0.1:{port or free_port()}"
    settings = load_settings(
        environment=ha.environment | {"SAYWHEN_STATE_DIR": str(folder), "SAYWHEN_WEB_URI": url}
    ).model_copy(update=changes)
    async with open_services(settings) as services:
        await services.hass.snapshot()
        async with Page(settings, services, "test", lambda: None).serving(lambda: None):
            yield url


class Client:
    """What the page's script does, without a browser."""

    def __init__(self, http, url, ha):
        self.http, self.url, self._ha, self.page = http, url, ha, {}

    async def status(self, method, path, **options):
        async with self.http.request(method, self.url + path, allow_redirects=False, **options) as response:
            return response.status

    async def authorize(self, username):
        """The query with which Home Assistant would send the browser back."""
        async with self.http.get(f"{self.url}/sign-in") as response:
            link = URL(html.unescape(re.search(r'href="(http[^"]+)"', await response.text())[1]))
        assert str(link).startswith(f"{self._ha.url}/auth/authorize")
        ours, flows = {key: link.query[key] for key in ("client_id", "redirect_uri")}, "/auth/login_flow"
        flow = self._ha.rest("POST", flows, ours | {"handler": ["homeassistant", None]})
        login = {"client_id": ours["client_id"], "username": username, "password": self._ha.password}
        return {
            "code": self._ha.rest("POST", f"{flows}/{flow['flow_id']}", login)["result"],
            "state": link.query["state"],
        }

    async def sign_in(self, username):
        assert await self.status("GET", "/sign-in", params=await self.authorize(username)) == 303
        self.socket = await self.http.ws_connect(f"{self.url}/live", origin=self.url)
        await self.until(lambda: "talk" in self.page)

    async def until(self, condition):
        async with asyncio.timeout(SECONDS):
            while not condition():
                self.page |= await self.socket.receive_json()

    async def send(self, text, **more):
        """The refusal, or else the reply."""
        turns = self.page["talk"]["turns"]
        self.page.pop("done", None)
        await self.socket.send_json({"text": text, "revision": self.page["talk"]["revision"]} | more)
        await self.until(lambda: "done" in self.page)
        if refusal := self.page["done"]["refusal"]:
            return refusal
        await self.until(
            lambda: self.page["talk"]["turns"] != turns and self.page["talk"]["revision"] is not None
        )
        return self.page["talk"]["turns"][-1]["said"]

    async def closed(self):
        async with asyncio.timeout(SECONDS):
            async for _ in self.socket:
                pass


@pytest.fixture
async def connect(ha):
    async with AsyncExitStack() as stack:

        async def connect(url):
            http = aiohttp.ClientSession(cookie_jar=aiohttp.CookieJar(unsafe=True))
            return Client(await stack.enter_async_context(http), url, ha)

        yield connect


@pytest.fixture
async def client(ha, tmp_path, connect):
    async with serving(ha, tmp_path) as url:
        yield await connect(url)


@pytest.fixture
def add_admin(ha):
    added = []

    def add(name):
        added.append(ha.command("config/auth/create", name=name, group_ids=["system-admin"])["user"]["id"])
        login = {"username": name.lower(), "password": ha.password}
        ha.command("config/auth_provider/homeassistant/create", user_id=added[-1], **login)
        return added[-1]

    yield add
    for user in added:
        ha.command("config/auth/delete", user_id=user)


async def test_without_signing_in_only_the_sign_in_page_and_static_files_answer(client):
    assert await client.status("GET", "/") == 303
    for path in ("/live", "/nothing", "/pages/index.html", "/static"):
        assert await client.status("GET", path) == 401
    with pytest.raises(aiohttp.WSServerHandshakeError, match="401"):
        await client.http.ws_connect(f"{client.url}/live", origin=client.url)
    assert await client.status("GET", "/sign-in") == await client.status("GET", "/static/main.js") == 200


async def test_other_sites_are_refused_even_when_signed_in(client, ha):
    await client.sign_in(ha.username)
    for origin in (FOREIGN, ha.url, "null", None):
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await client.http.ws_connect(f"{client.url}/live", origin=origin)
        assert await client.status("POST", "/", headers={"Origin": origin} if origin else {}) == 403
    for destination, status in (("iframe", 403), ("script", 403), ("document", 200)):
        headers = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": destination}
        assert await client.status("GET", "/", headers=headers) == status


async def test_a_sign_in_counts_once_and_only_in_the_browser_that_began_it(client, connect, ha):
    back, other = await client.authorize(ha.username), await connect(client.url)
    assert await other.status("GET", "/sign-in", params=back) == 401
    assert await client.status("GET", "/sign-in", params=back) == 303
    assert (
        await other.status("GET", "/sign-in", params=await other.authorize("guest") | {"code": back["code"]})
        == 401
    )
    assert await other.status("GET", "/") == 303
    assert not [
        token for token in ha.command("auth/refresh_tokens") if token["client_id"] == f"{client.url}/"
    ]


async def test_signing_out_ends_the_session_and_its_open_pages(client, ha, tmp_path):
    await client.sign_in(ha.username)
    cookies = {cookie.key: cookie.value for cookie in client.http.cookie_jar}
    assert not any(value in (tmp_path / "sign-ins.json").read_text() for value in cookies.values())
    assert await client.status("GET", "/", cookies={f"saywhen-leaving-{URL(client.url).port}": "1"}) == 303
    assert await client.status("GET", "/", cookies=cookies) == 303
    await client.closed()


async def test_someone_who_is_no_administrator_can_look_but_not_touch(client, connect, ha):
    await client.sign_in(ha.username)
    await client.send("When the front door opens turn on the floor lamp")
    guest = await connect(client.url)
    await guest.sign_in("guest")
    assert guest.page["talk"]["draft"]["confirm"] == "Save" and not guest.page["you"]["admin"]
    for more in ({}, {"tap": "confirm"}, {"tap": "cancel"}, {"tap": "undo", "entry": 1}, {"tap": "run"}):
        assert "administrators" in await guest.send("yes", **more)
    assert not ha.automations()
    assert "Saved" in await client.send("Save", tap="confirm")


async def test_me_is_whoever_typed_and_rights_end_when_home_assistant_says(client, connect, ha, add_admin):
    rule, user = "When the front door opens send me a message saying hello", add_admin("Lodger")
    await client.sign_in("lodger")
    assert "Anna's phone" not in await client.send(rule) and not client.page["talk"]["draft"]["confirm"]
    await client.send("Cancel", tap="cancel")
    (marco,) = (one for one in ha.command("person/list")["storage"] if one["name"] == "Marco")
    ha.command("person/update", person_id=marco["id"], user_id=user)
    await client.send("Cancel", tap="cancel")
    assert "Marco's phone" in await client.send(rule)
    ha.command("config/auth/update", user_id=user, group_ids=["system-users"])
    assert "administrators" in await client.send("Save", tap="confirm")
    ha.command("config/auth/update", user_id=user, is_active=False)
    await client.closed()
    assert await client.status("GET", "/") == 303 and not ha.automations()


async def test_undo_keeps_to_the_safety_rules(ha, install, connect, tmp_path):
    unlock = {"action": "lock.unlock", "target": {"entity_id": "lock.nuki"}}
    install(
        {
            "id": "u",
            "alias": "Morning unlock",
            "triggers": [{"trigger": "time", "at": "07:00"}],
            "actions": [unlock],
        }
    )
    port = free_port()
    async with serving(ha, tmp_path, port) as url:
        client = await connect(url)
        await client.sign_in(ha.username)
        await client.send("Delete the morning unlock automation")
        await client.send("Yes", tap="confirm")
        await client.until(lambda: client.page.get("changes"))
        undo = {"tap": "undo", "entry": client.page["changes"][0]["id"]}
        await client.send("Undo", **undo)
        assert client.page["talk"]["draft"]["confirm"] == "Yes" and not ha.automations()
    async with serving(ha, tmp_path, port, forbid_unlocking=True) as url:
        client = await connect(url)
        await client.sign_in(ha.username)
        await client.send("Undo", **undo)
        assert client.page["talk"]["draft"] is None and not ha.automations()


async def test_bad_messages_get_a_sentence_and_the_page_carries_on(client, ha):
    await client.sign_in(ha.username)
    for more in ({"tap": "save"}, {"revision": "0"}, {"entry": "x"}, {"text": None}):
        assert "couldn't read" in await client.send(**{"text": "hello"} | more)
    assert "no longer there" in await client.send("Change", tap="edit", automation="automation.gone")
    assert "over already" in await client.send("Cancel", tap="call_off", timer="gone")
    assert "moved on" in await client.send("Save", tap="confirm", revision=99)
    assert "too long" in await client.send("x" * 1001)


async def test_a_damaged_file_of_sign_ins_only_signs_people_out(ha, connect, tmp_path):
    (tmp_path / "sign-ins.json").write_bytes(b"\xff{")
    async with serving(ha, tmp_path) as url:
        await (client := await connect(url)).sign_in(ha.username)
        assert client.page["you"]["name"] == "Anna"


async def test_a_phone_is_not_sent_to_localhost_to_sign_in(client, ha):
    async with client.http.get(f"{client.url}/sign-in", headers={"Host": "pi.invalid:8099"}) as response:
        assert f'href="http://pi.invalid:{ha.port}/auth/authorize' in await response.text()


async def test_a_port_in_use_is_named(ha, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(UserError, match="is in use"):
        async with serving(ha, tmp_path, taken.getsockname()[1]):
            pass
