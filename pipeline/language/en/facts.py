"""Clauses that say what happens or what holds."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from rule_engine.devices import possible_states
from rule_engine.home import Entity

from ...meaning.parts import ASK, Fact, Lack, Ref, Status
from ...meaning.statuses import OPPOSITES, states_for, usual_status
from .clause import LACKING, Clause, cheapest, naming_cost, strays_in
from .index import Unit, name_words, units_of
from .lexicon import forms
from .measures import read_measure
from .nominals import Nominal, nominal
from .presence import read_presence
from .resolve import Need, Scope, resolve, resolve_all
from .tokens import Token, Tokens, concept, first, without

_AUXILIARIES = ("be", "been", "become", "carry", "reads")
_ALARMING = frozenset(
    {
        "smoke",
        "gas",
        "carbon_monoxide",
        "moisture",
        "motion",
        "safety",
        "sound",
        "occupancy",
        "problem",
        "tamper",
        "heat",
        "cold",
        "vibration",
    }
)
_SOUNDERS = ("doorbell", "alarm", "siren", "smoke", "chime")
_LEFT = (Status.OPEN, Status.ON, Status.UNLOCKED, Status.RUNNING, Status.PLAYING)
_STATE_WORDS = frozenset(
    {"closed", "locked", "unlocked", "armed", "disarmed", "paused", "docked", "occupied"}
)
_PARTICLES = {"on": Status.ON, "off": Status.OFF, "up": Status.OPEN, "down": Status.CLOSED, "out": Status.OFF}
_IMPLIED_BY_VERB = {"move": "motion", "leak": "leak", "flood": "leak", "wet": "leak", "ring": "doorbell"}
_IMPLIED_BY_VERB |= dict.fromkeys(("occupied", "empty", "vacant", "unoccupied"), "occupancy")


def read_fact(tokens: Tokens, scope: Scope) -> Clause | None:
    words = [token for token in tokens if not token.free or token.unit]
    if (
        (modal := first(tokens, "modal"))
        and modal.text in ("has to", "have to", "must", "needs to")
        and first(tokens, "be")
    ):
        clause = read_fact(without(tokens, modal), scope)  # As a condition: "party mode has to be off".
        return clause and replace(clause, cost=clause.cost + 0.2)
    if not words or first(tokens, "modal", "want", "ensure", "notice") or any(t.message for t in tokens):
        return None
    if first(tokens, "imperative") or _runs_on(tokens) or (len(words) > 1 and words[0].text in ("off", "on")):
        return None
    lead = words[0]
    commands = lead.has("verb", "carry", "notify") and not lead.inflected and not lead.has("be", "been")
    if commands and lead is tokens[0] and not (lead.unit and not _takes_object(tokens)):
        return None
    lengths = [token for token in tokens if token.length]
    negations = [token for token in tokens if token.has("not")]
    if (
        len(lengths) > 1
        or len(negations) > 1
        or (
            negations
            and any(token.length or token.value for token in tokens[: tokens.index(negations[0])])
            and not first(tokens[tokens.index(negations[0]) :], "thing", "people")
        )
    ):
        return None
    rest = without(tokens, *lengths, *negations)
    clause = cheapest(
        reader(rest, scope) for reader in (_sky, read_presence, read_measure, _state, _as_named)
    )
    if negations and all(
        (token.free and not token.has("present")) or token.has("be", "been", "agent", "pronoun", "any")
        for token in rest
    ):
        clause = Clause((Fact(Ref(pronoun=True)),), 0.4)  # "When I'm not", "once there's been none".
    if (
        not negations
        and rest
        and all(token.has("be", "been") or token.tags.get("people") == "nobody" for token in rest)
        and first(rest, "people")
    ):
        clause = Clause((Fact(Ref(pronoun=True), negated=True),), 0.4)
    if clause is None:
        return None
    held = lengths[0].length.duration if lengths and lengths[0].length else None
    if held is None and any(token.text.endswith(("left", "leave", "leaves")) for token in rest):
        held = ASK if any(isinstance(part, Fact) and part.status in _LEFT for part in clause.parts) else None
    parts = (
        _qualified(part, bool(negations), held) if isinstance(part, Fact) else part for part in clause.parts
    )
    return replace(clause, parts=tuple(parts))


def _takes_object(tokens: Tokens) -> bool:
    return len(tokens) > 1 and tokens[1].has("determiner", "pronoun", "possessive", "all")


def _qualified(fact: Fact, negated: bool, held: object) -> Fact:
    fact = replace(fact, negated=fact.negated != negated)
    if negated and fact.subject.plural and not fact.subject.every:
        fact = replace(fact, subject=replace(fact.subject, every=fact.status is not Status.DETECTED))
    if negated and fact.negated and fact.status in (Status.HOME, Status.OPEN, Status.CLOSED, Status.LOCKED):
        fact = replace(fact, moment=False)  # "If she hasn't come home" is a state.
    return replace(fact, held=held) if held is not None else fact  # type: ignore[arg-type]


def _sky(tokens: Tokens, scope: Scope) -> Clause | None:
    word = first(tokens, "daylight", "weather")
    if word is None and (word := first(tokens, "thing")) and word.text == "light" and word is not tokens[0]:
        lit = tokens[tokens.index(word) - 1].has("be", "become", "still")
        word = replace(word, tags={"daylight": "light"}) if lit else None
        tokens = [word if word and token.text == "light" else token for token in tokens]
    if word is None or not word.has("daylight", "weather") or any(token.value for token in tokens):
        return None
    stops = next((token for token in tokens if token.tags.get("status") in ("stopped", "finished")), None)
    verbs = [token for token in tokens if token.has(*_AUXILIARIES, "status") and token is not word]
    named = nominal(without(tokens, word, *verbs))
    if (
        named is None
        or named.unknown
        or any(token.has("verb") and not token.has("status") for token in verbs)
    ):
        return None
    if any(token.has("status") and not token.has(*_AUXILIARIES) and token is not stops for token in verbs):
        if not all(token.tags.get("status", "detected") == "detected" for token in verbs):
            return None
    elsewhere = [
        token for token in named.heads if token.unit and token.unit.concept not in ("outdoor", "weather")
    ]
    moment = bool(first(verbs, "become")) or stops is not None or word.text in ("rains", "snows")
    status = Status(word.tags.get("daylight") or word.tags["weather"])
    if word.has("daylight"):
        if elsewhere or "here" in named.marks:
            return _dark_indoors(named, status, moment, scope)
        return Clause((Fact(Ref(("sun.sun",)), status, moment=moment),), named.strays, named.strays)
    need = Need(("weather", status), lambda entity: _weather_fit(entity, status))
    ref = resolve(replace(named, heads=tuple(elsewhere), marks=frozenset({"any"})), need, scope)
    if ref.lack and elsewhere:
        return None
    ref = Ref(words="weather forecast", lack=Lack.UNKNOWN) if ref.lack else Ref(ref.options[:1])
    fact = Fact(ref, status, moment=moment, negated=stops is not None)
    return Clause((fact,), named.strays + LACKING * bool(ref.lack), named.strays)


def _weather_fit(entity: Entity, status: Status) -> float:
    senses_rain = entity.domain == "binary_sensor" and "rain" in name_words(entity.name)
    return 1.0 if senses_rain and status is Status.RAINING else 0.9 * (entity.domain == "weather")


def _dark_indoors(named: Nominal, status: Status, moment: bool, scope: Scope) -> Clause | None:
    need = Need("illuminance", lambda entity: float(entity.device_class == "illuminance"))
    ref = resolve(named.led_by(concept("illuminance")), need, scope)
    if ref.lack:
        return None if named.things else Clause((Fact(Ref(("sun.sun",)), status, moment=moment),), 0.5)
    limits = {"below" if status is Status.DARK else "above": ASK}
    return Clause((Fact(ref, moment=moment, **limits),))  # type: ignore[arg-type]


def _state(tokens: Tokens, scope: Scope) -> Clause | None:
    if any(token.value and not token.unit for token in tokens):
        return None
    # Whoever does it or is seen doing it doesn't matter: "I open the door", "the sensor sees someone".
    actors = [
        token for token in tokens if token.has("people", "agent") or token.text in ("something", "anything")
    ]
    if (any(token.has("dwelling") for token in tokens[-1:]) and actors) or len(actors) > 1:
        return None
    if tokens and tokens[0].has("person") and not tokens[0].has("owner") and len(tokens) > 1:
        actors += [tokens[0]] if tokens[1].has("status", "carry", "be") else []
    rest = without(tokens, *actors)
    return cheapest(_with_predicate(rest, word, bool(actors), scope) for word in _predicates(rest))


def _predicates(tokens: Tokens) -> Iterator[Token | None]:
    for at, token in enumerate(tokens):
        after_determiner = at > 0 and tokens[at - 1].introduces_noun
        if (
            token.text == "goes"
            and at == len(tokens) - 1
            and any(one.tags.get("thing") in _SOUNDERS for one in tokens)
        ):
            yield replace(token, word=token.word._replace(text="goes off"), tags={"verb": "sound"})
        elif token.text.endswith(" off") and token.has("verb"):
            yield token
        elif token.has("particle"):
            before_noun = at + 1 < len(tokens) and tokens[at + 1].introduces_noun
            if not before_noun or (at > 0 and tokens[at - 1].has("carry") and not tokens[at - 1].unit):
                yield token
        elif (token.has("status", "trend", "mode") or (token.unit and at == len(tokens) - 1)) and at + len(
            tokens
        ) > 1:
            if not after_determiner:
                yield token
    yield None


def _status_of(word: Token) -> Status | None:
    if word.has("particle"):
        return _PARTICLES[word.tags["particle"]]
    if word.has("status"):
        return Status(word.tags["status"])
    if word.has("trend"):
        return Status.OPEN if word.tags["trend"] == "above" else Status.CLOSED
    return Status.OFF if word.text.endswith(" off") else None


def _with_predicate(tokens: Tokens, word: Token | None, acted: bool, scope: Scope) -> Clause | None:
    others = [
        token
        for token in tokens
        if word is None or token.word.at != word.word.at or (token is not word and not token.word.raw)
    ]
    helpers = [
        token for at, token in enumerate(tokens) if token in others and _is_auxiliary(tokens, at, word)
    ]
    status = _status_of(word) if word else None
    ending = next((t for t in helpers if t.tags.get("status") in ("stopped", "finished")), None)
    if ending and status is Status.RUNNING:
        status, ending = Status(ending.tags["status"]), None
    mode = next((t for t in others if t.has("mode", "dwelling") and status is Status.ARMED), None)
    literal = word.tags.get("mode", word.text) if word and (status is None or word.unit) else None
    rest = without(others, mode, *helpers)
    if (implied := _implied(word)) and not any(token.has("thing") for token in rest):
        rest.append(concept(implied))
    goes_off = word is not None and word.text.endswith(" off") and word.tags.get("verb") == "sound"
    if word and word.text == "off" and any(token.text.startswith("set") for token in helpers):
        goes_off = True
    need = Need(("state", status, literal, goes_off), lambda entity: _fit(entity, status, literal, goes_off))
    found = resolve_all(rest, need, scope)
    if found is None or (cost := naming_cost(found)) is None:
        return None
    if status is None and any(ref.lack or named.empty for named, ref in found):
        sensed = all(named.things and not named.unknown for named, _ in found)
        if word is not None or not sensed:
            return None
    if word is None and not all(named.things or _is_a_mode(ref) for named, ref in found):
        return None
    if all(named.empty and "pronoun" not in named.marks for named, _ in found):
        cost += 0 if any(token.text.startswith("it ") for token in helpers) else 1.2
    if word is None and not all(_is_a_happening(named, ref, helpers, scope) for named, ref in found):
        cost += 1.5
    if len(found) > 1 and word and word.has("status") and not word.inflected and not helpers and not acted:
        cost += 0.2
    moment = _is_moment(word, helpers, acted)
    facts = []
    for named, ref in found:
        entity = scope.home.entities.get(ref.options[0]) if ref.options else None
        fact = Fact(ref, status, moment=moment, negated=ending is not None)
        fact = _for_entity(fact, entity, literal, goes_off) if entity else fact
        if mode:
            fact = replace(fact, status=None, state=f"armed_{mode.tags.get('mode', 'home')}")
        facts.append(replace(fact, join=named.join))
    return Clause(tuple(facts), cost + 0.1 * (word is not None and word.has("name")), strays_in(found))


def _implied(word: Token | None) -> str | None:
    return next(
        (kind for verb, kind in _IMPLIED_BY_VERB.items() if word and word.text.startswith(verb[:4])), None
    )


def _is_auxiliary(tokens: Tokens, at: int, word: Token | None) -> bool:
    token = tokens[at]
    if token.has("name") or (at > 0 and tokens[at - 1].introduces_noun):
        return False
    following = [one for one in tokens[at + 1 :] if one is word or not one.free]
    if token.has("be", "been") and not token.has("verb"):
        return True
    if token.tags.get("status") in ("running", "stopped", "finished") and word and word.text.endswith("ing"):
        return bool(following) and following[0] is word  # "Stops playing".
    if not token.has(*_AUXILIARIES) or word is None:
        return (token.has("reads") and token.inflected) or (
            word is None and token.text in ("have", "has", "got", "over")
        )
    before_word = bool(following) and (following[0] is word or following[0].has(*_AUXILIARIES))
    # "I turn the light on" has its verb well before the predicate, and "the door opens turn" has none.
    return before_word or (at == 0 and not token.unit) or (token.inflected and word in following)


def _is_moment(word: Token | None, helpers: list[Token], acted: bool) -> bool:
    if word is None or any(
        token.has("become") or (token.has("carry") and not token.has("be", "been", "filler"))
        for token in helpers
    ):
        return True
    if word.tags.get("status") in ("finished", "pressed"):
        return True
    if any(token.has("be", "been") for token in helpers):
        return word.inflected and word.text.endswith("ed") and word.text not in _STATE_WORDS
    return (
        not word.has("particle")
        and (word.inflected or acted or word.has("verb"))
        and not word.text.endswith("ing")
    )


def _own_state(entity: Entity, literal: str | None) -> str | None:
    if entity.domain not in ("sensor", "climate", "select", "input_select", "water_heater") or not literal:
        return None
    states = possible_states(entity) or ()
    return next((state for state in sorted(states) if " ".join(name_words(state)) == literal), None)


def _sounds(entity: Entity) -> bool:
    alarms = entity.domain in ("siren", "alarm_control_panel", "event")
    return alarms or (entity.domain == "binary_sensor" and entity.device_class in {*_ALARMING, None})


def _fit(entity: Entity, status: Status | None, literal: str | None, goes_off: bool) -> float:
    if _own_state(entity, literal):
        return 1.0
    if status is None:
        return float(literal is None and usual_status(entity) is not None)
    if goes_off and _sounds(entity):
        return 1.0
    if entity.device_class == "power" and entity.domain == "sensor":
        return 0.65 * (status in (Status.FINISHED, Status.STOPPED, Status.RUNNING))
    if states_for(entity, status) is None:
        return 0.0
    sensor = entity.domain in ("binary_sensor", "event")
    match status:
        case Status.ON | Status.OFF:
            return 0.75 if sensor and entity.device_class not in ("running", "power") else 1.0
        case Status.OPEN | Status.CLOSED:
            return 0.6 if entity.domain == "lock" else 0.75 if sensor and not entity.device_class else 1.0
        case Status.PRESSED if entity.device_class == "motion":
            return 0.4
        case Status.DETECTED | Status.CLEAR | Status.PRESSED:
            return 1.0 if _sounds(entity) or entity.domain.endswith("button") else 0.75 if sensor else 0.4
        case Status.RUNNING | Status.FINISHED | Status.STOPPED:
            reports = entity.domain not in ("switch", "light", "input_boolean")
            return (
                1.0
                if reports and (not sensor or entity.device_class in ("running", None))
                else 0.4
                if status is Status.FINISHED
                else 0.7
            )
    return 1.0


def _for_entity(fact: Fact, entity: Entity, literal: str | None, goes_off: bool) -> Fact:
    if own := _own_state(entity, literal):
        return replace(fact, status=None, state=own)
    if goes_off and _sounds(entity):
        return replace(fact, status=Status.DETECTED, moment=True)
    if entity.device_class == "power" and entity.domain == "sensor":
        runs = fact.status is Status.RUNNING
        return replace(fact, status=None, above=ASK if runs else None, below=None if runs else ASK)
    if fact.status is None:
        holds = entity.device_class in ("occupancy", "presence") or entity.domain == "input_boolean"
        return replace(fact, status=usual_status(entity), moment=not holds)
    if (
        fact.status is Status.STOPPED
        and states_for(entity, Status.CLEAR)
        and entity.domain == "binary_sensor"
    ):
        return replace(fact, status=OPPOSITES[Status.DETECTED] if _sounds(entity) else fact.status)
    return fact


def _is_a_happening(named: Nominal, ref: Ref, helpers: list[Token], scope: Scope) -> bool:
    """ "Motion in the hall" is an event as it stands; "the door" is not."""
    kinds = {token.tags["thing"] for token in named.things}
    if kinds & {"motion", "occupancy", "smoke", "leak", "water", "gas", "monoxide", "vibration", "mailbox"}:
        return True
    return _is_a_mode(ref) or (bool(ref.options) and (bool(helpers) or "doorbell" in kinds))


def _runs_on(tokens: Tokens) -> bool:
    """Whether a second statement begins: another "is", or an "and" once the first has said its piece."""
    if any(one.text == "one" and other.text == "that" for one, other in pairwise(tokens[1:])):
        return True
    if any(
        before.has("be")
        and one.has("particle")
        and after.introduces_noun
        and not first(tokens[:at], "people", "person")
        and len(tokens) > at + 4
        for at, (before, one, after) in enumerate(zip(tokens, tokens[1:], tokens[2:], strict=False))
    ):
        return True
    beings = [at for at, token in enumerate(tokens) if token.has("be") and not token.has("been")]
    if len(beings) > 1 and not any(token.text.endswith("than") for token in tokens):
        return True
    for at, token in enumerate(tokens):
        if not token.has("join") or token.has("too"):
            continue
        said = [
            one
            for one in tokens[:at]
            if one.has("be", "status", "particle", "arrive", "depart", "bed", "become")
            and not one.has("thing", "name")
        ]
        following = [one for one in tokens[at + 1 :] if not one.has("determiner", "preposition", "side")][:1]
        lists = following and (
            (following[0].value and any(one.value for one in tokens[:at]))
            or (following[0].has("place") and not any(one.has("thing") for one in tokens[at:]))
        )
        if token.tags["join"] not in ("and", "or") or (said and not lists):
            return True
    return False


def _is_a_mode(ref: Ref) -> bool:
    return bool(ref.entities) and ref.entities[0].startswith("input_boolean.")


def _as_named(tokens: Tokens, scope: Scope) -> Clause | None:
    """A sensor whose name is a statement: "the car is plugged in", "the baby cries"."""
    words = [token for token in tokens if token.unit or not (token.free or token.has("be", "been", "become"))]
    if len(words) < 2:
        return None
    found: set[str] | None = None
    for token in words:
        units = [token.unit] if token.unit else []
        units += [Unit((form,)) for word in forms(token.text) for form in (word, f"{word}ing", f"{word}ed")]
        named = {key for unit in units for key, weight in scope.index.matches(unit).items() if weight == 1}
        found = named if found is None else found & named
    entities = [
        scope.home.entities[key]
        for key in found or ()
        if key.startswith(("binary_sensor.", "input_boolean."))
    ]
    last = forms(words[-1].text)
    states = [
        one
        for one in entities
        if one.usable
        and any(
            set(last) & set(forms(units_of(name)[-1].stems[-1]))
            for name in (one.name, *one.aliases)
            if units_of(name)
        )
    ]
    if len(states) != 1 or words[-1].has("thing", "place"):
        return None
    return Clause(
        (
            Fact(
                Ref((states[0].id,)),
                Status.ON,
                moment=not first(tokens, "be") or bool(first(tokens, "become")),
            ),
        ),
        0.15,
    )
