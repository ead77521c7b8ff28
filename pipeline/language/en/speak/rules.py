"""A whole rule as a few sentences."""

from collections.abc import Sequence
from dataclasses import replace

from rule_engine import rule as r
from rule_engine.shapes import branches, usual_mode, waits
from rule_engine.tree import children, rewrite

from .actions import sequence
from .conditions import all_of
from .triggers import any_trigger, trigger_phrase
from .units import day, duration, quoted, sentence, weekdays, words
from .voice import Voice

_SHORTEST_DAY_SECONDS = 22 * 3600
_STARTS_OFF = "It is switched off whenever Home Assistant starts."
_MODES = {
    "single": "While it's running, it ignores new triggers.",
    "restart": "A new trigger makes it start over.",
    "queued": "A new trigger waits its turn.",
    "parallel": "Each trigger starts a run of its own.",
}


def rule_text(rule: r.Rule, voice: Voice) -> str:
    if rule.blueprint is not None or any("use_blueprint" in str(key) for key in rule.unread):
        return _blueprint(rule, voice)
    if "value" in rule.unread and not (rule.triggers or rule.actions):
        return sentence(f"this automation is {voice.unread(rule, 'value')}")
    live = live_parts(rule)
    parts = branches(replace(live, conditions=(), unread={}))
    if len(parts) == 1 or not all(part.triggers for part in parts):
        said = [part_text(live, voice)]
    else:
        said = [part_text(part, voice) for part in parts]
        said += [sentence(f"all of that only if {all_of(live.conditions, voice)}")] if live.conditions else []
    said += [mode_text(live), _STARTS_OFF if rule.starts_on is False else ""]
    said += [sentence(f"one part is disabled: {node_text(node, voice)}") for node in _switched_off(rule)]
    said += [sentence(caveats.strip()[1:-1])] if (caveats := voice.caveats(rule)) else []
    return " ".join(filter(None, said))


def live_parts(rule: r.Rule) -> r.Rule:
    return rewrite(rule, lambda node: node if node.enabled else None)


def mode_text(rule: r.Rule) -> str:
    if not waits(rule) or rule.mode == usual_mode(rule) or _over_before_next_run(rule):
        return ""
    return _MODES.get(rule.mode, "")


def _over_before_next_run(rule: r.Rule) -> bool:
    """A rule that runs once a day, and waits for less than that, never overlaps with itself."""
    delays = [step.duration for step in rule.actions if isinstance(step, r.Delay) and step.duration]
    return (
        all(map(_is_daily, rule.triggers))
        and sum(len(trigger.at) if isinstance(trigger, r.TimeTrigger) else 1 for trigger in rule.triggers)
        == 1
        and len(delays) == sum(map(waits, rule.actions))
        and sum(delay.total_seconds() for delay in delays) < _SHORTEST_DAY_SECONDS
    )


def node_text(node: r.Node, voice: Voice) -> str:
    if isinstance(node, r.Trigger):
        return trigger_phrase(node, voice)
    if isinstance(node, r.Condition):
        return f"if {all_of([node], voice)}"
    assert isinstance(node, r.Action)
    return sequence([node], voice)


def part_text(rule: r.Rule, voice: Voice) -> str:
    opening, conditions = _opening(rule, voice)
    limits = [node for node in conditions if isinstance(node, r.CooldownCondition) and not node.unread]
    conditions = [node for node in conditions if node not in limits]
    opening += "".join(f", at most once in {duration(limit.period)}" for limit in limits)
    condition = f", if {all_of(conditions, voice)}" if conditions else ""
    return sentence(f"{opening}{condition}, I'll {sequence(rule.actions, voice)}")


def _opening(rule: r.Rule, voice: Voice) -> tuple[str, Sequence[r.Condition]]:
    """The triggers, with their days where those read better there, and the other conditions."""
    if not rule.triggers:
        source = voice.unread(rule, "triggers", "trigger")
        return f"on triggers from {source}" if source else "only when started by hand", rule.conditions
    said, conditions = any_trigger(rule.triggers, voice), list(rule.conditions)
    if not all(map(_is_daily, rule.triggers)):
        return said, conditions
    for condition in conditions:
        others = [other for other in conditions if other is not condition]
        match condition:
            case r.DateCondition(first, last) if first and first == last and not condition.unread:
                when = day(first, voice.today)
                when = when if when in ("today", "tomorrow") else f"on {when}"
                return f"{when} only, {said}", others
            case r.TimeCondition(None, None, days) if days and not condition.unread:
                return f"{weekdays(days)} {said}", others
    calendar = (r.DateCondition, r.SeasonCondition)
    return (
        said if any(isinstance(node, calendar) for node in conditions) else f"every day {said}"
    ), conditions


def _is_daily(trigger: r.Trigger) -> bool:
    if isinstance(trigger, r.TimeTrigger):
        return not (trigger.weekdays or trigger.unread or any(isinstance(at, str) for at in trigger.at))
    return isinstance(trigger, r.SunTrigger)


def _switched_off(node: r.Node) -> list[r.Node]:
    inside = [child for group in children(node).values() for child in group]
    return [found for child in inside for found in (_switched_off(child) if child.enabled else [child])]


def _blueprint(rule: r.Rule, voice: Voice) -> str:
    name = (rule.blueprint or "").rpartition("/")[2].removesuffix(".yaml")
    said = voice.admit(
        rule.blueprint, f"it follows the blueprint {quoted(words(name))}, whose steps I can't see"
    )
    inputs = sentence(f"its inputs are {voice.settings(rule.inputs)}") if rule.inputs else ""
    return f"{sentence(said + voice.caveats(rule))} {inputs}".strip()
