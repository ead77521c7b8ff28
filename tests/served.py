"""A house under `tests/acceptance/judge serve`, with the helpers of the launcher's Home Assistant."""

import ast
import re
import shutil
import subprocess
import tempfile
import threading
import uuid
from pathlib import Path

import yaml

from tests.launcher import HomeAssistant, wait_for

ACCEPTANCE = Path(__file__).parent / "acceptance"
SETTINGS = ("temperature", "current_temperature", "humidity", "current_position", "volume_level")
START_SECONDS = 900
"""The judge's first use builds its environment."""


class ServedHouse:
    """Every method blocks. A test that changes names, rooms or exposure puts them back itself."""

    environment = HomeAssistant.environment
    rest, command, call = HomeAssistant.rest, HomeAssistant.command, HomeAssistant.call
    set, state, automations = HomeAssistant.set, HomeAssistant.state, HomeAssistant.automations

    def __init__(self, house):
        named = ACCEPTANCE / "houses" / f"{house}.yaml"
        self.house = named if named.is_file() else Path(house).resolve()
        self._scratch = Path(tempfile.mkdtemp(prefix="saywhen-served-"))
        self._lines = []
        with (self._scratch / "log").open("w") as log:
            self._process = subprocess.Popen(
                ["env", f"TMPDIR={self._scratch}", ACCEPTANCE / "judge", "serve", self.house],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
            )
        threading.Thread(target=self._collect, daemon=True).start()
        try:
            self._await_start()
        except BaseException:
            self.close()
            raise

    def _await_start(self):
        wait_for(lambda: self._lines or self._process.poll() is not None, "the judge", START_SECONDS)
        assert self._lines, f"The judge did not start:\n{self.log()}"
        exported = dict(pair.split("=", 1) for pair in self._lines.pop(0).split()[1:])
        self.url, self.token, self.owner = (
            exported[key] for key in ("HASS_SERVER", "HASS_TOKEN", "SAYWHEN_OWNER")
        )
        self.folder = Path(self.rest("GET", "/api/config")["config_dir"])
        self.automations_file = self.folder / "automations.yaml"
        self._entities = yaml.safe_load(self.house.read_text(encoding="utf-8"))["entities"]
        self._initial = self.states()

    def _collect(self):
        with self._process.stdout as lines:
            for line in lines:
                self._lines.append(line)

    def close(self):
        self._process.kill()
        self._process.wait()
        shutil.rmtree(self._scratch, ignore_errors=True)

    def log(self):
        """Home Assistant's errors."""
        return (self._scratch / "log").read_text(errors="replace")

    def states(self):
        """Each entity's `state` and `attributes`, by id."""
        return {state["entity_id"]: state for state in self.rest("GET", "/api/states")}

    def install(self, *automations):
        """Make these the only automations, as if the file had been edited and reloaded."""
        self.automations_file.write_text(yaml.safe_dump(list(automations), sort_keys=False), encoding="utf-8")
        self.call("automation.reload")
        # Home Assistant remembers that an id was switched off, even by an earlier test.
        wanted = {str(config.get("id")) for config in automations if "initial_state" not in config}
        for entity_id, state in self.states().items():
            if (
                state["state"] == "off"
                and state["attributes"].get("id") in wanted
                and "automation." in entity_id
            ):
                self.call("automation.turn_on", entity_id=entity_id)

    def happenings(self):
        """The notifications, announcements and button presses so far, each a `what` and a `text`."""
        mark = uuid.uuid4().hex
        self.rest("POST", "/api/events/test_house_happening", {"what": "mark", "text": mark})
        wait_for(lambda: any(mark in line for line in self._lines), "the judge's output")
        lines = (re.match(r"""# (.*?) (['"].*)""", line) for line in self._lines)
        found = [{"what": line[1], "text": ast.literal_eval(line[2])} for line in lines if line]
        return [happening for happening in found if happening["what"] != "mark"]

    def clean(self):
        """No automations, no happenings, and the states of the house file. History stays."""
        if self.automations_file.read_text(encoding="utf-8").strip() != "[]":
            self.install()
        for entity_id, state in self.states().items():
            if entity_id.startswith("automation."):
                self.command("config/entity_registry/remove", entity_id=entity_id)
            elif entity_id.startswith("person.") or any(spec["id"] == entity_id for spec in self._entities):
                self._restore(entity_id, state)
        self.happenings()
        self._lines.clear()

    def _restore(self, entity_id, state):
        initial = self._initial[entity_id]
        if entity_id.startswith(("scene.", "button.")):
            return
        if (state["state"], state["attributes"]) != (initial["state"], initial["attributes"]):
            values = {key: value for key in SETTINGS if (value := initial["attributes"].get(key)) is not None}
            self.set(entity_id, initial["state"], **values)
