"""Questions about how things are, and about what there is."""

from dataclasses import replace

from rule_engine.home import Entity

from ....meaning.goals import is_device
from ....meaning.moves import Ask, Topic
from ....meaning.parts import Fact, Lack, Ref, Status
from ....meaning.statuses import OPPOSITES, states_for
from ..cues import Line
from ..facts import read_fact
from ..people import everybody
from ..resolve import ANYTHING, Scope
from ..tokens import Token, Tokens, concept, first, made_up, said, without
from .subjects import can_be, in_mind, naming, rooms_in, status_of, status_word, subject_of

_HAPPENINGS = frozenset({"motion", "occupancy", "leak", "water", "smoke", "gas", "monoxide", "mailbox"})
_SWITCHED = ("light", "switch", "fan", "media_player", "humidifier", "climate", "siren", "vacuum")
_SHADES = ("blind", "shade", "curtain", "shutter", "awning")


def read_inventory(line: Line, scope: Scope) -> Ask | None:
    """ "What sensors are there in the hall", "do we have a leak sensor"."""
    if line.find("options") and line.is_just("options") and (offered := in_mind(scope)):
        return Ask(Topic.DEVICES, offered)
    kind = line.find("devices")
    if not (
        line.find("having")
        or line.at(0, "listing")
        or (line.word(0) == "where" and kind)
        or (kind and line.at(0, "wh") and line.word(kind.end) == "are")
    ):
        return None
    cue = line.find("having")
    rest = line.without(cue)
    if (again := rest.find("devices")) and not (
        again.value == "sensors" and first(rest.tokens(scope), "thing")
    ):
        rest = rest.without(again)
    tokens = _first_clause(rest.tokens(scope))
    things = [token for token in tokens if token.has("thing")]
    happening = not kind and any(token.tags["thing"] in _HAPPENINGS for token in things)
    if (
        status_word(tokens)
        or happening
        or (first(tokens, "person", "weather", "feel")
        and not first(tokens, "owner"))
    ):
        return None
    if kind and kind.value == "rooms":
        return Ask(Topic.ROOMS)
    if things:
        found = subject_of([made_up("all", all="all"), *tokens], ANYTHING, scope)
        return Ask(Topic.DEVICES, found) if found else None
    rooms = rooms_in(tokens, scope)
    if rooms is None and not (
        kind or (line.word(0) == "what" and all(not token.unknown for token in tokens))
    ):
        return None
    if not kind and first(tokens, "people") and line.word(0) != "what":
        return None
    pool = [
        one
        for one in _within(rooms, scope)
        if not kind or kind.value != "sensors" or one.domain.endswith("sensor")
    ]
    return Ask(Topic.DEVICES, _ref(pool, tokens, rooms))


def _first_clause(tokens: Tokens) -> Tokens:
    """Without "and where are they"."""
    ends = (
        at
        for at in range(len(tokens) - 1)
        if tokens[at].has("join") and tokens[at + 1].text in ("where", "what", "how")
    )
    return tokens[: next(ends, len(tokens))]


def _within(rooms: frozenset[str] | None, scope: Scope) -> list[Entity]:
    entities = scope.home.entities.values()
    return [entity for entity in entities if is_device(entity) and (rooms is None or entity.area_id in rooms)]


def _ref(pool: list[Entity], tokens: Tokens, rooms: frozenset[str] | None) -> Ref:
    if rooms == frozenset():
        return Ref(words=said(naming(tokens)), lack=Lack.UNKNOWN)
    return Ref(tuple(entity.id for entity in pool), plural=True)


def read_state(line: Line, scope: Scope) -> Ask | None:
    opener = line.word(0)
    body = line[1:] if line.at(0, "wh", "auxiliary") else line
    while cue := next(
        (cue for cue in body.every("empty_word") if not _is_in_a_name(body, cue.start, cue.end, scope)), None
    ):
        body = body.without(cue)
    tokens = body.tokens(scope)
    if any(token.timing for token in tokens):
        return None
    return _people(opener, tokens, scope) or _sky(tokens, scope) or _things(line, tokens, scope)


def _is_in_a_name(line: Line, start: int, end: int, scope: Scope) -> bool:
    return line.word(start) in scope.index.vocabulary and line.word(start - 1) == "the"


