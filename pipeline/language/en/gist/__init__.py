"""The gist of a change: what the words hold that the rule doesn't, however the sentence is built.

People retell a rule while they change it, and the retelling is where clauses go wrong. Here every word
that the rule already accounts for only says which rule is meant. The dialogue falls back on this reading
when the clauses lead to no read-back, so it gives nothing rather than a guess.
"""

from ....meaning.moves import Pick, Propose
from ....meaning.parts import Message, Part
from ..edits import rules_picked, scope_within
from ..profiles import fits
from ..resolve import Scope
from ..spelling import Word
from ..tokens import Tokens
from .amounts import amount_parts
from .days import day_parts
from .held import Held
from .marking import Unsure, marked, new_wording
from .news import News
from .people import recipient_parts
from .things import thing_parts

_CLEAR_LEAD = 1.3
_MOST_RULES, _LONGEST = 3, 60


def read_gists(text: str, words: list[Word], named: Pick | None, scope: Scope) -> tuple[Propose, ...]:
    """One for each rule that may be meant. One with no parts is a rule for which the gist is unclear."""
    if len(words) > _LONGEST:
        return ()
    words, wording = new_wording(text, words)
    tokens = marked(words, scope.context)
    if scope.context.draft and named is None:
        return (Propose(_parts(tokens, wording, scope_within(scope.context.draft, scope)), said=text),)
    picks = [Pick((key,)) for key in _rules_meant(tokens, named, scope)]
    return tuple(
        Propose(_parts(tokens, wording, scope_within(rules_picked(one, scope), scope)), one, said=text)
        for one in picks
    )


def _rules_meant(tokens: Tokens, named: Pick | None, scope: Scope) -> tuple[str, ...]:
    if named and len(named.automations) == 1:
        return named.automations
    scores = {key: fit.score for key, fit in fits(tokens, scope).items()}
    top = max(scores.values(), default=0)
    close = tuple(key for key, score in scores.items() if score * _CLEAR_LEAD >= top)
    last = scope.context.last_automation
    if last and (last in close or not close):
        return (last,)
    return close if len(close) <= _MOST_RULES else ()


def _parts(tokens: Tokens, wording: str | None, scope: Scope) -> tuple[Part, ...]:
    if not scope.context.draft:
        return ()
    news = News(tokens, Held(scope.context.draft, scope), scope)
    try:
        readers = (thing_parts, recipient_parts, day_parts, amount_parts)
        kinds = [parts for reader in readers if (parts := reader(news))]
        news.check_all_is_used(len(kinds))
    except Unsure:
        return ()
    return (*(part for parts in kinds for part in parts), *([Message(wording)] if wording else []))
