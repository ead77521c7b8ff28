"""From a noun phrase to the entities that it names, or to the reason why it names none."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

from rapidfuzz import fuzz

from rule_engine.home import Entity, Home

from ...meaning.moves import Context
from ...meaning.parts import Lack, Ref
from .index import GENERAL, Index, Unit, Weights, has_tag, index_of, name_words, units_of
from .lexicon import is_listed, singular, table
from .nominals import Nominal, conjuncts
from .sounds import roughly_like
from .spelling import Word, is_number
from .tokens import Token, Tokens

_FAVOURS = table("things", "favours")
_CLOSE_ENOUGH, _AS_GOOD = 0.8, 0.95
"""Shares of the best score: within the first, the room decides; within the second, it is a tie."""
_MOST_OFFERED, _MOST_COMPARED = 3, 60
_ALIKE = 60


@dataclass(frozen=True)
class Need:
    """What the rest of a clause wants of its subject."""

    key: Hashable
    fit: Callable[[Entity], float] = field(compare=False)
    """0 for an entity that won't do."""


ANYTHING = Need("anything", lambda entity: 1.0)


@dataclass(frozen=True)
class Scope:
    context: Context
    near: frozenset[str] = frozenset()
    """The rooms of the other things in the sentence."""
    kin: frozenset[str] = frozenset()
    """The words that set their names apart: beside the pantry light, "the door" is the pantry door."""
    antecedents: tuple[Ref, ...] = ()
    """What "it" could be, the likeliest first."""
    among: frozenset[str] = frozenset()
    """Entities to prefer, since they were offered or belong to the rule being changed."""
    third_person: Token | None = None
    """The one person named in the sentence, who is then "he" or "she"."""
    chatter: tuple[Token, ...] = ()
    """What was left out of the utterance before it was read."""
    memo: dict[Hashable, Any] = field(default_factory=dict, compare=False)
    """What has been worked out for this utterance, since every way to split it asks the same things."""

    @property
    def home(self) -> Home:
        return self.context.home

    @property
    def index(self) -> Index:
        return index_of(self.home)


def resolve_all(tokens: Tokens, need: Need, scope: Scope) -> list[tuple[Nominal, Ref]] | None:
    """Each thing in a list. "The hall and porch lights" lends its noun to the hall."""
    listed = conjuncts(tokens)
    if listed is None:
        return None
    found: list[tuple[Nominal, Ref]] = []
    for at, one in enumerate(listed):
        others = [*listed[at + 1 :], *listed[:at][::-1]]
        lender = next((other for other in others if other.things), None)
        if not lender and not _names_a_thing(one, scope):
            lender = next((other for other in others if _names_a_thing(other, scope)), None)
        if lender and not one.things and not one.empty:
            marks = one.marks | (lender.marks & {"all"})
            nouns = lender.things or [token for token in lender.heads if not is_place(token, scope)]
            lent = replace(one.led_by(*nouns[-1:]), marks=marks)
            if not (ref := resolve(lent, need, scope)).lack:
                found.append((lent, ref))
                continue
        rooms = rooms_of((entity for _, ref in found for entity in ref.entities), scope.home)
        found.append((one, resolve(one, need, replace(scope, near=scope.near or rooms))))
    return found


def resolve(named: Nominal, need: Need, scope: Scope) -> Ref:
    if named.empty and (not named.marks & {"here", "all", "any"} or named.marks & {"pronoun", "both"}):
        return _antecedent(named, need, scope)
    groups = (named.heads, named.hints, named.unknown)
    spelt = tuple(tuple((one.text, one.unit, *one.tags.items()) for one in group) for group in groups)
    key = (spelt, named.marks, named.words, need, scope.near, scope.kin, scope.among, scope.third_person)
    if (ref := scope.memo.get(key)) is None:
        ref = scope.memo[key] = _looked_up(named, need, scope)
    return ref


