"""The gist of a change of devices: those that come or go, and conditions and deeds about new ones."""

from dataclasses import replace
from itertools import groupby

from rule_engine import rule as r
from rule_engine.home import domain_of

from ....meaning.deeds import ends_something
from ....meaning.parts import Deed, Edit, Fact, Join, Link, Named, Part, Ref, Tell, Timing, Window
from ..edits import read_amendment
from ..nominals import nominal
from ..resolve import ANYTHING, Need, resolve, rooms_of
from ..sentence import is_whole, read_sentence, ref_of
from ..tokens import Token, Tokens, first
from .marking import Stance, Unsure, is_retold
from .news import News

_OF_THE_WORLD = ("weather", "daylight", "arrive", "depart", "away", "bed", "dwelling", "present")
_LAMPS = frozenset({"light", "switch"})
_OWN_DEED = ("verb", "particle", "notify", "announce", "colour", "level", "mode")


def thing_parts(news: News) -> list[Part]:
    if parts := _any_time(news) or _waived(news) or _conditions(news):
        return parts + _devices(news, restricted=True)
    return _on_a_phone(news) or _further_telling(news) + _devices(news, restricted=False)


def _any_time(news: News) -> list[Part]:
    held = news.held
    dropped = [
        token
        for token in news.asked
        if news.goes(token)
        and first(news.before(token, 5), "remove", "takes")
        and (token.has("daylight") or token.tags.get("aspect") == "window")
    ]
    whole = next(
        (
            one
            for one in news.asked
            if "condition" in one.text and first(news.before(one, 2), "remove", "takes")
        ),
        None,
    )
    if whole and len(held.rules[0].conditions) == 1:
        news.used.update(one for one in news.tokens if one.has("link", "person", "too", *_OF_THE_WORLD))
        news.used.add(whole)
        news.sure = True
        return [Fact(Ref(), edit=Edit.DROP)]
    if not (held.windows or held.goes_by_daylight) or not (news.take("around_the_clock") or dropped):
        return []
    news.used.update(dropped, (token for token in news.tokens if token.has("daylight", "beside")))
    news.sure = True
    return [Window(edit=Edit.DROP)]


def _waived(news: News) -> list[Part]:
    """ "Even when she's out" takes out the condition that is about her."""
    held = news.held
    cue = first(news.asked, "regardless") or next(
        (one for one in news.asked if one.text == "also" and first(news.after(one), "link")), None
    )
    tested = held.outcome.entities_in(held.rules, r.Condition)
    if cue is None or not tested:
        return []
    about = _spoken_of(news.after(cue, len(news.tokens)), tested, news)
    if (
        not about
        and first(news.after(cue, 4), "pronoun", "people")
        and not first(news.after(cue, 8), "thing", "weather", "daylight")
    ):
        about = _spoken_of(news.tokens, tested, news)
    if not about:
        return []
    news.take("regardless")
    news.used.add(cue)
    news.used.update(one for one in news.tokens if one.has("link", "person", *_OF_THE_WORLD))
    news.sure = True
    return [Fact(Ref(tuple(sorted(about))), edit=Edit.DROP)]


def _spoken_of(tokens: Tokens, tested: set[str], news: News) -> set[str]:
    found = {key for run in _names(tokens, news) for key in _own(run, news)}
    found |= {token.tags["person"] for token in tokens if token.has("person")}
    if first(tokens, "daylight"):
        found |= {"sun.sun"}
    if first(tokens, "weather"):
        found |= {key for key in tested if key.startswith("weather.")}
    if first(tokens, "dwelling", "away") and not first(tokens, "person"):
        found |= {key for key in tested if key.startswith(("person.", "zone."))}
    return found & tested


def devices_asked_for(news: News) -> set[str]:
    """Those of the rule's own that the request names, outside a "when" and other than to spare them."""
    runs = (run for run in _names(news.asked, news) if not news.held.is_called(run[0]) or len(run) > 1)
    return {
        key
        for run in runs
        if news.stance[run[0]] is Stance.GIVEN
        and not (is_retold(run[0]) or news.clause_of(run[0])[0].has("link"))
        for key in _own(run, news)
    }


