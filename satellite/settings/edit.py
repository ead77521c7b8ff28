"""Change the settings file and keep its comments."""

import json
import os
import re
import tempfile
from collections.abc import Mapping
from importlib.resources import files
from pathlib import Path
from typing import Any

import yaml

from satellite.errors import UserError

from .load import compose, key_of, parse, read_text, validate


def update_settings(path: Path, changes: Mapping[str, Any]) -> None:
    """Set dotted keys, or clear them with None. A missing file starts as the commented example."""
    path = path.resolve()
    text = read_text(path) if os.access(path, os.F_OK) else example()
    parse(text, path)
    for key, value in changes.items():
        written = "null" if value is None else json.dumps(value, ensure_ascii=False, default=str)
        text = _with_value(text.rstrip("\n") + "\n", key, written, path)
    validate(parse(text, path))
    replace_file(path, text)


def replace_file(path: Path, text: str) -> None:
    try:
        _write_whole(path, text)
    except OSError as error:
        cure = "free some space, or run this as a user who may write there"
        raise UserError(f"I can't write {path} ({error.strerror}); {cure}.") from None


def example() -> str:
    return (files(__package__) / "example.yaml").read_text(encoding="utf-8")


def _with_value(text: str, key: str, written: str, path: Path) -> str:
    root = compose(text, path)
    if found := _find(root, key):
        return _overwrite(text, *found, written)
    section, _, name = key.rpartition(".")
    if not section:
        return _add(text, 0, len(text), "", name, written)
    if not (found := _find(root, section)):
        return f"{text}\n{section}:\n  {name}: {written}\n"
    heading, body = found
    if inner := _find(body, name):
        return _overwrite(text, *inner, written)
    filled = isinstance(body, yaml.MappingNode)
    if filled and text[body.start_mark.index] == "{":
        at = body.start_mark.index + 1
        return f"{text[:at]}{name}: {written}{', ' if body.value else ''}{text[at:]}"
    start = text.index("\n", heading.end_mark.index) + 1
    following = re.compile(r"^\S", re.MULTILINE).search(text, start)
    indent = " " * (body.start_mark.column if filled else 2)
    return _add(text, start, following.start() if following else len(text), indent, name, written)


def _find(mapping: yaml.Node | None, name: str) -> tuple[yaml.Node, yaml.Node] | None:
    entries = mapping.value if isinstance(mapping, yaml.MappingNode) else ()
    return next(((key, value) for key, value in entries if key_of(key) == name), None)


def _overwrite(text: str, key: yaml.Node, value: yaml.Node, written: str) -> str:
    last = value.value[-1] if isinstance(value, yaml.SequenceNode) and not value.flow_style else value
    end = len(text[: last.end_mark.index].rstrip("\n"))
    return f"{text[: key.end_mark.index]}: {written}{text[end:]}"


def _add(text: str, start: int, end: int, indent: str, name: str, written: str) -> str:
    """Put a new line in place of its commented-out example between `start` and `end`, or else last."""
    line = f"{indent}{name}: {written}"
    if hint := re.compile(rf"^{indent}# ?{name}:.*$", re.MULTILINE).search(text, start, end):
        return text[: hint.start()] + line + text[hint.end() :]
    at = start if indent else end
    return f"{text[:at]}{line}\n{text[at:]}"


def _write_whole(path: Path, text: str) -> None:
    """Write all of it or none, readable only by the owner of the old file or of the folder."""
    path.parent.mkdir(parents=True, exist_ok=True)
    owner = (path if path.exists() else path.parent).stat()
    descriptor, name = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
    draft = Path(name)
    try:
        with os.fdopen(descriptor, "w", encoding="utf-8") as file:
            if os.geteuid() == 0:
                os.fchown(descriptor, owner.st_uid, owner.st_gid)
            file.write(text)
            file.flush()
            os.fsync(descriptor)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