def _looked_up(named: Nominal, need: Need, scope: Scope) -> Ref:
    scores = _scores(named.heads, need, scope)
    far_off = False
    if (named.unknown or not scores) and (
        heard := _by_sound(named, need, scope) or _by_rough_sound(named, need, scope)
    ):
        # With no other word to go by, "sauna" is too far from "sun".
        far_off = (
            len(heard.heads) == 1
            and " " not in named.words
            and _is_far_off(named.words.lower(), heard.heads[0])
        )
        named, scores = heard, _scores(heard.heads, need, scope)
    if "here" in named.marks and scope.context.room:
        scores = _in_rooms(scores, {scope.context.room}, scope.home)
    usable = {key: score for key, score in scores.items() if scope.home.entities[key].usable}
    if scores and max(scores.values()) * _CLOSE_ENOUGH > max(usable.values(), default=0):
        return Ref(words=named.words, lack=Lack.UNEXPOSED, culprit=max(scores, key=scores.__getitem__))
    if not usable or (named.unknown and not _names_a_thing(named, scope)):
        return _lacking(named, need, scope)
    ref = _chosen(named, usable, scope)
    if named.unknown or far_off:
        return replace(ref, entities=(), candidates=ref.entities or ref.candidates, guess=True)
    return ref


def rooms_of(entity_ids: Iterable[str], home: Home) -> frozenset[str]:
    return frozenset(area.id for entity_id in entity_ids if (area := home.area_of(entity_id)))


@lru_cache(maxsize=20_000)
def _distinctive(name: str) -> frozenset[str]:
    units = units_of(name)[:-1]
    return frozenset(
        " ".join(unit.stems) for unit in units if unit.concept not in GENERAL and not _is_optional(unit)
    )


def own_words(entity: Entity) -> frozenset[str]:
    """Those before its name's last word, unless many names have them."""
    return _distinctive(entity.name)


def is_place(token: Token, scope: Scope) -> bool:
    if token.has("thing") or not token.unit:
        return False
    return token.has("place") or bool(scope.index.rooms(token.unit))


def _names_a_thing(named: Nominal, scope: Scope) -> bool:
    return any(not is_place(token, scope) and not token.has("person") for token in named.heads)


def _scores(heads: Iterable[Token], need: Need, scope: Scope) -> Weights:
    units = tuple(token.unit for token in heads if token.unit)
    if (key := (units, need)) not in scope.memo:
        entities, scores, fits = scope.home.entities, {}, scope.memo.setdefault(need, {})
        for entity_id, score in _named_by(units, scope).items():
            if (fit := fits.get(entity_id)) is None:
                entity = entities.get(entity_id)
                fit = fits[entity_id] = (
                    need.fit(entity) * (0.7 if entity.category == "config" else 1) if entity else 0
                )
            if fit:
                scores[entity_id] = score * fit
        scope.memo[key] = scores
    found: Weights = scope.memo[key]
    return found


def _named_by(units: tuple[Unit, ...], scope: Scope) -> Weights:
    """How well each entity fits all of the words, whatever is wanted of it."""
    if (key := ("named by", units)) not in scope.memo:
        scores, *others = sorted(map(scope.index.matches, units), key=len) or [
            dict.fromkeys(scope.index.terms, 1.0)
        ]
        for other in others:
            scores = {one: score * other[one] for one, score in scores.items() if one in other}
        scope.memo[key] = scores
    found: Weights = scope.memo[key]
    return found


def _best(scores: Weights, share: float) -> Weights:
    top = max(scores.values(), default=0)
    return {key: score for key, score in scores.items() if score >= top * share}


def _in_rooms(scores: Weights, rooms: Iterable[str | None], home: Home) -> Weights:
    return {key: score for key, score in scores.items() if home.entities[key].area_id in rooms}


def _only(scores: Weights, keep: Callable[[str], object]) -> Weights:
    """Those that pass, unless none does."""
    return {key: score for key, score in scores.items() if keep(key)} or scores


