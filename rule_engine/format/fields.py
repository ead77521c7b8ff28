"""How a node's fields map to the keys of its config, in both directions."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import MISSING, dataclass, fields
from typing import Any, Protocol

from ..rule import Node
from ..tree import walk
from .values import Codec, Unreadable, read_data, write_data

Raw = dict[Any, Any]

MAX_DEPTH = 60
"""Anything nested deeper is left unread."""
INERT = frozenset(
    {"alias", "note", "metadata", "continue_on_error", "response_variable"}
    | {"variables", "trigger_variables"}  # They act only through templates, which are reported.
    | {"blueprint", "max", "max_exceeded", "trace", "hide_entity"}
)
"""Keys that are carried through without comment."""
_CONTAINERS = (
    *("target", "data", "data_template", "event_data", "event_data_template"),
    *("options", "repeat", "use_blueprint", "context"),
)


def copied(raw: Any) -> Any:
    """A deep copy in which no two places share a value, as YAML anchors make them."""
    if isinstance(raw, Mapping):
        return {key: copied(item) for key, item in raw.items()}
    return [copied(item) for item in raw] if isinstance(raw, list) else raw


def _deeper_than(raw: Any, depth: int) -> bool:
    if not isinstance(raw, dict | list):
        return False
    inside = raw.values() if isinstance(raw, dict) else raw
    return not depth or any(_deeper_than(item, depth - 1) for item in inside)


def holder(config: Any, path: str) -> tuple[Raw | None, str]:
    """The mapping that holds a dotted path, if the path is there, and the last key."""
    *parents, key = path.split(".")
    for parent in parents:
        config = config.get(parent) if isinstance(config, dict) else None
    return (config if isinstance(config, dict) and key in config else None), key


def value_at(config: Any, path: str) -> Any:
    found, key = holder(config, path)
    return found[key] if found else None


def place(config: Raw, path: Any, raw: Any) -> None:
    *parents, key = path.split(".") if isinstance(path, str) else [path]
    for parent in parents:
        if not isinstance(config.get(parent), dict):
            config[parent] = {}
        config = config[parent]
    config[key] = raw


class Field(Protocol):
    @property
    def names(self) -> tuple[str, ...]:
        """The node's fields that this covers."""

    def take(self, rest: Raw, unread: Raw) -> dict[str, Any]:
        """Remove this field's keys from `rest` and return its values, or move them to `unread`."""

    def put(self, config: Raw, node: Any, old: Any) -> None:
        """Write the node's values into `config`, which was read as `old` (None if it is new)."""


class Key:
    """A field kept at one of several paths. The first is where we write it."""

    def __init__(self, name: str, codec: Codec, *paths: str, always: bool = False) -> None:
        self.name, self.codec, self.paths, self.always = name, codec, paths or (name,), always
        self.names = (name,)

    def find(self, config: Raw) -> tuple[Raw | None, str, str]:
        for path in self.paths:
            found, key = holder(config, path)
            if found is not None:
                return found, key, path
        return None, "", self.paths[0]

    def take(self, rest: Raw, unread: Raw) -> dict[str, Any]:
        found, key, path = self.find(rest)
        if found is None or (raw := found.pop(key)) is None:
            return {}
        try:
            return {self.name: self.codec.read(raw)}
        except Unreadable:
            unread[path] = raw
            return {}

    def put(self, config: Raw, node: Any, old: Any) -> None:
        value = getattr(node, self.name)
        found, key, path = self.find(config)
        if self.always or value != defaults(type(node)).get(self.name, MISSING):
            place(config, path, None if value is None else self.codec.write(value, value_at(config, path)))
        elif found is not None:
            del found[key]


class Rest:
    """Whatever the other fields leave in some mappings. The path "" is the config itself."""

    def __init__(self, name: str, *paths: str) -> None:
        self.name, self.paths, self.names = name, paths, (name,)

    def _mappings(self, config: Raw) -> list[Raw]:
        found = (value_at(config, path) if path else config for path in self.paths)
        return [mapping for mapping in found if isinstance(mapping, dict)]

    def take(self, rest: Raw, unread: Raw) -> dict[str, Any]:
        values = {}
        for mapping in self._mappings(rest):
            for key in list(mapping):
                if mapping is not rest or not (key in INERT or (key in _CONTAINERS and not mapping[key])):
                    values[key] = read_data(mapping.pop(key))
        return {self.name: values}

    def put(self, config: Raw, node: Any, old: Any) -> None:
        before, after = getattr(old, self.name) if old else {}, getattr(node, self.name)
        for key in [*after, *(key for key in before if key not in after)]:
            if key in before and before[key] == after.get(key, MISSING):
                continue
            holders = [mapping for mapping in self._mappings(config) if key in mapping]
            if key not in after:
                for mapping in holders:
                    del mapping[key]
                continue
            if not holders and self.paths[0] and not isinstance(value_at(config, self.paths[0]), dict):
                place(config, self.paths[0], {})
            (holders[-1] if holders else self._mappings(config)[0])[key] = write_data(after[key])


