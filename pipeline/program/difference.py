"""What differs between two programs, and putting a value at a path."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from typing import Any, TypeVar

from .tree import Node, Path, parts_of, walk

T = TypeVar("T")
Pair = tuple[int | None, int | None]


@dataclass(frozen=True)
class Difference:
    path: Path
    """In the old program; for what is added to a list, the place that it goes in front of."""
    before: object
    """None if it was added."""
    after: object
    """None if it was removed."""


def difference(before: object, after: object) -> tuple[Difference, ...]:
    """The smallest parts that differ, in the order written."""
    return tuple(_differences(before, after, ()))


def _differences(before: Any, after: Any, path: Path) -> Iterator[Difference]:
    if before == after:
        return
    if isinstance(before, tuple) and isinstance(after, tuple):
        place = 0
        for old, new in aligned(before, after, lambda one: set(walk(one))):
            pair = None if old is None else before[old], None if new is None else after[new]
            yield from _differences(*pair, (*path, place))
            place += old is not None
    elif isinstance(before, Node) and type(before) is type(after):
        for name, part in parts_of(before):
            yield from _differences(part, getattr(after, str(name)), (*path, name))
    else:
        yield Difference(path, before, after)


def aligned(before: Sequence[T], after: Sequence[T], traits: Callable[[T], set[Hashable]]) -> list[Pair]:
    """Each old item's place with its new one's, in order. Changed ones go with what shares most traits."""
    pairs: list[Pair] = []
    keys = [[repr(one) for one in side] for side in (before, after)]
    if len(before) == len(after) and sum(old != new for old, new in zip(*keys, strict=True)) < 2:
        return [(at, at) for at in range(len(before))]
    for _, old, old_end, new, new_end in SequenceMatcher(
        None, keys[0], keys[1], autojunk=False
    ).get_opcodes():
        while old < old_end and new < new_end:
            spare = (old_end - old) - (new_end - new)
            olds, news = range(old, old + max(spare, 0) + 1), range(new, new + max(-spare, 0) + 1)
            options = ((one, other) for one in olds for other in news)
            one, other = max(options, key=lambda pair: len(traits(before[pair[0]]) & traits(after[pair[1]])))
            pairs += [*((at, None) for at in range(old, one)), *((None, at) for at in range(new, other))]
            pairs.append((one, other))
            old, new = one + 1, other + 1
        pairs += [*((at, None) for at in range(old, old_end)), *((None, at) for at in range(new, new_end))]
    return pairs


def put(tree: T, path: Path, value: object) -> T:
    """The tree with another value at a path, such as an answer in place of a hole."""
    found: Any = tree
    if not path:
        found = value
    elif isinstance(at := path[0], int):
        found = (*found[:at], put(found[at], path[1:], value), *found[at + 1 :])
    else:
        found = replace(found, **{at: put(getattr(found, at), path[1:], value)})
    result: T = found
    return result
