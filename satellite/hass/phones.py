"""Whose phone is which notify action. A message to the wrong person is worse than a question."""

from collections.abc import Collection, Mapping, Sequence

from rule_engine.home import Entity
from satellite.names import slug

APP = "notify.mobile_app_"
MODEL_WORDS = frozenset({"max", "pro", "mini", "air", "plus", "ultra", "edge", "nova", "neo", "mate", "mi"})
"""Names that are also the tail of a phone's model: "iPhone 15 Pro Max" need not be Max's."""
PRIVATE_WORDS = frozenset({"phone", "iphone", "mobile", "sms", "telegram", "signal", "whatsapp", "pushover"})


def find_phones(
    people: Sequence[Entity], app_devices: Mapping[str, str], actions: Collection[str]
) -> dict[str, tuple[str, ...]]:
    """Each person's notify actions. `app_devices` has the registered device name of each app's tracker."""
    notifiers = sorted(action for action in actions if action.startswith("notify."))
    tracked = {person.id: _tracked(person, app_devices, notifiers) for person in people}
    taken = {action for found in tracked.values() for action in found}
    owners = {action: _named_in(action, people) for action in notifiers if action not in taken}
    phones = {}
    for person in people:
        named = [action for action, owner in owners.items() if owner == person.id]
        in_app = [action for action in named if action.startswith(APP)]
        private = [action for action in named if _reaches_only(person, action)]
        if found := tracked[person.id] or in_app or private:
            phones[person.id] = tuple(found)
    return phones


def _tracked(person: Entity, app_devices: Mapping[str, str], notifiers: Sequence[str]) -> list[str]:
    # Versions of Home Assistant differ in whether an apostrophe becomes an underscore.
    by_letters = {
        _letters(action.removeprefix(APP)): action for action in notifiers if action.startswith(APP)
    }
    found = []
    for tracker in person.attributes.get("device_trackers") or ():
        if tracker in app_devices:
            for name in (slug(app_devices[tracker]), tracker.partition(".")[2]):
                if action := (APP + name if APP + name in notifiers else by_letters.get(_letters(name))):
                    found.append(action)
                    break
    return list(dict.fromkeys(found))


def _named_in(action: str, people: Sequence[Entity]) -> str | None:
    """The one person that an action is named after: by full name, or else by first name."""
    words = f"_{action.removeprefix(APP).removeprefix('notify.')}_"
    full = {person.id: {slug(person.name), person.id.partition(".")[2]} for person in people}
    first = {person.id: {slug(person.name).partition("_")[0]} for person in people}
    long = {person: {name for name in names if "_" in name} for person, names in full.items()}
    for names in (long, {person: full[person] | first[person] for person in full}):
        if named := [person for person in names if any(_holds(words, name) for name in names[person])]:
            return named[0] if len(named) == 1 else None
    return None


def _holds(words: str, name: str) -> bool:
    if name in MODEL_WORDS:
        return words.startswith((f"_{name}_", f"_{name}s_"))
    return bool(name) and (f"_{name}_" in words or f"_{name}s_" in words)


def _reaches_only(person: Entity, action: str) -> bool:
    """True of `notify.anna` and `notify.telegram_anna`, but not of her television or her Echo."""
    name = action.removeprefix("notify.")
    own = (slug(person.name), slug(person.name).partition("_")[0], person.id.partition(".")[2])
    return name in own or not PRIVATE_WORDS.isdisjoint(name.split("_"))


def _letters(name: str) -> str:
    return name.replace("_", "")
