"""Completing a part from those before it, where speech leaves things unsaid."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from rule_engine.rule import WEEKDAYS

from ...meaning.parts import (
    ASK,
    Clock,
    Days,
    Do,
    Edit,
    Fact,
    Join,
    Lack,
    Link,
    Message,
    Named,
    Otherwise,
    Part,
    Ref,
    Span,
    Status,
    Tell,
    TimeOfDay,
    Timing,
    Unclear,
    Value,
    Verb,
    Wait,
    Window,
)
from .schedule import Daypart
from .tokens import Tokens

_EDGE = re.compile(r"(?:it|that)(?: (starts|begins)| ends| finishes|'s over| is over)")
_LIMITED = {
    Verb.ON: (Status.ON, Verb.OFF),
    Verb.OPEN: (Status.OPEN, Verb.CLOSE),
    Verb.UNLOCK: (Status.UNLOCKED, Verb.LOCK),
}


def add_part(parts: list[Part], part: Part, loosely: bool) -> None:
    """Add a part, completing it from those before it where it leaves things unsaid."""
    facts = [one for one in parts if isinstance(one, Fact)]
    deeds = [at for at, one in enumerate(parts) if isinstance(one, Do)]
    last = parts[deeds[-1]] if deeds else None
    if (
        isinstance(part, Do | Wait)
        and isinstance(last, Do)
        and parts[-1] is last
        and not (last.verb or last.values or last.mode)
        and (last.words.endswith(" it") or (isinstance(part, Do) and part.target == last.target))
    ):
        parts.pop()  # "Have it" only led up to this.
        deeds, last = deeds[:-1], parts[deeds[-2]] if len(deeds) > 1 else None
    match part:
        case Fact(Ref(pronoun=True, entities=()), None, None, None, None) if facts:
            part = replace(
                facts[0],
                negated=part.negated != facts[0].negated,
                held=part.held,
                link=part.link,
                join=part.join,
                moment=True,
            )
        case Fact(Ref(words="bed sensor", lack=Lack.UNKNOWN), link=Link.WHEN, join=Join.WITH) if (
            parts and isinstance(parts[-1], Clock | Window)
        ):
            return  # "At nine, when I'm asleep" only says why.
        case Fact() if (crossed := _crossed_back(part, facts)) is not None:
            part = crossed
        case Named(ref) if (
            parts
            and isinstance(fact := parts[-1], Fact)
            and part.join is Join.OR
            and ref.entities
            and {key.partition(".")[0] for key in (*ref.entities, *fact.subject.entities)}
            == {"binary_sensor"}
        ):
            part = replace(fact, subject=ref, join=Join.OR, words=part.words)
        case Named(ref) if (
            isinstance(last, Do)
            and not isinstance(parts[-1], Fact)
            and part.join is not Join.WITH
            and part.edit is not Edit.DROP
        ):
            part = replace(last, target=ref, join=Join.AND, words=part.words)
        case Named(ref) if isinstance(last, Do) and parts[-1] is last and not loosely and ref.entities:
            part = Do(ref, last.verb if not last.values else Verb.ON, words=part.words)
        case Clock(when) if (
            when is ASK
            and any(isinstance(one, Clock) for one in parts)
            and part.join is Join.WITH
            and not deeds[1:]
        ):
            return
        case Window(start, end) if (
            (start, end) in ((ASK, None), (None, ASK))
            and part.join is Join.WITH
            and part.link is Link.NONE
            and parts
            and isinstance(parts[-1], Clock)
        ):
            return  # "At eight, after dinner".
        case Clock() if part.join is Join.WITH and parts and _is_scheduled_elsewhere(parts[-1]):
            parts.pop()
        case Message(text) if any(isinstance(one, Tell) and not one.message for one in parts):
            parts[:] = [
                replace(one, message=text) if isinstance(one, Tell) and not one.message else one
                for one in parts
            ]
            return
        case Tell(message=str()) if (
            parts
            and isinstance(told := parts[-1], Tell)
            and not told.message
            and told.to.entities == part.to.entities
        ):
            part = replace(part, join=parts.pop().join)
        case Tell() if (
            parts
            and isinstance(told := parts[-1], Tell)
            and not (part.message or part.aloud or told.aloud)
            and set() < set(part.to.entities) <= set(told.to.entities)
        ):
            return
        case Window(None, TimeOfDay() as when, link=Link.UNTIL, negated=True) if (
            isinstance(last, Do)
            and not last.values
            and isinstance(parts[-1], Days)
            and any(isinstance(one, Clock) for one in parts)
        ):
            parts += [
                Clock(when, join=Join.WITH),
                replace(last, join=Join.WITH),
            ]  # "But on Sundays not until nine".
            return
        case Span(duration, 0) if (
            parts and isinstance(fact := parts[-1], Fact) and fact.held is None and not loosely
        ):
            parts[-1] = replace(fact, held=duration)  # "And stays there three minutes".
            return
        case Do(Ref(words=""), Verb.SET, (Value(unit=None, setting=None, clock=TimeOfDay() as when),)) if (
            isinstance(last, Do)
            and not last.values
            and isinstance(parts[-1], Days)
            and any(isinstance(one, Clock) for one in parts)
        ):
            parts += [
                Clock(when, join=Join.WITH),
                replace(last, join=Join.WITH),
            ]  # "But at weekends make it nine".
            return
        case Message(text) if text and not loosely:
            unaddressed = Unclear(words=part.words, acts=True)
            part = (
                Tell(Ref(), text, aloud=True)
                if "say" in part.words.lower() or part.words.lower() == text.lower()
                else unaddressed
            )
        case Do(verb=Verb() as limited, negated=True) if part.lasting and limited in _LIMITED:
            # "Don't let it stay on for more than an hour".
            status, verb = _LIMITED[limited]
            parts.append(Fact(part.target, status, held=part.lasting, moment=True, link=Link.WHEN))
            part = Do(part.target, verb, join=Join.WITH)
        case Do() if (
            part.target.options
            and isinstance(last, Do)
            and parts[-1] is last
            and replace(part, join=last.join, target=last.target) == last
            and part.target.options == last.target.options
        ):
            return
        case Span(duration, 0) if (
            isinstance(last, Do) and last.lasting is None and part.edit is Edit.SET and not loosely
        ):
            bare = not (last.verb or last.values or last.mode)
            parts[deeds[-1]] = replace(last, lasting=duration, verb=Verb.ON if bare else last.verb)
            return
        case Value(unit=unit, setting=setting) if (
            isinstance(last, Do) and not loosely and (unit or setting or last.values)
        ):
            part = Do(last.target, Verb.SET, (part,), join=part.join, words=part.words)
        case Do(verb=None | Verb.SET, values=(), mode=None) if (
            isinstance(last, Do) and part.join is Join.AND and not part.target.pronoun
        ):
            part = replace(part, verb=last.verb, values=last.values, mode=last.mode)
    if isinstance(part, Do) and isinstance(last, Do) and _refines(part, last, parts[deeds[-1] + 1 :]):
        parts[deeds[-1]] = replace(
            last,
            values=(*(one for one in last.values if one.amount is not ASK or not part.values), *part.values),
            lasting=part.lasting or last.lasting,
        )
    elif not (isinstance(part, Tell) and parts and parts[-1] == part):
        parts.append(part)


def _refines(new: Do, old: Do, between: Sequence[Part]) -> bool:
    """ "Turn on the lamp when I'm home and leave it on for an hour" is one deed."""
    if new.target.options != old.target.options or new.negated or old.negated or new.mode:
        return False
    if new.verb not in (None, Verb.SET, old.verb) or any(
        isinstance(part, Wait | Otherwise) for part in between
    ):
        return False
    return (not new.values or all(one.amount is ASK for one in old.values)) and (
        (bool(new.lasting) and not old.lasting) or (bool(new.values) and not between)
    )


def prohibitions_as_conditions(parts: list[Part], creating: bool) -> list[Part]:
    """ "Don't do it when guests are here" leaves the deed as it is, and adds "unless"."""
    for at, part in enumerate(parts):
        if not isinstance(part, Do | Tell) or not part.negated:
            continue
        after = [
            spot for spot in range(at + 1, len(parts)) if isinstance(parts[spot], Fact | Timing | Daypart)
        ]
        after = [spot for count, spot in enumerate(after) if spot == at + 1 + count]
        if creating and isinstance(part, Do) and part.verb in _LIMITED and _forbids_a_state(part, parts):
            parts[at] = Do(part.target, _LIMITED[part.verb][1], join=part.join, words=part.words)
            continue
        before = [at - 1] if at and isinstance(parts[at - 1], Fact | Timing | Daypart) and not after else []
        if before and not (parts[at - 1].link is not Link.WHEN or at == 1):
            continue
        if after and parts[after[0]].link is Link.UNTIL and isinstance(parts[after[0]], Fact):
            # "Don't tell me until it's hot" is "tell me when it's hot".
            parts[after[0]] = replace(parts[after[0]], link=Link.WHEN)
            parts[at] = (
                replace(part, negated=False, message=None)
                if isinstance(part, Tell)
                else replace(part, negated=False)
            )
            continue
        for spot in after or before:
            join = Join.AND if parts[spot].join is Join.OR else parts[spot].join
            parts[spot] = replace(parts[spot], negated=not parts[spot].negated, link=Link.ONLY_IF, join=join)
        if after or before:
            parts[at] = replace(part, negated=False, link=Link.ONLY_IF)
        if (
            before
            and at > 1
            and any(isinstance(one, Do | Tell) for one in parts[at + 1 : at + 2])
            and any(isinstance(one, Do | Tell) for one in parts[:at])
        ):
            parts[at] = Otherwise()  # "But if he's asleep don't, text me instead".
    stated = any(isinstance(part, Do | Tell) and part.link is not Link.ONLY_IF for part in parts)
    return [
        part for part in parts if not (stated and isinstance(part, Do | Tell) and part.link is Link.ONLY_IF)
    ]


def _forbids_a_state(deed: Do, parts: Sequence[Part]) -> bool:
    """ "The heater shouldn't be on when nobody is in" asks for it to be turned off."""
    alone = all(part.words == deed.words for part in parts if isinstance(part, Do | Tell))
    cued = any(isinstance(part, Fact) and part.link in (Link.WHEN, Link.IF, Link.WHILE) for part in parts)
    return (
        alone
        and cued
        and not {"be", "stay", "remain", "left", "running", "let"}.isdisjoint(deed.words.split())
    )


def _is_scheduled_elsewhere(part: Part) -> bool:
    """ "When the lamp comes on at sunset" tells of another automation, and only its time is the event."""
    switched = isinstance(part, Fact) and all(
        key.startswith(("light.", "switch.", "cover.", "lock.", "fan.", "vacuum."))
        for key in part.subject.options
    )
    return switched and isinstance(part, Fact) and part.moment and not part.held and part.link is Link.WHEN


def _crossed_back(fact: Fact, earlier: Sequence[Fact]) -> Fact | None:
    """ "When it goes back over" is about the limit that was said before."""
    for old in earlier if "back" in fact.words or "again" in fact.words else ():
        if not fact.subject.options and fact.status in (Status.OPEN, Status.CLOSED) and old.numeric:
            return replace(
                old,
                above=old.below,
                below=old.above,
                held=fact.held,
                moment=True,
                link=fact.link,
                join=fact.join,
            )
        if old.subject.options == fact.subject.options:
            if fact.above is ASK and old.below is not None:
                return replace(fact, above=old.below, unit=old.unit)
            if fact.below is ASK and old.above is not None:
                return replace(fact, below=old.above, unit=old.unit)
    return None


def with_those_days(parts: list[Part], aside: Tokens) -> list[Part]:
    """ "On those days" points back to days that were said, perhaps in passing."""
    pointing = [
        part
        for part in parts
        if isinstance(part, Days) and part.weekdays is ASK and "th" in part.words.lower()
    ]
    said = (*parts, *(part for token in aside for part in token.timing))
    days = next((one.weekdays for one in said if isinstance(one, Days) and one.weekdays is not ASK), None)
    return [
        replace(part, weekdays=days) if days and part in pointing and isinstance(part, Days) else part
        for part in parts
    ]


def with_whiles(parts: list[Part]) -> list[Part]:
    """ "As long as" is a condition on some event. Where nothing else could be one, it means "while"."""
    cues = [part for part in parts if isinstance(part, Fact | Timing | Daypart)]
    if (
        not cues
        or not isinstance(fact := cues[0], Fact)
        or not any(isinstance(part, Do) and part.words for part in parts)
    ):
        return parts
    alone = all(isinstance(cue, Fact) and cue.subject.options == fact.subject.options for cue in cues)
    return [replace(part, link=Link.WHILE) if alone and part is fact else part for part in parts]


def with_days_told(parts: list[Part]) -> list[Part]:
    """ "On school nights, so Sunday to Thursday" leaves nothing to ask."""
    told = any(isinstance(part, Days) and part.weekdays is not ASK and not part.negated for part in parts)
    vague = [part for part in parts if isinstance(part, Days) and part.weekdays is ASK and not part.negated]
    every_day = any(isinstance(part, Days) and part.weekdays == WEEKDAYS for part in parts)
    return [part for part in parts if part not in vague] if told and not every_day else parts


def with_topics_worked(parts: list[Part]) -> list[Part]:
    """ "The awning and the skylight, close them both"."""
    topics = list(takewhile(lambda part: isinstance(part, Named) and part.ref.entities, parts))
    deed = parts[len(topics)] if len(topics) < len(parts) else None
    if len(topics) < 2 or not isinstance(deed, Do) or "them" not in deed.words.split():
        return parts
    entities = tuple(key for topic in topics if isinstance(topic, Named) for key in topic.ref.entities)
    return [replace(deed, target=Ref(entities, plural=True)), *parts[len(topics) + 1 :]]


def without_summary(parts: list[Part]) -> list[Part]:
    """ "Tell me when it's done: if the power drops below five, text me" says one thing twice."""

    def is_said_again(part: Part, later: Sequence[Part]) -> bool:
        if isinstance(part, Fact) and ASK in (part.above, part.below):
            exact = (
                one
                for one in later
                if isinstance(one, Fact) and one.subject.entities == part.subject.entities
            )
            return any(
                one.numeric
                and ASK not in (one.above, one.below)
                and (one.above is None) == (part.above is None)
                for one in exact
            )
        return (
            isinstance(part, Tell)
            and not part.message
            and any(isinstance(one, Tell) and one.to == part.to for one in later)
        )

    opening = list(takewhile(lambda part: is_said_again(part, parts[2:]), parts[:2]))
    parts = parts[2:] if {type(part) for part in opening} == {Fact, Tell} else parts
    return [
        one
        for at, one in enumerate(parts)
        if not (isinstance(one, Fact) and is_said_again(one, parts[at + 1 : at + 2]))
    ]


def with_window_ends(parts: list[Part]) -> list[Part]:
    """ "Peak is from four to seven: off when that starts, and on when it ends"."""
    window = next((one for one in parts if isinstance(one, Window) and one.start and one.end), None)
    ends = {
        at: found
        for at, one in enumerate(parts)
        if isinstance(one, Fact) and (found := _EDGE.fullmatch(one.words.lower()))
    }
    if not (window and window.start and window.end and ends):
        return parts
    times = {
        at: Clock(window.start if found[1] else window.end, join=parts[at].join) for at, found in ends.items()
    }
    return [times.get(at, part) for at, part in enumerate(parts) if part is not window]
