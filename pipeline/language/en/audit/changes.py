"""Kinds of change that an amendment made, and that its words don't ask for."""

from collections.abc import Iterator

from rule_engine import rule as r
from rule_engine.tree import nodes

from ....meaning.doubts import Doubt, Unasked
from ....meaning.parts import Days
from ..roles import Role
from ..tokens import Token, Tokens, first
from .outcome import Outcome, Rules, weekdays_in
from .request import Request

_TAKES_AWAY = ("not", "remove", "instead", "instead_of", "swap", "except", "unchanged")
_NEAR = 5
"""In tokens: how far a "not" reaches."""


def unasked_changes(request: Request, outcome: Outcome) -> Iterator[Doubt]:
    checks = (_gained_a_wait, _lost_a_condition, _lost_its_event, _gained_a_time, _kept_the_denied_days)
    if any(check(request.tokens, outcome) for check in checks) or _ignored_an_order(request, outcome):
        yield Unasked()


def _gained_a_wait(tokens: Tokens, outcome: Outcome) -> bool:
    """As when "twenty minutes later" became "for twenty minutes"."""
    asked = any(token.length and token.length.role in ("for", "after", "in") for token in tokens)
    gained = nodes(outcome.after, r.Delay) and not nodes(outcome.before, r.Delay)
    return bool(gained) and not asked and not first(tokens, "wait")


def _lost_a_condition(tokens: Tokens, outcome: Outcome) -> bool:
    before, after = (sum(len(rule.conditions) for rule in rules) for rules in (outcome.before, outcome.after))
    asked = first(tokens, *_TAKES_AWAY, "aspect", "too") or any(
        token.timing or token.text in ("out", "off", "even", "regardless", "whether") for token in tokens
    )
    return after < before and not asked


def _lost_its_event(tokens: Tokens, outcome: Outcome) -> bool:
    """ "But not when night mode is on" replaces no event."""
    before, after = (outcome.entities_in(rules, r.Trigger) for rules in (outcome.before, outcome.after))
    restricts = any(token.tags.get("link") in ("unless", "only_if") for token in tokens)
    return bool(before - after) and restricts and not first(tokens, "instead", "instead_of", "swap")


def _gained_a_time(tokens: Tokens, outcome: Outcome) -> bool:
    """ "Move it to ten" leaves no second time."""

    def count(rules: Rules) -> int:
        return sum(len(one.at) for one in nodes(rules, r.TimeTrigger)) + len(nodes(rules, r.SunTrigger))

    moves = any(
        token.text in ("move", "shift", "push", "reschedule") or token.has("instead_of") for token in tokens
    )
    return moves and 0 < count(outcome.before) < count(outcome.after)


def _kept_the_denied_days(tokens: Tokens, outcome: Outcome) -> bool:
    """After "it doesn't count on Fridays", it runs on Fridays alone."""
    before, after = weekdays_in(outcome.before), weekdays_in(outcome.after)
    return after != before and any(
        _days_of(token) == after
        and any(one.has("not", "except") and one.text != "no" for one in tokens[max(0, at - _NEAR) : at])
        and not any(_days_of(one) or one.has("only") for one in tokens[max(0, at - _NEAR) : at])
        for at, token in enumerate(tokens)
        if after
    )


def _days_of(token: Token) -> set[str]:
    said = (part.weekdays for part in token.timing if isinstance(part, Days))
    return next((set(days) for days in said if isinstance(days, tuple)), set())


def _ignored_an_order(request: Request, outcome: Outcome) -> bool:
    """Of several orders, one takes out a device whose part in the rule is as it was."""
    orders = [clause for clause in request.clauses if clause.role is Role.DEED and not clause.answers]
    before, after = (nodes(rules, r.Call) for rules in (outcome.before, outcome.after))
    touched = {
        key for call in (*before, *after) if (call in before) != (call in after) for key in call.entities
    }
    return (
        len(orders) > 1
        and bool(touched)
        and any(
            first(clause.tokens, "thing")
            and any(token.has("not", "remove") or token.text == "alone" for token in clause.tokens)
            and not any(touched & outcome.matches(token).keys() for token in clause.tokens)
            for clause in orders
        )
    )
