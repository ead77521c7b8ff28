"""The part of a timed automation that finishes, when Home Assistant starts, what its stop cut short.

It is made from the rule alone, so reading takes it off again wherever it is exactly what would be written.
All that outlives a stop is the time of each automation's last run, so that is what it goes by.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, time, timedelta
from typing import Any

from .. import rule as r
from ..home import NO_VALUE, Config, domain_of
from ..overdue import may_be_late, results
from ..tree import nodes
from .forms import ACTIONS, CONDITIONS

_TRIGGER = {"trigger": "homeassistant", "event": "start", "id": "after_restart"}
_RESTARTED = {"condition": "trigger", "id": "after_restart"}
_KEEP_LAST_RUN = {"action": "homeassistant.save_persistent_states", "continue_on_error": True}
"""Otherwise the time of the last run reaches the disk every quarter of an hour, and a power cut loses it."""
_MISSED = "Say that it is too late"
_NOW, _LAST_RUN = "as_timestamp(now())", "as_timestamp(this.attributes.last_triggered, 0)"
_DAY = 86400
_SUN_DRIFT_SECONDS = 300
_DEVICES_RETURN_WITHIN = {"minutes": 10}

_Stretch = tuple[timedelta, tuple[r.Action, ...], tuple[r.Action, ...]]
"""How long after the trigger, its steps, and the steps before it."""


@dataclass(frozen=True)
class _Owed:
    due: str
    """An expression for its Unix time."""
    unfinished: str
    """An expression that is true unless it is known to have been done."""
    steps: tuple[r.Action, ...]
    late_is_fine: bool
    conditions: tuple[r.Condition, ...] = ()
    may_lie_ahead: bool = False


def with_recovery(config: dict[str, Any], rule: r.Rule) -> dict[str, Any]:
    """`config` is the rule as it is written without."""
    lists = all(isinstance(config.get(key), list) for key in ("triggers", "conditions", "actions"))
    if not (rule.recovery and lists and (owed := _owed(rule))):
        return config
    notice = {"alias": _MISSED, **ACTIONS.write(replace(rule.recovery, source=None))}
    mending = {
        "alias": "Finish what a restart cut short",
        "if": [_RESTARTED],
        "then": [*({"if": _is_owed(one), "then": _settling(one, notice)} for one in owed), {"stop": ""}],
    }
    # A lamp is not worth the moment that this adds before each run.
    if any(domain_of(key) != "light" for key, _ in results(rule.actions)):
        mending["else"] = [_KEEP_LAST_RUN]
    ordinary = {"condition": "not", "conditions": [_RESTARTED]}
    something_is_owed = ({"condition": "and", "conditions": _is_owed(one)} for one in owed)
    return config | {
        "triggers": [*config["triggers"], _TRIGGER],
        "conditions": [
            *(_either(_RESTARTED, own) for own in config["conditions"]),
            _either(ordinary, *something_is_owed),
        ],
        "actions": [mending, *config["actions"]],
    }


def without_recovery(config: Config) -> tuple[dict[str, Any], r.Notify] | None:
    """What it may have been made from; writing that again shows whether it was."""
    match config:
        case {
            "triggers": [*triggers, trigger],
            "conditions": [*conditions, _],
            "actions": [{"then": [*settlings]}, *actions],
        } if trigger == _TRIGGER:
            own = [one["conditions"][-1] for one in conditions if _wraps_one(one)]
            notices = nodes(map(ACTIONS.read, settlings), r.Notify)
            told = (one for one in notices if one.source.get("alias") == _MISSED)
            plain = {**config, "triggers": triggers, "conditions": own, "actions": actions}
            return plain, next(told, r.Notify("", ""))
    return None


def _wraps_one(condition: object) -> bool:
    return (
        isinstance(condition, Mapping)
        and isinstance(inner := condition.get("conditions"), list)
        and bool(inner)
    )


def _either(*conditions: Config) -> Config:
    return {"condition": "or", "conditions": list(conditions)}


def _holds(expression: str) -> Config:
    return {"condition": "template", "value_template": "{{ " + expression + " }}"}


def _is_owed(owed: _Owed) -> list[Config]:
    wanted = dict(results(owed.steps))
    settled = tuple(r.StateCondition((key,), (state,)) for key, state in wanted.items() if state)
    not_yet = [r.Not((r.And(settled),))] if settled and len(settled) == len(wanted) else []
    return [_holds(owed.unfinished), *map(CONDITIONS.write, (*not_yet, *owed.conditions))]


def _settling(owed: _Owed, notice: Config) -> list[Config]:
    steps: list[Config] = [ACTIONS.write(step) for step in owed.steps]
    waiting = [{"delay": "{{ " + f"[{owed.due} - {_NOW}, 0] | max | round(0, 'ceil') | int" + " }}"}]
    if not owed.late_is_fine:
        on_time = {"if": [_holds(f"{_NOW} <= {owed.due}")], "then": [*waiting, *steps], "else": [notice]}
        return [on_time if owed.may_lie_ahead else notice]
    # Radio devices come back some time after Home Assistant itself.
    present = " and ".join(f"states('{key}') not in {list(NO_VALUE)}" for key in dict(results(owed.steps)))
    returning = {"wait_template": "{{ " + present + " }}", "timeout": _DEVICES_RETURN_WITHIN}
    return [*waiting * owed.may_lie_ahead, *[returning] * bool(present), *steps]


def _owed(rule: r.Rule) -> list[_Owed]:
    parts = list(_parts(rule))
    once = sorted((pair for part in parts for pair in _one_off(part)), key=lambda pair: pair[0])
    daily = [one for part in parts for one in _end_of_stretch(part, parts)]
    longest: dict[tuple[r.Action, ...], tuple[timedelta, tuple[r.Action, ...]]] = {}
    for after, steps, earlier in _after_delays(rule.actions, timedelta(), ()):
        if after > longest.get(steps, (timedelta(),))[0]:
            longest[steps] = after, earlier
    delayed = [_delayed(steps, *way) for steps, way in sorted(longest.items(), key=lambda one: one[1][0])]
    return [*(one for _, one in once), *daily, *delayed]


def _parts(rule: r.Rule) -> Iterator[r.Rule]:
    match rule.actions:
        case (r.Choose(options, ()),):
            for option in options:
                match option.conditions:
                    case (r.TriggerCondition(ids), *rest):
                        own = tuple(trigger for trigger in rule.triggers if trigger.id in ids)
                        yield r.Rule(own, (*rule.conditions, *rest), option.actions)
        case _:
            yield rule


def _nothing_ran_since(due: str) -> str:
    """Any automation's run between then and this start shows that Home Assistant was up when it was due."""
    runs = "states.automation | map(attribute='attributes.last_triggered') | select | map('as_timestamp')"
    return f"{runs} | select('>', {due} + 1) | select('<', as_timestamp(this.last_changed)) | list == []"


