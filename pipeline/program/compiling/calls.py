"""A deed as calls, and the calls that end it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import timedelta

from rule_engine import rule as r
from rule_engine.devices import opposite
from rule_engine.home import Entity, Home

from .. import tree as t
from ..deeds import ASK, Amount, Verb, calls_for, devices_for, suits
from ..errors import Beyond, Reason
from .context import Scope, given


@dataclass(frozen=True)
class _Whole:
    verb: Verb | None
    values: tuple[Amount, ...]
    mode: str | None
    fade: timedelta | None


def deed_calls(deed: t.Deed, scope: Scope) -> tuple[r.Call, ...]:
    whole = _Whole(given(deed.verb), tuple(map(_amount, deed.values)), given(deed.mode), given(deed.fade))

    def own(entity: Entity) -> tuple[r.Call, ...] | None:
        return calls_for(entity, whole, scope.home, scope.right_now)

    calls: list[r.Call] = []
    named = scope.entities(deed.things, lambda entity: suits(entity, whole) and own(entity))
    spared = [scope.key(name, deed) for name in deed.things.without]
    for key in devices_for([one.id for one in named], spared, whole, scope.home):
        entity = scope.entity(key, deed)
        if not (found := own(entity)):
            raise Beyond(Reason.CANNOT_DO, deed, entity.id)
        calls += found
    # `calls_for` lets values stand in for a verb, which "off" or "toggle" must not lose to.
    if (whole.values or whole.mode) and whole.verb not in (None, *_GO_WITH_VALUES):
        raise Beyond(Reason.CANNOT_COMBINE, deed)
    if whole.fade is not None and not any("transition" in call.data for call in calls):
        raise Beyond(Reason.CANNOT_DO, deed, calls[0].entities[0])
    return by_domain(calls)


_GO_WITH_VALUES = (Verb.ON, Verb.OPEN, Verb.SET, Verb.PLAY, Verb.FLASH, Verb.ARM, Verb.RAISE, Verb.LOWER)


def _amount(adjust: t.Adjust) -> Amount:
    shift = {"up": 1, "down": -1, None: 0}[adjust.way]
    if isinstance(value := given(adjust.value), t.Number):
        return Amount(value.amount, value.unit, adjust.setting, shift)
    return Amount(ASK if value is None else value, None, adjust.setting, shift)


def by_domain(calls: Iterable[r.Call]) -> tuple[r.Call, ...]:
    ordered = sorted(calls, key=lambda call: call.action.partition(".")[0])
    return tuple(call for call in together(ordered) if isinstance(call, r.Call))


def undoing(actions: Iterable[r.Action], home: Home) -> list[r.Action]:
    calls = (opposite(action, home) for action in actions if isinstance(action, r.Call))
    return list(together([call for call in calls if call]))


def together(actions: Sequence[r.Action]) -> tuple[r.Action, ...]:
    """The same call on several devices in a row, as one."""
    merged: list[r.Action] = []
    for action in actions:
        last = merged[-1] if merged else None
        if (
            isinstance(action, r.Call)
            and isinstance(last, r.Call)
            and (last.action, last.data) == (action.action, action.data)
        ):
            merged[-1] = replace(last, entities=tuple(dict.fromkeys((*last.entities, *action.entities))))
        elif action != last or isinstance(action, r.Delay):
            merged.append(action)
    return tuple(merged)