def all_but_some(news: News) -> list[Part]:
    """ "Just the heating", of a rule that works the blind as well."""
    held = news.held
    clauses = [one for one in news.clauses if one[0] in news.asked and first(one[:2], "merely")]
    if len(clauses) != 1 or any(
        one.timing or one.value or one.length or one.has("link") for one in clauses[0]
    ):
        return []
    kept = {key for run in _names(clauses[0], news) for key in _own(run, news)}
    if not kept or not kept < held.worked:
        return []
    return [Named(Ref(tuple(sorted(held.worked - kept))), edit=Edit.DROP)]


def _conditions(news: News) -> list[Part]:
    """A "when" or an "if" that the rule doesn't have is a condition, after "only" or "don't"."""
    parts: list[Part] = []
    for clause in news.clauses:
        if not clause[0].has("link") or clause[0] not in news.asked or not _is_fresh(clause, news):
            continue
        said = read_sentence(clause, news.scope, loosely=True)
        facts = [part for part in said.parts if isinstance(part, Fact | Timing)]
        if said.strays or not is_whole(said.parts) or len(facts) < len(said.parts) or parts:
            raise Unsure
        others = [token for token in news.asked if token not in clause]
        denied = any(news.goes(token) and not is_retold(token) for token in others)
        own = clause[0].tags["link"] in ("unless", "only_if")
        merely = any(token.has("only") for token in others) or clause[0].text.startswith("only")
        happens = len(facts) == 1 and isinstance(facts[0], Fact) and facts[0].moment
        if happens and not (own or denied or merely) and news.take("beside"):
            news.used.update(clause, (one for one in others if one.text == "go off"))
            return [replace(facts[0], link=Link.WHEN, edit=Edit.ADD)]
        if own + denied + (merely and not own) != 1 or (denied and len(facts) > 1):
            raise Unsure
        if any(isinstance(fact, Fact) and fact.subject.entities[:1] == () for fact in facts):
            raise Unsure
        news.used.update(clause)
        news.sure = True
        parts = [replace(fact, link=Link.ONLY_IF, negated=fact.negated != denied) for fact in facts]
    return parts


def _is_fresh(clause: Tokens, news: News) -> bool:
    if all(map(is_retold, clause[1:])):
        return False
    held = news.held
    if first(clause, "weather", "daylight"):
        return not any(held.outcome.shows(token) for token in clause if token.has("weather", "daylight"))
    if first(clause, "people", "person") and first(clause, *_OF_THE_WORLD, "here"):
        return not any(key.startswith(("person.", "zone.")) for key in held.watched)
    return any(not _own(run, news) and not _is_retelling(run, news) for run in _names(clause, news)[:1])


def _on_a_phone(news: News) -> list[Part]:
    """ "Put it on Walt's phone", of a rule that only announces."""
    phone = next((one for one in news.asked if one.has("phone") and not news.goes(one)), None)
    if not phone or not news.held.tells or news.held.told:
        return []
    theirs = any(one.text in ("his", "her") for one in news.before(phone))
    owners = news.tokens if theirs else news.before(phone)
    people: set[str | None] = {one.tags["person"] for one in owners if one.has("person")}
    people = people or {None if theirs else news.scope.context.me}
    news.sure = True
    beside, in_place = news.take("beside"), news.take("in_place")
    if beside == in_place or None in people:
        raise Unsure
    news.used.update(one for one in news.asked if one.has("announce", "person"))
    return [Tell(Ref(tuple(filter(None, people))), edit=Edit.ADD if beside else Edit.INSTEAD)]


def _further_telling(news: News) -> list[Part]:
    """ "And text me as well", in a rule that tells nobody."""
    verb = next((one for one in news.asked if one.has("notify") and one.has("imperative")), None)
    if news.held.tells or not verb or not first(news.tokens, "beside"):
        return []
    clause = news.clause_of(verb)
    clause = clause[clause.index(verb) :]
    return _deeds(clause, news) if first(clause, "notice") or not verb.has("carry") else []


def _deeds(clause: Tokens, news: News) -> list[Part]:
    if any(
        token.has("modal") and token.text != "should" and first(news.after(token), "be") for token in clause
    ):
        raise Unsure  # "The window has to be shut" may be a condition.
    words = [token for token in clause if not is_retold(token) or not news.held.is_called(token)]
    said = read_amendment(words, news.scope)
    if said.strays or not is_whole(said.parts) or not all(isinstance(part, Deed) for part in said.parts):
        raise Unsure
    beside, in_place = news.take("beside"), news.take("in_place")
    if beside == in_place or any(part.negated for part in said.parts):
        raise Unsure
    news.used.update(clause)
    return [replace(part, edit=Edit.ADD if beside else Edit.INSTEAD, join=Join.AND) for part in said.parts]


