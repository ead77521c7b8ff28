"""Whole shapes of rule, recognised from the tree and never stored."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date
from itertools import combinations

from .format import read_rule
from .home import NO_VALUE, Home, domain_of
from .rule import (
    Action,
    And,
    Call,
    Choose,
    Condition,
    CooldownCondition,
    DateCondition,
    Delay,
    Node,
    Not,
    NumericTrigger,
    OnceADayCondition,
    Option,
    RandomDelay,
    Repeat,
    Rule,
    StateCondition,
    StateTrigger,
    SunTrigger,
    TimeTrigger,
    Trigger,
    TriggerCondition,
    WaitFor,
    WaitTemplate,
    WaitUntil,
)
from .tree import entities_of, rewrite, walk

PRESSED = frozenset({"event", "button", "input_button", "scene"})
"""Domains whose state is the time of the last press, and `unknown` until the first."""
HAZARDS = frozenset({"smoke", "gas", "carbon_monoxide", "moisture"})
_WAITS = (Delay, RandomDelay, WaitFor, WaitTemplate, WaitUntil, Repeat)
_SHORTEST_DAY_SECONDS = 22 * 3600
_NEED_THEIR_OWN = (CooldownCondition, OnceADayCondition, TriggerCondition)


def combine(rules: Sequence[Rule]) -> Rule:
    """Several when/if/then parts as one automation, which acts as they would if `combinable`."""
    if len(rules) == 1:
        return rules[0]
    triggers: list[Trigger] = []
    options: list[Option] = []
    groups: dict[str, list[Rule]] = {}
    for part in rules:
        # Alternatives share a trigger, or the first one's action could make the second one's condition true.
        key = next((key for key, group in groups.items() if all(_either(part, one) for one in group)), None)
        if key is None:
            key = _free_id(part, groups)
            triggers += [replace(trigger, id=key) for trigger in part.triggers]
        groups.setdefault(key, []).append(part)
        options.append(Option((TriggerCondition((key,)), *part.conditions), part.actions))
    first = rules[0]
    rule = Rule(tuple(triggers), (), (Choose(tuple(options)),), id=first.id, alias=first.alias)
    return replace(rule, mode=usual_mode(rule))


def combinable(rules: Sequence[Rule]) -> bool:
    """False where parts need a timer, a last run or trigger ids of their own, and so an automation each."""
    if len(rules) == 1:
        return True
    if any(isinstance(node, _NEED_THEIR_OWN) for part in rules for node in walk(part)):
        return False
    return not any(map(_is_timed, rules)) or _may_restart(rules)


def branches(rule: Rule) -> tuple[Rule, ...]:
    """The parts that `combine` would make this rule from, or else the rule alone."""
    match rule.actions:
        case (Choose(options, (), enabled=True) as choose,) if len(options) > 1 and not choose.unread:
            pass
        case _:
            return (rule,)
    parts: list[tuple[set[str], Rule]] = []
    for option in options:
        match option.conditions:
            case (TriggerCondition(ids, enabled=True) as which, *rest) if not which.unread:
                own = tuple(replace(trigger, id=None) for trigger in rule.triggers if trigger.id in ids)
                parts.append((set(ids), Rule(own, (*rule.conditions, *rest), option.actions)))
            case _:
                return (rule,)
    faithful = (
        {trigger.id for trigger in rule.triggers} == {key for ids, _ in parts for key in ids}
        and not any(option.unread for option in options)
        and not any(isinstance(node, TriggerCondition) for _, part in parts for node in walk(part))
        and all(not ids & others or _exclusive(a, b) for (ids, a), (others, b) in combinations(parts, 2))
    )
    return tuple(part for _, part in parts) if faithful else (rule,)


def finish(rule: Rule, home: Home) -> Rule:
    """Guard new triggers against `unavailable`, and give a new rule, or a newly waiting one, its mode."""
    # What a run waits for is not guarded: it would wait for ever for a change that it slept through.
    rule = replace(rule, triggers=tuple(one for trigger in rule.triggers for one in _guard(trigger, home)))
    rule = rewrite(rule, lambda node: _guard_presses(node) if isinstance(node, WaitFor) else node)
    pauses = [node for node in walk(rule) if isinstance(node, _WAITS)]
    newly_waits = bool(pauses) and all(node.source is None for node in pauses)
    if (rule.source is None and rule.mode == "single") or (newly_waits and rule.mode in ("single", "queued")):
        return replace(rule, mode=usual_mode(rule))
    return rule


def usual_mode(rule: Rule) -> str:
    """The mode that we give a rule of this shape, and that a read-back therefore leaves unsaid."""
    parts = branches(replace(rule, conditions=()))
    if len(parts) == 1:
        return "restart" if waits(rule) else "single"
    if not waits(rule):
        return "queued"
    return "restart" if any(map(_is_timed, parts)) and _may_restart(parts) else "parallel"


def waits(node: Node) -> bool:
    """Whether a run can last long enough for its mode to matter."""
    return any(isinstance(part, _WAITS) and part.enabled for part in walk(node))


def may_overlap(rule: Rule) -> bool:
    """Whether a trigger can come during a run. One that runs once a day, and waits less, never has that."""
    delays = [step.duration for step in rule.actions if isinstance(step, Delay) and step.duration]
    starts = sum(len(trigger.at) if isinstance(trigger, TimeTrigger) else 1 for trigger in rule.triggers)
    return waits(rule) and not (
        all(map(is_daily, rule.triggers))
        and starts == 1
        and len(delays) == sum(map(waits, rule.actions))
        and sum(delay.total_seconds() for delay in delays) < _SHORTEST_DAY_SECONDS
    )


def is_daily(trigger: Trigger) -> bool:
    if isinstance(trigger, TimeTrigger):
        return not (trigger.weekdays or trigger.unread or any(isinstance(at, str) for at in trigger.at))
    return isinstance(trigger, SunTrigger)


def expiry(rule: Rule) -> date | None:
    """The last day on which the rule can act, if there is one."""
    ends = [min(_last_days(part.conditions), default=None) for part in branches(rule)]
    return None if None in ends else max(end for end in ends if end)


def _last_days(conditions: Iterable[Condition]) -> Iterable[date]:
    for condition in conditions:
        match condition:
            case DateCondition(last=date() as last, enabled=True) if not condition.unread:
                yield last
            case And(inner, enabled=True) if not condition.unread:
                yield from _last_days(inner)


def _either(one: Rule, other: Rule) -> bool:
    return one.triggers == other.triggers and _exclusive(one, other)


def _exclusive(one: Rule, other: Rule) -> bool:
    return any(_opposed(a, b) or _opposed(b, a) for a in one.conditions for b in other.conditions)


def _opposed(one: Condition, other: Condition) -> bool:
    if any(node.unread or not node.enabled for condition in (one, other) for node in walk(condition)):
        return False
    if isinstance(one, Not):
        return other in one.conditions
    return (
        isinstance(one, StateCondition)
        and isinstance(other, StateCondition)
        and (one.entities, one.attribute) == (other.entities, other.attribute)
        and (len(one.entities) == 1 or "all" in (one.match, other.match))
        and not set(one.states) & set(other.states)
    )


def _free_id(part: Rule, taken: Iterable[str]) -> str:
    """Named after what the part does, since Home Assistant's editor shows it."""
    call = next((node for node in part.actions if isinstance(node, Call)), None)
    name = call.action.partition(".")[2] if call else "part"
    used = set(taken)
    names = (name if number == 1 else f"{name}_{number}" for number in range(1, len(used) + 2))
    return next(candidate for candidate in names if candidate not in used)


