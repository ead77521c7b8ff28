"""Steps as actions."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import timedelta
from zlib import crc32

from rule_engine import rule as r
from rule_engine.idioms import OWN_PREFIX, Actions, Answers
from rule_engine.parts import may_wait
from rule_engine.tree import nodes

from .. import tree as t
from ..errors import Beyond, Reason
from .calls import deed_calls
from .conditions import conditions_for
from .context import Scope, given
from .endings import as_before, ending
from .events import event_for, is_moment, shared_hold, templated, unheld
from .telling import announcements, notices

MOST_REPEATS = 1000
LONGEST_RANDOM_WAIT = timedelta(days=1)
USUAL_TIME_TO_ANSWER = timedelta(hours=1)


def actions_for(steps: t.Steps, scope: Scope) -> Actions:
    """A `for` runs alongside the steps after it, as far as the next `then`."""
    stretches: list[list[t.Step | t.Handle | t.Hole]] = [[]]
    for step in steps:
        while isinstance(step, t.Then):
            stretches.append([])
            step = step.step
        stretches[-1].append(step)
    return tuple(action for stretch in stretches for action in _stretch(stretch, scope))


def _stretch(steps: Sequence[t.Step | t.Handle | t.Hole], scope: Scope) -> Actions:
    actions: list[r.Action] = []
    endings: dict[timedelta, list[r.Action]] = {}
    for at, step in enumerate(steps):
        own = _step(step, scope)
        if endings and (may_wait(own) or nodes(own, r.Stop) or isinstance(step, t.OnlyIf)):
            rest = (*own, *_stretch(steps[at + 1 :], scope))
            return (*actions, r.Parallel((r.Steps(_in_time(endings)), r.Steps(rest))))
        actions += own
        if isinstance(step, t.Deed) and step.lasting is not None:
            endings.setdefault(given(step.lasting), []).extend(ending(nodes(own, r.Call), step, scope))
    return (*actions, *_in_time(endings))


def _in_time(endings: dict[timedelta, list[r.Action]]) -> Actions:
    actions: list[r.Action] = []
    elapsed = timedelta()
    for span in sorted(endings):
        actions += [r.Delay(span - elapsed), *endings[span]]
        elapsed = span
    return tuple(actions)


def _step(step: t.Step | t.Handle | t.Hole, scope: Scope) -> Sequence[r.Action]:
    match step:
        case t.Deed():
            return deed_calls(step, scope)
        case t.AsBefore(things):
            return as_before(scope.entities(things), step, scope)
        case t.Notify():
            return _notify(step, scope)
        case t.Announce():
            return announcements(step, scope)
        case t.Wait(span, False):
            return [r.Delay(given(span))]
        case t.Wait(span, True):
            if not timedelta(seconds=1) <= given(span) <= LONGEST_RANDOM_WAIT:
                raise Beyond(Reason.OUT_OF_RANGE, step)
            return [r.RandomDelay(timedelta(seconds=round(given(span).total_seconds())))]
        case t.Await():
            return _await(step, scope)
        case t.If(clause, steps, otherwise):
            conditions = _checked(clause, scope)
            return [
                *fetching(conditions),
                r.If(conditions, actions_for(steps, scope), actions_for(otherwise, scope)),
            ]
        case t.OnlyIf(clause):
            conditions = _checked(clause, scope)
            return [*fetching(conditions), *conditions]
        case t.Repeat(times, steps):
            if not 1 <= given(times) <= MOST_REPEATS:
                raise Beyond(Reason.OUT_OF_RANGE, step)
            return [r.Repeat(actions_for(steps, scope), given(times))]
        case t.Loop():
            return _loop(step, scope)
        case t.Stop():
            return [r.Stop()]
        case t.Handle():
            return [scope.handle(step, r.Action)]
    raise AssertionError(given(step))


def _checked(clause: t.Clause, scope: Scope) -> tuple[r.Condition, ...]:
    return conditions_for(clause, scope) or (r.TimeCondition(weekdays=r.WEEKDAYS),)


def fetching(conditions: Iterable[r.Condition]) -> list[r.Action]:
    """The steps that get the forecasts which these conditions look at."""
    wanted = ((one.entities, one.kind) for one in nodes(conditions, r.ForecastCondition))
    return [r.FetchForecast(*pair) for pair in dict.fromkeys(wanted)]


def _notify(step: t.Notify, scope: Scope) -> Sequence[r.Action]:
    answers = [actions_for(one.steps, scope) for one in step.buttons]
    labels = [one.label for one in step.buttons]
    # Only the same question with the same consequences shares its buttons.
    stem = f"{OWN_PREFIX}{crc32(repr((notices(step, (), scope), labels, answers)).encode()):08x}"
    keys = [f"{stem}_{at}" for at in range(len(labels))]
    sent = notices(step, tuple(zip(keys, labels, strict=True)), scope)
    if not keys:
        return sent
    options = tuple(zip(keys, answers, strict=True))
    within = given(step.within) or USUAL_TIME_TO_ANSWER
    return [*sent, *Answers(options, within, actions_for(step.otherwise, scope)).steps()]


def _loop(step: t.Loop, scope: Scope) -> Sequence[r.Action]:
    conditions = _checked(step.clause, scope)
    body = (*actions_for(step.steps, scope), *fetching(conditions))
    if not may_wait(body):
        raise Beyond(Reason.NEEDS_A_WAIT, step)
    if step.kind == "while":
        return [*fetching(conditions), r.Repeat(body, while_=conditions)]
    return [r.Repeat(body, until=conditions)]


def _await(step: t.Await, scope: Scope) -> Sequence[r.Action]:
    clause, timeout = step.clause, given(step.within)
    gives_up = step.otherwise == (t.Stop(),)
    late = () if gives_up else actions_for(step.otherwise, scope)
    afterwards = [r.If((r.TimedOutCondition(),), late)] if late else []
    if step.kind == "until" and not is_moment(clause):
        held = shared_hold(clause)
        if held and timeout is not None:
            raise Beyond(Reason.CANNOT_COMBINE, step)
        conditions = templated(_checked(unheld(clause) if held else clause, scope), step)
        if fetching(conditions):
            raise Beyond(Reason.NOT_AN_EVENT, step)
        return [r.WaitUntil(conditions, timeout, not gives_up, held), *afterwards]
    event = event_for(clause, scope)
    wait = r.WaitFor(event.triggers, timeout, not gives_up)
    # Inside a wait, a condition on the trigger would speak of the rule's own.
    if nodes(event.checks, r.TriggerCondition, r.TitleCondition, r.ForecastCondition) or (
        event.checks and timeout is not None
    ):
        raise Beyond(Reason.CANNOT_COMBINE, step)
    waiting = (r.Repeat((wait,), until=event.checks),) if event.checks else (wait, *afterwards)
    states = [part for part in getattr(clause, "parts", ()) if not is_moment(part)]
    if step.kind == "until" and isinstance(clause, t.Or) and states:
        return [r.If(_checked(t.Not(replace(clause, parts=tuple(states))), scope), waiting)]
    return waiting
