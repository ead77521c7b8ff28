"""What a command for now leaves to be done later: a delayed step, or the end of something temporary."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import dropwhile
from typing import Any

from . import rule as r
from .devices import Setting, as_shown, current_value, restore_actions, resulting_state
from .format import write_actions
from .history import History
from .home import NO_VALUE, Entity
from .overdue import comes_to_rest, results

OVER = "saywhen_timer_over"
"""The event that calls a timer off, and that a timer fires once it has ended by itself."""
LONGEST_WAIT = timedelta(days=7)
"""For an event that may never come."""
_DEVICES_RETURN_WITHIN = {"hours": 1}


@dataclass(frozen=True)
class Timer:
    """It works one device, so that a later order for that device can replace it, or else sends a message."""

    id: str
    started: datetime
    due: datetime
    actions: tuple[r.Action, ...]
    missed: r.Notify
    """Sent instead, if Home Assistant was down when it was due and it is not `late_is_fine`."""
    late_is_fine: bool = False
    ends: bool = False
    """It puts the device back as it was."""
    until: tuple[r.Trigger, ...] = ()
    """What makes it due sooner."""
    reached: tuple[r.Condition, ...] = ()
    """What holds once that has happened, for when Home Assistant was not there to see it."""
    untouched: tuple[r.Condition, ...] = ()
    """What holds for as long as nobody else has changed the device."""
    back_in: str | None = None
    """Once the device is in this state, someone has put it back already."""

    @property
    def needs_its_event(self) -> bool:
        """An "off" is done all the same when the wait runs out, but no door is unlocked that way."""
        return bool(self.until) and not self.late_is_fine and self.due - self.started >= LONGEST_WAIT

    @property
    def device(self) -> str | None:
        return next((key for key, _ in results(self.actions)), None)


def putting_back(entity: Entity, calls: Sequence[r.Call]) -> tuple[r.Call, ...]:
    """The calls that take back what these would change, and nothing besides."""
    restoring = restore_actions(entity)
    adjusted = {call.action for call in calls if call.data}
    switching = [call for call in restoring if resulting_state(call, entity)][-1:]
    wanted = tuple(
        call
        for call in restoring
        if call.action in adjusted or (call in switching and changes_state(entity, calls))
    )
    return wanted or (restoring if adjusted else ())


def changes_state(entity: Entity, calls: Sequence[r.Call]) -> bool:
    state = state_after(entity, calls)
    if state == "on" or any(call.action == "climate.turn_on" for call in calls):
        return entity.state in ("off", "standby", *NO_VALUE)  # A television that is playing is on.
    if state == "open" and current_value(entity, Setting.POSITION) not in (None, 100):
        return True
    return state not in (None, entity.state) or any(call.action.endswith(".toggle") for call in calls)


def state_after(entity: Entity, calls: Sequence[r.Call]) -> str | None:
    return next(filter(None, (resulting_state(call, entity) for call in reversed(calls))), None)


def as_left(entity: Entity, calls: Sequence[r.Call], ending: Sequence[r.Call]) -> tuple[r.Condition, ...]:
    """What must still hold for the ending to run. One that only switches off runs in any case."""
    if comes_to_rest(ending):
        return ()
    state = state_after(entity, calls) or (entity.state if entity.domain != "media_player" else None)
    states = [r.StateCondition((entity.id,), (state,))] if state else []
    shown = (one for call in calls for one in as_shown(call, entity))
    return (
        *states,
        *(r.NumericCondition((entity.id,), at - slack, at + slack, name) for name, at, slack in shown),
    )


def script_for(timer: Timer, now: datetime) -> list[dict[str, Any]]:
    """What Home Assistant runs, so that the timer ends with the satellite unplugged too."""
    over = {"timer": timer.id}
    device = (timer.device,) if timer.device else ()
    dropped: list[r.Trigger] = [r.EventTrigger((OVER,), over, id="dropped")]
    if timer.back_in:
        dropped.append(r.StateTrigger(device, (timer.back_in,), id="dropped"))
    (waiting,) = write_actions([r.WaitFor((*timer.until, *dropped))])
    waiting["timeout"] = max(0.01, (timer.due - now).total_seconds())
    present = {"wait_template": f"{{{{ states('{timer.device}') not in {list(NO_VALUE)} }}}}"}
    on_timeout = str(not timer.needs_its_event).lower()
    still_wanted = f"{{{{ wait.trigger.id != 'dropped' if wait.trigger else {on_timeout} }}}}"
    steps = [
        *[present | {"timeout": _DEVICES_RETURN_WITHIN}] * bool(timer.late_is_fine and device),
        {"sequence": write_actions((*timer.untouched, *timer.actions))},
    ]
    return [
        waiting,
        {"if": [{"condition": "template", "value_template": still_wanted}], "then": steps},
        *write_actions([r.FireEvent(OVER, over)]),
    ]


def is_settled(timer: Timer, history: History) -> bool:
    """Whether the record shows that it ran, or that someone else did its work."""
    readings = history.readings.get(timer.device or "", ())
    if timer.ends:
        since_it_began = dropwhile(lambda one: one.state in (timer.back_in, *NO_VALUE), readings)
        return any(one.state == timer.back_in for one in since_it_began)
    wanted = dict(results(timer.actions)).get(timer.device or "")
    return any(one.state == wanted for one in readings if one.time >= timer.due)
