"""The findings of `saywhen check`, gathered a few automations at a time, those that changed first."""

import time

from pipeline.ports import House
from rule_engine.home import Home
from satellite.check import audit

from .chart import Json

BATCH = 10
STANDS_SECONDS = 600


class Checker:
    def __init__(self) -> None:
        self.findings: dict[str, list[Json]] = {}
        self.due: list[str] = []
        self._seen: dict[str, object] = {}
        self._layout: object = None
        self._began = 0.0

    def notice(self, home: Home) -> None:
        """Any change makes all of them due, since two automations can clash."""
        seen: dict[str, object] = {one.entity_id: (one.expanded, one.enabled) for one in home.automations}
        is_old = not self.due and time.monotonic() - self._began > STANDS_SECONDS
        if seen == self._seen and home.layout is self._layout and not is_old:
            return
        same = {key for key in seen if seen[key] == self._seen.get(key)}
        self.findings = {key: found for key, found in self.findings.items() if key in same}
        waiting = set(self.due)
        self.due = sorted(seen, key=lambda key: (key in same, key not in self.findings, key not in waiting))
        self._seen, self._layout, self._began = seen, home.layout, time.monotonic()

    async def check_some(self, house: House) -> None:
        for one in await audit(house, only=self.due[:BATCH]):
            self.findings.pop(key := one.automation.entity_id, None)
            if one.remarks:
                self.findings[key] = [{"level": remark.level, "text": remark.text} for remark in one.remarks]
        del self.due[:BATCH]
