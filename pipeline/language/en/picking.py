"""Finding a saved automation from its name or from what is said about it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import time, timedelta
from math import log
from weakref import WeakKeyDictionary

from rapidfuzz import fuzz

from rule_engine import rule as r
from rule_engine.home import Automation
from rule_engine.tree import entities_of, walk
from rule_engine.verify import rules_of

from ...meaning.moves import Pick
from ...meaning.parts import Clock, Days, Link, TimeOfDay, Window
from .index import Index, Weights, name_words, units_of
from .lexicon import forms, singular
from .nominals import nominal
from .resolve import ANYTHING, Scope, resolve
from .schedule import Daypart
from .spelling import Word
from .tokens import Token, Tokens, said, tokenise

_IN_NAME, _ACTED_ON, _WATCHED, _DETAIL = 1.5, 1.0, 0.9, 0.6
_CLEAR_LEAD = 1.12
_VERBS = {"turn_on": "on", "turn_off": "off", "open_cover": "open", "close_cover": "close", "lock": "lock"}
_VERBS |= {"unlock": "unlock", "open_valve": "on", "close_valve": "off", "start": "on"}
_ENDS_DESCRIPTION = (
    "modal",
    "so",
    "because",
    "instead",
    "instead_of",
    "only",
    "edit",
    "add",
    "remove",
    "request",
    "except",
    "swap",
)
_profiles: "WeakKeyDictionary[Index, dict[str, tuple[r.Rule, Weights]]]" = WeakKeyDictionary()


@dataclass(frozen=True)
class Mention:
    """Where an utterance speaks of an automation, as places in its words."""

    start: int
    end: int
    pick: Pick
    certain: bool
    """It can't be a device that is meant."""


def mention_in(words: Sequence[Word], scope: Scope) -> Mention | None:
    tokens = tokenise(list(words), scope.context)
    named = _by_name(words, scope)
    described = _by_noun(tokens, words, scope)
    if named and described and described.start <= named.end and named.start <= described.end:
        start, end = min(named.start, described.start), max(named.end, described.end)
        whole = named.end - named.start >= end - start - 3 and not described.pick.automations[1:]
        return Mention(start, end, named.pick if whole else described.pick, True)
    return described if described and described.certain else named or described


def pick(
    tokens: Tokens, scope: Scope, among: Sequence[str] = (), several: bool = False, hints: Tokens = ()
) -> Pick:
    """The automation that the words fit best. `hints` only break ties."""
    scores = _scores(tokens, scope, among)
    words = said([token for token in tokens if not token.has("automation")])
    if not scores:
        return Pick(words=words)
    top = max(scores.values())
    close = [key for key, score in scores.items() if score * _CLEAR_LEAD >= top]
    if len(close) > 1 and hints and not several:
        return (
            replace_words(pick(hints, scope, close), words)
            if _scores(hints, scope, close, any_word=True)
            else Pick((), tuple(close), words)
        )
    return Pick(tuple(close), words=words) if several or len(close) == 1 else Pick((), tuple(close), words)


def replace_words(found: Pick, words: str) -> Pick:
    return Pick(found.automations, found.candidates, words)


def _scores(tokens: Tokens, scope: Scope, among: Sequence[str], any_word: bool = False) -> Weights:
    profiles = {key: terms for key, terms in _profiles_of(scope).items() if not among or key in among}
    scores: Weights = dict.fromkeys(profiles, 0.0)
    anchored: set[str] = set(profiles) if among else set()
    missed: dict[str, int] = dict.fromkeys(profiles, 0)
    for terms, anchors in {
        (tuple(terms), anchors) for token in tokens for terms, anchors in _asked(token, scope)
    }:
        fits = {
            key: fit
            for key, own in profiles.items()
            if (fit := max(own.get(term, 0) * weight for term, weight in terms))
        }
        rarity = 1 + log(len(profiles) / len(fits)) if fits else 0
        for key, fit in fits.items():
            scores[key] += fit * rarity
        anchored.update(fits if anchors else ())
        for key in profiles.keys() - fits.keys() if anchors else ():
            missed[key] += 1
    return {
        key: score / (1 + 0.15 * missed[key]) for key, score in scores.items() if score and key in anchored
    }


def _asked(token: Token, scope: Scope) -> Iterator[tuple[list[tuple[str, float]], bool]]:
    """The terms that a word looks for, and whether finding one is enough to name an automation."""
    if token.has("automation", "determiner", "pronoun", "link", "join", "be", "modal") and not token.has(
        "notice"
    ):
        return
    spellings = [(form, 1.0) for word in token.text.split() for form in forms(word) if len(form) > 2]
    if token.has("person"):
        yield [(token.tags["person"], 1.0), *spellings], True
    elif token.unit and (token.has("thing", "place") or not token.free):
        related = [(key, weight) for key, weight in scope.index.matches(token.unit).items()]
        yield [*((term, 1.0) for term in token.unit.terms), *related], True
    elif token.unknown:
        yield spellings or [(token.text, 1.0)], True
    for key in _details(token):
        yield [(key, 1.0), *(spellings if token.timing else [])], not key.startswith("do:")
    if token.has("chore"):
        yield [(key, 1.0) for key in scope.index.matches(units_of(token.tags["chore"])[0])] or [("", 0)], True
    if not token.free and not token.unit and not token.unknown and not token.timing and spellings:
        yield spellings, not token.has("carry", "particle", "people", "not", "want", "edit")


