"""What stands between a name's brackets, for readers that are better served by words than by ids."""

import re
from collections import Counter
from collections.abc import Mapping

from rule_engine.home import Home, domain_of

from .tree import HERE, ME, PANEL

Labels = Mapping[str, str]
"""By key. No two are the same, and none holds any of `[]|?"`. A key with no label stands for itself."""
_NO_ADDRESS = frozenset({"notify.send_message", "notify.persistent_notification", "notify.notify"})
LONGEST_LABEL = 60
_latest: tuple[object, Labels] = (None, {})


def labels_for(home: Home) -> Labels:
    """Each usable thing's name in lower case; while shared, with its room, its domain, or as its key."""
    global _latest
    aliases = {one.entity_id: one.alias for one in home.automations}
    if _latest[0] != (key := (home.layout, aliases)):
        _latest = key, _labels(home, aliases)
    return _latest[1]


def _labels(home: Home, aliases: Mapping[str, str]) -> Labels:
    others = {
        **{f"area.{area.id}": area.name for area in home.areas.values()},
        **{f"floor.{floor.id}": floor.name for floor in home.floors.values()},
        **{f"device.{key}": home.device_names.get(key, key) for key in home.presses},
        **{key: key.partition(".")[2].removeprefix("mobile_app_") for key in spare_notifiers(home)},
        PANEL: "Home Assistant's notifications",
        **aliases,
    }
    names = {entity.id: entity.name for entity in home.entities.values() if entity.usable} | others
    labels = {key: _plain(name) for key, name in names.items()}
    for key in others.keys() & _shared(labels):
        labels[key] = f"{labels[key]} {domain_of(key)}".strip()
    for key in _shared(labels):
        if (area := home.area_of(key)) and _plain(area.name) not in labels[key]:
            labels[key] = f"{_plain(area.name)} {labels[key]}".strip()
    for key in _shared(labels):
        labels[key] = f"{labels[key]} {_plain(domain_of(key))}".strip()
    return labels | {key: key for key in _shared(labels)}


def spare_notifiers(home: Home) -> list[str]:
    """The notify actions that are nobody's phone."""
    owned = {phone for phones in home.phones.values() for phone in phones}
    return sorted(key for key in home.actions - owned - _NO_ADDRESS if key.startswith("notify."))


def clipped(text: str, length: int) -> str:
    """On one line, with nothing that steers a terminal."""
    printable = "".join(one if one.isprintable() else " " for one in text[: 4 * length])
    return " ".join(printable.split())[:length].strip()


def _plain(name: str) -> str:
    """With no full stop, so that it is never somebody's key."""
    return clipped(re.sub(r'[\[\]|?"._]', " ", name.lower()), LONGEST_LABEL)


def _shared(labels: Labels) -> list[str]:
    uses = Counter([*labels.values(), ME, HERE, ""])
    return [key for key, label in labels.items() if uses[label] > 1]