def _is_timed(part: Rule) -> bool:
    """Acts, waits, and acts on the same thing again."""
    return any(
        waits(step) and _acted_on(part.actions[:index]) & _acted_on(part.actions[index + 1 :])
        for index, step in enumerate(part.actions)
    )


def _may_restart(parts: Sequence[Rule]) -> bool:
    """Cutting a wait short is harmless only if whatever cuts it takes over the same devices."""
    devices = _acted_on(parts[0].actions)
    return all(
        not part.conditions
        and _acted_on(part.actions[:1]) == _acted_on(part.actions) == devices
        and all(isinstance(step, Call | Delay | WaitFor) for step in part.actions)
        and isinstance(part.actions[0], Call)
        for part in parts
        if part.actions
    ) and all(part.actions for part in parts)


def _acted_on(actions: Iterable[Action]) -> set[str]:
    calls = (node for action in actions for node in walk(action) if isinstance(node, Call))
    return {entity_id for call in calls for entity_id in entities_of(call)}


def _guard(trigger: Trigger, home: Home) -> list[Trigger]:
    """One trigger, or several where its entities need different guards."""
    if not isinstance(trigger, StateTrigger | NumericTrigger) or trigger.attribute or not trigger.entities:
        return [trigger]
    if trigger.source is not None:
        if not _outgrew_its_guards(trigger):
            return [trigger]
        if isinstance(trigger, StateTrigger):
            trigger = replace(trigger, not_from=(), not_to=())
    kinds: dict[str, list[str]] = {}
    for entity_id in trigger.entities:
        kinds.setdefault(_kind(entity_id, home), []).append(entity_id)
    return [_guarded(replace(trigger, entities=tuple(ids)), kind) for kind, ids in kinds.items()]


