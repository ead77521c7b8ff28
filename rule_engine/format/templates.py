"""The only templates that we write, and that the reader therefore recognises."""

import re
from dataclasses import dataclass, fields
from datetime import timedelta
from functools import lru_cache
from typing import Any

from .. import rule as r
from .expressions import forecast_variable, read_expression, write_expression
from .fields import Key, Raw, value_at
from .values import DURATION, ENTITY, Unreadable

SKIP_GAPS = "{{ state.state | float }}"
"""Fails on `unavailable`, and a numeric trigger whose template fails stays armed or not, as it was."""
OWN_CONDITIONS = (
    *(r.DateCondition, r.SeasonCondition, r.CooldownCondition, r.OnceADayCondition, r.MarginCondition),
    *(r.SinceCondition, r.ByHandCondition, r.MovedCondition, r.TimedOutCondition, r.AnswerCondition),
    *(r.TitleCondition, r.ForecastCondition, r.SceneCondition),
)
"""Those that Home Assistant has no syntax of its own for."""
_WHAT_IS_LEFT = "{{ wait.remaining }}"


def write_template(node: r.Condition) -> str:
    return "{{ " + write_expression(node) + " }}"


@lru_cache(maxsize=256)
def read_template(text: str, *, loosely: bool = False) -> r.Condition | None:
    if loosely:
        found = re.fullmatch(r"\s*\{\{(.*)\}\}\s*", text, re.DOTALL)
        return read_expression(" ".join(found[1].split()), loosely=True) if found else None
    return read_expression(text[3:-3]) if text.startswith("{{ ") and text.endswith(" }}") else None


def _own(raw: Any) -> r.Condition:
    if not isinstance(raw, str) or (node := read_template(raw)) is None:
        raise Unreadable
    return node


@dataclass(frozen=True)
class OwnTemplate:
    cls: type[r.Node]

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(item.name for item in fields(self.cls) if not item.kw_only)

    def take(self, rest: Raw, unread: Raw) -> dict[str, Any]:
        if type(node := _own(rest.pop("value_template", None))) is not self.cls:
            raise Unreadable
        return {name: getattr(node, name) for name in self.names}

    def put(self, config: Raw, node: Any, old: Any) -> None:
        config["value_template"] = write_template(node)


def _listed(node: r.Condition) -> tuple[r.Condition, ...]:
    return node.conditions if isinstance(node, r.And) else (node,)


def _whole(conditions: tuple[r.Condition, ...]) -> r.Condition:
    return conditions[0] if len(conditions) == 1 else r.And(conditions)


@dataclass(frozen=True)
class Expression:
    """A node's conditions, all in one template."""

    key: str
    names = ("conditions",)

    def take(self, rest: Raw, unread: Raw) -> dict[str, Any]:
        return {"conditions": _listed(_own(rest.pop(self.key, None)))}

    def put(self, config: Raw, node: Any, old: Any) -> None:
        config[self.key] = write_template(_whole(node.conditions))


class Holding:
    """Waits for the conditions and then for their end, over and over until that end is too long in coming."""

    names = ("conditions", "held")

    def take(self, rest: Raw, unread: Raw) -> dict[str, Any]:
        match loop := rest.pop("repeat"):
            case {"sequence": [{"wait_template": text}, {"timeout": timeout}]}:
                conditions, held = _listed(_own(text)), DURATION.read(timeout)
                if held and loop == self._loop(conditions, timeout):
                    return {"conditions": conditions, "held": held}
        raise Unreadable

    def put(self, config: Raw, node: Any, old: Any) -> None:
        config["repeat"] = self._loop(node.conditions, DURATION.write(node.held, None))

    @staticmethod
    def _loop(conditions: tuple[r.Condition, ...], timeout: Any) -> Raw:
        whole = _whole(conditions)
        return {
            "sequence": [
                {"wait_template": write_template(whole)},
                {"wait_template": write_template(r.Not((whole,))), "timeout": timeout},
            ],
            "until": [{"condition": "template", "value_template": write_template(r.TimedOutCondition())}],
        }


class SharedTimeout:
    """A timeout of its own, or what the wait before it left."""

    names = ("timeout", "shares_timeout")
    _OWN = Key("timeout", DURATION)

    def take(self, rest: Raw, unread: Raw) -> dict[str, Any]:
        if rest.get("timeout") != _WHAT_IS_LEFT:
            return self._OWN.take(rest, unread)
        del rest["timeout"]
        return {"shares_timeout": True}

    def put(self, config: Raw, node: Any, old: Any) -> None:
        if node.shares_timeout:
            config["timeout"] = _WHAT_IS_LEFT
        else:
            self._OWN.put(config, node, old)


class Random:
    names = ("longest",)

    def take(self, rest: Raw, unread: Raw) -> dict[str, Any]:
        if not (
            found := re.fullmatch(r"\{\{ range\(([1-9]\d{0,5}) \+ 1\) \| random \}\}", str(rest.pop("delay")))
        ):
            raise Unreadable
        return {"longest": timedelta(seconds=int(found[1]))}

    def put(self, config: Raw, node: Any, old: Any) -> None:
        config["delay"] = f"{{{{ range({round(node.longest.total_seconds())} + 1) | random }}}}"


class ForecastCall:
    """Only a call whose answer goes where our conditions look for it."""

    names = ("entities", "kind")

    def take(self, rest: Raw, unread: Raw) -> dict[str, Any]:
        entity_id, kind = ENTITY.read(value_at(rest, "target.entity_id")), str(value_at(rest, "data.type"))
        if any(rest.pop(key, None) != raw for key, raw in self._keys(entity_id, kind).items()):
            raise Unreadable
        return {"entities": (entity_id,), "kind": kind}

    def put(self, config: Raw, node: Any, old: Any) -> None:
        config.update(self._keys(node.entities[0], node.kind))

    @staticmethod
    def _keys(entity_id: str, kind: str) -> Raw:
        variable = forecast_variable(entity_id, kind)
        return {"target": {"entity_id": entity_id}, "data": {"type": kind}, "response_variable": variable}