def _chosen(named: Nominal, scores: Weights, scope: Scope) -> Ref:
    home = scope.home
    if len(exact := _called_just_that(named, scores, home)) == 1:
        return Ref(exact, words=named.words)
    said_in_full = (
        bool(scope.among)
        and any(
            score == 1 and _name_is_said(home.entities[key], named, scope, placed=False)
            for key, score in scores.items()
            if key not in scope.among
        )
        and len(named.heads) > 1
    )
    said_in_full = said_in_full and not any(scores.get(key) == 1 for key in scope.among)
    if not said_in_full:
        scores = _only(_best(scores, _CLOSE_ENOUGH if not scope.among else 0.7), scope.among.__contains__)
    scores = _hinted(named, _best(scores, _CLOSE_ENOUGH), scope)
    if named.things and not named.general and all(key.startswith("sensor.") for key in scores):
        stems = (
            named.things[-1].unit.stems if named.things[-1].unit else ()
        )  # Gusts are wind, but not all wind is gusts.
        scores = (
            _only(scores, lambda key: all(scope.index.terms[key].get(stem) == 1 for stem in stems))
            if len(rooms_of(scores, home)) < 2
            else scores
        )
    placed = any(is_place(token, scope) for token in named.heads) or "here" in named.marks
    if (
        "some" in named.marks
        and named.things
        and named.things[0].tags["thing"] in ("light", "lamp", "fan")
        and named.general
        and not named.plural
        and not named.marks & {"any", "everywhere"}
        and len(scores) > 1
    ):
        return Ref((), tuple(scores), named.words, guess=True)  # "Turn a light on" leaves open which.
    if placed:
        scores = _only(scores, lambda key: _room_is_said(key, named, scope))
    widely = bool(named.marks & {"everywhere", "any", "either"}) or (
        named.plural and "dwelling" in named.marks
    )
    if named.plural:
        return _several(named, scores, scope, placed or widely)
    if not (widely or placed) and scope.kin and "this" not in named.marks:
        scores = _only(scores, lambda key: not scope.kin.isdisjoint(own_words(home.entities[key])))
    if not widely and len(rooms_of(scores, home)) > 1:
        contexts = [scope.near, frozenset(filter(None, [scope.context.room]))]
        for rooms in contexts[::-1] if "this" in named.marks else contexts:
            if inside := _in_rooms(scores, rooms, home):
                scores, placed = inside, True
                break
    scores = _best(scores, _AS_GOOD)
    if placed or not named.general or len(rooms_of(scores, home)) == 1:
        scores = _only(scores, lambda key: _name_is_said(home.entities[key], named, scope, placed))
    found = tuple(scores)
    return Ref(found, words=named.words) if len(found) == 1 or widely else Ref((), found, named.words)


def _several(named: Nominal, scores: Weights, scope: Scope, bounded: bool) -> Ref:
    home, every = scope.home, "all" in named.marks
    ref = Ref(words=named.words, plural=True, every=every and "any" not in named.marks)
    scores = _only(_best(scores, _AS_GOOD), lambda key: not home.entities[key].category)
    if not every and not named.marks & {"any", "everywhere"} and not named.general:
        wanted = {token.unit for token in named.heads}
        scores = _only(scores, lambda key: any(set(units) == wanted for units in _names(home.entities[key])))
    if "both" in named.marks and len(scores) > 2:
        pairs = (_in_rooms(scores, rooms, home) for rooms in (scope.near, [scope.context.room]))
        pair = next((tuple(inside) for inside in pairs if len(inside) == 2), ())
        return replace(ref, entities=pair, candidates=() if pair else tuple(scores), guess=not pair)
    if not (bounded or every):
        mine = any(hint.tags.get("possessive") == "me" for hint in named.hints)
        rooms = [scope.context.room] if mine else scope.near if not named.general else ()
        if (inside := _in_rooms(scores, rooms, home)) and (mine or _is_one_fitting(inside, home)):
            return replace(ref, entities=tuple(inside))
    if bounded or len(rooms_of(scores, home)) < 2 or not named.general:
        return replace(ref, entities=tuple(scores))
    if "there" in named.marks and (inside := _in_rooms(scores, scope.near, home)):
        return replace(ref, entities=tuple(inside))
    # Whether "the lights" are one room's or the whole home's depends on the rest of the request.
    return replace(ref, candidates=tuple(scores))


def _is_one_fitting(scores: Weights, home: Home) -> bool:
    """It has a plural for a name, like "Hall spots", so a plural needn't mean others too."""
    last = name_words(home.entities[next(iter(scores))].name)[-1:]
    return len(scores) == 1 and any(singular(word) != word for word in last)


def _hinted(named: Nominal, scores: Weights, scope: Scope) -> Weights:
    index, me = scope.index, scope.home.entities.get(scope.context.me or "")
    for hint in sorted(
        (hint for hint in named.hints if not hint.has("generic")), key=lambda hint: hint.has("possessive")
    ):
        units = [hint.unit] if hint.unit else []
        if hint.tags.get("possessive") == "me" and _in_anothers_room(scope):
            continue
        if hint.tags.get("possessive") == "me" and me:
            units.append(units_of(me.name)[0])
        if hint.tags.get("possessive") == "them" and scope.third_person and scope.third_person.unit:
            units.append(scope.third_person.unit)
        units += [Unit(("",), favoured) for favoured in _FAVOURS.get(hint.text, ())]
        for unit in units:
            matching = _best(index.matches(unit), _CLOSE_ENOUGH if not hint.has("thing") else 0.5)
            if not matching.keys().isdisjoint(scores):
                scores = _only(scores, matching.__contains__)
                break
    landmark = [hint for hint in named.hints if hint.has("thing", "place")]
    if landmark and len(scores) > 1:
        rooms = rooms_of(_best(_scores(landmark, ANYTHING, scope), _AS_GOOD), scope.home)
        scores = _in_rooms(scores, rooms, scope.home) or scores
    return scores