def _people(opener: str, tokens: Tokens, scope: Scope) -> Ask | None:
    people = tuple(token.tags["person"] for token in tokens if token.has("person") and not token.has("owner"))
    group = next((token.tags["people"] for token in tokens if token.has("people")), None)
    things = [token for token in tokens if token.has("thing") and not token.has("bed")]
    if things or not (people or group or opener == "who") or first(tokens, "everything"):
        return None
    if first(tokens, "bed", "place", "here", "owner") and not people:
        clause = read_fact(
            [
                made_up("someone", people="anyone"),
                made_up("is", be="be"),
                *(t for t in tokens if not t.has("people", "be")),
            ],
            scope,
        )
        return _from_fact(clause.parts if clause else ())
    whereabouts = (
        first(tokens, "dwelling", "away", "present", "arrive", "depart", "there", "here") or opener == "where"
    )
    if not whereabouts and not (
        people and all(token.has("person", "be", "join") or token.free or token.unit for token in tokens)
    ):
        return None
    me = (scope.context.me,) if group == "me" and scope.context.me else ()
    asked = Ref(people or me or everybody(scope), every=group in ("everyone", "us") or len(people) > 1)
    if opener == "where" or not whereabouts:
        return Ask(Topic.STATE, asked)
    return Ask(Topic.STATE, asked, Status.AWAY if first(tokens, "away", "depart", "not") else Status.HOME)


def _sky(tokens: Tokens, scope: Scope) -> Ask | None:
    if not first(tokens, "weather", "daylight") or first(tokens, "modal") or len(naming(tokens)) > 1:
        return None
    clause = read_fact([token for token in tokens if not token.unknown], scope)
    return _from_fact(clause.parts if clause else ())


def _from_fact(parts: tuple[object, ...]) -> Ask | None:
    fact = next((part for part in parts if isinstance(part, Fact)), None)
    return Ask(Topic.STATE, fact.subject, None if fact.negated else fact.status) if fact else None


def _things(line: Line, tokens: Tokens, scope: Scope) -> Ask | None:
    word = status_word(tokens)
    status, rest = status_of(word), without(tokens, word)
    if status and first(tokens, "not"):
        status = OPPOSITES.get(status)
    feel = first(rest, "feel")
    if not first(rest, "thing") and feel and not feel.tags["feel"].startswith("any"):
        return _reading([*without(rest, feel), concept(feel.tags["feel"].split()[0])], scope)
    if not status and (thing := first(rest, "thing")) and thing.tags["thing"] in ("temperature", "humidity"):
        return _reading(rest, scope)
    vague = bool(line.find("anything")) or line.word(0) == "which" or bool(first(rest, "dwelling"))
    if status and vague and not first(rest, "thing") and not any(token.unknown for token in rest):
        rooms = rooms_in(rest, scope)
        pool = [entity for entity in _within(rooms, scope) if _counts_as(entity, status)]
        every = bool(first(rest, "everything", "all", "dwelling")) and status in (
            Status.OFF,
            Status.CLOSED,
            Status.LOCKED,
        )
        return Ask(Topic.STATE, replace(_ref(pool, rest, rooms), every=every), status)
    if (
        (line.word(0) in ("which", "what")
        and status)
        or line.texts[:2] == ["how", "many"]
        or "there" in line.texts[:2]
    ):
        rest = [made_up("any", any="any"), *rest]
    found = subject_of(rest, can_be(status) if status else ANYTHING, scope)
    if found is None and first(tokens, "pronoun") and not any(token.unknown for token in tokens):
        found = in_mind(scope)
    if found is None or (found.lack and not first(rest, "thing", "place")):
        return None
    if (
        not status
        and line.word(0) in ("is", "are", "any")
        and all(key.startswith("binary_sensor.") for key in found.entities)
        and first(rest, "any")
    ):
        status = Status.DETECTED
    at_rest = status in (Status.OFF, Status.CLOSED, Status.LOCKED) and not first(rest, "any")
    return Ask(Topic.STATE, replace(found, every=found.every or at_rest), status)


def _reading(tokens: list[Token], scope: Scope) -> Ask | None:
    """A thermostat or the weather stands in where there is no such sensor."""
    found = subject_of(tokens, ANYTHING, scope)
    for stand_in in ("thermostat", "weather") if found and found.lack is Lack.UNKNOWN else ():
        others = [token for token in tokens if token.tags.get("thing") != "temperature"]
        if (
            len(others) < len(tokens)
            and (near := subject_of([*others, concept(stand_in)], ANYTHING, scope))
            and not near.lack
        ):
            return Ask(Topic.STATE, near)
    return Ask(Topic.STATE, found) if found else None


def _counts_as(entity: Entity, status: Status) -> bool:
    """What "anything" takes in: lights are on, but a motion sensor is not, and blinds are not open."""
    if status in (Status.ON, Status.OFF, Status.RUNNING):
        return entity.domain in _SWITCHED and states_for(entity, status) is not None
    if status in (Status.OPEN, Status.CLOSED):
        opens = entity.domain in ("binary_sensor", "cover") and entity.device_class not in (*_SHADES, None)
        return opens and states_for(entity, status) is not None
    return states_for(entity, status) is not None
