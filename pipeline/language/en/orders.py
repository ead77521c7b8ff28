"""Clauses that say what a device is to do."""

from dataclasses import replace

from rule_engine.devices import Setting, modes
from rule_engine.home import Entity

from ...meaning.deeds import suits
from ...meaning.parts import Do, Edit, Part, Ref, Verb, Wait
from .clause import Clause, cheapest, naming_cost, strays_in
from .index import name_words
from .nominals import Nominal, conjuncts
from .predicates import Predicate, predicates_in
from .resolve import Need, Scope, is_place, resolve, resolve_all
from .settings import Settings, settings_in
from .tokens import Token, Tokens, concept, first, plain, without

_AMBIENT = ("light", "fan", "media_player")
_WORKED_ON = ("soil", "car", "coffee", "water", "tree", "bed", "battery")
_PLAYED = ("music", "playback", "podcast", "tunes")
_SWITCHES: dict[Verb | None, Verb] = {Verb.OPEN: Verb.ON, Verb.CLOSE: Verb.OFF}
_LEADS = ("want", "ensure", "modal", "not", "request")


def read_order(tokens: Tokens, scope: Scope) -> Clause | None:
    if any(token.message or (token.has("link", "weather", "bed") and not token.unit) for token in tokens):
        return None
    wished = bool(first(tokens, "want", "ensure", "modal")) or any(
        token.has("request") and not token.has("filler") for token in tokens
    )
    if _has_second_verb(tokens) or (tokens[0].text == "still" and not scope.context.draft):
        return None
    beings = [token for token in tokens if token.has("be") and token.text not in ("be", "it be")]
    if beings and not (first(tokens, "ensure") and len(beings) == 1 and " " not in beings[0].text):
        return None
    if (
        any(token.text in ("will", "would", "could") and tokens[0].unit for token in tokens)
        and not scope.context.draft
    ):
        return None  # "The dog will be off" foretells; it doesn't ask.
    wish = first(tokens, "want", "ensure")
    if wish and not all(
        (token.free and not token.has("particle")) or token.has("not", "people")
        for token in tokens[: tokens.index(wish)]
    ):
        return None
    denial = first(tokens, "not")
    if denial is tokens[-1]:
        return None
    if (
        denial
        and denial.text == "not"
        and first(tokens[: tokens.index(denial)], "thing")
        and _is_only_a_name(tokens[tokens.index(denial) + 1 :])
        and not scope.context.draft
    ):
        return (
            read_order(tokens[: tokens.index(denial)], scope) if not first(tokens, "all") else None
        )  # "This lamp, not that one".
    negated = (
        denial is not None
        and denial.text in ("not", "never", "no longer")
        and not any(
            token.length or token.value or token.has("particle") for token in tokens[: tokens.index(denial)]
        )
    )
    body = [
        token
        for token in tokens
        if not (token.has(*_LEADS, "be") and not token.unit) and token.text != "be left"
    ]
    if first(tokens, "not") and not negated:
        return None
    if (
        len(body) > 2
        and body[1].text in ("me", "us", "him")
        and (body[0].text == "give" or (body[2].introduces_noun and not body[0].has("notice")))
    ):
        del body[1]
    lengths = [token for token in body if token.length]
    body = without(body, *lengths)
    clause = cheapest(
        _with(predicate, body, lengths, scope)
        for predicate in predicates_in(body, wished, bool(scope.context.draft))
    )
    if clause and first(tokens, "want") and not negated and not scope.context.draft:
        # To want a light is to want it on.
        bare = (
            replace(one, verb=Verb.ON)
            if isinstance(one, Do)
            and one.target.options
            and not (one.verb or one.values or one.mode)
            and not first(body, "carry")
            and not one.target.options[0].startswith(("cover.", "lock.", "valve."))
            else one
            for one in clause.parts
        )
        clause = replace(clause, parts=tuple(bare))
    if clause and negated and all(token.value or token.free or token is denial for token in tokens):
        return None
    if clause and negated:
        return replace(clause, parts=tuple(replace(part, negated=True) for part in clause.parts))
    return clause