def _details(token: Token) -> Iterator[str]:
    for part in token.timing:
        times = (
            [part.when]
            if isinstance(part, Clock)
            else [part.start, part.end]
            if isinstance(part, Window)
            else []
        )
        yield from (_time_key(one.at) for one in times if isinstance(one, TimeOfDay))
        yield from ["do:off"] * (part.link is Link.UNTIL)
        yield from [f"part:{part.name}"] if isinstance(part, Daypart) else []
        yield from (
            [f"days:{','.join(part.weekdays)}"]
            if isinstance(part, Days) and isinstance(part.weekdays, tuple)
            else []
        )
    if token.value and isinstance(token.value.amount, float):
        yield f"number:{token.value.amount:g}"
        yield from [_time_key(token.value.clock.at)] if token.value.clock else []
    if token.length and isinstance(token.length.duration, timedelta):
        yield f"length:{token.length.duration}"
    verb = token.tags.get("particle") or token.tags.get("verb", "")
    yield from [f"do:{ {'up': 'open', 'down': 'close', 'stop': 'off'}.get(verb, verb) }"] * bool(
        verb and not token.has("thing")
    )
    tags = {"arrive": "arrives", "depart": "leaves", "away": "leaves", "notice": "tells", "announce": "tells"}
    yield from (key for tag, key in tags.items() if token.has(tag))
    yield from ["tells"] * (token.has("notify") and not token.has("carry"))
    yield from ["sunset"] * (token.tags.get("daylight") == "dark")


def _time_key(at: time | str) -> str:
    return f"time:{at.hour % 12}:{at.minute}" if isinstance(at, time) else at


def _profiles_of(scope: Scope) -> dict[str, Weights]:
    rules, known = rules_of(scope.home), _profiles.get(scope.index, {})
    current = {}
    for automation in scope.home.automations:
        key, rule = automation.entity_id, rules.get(automation.entity_id)
        if rule is not None:
            fresh = key not in known or known[key][0] is not rule
            current[key] = (rule, _profile(automation, rule, scope)) if fresh else known[key]
    _profiles[scope.index] = current
    return {key: terms for key, (_, terms) in current.items()}


def _profile(automation: Automation, rule: r.Rule, scope: Scope) -> Weights:
    terms: Weights = {key: _DETAIL for node in walk(rule) for key in _keys(node, scope)}
    terms |= dict.fromkeys(entities_of(rule, scope.home), _WATCHED)
    for node in walk(rule):
        if isinstance(node, r.Call):
            terms |= dict.fromkeys(node.entities, _ACTED_ON)
            inside = (
                (e.id for e in scope.home.of_domain(node.action.partition(".")[0]) if e.area_id in node.areas)
                if node.areas
                else ()
            )
            terms |= dict.fromkeys(inside, _ACTED_ON)
    for unit in units_of(automation.alias):
        terms |= dict.fromkeys(
            (*unit.terms, *(form for stem in unit.stems for form in forms(stem))), _IN_NAME
        )
    return terms


def _keys(node: r.Node, scope: Scope) -> Iterator[str]:
    for name in ("at", "after", "before", "event"):
        value = getattr(node, name, None)
        for at in value if isinstance(value, tuple) else [value] if value else []:
            yield _time_key(at)
            hour = at.hour if isinstance(at, time) else {"sunset": 19, "sunrise": 6}.get(at)
            if hour is not None and name != "before":
                yield from (f"part:{part}" for part, hours in _DAYPARTS.items() if hour in hours)
    for name in ("above", "below", "held", "duration"):
        if isinstance(value := getattr(node, name, None), int | float | timedelta):
            yield f"length:{value}" if isinstance(value, timedelta) else f"number:{value:g}"
    match node:
        case r.TimeCondition(weekdays=days) if days:
            yield f"days:{','.join(days)}"
        case r.Call(action, data=data):
            yield f"do:{_VERBS.get(action.partition('.')[2], '')}"
            yield from (f"number:{value:g}" for value in data.values() if isinstance(value, int | float))
        case r.Notify(message=message) | r.Announce(message=message):
            yield "tells"
            yield from (
                term
                for unit in units_of(message[:200] if isinstance(message, str) else "")
                for term in unit.terms
            )
            yield from (
                who for who, phones in scope.home.phones.items() if getattr(node, "action", "") in phones
            )
        case r.StateTrigger(to=to, from_=from_) if "home" in (*to, *from_) or "not_home" in to:
            yield "arrives" if "home" in to else "leaves"
        case r.NumericTrigger(("zone.home",), above):
            yield "leaves" if above is None else "arrives"
        case r.StateCondition(("sun.sun",)):
            yield "sunset"


