"""What may still be done once its time has passed: an overdue "off" is caught up, an overdue "on" is not."""

from collections.abc import Iterable, Iterator

from .devices import resulting_state
from .home import Entity
from .parts import active
from .rule import Action, Announce, Call

AT_REST = frozenset({"closed", "docked", "idle", "locked", "off", "paused"})


def results(actions: Iterable[Action]) -> Iterator[tuple[str, str | None]]:
    """Each device with the state that it is left in, where the call alone tells."""
    for call in active(*actions):
        if isinstance(call, Call):
            yield from ((key, resulting_state(call, Entity(key, key, "unknown"))) for key in call.entities)


def comes_to_rest(actions: Iterable[Action]) -> bool:
    return all(state in AT_REST for _, state in results(actions))


def may_be_late(actions: tuple[Action, ...], earlier: tuple[Action, ...] = ()) -> bool:
    """Putting things to rest, resuming an automation, a message, or setting back what `earlier` set."""
    adjusted = {(call.action, call.entities) for call in earlier if isinstance(call, Call) and call.data}

    def is_harmless(step: object) -> bool:
        if not isinstance(step, Call):
            return not isinstance(step, Announce)
        sets_back = (step.action, step.entities) in adjusted and not any(dict(results([step])).values())
        return sets_back or step.action == "automation.turn_on" or comes_to_rest([step])

    return all(map(is_harmless, active(*actions)))
