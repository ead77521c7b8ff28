"""Whether some events and conditions can be true at one moment.

Each part becomes a test of one unknown, such as a sensor's reading or the time of day. An unknown needs
trying only at a few values, on either side of each limit that is named, so a short search settles it.
"""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

_MOST_STEPS = 2000


@dataclass(frozen=True)
class Test:
    unknown: Hashable
    passes: Callable[[Any], bool]


@dataclass(frozen=True)
class AllOf:
    parts: Sequence["Claim"]


@dataclass(frozen=True)
class AnyOf:
    parts: Sequence["Claim"]


Claim = Test | AllOf | AnyOf | bool | None
"""None is a part that we can't read."""


def negated(claim: Claim) -> Claim:
    match claim:
        case Test(unknown, passes):
            return Test(unknown, lambda value: not passes(value))
        case AllOf(parts):
            return AnyOf([negated(part) for part in parts])
        case AnyOf(parts):
            return AllOf([negated(part) for part in parts])
    return None if claim is None else not claim


def satisfiable(claim: Claim, values: Callable[[Hashable], Iterable[Any]], *, in_doubt: bool) -> bool:
    """`in_doubt` stands for each unreadable part, and is the answer if the search grows too long."""
    steps = 0

    def search(claims: list[Claim], left: Mapping[Hashable, list[Any]]) -> bool:
        nonlocal steps
        if (steps := steps + 1) > _MOST_STEPS:
            return in_doubt
        narrowed, choices = dict(left), []
        while claims:
            match claims.pop():
                case Test(unknown, passes):
                    candidates = narrowed[unknown] if unknown in narrowed else values(unknown)
                    narrowed[unknown] = [value for value in candidates if passes(value)]
                    if not narrowed[unknown]:
                        return False
                case AllOf(parts):
                    claims.extend(parts)
                case AnyOf() as choice:
                    choices.append(choice)
                case plain:
                    if not (in_doubt if plain is None else plain):
                        return False
        return not choices or any(search([*choices[1:], part], narrowed) for part in choices[0].parts)

    return search([claim], {})