_DAYPARTS = {
    "morning": range(4, 12),
    "afternoon": range(12, 18),
    "evening": range(17, 24),
    "night": (*range(19, 24), *range(5)),
}


def _by_name(words: Sequence[Word], scope: Scope) -> Mention | None:
    stems = [singular(word.text) if word.text != "'s" else "" for word in words]
    spoken = "".join(stems)
    best: tuple[int, int, int, list[str]] | None = None
    for automation in scope.home.automations:
        name = "".join(map(singular, name_words(automation.alias.partition("(")[0])))
        if len(name) < 3 or fuzz.partial_ratio(name, spoken, score_cutoff=90) == 0:
            continue
        for start in range(len(stems)):
            for end in range(start + 1, min(len(stems), start + 12) + 1):
                run = "".join(stems[start:end])
                if run == name or (len(name) > 9 and len(run) == len(name) and fuzz.ratio(run, name) >= 90):
                    if best and best[:3] == (len(name), start, end):
                        best[3].append(automation.entity_id)
                    elif not best or len(name) > best[0]:
                        best = len(name), start, end, [automation.entity_id]
    if not best:
        return None
    _, start, end, found = best
    tokens = tokenise(list(words[start:end]), scope.context)
    plain = [token for token in tokens if not token.has("particle", "verb") or token.unit]
    named = nominal(plain)
    a_device = bool(named and not named.unknown and not resolve(named, ANYTHING, scope).lack)
    a_clause = any(token.has("link", "preposition") or token.timing for token in tokens[1:]) and bool(
        tokens[0].unit
    )
    chosen = Pick(tuple(found)) if len(found) == 1 else Pick((), tuple(found), said(tokens))
    start -= start > 0 and words[start - 1].text in ("the", "my", "our")
    return Mention(start, end, chosen, not a_device and not a_clause)


def _by_noun(tokens: Tokens, words: Sequence[Word], scope: Scope) -> Mention | None:
    """ "The purifier automation", "the one that nags me about the fridge"."""
    for at, token in enumerate(tokens):
        is_one = token.text in ("one", "ones", "that one", "this one")
        if not (
            token.has("automation") or is_one or token.text in ("alert", "notification", "warning")
        ) or token.has("name"):
            continue
        start = at
        while (start and at - start < 7 and not tokens[start].has("determiner", "possessive", "pronoun")) or (
            start == at and is_one and token.text in ("one", "ones") and start
        ):
            start -= 1
        definite = tokens[start].text in (
            "the",
            "my",
            "our",
            "that",
            "this",
            "those",
            "these",
            "that one",
            "this one",
            "your",
        )
        if not definite or any(one.has("link", "join", "be", "modal") for one in tokens[start + 1 : at]):
            start = next(
                (
                    spot + 1
                    for spot in reversed(range(at))
                    if not tokens[spot].unit and not tokens[spot].unknown
                ),
                0,
            )
            if not token.text.startswith(("automation", "rule", "routine")) or (
                start and tokens[start - 1].text in ("a", "an")
            ):
                continue
        end = _description_end(tokens, at + 1)
        inner = [one for one in tokens[start:end] if one is not token or token.has("notice")]
        several = token.plural and not any(
            one.text in ("one", "one of") for one in tokens[max(0, start - 2) : start]
        )
        blank = all(one.free or one.has("pronoun", "all", "any") for one in inner)
        found = (
            Pick() if blank else pick(inner, scope, several=several, hints=[*tokens[:start], *tokens[end:]])
        )
        certain = token.text.startswith(("automation", "rule", "routine")) or (
            bool(found.automations or found.candidates) and (end > at + 1 or not is_one)
        )
        spots = [
            spot
            for spot, word in enumerate(words)
            if tokens[start].word.at <= word.at < tokens[end - 1].word.end
        ]
        if spots and (certain or blank):
            return Mention(spots[0], spots[-1] + 1, found, certain)
    return None


def _description_end(tokens: Tokens, start: int) -> int:
    opens = ("that", "which", "for", "about", "where", "with", "called", "named", "i")
    if start >= len(tokens) or not (
        tokens[start].text in opens or (tokens[start].text.endswith("ing") and tokens[start].inflected)
    ):
        return start
    for at in range(start + 1, len(tokens)):
        token, following = tokens[at], tokens[at + 1] if at + 1 < len(tokens) else None
        new_value = token.text in ("to", "as") and (following is None or following.tags.get("thing") is None)
        new_clause = (
            token.text in ("make", "have", "set", "it is", "is", "do")
            and at > start + 2
            and not tokens[at - 1].has("people", "thing", "person")
        )
        if (
            (token.has(*_ENDS_DESCRIPTION) and not token.has("name") and not token.inflected)
            or token.tags.get("link") in ("only_if", "unless")
            or new_value
            or new_clause
        ):
            return at
        if token.has("join") and not (following and following.inflected):
            return at
    return len(tokens)
