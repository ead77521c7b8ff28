"""What differs between two programs, and putting a value at a path."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from typing import Any, TypeVar

from .tree import Given, Node, Path, Program, Restrict, parts_of, walk

T = TypeVar("T")
_OPTIONAL = ("condition", "until", "held", "lasting", "fade", "name", "picture")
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


def at_path(tree: object, path: Path) -> Any:
    found: Any = tree
    for step in path:
        found = found[step] if isinstance(step, int) else getattr(found, step)
    return found


def without(program: Program, path: Path) -> Program:
    """The program less the smallest part around a path that the rest can do without."""
    for end in range(len(path), 1, -1):
        above, step = path[: end - 1], path[end - 1]
        holder = at_path(program, above)
        if (
            step in _OPTIONAL
            and not getattr(holder, "otherwise", ())
            and not isinstance(holder, Given | Restrict)
        ):
            return put(program, path[:end], None)
        if isinstance(step, int) and len(holder) > 1:
            rest = (*holder[:step], *holder[step + 1 :])
            is_lone_part = above[-1] == "parts" and len(rest) == 1
            return put(program, above[:-1], rest[0]) if is_lone_part else put(program, above, rest)
    return tuple(one for at, one in enumerate(program) if at != path[0])
