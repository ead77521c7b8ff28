"""A threshold fires only as it is crossed, which surprises people when the reading is beyond it already."""

from collections.abc import Iterator
from math import inf
from typing import Literal

from ..devices import reading_unit, resulting_state, targets
from ..findings import AlreadyPassed
from ..home import Entity, Home
from ..parts import triggers_by_id
from ..rule import Limit, NumericTrigger, Rule
from .existing import Outline
from .moments import Moment, can_coincide


def already_passed(rule: Rule, home: Home) -> Iterator[AlreadyPassed]:
    for name, trigger in triggers_by_id(rule):
        if not isinstance(trigger, NumericTrigger) or trigger.unread:
            continue
        low, high = _limit(trigger.above, -inf, home), _limit(trigger.below, inf, home)
        side: Literal["above", "below", "between"]
        side = "above" if trigger.below is None else "below" if trigger.above is None else "between"
        for entity in filter(None, map(home.entities.get, trigger.entities)):
            value = entity.number(trigger.attribute)
            if value is None or low is None or high is None or not low < value < high:
                continue
            if not _is_an_event(entity, side) and not _is_the_resting_side(rule, name, trigger, home):
                unit = reading_unit(entity, trigger.attribute, home)
                yield AlreadyPassed(entity.id, value, unit, side, node=trigger)


def _is_an_event(entity: Entity, side: str) -> bool:
    """Someone coming home, or an appliance finishing: nobody thinks of these as thresholds."""
    return entity.domain == "zone" or (side == "below" and entity.device_class in ("current", "power"))


def _is_the_resting_side(rule: Rule, name: str, trigger: NumericTrigger, home: Home) -> bool:
    """One of several triggers, which would leave things just as they are."""
    reached = (
        step for step in Outline(rule).steps if can_coincide(home, Moment(step.conditions, trigger, name))
    )
    calls = [step.call(home) for step in reached] if len(rule.triggers) > 1 else []
    return any(
        resulting_state(call, entity) == entity.state for call in calls for entity in targets(call, home)
    )


def _limit(limit: Limit | None, absent: float, home: Home) -> float | None:
    if isinstance(limit, str):
        return holder.number() if (holder := home.entities.get(limit)) else None
    return absent if limit is None else limit
