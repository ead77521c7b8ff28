"""A state that is waited for must be possible, and a threshold must be one that can be crossed."""

from collections.abc import Iterator

from ..devices import convert_temperature, is_numeric, possible_states, reading_range, reading_unit
from ..findings import (
    DoubtfulUnit,
    Finding,
    ImpossibleState,
    NotNumeric,
    OutOfRange,
    WrongUnit,
)
from ..home import NO_VALUE, Entity, Home
from ..rule import (
    MarginCondition,
    MovedCondition,
    Node,
    NumericCondition,
    NumericTrigger,
    StateCondition,
    StateTrigger,
)

OTHER_SCALE = {"°C": "°F", "°F": "°C"}
_NEAR_CELSIUS, _FAR_CELSIUS = 9, 20


def reading_findings(node: Node, home: Home) -> Iterator[Finding]:
    if isinstance(node, StateTrigger | StateCondition):
        states = node.states if isinstance(node, StateCondition) else (*node.to, *node.from_)
        yield from _state_findings(node, states, home)
    elif isinstance(node, NumericTrigger | NumericCondition) and "value_template" not in node.unread:
        for entity in _known(node.entities, home):
            yield from _threshold_findings(node, entity, home)
        holders = tuple(limit for limit in (node.above, node.below) if isinstance(limit, str))
        yield from (NotNumeric(one.id, node=node) for one in _known(holders, home) if not is_numeric(one))
    elif isinstance(node, MarginCondition | MovedCondition):
        attributes = dict(zip(node.entities, getattr(node, "attributes", ()), strict=False))
        for entity in _known(node.entities, home):
            if not is_numeric(entity, attributes.get(entity.id)):
                yield NotNumeric(entity.id, node=node)


def _state_findings(
    node: StateTrigger | StateCondition, states: tuple[str, ...], home: Home
) -> Iterator[Finding]:
    for entity in _known(node.entities, home):
        possible = possible_states(entity, node.attribute)
        if entity.domain == "person" and not node.attribute:
            zones = (zone for zone in home.of_domain("zone") if zone.id != "zone.home")
            names = (str(zone.attributes.get("friendly_name", zone.name)) for zone in zones)
            possible = frozenset({"home", "not_home", *names})
        for state in states:
            if state in NO_VALUE or state in home.entities or (state == entity.state and not node.attribute):
                continue
            if possible is not None and state not in possible:
                yield ImpossibleState(entity.id, state, tuple(sorted(possible)), node=node)
            elif possible is None and not node.attribute and _is_word_for_a_meter(entity, state):
                yield ImpossibleState(entity.id, state, (), node=node)


def _is_word_for_a_meter(entity: Entity, state: str) -> bool:
    is_meter = bool(entity.unit) or entity.domain in ("counter", "input_number", "number", "zone")
    return is_meter and Entity(entity.id, "", state).number() is None


def _threshold_findings(
    node: NumericTrigger | NumericCondition, entity: Entity, home: Home
) -> Iterator[Finding]:
    if not is_numeric(entity, node.attribute):
        yield NotNumeric(entity.id, node=node)
        return
    low, high = reading_range(entity, node.attribute, home)
    unit = reading_unit(entity, node.attribute, home)
    # A lone limit that every reading satisfies is never crossed.
    must_cross = isinstance(node, NumericTrigger) and None in (node.above, node.below)
    for limit, is_floor in ((node.above, True), (node.below, False)):
        if limit is None or isinstance(limit, str):
            continue
        unreachable = limit >= high if is_floor else limit <= low
        if unreachable or (must_cross and not low <= limit <= high):
            yield wrong_unit(node, entity, limit, unit, (low, high)) or OutOfRange(
                entity.id, limit, low, high, unit, node=node
            )
        elif (value := entity.number(node.attribute)) is not None and unit and _doubtful(limit, value, unit):
            yield DoubtfulUnit(entity.id, value, unit, node=node)


def wrong_unit(
    node: Node, entity: Entity, value: float, unit: str | None, bounds: tuple[float, float]
) -> WrongUnit | None:
    if unit is None or unit not in OTHER_SCALE:
        return None
    converted = convert_temperature(value, OTHER_SCALE[unit], unit)
    fits = bounds[0] <= converted <= bounds[1]
    return WrongUnit(entity.id, value, unit, converted, node=node) if fits else None


def _doubtful(limit: float, value: float, unit: str) -> bool:
    if unit not in OTHER_SCALE:
        return False
    now = convert_temperature(value, unit, "°C")
    as_written, as_meant = (convert_temperature(limit, scale, "°C") for scale in (unit, OTHER_SCALE[unit]))
    return abs(as_written - now) > _FAR_CELSIUS and abs(as_meant - now) < _NEAR_CELSIUS


def _known(entity_ids: tuple[str, ...], home: Home) -> list[Entity]:
    return [home.entities[entity_id] for entity_id in entity_ids if entity_id in home.entities]