def defaults(cls: Any) -> dict[str, Any]:
    return {item.name: item.default for item in fields(cls) if item.default is not MISSING}


def _blanks(cls: Any) -> dict[str, Any]:
    """What a required field holds when its key is missing or unread."""
    required = [item for item in fields(cls) if item.default is MISSING and item.default_factory is MISSING]
    return {
        item.name: () if str(item.type).startswith("tuple") else None if "None" in str(item.type) else ""
        for item in required
    }


@dataclass(frozen=True)
class Form:
    """One spelling of one kind of node."""

    cls: type[Node]
    matches: Callable[[Raw], object]
    fixed: Mapping[str, Any]
    """The keys that say which form this is."""
    fields: Sequence[Field]
    fits: Callable[[Any], object] = lambda node: True
    """Whether this spelling can hold a node."""
    implied: Mapping[str, Any] | None = None
    """The node's values that the spelling implies."""

    def read(self, config: Raw, common: Sequence[Field]) -> Node:
        rest = copied(config)
        for key in self.fixed:
            for spelling in (key, *_LEGACY.get(key, ())):
                rest.pop(spelling, None)
        unread: Raw = {}
        values = _blanks(self.cls) | dict(self.implied or {})
        for item in (*common, *self.fields):
            values |= item.take(rest, unread)
        return self.cls(**values, source=config, unread=unread | dict(_leftovers(rest)))

    def write(self, node: Node, old: Node | None, common: Sequence[Field]) -> Raw:
        config: Raw = copied(old.source if old else self.fixed)
        before = old.unread if old else {}
        for path in before.keys() - node.unread.keys():
            found, key = holder(config, str(path))
            if found is not None:
                del found[key]
        for item in (*self.fields, *common):
            if old is None or not all(_same(getattr(node, name), getattr(old, name)) for name in item.names):
                item.put(config, node, old)
        for path, raw in node.unread.items():
            if path not in before or before[path] != raw:
                place(config, path, copied(raw))
        return config


_LEGACY = {"trigger": ("platform",), "action": ("service",)}


def _leftovers(rest: Raw) -> Iterator[tuple[Any, Any]]:
    for key, raw in rest.items():
        if key in _CONTAINERS and (raw is None or isinstance(raw, dict)):
            yield from ((f"{key}.{inner}", item) for inner, item in (raw or {}).items() if item != {})
        elif key not in INERT and raw not in (None, {}):
            yield key, raw


def _same(new: Any, old: Any) -> bool:
    """Equal nodes may still differ in their labels, which only their sources show."""
    if new != old:
        return False
    if not (isinstance(new, tuple) and new and isinstance(new[0], Node)):
        return True
    sources = [[part.source for node in nodes for part in walk(node)] for nodes in (new, old)]
    return sources[0] == sources[1]


class Family:
    """The forms that may stand in one place: triggers, conditions or actions."""

    def __init__(self, opaque: Callable[[Any], Node], *common: Field) -> None:
        self.opaque, self.common = opaque, common
        self.forms: list[Form] = []

    def _parse(self, raw: Any) -> tuple[Form | None, Node]:
        if _deeper_than(raw, MAX_DEPTH):
            return None, self.opaque(raw)
        config = dict(raw) if isinstance(raw, Mapping) else {}
        for form in self.forms if isinstance(raw, Mapping) else ():
            if form.matches(config):
                try:
                    return form, form.read(config, self.common)
                except Unreadable:
                    continue
        return None, self.opaque(raw)

    def read(self, raw: Any) -> Any:
        return self._parse(raw)[1]

    def write(self, node: Node) -> Any:
        form, old = self._parse(node.source)
        if form is None and old == node:
            return copied(node.source)
        if form and form.cls is type(node) and (node == old or form.fits(node)):
            return form.write(node, old, self.common)
        for form in self.forms:
            if form.cls is type(node) and form.fits(node):
                return form.write(node, None, self.common)
        raise TypeError(f"{type(node).__name__} does not belong here")

    @property
    def list(self) -> Codec:
        return Codec(lambda raw: tuple(map(self.read, _flat(raw))), self._write_list)

    def _write_list(self, nodes: Sequence[Node], old: Any) -> Any:
        written = [self.write(node) for node in nodes]
        if old is not None and len(written) == len(_flat(old)):
            return _refill(old, iter(written))
        return written


def _is_group(raw: Any) -> bool:
    return isinstance(raw, Mapping) and raw.keys() == {"triggers"}


def _flat(raw: Any) -> list[Any]:
    if isinstance(raw, list):
        return [item for inner in raw for item in _flat(inner)]
    return _flat(raw["triggers"]) if _is_group(raw) else [raw]


def _refill(raw: Any, items: Iterator[Any]) -> Any:
    """The same nesting around new items."""
    if isinstance(raw, list):
        return [_refill(inner, items) for inner in raw]
    return {"triggers": _refill(raw["triggers"], items)} if _is_group(raw) else next(items)
