"""Parts as automations: those that work the same devices are one, and note how things were."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from rule_engine import rule as r
from rule_engine.home import Home
from rule_engine.idioms import remember, restore, snapshots
from rule_engine.shapes import combinable, combine, finish
from rule_engine.tree import entities_of, nodes, rewrite

from ..errors import Beyond, Reason
from .context import Scope
from .parts import Part


def with_snapshots(parts: Iterable[Part], scope: Scope) -> list[Part]:
    """Whichever part changes the things that are put back first notes how they were."""
    parts = list(parts)
    for scene, (node, keys) in scope.scenes.items():
        back = restore(scene, once=False)
        changing = {
            at: place for at, part in enumerate(parts) if (place := _changes(part.rule, keys)) is not None
        }
        restoring = [at for at, part in enumerate(parts) if back in nodes([part.rule], r.Call)]
        if not changing:
            raise Beyond(Reason.NOTHING_TO_RESTORE, node)
        across = not set(restoring) <= changing.keys()
        for at in changing if across else restoring:
            rule, place = parts[at].rule, changing[at]
            actions = (*rule.actions[:place], remember(scene, keys, once=across), *rule.actions[place:])
            # Starting over would note the state that the rule itself has made.
            if not across and parts[at].mode not in (None, "single"):
                raise Beyond(Reason.CANNOT_COMBINE, node)
            parts[at] = Part(replace(rule, actions=actions), parts[at].mode if across else "single")
        for at in restoring if across else ():
            guarded = restore(scene, once=True)
            swapped = rewrite(parts[at].rule, lambda one, a=back, b=guarded: b if one == a else one)  # type: ignore[misc]
            parts[at] = replace(parts[at], rule=swapped)
        related = [parts[at] for at in sorted({*changing, *restoring})]
        if across and (any(part.mode for part in related) or not combinable([part.rule for part in related])):
            raise Beyond(Reason.CANNOT_COMBINE, node)
    return parts


def _changes(rule: r.Rule, keys: Sequence[str]) -> int | None:
    """The place of the first step that acts on any of them."""
    acting = ({key for call in nodes([step], r.Call) for key in call.entities} for step in rule.actions)
    return next((at for at, own in enumerate(acting) if own.intersection(keys)), None)


def automations(groups: Iterable[Sequence[Part]], home: Home) -> tuple[r.Rule, ...]:
    return tuple(finished(combine([part.rule for part in group]), group[0].mode, home) for group in groups)


def may_share(parts: Sequence[Part]) -> bool:
    alike = not any(one.mode or one.rule.alias != parts[0].rule.alias for one in parts)
    return alike and combinable([one.rule for one in parts])


def grouped(parts: Sequence[Part]) -> list[list[Part]]:
    def reach(part: Part) -> set[str]:
        return {key for action in part.rule.actions for key in entities_of(action)} | {
            *snapshots([part.rule])
        }

    def joins(part: Part, group: list[Part]) -> bool:
        return any(reach(part) & reach(one) for one in group) and may_share([*group, part])

    groups: list[list[Part]] = []
    for part in parts:
        if group := next((group for group in groups if joins(part, group)), None):
            group.append(part)
        else:
            groups.append([part])
    return groups


def finished(rule: r.Rule, mode: str | None, home: Home) -> r.Rule:
    """With its guards and its mode. Waits that count its triggers get the same guards as those."""
    done = finish(rule, home)
    actions = [
        replace(step, triggers=done.triggers)
        if isinstance(own, r.WaitFor) and isinstance(step, r.WaitFor) and _counts(own, rule, mode)
        else step
        for own, step in zip(rule.actions, done.actions, strict=True)
    ]
    return replace(done, actions=tuple(actions), mode=mode or done.mode)


def _counts(wait: r.WaitFor, rule: r.Rule, mode: str | None) -> bool:
    return mode == "parallel" and wait.triggers == rule.triggers
