"""From a whole program to rules and actions. Each function raises `Unfinished` or `Beyond`."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from rule_engine import rule as r
from rule_engine.shapes import finish
from rule_engine.tree import nodes

from .. import tree as t
from ..errors import Beyond, Reason, Unfinished
from .conditions import conditions_for
from .context import Context, Handles, Scope
from .endings import ending
from .grouping import automations, grouped, may_share, with_snapshots
from .managing import Switching, running, switching_for
from .parts import Part, parts_for
from .steps import actions_for, fetching

__all__ = [
    "Command",
    "Context",
    "Switching",
    "compile_as_one",
    "compile_condition",
    "compile_order",
    "compile_rules",
    "compile_switching",
]

_NEED_A_RULE = (r.CooldownCondition, r.OnceADayCondition, r.SinceCondition)


@dataclass(frozen=True)
class Command:
    actions: tuple[r.Action, ...]
    conditions: tuple[r.Condition, ...] = ()
    """To be checked once, at this moment."""


def compile_rules(rules: t.Rules, context: Context) -> tuple[r.Rule, ...]:
    """One rule for each automation, finished, but with no id. A message that was not said is empty."""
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
        return with_snapshots(parts_for(rules, scope), scope)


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
        if order.until:
            waiting = actions_for((t.Await("for", order.until),), scope)
            actions = (*actions, *waiting, *ending(nodes(actions, r.Call), order, scope))
        if nodes(actions, *_NEED_A_RULE) or nodes(conditions, *_NEED_A_RULE[:2]):
            raise Beyond(Reason.ONLY_IN_A_RULE, order)
        return Command(finish(r.Rule(actions=actions), context.home).actions, conditions)


def compile_switching(statement: t.Switch | t.Skip, context: Context) -> Switching:
    with _scope(statement, context) as scope:
        switching = switching_for(statement, scope)
    return replace(switching, later=switching.later and finish(switching.later, context.home))


@contextmanager
def _scope(program: t.Node | t.Rules, context: Context) -> Iterator[Scope]:
    if t.holes(program):
        raise Unfinished("the program still has a hole")
    try:
        yield Scope(context)
    except OverflowError:
        raise Beyond(Reason.OUT_OF_RANGE, program if isinstance(program, t.Node) else program[0]) from None
