"""From whole parts to rules. What happens at a moment is the event; what holds is a condition."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import time, timedelta
from itertools import pairwise, permutations

from rule_engine import rule as r
from rule_engine.tree import rewrite

from ..meaning.parts import (
    ASK,
    Clock,
    Dates,
    Days,
    Deed,
    Do,
    Every,
    Fact,
    Hole,
    Join,
    Link,
    Otherwise,
    Part,
    Question,
    Season,
    Status,
    TimeOfDay,
    Timing,
    Unclear,
    Verb,
    Wait,
    Window,
)
from .branching import Branch, branches_of, is_moment
from .nodes import NO_WORDS, actions_for, conditions_for, reversed_fact, triggers_for, undoing
from .state import Scene

SHORTEST_ONE_OFF = timedelta(minutes=2)
"""A shorter wait is simply waited out."""
_REVERSALS = (
    {Verb.ON, Verb.OFF},
    {Verb.ON, Verb.STOP},
    {Verb.OPEN, Verb.CLOSE},
    {Verb.ON, Verb.CLOSE},
    {Verb.OPEN, Verb.OFF},
)
_BRINGS: dict[Verb | None, tuple[Status, ...]] = {
    Verb.ON: (Status.ON, Status.RUNNING, Status.DETECTED),
    Verb.OFF: (Status.OFF, Status.STOPPED, Status.CLEAR),
    Verb.OPEN: (Status.OPEN,),
    Verb.CLOSE: (Status.CLOSED,),
}
_BACKGROUND = ("sun.", "person.", "zone.", "input_boolean.", "alarm_control_panel.")


def is_for_now(parts: Sequence[Part], checks_now: bool) -> bool:
    """Whether it is a command: nothing in it says when."""
    cues = [part for part in parts if isinstance(part, Fact | Timing) and part.link is not Link.UNTIL]
    first = parts[0] if parts else None
    if any(isinstance(part, Unclear) and part.link is not Link.NONE for part in parts):
        return False
    if isinstance(first, Wait) and (first.duration is ASK or first.duration >= SHORTEST_ONE_OFF):
        return False
    if not cues:
        return any(isinstance(part, Deed) for part in parts)
    facts = [
        cue
        for cue in cues
        if isinstance(cue, Fact) and not is_moment(cue) and cue.link in (Link.IF, Link.ONLY_IF)
    ]
    return checks_now and len(facts) == len(cues)


def compose(parts: Sequence[Part], scene: Scene) -> tuple[r.Rule, ...] | Question:
    branches = branches_of(_with_one_off(_with_ending_implied(parts), scene))
    rules: list[r.Rule] = []
    for at, branch in enumerate(branches):
        if not any(isinstance(deed, Deed) for deed in branch.deeds):
            return Question(Hole.ACTION)
        if undone := undone_at_once(branch.deeds) or _done_already(branch):
            return Question(Hole.MEANING, undone)
        if branch.otherwise:
            continue
        alternative = next((other for other in branches[at + 1 : at + 2] if other.otherwise), None)
        built = _rules(branch, alternative, scene, ended_later=_is_ended_later(branch, branches[at + 1 :]))
        if isinstance(built, Question):
            return built
        rules += built
    if _at_odds(rules, scene):
        return Question(Hole.MEANING, next(part for part in reversed(parts) if isinstance(part, Deed)))
    return tuple(worded(rule, scene) for rule in rules)


def _at_odds(rules: Sequence[r.Rule], scene: Scene) -> bool:
    """Two of them switch one device on and off at the same moment, so something was misread."""
    return any(
        one.conditions == other.conditions
        and any(trigger in other.triggers for trigger in one.triggers)
        and any(call in other.actions for call in undoing(one.actions[:1], scene.home))
        for one, other in permutations(rules, 2)
    )


def worded(rule: r.Rule, scene: Scene) -> r.Rule:
    def word(node: r.Node) -> r.Node:
        if isinstance(node, r.Notify | r.Announce) and node.message == NO_WORDS and node.source is None:
            return replace(node, message=scene.wording.message(rule, scene.home, scene.now))
        return node

    return rewrite(rule, word)


def _with_one_off(parts: Sequence[Part], scene: Scene) -> list[Part]:
    """ "In twenty minutes", with no event, is a time and a date."""
    parts = list(parts)
    wait = next((part for part in parts if isinstance(part, Wait)), None)
    if (
        wait
        and isinstance(wait.duration, timedelta)
        and not any(
            isinstance(part, Fact | Clock | Every) and part.link is not Link.ONLY_IF for part in parts
        )
        and not any(isinstance(part, Deed) for part in parts[: parts.index(wait)])
    ):
        then = (scene.now + wait.duration + timedelta(seconds=30)).replace(second=0, microsecond=0)
        parts[parts.index(wait) : parts.index(wait) + 1] = [
            Clock(TimeOfDay(then.time())),
            Dates(then.date(), then.date()),
        ]
    today = scene.now.date()
    small_hours = any(
        isinstance(part, Clock)
        and part.when is not ASK
        and isinstance(part.when.at, time)
        and part.when.at < min(time(5), scene.now.time())
        for part in parts
    )
    if small_hours and Dates(today, today) in [
        replace(part, join=Join.AND, link=Link.NONE) for part in parts
    ]:
        tomorrow = today + timedelta(days=1)  # "Tonight at one".
        parts = [Dates(tomorrow, tomorrow) if isinstance(part, Dates) else part for part in parts]
    return parts


def _rules(
    branch: Branch, alternative: Branch | None, scene: Scene, ended_later: bool
) -> list[r.Rule] | Question:
    home = scene.home
    cues = [*branch.cues, *(part for part in branch.until if isinstance(part, Dates))]
    until = [part for part in branch.until if not isinstance(part, Dates)]
    deeds = _waits_first(branch.deeds)
    if any(isinstance(part, Window) for part in until):  # "For eight hours, so until five" has one end.
        deeds = [replace(deed, lasting=None) if isinstance(deed, Do) else deed for deed in deeds]
    actions = actions_for(deeds, scene)
    undone = actions_for(alternative.deeds, scene) if alternative else tuple(undoing(actions, home))
    events = _events(cues)
    lasting = [cue for cue in cues if isinstance(cue, Fact) and cue.link is Link.WHILE]
    if (
        not any(map(is_moment, cues))
        and undone
        and (bool(lasting) != bool(events))
        and (lasting or alternative)
    ):
        return _while(cues, actions, undone, scene)[: 1 if ended_later else 2]
    if not events and lasting:
        events = _events([replace(cue, link=Link.WHEN) for cue in lasting])
        cues = [cue for cue in cues if cue not in lasting] + events
    if not events:
        return _scheduled(cues, until, actions, undone, scene)
    interval = next((cue for cue in cues if isinstance(cue, Every) and cue not in events), None)
    rest = [cue for cue in cues if cue is not interval and (cue not in events or _also_holds(cue, events))]
    rest = [replace(cue, held=None) if cue in events and isinstance(cue, Fact) else cue for cue in rest]
    triggers = _merged([trigger for event in events for trigger in triggers_for(event, home)])
    conditions = conditions_for(_detached(rest), home)
    if interval:
        return [
            r.Rule(triggers, conditions, _repeated(actions, interval, until or events, bool(until), scene))
        ]
    if alternative:
        return _either_way(triggers, conditions, actions, undone, events, scene)
    rules = [r.Rule(triggers, conditions, actions)]
    if until:
        if not undone:
            return Question(Hole.MEANING, until[0])
        rules.append(_ending(until, cues, events, undone, scene))
    return rules


def _waits_first(deeds: Sequence[Part]) -> list[Part]:
    """A wait that was said last, with nothing after it, was meant for the deed before it."""
    deeds = _ended_once(deeds)
    if len(deeds) > 1 and isinstance(deeds[-1], Wait):
        wait = deeds.pop()
        deeds.insert(0 if wait.link is Link.WHEN else len(deeds) - 1, wait)
    return deeds


def _is_background(fact: Fact) -> bool:
    return all(key.startswith(_BACKGROUND) for key in fact.subject.entities)


def _events(cues: Sequence[Part]) -> list[Part]:
    facts = [cue for cue in cues if isinstance(cue, Fact) and cue.link not in (Link.ONLY_IF, Link.WHILE)]
    clocks: list[Part] = [cue for cue in cues if isinstance(cue, Clock) and not cue.negated]
    moments = [fact for fact in facts if is_moment(fact)]
    if clocks:
        first: Part = clocks[0]
    elif moments:
        first = min(
            moments,
            key=lambda fact: (
                fact.link is Link.IF,
                fact.negated and not fact.held,
                fact.subject.entities == ("sun.sun",),
            ),
        )
    elif intervals := [cue for cue in cues if isinstance(cue, Every)]:
        return [*intervals[:1]]
    else:
        facts = facts or [
            cue
            for cue in cues
            if isinstance(cue, Fact) and cue.link is Link.ONLY_IF and not cue.negated and len(cues) == 1
        ]
        on_days = any(isinstance(cue, Days) for cue in cues) and all(fact.link is Link.IF for fact in facts)
        facts = [fact for fact in facts if not _is_background(fact)] or facts * (not on_days)
        facts = [fact for fact in facts if fact.link is not Link.IF] or facts
        return [*facts]
    return list(dict.fromkeys([*clocks, *_alternatives(first, cues)]))


def _alternatives(event: Part, cues: Sequence[Part]) -> list[Part]:
    """The event with those that "or" ties to it, or that "and when" adds."""
    at = cues.index(event)
    start = end = at
    while start and cues[start].join is Join.OR and isinstance(cues[start - 1], Fact | Clock):
        start -= 1
    while end + 1 < len(cues) and cues[end + 1].join is Join.OR and isinstance(cues[end + 1], Fact | Clock):
        end += 1
    return list(cues[start : end + 1])


def _also_holds(event: Part, events: Sequence[Part]) -> bool:
    """Of "A and B", either may come last, so each is both an event and a condition."""
    if not isinstance(event, Fact):
        return False
    several = event.subject.every and len(event.subject.entities) > 1
    return several or any(other.join is not Join.OR and isinstance(other, Fact) for other in events[1:])


def _detached(conditions: Sequence[Part]) -> list[Part]:
    return [replace(cue, join=Join.AND) if not at else cue for at, cue in enumerate(conditions)]


def _merged(triggers: Sequence[r.Trigger]) -> tuple[r.Trigger, ...]:
    merged: list[r.Trigger] = []
    for trigger in dict.fromkeys(triggers):
        last = merged[-1] if merged else None
        if (
            isinstance(last, r.StateTrigger | r.NumericTrigger)
            and isinstance(trigger, type(last))
            and replace(trigger, entities=last.entities) == last
        ):
            merged[-1] = replace(last, entities=(*last.entities, *trigger.entities))
        else:
            merged.append(trigger)
    return tuple(merged)


def _while(
    cues: Sequence[Part], actions: tuple[r.Action, ...], undone: tuple[r.Action, ...], scene: Scene
) -> list[r.Rule]:
    """On when the facts come to hold, and off when they stop."""
    home = scene.home
    facts = [cue for cue in cues if isinstance(cue, Fact) and cue.link is not Link.ONLY_IF]
    either = any(fact.join is Join.OR for fact in facts[1:])
    checked = [
        cue for cue in cues if cue not in facts or (len(facts) > 1 and not either) or _also_holds(cue, ())
    ]
    ends = [replace(reversed_fact(fact), join=Join.AND) for fact in facts]
    all_ended = [end for end in ends if either or _also_holds(end, ())]
    return [
        r.Rule(
            _merged([t for fact in facts for t in triggers_for(fact, home)]),
            conditions_for(checked, home),
            actions,
        ),
        r.Rule(
            _merged([t for end in ends for t in triggers_for(end, home)]),
            conditions_for(all_ended, home),
            undone,
        ),
    ]


def _either_way(
    triggers: tuple[r.Trigger, ...],
    conditions: tuple[r.Condition, ...],
    actions: tuple[r.Action, ...],
    others: tuple[r.Action, ...],
    events: Sequence[Part],
    scene: Scene,
) -> list[r.Rule]:
    if conditions:
        return [r.Rule(triggers, (), (r.If(conditions, actions, others),))]
    ends = [
        t
        for event in events
        if isinstance(event, Fact)
        for t in triggers_for(reversed_fact(event), scene.home)
    ]
    return [r.Rule(triggers, (), actions), r.Rule(_merged(ends), (), others)]


def _repeated(
    actions: tuple[r.Action, ...], interval: Part, facts: Sequence[Part], until: bool, scene: Scene
) -> tuple[r.Action, ...]:
    assert isinstance(interval, Every) and isinstance(interval.period, timedelta)
    parts = [
        replace(fact, held=None)
        if isinstance(fact, Fact)
        else Window(start=fact.end)
        if isinstance(fact, Window)
        else fact
        for fact in facts
    ]
    conditions, body = conditions_for(parts, scene.home), (*actions, r.Delay(interval.period))
    if not conditions:
        return actions
    return (r.Repeat(body, until=conditions) if until else r.Repeat(body, while_=conditions),)


def _ending(
    until: Sequence[Part],
    cues: Sequence[Part],
    events: Sequence[Part],
    undone: tuple[r.Action, ...],
    scene: Scene,
) -> r.Rule:
    ends = [Clock(part.end) if isinstance(part, Window) and part.end else part for part in until]
    triggers = _merged([trigger for end in ends for trigger in triggers_for(end, scene.home)])
    starts = [event.when for event in events if isinstance(event, Clock)]
    if not starts or not isinstance(ends[0], Clock):
        return r.Rule(triggers, (), undone)
    return r.Rule(triggers, _on_closing_days(cues, starts[0], ends[0].when, scene), undone)


def _on_closing_days(
    cues: Sequence[Part], start: object, end: object, scene: Scene
) -> tuple[r.Condition, ...]:
    """What began on Friday night ends on Saturday morning."""
    hours = [
        one.at.hour + one.at.minute / 60 if isinstance(one.at, time) else {"sunrise": 6, "sunset": 18}[one.at]
        for one in (start, end)
        if isinstance(one, TimeOfDay)
    ]
    overnight = len(hours) == 2 and hours[1] < hours[0] and hours[1] < 12
    found = []
    for condition in conditions_for(
        [cue for cue in cues if isinstance(cue, Days | Dates | Season)], scene.home
    ):
        if overnight and isinstance(condition, r.TimeCondition):
            days = tuple(day for at, day in enumerate(r.WEEKDAYS) if r.WEEKDAYS[at - 1] in condition.weekdays)
            condition = replace(condition, weekdays=days)
        elif overnight and isinstance(condition, r.DateCondition):
            condition = r.DateCondition(
                *(day and day + timedelta(days=1) for day in (condition.first, condition.last))
            )
        found.append(condition)
    modes = [
        cue for cue in cues if isinstance(cue, Fact) and cue.subject.entities[0].startswith("input_boolean.")
    ]
    return (*found, *conditions_for(modes, scene.home))


def _scheduled(
    cues: Sequence[Part],
    until: Sequence[Part],
    actions: tuple[r.Action, ...],
    undone: tuple[r.Action, ...],
    scene: Scene,
) -> list[r.Rule] | Question:
    """With no event, a stretch of time is on and off again: two time triggers, never a delay."""
    windows = [
        cue
        for cue in cues
        if isinstance(cue, Window) and not cue.negated and isinstance(cue.start, TimeOfDay)
    ]
    if not windows:
        timed = any(isinstance(cue, Days | Dates | Season) for cue in cues) and not any(
            isinstance(cue, Fact) for cue in cues
        )
        return Question(Hole.TIME if timed else Hole.EVENT)
    others = [cue for cue in cues if cue not in windows]
    rules: list[r.Rule] = []
    for window in windows:
        assert window.start is not None
        start = Clock(window.start)
        rules.append(r.Rule(triggers_for(start, scene.home), conditions_for(others, scene.home), actions))
        ends = [window] if window.end else until
        if ends and not undone:
            return Question(Hole.EVENT)
        rules += [_ending(ends, others, [start], undone, scene)] if ends else []
    return rules


def command_for(parts: Sequence[Part], scene: Scene) -> tuple[r.Action, ...]:
    """The actions of a command for now; an "until" is waited for in Home Assistant."""
    actions = actions_for(
        _waits_first([part for part in parts if isinstance(part, Deed | Wait)]), scene, right_now=True
    )
    until = [part for part in parts if part.link is Link.UNTIL and isinstance(part, Fact | Window)]
    if not until:
        return actions
    ends = [Clock(part.end) if isinstance(part, Window) and part.end else part for part in until]
    waiting = r.WaitFor(_merged([trigger for end in ends for trigger in triggers_for(end, scene.home)]))
    return (*actions, waiting, *undoing(actions, scene.home))


def present_conditions(parts: Sequence[Part], scene: Scene) -> tuple[r.Condition, ...]:
    return conditions_for(
        [part for part in parts if isinstance(part, Fact) and part.link is not Link.UNTIL], scene.home
    )


def _is_ended_later(branch: Branch, later: Sequence[Branch]) -> bool:
    """The speaker went on to say when it stops, so that is not ours to supply."""
    own = {key for deed in branch.deeds if isinstance(deed, Do) for key in deed.target.entities}
    return any(
        isinstance(deed, Do) and own & set(deed.target.entities)
        for other in later
        if not other.otherwise
        for deed in other.deeds
    )


def _with_ending_implied(parts: Sequence[Part]) -> Sequence[Part]:
    """A stretch of time ends what it starts, so "and off again afterwards" adds nothing."""
    scheduled = any(isinstance(part, Window) and part.start and part.end for part in parts) and not any(
        isinstance(part, Fact | Clock | Wait | Otherwise) for part in parts
    )
    last = parts[-1] if parts else None
    started = {
        key for part in parts if isinstance(part, Do) and part.verb is Verb.ON for key in part.target.entities
    }
    repeats = isinstance(last, Do) and last.verb is Verb.OFF and started.issuperset(last.target.entities)
    return parts[:-1] if scheduled and repeats else parts


def _ended_once(deeds: Sequence[Part]) -> list[Part]:
    """ "Give it four hours and then turn it off" has one ending."""
    kept: list[Part] = []
    for deed in deeds:
        last = kept[-1] if kept else None
        if (
            isinstance(last, Do)
            and isinstance(deed, Do)
            and _reverses(last, deed)
            and (last.lasting or deed.lasting)
        ):
            kept[-1] = replace(last, lasting=last.lasting or deed.lasting)
        else:
            kept.append(deed)
    return kept


def _reverses(one: Do, other: Do) -> bool:
    return one.target.entities == other.target.entities and {one.verb, other.verb} in _REVERSALS


def undone_at_once(deeds: Sequence[Part]) -> Part | None:
    """On and then off, with nothing between: when it should go off was missed."""
    pairs = pairwise(_waits_first([part for part in deeds if isinstance(part, Deed | Wait)]))
    return next(
        (
            other
            for one, other in pairs
            if isinstance(one, Do)
            and isinstance(other, Do)
            and _reverses(one, replace(other, target=one.target))
            and set(one.target.entities) <= set(other.target.entities)
        ),
        None,
    )


def _done_already(branch: Branch) -> Part | None:
    """ "When the lamp turns on, turn on the lamp" is nothing that anyone asks for."""
    facts = [cue for cue in _events(branch.cues) if isinstance(cue, Fact) and not cue.negated]
    plain = (
        one for one in branch.deeds if isinstance(one, Do) and not (one.values or one.mode or one.lasting)
    )
    return next(
        (
            deed
            for deed in plain
            for fact in facts
            if fact.subject.entities == deed.target.entities and fact.status in _BRINGS.get(deed.verb, ())
        ),
        None,
    )
