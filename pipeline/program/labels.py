"""What stands between a name's brackets, for readers that are better served by words than by ids."""

import re
from collections import Counter
from collections.abc import Mapping

from rule_engine.home import Home, domain_of

from .tree import HERE, ME

Labels = Mapping[str, str]
"""By key. No two are the same, and none holds any of `[]|?"`. A key with no label stands for itself."""


def labels_for(home: Home) -> Labels:
    """Each name in lower case; with its room, then its domain, then as its key, while others share it."""
    names = {
        **{entity.id: entity.name for entity in home.entities.values()},
        **{f"area.{area.id}": area.name for area in home.areas.values()},
        **{f"floor.{floor.id}": floor.name for floor in home.floors.values()},
        **{f"device.{key}": home.device_names.get(key, key) for key in home.presses},
    }
    labels = {key: _plain(name) for key, name in names.items()}
    for key in _shared(labels):
        if (area := home.area_of(key)) and _plain(area.name) not in labels[key]:
            labels[key] = _plain(f"{area.name} {labels[key]}")
    for key in _shared(labels):
        labels[key] = _plain(f"{labels[key]} {domain_of(key)}")
    return labels | {key: key for key in _shared(labels)}


def _plain(name: str) -> str:
    """With no full stop, so that it is never somebody's key."""
    return " ".join(re.sub(r'[\[\]|?"._]', " ", name.lower()).split())


def _shared(labels: Labels) -> list[str]:
    uses = Counter([*labels.values(), ME, HERE, ""])
    return [key for key, label in labels.items() if uses[label] > 1]