def _devices(news: News, restricted: bool) -> list[Part]:
    """`restricted`: a condition has been found, and a "don't" belongs to that."""
    held = news.held
    going: set[str] = set()
    fresh: list[list[Token]] = []
    runs = _names([token for token in news.tokens if token not in news.used], news)
    for run in (run for run in runs if run[-1] in news.asked):
        own = _own(run, news)
        if (
            own
            and news.goes(run[0])
            and (
                not all(token.has("place") for token in run)
                or any(one.text == "one" for one in news.after(run[-1]))
            )
        ):
            going |= own
        elif not own and not _is_retelling(run, news):
            fresh.append(run)
    fresh = fresh or _in_passing(runs, news)
    going = going or (set() if restricted else _left_on(runs, news) or _taken_out(runs, news))
    if restricted:
        if fresh or (going & held.worked and not going >= held.worked and len(held.worked) > 1):
            raise Unsure
        return []
    fresh = [
        one
        for one in fresh
        if not any(news.corrects(later[0], one[-1]) for later in fresh[fresh.index(one) + 1 :])
    ]
    if any(news.goes(run[0]) for run in fresh):
        raise Unsure
    dropped: list[Part] = [Named(Ref(tuple(sorted(going))), edit=Edit.DROP)] if going else []
    if fresh:
        return dropped + _newcomers(fresh, bool(going), news)
    if going and not (going < held.worked or (going == held.worked and held.tells)):
        return []  # "Don't open the blinds on Sundays" is about the whole rule.
    if going and any(one.timing and news.goes(one) and not held.is_called(one) for one in news.asked):
        raise Unsure
    return dropped


def _taken_out(runs: list[list[Token]], news: News) -> set[str]:
    """ "She doesn't need the white noise, so take it out"."""
    pointers = [
        one for one in news.asked if one.has("pronoun") and first(news.before(one), "takes", "remove")
    ]
    if not any(map(news.goes, pointers)) or any(one.timing and not is_retold(one) for one in news.tokens):
        return set()
    found = [
        own
        for run in runs
        if not all(map(news.held.is_called, run)) and (own := _own(run, news) & news.held.worked)
    ]
    return found[0] if len(found) == 1 else set()


def _left_on(runs: list[list[Token]], news: News) -> set[str]:
    """ "Leave the lamp on", of a rule that only switches it off."""
    started = {key for call in news.held.calls if not ends_something(call) for key in call.entities}
    found: set[str] = set()
    for run in runs:
        following = news.after(run[-1], 3)
        spares = first(news.before(run[0], 2), "spares") or first(following, "spared")
        stays = any(one.text in ("on", "open", "unlocked", "running") for one in following)
        if (
            spares
            and stays
            and run[0] in news.asked
            and not any(one.length or one.timing or one.has("link") for one in news.after(run[-1], 4))
        ):
            found |= (_own(run, news) & news.held.worked) - started
    news.sure |= bool(found)
    return found


def _in_passing(runs: list[list[Token]], news: News) -> list[list[Token]]:
    """ "It misses the lamp, so add that": nothing else is there to be added."""
    if not first(list(news.unused()), "beside", "in_place") or any(
        (one.has("person", "people") and news.held.told)
        or (one.timing and not is_retold(one))
        or one.value
        or one.length
        for one in news.tokens
    ):
        return []
    found = [run for run in runs if first(run, "thing") and not _own(run, news) and _alike(run, news)]
    return found if len(found) == 1 else []


