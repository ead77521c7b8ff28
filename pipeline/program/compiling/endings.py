"""What ends a deed: its opposite, or the state from before it."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from zlib import crc32

from rule_engine import rule as r
from rule_engine.devices import opposite, restore_actions, resulting_state, switch_action
from rule_engine.home import Entity
from rule_engine.idioms import OWN_PREFIX, restore
from rule_engine.safety import opens_up

from .. import tree as t
from ..errors import Beyond, Reason
from .calls import by_domain
from .context import Scope

_STATELESS = ("scene", "script", "button", "input_button")


def _own_name(scope: Scope, suffix: str) -> str:
    words = f"{scope.context.key.removeprefix(OWN_PREFIX)} {suffix}"
    return OWN_PREFIX + "_".join(re.findall(r"[a-z0-9]+", words.lower()))


def ending(calls: Iterable[r.Call], node: t.Node, scope: Scope) -> tuple[r.Action, ...]:
    """A rule switches back what it switched. What it only adjusted is restored."""
    if scope.right_now and scope.context.ending:
        return tuple(scope.context.ending(list(calls)))
    own: dict[str, list[r.Call]] = {}
    for call in calls:
        for key in call.entities:
            own.setdefault(key, []).append(replace(call, entities=(key,)))
    undone: list[r.Call] = []
    adjusted: list[Entity] = []
    for key, its in own.items():
        entity = scope.entity(key, node)
        switching = [call for call in its if not call.data or resulting_state(call, entity)]
        back = opposite(switching[0] if switching else its[0], scope.home)
        if back and (switching or "is_volume_muted" in back.data):
            undone.append(back)
        else:
            adjusted.append(entity)
    if not own:
        raise Beyond(Reason.NO_OPPOSITE, node)
    return (*by_domain(undone), *(as_before(adjusted, node, scope) if adjusted else ()))


def as_before(entities: Sequence[Entity], node: t.Node, scope: Scope) -> tuple[r.Action, ...]:
    """An order knows that state already. A rule notes it in a scene, which `grouping` has it make."""
    for entity in entities:
        if entity.domain in _STATELESS or (scope.right_now and not restore_actions(entity)):
            raise Beyond(Reason.NO_OPPOSITE, node, entity.id)
    if scope.right_now:
        return by_domain(call for entity in entities for call in restore_actions(entity))
    for entity in entities:
        if opens_up(filter(None, (switch_action(entity, on) for on in (True, False))), scope.home):
            raise Beyond(Reason.UNSAFE_TO_RESTORE, node, entity.id)
    keys = tuple(entity.id for entity in entities)
    scene = "scene." + _own_name(scope, f"{crc32(' '.join(sorted(keys)).encode()):08x}")
    scope.scenes.setdefault(scene, (node, keys))
    return (restore(scene, once=False),)
