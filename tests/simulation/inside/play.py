"""The far end of `tests.simulation`: one request a line in, one outcome a line out."""

import asyncio
import json
import os
import sys
import time
from pathlib import Path

sys.path.insert(0, sys.argv[1])

from homeassistant.core import callback

from saywhen_judge.simulator import Refused, Simulator
from saywhen_judge.spec import find_house, load_house

NO_VALUE = ("unavailable", "unknown")


class Player(Simulator):
    async def play(self, request):
        self.loop.set_wall_clock(request["start"] - 1)
        before = set(self.hass.states.async_entity_ids())
        self._prepare(request)
        await asyncio.sleep(0.5)
        await self._load(self._with_device_ids(request["automations"]))
        calls = []
        runs, changes = [], [_record(request["start"], state) for state in self.hass.states.async_all()]

        @callback
        def note_change(event):
            if state := event.data["new_state"]:
                changes.append(_record(event.time_fired_timestamp, state))

        @callback
        def note_run(event):
            runs.append(event.time_fired_timestamp)

        @callback
        def note_call(event):
            calls.append((f"{event.data['domain']}.{event.data['service']}", event.data["service_data"]))

        listeners = {
            "state_changed": note_change,
            "automation_triggered": note_run,
            "call_service": note_call,
        }
        stops = [self.hass.bus.async_listen(*pair) for pair in listeners.items()]
        for moment, *change in sorted(request["changes"], key=lambda change: change[0]):
            await asyncio.sleep(moment - time.time())
            self._set(*change)
        await asyncio.sleep(request["end"] - time.time())
        for stop in stops:
            stop()
        happenings = [happening[:3] for happening in self.home.happenings]
        await self._tidy(before)
        found = {"runs": runs, "happenings": happenings, "changes": changes, "calls": calls}
        return found | {"errors": self.errors.lines}

    def _with_device_ids(self, automations):
        """`tests.houses` names a device after its entity, and Home Assistant at random."""
        text = json.dumps(automations)
        for entity_id, device in self.home.devices.items():
            text = text.replace(f'"device_{entity_id.replace(".", "_")}"', f'"{device.device_entry.id}"')
        return json.loads(text)

    def _prepare(self, request):
        self.errors.lines = []
        self.home.reset({}, None)
        for device in self.home.devices.values():
            device.async_write_ha_state()  # The last play may have left it unavailable.
        for entity_id, *value in request["initial"]:
            self.hass.states.async_remove(entity_id)  # So that it last changed now, and not in another play.
            self._set(entity_id, *value)
        if "sun.sun" in json.dumps(request["automations"]):
            self._move_sun(86400)

    async def _tidy(self, before):
        await self._load([])
        if self._sun_timer:
            self._sun_timer.cancel()
        for entity_id in set(self.hass.states.async_entity_ids()) - before:
            self.hass.states.async_remove(entity_id)

    def _set(self, entity_id, state, attributes):
        if entity_id.startswith("bus."):
            self.hass.bus.async_fire(entity_id.removeprefix("bus."), attributes)
        elif entity_id in self.home.house.entities and state not in NO_VALUE:
            self.home.put(entity_id, {"state": state} | (attributes or {}))
        else:
            self.hass.states.async_set(entity_id, state, attributes)


def _record(moment, state):
    return moment, state.entity_id, state.state, dict(state.attributes)


def main():
    player = Player(load_house(find_house(sys.argv[2])), Path(sys.argv[3]))
    for line in sys.stdin:
        try:
            outcome = player.loop.run_until_complete(player.play(json.loads(line)))
        except Refused as refusal:
            outcome = {"refused": str(refusal)}
        print(json.dumps(outcome, default=str), flush=True)
    os._exit(0)  # Home Assistant's threads would keep the process alive.


main()
