"""How a rule gets on with the automations that the home has already."""

from collections.abc import Iterator

from ..findings import Finding
from ..home import Home
from ..rule import Rule
from .clashes import clashes
from .duplicates import duplicates
from .existing import Neighbour, Outline
from .loops import loops


def neighbour_findings(rule: Rule, others: list[Neighbour], home: Home) -> Iterator[Finding]:
    outline = Outline(rule)
    switched_on = [(automation, other) for automation, other in others if automation.enabled]
    yield from duplicates(outline, others, home)
    circles = list(loops(outline, switched_on, home))
    yield from circles
    looping = {alias for loop in circles for alias in loop.aliases}
    yield from (clash for clash in clashes(outline, switched_on, home) if clash.alias not in looping)