def _with(predicate: Predicate, tokens: Tokens, lengths: list[Token], scope: Scope) -> Clause | None:
    rest = without(tokens, *predicate.used)
    if _runs_on(tokens, predicate):
        return None
    cut = next((at for at, token in enumerate(rest) if token.has("except") or token.text == "but"), len(rest))
    rest, spared = rest[:cut], rest[cut + 1 :]
    if cut < len(tokens) - len(predicate.used) and not spared:
        return None
    settings = settings_in(rest, predicate.verb, predicate.used)
    if settings is None:
        return None
    rest = without(rest, *settings.used)
    verb = predicate.verb
    if verb is None and not (settings.values or settings.mode or predicate.used or predicate.wished):
        return None
    deed = Do(Ref(), verb, settings.values, settings.mode)
    found = _targets(rest, deed, predicate, settings, scope)
    if found is None and (chosen := _with_own_mode(rest, deed, scope)):
        deed, found = chosen
    if found is None or (cost := naming_cost(found)) is None:
        return None
    if (
        deed.verb in (*_SWITCHES, Verb.OFF, Verb.SOUND)
        and deed.values
        and not all(key.startswith(("cover.", "valve.")) for _, ref in found for key in ref.options)
    ):
        return None
    if not _says_enough(deed, predicate, found):
        cost += 0.4 if predicate.wished and not predicate.used else 1.0
        if all(named.empty or ref.lack for named, ref in found) and not predicate.used:
            return None
    if any(token.text == "one of" for token in tokens):
        found = [
            (named, Ref((), ref.options, ref.words) if len(ref.options) > 1 else ref) for named, ref in found
        ]
    excluded = _excluded(spared, deed, found, scope)
    timed = _timed(deed, lengths, any(token.has("fade") for token in tokens))
    if excluded is None or timed is None:
        return None
    waits, deed = timed
    deeds = [
        replace(
            deed,
            target=_sparing(ref, excluded),
            verb=verb
            if named.empty and plain(predicate.used) == "make"
            else _own_verb(deed, ref, predicate, scope),
        )
        for named, ref in found
    ]
    if first(tokens, "too"):
        deeds = [replace(one, edit=Edit.ADD) for one in deeds]
    cost += 0.6 * any(token.length and token.length.role == "bare" for token in lengths)
    return Clause((*waits, *deeds), cost + predicate.cost + settings.cost, strays_in(found))


def _runs_on(tokens: Tokens, predicate: Predicate) -> bool:
    """ "The lamp on and the fan at half" is two clauses, though "the lamp and the fan on" is one."""
    for at, token in enumerate(tokens):
        if token.tags.get("join") in ("and", "or"):
            settled = any(
                t.value
                or t.has("level")
                or (t in predicate.used and t.has("verb") and t.inflected and spot > 1)
                or (t.has("colour") and spot > 1 and not t.unit)
                or (t in predicate.used and t.has("particle") and spot > (not tokens[0].unit))
                for spot, t in enumerate(tokens[:at])
            )
            if settled and any(
                later.has("particle") or (later.unit and not later.has("setting", "colour", "mode"))
                for later in tokens[at:]
            ):
                return True
            if any(later in predicate.used and not later.has("particle") for later in tokens[at : at + 2]):
                return True
        elif token.has("join") and token.text != "but" and not token.has("too"):
            return True
    return False


def _says_enough(deed: Do, predicate: Predicate, found: list[tuple[Nominal, Ref]]) -> bool:
    if deed.values or deed.mode:
        return True
    stateless = all(
        key.startswith(("scene.", "script.", "input_boolean.", "alarm_"))
        for _, ref in found
        for key in ref.options
    )
    return deed.verb not in (None, Verb.SET) or (stateless and all(ref.options for _, ref in found))