def _said(named: Nominal) -> set[str]:
    units = (token.unit for token in (*named.heads, *named.hints))
    return {term for unit in units if unit for term in unit.terms}


def _names(entity: Entity) -> list[tuple[Unit, ...]]:
    return [units_of(name) for name in (entity.name, *entity.aliases)]


def _is_among(unit: Unit, terms: Iterable[str]) -> bool:
    return f"#{unit.concept}" in terms or all(stem in terms for stem in unit.stems) or _is_optional(unit)


@lru_cache(maxsize=20_000)
def _is_optional(unit: Unit) -> bool:
    return all(is_number(stem) or (has_tag(stem, ("generic",)) and stem != "reading") for stem in unit.stems)


def _name_is_said(entity: Entity, named: Nominal, scope: Scope, placed: bool = True) -> bool:
    terms = _said(named) | (scope.index.room_terms.get(entity.area_id or "", {}).keys() if placed else set())
    return any(all(_is_among(unit, terms) for unit in units) for units in _names(entity))


def _room_is_said(entity_id: str, named: Nominal, scope: Scope) -> bool:
    """ "Bedroom" is all of the Bedroom's name, but only half of the Guest bedroom's."""
    area, terms = scope.home.area_of(entity_id), _said(named)
    names = [units_of(name) for name in (area.name, *area.aliases)] if area else []
    whole_name = any(
        all(_is_among(unit, terms) for unit in units) for units in _names(scope.home.entities[entity_id])
    )
    own_name = (
        whole_name
        and not named.plural
        and any(
            is_place(token, scope)
            and token.unit
            and any(_is_among(unit, token.unit.terms) and not _is_optional(unit) for unit in units)
            for token in named.heads
            for units in _names(scope.home.entities[entity_id])
        )
    )
    return own_name or any(all(_is_among(unit, terms) for unit in units) for units in names)


def _antecedent(named: Nominal, need: Need, scope: Scope) -> Ref:
    entities = scope.home.entities
    for ref in scope.antecedents:
        known = [key for key in ref.entities or ref.candidates if key in entities]
        fits = {key: fit for key in known if (fit := need.fit(entities[key]))}
        if ref.lack and not fits:
            return ref
        # "Lock it once it's shut": the lock and the door are one thing to the speaker.
        rooms = rooms_of(known, scope.home)
        for key in known if len(known) == 1 and max(fits.values(), default=0) < _CLOSE_ENOUGH else ():
            if entities[key].domain == "lock" or entities[key].device_class == "door":
                kin = scope.index.matches(Unit(("door",), "door"))
                twins = {one: need.fit(entities[one]) for one in _in_rooms(kin, rooms, scope.home)}
                twins = _best(
                    {one: fit for one, fit in twins.items() if fit and entities[one].usable}, _AS_GOOD
                )
                if len(twins) == 1:
                    return Ref(tuple(twins), words=ref.words)
        if fits:
            kept = tuple(
                fits if ref.entities or ref.plural else _in_rooms(fits, scope.near, scope.home) or fits
            )
            return (
                replace(ref, entities=kept, candidates=())
                if ref.entities or (len(kept) == 1 and not ref.guess and len(fits) > 1)
                else replace(ref, candidates=kept, pronoun=True)
            )
        if len(known) == 1 and (device := _device_of(entities[known[0]], need, scope)):
            return Ref((device,), words=ref.words)
    return Ref(pronoun=True, words=named.words)


def _device_of(sensor: Entity, need: Need, scope: Scope) -> str | None:
    """After "the kiln's temperature", "it" can be the kiln."""
    units = units_of(sensor.name)[:-1]
    if not sensor.domain.endswith("sensor") or all(scope.index.rooms(unit) for unit in units):
        return None
    heads = [Token(Word("", ""), unit=unit) for unit in units]
    found = [key for key, score in _scores(heads, need, scope).items() if score > _AS_GOOD]
    return found[0] if len(found) == 1 and scope.home.entities[found[0]].usable else None


