"""Vague goals: "warn me of break-ins", "make it cosy when I get in"."""

from ....meaning.goals import Goal, Means, Plan, devices_for, plan_for
from ....meaning.moves import Ask, Move, Propose, Topic
from ....meaning.parts import Clock, Days, Fact, Part, Ref, Timing
from ..cues import Cue, Line
from ..index import Unit
from ..picking import name_in
from ..resolve import Scope, is_place
from ..schedule import Daypart
from ..sentence import read_sentence
from ..tokens import Token, Tokens, first

_PLAINLY_SO = 0.7
_WORTH_SUGGESTING = (Goal.NIGHT_PATH, Goal.LEAKS, Goal.FIRE, Goal.ENERGY, Goal.DAMP, Goal.SECURITY)
_OWN_EVENT = (Goal.SECURITY, Goal.FIRE, Goal.LEAKS, Goal.FRESH_AIR, Goal.DAMP, Goal.NIGHT_PATH)
"""Their event is the very thing that was worried about."""


def read_goal(line: Line, scope: Scope) -> Move | None:
    if scope.context.question or scope.context.draft or scope.context.choosing:
        return None
    cue = max(line.every("goal"), key=lambda cue: (cue.end - cue.start, cue.start), default=None)
    if cue is None:
        return _any_idea(line, scope)
    goal, rest = Goal(cue.value), line.without(cue).tokens(scope)
    means = _means(rest, scope)
    if (
        line[: cue.start].ending("useful_for")
        and line.find("having", "devices")
        and line.at(line.past(0, "padding"), "wh", "auxiliary")
    ):
        return Ask(Topic.DEVICES, Ref(devices_for(goal, means))) if not first(rest, "thing") else None
    if not _is_sought(line, cue, scope):
        return None
    if (plan := plan_for(goal, means)) is None:
        return Ask(Topic.NO_MEANS)
    when = _occasion(goal, plan, rest, scope)
    return (
        None if when is None else Propose((*when, *plan.then), as_rule=bool(when), fresh=True, suggested=True)
    )


def _any_idea(line: Line, scope: Scope) -> Move | None:
    if not line.after("padding", "request").before("closing").ending("any_goal") or first(
        line.tokens(scope), "thing"
    ):
        return None
    plans = (plan_for(goal, _means(line.tokens(scope), scope)) for goal in _WORTH_SUGGESTING)
    plan = next(filter(None, plans), None)
    return (
        Propose((*plan.when, *plan.then), as_rule=True, fresh=True, suggested=True)
        if plan
        else Ask(Topic.HOW_TO)
    )


def _means(tokens: Tokens, scope: Scope) -> Means:
    def matching(unit: Unit) -> frozenset[str]:
        return frozenset(key for key, fit in scope.index.matches(unit).items() if fit >= _PLAINLY_SO)

    asked = tokens[: next((at for at, token in enumerate(tokens) if at and token.has("link")), len(tokens))]
    places = [matching(token.unit) for token in asked if token.unit and is_place(token, scope)]
    room = frozenset.intersection(*places) if places else frozenset()
    if first(asked, "here") and scope.context.room:
        room = frozenset(key for key, one in scope.home.entities.items() if one.area_id == scope.context.room)
    return Means(scope.home, scope.context.me, lambda concept: matching(Unit(("",), concept)), room)


def _is_sought(line: Line, cue: Cue, scope: Scope) -> bool:
    """Whether the means are left to us: no device, value or wording of the speaker's own."""
    tokens = line.tokens(scope)
    if (
        first(tokens, "report", "saying")
        or (line.after("padding").at(0, "why", "auxiliary")
        and not line.find("seeking", "up_to_us"))
    ):
        return False
    if scope.home.automations and (name := name_in(line, scope)) and name.certain:
        return False
    if line.find("up_to_us"):
        return True
    seeks = [one for one in line.every("seeking", "goal") if one.start <= cue.start]
    if (
        not line.find("seeking")
        or (line.at(line.past(0, "padding"), "why", "auxiliary")
        and not line.at(line.past(0, "padding"), "seeking", "request"))
    ):
        return False
    words = line[cue.start : cue.end].tokens(scope)
    if (
        len(words) == 1
        and words[0].unit
        and (words[0].has("name") or not words[0].has("thing") or first(tokens, "link"))
    ):
        return False  # A scene called Cosy, or an ordinary rule about the leak sensor.
    lacking = [
        one.start
        for one in seeks
        if line.at(one.start, "request", "seeking") and "not" in line.texts[: one.start]
    ]
    own = (line[lacking[0] if lacking else 0 : cue.start] + line[cue.end :]).tokens(scope)
    return not any(_is_specific(token) for token in _outside_the_event(own))


def _outside_the_event(tokens: Tokens) -> Tokens:
    """ "When the front door opens" names a device, but none to act on."""
    link = next((at for at, token in enumerate(tokens) if token.has("link")), len(tokens))
    orders = (
        at
        for at in range(link + 2, len(tokens))
        if tokens[at].has("verb", "carry", "notify", "want")
        and not tokens[at].inflected
        and not tokens[at - 1].has("people")
    )
    return [*tokens[:link], *tokens[next(orders, len(tokens)) :]]


def _is_specific(token: Token) -> bool:
    return bool(
        (token.has("thing", "colour", "person", "everything", "name")
        and not token.has("place"))
        or token.value
        or token.length
    )


def _occasion(goal: Goal, plan: Plan, tokens: Tokens, scope: Scope) -> tuple[Part, ...] | None:
    """The speaker's own "when" and "if", in place of ours or beside them. None if they weren't understood."""
    start = next((at for at, token in enumerate(tokens) if token.has("link") or token.timing), len(tokens))
    clause = [token for token in tokens[start:] if not token.has("notify") or token.has("carry")]
    if goal in _OWN_EVENT:
        return (
            *plan.when,
            *(
                part
                for token in clause
                for part in token.timing
                if isinstance(part, Timing | Daypart) and goal is Goal.SECURITY
            ),
        )
    end = next(
        (
            at
            for at in range(2, len(clause))
            if clause[at].has("want", "request") or clause[at].text == "make"
        ),
        len(clause),
    )
    said = (
        tuple(part for part in read_sentence(clause[:end], scope).parts if isinstance(part, Fact | Timing))
        if clause
        else ()
    )
    if first(clause, "link") and not said:
        return None
    if goal is Goal.LIVED_IN:
        return (*plan.when, *(part for part in said if isinstance(part, Timing)))
    starts = any(isinstance(part, Clock | Fact) for part in said)
    has_days = any(isinstance(part, Days) for part in said)
    return (
        said
        if starts
        else (*(part for part in plan.when if not (has_days and isinstance(part, Days))), *said)
    )