def _own_verb(deed: Do, ref: Ref, predicate: Predicate, scope: Scope) -> Verb | None:
    domains = {key.partition(".")[0] for key in ref.options}
    if (
        deed.verb is Verb.SOUND
        and domains
        and domains <= {"light", "fan", "switch", "media_player", "climate", "humidifier"}
    ):
        sounds = all(
            "#siren" in scope.index.terms[key] or "#chime" in scope.index.terms[key] for key in ref.options
        )
        said_off = any(
            token.text.endswith("off") and not token.text.startswith("set") for token in predicate.used
        )
        return Verb.OFF if said_off and not sounds else Verb.ON
    if (
        deed.verb in (None, Verb.SET)
        and not deed.values
        and not deed.mode
        and domains
        and (
            domains <= {"scene", "script", "input_boolean", "button"}
            or (domains == {"vacuum"} and predicate.used)
        )
    ):
        return Verb.ON
    if deed.verb in (None, Verb.SET) and deed.lasting and not deed.values and not deed.mode and ref.words:
        return Verb.ON
    if domains == {"cover"} and any(token.text == "out" for token in predicate.used):
        return Verb.OPEN  # An awning.
    if deed.verb in _SWITCHES and domains and domains.isdisjoint(("cover", "valve", "lock")):
        return _SWITCHES[deed.verb]
    if (
        deed.verb is Verb.ON
        and domains == {"climate"}
        and plain(predicate.used) == "warm up"
        and not deed.values
    ):
        return Verb.RAISE
    if deed.verb is Verb.RAISE and domains == {"switch"} and not deed.values:
        return Verb.ON  # "Warm up the coffee machine".
    if deed.verb is Verb.ON and domains == {"media_player"} and set(ref.words.lower().split()) & set(_PLAYED):
        return Verb.PLAY
    if (
        deed.verb is Verb.OFF
        and domains == {"vacuum"}
        and any(t.text in ("send", "out") for t in predicate.used)
    ):
        return Verb.ON
    return deed.verb


def _need(deed: Do) -> Need:
    def fit(entity: Entity) -> float:
        if deed.verb is Verb.SOUND and entity.domain in (
            "light",
            "fan",
            "media_player",
            "climate",
            "humidifier",
            "switch",
        ):
            return 0.7
        if not suits(entity, deed):
            return 0.0
        if entity.domain in ("scene", "script", "button", "input_button"):
            return 0.78
        if deed.verb in (Verb.OPEN, Verb.CLOSE) and entity.domain not in ("cover", "valve", "lock"):
            return 0.45
        if entity.domain == "lock":
            return 1.0 if deed.verb in (Verb.LOCK, Verb.UNLOCK) else 0.6 if deed.verb is Verb.OPEN else 0.4
        if entity.domain == "alarm_control_panel" and deed.verb is Verb.SOUND:
            return 0.55
        return 0.78 if entity.domain == "cover" and deed.verb in (Verb.ON, Verb.OFF) else 1.0

    return Need(deed, fit)


