"""A rule's runs: how long each lasts, and what its mode does with a trigger that comes meanwhile."""

from collections import deque
from collections.abc import Generator, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import partial
from itertools import count

from .. import rule as r
from ..devices import resulting_state, targets
from ..parts import as_call, may_wait, triggers_by_id
from .agenda import Agenda, CannotTell, Scope
from .triggers import watch, watch_conditions
from .world import RunNotes

MOST_AT_ONCE = 10
"""Home Assistant's limit on queued and parallel runs, unless the automation sets `max`."""
_TIME_TO_STOP = timedelta(milliseconds=1)
"""A restart waits for the old run to end, so of two triggers at one instant only the second acts."""
_DEEDS = (r.Announce, r.Call, r.DeviceAction, r.FireEvent, r.Notify, r.Respond)
_Pause = r.Delay | r.WaitFor | r.WaitUntil
_Script = Generator[_Pause, None, None]


class _Stopped(Exception):
    pass


@dataclass(eq=False)
class _Run:
    trigger_id: str
    script: Iterator[_Pause] = field(init=False)
    pause: Scope = field(default_factory=Scope)
    has_acted: bool = False
    notes: RunNotes = field(default_factory=RunNotes)
    deadline: datetime | None = None


class Player:
    def __init__(self, rule: r.Rule, agenda: Agenda) -> None:
        self._rule, self._agenda, self._world = rule, agenda, agenda.world
        self._running: list[_Run] = []
        self._queued: deque[_Run] = deque()
        self.acted: list[datetime] = []
        """When each run first did something."""
        for name, trigger in triggers_by_id(rule):
            watch(trigger, agenda, Scope(), partial(self._triggered, name))

    def _triggered(self, trigger_id: str) -> None:
        mode, busy = self._rule.mode, len(self._running) + len(self._queued)
        if (busy and mode == "single") or busy >= MOST_AT_ONCE:
            return
        run = _Run(trigger_id, notes=RunNotes(self._world.replaced))
        if not self._hold(self._rule.conditions, run):
            return
        self._world.last_run = self._world.now
        run.script = self._sequence(self._rule.actions, run)
        if mode == "restart" and self._running:
            self._running.pop().pause.open = False
            self._running.append(run)
            self._agenda.at(self._world.now + _TIME_TO_STOP, run.pause, partial(self._resume, run))
            return
        self._queued.append(run)
        if mode != "queued" or not self._running:
            self._start_next()

    def _start_next(self) -> None:
        if self._queued:
            self._running.append(run := self._queued.popleft())
            self._resume(run)

    def _resume(self, run: _Run, carry_on: bool = True) -> None:
        run.pause.open = False
        try:
            pause = next(run.script, None) if carry_on else None
        except _Stopped:
            pause = None
        if pause is None:
            self._running.remove(run)
            self._start_next()
            return
        run.pause, resume = Scope(), partial(self._resume, run)
        if isinstance(pause, r.Delay):
            self._agenda.at(self._world.now + (pause.duration or timedelta()), run.pause, resume)
            return
        run.notes.timed_out = False
        if isinstance(pause, r.WaitUntil):
            decide = partial(self._hold, pause.conditions, run)
            watch_conditions(
                pause.conditions, pause.held, decide, self._agenda, run.pause, resume, present_counts=True
            )
        else:
            for trigger in (trigger for trigger in pause.triggers if trigger.enabled):
                watch(trigger, self._agenda, run.pause, resume)
        if not (isinstance(pause, r.WaitFor) and pause.shares_timeout):
            run.deadline = None if pause.timeout is None else self._world.now + pause.timeout
        if run.deadline:
            self._agenda.at(run.deadline, run.pause, partial(self._time_out, run, pause.continue_on_timeout))

    def _time_out(self, run: _Run, carry_on: bool) -> None:
        run.notes.timed_out = True
        self._resume(run, carry_on)

    def _sequence(self, actions: Sequence[r.Action], run: _Run) -> _Script:
        for action in (action for action in actions if action.enabled):
            if isinstance(action, _DEEDS):
                self._act(action, run)
            elif not isinstance(action, r.Condition):
                yield from self._step(action, run)
            elif not self._hold((action,), run):
                return

    def _step(self, action: r.Action, run: _Run) -> _Script:
        if action.unread:
            raise CannotTell
        match action:
            case r.Delay() | r.WaitFor() | r.WaitUntil():
                yield action
            case r.If(conditions, then, otherwise):
                yield from self._sequence(then if self._hold(conditions, run) else otherwise, run)
            case r.Choose(options, default):
                chosen = (one.actions for one in options if one.enabled and self._hold(one.conditions, run))
                yield from self._sequence(next(chosen, default), run)
            case r.Repeat(for_each=None):
                yield from self._repeat(action, run)
            case r.Steps(actions):
                yield from self._sequence(actions, run)
            case r.Parallel(actions) if not may_wait(actions):
                for branch in actions:
                    yield from self._sequence((branch,), run)
            case r.Stop():
                raise _Stopped
            case r.SetVariables():
                pass
            case _:
                raise CannotTell

    def _repeat(self, repeat: r.Repeat, run: _Run) -> _Script:
        for _ in count() if repeat.count is None else range(repeat.count):
            self._agenda.spend()
            if not self._hold(repeat.while_, run):
                return
            yield from self._sequence(repeat.actions, run)
            if repeat.until and self._hold(repeat.until, run):
                return

    def _act(self, action: r.Action, run: _Run) -> None:
        if not run.has_acted:
            run.has_acted = True
            self.acted.append(self._world.now)
        call = as_call(action, self._world.home)
        for entity in targets(call, self._world.home) if call else ():
            if call and (known := self._world.entities.get(entity.id)) and known.state != "unavailable":
                state = resulting_state(call, entity)
                if call.action.endswith(".toggle"):
                    state = {"on": "off", "off": "on", "open": "closed", "closed": "open"}.get(known.state)
                if state:
                    self._agenda.switch(known, state)

    def _hold(self, conditions: Iterable[r.Condition], run: _Run) -> bool:
        self._world.run = run.notes
        if (result := self._world.all_hold(conditions, run.trigger_id)) is None:
            raise CannotTell
        return result
