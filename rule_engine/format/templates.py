"""The only templates that we write, and that the reader therefore recognises."""

import re
from dataclasses import asdict, dataclass
from datetime import date, timedelta
from typing import Any

from ..rule import CooldownCondition, DateCondition, SeasonCondition
from .fields import Raw
from .values import Unreadable

SKIP_GAPS = "{{ state.state | float }}"
"""Fails on `unavailable`, and a numeric trigger whose template fails stays armed or not, as it was."""

_TODAY = "now().strftime('%Y-%m-%d')"
_DAY_OF_YEAR = "now().strftime('%m-%d')"
_SINCE_LAST_RUN = "as_timestamp(now()) - as_timestamp(this.attributes.last_triggered, 0)"

Own = DateCondition | SeasonCondition | CooldownCondition


def _expression(node: Own) -> str:
    match node:
        case CooldownCondition(period):
            return f"{_SINCE_LAST_RUN} >= {round(period.total_seconds())}"
        case SeasonCondition(first, last):
            start, end = (f"'{month:02}-{day:02}'" for month, day in (first, last))
            if first <= last:
                return f"{start} <= {_DAY_OF_YEAR} <= {end}"
            return f"{_DAY_OF_YEAR} >= {start} or {_DAY_OF_YEAR} <= {end}"
        case DateCondition(first, last) if first and first == last:
            return f"{_TODAY} == '{first}'"
        case DateCondition(first, last):
            return (f"'{first}' <= " if first else "") + _TODAY + (f" <= '{last}'" if last else "")


def _candidates(text: str) -> list[Own]:
    """Every condition that the numbers in a template could make. The right one writes the same text."""
    found: list[Own] = []
    if days := [date.fromisoformat(day) for day in re.findall(r"'(\d{4}-\d\d-\d\d)'", text)]:
        found += [DateCondition(days[0], days[-1]), DateCondition(days[0]), DateCondition(None, days[0])]
    if ends := [date(2000, int(month), int(day)) for month, day in re.findall(r"'(\d\d)-(\d\d)'", text)]:
        found.append(SeasonCondition((ends[0].month, ends[0].day), (ends[-1].month, ends[-1].day)))
    if seconds := re.search(r">= (\d{1,10}) ", text):
        found.append(CooldownCondition(timedelta(seconds=int(seconds[1]))))
    return [*found, DateCondition()]


def _template(node: Own) -> str:
    return "{{ " + _expression(node) + " }}"


@dataclass(frozen=True)
class OwnTemplate:
    cls: type
    names: tuple[str, ...]

    def take(self, rest: Raw, unread: Raw) -> dict[str, Any]:
        text = str(rest.pop("value_template", ""))
        try:
            candidates = _candidates(text)
        except ValueError:
            raise Unreadable from None
        for node in candidates:
            if type(node) is self.cls and _template(node) == text:
                return {name: asdict(node)[name] for name in self.names}
        raise Unreadable

    def put(self, config: Raw, node: Any, old: Any) -> None:
        config["value_template"] = _template(node)