def _targets(
    tokens: Tokens, deed: Do, predicate: Predicate, settings: Settings, scope: Scope
) -> list[tuple[Nominal, Ref]] | None:
    need, listed = _need(deed), conjuncts(tokens)
    if listed is None:
        return None
    if (
        any(token.tags.get("dwelling") for token in tokens)
        and deed.verb is None
        and all(one.empty for one in listed)
    ):
        return None
    places_only = all(
        all(is_place(token, scope) or token.has("person") for token in one.heads) and not one.unknown
        for one in listed
    )
    if (
        places_only
        and tokens
        and tokens[-1].text in ("one", "ones")
        and (alike := _like_the_last(need, scope))
    ):
        return resolve_all(tokens, alike, scope)  # "And the office one".
    kind = predicate.implies or settings.implies
    bare = any(isinstance(one.amount, float) and not (one.unit or one.setting) for one in deed.values)
    if (
        bare
        and not kind
        and places_only
        and not listed[0].empty
        and not resolve(listed[0].led_by(concept("thermostat")), need, scope).lack
    ):
        kind = "thermostat"  # Lights are set in percent.
    if (
        deed.verb in (Verb.PLAY, Verb.PAUSE, Verb.MUTE, Verb.UNMUTE)
        and not listed[0].empty
        and not kind
        and all(one.heads and all(is_place(token, scope) for token in one.heads) for one in listed)
    ):
        kind = "music"
    if deed.verb in (Verb.OPEN, Verb.CLOSE) and places_only and not all(one.empty for one in listed):
        kind = "cover"
    if places_only and not (all(one.empty for one in listed) and (not kind or "pronoun" in listed[0].marks)):
        if "everything" in listed[0].marks and not kind:
            return [(one, _everything(one, need, scope)) for one in listed]
        if not kind and (rivals := _named_after(listed[0], need, scope)) and len(listed) == 1:
            return [(listed[0], Ref((), rivals, listed[0].words))]
        if kind or not all(
            resolve(one, need, scope).entities and _is_named(one, need, scope) for one in listed
        ):
            return [_of_kind(one, kind or "light", need, scope) for one in listed]
    if places_only and all(one.empty for one in listed) and "here" in listed[0].marks:
        return [_of_kind(listed[0], kind or "light", need, scope)]
    found = resolve_all(tokens, need, scope)
    if (
        found
        and predicate.implies == "feeder"
        and not any("#feeder" in scope.index.terms[key] for _, ref in found for key in ref.options)
    ):
        return [_of_kind(Nominal(hints=listed[0].heads), "feeder", need, scope)]
    worked_on = all(token.tags["thing"] in _WORKED_ON for one in listed for token in one.things)
    lights = any(key.startswith("light.") for _, ref in found or () for key in ref.entities)
    if predicate.implies in ("heating", "cooling") and lights and not first(tokens, "name"):
        return None
    if predicate.implies in ("heating", "cooling") and any(one.unknown for one in listed):
        worked_on = False  # The thermostat won't preheat a sauna.
    if (
        found
        and predicate.implies
        and predicate.implies != "lock"
        and worked_on
        and all(ref.lack for _, ref in found)
    ):
        return [
            _of_kind(replace(one, heads=(), unknown=(), hints=one.heads), predicate.implies, need, scope)
            for one in listed
        ]
    if found and any(ref.lack for _, ref in found) and _with_own_mode(tokens, deed, scope):
        return None
    return found


def _like_the_last(need: Need, scope: Scope) -> Need | None:
    known = (
        scope.home.entities[key]
        for ref in scope.antecedents
        for key in ref.entities
        if key in scope.home.entities
    )
    domain = next((entity.domain for entity in known if need.fit(entity)), None)
    return Need((need, domain), lambda one: need.fit(one) * (one.domain == domain)) if domain else None


def _is_named(named: Nominal, need: Need, scope: Scope) -> bool:
    """Whether a device is called just what the room is."""
    spoken = " ".join(token.text for token in named.heads)
    return all(
        " ".join(name_words(scope.home.entities[key].name)) == spoken
        for key in resolve(named, need, scope).entities
    )


def _of_kind(named: Nominal, kind: str, need: Need, scope: Scope) -> tuple[Nominal, Ref]:
    if kind == "light":
        named = (
            replace(named, marks=named.marks | {"all"})
            if not named.empty or named.marks & {"here", "dwelling"}
            else named
        )
    elif kind == "lock" and named.empty:
        named = replace(named, marks=named.marks | {"all", "everywhere"})
    whole = named.led_by(concept(kind))
    ref = resolve(whole, need, scope)
    if ref.lack and kind in ("sprinkler", "heating", "cooling", "thermostat", "coffee"):
        ref = resolve(Nominal((concept(kind),), named.heads), need, scope)
    return whole, ref


def _everything(named: Nominal, need: Need, scope: Scope) -> Ref:
    """In one room its plugs count too; in a whole home they may feed a freezer."""
    in_a_room = bool(named.heads) or "here" in named.marks

    def fit(entity: Entity) -> float:
        lamp = "#light" in scope.index.terms[entity.id]
        counts = entity.domain in _AMBIENT or (entity.domain == "switch" and (lamp or in_a_room))
        return float(bool(need.fit(entity)) and counts and not entity.category and entity.usable)

    return resolve(replace(named, marks=named.marks | {"all", "everywhere"}), Need((need, "all"), fit), scope)