def _delayed(steps: tuple[r.Action, ...], after: timedelta, earlier: tuple[r.Action, ...]) -> _Owed:
    """The last run may itself have been one at a start, so nothing is started or opened on its word."""
    due = f"{_LAST_RUN} + {round(after.total_seconds())}"
    unfinished = f"{_NOW} < {due} + {_DAY} and {_nothing_ran_since(due)}"
    late_is_fine, before = may_be_late(steps, earlier), dict(results(earlier))
    resumes = all(before.get(key) == "off" and state != "open" for key, state in results(steps))
    return _Owed(due, unfinished, steps, late_is_fine, may_lie_ahead=late_is_fine or resumes)


def _after_delays(
    actions: Sequence[r.Action], elapsed: timedelta, earlier: tuple[r.Action, ...]
) -> Iterator[_Stretch]:
    """Each stretch of steps that works a device after a delay, up to the first wait of unknown length."""
    stretch: tuple[r.Action, ...] = ()
    for step in (*(one for one in actions if one.enabled), r.Stop()):
        pauses = nodes([step], r.Delay, r.WaitFor, r.WaitTemplate, r.Repeat, r.Stop)
        if not pauses:
            stretch += (step,)
            continue
        if elapsed and any(results(stretch)) and not nodes(stretch, r.TriggerCondition):
            yield elapsed, stretch, earlier
        earlier, stretch = (*earlier, *stretch), ()
        match step:
            case r.Delay(timedelta() as duration) if not (elapsed and nodes(earlier, r.Condition)):
                elapsed += duration
                continue
            case r.If(_, then, otherwise) if not elapsed:
                yield from _in_some_branch((then, otherwise), earlier)
            case r.Choose(options, default) if not elapsed:
                ways = (*(option.actions for option in options if option.enabled), default)
                yield from _in_some_branch(ways, earlier)
        return


