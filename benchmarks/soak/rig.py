"""The running parts, and what an outside observer can see of them."""

import itertools
import os
import socket
import sqlite3
import time
import uuid
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from wyoming.asr import Transcript
from wyoming.event import read_event, write_event

from satellite.hass.configs import same_config
from satellite.store.database import FILE_NAME
from tests.launcher import free_port, wait_for
from tests.launcher.satellite import Satellite

REPLY_SECONDS = 120


class Reply(NamedTuple):
    text: str
    failed: bool
    asks: bool


class Turn:
    """One sentence, sent through the agent port."""

    def __init__(self, port, conversation, text):
        self._socket = socket.create_connection(("127.0.0.1", port), REPLY_SECONDS)
        self._stream = self._socket.makefile("rwb")
        write_event(Transcript(text, context={"conversation_id": conversation}).event(), self._stream)

    def reply(self):
        """None if the daemon never answered."""
        with self._socket, self._stream:
            try:
                event = read_event(self._stream)
            except OSError:
                return None
        if event is None:
            return None
        asks = bool(event.data.get("continue_conversation"))
        return Reply(event.data.get("text") or "", event.type != "handled", asks)


class Rig:
    def __init__(self, ha, room, folder):
        self.ha, self.room, self.folder = ha, room, folder
        self.turns = 0
        self._port = free_port()
        agent = {"SAYWHEN_AGENT_URI": f"tcp://127.0.0.1:{self._port}"}
        self.satellite = Satellite(folder, ha.environment | room.env | agent)
        self._levels = itertools.count(1001)
        self._logs = []
        self.new_conversation()

    def __enter__(self):
        self.start_daemon()
        return self

    def __exit__(self, *_):
        self.kill_daemon()

    def start_daemon(self):
        self.satellite.__enter__().wait_for_log("is ready")

    def kill_daemon(self):
        self.satellite.process.kill()
        self.satellite.process.wait()
        self._logs.append(self.satellite.log())

    def logs(self):
        return "".join(self._logs)

    def new_conversation(self):
        self._conversation = uuid.uuid4().hex

    def send(self, text):
        self.turns += 1
        return Turn(self._port, self._conversation, text)

    def say(self, text):
        return self.send(text).reply()

    def new_rule(self):
        return f"when the bedroom CO2 goes above {next(self._levels)} turn on the air purifier"

    def unfinished(self):
        """How many journal entries are half done. Opening the file also rolls back a torn write."""
        path = self.folder / "state" / FILE_NAME
        if not path.exists() or not path.stat().st_size:  # A full disk leaves a new one empty.
            return 0
        with closing(sqlite3.connect(path, timeout=REPLY_SECONDS)) as journal:
            return journal.execute("SELECT count(*) FROM changes WHERE steps IS NOT NULL").fetchone()[0]

    def settled(self):
        """The automations by id, once nothing is half done. Raises if one is doubled or not loaded."""
        wait_for(lambda: not self.unfinished(), "the journal to be settled")
        stored = self.ha.automations()
        by_id = {config["id"]: config for config in stored}
        assert len(by_id) == len(stored), "an id is in the file twice"
        loaded = {
            state["attributes"]["id"]: state["entity_id"]
            for state in self.ha.rest("GET", "/api/states")
            if state["entity_id"].startswith("automation.") and state["state"] != "unavailable"
        }
        assert loaded.keys() == by_id.keys(), "what is loaded is not what the file holds"
        for key, entity_id in loaded.items():
            running = self.ha.command("automation/config", entity_id=entity_id)["config"]
            assert same_config(running, by_id[key]), f"{entity_id} is not loaded as it is stored"
        return by_id

    def send_until_written(self, text):
        """Send a sentence, and return the moment that Home Assistant has rewritten its file."""
        before = self.ha.automations_file.stat().st_mtime_ns
        turn, deadline = self.send(text), time.monotonic() + 30
        while self.ha.automations_file.stat().st_mtime_ns == before and time.monotonic() < deadline:
            time.sleep(0.0005)
        return turn

    def resident_megabytes(self):
        pages = int(self._proc("statm").split()[1])
        return pages * os.sysconf("SC_PAGE_SIZE") / 2**20

    def bytes_written(self):
        return int(dict(line.split(": ") for line in self._proc("io").splitlines())["write_bytes"])

    def files(self):
        """When each of the daemon's files, its log included, was last written."""
        return {path: path.stat().st_mtime_ns for path in self.folder.rglob("*")}

    def _proc(self, name):
        return Path(f"/proc/{self.satellite.process.pid}/{name}").read_text()
