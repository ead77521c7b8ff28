"""What a run in progress has still to do, in case it is cut short.

Changing, deleting or switching off an automation stops it in mid-wait, so a valve that it opened stays open.
Home Assistant doesn't say where a run has got to; the devices' present states do.
"""

from collections.abc import Iterator, Sequence

from .devices import resulting_state, targets
from .home import Entity, Home
from .overdue import AT_REST
from .parts import as_call, may_wait
from .rule import Action, Call, Choose, If, Parallel, Repeat, Rule, Steps
from .safety import opens_up

_Timeline = list[Call | None]
"""Calls in the order in which they are made, with None for each wait."""


def closing_actions(rule: Rule, home: Home) -> tuple[Action, ...]:
    """The calls that would end what a run has left going. They never open the home up."""
    calls = (_for_one(call, entity) for call, entity in _unfinished(rule, home).values())
    return tuple(call for call in calls if not opens_up(call, home))


def _unfinished(rule: Rule, home: Home) -> dict[str, tuple[Call, Entity]]:
    """For each device, the last call after a wait that puts it to rest, or ends what the run did to it."""
    owed: dict[str, tuple[Call, Entity]] = {}
    for timeline in _timelines(rule.actions, home):
        last: dict[str, tuple[Call, Entity]] = {}
        started: set[str] = set()
        pending: set[str] | None = None
        for call in timeline:
            if call is None:
                pending = set(started)
                continue
            for entity in [] if call.unread else targets(call, home):
                if pending is not None and (entity.id in pending or _puts_to_rest(call, entity)):
                    last[entity.id] = call, entity
                if _is_as_left_by(call, entity):
                    started.add(entity.id)
        owed |= {key: (call, entity) for key, (call, entity) in last.items() if _changes(call, entity)}
    return owed


def _puts_to_rest(call: Call, entity: Entity) -> bool:
    return resulting_state(call, entity) in AT_REST and entity.state not in AT_REST


def _is_as_left_by(call: Call, entity: Entity) -> bool:
    state = resulting_state(call, entity)
    if state is None or state == "on" or entity.domain == "climate":
        return entity.state == state or (
            state not in AT_REST and entity.state not in (*AT_REST, "unavailable")
        )
    return entity.state == state or (state, entity.state) == ("open", "opening")


def _changes(call: Call, entity: Entity) -> bool:
    return bool(call.data) or resulting_state(call, entity) != entity.state


def _for_one(call: Call, entity: Entity) -> Call:
    return Call(call.action, (entity.id,), call.data)


def _timelines(actions: Sequence[Action], home: Home) -> Iterator[_Timeline]:
    """One for each branch that a run could be in, with all that comes before and after it."""
    steps = [action for action in actions if action.enabled]
    yield _flat(steps, home)
    for index, step in enumerate(steps):
        before, after = _flat(steps[:index], home), _flat(steps[index + 1 :], home)
        for branch in _branches(step):
            yield from ([*before, *inside, *after] for inside in _timelines(branch, home))


def _flat(actions: Sequence[Action], home: Home) -> _Timeline:
    timeline: _Timeline = []
    for action in (action for action in actions if action.enabled):
        if call := as_call(action, home):
            timeline.append(call)
        elif isinstance(action, Repeat | Steps):
            timeline += _flat(action.actions, home)
        elif may_wait([action]):
            timeline.append(None)
    return timeline


def _branches(action: Action) -> list[Sequence[Action]]:
    match action:
        case If(_, then, otherwise):
            return [then, otherwise]
        case Choose(options, default):
            return [*(option.actions for option in options if option.enabled), default]
        case Parallel(actions):
            return [(branch,) for branch in actions]
        case Repeat(actions) | Steps(actions):
            return [actions]
    return []