def _with_own_mode(tokens: Tokens, deed: Do, scope: Scope) -> tuple[Do, list[tuple[Nominal, Ref]]] | None:
    """ "Set the fan to sleep", where that is one of its own presets."""
    for at, token in enumerate(tokens):
        if token.text in ("to", "into", "in", "on") and at:
            wanted = plain(
                [one for one in tokens[at + 1 :] if not one.has("determiner") and one.text != "mode"]
            )

            def own(entity: Entity, wanted: str = wanted) -> str | None:
                return next((mode for mode in modes(entity) if " ".join(name_words(mode)) == wanted), None)

            found = resolve_all(tokens[:at], Need(("mode", wanted), lambda e: float(bool(own(e)))), scope)
            if found and all(ref.options for _, ref in found):
                return replace(deed, mode=own(scope.home.entities[found[0][1].options[0]])), found
    return None


def _excluded(tokens: Tokens, deed: Do, found: list[tuple[Nominal, Ref]], scope: Scope) -> set[str] | None:
    if not tokens:
        return set()
    among = frozenset(key for _, ref in found for key in ref.options)
    need = Need(("among", among), lambda entity: float(entity.id in among))
    spared = resolve_all(tokens, need, replace(scope, among=among))
    excluded: set[str] = set()
    for named, ref in spared or ():
        whole_room = all(is_place(token, scope) or token.has("person") for token in named.heads)
        if not ref.entities and not (ref.options and (whole_room or ref.plural)):
            return None
        excluded.update(ref.options)
        if whole_room:
            excluded.update(
                resolve(replace(named, marks=named.marks | {"all", "everywhere"}), need, scope).options
            )
    return excluded or None


def _sparing(ref: Ref, excluded: set[str]) -> Ref:
    if not excluded:
        return ref
    kept = tuple(key for key in ref.options if key not in excluded)
    # An exception is made from the whole of something, so "the lights except" needs no asking.
    return replace(ref, entities=kept, candidates=(), excluded=tuple(sorted(excluded)))


def _timed(deed: Do, lengths: list[Token], gradual: bool) -> tuple[tuple[Part, ...], Do] | None:
    waits: list[Part] = []
    for length in (token.length for token in lengths if token.length):
        dims = any(value.setting in (None, Setting.BRIGHTNESS) for value in deed.values)
        if length.shift and length.role != "after":
            return None
        if (
            length.role == "over"
            or (gradual and length.role == "in")
            or (length.role == "in" and dims and gradual)
        ):
            if not hasattr(length.duration, "days"):
                return None
            deed = replace(deed, fade=length.duration)  # type: ignore[arg-type]
        elif length.role in ("after", "in", "since"):
            waits.append(Wait(length.duration))
        elif deed.lasting is None:
            deed = replace(deed, lasting=length.duration)
        else:
            return None
    return tuple(waits), deed


def _has_second_verb(tokens: Tokens) -> bool:
    """An order's verb comes first, but for "have it" and the like."""
    for at, token in enumerate(tokens):
        if token.has("imperative") and any(
            not (
                one.free or one.has(*_LEADS, "pronoun", "edit") or one.text in ("have", "make", "get", "let")
            )
            or (one.unit and not one.has("filler"))
            for one in tokens[:at]
        ):
            return True
    return False


def _is_only_a_name(tokens: Tokens) -> bool:
    return (
        len(tokens) > 1
        and tokens[0].introduces_noun
        and all(token.unit or token.text == "one" for token in tokens[1:])
    )


def _named_after(room: Nominal, need: Need, scope: Scope) -> tuple[str, ...]:
    """ "The sauna" may be its heater as well as its light."""
    spoken = [token.text for token in room.heads]
    found = (scope.home.entities[key] for key in resolve(room, need, scope).options)
    own = [entity for entity in found if list(name_words(entity.name)[: len(spoken)]) == spoken]
    appliance = any(entity.domain != "light" for entity in own) and not any(
        token.has("place") for token in room.heads
    )
    return tuple(entity.id for entity in own) if appliance and len(own) > 1 else ()
