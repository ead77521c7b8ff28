"""From clauses to parts: what "it" is, which room is meant, and what a "don't" is about."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from rule_engine.devices import is_numeric

from ...meaning.parts import (
    ASK,
    Clock,
    Dates,
    Days,
    Deed,
    Do,
    Edit,
    Fact,
    Join,
    Link,
    Message,
    Named,
    Otherwise,
    Part,
    Ref,
    Span,
    Status,
    Tell,
    Timing,
    Unclear,
    Value,
    Verb,
    Wait,
)
from .facts import read_fact
from .halves import with_halves_of_day
from .nominals import nominal
from .resolve import ANYTHING, Scope, resolve, rooms_of
from .schedule import Daypart
from .segments import Kind, Lead, Segment, ends_badly, is_statement, segments
from .spelling import words_of
from .tokens import Token, Tokens, first, said, tokenise

_HOME_WIDE = ("vacuum.", "alarm_control_panel.", "weather.", "input_boolean.")
_WEAK = 1.0
"""A clause that costs this much to believe is chatter, unless it is tied to the request."""
_LIMITED = {
    Verb.ON: (Status.ON, Verb.OFF),
    Verb.OPEN: (Status.OPEN, Verb.CLOSE),
    Verb.UNLOCK: (Status.UNLOCKED, Verb.LOCK),
}
_LASTS = (Status.CLEAR, Status.OFF, Status.CLOSED, Status.AWAY, Status.UNLOCKED, Status.STOPPED)


@dataclass(frozen=True)
class Sentence:
    parts: tuple[Part, ...]
    strays: int
    """Words that were passed over without being known as harmless."""
    remarks: int


def read_sentence(tokens: Tokens, scope: Scope, remarks: Tokens = (), loosely: bool = False) -> Sentence:
    named = {token.tags["person"]: token for token in (*remarks, *tokens) if token.has("person")}
    scope = replace(scope, third_person=next(iter(named.values())) if len(named) == 1 else None)
    found = segments(tokens, scope, loosely)
    found = found if loosely else _with_opening_event(found, scope)
    asides = _asides(found, loosely)
    aside = [*remarks, *(token for one in asides for token in one.body)]
    request = [one for one in found if one not in asides]
    afterwards = found[found.index(request[0]) :] if request else []
    left_over = sum(
        not token.free
        for one in afterwards
        if one in asides and not is_statement(one.body)
        for token in one.body
    )
    topics = [token.message for token in tokens if token.message and token.has("topic")]
    found = _in_context(
        request,
        [*aside, *(token for topic in topics for token in tokenise(words_of(topic), scope.context))],
        scope,
    )
    parts: list[Part] = []
    for segment in found:
        for part in _parts_of(segment, parts, scope):
            _append(parts, part, loosely)
    parts = with_halves_of_day(_prohibitions_as_conditions(parts), aside, scope)
    if any(
        isinstance(part, Clock) or (isinstance(part, Fact) and part.moment and part.held is not ASK)
        for part in parts
    ):
        # "At ten, if it was left open" asks for no length of time.
        lone = sum(isinstance(part, Deed) for part in parts) < 2 or any(
            isinstance(part, Clock) for part in parts
        )
        parts = [
            replace(part, held=None, moment=False)
            if lone and isinstance(part, Fact) and part.held is ASK
            else part
            for part in parts
        ]
    if any(isinstance(part, Fact) for part in parts):
        parts = [
            replace(part, message=None) if isinstance(part, Tell) and part.message in topics else part
            for part in parts
        ]
    unknown = sum(token.unknown for token in aside)
    return Sentence(tuple(parts), left_over + sum(one.clause.strays for one in found), unknown)


def ref_of(part: Part) -> Ref | None:
    match part:
        case Fact(subject=ref) | Do(target=ref) | Named(ref):
            return ref
    return None


def _is_aside(segment: Segment, earlier: Sequence[Segment], has_sense: bool, loosely: bool) -> bool:
    lead, body = segment.lead, segment.body
    if (
        lead.link is not Link.NONE
        or lead.otherwise
        or (lead.edit is Edit.DROP and segment.kind is not Kind.REMARK)
    ):
        return False
    if segment.kind is Kind.REMARK and body and not is_statement(body):
        broken_off = bool(earlier) and lead == Lead() and ends_badly(earlier[-1].body)
        tells_of_a_device = (
            not loosely
            and bool(first(body, "thing"))
            and bool(first(body, "status", "become", "side", "particle", "trend"))
        )
        qualifies = first(body, "qualifier", "shift") or any(token.text[0].isdigit() for token in body)
        if (
            broken_off
            or tells_of_a_device
            or qualifies
            or (first(body, "not", "except", "remove") and (loosely or earlier) and len(body) > 1)
        ):
            return False
    among_facts = (
        bool(earlier) and earlier[-1].kind in (Kind.FACT, Kind.TIMING) and lead.join is not Join.WITH
    )
    numbers = any(
        token.value or (token.length and token.length.duration is not ASK) or token.message for token in body
    )
    weak = (
        segment.clause.cost >= _WEAK and has_sense and not numbers and not first(body, "imperative", "want")
    )
    match segment.kind:
        case Kind.FACT if loosely:
            trails = (
                bool(earlier)
                and lead.join is Join.WITH
                and not numbers
                and body[0].text.split()[0] in ("it", "he", "she", "they", "i", "we")
            )
            return (weak and not among_facts) or trails
        case Kind.FACT:
            after_deed = (
                any(one.kind is Kind.DEED for one in earlier)
                and lead.join is Join.WITH
                and (weak or bool(first(body, "be", "people", "pronoun")))
            )
            happens = not first(body, "be") and not (
                body[0].text in ("i", "we")
                and not any(getattr(part, "moment", False) for part in segment.clause.parts)
            )
            comments = (
                bool(earlier)
                and lead.join is Join.WITH
                and body[0].text in ("it", "he", "she", "they")
                and not first(body, "be")
            )
            return after_deed or comments or (not earlier and (weak or not happens) and has_sense)
        case Kind.DEED | Kind.FRAGMENT:
            return (
                weak
                and lead.join is Join.WITH
                and not (body[0].has("verb", "carry") and not body[0].inflected)
            )
        case Kind.REMARK if numbers:
            return is_statement(body) and not among_facts and (not loosely or has_sense)
        case Kind.REMARK:
            matters = first(
                body,
                "thing",
                "place",
                "person",
                "verb",
                "particle",
                "side",
                "not",
                "weather",
                "daylight",
                "except",
            )
            joined = lead.join is not Join.WITH and bool(earlier)
            if joined and earlier[-1].kind is Kind.FACT and is_statement(body):
                return False
            return (
                loosely
                or not earlier
                or is_statement(body)
                or not (matters or (body and body[0].text == "before"))
            )
    return False


def _in_context(found: list[Segment], aside: Tokens, scope: Scope) -> list[Segment]:
    """Read each clause again, now that the others say what it is near to and what "it" could be."""
    mentioned = tuple(_mentions(aside, scope))
    found = list(found)
    for at, segment in enumerate(found):
        if segment.reader is None:
            continue
        earlier = sorted(reversed(found[:at]), key=lambda other: other.kind is not segment.kind)
        refs = [ref for other in (*earlier, *found[at + 1 :]) for ref in _refs(other)]
        named = [key for ref in (*refs, *mentioned) for key in ref.entities if len(ref.entities) < 4]
        placed = (
            rooms_of((key for key in ref.entities if not key.startswith(_HOME_WIDE)), scope.home)
            for ref in (*refs, *mentioned)
        )
        closest = next((rooms for rooms in placed if len(rooms) == 1), None)
        own = replace(scope, near=closest or scope.near, antecedents=(*refs, *mentioned, *scope.antecedents))
        clause = segment.reader(segment.body, own) or segment.clause
        if any(ref.candidates and not ref.lack and not ref.plural for ref in _refs(segment, every=True)):
            preferring = segment.reader(segment.body, replace(own, among=scope.among | frozenset(named)))
            clause = preferring or clause
        found[at] = replace(segment, clause=clause)
    return found


def _refs(segment: Segment, every: bool = False) -> list[Ref]:
    refs = [ref for part in segment.clause.parts if (ref := ref_of(part))]
    if every:
        return refs
    refs = [
        ref
        for ref in refs
        if (ref.options or ref.lack) and not any(k.startswith(("sun.", "zone.")) for k in ref.entities)
    ]
    if segment.kind is Kind.DEED and len(refs) > 1 and all(ref.entities for ref in refs):
        return [Ref(tuple(key for ref in refs for key in ref.entities), plural=True)]
    return refs


def _mentions(tokens: Tokens, scope: Scope) -> Iterator[Ref]:
    run: list[Token] = []
    for token in (*tokens, None):
        if token and token.unit and (token.has("thing", "place", "name", "owner") or not token.tags):
            run.append(token)
            continue
        if run and (named := nominal(run)) and not (ref := resolve(named, ANYTHING, scope)).lack:
            if named.things or ref.entities:
                yield ref
            elif len(rooms_of(ref.candidates, scope.home)) == 1:
                yield Ref(tuple(key for key in ref.candidates if key.startswith("binary_sensor."))[:1])
        run = []


def _parts_of(segment: Segment, before: list[Part], scope: Scope) -> Iterator[Part]:
    lead, words = segment.lead, said(segment.body)
    link = lead.link
    if link is Link.NONE and segment.kind is not Kind.DEED and lead.join is not Join.WITH and before:
        link = before[-1].link if isinstance(before[-1], Fact | Timing | Daypart) and not lead.then else link
    negated = lead.negated or (
        lead.link is Link.NONE and link is Link.ONLY_IF and _carries_unless(before, lead.join)
    )
    if before and before[-1].edit is Edit.DROP and segment.kind is Kind.TIMING and lead == Lead():
        lead = replace(lead, edit=Edit.DROP) if isinstance(before[-1], Do | Clock | Days) else lead
    if lead.otherwise:
        yield Otherwise()
    if (
        segment.kind is Kind.DEED
        and link in (Link.WHEN, Link.IF)
        and not segment.riders
        and lead.since is None
    ):
        yield Unclear(
            words=words, link=link
        )  # An order straight after "when" means that the event was missed.
        return
    own = list(segment.clause.parts)
    if segment.kind is Kind.REMARK and (segment.body or link is Link.WHEN):
        own = [_half_understood(segment, scope)] if segment.body else []
    if segment.kind is Kind.TIMING:
        own = list(segment.riders[0].timing)
    for at, part in enumerate(own):
        part = replace(
            part, words=part.words or words, edit=lead.edit if lead.edit is not Edit.SET else part.edit
        )
        if isinstance(part, Fact | Timing | Daypart | Unclear):
            part = replace(part, link=part.link if part.link is Link.UNTIL else link)
            part = replace(part, negated=part.negated != negated)
        join = (
            lead.join
            if not at
            else part.join
            if segment.kind is not Kind.TIMING or part.join is Join.OR
            else Join.WITH
        )
        # "Unless A or B" holds when neither does.
        yield from _after_a_while(
            replace(part, join=Join.AND if negated and join is Join.OR else join), segment
        )
    if segment.kind is not Kind.TIMING:
        yield from (
            replace(part, join=Join.WITH, edit=Edit.DROP if lead.edit is Edit.DROP else part.edit)
            for rider in segment.riders
            for part in rider.timing
        )


def _carries_unless(before: list[Part], join: Join) -> bool:
    return bool(before) and before[-1].negated and before[-1].link is Link.ONLY_IF and join is Join.OR


def _after_a_while(part: Part, segment: Segment) -> Iterator[Part]:
    """ "Five minutes after it closes" is counted while it stays closed; after a passing event, it is a wait."""
    since = segment.lead.since
    if since is None or not isinstance(part, Fact):
        yield part
    elif part.status in _LASTS or part.negated or part.status is Status.ON:
        yield replace(part, held=since.duration, moment=True)
    else:
        yield replace(part, moment=True)
        yield Wait(since.duration, link=Link.WHEN)


def _append(parts: list[Part], part: Part, loosely: bool) -> None:
    """Add a part, completing it from those before it where it leaves things unsaid."""
    facts = [one for one in parts if isinstance(one, Fact)]
    deeds = [at for at, one in enumerate(parts) if isinstance(one, Do)]
    last = parts[deeds[-1]] if deeds else None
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
        case Clock() if part.join is Join.WITH and parts and _is_scheduled_elsewhere(parts[-1]):
            parts.pop()
        case Message(text) if any(isinstance(one, Tell) and not one.message for one in parts):
            parts[:] = [
                replace(one, message=text) if isinstance(one, Tell) and not one.message else one
                for one in parts
            ]
            return
        case Message(text) if text and not loosely:
            part = Tell(Ref(), text, aloud=True)
        case Do(verb=Verb.ON | Verb.OPEN | Verb.UNLOCK, negated=True) if part.lasting:
            # "Don't let it stay on for more than an hour".
            status, verb = _LIMITED[part.verb]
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
            parts[deeds[-1]] = replace(last, lasting=duration)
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
            last, values=(*last.values, *part.values), lasting=part.lasting or last.lasting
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
    return (not new.values or not old.values) and (
        (bool(new.lasting) and not old.lasting) or (bool(new.values) and not between)
    )


def _prohibitions_as_conditions(parts: list[Part]) -> list[Part]:
    """ "Don't do it when guests are here" leaves the deed as it is, and adds "unless"."""
    for at, part in enumerate(parts):
        if not isinstance(part, Do | Tell) or not part.negated:
            continue
        after = [
            spot for spot in range(at + 1, len(parts)) if isinstance(parts[spot], Fact | Timing | Daypart)
        ]
        after = [spot for count, spot in enumerate(after) if spot == at + 1 + count]
        before = [at - 1] if at and isinstance(parts[at - 1], Fact | Timing | Daypart) and not after else []
        if before and not (parts[at - 1].link is not Link.WHEN or at == 1):
            continue
        for spot in after or before:
            join = Join.AND if parts[spot].join is Join.OR else parts[spot].join
            parts[spot] = replace(parts[spot], negated=not parts[spot].negated, link=Link.ONLY_IF, join=join)
        if after or before:
            parts[at] = replace(part, negated=False, link=Link.ONLY_IF)
    stated = any(isinstance(part, Do | Tell) and part.link is not Link.ONLY_IF for part in parts)
    return [
        part for part in parts if not (stated and isinstance(part, Do | Tell) and part.link is Link.ONLY_IF)
    ]


def _asides(found: Sequence[Segment], loosely: bool) -> list[Segment]:
    """The clauses that are only chatter. Whatever else was not understood is asked about."""
    sound = [one for one in found if one.kind is not Kind.REMARK and one.clause.cost < _WEAK]
    asides: list[Segment] = []
    for at, segment in enumerate(found):
        earlier = [one for one in found[:at] if one not in asides]
        in_a_remark = bool(
            earlier and asides and asides[-1] is found[at - 1] and is_statement(asides[-1].body)
        )
        timed = any(
            one.kind is Kind.FACT
            or any(isinstance(part, Clock) for rider in one.riders for part in rider.timing)
            for one in earlier
        )
        # "At seven, it's freezing when we come down": that "when" belongs to the remark.
        goes_on = in_a_remark and timed and segment.lead.link is Link.WHEN and segment.lead.join is Join.WITH
        if (
            segment.kind is Kind.TIMING
            and at
            and found[at - 1] in asides
            and found[at - 1].body[-1:]
            and found[at - 1].body[-1].text in ("of", "the", "last")
        ):
            asides.append(segment)
            continue
        passing = (
            segment.kind is Kind.TIMING
            and segment.lead == Lead()
            and all(
                isinstance(part, Dates | Daypart)
                or (part.words.endswith("s") and isinstance(part, Days) and len(segment.riders[0].timing) > 1)
                for part in segment.riders[0].timing
            )
        )
        goes_on |= in_a_remark and timed and passing
        opens_with_remark = (
            not earlier and bool(asides) and bool(asides[-1].body) and asides[-1] is found[at - 1]
        )
        said_again = (
            at + 1 < len(found)
            and found[at + 1].lead.link is Link.WHEN
            and found[at + 1].lead.join is Join.WITH
        )
        if opens_with_remark and said_again and segment.lead.link is Link.WHEN:
            asides.append(segment)
            continue
        adrift = bool(asides) and asides[-1] is found[at - 1] and _is_adrift(segment, asides[-1])
        if (
            adrift
            or (goes_on and (passing or any(one.kind is Kind.DEED for one in earlier)))
            or _is_aside(segment, earlier, bool(sound), loosely)
        ):
            asides.append(segment)
    return asides


def _is_adrift(segment: Segment, remark: Segment) -> bool:
    """In the midst of chatter, only what is plainly an order counts as one."""
    if segment.kind is not Kind.DEED or segment.lead != Lead() or not remark.body:
        return False
    body = segment.body
    plain = first(body, "imperative", "want", "modal", "ensure", "request") or any(
        token.message or token.value for token in body
    )
    broken_off = remark.body[-1].has("determiner", "possessive", "preposition") or remark.body[-1].text in (
        "i",
        "we",
        "no",
    )
    return not plain and (broken_off or body[0].inflected or not first(body, "particle", "notice", "notify"))


def _with_opening_event(found: list[Segment], scope: Scope) -> list[Segment]:
    """In "party mode goes on, I want the lamp on", nothing else says when."""
    if (
        len(found) < 2
        or found[0].kind is not Kind.DEED
        or any(one.lead.link is not Link.NONE or one.kind is Kind.TIMING for one in found)
    ):
        return found
    body = found[0].body
    clause = (
        read_fact(body, scope)
        if found[1].lead.join is Join.WITH and any(token.inflected and token.has("carry") for token in body)
        else None
    )
    return (
        [replace(found[0], lead=Lead(Link.WHEN), kind=Kind.FACT, clause=clause, reader=read_fact), *found[1:]]
        if clause
        else found
    )


def _half_understood(segment: Segment, scope: Scope) -> Part:
    """The most pointed question that can be asked about a clause that wasn't understood."""
    if segment.body[0].text == "before" and segment.lead.link is Link.NONE:
        return Clock(ASK)  # Nothing can tell that something is about to happen.
    named = [ref for ref in _mentions(segment.body, scope) if ref.entities]
    if segment.lead.link is not Link.NONE and len(named) == 1 and first(segment.body, "be", "become"):
        if is_numeric(scope.home.entities[named[0].entities[0]]):
            return Fact(named[0], above=ASK)
    return Unclear()


def _is_scheduled_elsewhere(part: Part) -> bool:
    """ "When the lamp comes on at sunset" tells of another automation, and only its time is the event."""
    switched = isinstance(part, Fact) and all(
        key.startswith(("light.", "switch.", "cover.", "lock.", "fan.", "vacuum."))
        for key in part.subject.options
    )
    return switched and isinstance(part, Fact) and part.moment and not part.held and part.link is Link.WHEN
