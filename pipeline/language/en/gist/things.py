"""The gist of a change of devices: those that come or go, and conditions and deeds about new ones."""

from dataclasses import replace
from itertools import groupby

from rule_engine.home import domain_of

from ....meaning.parts import Deed, Edit, Fact, Join, Link, Named, Part, Ref, Timing, Window
from ..edits import read_amendment
from ..nominals import nominal
from ..resolve import Need, resolve
from ..sentence import is_whole, read_sentence, ref_of
from ..tokens import Token, Tokens, first
from .marking import Unsure, is_retold
from .news import News

_OF_THE_WORLD = ("weather", "daylight", "arrive", "depart", "away", "bed", "dwelling", "present")
_OWN_DEED = ("verb", "particle", "notify", "announce", "colour", "level", "mode")


def thing_parts(news: News) -> list[Part]:
    if parts := _any_time(news) or _conditions(news):
        return parts + _devices(news, restricted=True)
    return _further_telling(news) + _devices(news, restricted=False)


def _any_time(news: News) -> list[Part]:
    held = news.held
    dropped = [
        token
        for token in news.asked
        if news.goes(token)
        and first(news.before(token, 5), "remove", "takes")
        and (token.has("daylight") or token.tags.get("aspect") == "window")
    ]
    if not (held.windows or held.goes_by_daylight) or not (news.take("around_the_clock") or dropped):
        return []
    news.used.update(dropped, (token for token in news.tokens if token.has("daylight", "beside")))
    return [Window(edit=Edit.DROP)]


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
        if own + denied + (merely and not own) != 1 or (denied and len(facts) > 1):
            raise Unsure
        if any(isinstance(fact, Fact) and fact.subject.entities[:1] == () for fact in facts):
            raise Unsure
        news.used.update(clause)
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


def _further_telling(news: News) -> list[Part]:
    """ "And text me as well", in a rule that tells nobody."""
    verb = next((one for one in news.asked if one.has("notify") and one.has("imperative")), None)
    if news.held.tells or not verb or not first(news.tokens, "beside"):
        return []
    clause = news.clause_of(verb)
    clause = clause[clause.index(verb) :]
    return _deeds(clause, news) if first(clause, "notice") or not verb.has("carry") else []


def _deeds(clause: Tokens, news: News) -> list[Part]:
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
    for run in _names([token for token in news.tokens if token not in news.used], news):
        own = _own(run, news)
        if run[-1] not in news.asked:
            continue
        if own and news.goes(run[0]) and first(run, "thing", "name"):
            going |= own
        elif not own and not _is_retelling(run, news):
            fresh.append(run)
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
    return verb.has("beside", "takes") or bool(word and any(word in action.split("_") for action in actions))


def _alike(run: Tokens, news: News) -> Ref | None:
    """The one device so called that is of a kind with the rule's own."""
    domains = frozenset(map(domain_of, news.held.entities))
    need = Need(("alike", domains), lambda entity: float(entity.domain in domains))
    named = nominal(run)
    ref = named and resolve(named, need, replace(news.scope, among=frozenset()))
    return ref if ref and ref.entities and news.held.entities.isdisjoint(ref.entities) else None


def _names(tokens: Tokens, news: News) -> list[list[Token]]:
    def naming(token: Token) -> bool:
        if not token.unit or token.value or token.has("phone"):
            return False
        if token.has("person"):
            return token.has("owner") and any(one.unit and not one.has("phone") for one in news.after(token))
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
        return not first(news.tokens, "beside", "in_place") or not names_one
    return all(map(is_known, run)) and not (names_one and len(run) > 1 and first(run, "thing"))
