"""What the model calls things: each by one name that no other has. It never sees or writes an id."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property, lru_cache

from rule_engine.home import Entity, Home

LONGEST_NAME = 48
_NEVER_NAMED = frozenset({"automation", "notify", "tts", "stt", "conversation", "update"})


def clipped(text: str, length: int) -> str:
    """On one line, with nothing that steers a terminal."""
    return " ".join("".join(c if c.isprintable() else " " for c in text[: 4 * length]).split())[
        :length
    ].strip()


def is_nameable(entity: Entity) -> bool:
    return entity.usable and entity.domain not in _NEVER_NAMED


def kind_of(entity: Entity) -> str:
    return _kind(entity.domain, str(entity.device_class or ""))


@lru_cache(maxsize=500)
def _kind(domain: str, device_class: str) -> str:
    return f"{domain}.{clipped(device_class, 30)}" if device_class else domain


class Labels:
    """Unique names for ids. Namesakes are told apart by a hint, such as the room, and then by a number."""

    def __init__(self, named: Iterable[tuple[str, str, str]]) -> None:
        rows = [(key, clipped(name, LONGEST_NAME) or "?", hint) for key, name, hint in sorted(named)]
        counts = Counter(name.casefold() for _, name, _ in rows)
        self.of: dict[str, str] = {}
        self._ids: dict[str, str] = {}
        taken: Counter[str] = Counter()
        for key, name, hint in rows:
            stem = f"{name} ({clipped(hint, 24)})" if counts[name.casefold()] > 1 else name
            label = stem
            while label.casefold() in self._ids:
                taken[stem] += 1
                label = f"{stem} {taken[stem] + 1}"
            self.of[key], self._ids[label.casefold()] = label, key

    def find(self, label: str) -> str | None:
        return self._ids.get(label.strip().casefold())


class Names:
    def __init__(self, home: Home) -> None:
        self.home = home

    @cached_property
    def things(self) -> Labels:
        return Labels(
            (one.id, one.name, area.name if (area := self.home.area_of(one.id)) else one.domain)
            for one in self.home.entities.values()
            if is_nameable(one)
        )

    @cached_property
    def automations(self) -> Labels:
        return Labels((one.entity_id, one.alias, "automation") for one in self.home.automations)

    def entities(self, name: str) -> tuple[str, ...]:
        """One thing by its name, or a group such as `light@Kitchen`, `cover.blind@Upstairs` or `light@*`."""
        if found := self.things.find(name):
            return (found,)
        kind, _, place = (piece.strip().casefold() for piece in name.partition("@"))
        floors = {key for key, floor in self.home.floors.items() if floor.name.casefold() == place}
        rooms = {
            key
            for key, one in self.home.areas.items()
            if one.name.casefold() == place or one.floor_id in floors
        }
        return tuple(
            one.id
            for one in self.home.entities.values()
            if (place == "*" or one.area_id in rooms)
            and kind in (one.domain, kind_of(one))
            and is_nameable(one)
            and not one.category
        )