def _lacking(named: Nominal, need: Need, scope: Scope) -> Ref:
    entities = scope.home.entities
    if not named.unknown and _names_a_thing(named, scope):
        unable = _best(_scores(named.heads, ANYTHING, scope), _AS_GOOD)
        unable = _only(unable, lambda key: _name_is_said(entities[key], named, scope))
        if len(unable) == 1 and min(unable.values()) > _CLOSE_ENOUGH and entities[next(iter(unable))].usable:
            return Ref(words=named.words, lack=Lack.UNABLE, culprit=next(iter(unable)))
    nearest = _best(_scores(named.things[-1:], need, scope), _AS_GOOD) if named.things else {}
    offered = tuple(key for key, score in nearest.items() if entities[key].usable and score > _CLOSE_ENOUGH)
    words = named.words or " ".join(token.text for token in named.heads)
    return Ref((), offered if len(offered) <= _MOST_OFFERED else (), words, Lack.UNKNOWN)


def _by_sound(named: Nominal, need: Need, scope: Scope) -> Nominal | None:
    """The phrase with one misheard word, or two or three that were one, put right."""
    if len(named.unknown) > 3:
        return None
    words = sorted({*named.heads, *named.unknown, *named.hints}, key=lambda token: token.word.at)
    for length in (3, 2, 1):
        for start in range(len(words) - length + 1):
            run = words[start : start + length]
            others = [token for token in named.heads if token not in run]
            if not set(named.unknown) <= set(run) or (length == 1 and not run[0].unknown):
                continue
            heard = singular("".join(token.text for token in run).replace(" ", ""))
            people = [words[0] for words in scope.index.people if words]
            name = roughly_like(heard, people) if run[-1].has("owner") else scope.index.sounds_like(heard)
            if not name or name in (token.text for token in run):
                continue
            unit = units_of(name)
            tags = {"thing": unit[0].concept} if unit and unit[0].concept else {}
            mended = Token(run[0].word._replace(text=name), tags, unit=unit[0] if unit else None)
            if mended.unit and len(heard) <= len(name) + 3 and _scores([*others, mended], need, scope):
                return replace(named, heads=(*others, mended), unknown=())
    return None


def _by_rough_sound(named: Nominal, need: Need, scope: Scope) -> Nominal | None:
    """Where the other words leave few names, a rough likeness will do: "the slag deadbolt"."""
    words = sorted({*named.heads, *named.unknown}, key=lambda token: token.word.at)
    runs = (words[start : start + size] for size in (1, 2, 3) for start in range(len(words) - size + 1))
    for run in runs if named.unknown else ():
        others = [token for token in named.heads if token not in run]
        fitting = _scores(others, need, scope) if others and set(named.unknown) <= set(run) else {}
        if not 0 < len(fitting) <= _MOST_COMPARED:
            continue
        names = {term for key in fitting for term, weight in scope.index.terms[key].items() if weight == 1}
        name = roughly_like("".join(token.text for token in run), names)
        if name and all(token.text != name for token in words):
            mended = Token(run[0].word._replace(text=name), unit=Unit((name,)))
            return replace(named, heads=(*others, mended), unknown=())
    return None


def _in_anothers_room(scope: Scope) -> bool:
    """Whoever says "my" in a room that is named after someone is likely to be that person."""
    terms = scope.index.room_terms.get(scope.context.room or "", {})
    return any(
        name[0] in terms for name, person in scope.index.people.items() if name and person != scope.context.me
    )


def _called_just_that(named: Nominal, scores: Weights, home: Home) -> tuple[str, ...]:
    """With a word such as "mode" that says little by itself, but is part of the name."""
    if not any(token.has("generic") and token.has("name") for token in named.hints):
        return ()
    said = {token.text for token in (*named.heads, *named.hints)}
    entities = (home.entities[key] for key in scores)
    return tuple(
        one.id for one in entities if any(set(name_words(name)) == said for name in (one.name, *one.aliases))
    )


def _is_far_off(said: str, taken: Token) -> bool:
    """A recogniser writes ordinary words properly, so a poor likeness to one is no slip."""
    return is_listed(taken.text) and (
        len(said) > len(taken.text) + 1 or fuzz.ratio(said, taken.text) < _ALIKE
    )
