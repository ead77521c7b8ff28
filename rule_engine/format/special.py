"""Fields that are more than one value under one key."""

import re
from datetime import datetime, time, timedelta
from typing import Any

from .fields import Key, Raw, place, value_at
from .templates import SKIP_GAPS
from .values import ENTITIES, ENTITY, MOMENT, OFFSET, Unreadable, several

_TARGET_PATHS = ("target.{}", "{}", "data.{}", "data_template.{}")
MAX_TIMES = 96
_DAY = 86_400
_PATTERN = {"hours": (3600, 24), "minutes": (60, 60), "seconds": (1, 60)}
"""Each part's length in seconds, and how many of it make the next."""


class SkipsGaps:
    names = ("skips_gaps", "attribute")

    def take(self, rest: Raw, unread: Raw) -> dict[str, Any]:
        if rest.get("value_template") != SKIP_GAPS or "attribute" in rest:
            return {}
        del rest["value_template"]
        return {"skips_gaps": True}

    def put(self, config: Raw, node: Any, old: Any) -> None:
        if config.get("value_template") == SKIP_GAPS:
            del config["value_template"]
        # The template reads the state, so it would hide an attribute.
        if node.skips_gaps and not node.attribute:
            config["value_template"] = SKIP_GAPS


class Targets(Key):
    """Home Assistant lets `entity_id` at the top override the target's, and both override the data's."""

    def __init__(self, name: str = "entities") -> None:
        super().__init__(name, ENTITIES, *(path.format("entity_id") for path in _TARGET_PATHS))

    def find(self, config: Raw) -> tuple[Raw | None, str, str]:
        return (config, "entity_id", "entity_id") if "entity_id" in config else super().find(config)


class TargetsOrAll:
    names = ("entities", "everything")
    _targets = Targets()

    def take(self, rest: Raw, unread: Raw) -> dict[str, Any]:
        found, key, _ = self._targets.find(rest)
        if found is None or found[key] != "all":
            return self._targets.take(rest, unread)
        del found[key]
        return {"everything": True}

    def put(self, config: Raw, node: Any, old: Any) -> None:
        if node.everything:
            place(config, self._targets.find(config)[2], "all")
        else:
            self._targets.put(config, node, old)


class IgnoresAttributes:
    names = ("ignores_attributes",)
    _filters = ("to", "from", "not_to", "not_from")

    def take(self, rest: Raw, unread: Raw) -> dict[str, Any]:
        given = [rest[key] for key in self._filters if key in rest]
        return {"ignores_attributes": bool(given) and all(raw is None for raw in given)}

    def put(self, config: Raw, node: Any, old: Any) -> None:
        if node.ignores_attributes:
            if not node.not_to:
                config.setdefault("to", None)
            return
        for key in self._filters:
            if key in config and config[key] is None:
                del config[key]


class Filter(Key):
    """`to` or `from` or their `not_`, which Home Assistant refuses beside each other, even as null."""

    def put(self, config: Raw, node: Any, old: Any) -> None:
        super().put(config, node, old)
        key = self.paths[0]
        rival = key.removeprefix("not_") if key.startswith("not_") else f"not_{key}"
        if getattr(node, self.name) and config.get(rival, ...) is None:
            del config[rival]


class Times:
    """A time trigger's `at`, which may also be one entity with an offset."""

    names = ("at", "offset")
    _plain = Key("at", several(MOMENT))

    def take(self, rest: Raw, unread: Raw) -> dict[str, Any]:
        shifted = self._shifted(rest)
        if shifted is not None and shifted.keys() <= {"entity_id", "offset"}:
            try:
                at, offset = ENTITY.read(shifted.get("entity_id")), OFFSET.read(shifted.get("offset", 0))
            except Unreadable:
                return self._plain.take(rest, unread)
            del rest["at"]
            return {"at": (at,), "offset": offset}
        return self._plain.take(rest, unread)

    def put(self, config: Raw, node: Any, old: Any) -> None:
        if not node.offset or len(node.at) != 1 or not isinstance(node.at[0], str):
            return self._plain.put(config, node, old)
        if (shifted := self._shifted(config)) is None:
            shifted = config["at"] = {}
        shifted["entity_id"] = node.at[0]
        if old is None or old.offset != node.offset:
            shifted["offset"] = OFFSET.write(node.offset, shifted.get("offset"))
        return None

    @staticmethod
    def _shifted(config: Raw) -> Raw | None:
        at = config.get("at")
        only = at[0] if isinstance(at, list) and len(at) == 1 else at
        return only if isinstance(only, dict) else None


def even_pattern(every: timedelta) -> tuple[str, int] | None:
    """The time pattern that repeats evenly at this interval, if there is one."""
    seconds = round(every.total_seconds())
    for part, (length, count) in _PATTERN.items():
        step, left = divmod(seconds, length)
        if not left and 0 < step < count and count % step == 0:
            return part, step
    return None


def needs_times(every: timedelta) -> bool:
    """A pattern starts afresh each hour, so every 45 minutes has to be a list of times."""
    return not even_pattern(every) and every.total_seconds() * MAX_TIMES >= _DAY


class EvenPattern:
    names = ("every",)

    def take(self, rest: Raw, unread: Raw) -> dict[str, Any]:
        parts = {part: str(raw) for part in _PATTERN if (raw := rest.pop(part, None)) is not None}
        for part, (length, _) in _PATTERN.items():
            text = parts.pop(part, None)
            if text is None or (text == "*" and any(raw.strip("0") for raw in parts.values())):
                continue
            if any(raw.strip("0") for raw in parts.values()) or not re.fullmatch(r"\*|/\d{1,2}", text):
                break
            every = timedelta(seconds=length * int(text[1:] or 1))
            if even_pattern(every):
                return {"every": every}
            break
        raise Unreadable

    def put(self, config: Raw, node: Any, old: Any) -> None:
        seconds = max(1, round(node.every.total_seconds()))
        nearest = ("minutes", round(seconds / 60)) if seconds >= 60 else ("seconds", seconds)
        part, step = even_pattern(node.every) or nearest
        if not str(value_at(config, part)).startswith(("/", "*")):
            for other in _PATTERN:
                config.pop(other, None)
        config[part] = f"/{step}"


class EvenTimes:
    names = ("every",)

    def take(self, rest: Raw, unread: Raw) -> dict[str, Any]:
        at = several(MOMENT).read(rest.pop("at", None))
        if len(at) > 2 and isinstance(at[1], time) and "weekday" not in rest:
            every = datetime.combine(datetime.min, at[1]) - datetime.min
            if needs_times(every) and at == self._times(every):
                return {"every": every}
        raise Unreadable

    def put(self, config: Raw, node: Any, old: Any) -> None:
        config["at"] = [MOMENT.write(moment, None) for moment in self._times(node.every)]

    @staticmethod
    def _times(every: timedelta) -> tuple[time, ...]:
        starts = range(0, _DAY, round(every.total_seconds()))
        return tuple((datetime.min + timedelta(seconds=start)).time() for start in starts)
