"""A statement as the when/if/then parts that it comes to."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import timedelta

from rule_engine import rule as r
from rule_engine.devices import Setting
from rule_engine.idioms import MOST_COUNTED, Actions, Climb, Count
from rule_engine.parts import may_wait
from rule_engine.tree import nodes

from .. import tree as t
from ..deeds import Verb
from ..errors import Beyond, Reason
from ..statuses import Status
from .conditions import READINGS, amount_of, conditions_for, negated, subjects
from .context import Scope, given
from .endings import ending
from .events import Event, event_for, is_moment
from .steps import actions_for, fetching
from .times import a_day_later, runs_overnight, with_tonight

_BY_THE_DAY = (t.Days, t.Dates, t.Season)
_BRINGS_ABOUT = {
    Status.ON: Verb.ON,
    Status.OFF: Verb.OFF,
    Status.OPEN: Verb.OPEN,
    Status.CLOSED: Verb.CLOSE,
    Status.LOCKED: Verb.LOCK,
    Status.UNLOCKED: Verb.UNLOCK,
    Status.RUNNING: Verb.ON,
    Status.PLAYING: Verb.PLAY,
    Status.ARMED: Verb.ARM,
    Status.DOCKED: Verb.DOCK,
}
_ENDS = {Status.ON: Verb.OFF, Status.RUNNING: Verb.OFF, Status.PLAYING: Verb.PAUSE}


@dataclass(frozen=True)
class Part:
    rule: r.Rule
    mode: str | None = None
    """One that it needs, which also keeps it an automation of its own."""


def parts_for(rules: t.Rules, scope: Scope, condition: t.Clause | None = None) -> Iterator[Part]:
    for one in rules:
        match one:
            case t.Given():
                yield from parts_for(one.rules, scope, t.all_of(condition, one.condition))
            case t.Wish():
                yield from parts_for(_granting(one, scope), scope, condition)
            case t.Rule():
                yield from _parts(replace(one, condition=t.all_of(condition, one.condition)), scope)
            case t.Handle():
                if condition:
                    raise Beyond(Reason.CANNOT_COMBINE, one)
                whole = scope.handle(one, r.Rule)
                yield Part(whole, whole.mode)


def _parts(rule: t.Rule, scope: Scope) -> list[Part]:
    event, condition, until = rule.event, rule.condition, rule.until
    if rule.kind == "when":
        start = _part(rule, event, condition, rule.steps, rule.otherwise, scope)
    else:
        event, condition = _days_set_apart(event, condition)
        if is_moment(event):
            raise Beyond(Reason.NOT_A_CONDITION, rule)
        start = _part(rule, event, condition, rule.steps, (), scope)
        until = t.Or((_end_of(event), until)) if until else _end_of(event)
    if until is None:
        return [start]
    first = (
        event.start if isinstance(event, t.Window) else event.times[0] if isinstance(event, t.At) else None
    )
    last = until.times[0] if isinstance(until, t.At) else None
    closing: tuple[r.Condition, ...] = ()
    if first is not None and last is not None:
        # On other days the device is somebody else's to switch.
        days = [one for one in _conjuncts(condition) if isinstance(one, _BY_THE_DAY)]
        closing = conditions_for(t.all_of(*days), scope)
        closing = tuple(map(a_day_later, closing)) if runs_overnight(first, last) else closing
    stop = event_for(until, scope)
    if rule.kind == "while" and rule.otherwise:
        undone = actions_for(rule.otherwise, replace(scope, triggers=stop.triggers))
    else:
        undone = ending(_lasting_calls(start.rule.actions), rule, scope)
    end = r.Rule(stop.triggers, (*stop.checks, *closing), undone, alias=start.rule.alias)
    return [start, Part(end, start.mode if rule.busy else None)]


def _lasting_calls(actions: Actions) -> list[r.Call]:
    return [call for call in nodes(actions, r.Call) if not call.action.startswith("scene.") or call.source]


def _conjuncts(clause: t.Clause | None) -> tuple[t.Clause, ...]:
    return clause.parts if isinstance(clause, t.And) else (clause,) if clause else ()


def _days_set_apart(event: t.Clause, condition: t.Clause | None) -> tuple[t.Clause, t.Clause | None]:
    parts = _conjuncts(event)
    rest = t.all_of(*(one for one in parts if not isinstance(one, (*_BY_THE_DAY, t.Workday))))
    if rest is None:
        return event, condition
    return rest, t.all_of(*(one for one in parts if one not in _conjuncts(rest)), condition)


def _end_of(event: t.Clause) -> t.Clause:
    end = negated(event)
    if isinstance(event, t.Window) and isinstance(end, t.Window) and end.start is not None:
        return t.At((end.start,))
    return end


def _part(
    rule: t.Rule,
    clause: t.Clause,
    condition: t.Clause | None,
    steps: t.Steps,
    otherwise: t.Steps,
    scope: Scope,
) -> Part:
    if otherwise and condition is None:
        raise Beyond(Reason.CANNOT_COMBINE, rule)
    run_up, event = _run_up(clause, scope)
    numbered = any(isinstance(one, t.Triggered) for _, one in t.walk((condition, steps, otherwise)))
    event = event or event_for(clause, scope, numbered=numbered)
    scope = replace(scope, triggers=event.triggers)
    if otherwise and condition:
        steps = (t.If(condition, steps, otherwise),)
        condition = None
    conditions, actions = (*event.checks, *conditions_for(condition, scope)), actions_for(steps, scope)
    mode = t.MODES[rule.busy] if rule.busy else None
    if run_up or fetching(conditions):
        # Checked among the steps, they would count a run that did nothing as the last one.
        if nodes(conditions, r.CooldownCondition, r.OnceADayCondition) or (run_up and mode):
            raise Beyond(Reason.CANNOT_COMBINE, rule)
        first = run_up.steps(event.triggers) if run_up else ()
        conditions, actions = (), (*first, *fetching(conditions), *conditions, *actions)
        mode = run_up.mode if run_up else mode
    if not mode and any(isinstance(one, t.It) for _, one in t.walk(steps)):
        mode = "parallel" if may_wait(actions) else "queued"  # Each thing gets its own message.
    built = r.Rule(event.triggers, conditions, actions, alias=given(rule.name) or "")
    return Part(with_tonight(built, scope), mode)


def _run_up(clause: t.Clause, scope: Scope) -> tuple[Count | Climb | None, Event | None]:
    match clause:
        case t.Counted(fact, times, within):
            event = event_for(fact, scope)
            if event.checks or not 2 <= given(times) <= MOST_COUNTED or given(within) <= timedelta():
                raise Beyond(Reason.CANNOT_COMBINE if event.checks else Reason.OUT_OF_RANGE, clause)
            return Count(given(times), given(within)), event
        case t.Fact(_, t.Moves(way, by, within), None, None):
            entity, *others = subjects(clause, scope)
            if others or entity.domain in READINGS:
                raise Beyond(Reason.CANNOT_COMBINE, clause)
            if (amount := amount_of(by, entity, None, scope)) <= 0 or given(within) <= timedelta():
                raise Beyond(Reason.OUT_OF_RANGE, clause)
            climb = Climb(amount, "up" if way == "rises" else "down", given(within))
            return climb, Event((r.StateTrigger((entity.id,)),))
    return None, None


def _granting(wish: t.Wish, scope: Scope) -> t.Rules:
    """For each of its things, a rule that puts it right as soon as the wish is broken."""
    rules = []
    for entity in subjects(wish.fact, scope):
        fact = replace(wish.fact, things=t.Things((entity.id,)))
        if wish.kind == "always" and fact.held is not None:
            raise Beyond(Reason.CANNOT_COMBINE, wish)
        broken = fact if wish.kind == "never" else negated(fact)
        event = t.all_of(broken, wish.condition)
        assert event
        rules.append(t.Rule("when", event, None, (_remedy(broken, wish),), name=wish.name))
    return tuple(rules)


def _remedy(broken: t.Clause, wish: t.Wish) -> t.Deed:
    match broken:
        case t.Fact(things, t.Is((Status() as status,), denied, ())):
            wanted = negated(broken)
            opposite = (
                wanted.test.states[0]
                if isinstance(wanted, t.Fact) and isinstance(wanted.test, t.Is)
                else None
            )
            verb = _BRINGS_ABOUT.get(status) if denied else _ENDS.get(status)
            if verb or (
                opposite != status and isinstance(opposite, Status) and (verb := _BRINGS_ABOUT.get(opposite))
            ):
                return t.Deed(things, verb)
        case t.Fact(things, t.Level(above, below), _, "temperature" | "humidity" as setting) if None in (
            above,
            below,
        ):
            return t.Deed(things, values=(t.Adjust(Setting(setting), above or below),))
    raise Beyond(Reason.NO_OPPOSITE, wish)
