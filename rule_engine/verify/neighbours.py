"""How a rule gets on with the automations that the home has already."""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from itertools import islice

from ..findings import Clash, Duplicate, Finding
from ..home import Home
from ..rule import Rule
from .clashes import clashes
from .duplicates import duplicates
from .existing import Others, Outline
from .loops import loops

MOST_FOUND = 10
"""Duplicates, and clashes, after which the search for more ends."""


def neighbour_findings(rule: Rule, others: Others, home: Home, most: int | None) -> Iterator[Finding]:
    outline = Outline(rule)
    yield from islice(duplicates(outline, others, home), most)
    circles = list(loops(outline, others, home))
    yield from circles
    looping = {alias for loop in circles for alias in loop.aliases}
    yield from islice((one for one in clashes(outline, others, home) if one.alias not in looping), most)


def grouped(found: list[Finding]) -> list[Finding]:
    """The clashes over one device become one finding, and so do the duplicates."""
    groups: dict[Hashable, Finding] = {}
    for place, finding in enumerate(found):
        if not isinstance(finding, Clash | Duplicate):
            groups[place] = finding
            continue
        key = ("clash", finding.entity_id) if isinstance(finding, Clash) else ("duplicate", finding.enabled)
        first = groups.setdefault(key, finding)
        if first is not finding and isinstance(first, Clash | Duplicate):
            groups[key] = replace(first, also=(*first.also, finding.alias))
    return list(groups.values())
