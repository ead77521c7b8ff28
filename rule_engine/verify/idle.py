"""A rule that can only ever do what has just been done."""

from collections.abc import Iterator

from ..devices import resulting_state
from ..findings import DoesNothing
from ..home import Home
from ..rule import Call, Rule, StateTrigger


def does_nothing(rule: Rule, home: Home) -> Iterator[DoesNothing]:
    match rule.triggers, rule.actions:
        case (StateTrigger((key,), to, origin, attribute=None),), (Call(_, (same,), data) as call,):
            if key != same or data or call.unread or not (entity := home.entities.get(key)):
                return
            leaves_off = not to and origin == ("off",) and call.action.endswith(".turn_on")
            if leaves_off or to == (resulting_state(call, entity),):
                yield DoesNothing(key, node=call)
