"""Home Assistant drops what was typed into automations.yaml on any write, so it is backed up first.

The API doesn't show the file's text. It is known to hold nothing hand-kept only from a write through
the API until someone reloads it or the link breaks; at any other time a write needs a backup. Each
backup is then looked into, so that one with nothing to save never takes the place of one that has.
"""

import asyncio
import hashlib
import logging
import math
import time
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, Self

import yaml

from pipeline.ports import HouseError, Trouble
from satellite.hass import HassClient, Refusal
from satellite.hass.backups import NAME, Backups

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 30.0
"""How long a write waits for a backup, which goes on after that."""
BACKUP_SECONDS = 600.0
FRESH_SECONDS = 600.0
"""A backup that no write has followed lapses, as the file can be edited without a reload."""
CLOSE_SECONDS = 5.0
LATEST_KEPT = 3
PLAIN = "plain"


class FileKeeper:
    """The dialogue's `Keeper`. An async context manager."""

    def __init__(self, hass: HassClient) -> None:
        self.untold = False
        self._hass, self._backups = hass, Backups(hass)
        self._safe_until = -math.inf
        self._doubts = 0
        self._last_written: str | None = None
        self._backing_up: asyncio.Task[HouseError | None] | None = None
        self._pruning: asyncio.Task[None] | None = None
        self._texts: dict[str, str] = {}
        """By backup id: a digest of the hand-kept text that it holds, or `PLAIN`."""
        self._ids: Counter[str] = Counter()
        """How often each id stands in the file, by the last backup. The API shows only the first."""

    async def __aenter__(self) -> Self:
        self._stop_listening = self._hass.subscribe("call_service", self._on_call)
        self._hass.on_connect(self._on_connect)
        return self

    async def __aexit__(self, *_: object) -> None:
        self._stop_listening()
        await _end(self._backing_up)
        await _end(self._pruning)

    @property
    def busy(self) -> bool:
        return self._backing_up is not None and not self._backing_up.done()

    async def prepare(self) -> bool:
        if self._is_safe():
            return True
        try:
            await self._backups.agent()
        except Refusal:
            return False
        last = self._backing_up.result() if self._backing_up and not self.busy else None
        self._start()
        return last is None or last.trouble is Trouble.UNREACHABLE

    async def secure(self) -> None:
        await self._hass.session()  # So that every reload until now has been heard of.
        with suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE_SECONDS):
                while not self._is_safe():
                    if failure := await asyncio.shield(self._start()):
                        if failure.trouble is Trouble.UNREACHABLE:
                            raise failure
                        break
        if not self._is_safe():
            raise HouseError(
                Trouble.NO_BACKUP,
                "Home Assistant couldn't back up automations.yaml, so I haven't touched it; "
                "see Settings, System, Backups.",
            )

    def waive(self) -> None:
        self._safe_until = max(self._safe_until, time.monotonic() + FRESH_SECONDS)

    def rewritten(self, automation_id: str) -> None:
        """We have written the file. A deletion, unlike other writes, can't be told from the bus."""
        self._last_written = automation_id
        self._ids[automation_id] -= 1  # Under a shared id, nothing but a deletion is written.
        if self._is_safe():
            self._safe_until = math.inf

    def is_shared(self, automation_id: str) -> bool:
        """Whether several automations have this id, so that a write under it would overwrite them all."""
        return self._ids[automation_id] > 1

    def _is_safe(self) -> bool:
        return time.monotonic() < self._safe_until

    def _doubt(self) -> None:
        self._safe_until = -math.inf
        self._doubts += 1

    async def _on_connect(self) -> None:
        self._doubt()

    def _on_call(self, event: Mapping[str, Any]) -> None:
        call = event["data"]
        if (call.get("domain"), call.get("service")) != ("automation", "reload"):
            return
        only, user = (call.get("service_data") or {}).get("id"), event["context"].get("user_id")
        if only and not user:  # What the API does after it has written the file.
            self._safe_until = math.inf
        elif not only or (only, user) != (self._last_written, self._hass.user_id):
            self._doubt()

    def _start(self) -> asyncio.Task[HouseError | None]:
        if not self._backing_up or self._backing_up.done():
            self._backing_up = asyncio.create_task(self._back_up())
        return self._backing_up

    async def _back_up(self) -> HouseError | None:
        doubts = self._doubts
        try:
            async with asyncio.timeout(BACKUP_SECONDS):
                made = await self._backups.make()
        except (HouseError, TimeoutError) as error:
            failure = error if isinstance(error, HouseError) else HouseError(Trouble.NO_BACKUP, "It hung.")
            log.info("No backup of automations.yaml was made. %s", failure)
            return failure
        self._ids = await asyncio.to_thread(ids_in, await self._look_into(made) or b"")
        if self._texts.get(made) != PLAIN:
            self.untold = True
            log.info("automations.yaml is backed up under Settings, System, Backups, as '%s'.", NAME)
        if doubts == self._doubts:
            self.waive()
        if self._pruning:
            self._pruning.cancel()
        self._pruning = asyncio.create_task(self._prune())
        return None

    async def _look_into(self, backup_id: str) -> bytes | None:
        try:
            text = await self._backups.automations_in(backup_id)
        except HouseError:
            return None
        if text is not None:
            plain = await asyncio.to_thread(is_plain, text)
            self._texts[backup_id] = PLAIN if plain else hashlib.sha256(text).hexdigest()
        return text

    async def _text_in(self, backup_id: str) -> str | None:
        if backup_id not in self._texts:
            await self._look_into(backup_id)
        return self._texts.get(backup_id)

    async def _prune(self) -> None:
        try:
            texts = {key: await self._text_in(key) for key in await self._backups.ours()}
            kept = worth_keeping(texts)
            for key in texts.keys() - kept:
                await self._backups.remove(key)
            self._texts = {key: text for key, text in self._texts.items() if key in kept}
        except HouseError as error:
            log.warning("Old backups were not removed. %s", error)


async def _end(task: asyncio.Task[Any] | None) -> None:
    if task:
        await asyncio.wait([task], timeout=CLOSE_SECONDS)
        task.cancel()
        await asyncio.wait([task])


def is_plain(text: bytes) -> bool:
    """Whether this is just how Home Assistant would write it, so that a write loses nothing."""
    try:
        automations = yaml.load(text, yaml.CSafeLoader) or []
    except (yaml.YAMLError, ValueError):  # Such as `!include`.
        return False
    written = yaml.dump(automations, Dumper=yaml.CSafeDumper, allow_unicode=True, sort_keys=False)
    return text.decode(errors="replace").strip() in ("", written.replace(": null\n", ":\n").strip())


def ids_in(text: bytes) -> Counter[str]:
    try:
        automations = yaml.load(text, yaml.CBaseLoader)  # It passes over tags such as `!include`.
    except yaml.YAMLError:
        return Counter()
    return Counter(str(one["id"]) for one in automations or () if isinstance(one, dict) and "id" in one)


def worth_keeping(texts: Mapping[str, str | None]) -> set[str]:
    """Of backups, oldest first: one for the first hand-kept text, and one for each of the latest.

    Those that couldn't be looked into are counted apart, so that they push out none that could.
    """
    oldest_with = {text: key for key, text in reversed([*texts.items()])}
    known = [oldest_with[text] for text in texts.values() if text not in (None, PLAIN)]
    return _first_and_latest(known) | _first_and_latest([key for key, text in texts.items() if text is None])


def _first_and_latest(keys: Sequence[str]) -> set[str]:
    return {*keys[:1], *[*dict.fromkeys(reversed(keys))][:LATEST_KEPT]}