def _newcomers(runs: list[list[Token]], replacing: bool, news: News) -> list[Part]:
    parts: list[Part] = []
    for run in runs:
        if run[0] in news.used:
            continue
        clause = news.clause_of(run[0])
        if clause[0].has("link") and not first(clause, "imperative", "want"):
            raise Unsure
        start = max(
            (at for at, one in enumerate(clause[: clause.index(run[0])]) if one.has("imperative")), default=0
        )
        clause = clause[start:]
        acts = [one for one in clause if one.has(*_OWN_DEED) and not one.unit and not is_retold(one)]
        if any(not _does_already(one, news) for one in acts) or not (ref := _alike(run, news)):
            deeds = _deeds(clause, news)
            if not any(
                (named := ref_of(deed)) and set(named.entities) - news.held.entities for deed in deeds
            ):
                raise Unsure
            parts += deeds
            continue
        beside, in_place = news.take("beside"), news.take("in_place") or replacing
        several = len([key for key in news.held.entities if domain_of(key) == domain_of(ref.entities[0])]) > 1
        if beside == in_place or (in_place and not replacing and (several or parts)):
            raise Unsure
        parts.append(Named(ref, edit=Edit.ADD if beside else Edit.INSTEAD))
    return parts


def _does_already(verb: Token, news: News) -> bool:
    word = verb.tags.get("particle") or verb.tags.get("verb")
    actions = {call.action.partition(".")[2] for call in news.held.calls}
    some = any if first(news.tokens, "in_place") else all
    return verb.has("beside", "takes") or bool(word and some(word in action.split("_") for action in actions))


def _alike(run: Tokens, news: News) -> Ref | None:
    """The one device so called that is of a kind with the rule's own."""
    domains = frozenset(map(domain_of, news.held.entities))
    if "cover" in map(domain_of, news.held.watched):
        domains |= {"binary_sensor"}
    if first(run, "thing") and domains & _LAMPS:
        domains |= _LAMPS
    need = Need(("alike", domains), lambda entity: float(entity.domain in domains))
    named = nominal(run)
    plainly = named and named.things and resolve(named, ANYTHING, replace(news.scope, among=frozenset()))
    if plainly and plainly.entities and not domains.issuperset(map(domain_of, plainly.entities)):
        return None  # "The telly" is not the light behind it.
    ref = named and resolve(named, need, replace(news.scope, among=frozenset()))
    if ref and len(rooms_of(ref.entities, news.scope.home)) > 1 and len(run) == 1:
        return None
    return ref if ref and ref.entities and news.held.entities.isdisjoint(ref.entities) else None


def _names(tokens: Tokens, news: News) -> list[list[Token]]:
    def naming(token: Token) -> bool:
        if not token.unit or token.value or token.has("phone"):
            return False
        if token.has("person"):
            return token.has("owner") and any(one.unit and not one.has("phone") for one in news.after(token))
        if any(one.has("modal") or one.text in ("i", "we", "it") for one in news.before(token)):
            return False  # "It would blind you".
        if token.has("generic", "modifier") and any(one.unit for one in news.after(token)):
            return True
        return token.has("thing", "place", "name") or not token.tags

    runs = [list(run) for names, run in groupby(tokens, naming) if names]
    news.used.update(token for run in runs for token in run if token.has("person"))
    return runs


def _own(run: Tokens, news: News) -> set[str]:
    """The rule's own devices that the words fit, unless another fits them better."""
    held = news.held
    weights = [held.outcome.matches(token) for token in run]
    fitting = set.intersection(*(set(one) for one in weights))
    scores = {key: sum(one[key] for one in weights) for key in fitting}
    own = {key: score for key, score in scores.items() if key in held.entities}
    top = max(own.values(), default=0)
    if len(run) > 1 and top + 0.3 < max(scores.values(), default=0):
        return set()
    return {key for key, score in own.items() if score == top}


def _is_retelling(run: Tokens, news: News) -> bool:
    held, index = news.held, news.scope.index

    def is_known(token: Token) -> bool:
        placed = token.unit is not None and not held.rooms.isdisjoint(index.rooms(token.unit))
        return held.is_called(token) or placed or not held.entities.isdisjoint(held.outcome.matches(token))

    names_one = set.intersection(*(set(held.outcome.matches(token)) for token in run))
    if all(map(held.is_called, run)) or all(map(is_retold, run)):
        return True
    if not first(run, "thing", "place", "name") or all(token.has("setting") for token in run):
        return not (
            first(news.tokens, "beside", "in_place")
            and names_one
            and news.before(run[0])[:1]
            and news.before(run[0])[0].introduces_noun
        )
    return all(map(is_known, run)) and not (names_one and len(run) > 1 and first(run, "thing"))