def _in_some_branch(ways: Sequence[Sequence[r.Action]], earlier: tuple[r.Action, ...]) -> Iterator[_Stretch]:
    """Nothing tells which was taken, so only what is harmless either way is owed."""
    found = (one for way in ways for one in _after_delays(way, timedelta(), earlier))
    return ((after, steps, before) for after, steps, before in found if may_be_late(steps, before))


def _clocks(part: r.Rule) -> Iterator[time | r.SunTrigger]:
    for trigger in part.triggers:
        if isinstance(trigger, r.SunTrigger):
            yield trigger
        elif isinstance(trigger, r.TimeTrigger) and not trigger.weekdays:
            yield from (at for at in trigger.at if isinstance(at, time))


def _next_sun(trigger: r.SunTrigger) -> str:
    attribute = "next_rising" if trigger.event == "sunrise" else "next_setting"
    return f"as_timestamp(state_attr('sun.sun', '{attribute}'), 0) + {round(trigger.offset.total_seconds())}"


def _only_day(part: r.Rule) -> date | None:
    days = (
        one.first for one in part.conditions if isinstance(one, r.DateCondition) and one.first == one.last
    )
    return next(days, None)


def _one_off(part: r.Rule) -> Iterator[tuple[str, _Owed]]:
    """With a text by which they sort in time."""
    day = _only_day(part)
    others = tuple(one for one in part.conditions if one != r.DateCondition(day, day))
    for at in _clocks(part) if day else ():
        moment = f"{day} {at if isinstance(at, time) else time()}"
        due = since = f"as_timestamp('{moment}' | as_datetime | as_local)"
        if isinstance(at, r.SunTrigger):
            due = f"{due} + ({_next_sun(at)} - {due}) % {_DAY}"
            since = f"{due} - {_SUN_DRIFT_SECONDS}"
        unfinished = f"{_LAST_RUN} < {since} and {due} < {_NOW}"
        # One whose conditions failed on the day has left no trace of that.
        unfinished += f" and {_nothing_ran_since(due)}" * bool(others)
        yield moment, _Owed(due, unfinished, part.actions, may_be_late(part.actions), others)


def _end_of_stretch(part: r.Rule, parts: Sequence[r.Rule]) -> Iterator[_Owed]:
    """A part that, by the clock, takes back what another part does: "from six till eight"."""
    own = dict(results(part.actions))
    others = (pair for other in parts if other is not part for pair in results(other.actions))
    if _only_day(part) or not any(key in own and own[key] != state for key, state in others):
        return
    for at in _clocks(part):
        some_day = f"as_timestamp(today_at('{at}'))" if isinstance(at, time) else _next_sun(at)
        due = f"{_NOW} - ({_NOW} - ({some_day})) % {_DAY}"
        leeway = 1 if isinstance(at, time) else _SUN_DRIFT_SECONDS
        yield _Owed(
            due,
            f"0 < {_LAST_RUN} < {due} - {leeway}",
            part.actions,
            may_be_late(part.actions),
            part.conditions,
        )
