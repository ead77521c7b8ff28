"""Whose phone is which notify action or entity. A message to the wrong person is worse than a question."""

from collections.abc import Collection, Mapping, Sequence

from rule_engine.home import Entity
from satellite.names import slug

from .registries import Entry

APP = "notify.mobile_app_"
MODEL_WORDS = frozenset({"max", "pro", "mini", "air", "plus", "ultra", "edge", "nova", "neo", "mate", "mi"})
"""Names that are also the tail of a phone's model: "iPhone 15 Pro Max" need not be Max's."""
PRIVATE_WORDS = frozenset({"phone", "iphone", "mobile", "sms", "telegram", "signal", "whatsapp", "pushover"})
PRIVATE_PLATFORMS = frozenset({"mobile_app", "ntfy", "pushover", "telegram_bot"})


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


def find_messengers(
    entities: Mapping[str, Entity], entries: Mapping[str, Entry]
) -> dict[str, tuple[str, ...]]:
    """Each person's notify entities, which are all that Telegram and ntfy offer."""
    people = [entity for entity in entities.values() if entity.domain == "person"]
    carried = {
        entries[tracker].device_id: person.id
        for person in people
        for tracker in person.attributes.get("device_trackers") or ()
        if tracker in entries and entries[tracker].platform == "mobile_app"
    }
    found: dict[str, tuple[str, ...]] = {}
    for entity in (entity for entity in entities.values() if entity.domain == "notify"):
        entry = entries.get(entity.id)
        if entry and entry.platform == "telegram_bot" and "_-" in entry.unique_id:
            continue  # A group chat, whoever it is named after.
        names = [f"notify.{slug(name)}" for name in (entity.name, *entity.aliases)]
        owners = {owner for name in names if (owner := _named_in(name, people))}
        if entity.device_id in carried:
            owners = {carried[entity.device_id]}
        if len(owners) == 1:
            person = entities[owners.pop()]
            if (entry and entry.platform in PRIVATE_PLATFORMS) or any(
                _reaches_only(person, n) for n in names
            ):
                found[person.id] = (*found.get(person.id, ()), entity.id)
    return found


def find_announcers(entities: Mapping[str, Entity], entries: Mapping[str, Entry]) -> dict[str, str]:
    """An Echo would take speech for the name of a song. It announces through a notify entity instead."""
    alexas = {
        key: entry for key, entry in entries.items() if entry.platform == "alexa_devices" and key in entities
    }
    announcers = {
        entry.device_id: key for key, entry in alexas.items() if entry.unique_id.endswith("-announce")
    }
    speakers = ((key, entry) for key, entry in alexas.items() if key.startswith(("media_player.", "notify.")))
    return {key: announcers[entry.device_id] for key, entry in speakers if entry.device_id in announcers}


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
