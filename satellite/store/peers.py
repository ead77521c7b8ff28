"""Before a half-done change is taken back, other satellites are asked what they have saved since.

Someone whose save failed here may have made the very same change there, and the file can't tell
the two apart.
"""

import asyncio
import uuid
from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

from pipeline.ports import HouseError
from satellite.hass import HassClient

from .journal import Journal
from .steps import subject_of

EVENT, FORMAT = "saywhen_saved", 1
MOST_QUESTIONS = 16
SEARCHED_ENTRIES = 200


class Peers:
    def __init__(self, hass: HassClient, journal: Journal) -> None:
        self._hass, self._journal = hass, journal
        self._questions: asyncio.Queue[Mapping[str, Any]] = asyncio.Queue(MOST_QUESTIONS)
        self._asked, self._saved = "", set[str]()
        hass.subscribe(EVENT, self._on_event)

    async def saved_since(self, moment: datetime, patience_seconds: float) -> set[str]:
        """The subjects of others' changes. An age is sent, since our clocks may differ."""
        self._asked, self._saved = uuid.uuid4().hex, set()
        age = (datetime.now(UTC) - moment).total_seconds()
        await self._hass.fire(EVENT, {"format": FORMAT, "question": self._asked, "seconds": age})
        await asyncio.sleep(patience_seconds)
        return self._saved

    async def keep_answering(self) -> None:
        while True:
            question = await self._questions.get()
            now = datetime.now(UTC)
            with suppress(HouseError):
                subjects = {
                    subject_of(operation)
                    for entry in await self._journal.completed(SEARCHED_ENTRIES)
                    if (now - entry.time).total_seconds() < question["seconds"]
                    for operation in entry.change.operations
                }
                answer = {"format": FORMAT, "answers": question["question"], "subjects": sorted(subjects)}
                await self._hass.fire(EVENT, answer)

    def _on_event(self, event: Mapping[str, Any]) -> None:
        data = event["data"]
        if data.get("format") != FORMAT:
            return
        match data:
            case {"answers": self._asked, "subjects": list(subjects)}:
                self._saved.update(map(str, subjects))
            case {"question": str(question), "seconds": int() | float()} if question != self._asked:
                with suppress(asyncio.QueueFull):
                    self._questions.put_nowait(data)
