"""One Home Assistant process, and what tests do to it."""

import asyncio
import json
import os
import shutil
import subprocess
import tempfile
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import aiohttp
import yaml

from tests.launcher.environments import CURRENT, ROOT, LaunchError, python_for
from tests.launcher.waiting import LOOPBACK, free_port, wait_for

INSIDE = Path(__file__).parent / "inside"
ACCEPTANCE = ROOT / "tests/acceptance"
START_SECONDS, STOP_SECONDS, REQUEST_SECONDS = 300, 30, 60

CONFIGURATION = """\
automation: !include automations.yaml
script: !include scripts.yaml
recorder: {commit_interval: 1}
history:
logbook:
sun:
"""
"""The part of configuration.yaml that a test may replace. The place, port and house are added to it."""


class HomeAssistant:
    """Starts on entering `with`; on leaving it is killed and its folder removed.

    Every method blocks. Where Home Assistant must call back into a server that runs in the test's
    own event loop, use `asyncio.to_thread`.
    """

    username, password = "demo", "demo"
    """The owner's sign-in, an admin's. `guest` has the same password and is no admin."""

    def __init__(
        self, house="flat", *, version=CURRENT, configuration=CONFIGURATION, automations="[]\n", port=0
    ):
        named = ACCEPTANCE / "houses" / f"{house}.yaml"
        self.house = named if named.is_file() else Path(house).resolve()
        self.version, self.port = version, port or free_port()
        self.url = f"http://{LOOPBACK}:{self.port}"
        self.token = self.guest_token = self.owner = ""
        self._python = python_for(version)
        self._process = None
        self.folder = Path(tempfile.mkdtemp(prefix="saywhen-ha-"))
        self.automations_file = self.folder / "automations.yaml"
        self.automations_file.write_text(automations, encoding="utf-8")
        (self.folder / "scripts.yaml").write_text("{}\n")
        self.configure(configuration)

    def __enter__(self):
        try:
            self.start()
        except BaseException:
            self.close()
            raise
        return self

    def __exit__(self, *_):
        self.close()

    @property
    def environment(self):
        """What saywhen needs in order to use this Home Assistant."""
        return {"HASS_SERVER": self.url, "HASS_TOKEN": self.token, "SAYWHEN_OWNER": self.owner}

    def configure(self, configuration):
        """Write configuration.yaml, for the next start or reload."""
        house = yaml.safe_load(self.house.read_text(encoding="utf-8"))
        place = {key: house[key] for key in ("latitude", "longitude", "time_zone", "unit_system")}
        helpers = [entity for entity in house["entities"] if entity["id"].startswith("input_boolean.")]
        ours = {
            "homeassistant": place
            | {"name": "Home", "elevation": 0, "country": "GB", "internal_url": self.url},
            "input_boolean": {helper["id"].partition(".")[2]: {"name": helper["name"]} for helper in helpers},
            "launcher": {"house": str(self.house), "username": self.username, "password": self.password},
        }
        if self.version != CURRENT:
            ours["http"] = {"server_host": LOOPBACK, "server_port": self.port}
        (self.folder / "configuration.yaml").write_text(
            yaml.safe_dump(ours) + configuration, encoding="utf-8"
        )

    def start(self):
        """Returns once the house is there. A restart resets the devices, but keeps the helpers."""
        ready = self.folder / "ready.json"
        ready.unlink(missing_ok=True)
        with (self.folder / "output.log").open("a") as log:
            self._process = subprocess.Popen(
                [self._python, "-I", INSIDE / "start.py", self.folder, str(self.port)],
                stdin=subprocess.PIPE,
                stdout=log,
                stderr=log,
                env=os.environ | {"PATH": f"{self._python.parent}:{os.environ['PATH']}"},
                start_new_session=True,
            )
        wait_for(lambda: ready.exists() or self._process.poll() is not None, "Home Assistant", START_SECONDS)
        if not ready.exists():
            raise LaunchError(f"Home Assistant did not start. Its log ends:\n{self.log()[-3000:]}")
        keys = json.loads(ready.read_text())
        self.token = self.token or keys["token"]
        self.guest_token = self.guest_token or keys["guest_token"]
        self.owner = keys["owner"]

    def stop(self):
        self._process.terminate()
        try:
            self._process.wait(STOP_SECONDS)
        finally:
            self.kill()

    def kill(self):
        """As in a power cut."""
        if self._process:
            self._process.kill()
            self._process.wait()
            self._process.stdin.close()

    def restart(self):
        self.stop()
        self.start()

    def close(self):
        self.kill()
        shutil.rmtree(self.folder, ignore_errors=True)

    def log(self):
        return (self.folder / "output.log").read_text(errors="replace")

    def rest(self, method, path, body=None):
        """The JSON answer to a request by the admin. Raises `urllib.error.HTTPError`."""
        request = urllib.request.Request(
            self.url + path,
            None if body is None else json.dumps(body).encode(),
            {"Authorization": f"Bearer {self.token}", "Content-Type": "application/json"},
            method=method,
        )
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(request, timeout=REQUEST_SECONDS) as response:
            return json.load(response)

    def command(self, kind, /, **fields):
        """The result of a WebSocket command by the admin."""

        async def ask():
            async with (
                asyncio.timeout(REQUEST_SECONDS),
                aiohttp.ClientSession() as session,
                session.ws_connect(f"{self.url}/api/websocket", max_msg_size=0) as socket,
            ):
                for message in (
                    {"type": "auth", "access_token": self.token},
                    {"id": 1, "type": kind} | fields,
                ):
                    await socket.receive_json()
                    await socket.send_json(message)
                return await socket.receive_json()

        with ThreadPoolExecutor(1) as thread:  # The caller may have an event loop running.
            answer = thread.submit(asyncio.run, ask()).result()
        if not answer["success"]:
            raise RuntimeError(f"{kind}: {answer['error']}")
        return answer["result"]

    def call(self, action, /, **data):
        self.rest("POST", f"/api/services/{action.replace('.', '/')}", data)

    def set(self, entity_id, state, **attributes):
        """Move a sensor, a person or a device as the world would."""
        self.call("test_house.set", entity_id=entity_id, state=state, **attributes)

    def state(self, entity_id):
        return self.rest("GET", f"/api/states/{entity_id}")["state"]

    def automations(self):
        """What automations.yaml holds."""
        return yaml.safe_load(self.automations_file.read_text(encoding="utf-8")) or []

    def happenings(self):
        """The notifications, announcements and button presses so far, each a `what` and a `text`."""
        return [json.loads(line) for line in (self.folder / "happenings.jsonl").read_text().splitlines()]
