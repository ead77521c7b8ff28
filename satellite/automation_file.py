"""The automations in a YAML file, as people save one."""

from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import Any

import yaml

from rule_engine.rule import Placeholder

from .errors import UserError

MAX_BYTES = 5_000_000
MAX_VALUES = 1_000_000
"""Once anchors are expanded. Keys count, and a text counts once more for each hundred characters."""
_AUTOMATION_KEYS = frozenset({"triggers", "trigger", "actions", "action", "use_blueprint"})
_STEP_KEYS = frozenset({"target", "data", "entity_id", "platform", "sensor", "binary_sensor"})
_OURS = "one automation, a list of them, a package with an `automation:` key, or a blueprint"


class _TooLarge(Exception):
    pass


class _Loader(yaml.CSafeLoader):
    """libyaml, as in Home Assistant, with its tags left unresolved and dates as they are written."""

    _values = 0

    def construct_document(self, node: yaml.Node) -> Any:
        """Anchors can make a small file huge, or endless, so it is measured before anything is built."""
        waiting = [(node, 0)]
        while waiting:
            part, depth = waiting.pop()
            if isinstance(part, yaml.ScalarNode):
                self._values += len(part.value) // 100
            else:
                inside = list(chain(*part.value)) if isinstance(part, yaml.MappingNode) else part.value
                self._values += len(inside)
                waiting += [(item, depth + 1) for item in inside]
            if self._values > MAX_VALUES or depth > 200:
                raise _TooLarge
        return super().construct_document(node)


def _placeholder(loader: _Loader, tag: str, node: yaml.Node) -> Placeholder:
    return Placeholder(tag, node.value if isinstance(node, yaml.ScalarNode) else "")


_Loader.add_multi_constructor("!", _placeholder)
for _tag in ("timestamp", "value"):
    _Loader.add_constructor(f"tag:yaml.org,2002:{_tag}", lambda loader, node: node.value)


def read_automations(path: Path) -> list[Any]:
    found = [item for document in _load(path) for item in _automations(document)]
    if found and not any(map(_is_automation, found)):
        if included := next((item for item in found if isinstance(item, Placeholder)), None):
            raise UserError(f"{path} keeps its automations in {included.name}; explain that instead.")
        raise UserError(f"{path} holds no automations; it should be {_OURS}.")
    return [_named(item) for item in found]


def _load(path: Path) -> list[Any]:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise UserError(
            f"Can't read {path} ({error.strerror}); give the path of an automations file."
        ) from None
    if len(content) > MAX_BYTES:
        raise UserError(f"{path} is over {MAX_BYTES // 1_000_000} MB; split it and explain each part.")
    try:
        return list(yaml.load_all(content, _Loader))
    except _TooLarge:
        raise UserError(
            f"{path} is too large or too deeply nested; check for an anchor that holds itself."
        ) from None
    except yaml.MarkedYAMLError as error:
        line = f" at line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise UserError(
            f"{path} is not valid YAML{line} ({error.problem}); "
            "if it was pasted, look for ``` lines, and for tabs or no-break spaces in place of spaces."
        ) from None
    except yaml.YAMLError:
        raise UserError(f"{path} is not UTF-8 text; save it as UTF-8 and try again.") from None
    except (RecursionError, ValueError, KeyError):
        raise UserError(f"{path} holds a value that can't be read; check its nesting and its tags.") from None


def _automations(document: Any) -> Iterator[Any]:
    if isinstance(document, list):
        yield from (item for inner in document for item in _automations(inner))
    elif isinstance(document, dict) and not _is_automation(document) and (held := _held(document)):
        yield from _automations(held)
    elif document not in (None, {}):
        yield document


def _held(package: dict[Any, Any]) -> list[Any]:
    """Under `automation:` or `automation kitchen:`, here or in packages that are keyed by name."""
    core = package.get("homeassistant")
    listed = core.get("packages") if isinstance(core, dict) else package.get("packages")
    named = [*package.values(), *(listed.values() if isinstance(listed, dict) else ())]
    inner = [value for one in named if isinstance(one, dict) for value in _under_automation(one)]
    # A script or a helper may be called "automation" too.
    return _under_automation(package) + [v for v in inner if not isinstance(v, dict) or _is_automation(v)]


def _under_automation(package: dict[Any, Any]) -> list[Any]:
    return [value for key, value in package.items() if str(key).partition(" ")[0] == "automation"]


def _is_automation(item: Any) -> bool:
    """A lone action or trigger, and a template entity, have some of the same keys."""
    return isinstance(item, dict) and bool(item.keys() & _AUTOMATION_KEYS) and not item.keys() & _STEP_KEYS


def _named(item: Any) -> Any:
    """A blueprint has a name instead of an alias."""
    if isinstance(item, dict) and isinstance(blueprint := item.get("blueprint"), dict):
        return {"alias": blueprint.get("name")} | item
    return item
