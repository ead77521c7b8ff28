"""From a whole program to rules and actions. Each function raises `Unfinished` or `Beyond`."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from rule_engine import rule as r
from rule_engine.parts import may_wait
from rule_engine.shapes import finish
from rule_engine.tree import nodes

from .. import tree as t
from ..errors import Beyond, Reason, Unfinished
from .conditions import conditions_for
from .context import Context as Context
from .context import Handles, Scope
from .endings import ending
from .events import is_moment, unheld
from .grouping import automations, grouped, may_share, with_snapshots
from .managing import Period, period_of, running
from .parts import Part, parts_for
from .steps import actions_for, fetching

_NEED_A_RULE = (r.CooldownCondition, r.OnceADayCondition, r.SinceCondition)


@dataclass(frozen=True)
class Command:
    actions: tuple[r.Action, ...]
    conditions: tuple[r.Condition, ...] = ()
    """To be checked once, at this moment."""
    reached: tuple[r.Condition, ...] = ()
    """They hold once what it lasts until has come."""
    temporary: bool = False
    by_timers: bool = True
    """False if it waits in ways that only a run in Home Assistant can."""


def compile_rules(rules: t.Rules, context: Context) -> tuple[r.Rule, ...]:
    """One rule for each automation, finished, but with no id."""
    return automations(grouped(_parts(rules, context, {})), context.home)


def compile_as_one(rules: t.Rules, context: Context, handles: Handles) -> tuple[r.Rule, ...]:
    """What is to stand for one saved automation. It is several only where its parts can't share one."""
    shared: list[Part] = []
    apart: list[Part] = []
    for part in _parts(rules, context, handles):
        (shared if not shared or may_share([*shared, part]) else apart).append(part)
    return automations([shared, *grouped(apart)], context.home)


def compile_condition(clause: t.Clause, context: Context) -> tuple[r.Condition, ...]:
    """For a rule's own conditions, ahead of its steps."""
    with _scope(clause, context) as scope:
        if fetching(conditions := conditions_for(clause, scope)):
            raise Beyond(Reason.CANNOT_COMBINE, clause)
        return conditions


def _parts(rules: t.Rules, context: Context, handles: Handles) -> list[Part]:
    with _scope(rules, context) as scope:
        scope = replace(scope, handles=handles)
        worded = (replace(part, rule=context.worded(part.rule)) for part in parts_for(rules, scope))
        return with_snapshots(worded, scope)


def compile_order(order: t.Order | t.Manage, context: Context) -> Command:
    """An order for now, or `run`."""
    with _scope(order, context) as scope:
        if isinstance(order, t.Manage):
            if order.operation != "run":
                raise Beyond(Reason.CANNOT_DO, order)
            return Command((running(order, scope),))
        scope = replace(scope, right_now=True)
        conditions, steps = conditions_for(order.condition, scope), order.steps
        if order.condition and (order.otherwise or fetching(conditions)):
            conditions, steps = (), (t.If(order.condition, steps, order.otherwise),)
        elif order.otherwise:
            raise Beyond(Reason.CANNOT_COMBINE, order)
        actions = actions_for(steps, scope)
        by_timers = not may_wait(one for one in actions if not isinstance(one, r.Delay)) and not (
            may_wait(actions) and any(isinstance(one, r.Condition | r.Stop) for one in actions)
        )
        reached: tuple[r.Condition, ...] = ()
        if order.until:
            waiting = actions_for((t.Await("for", order.until),), scope)
            by_timers = by_timers and isinstance(waiting[0], r.WaitFor)
            reached = () if is_moment(order.until) else conditions_for(unheld(order.until), scope)
            actions = (*actions, *waiting, *ending(nodes(actions, r.Call), order, scope))
        if nodes(actions, *_NEED_A_RULE) or nodes(conditions, *_NEED_A_RULE[:2]):
            raise Beyond(Reason.ONLY_IN_A_RULE, order)
        temporary = bool(order.until) or any(isinstance(one, t.Deed) and one.lasting for one in steps)
        finished = context.worded(finish(r.Rule(actions=actions), context.home))
        return Command(finished.actions, conditions, reached, temporary, by_timers)


def compile_period(statement: t.Switch | t.Skip, context: Context) -> Period:
    with _scope(statement, context) as scope:
        return period_of(statement, scope)


def entities_in(things: t.Things, context: Context) -> list[str]:
    with _scope(things, context) as scope:
        return [entity.id for entity in scope.entities(things)]


@contextmanager
def _scope(program: t.Node | t.Rules, context: Context) -> Iterator[Scope]:
    if t.holes(program):
        raise Unfinished("the program still has a hole")
    try:
        yield Scope(context)
    except OverflowError:
        raise Beyond(Reason.OUT_OF_RANGE, program if isinstance(program, t.Node) else program[0]) from None