def _outgrew_its_guards(trigger: StateTrigger | NumericTrigger) -> bool:
    """It was stored with our guards, and has since been pointed at other entities or states."""
    match trigger, *read_rule({"triggers": [trigger.source]}).triggers:
        case NumericTrigger(), NumericTrigger(skips_gaps=True) as stored:
            return trigger.entities != stored.entities
        case StateTrigger() as new, StateTrigger() as old:
            ours = bool(old.not_from or old.not_to) and {*new.not_from, *new.not_to} <= set(NO_VALUE)
            return ours and (new.entities, new.to, new.from_) != (old.entities, old.to, old.from_)
    return False


def _kind(entity_id: str, home: Home) -> str:
    domain = domain_of(entity_id)
    device_class = entity.device_class if (entity := home.entities.get(entity_id)) else None
    if domain == "binary_sensor" and device_class in HAZARDS:
        return "hazard"
    if domain == "sensor" and device_class == "carbon_monoxide":
        return "hazard"
    return "pressed" if domain in PRESSED else "count" if domain == "zone" else "ordinary"


def _guarded(trigger: StateTrigger | NumericTrigger, kind: str) -> Trigger:
    if isinstance(trigger, NumericTrigger):
        return replace(trigger, skips_gaps=kind == "ordinary" and not trigger.unread)
    if set(NO_VALUE) & {*trigger.to, *trigger.from_}:
        return trigger
    if kind == "hazard" and trigger.from_ == ("off",):
        trigger = replace(trigger, from_=(), to=("on",))
    sounds_alarm = kind == "hazard" and trigger.to != ("off",)
    returning = () if sounds_alarm else ("unavailable",) if kind == "pressed" else NO_VALUE
    return replace(
        trigger,
        not_from=() if trigger.from_ else tuple(dict.fromkeys((*trigger.not_from, *returning))),
        not_to=() if trigger.to else tuple(dict.fromkeys((*trigger.not_to, *NO_VALUE))),
        ignores_attributes=False,
    )


def _guard_presses(wait: WaitFor) -> WaitFor:
    """A press can't be slept through, and a button that drops out must not count as pressed."""

    def guarded(trigger: Trigger) -> Trigger:
        if not isinstance(trigger, StateTrigger) or trigger.source or trigger.attribute:
            return trigger
        return _guarded(trigger, "pressed") if set(map(domain_of, trigger.entities)) <= PRESSED else trigger

    return replace(wait, triggers=tuple(map(guarded, wait.triggers)))
