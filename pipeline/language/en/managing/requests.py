"""A verb, the automations that it is for, and whatever follows them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from rule_engine.devices import targets
from rule_engine.parts import active, as_call
from rule_engine.verify import rules_of

from ....meaning.moves import Manage, Move, Operation, Pick, Propose
from ....meaning.parts import ASK, Clock
from ..cues import Line
from ..edits import read_amendment, rules_picked, scope_within
from ..picking import name_in, pick
from ..resolve import Scope
from ..spelling import words_of
from ..tokens import Tokens, first
from .objects import Object, Sureness, read_object
from .periods import read_period
from .renaming import read_renaming

_SWITCHING = (Operation.ENABLE, Operation.DISABLE)
_ONLY_FOR_RULES = frozenset({"pause", "pausing", "suspend", "snooze", "skip", "unpause", "resume"})
_PAUSABLE = ("media_player", "vacuum", "lawn_mower", "timer")
_LONGEST_OBJECT = 30


@dataclass(frozen=True)
class _Request:
    operation: Operation
    verb: str
    plain: bool
    """The verb is one that is used of automations rather than of devices."""
    rest: Line


def read_request(text: str, line: Line, scope: Scope) -> Move | None:
    for start in _openings(line, scope):
        clause = line[start:]
        if move := read_renaming(text, clause, scope) or _stop_doing(clause, scope):
            return move
        for request in _requests(clause):
            if move := _with_object(request, line[:start], scope):
                return move
    return None


def _openings(line: Line, scope: Scope) -> Iterator[int]:
    """Where a request can begin: at the start, or after a remark such as "we're going away so"."""
    yield 0
    start = line.past(0, "padding", "request")
    if start:
        yield start
    if line.at(start, "splits", "plainly", "loosely", "wh"):
        return
    for at in range(start + 2, len(line)):
        if line.word(at - 1) in ("and", "then", "to", "not") or not line.at(
            at, "plainly", "loosely", "splits"
        ):
            continue
        remark = line[start:at].before("request", "padding")
        tokens = remark.tokens(scope)
        marked = "so" in line.texts[start + len(remark) : at]
        if _is_a_remark(tokens) and (marked or not _sets_a_time(tokens)):
            yield at


def _is_a_remark(tokens: Tokens) -> bool:
    return (
        bool(tokens)
        and not tokens[0].has("link", "verb", "notify", "make_rule")
        and not first(tokens, "report")
    )


def _sets_a_time(tokens: Tokens) -> bool:
    return any(
        token.has("link") or any(isinstance(part, Clock) for part in token.timing) for token in tokens
    ) or (bool(tokens[0].timing or tokens[0].length))


def _requests(clause: Line) -> Iterator[_Request]:
    if verb := clause.at(0, "plainly", "loosely"):
        plain = clause.at(0, "plainly") == verb
        if verb.value != Operation.RENAME:
            yield _Request(Operation(verb.value), clause.word(0), plain, clause[verb.end :])
    elif clause.at(0, "splits"):
        for particle in clause.every("particle", start=2):
            yield _Request(
                Operation(particle.value), "", "hold" in clause.texts, clause.without(particle)[1:]
            )
    elif (wish := clause.before("closing").ending("wish")) and clause[: wish.start].ending("noun"):
        yield _Request(Operation(wish.value), "", False, clause[: wish.start])


def _with_object(request: _Request, remark: Line, scope: Scope) -> Move | None:
    rest = request.rest.after("padding") if not name_in(request.rest, scope) else request.rest
    for end in _object_ends(rest, scope):
        found = read_object(rest[:end], scope)
        if found and found.pick == Pick() and found.sureness is not Sureness.LIKELY and not found.pick.words:
            found = _in_remark(found, remark, scope)
        elif not found and rest[:end].is_just("pronoun") and remark.find("noun"):
            found = _in_remark(Object(Pick(), Sureness.LIKELY), remark, scope)
        if found and _is_meant(request, found, rest[end:], scope):
            doubtful = found.sureness < Sureness.SURE and not (
                request.plain and found.sureness > Sureness.BARE
            )
            doubtful &= found.sureness is not Sureness.PRONOUN
            if move := _with_tail(
                Manage(request.operation, found.pick, suggested=doubtful), rest[end:], scope
            ):
                return move
    return None


def _in_remark(found: Object, remark: Line, scope: Scope) -> Object:
    """ "The fridge keeps nagging me, so delete that rule"."""
    chosen = pick(remark.tokens(scope), scope) if first(remark.tokens(scope), "thing", "name") else Pick()
    return replace(found, pick=chosen) if chosen.automations or chosen.candidates else found


def _object_ends(rest: Line, scope: Scope) -> list[int]:
    """The places where the object may end, the likeliest first."""
    name = name_in(rest, scope)
    noun = rest.find("noun")
    earliest = max(1, name.end if name and name.start < 4 else 0)
    rest = rest[:_LONGEST_OBJECT]
    tails = [at for at in range(earliest, len(rest)) if _opens_tail(rest[at:], scope)]
    limits = [
        rest.place_of(token) for token in rest.tokens(scope) if token.timing or token.has("link", "except")
    ]
    head = name.end if name else noun.end if noun else 1
    head += bool(rest.at(head, "noun"))
    # "The coffee rule on Saturdays" limits it; "the rule on Saturdays" and "the one that runs on Saturdays" say which.
    described_already = name or (noun and rest[: noun.start].texts not in ([], ["the"], ["my"])) or not noun
    early = [at for at in limits if (at == head or not (noun or name)) and at and described_already]
    return sorted({*early[:1], *tails, len(rest)})


def _opens_tail(tail: Line, scope: Scope) -> bool:
    if not tail.before("closing") or tail.at(tail.past(0, "closing"), "reason", "open_ended", "stretch"):
        return True
    if tail.word(0) in ("and", "but", "then"):
        following = tail[1:].after("padding", "request").tokens(scope)[:1]
        orders = any(
            one.has("verb", "carry", "notify", "instead", "make_rule", "edit", "remove", "swap")
            and not one.inflected
            for one in following
        )
        return orders or bool(tail.at(tail.past(1, "padding"), "plainly") or tail.at(0, "closing"))
    period = read_period(tail.before("closing"), scope) if tail.word(0) not in ("in", "at") else None
    return period is not None or (tail.word(0) == "from" and bool(tail.at(0, "closing")))


def _is_meant(request: _Request, found: Object, tail: Line, scope: Scope) -> bool:
    context = scope.context
    if context.draft or context.parts:
        # Anything less is about a part of the rule in hand.
        return (
            found.sureness is Sureness.SURE
            and bool(found.pick.words or found.pick.automations)
            and (not found.pick.words or request.plain or request.operation is not Operation.DELETE)
        )
    match found.sureness:
        case Sureness.SURE:
            return True
        case Sureness.LIKELY:
            return found.matched or (
                request.plain and request.verb not in _ONLY_FOR_RULES and "timer" not in request.rest.texts
            )
        case Sureness.PRONOUN:
            return _pronoun_is_the_rule(request, found, tail, scope)
    if not request.plain or not found.matched:
        return request.verb in ("delete", "erase") and not request.rest.find("for_assist")
    if request.operation in _SWITCHING and found.sureness is Sureness.DEVICE:
        things = [
            key
            for token in request.rest.tokens(scope)
            if token.unit and token.has("thing")
            for key in scope.index.matches(token.unit)
        ]
        return request.verb in _ONLY_FOR_RULES and not any(key.startswith(_PAUSABLE) for key in things)
    return (
        request.operation is not Operation.EXPLAIN or found.sureness is Sureness.BARE or not found.pick.words
    )


def _pronoun_is_the_rule(request: _Request, found: Object, tail: Line, scope: Scope) -> bool:
    """After a rule about a lamp, "turn it on" and "turn it off at ten" are about the lamp."""
    if request.plain or request.operation not in _SWITCHING:
        return True
    automation = scope.home.automation(found.pick.automations[0])
    changes = automation is not None and automation.enabled != (request.operation is Operation.ENABLE)
    rest = tail.before("closing")
    return changes and tail.texts[-1:] != ["now"] and (not rest or bool(rest.at(0, "reason", "open_ended")))


def _with_tail(move: Manage, tail: Line, scope: Scope) -> Move | None:
    """Nothing after the object is dropped, but for a reason."""
    tail = tail.after("closing")
    if reason := tail.find("reason"):
        until = tail.find("open_ended", start=reason.start)
        period = read_period(tail[until.start :], scope) if until else None
        is_clause = tail[: reason.start].ending("open_ended") or first(
            tail[: reason.start].tokens(scope)[-1:], "link"
        )
        if not is_clause:
            tail = tail[: reason.start] + (tail[until.start :] if until and period else Line([]))
    tail = tail.before("closing", "padding")
    if not tail:
        return move
    if same := tail.find("the_same"):
        return _amendment(move.pick, tail[same.end :], scope)
    if tail.word(0) in ("and", "then", "but") and not read_period(tail[1:], scope):
        return replace(move, left_over=tail[1:].raw)
    if move.operation not in _SWITCHING:
        return None
    if period := read_period(tail[tail.word(0) == "but" :], scope):
        return replace(move, start=period.start, end=period.end)
    tokens = tail.tokens(scope)
    if move.operation is Operation.DISABLE and (tokens[0].timing or tokens[0].has("link")):
        if any(isinstance(part, Clock) for part in tokens[0].timing):
            return None
        return _amendment(move.pick, Line(words_of("it should not run")) + tail, scope)
    return replace(move, end=ASK) if tail.at(0, "open_ended") else None


def _amendment(chosen: Pick, change: Line, scope: Scope) -> Move | None:
    parts = read_amendment(change.tokens(scope), scope_within(rules_picked(chosen, scope), scope)).parts
    return Propose(parts, about=chosen) if parts else None


def _stop_doing(clause: Line, scope: Scope) -> Move | None:
    """ "Stop reminding me about the bins", where that is all that its automation does."""
    stop = clause.at(0, "stop_doing")
    if not stop or scope.context.busy or not clause.word(stop.end).endswith(("ing", "ed")):
        return None
    tokens = clause[stop.end :].before("closing").tokens(scope)
    if not tokens or not tokens[0].has("notify", "carry", "verb", "chore") or tokens[0].has("thing"):
        return None
    if any(token.timing or token.length or token.has("link", "person") for token in tokens):
        return None
    chosen = pick(tokens, scope, strictly=True)
    rules = [rules_of(scope.home)[key] for key in chosen.automations]
    calls = [call for node in active(*rules) if (call := as_call(node, scope.home))]
    worked = {entity.id for call in calls for entity in targets(call, scope.home)}
    tells = tokens[0].has("notify") and not tokens[0].has("carry")
    is_all = bool(rules) and len(worked) == (0 if tells else 1)
    return Manage(Operation.DISABLE, chosen, suggested=True) if is_all else None
