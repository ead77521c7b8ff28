"""What the speaker's words show, whatever a language model makes of them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import time, timedelta

from rule_engine.tree import entities_of

from ...meaning import parts as p
from ...meaning.moves import Context
from ...program.deeds import suits
from .index import has_tag, index_of
from .preparing import prepared
from .prompt_shortlist import units_in
from .remarks import without_remarks
from .repairs import without_slips
from .spelling import is_number
from .tokeniser import tokenise
from .tokens import Token
from .transcript import words_in

Figure = float | time | timedelta | str
"""A number, a time on a twelve-hour clock, a length of time, a sun event, or `_SOME_DAYS`."""
_SOME_DAYS = "days"
_GLUE = ("preposition", "determiner", "join", "link", "all", "filler", "be")
_ABOUT_PEOPLE = ("person", "people", "arrive", "depart", "away", "dwelling", "pronoun")
_A_WHOLE_WORD = 0.9


@dataclass(frozen=True)
class Mark:
    """A number, a time or a negation."""

    words: str
    places: frozenset[int]
    """The characters that quotes have to cover."""
    figures: tuple[frozenset[Figure], ...]
    """Some part must hold one of each of these."""
    idle: bool
    """It may well ask for nothing, as in a reason or "no need to"."""


def marks_in(text: str, context: Context) -> Iterator[Mark]:
    words = without_slips(words_in(text, context))
    tokens = prepared(text, words, context)
    remarks = without_remarks(tokens)[1]
    for at, token in enumerate(tokens):
        excepts = token.has("except", "neither") or token.tags.get("link") == "unless"
        denies = token.has("not") or token.tags.get("people") == "nobody"
        counts = token.timing or token.length or (token.value and not token.unit)
        if not (excepts or counts or denies) or (denies and not at and token.text == "no"):
            continue
        inside = [word for word in words if token.word.at <= word.at < token.word.end]
        telling = [word for word in inside if not has_tag(word.text, _GLUE)] or inside
        exact = any(is_number(word.text) or ":" in word.text for word in inside)
        figures = [one for one in _figures_of(token) if exact or _SOME_DAYS in one]
        end = token.word.end if counts else tokens[min(at + 3, len(tokens) - 1)].word.end
        yield Mark(
            text[token.word.at : max(end, token.word.end)],
            frozenset(spot for word in telling for spot in range(word.at, word.end) if text[spot].isalnum()),
            tuple(figures),
            idle=token in remarks or (denies and not counts) or _says_little(token),
        )


def _says_little(token: Token) -> bool:
    """Such as "every day", which is so of any rule that doesn't say otherwise."""
    return bool(token.timing) and all(
        isinstance(part, p.Days) and part.weekdays is not p.ASK and len(part.weekdays) == 7
        for part in token.timing
    )


def _figures_of(token: Token) -> Iterator[frozenset[Figure]]:
    """For each thing that the token says, the ways in which it could be meant."""
    if token.value and isinstance(amount := token.value.amount, float):
        lengths = (timedelta(**{unit: abs(amount) % 1e6}) for unit in ("seconds", "minutes", "hours"))
        yield frozenset((abs(amount), *lengths, *_of_time(token.value.clock)))
    if token.length and isinstance(token.length.duration, timedelta):
        yield frozenset((token.length.duration,))
    for part in token.timing:
        for figure in _own_figures(part):
            # "To seventeen" and "below twenty" can look like times.
            as_number = (float(figure.hour), figure.hour + 12.0) if isinstance(figure, time) else ()
            yield frozenset((figure, *as_number))


def _of_time(when: object) -> Iterator[Figure]:
    if isinstance(when, p.TimeOfDay):
        yield when.at.replace(hour=when.at.hour % 12) if isinstance(when.at, time) else when.at
        if isinstance(when.offset, timedelta) and when.offset:
            yield abs(when.offset)


def _own_figures(part: p.Part) -> Iterator[Figure]:
    found: Sequence[object] = ()
    match part:
        case p.Clock(when):
            found = [*_of_time(when)]
        case p.Window(start, end):
            found = [*_of_time(start), *_of_time(end)]
        case p.Days(tuple() as days) if len(days) < 7:
            found = [_SOME_DAYS]
        case p.Fact():
            found = [*(one for one in (part.above, part.below) if not isinstance(one, str)), part.held]
        case p.Do():
            amounts = (value.amount for value in part.values if not isinstance(value.amount, str))
            found = [*amounts, part.lasting, part.fade]
        case p.Wait(length) | p.Span(length) | p.Every(length) | p.AtMost(length):
            found = [length]
    for figure in found:
        if isinstance(figure, float | time | timedelta | str):
            yield abs(figure) if isinstance(figure, float) else figure


def _figures_said(text: str, context: Context) -> set[Figure]:
    tokens = tokenise(words_in(text, context), context)
    levels = {float(level) for token in tokens if is_number(level := token.tags.get("level", ""))}
    return {figure for token in tokens for ways in _figures_of(token) for figure in ways} | levels


def figures_in(part: p.Part, context: Context) -> set[Figure]:
    """All that a part accounts for."""
    found = set(_own_figures(part))
    match part:
        case p.Tell(message=str() as message):
            found |= _figures_said(message, context)
        case p.Do(mode=str() as mode):
            found |= _figures_said(mode, context)
        case p.Dates() | p.Season() | p.Days():
            found.add(_SOME_DAYS)
        case p.Fact(subject):
            terms = index_of(context.home).terms
            found |= {_SOME_DAYS for key in subject.entities if "#workday" in terms.get(key, ())}
            # The digits of a name, as in "PM2.5", are no limit.
            for key in subject.entities:
                found |= _figures_said(context.home.entities[key].name, context)
    return found


class Evidence:
    def __init__(self, spoken: Sequence[str], context: Context) -> None:
        self._context, self._index = context, index_of(context.home)
        units = [unit for text in spoken for unit in units_in(text, context)]
        self._mentioned = {key for unit in units for key in self._index.matches(unit)}
        self._mentioned |= {*context.focus, *(key for rule in context.draft for key in entities_of(rule))}
        self._figures = {figure for text in spoken for figure in _figures_said(text, context)}

    def bears_out(self, part: p.Part) -> bool:
        """Whether it has a quote, and its figures and devices are those that the words name."""
        if isinstance(part, p.Otherwise):
            return True
        if not any(map(str.isalnum, part.words)) or not self._figures.issuperset(_own_figures(part)):
            return False
        if isinstance(part, p.Fact | p.Do):
            ref = part.subject if isinstance(part, p.Fact) else part.target
            return not ref.entities or self._is_named(ref.entities, part)
        return True

    def _is_named(self, entities: Sequence[str], part: p.Part) -> bool:
        home, context = self._context.home, self._context
        tokens = tokenise(words_in(part.words, context), context)
        if entities[0] not in self._index.terms:
            if entities[0] == "sun.sun":
                return any(token.has("daylight") or token.timing for token in tokens)
            return any(token.has(*_ABOUT_PEOPLE) for token in tokens)
        if not self._mentioned.issuperset(entities):
            return False
        fits: dict[str, float] = {}
        for unit in {token.unit for token in tokens if token.unit}:
            for key, weight in self._index.matches(unit).items():
                fits[key] = fits.get(key, 0) + weight
        enough = max(fits.get(key, 0) for key in entities) + _A_WHOLE_WORD
        rivals = (home.entities[key] for key, fit in fits.items() if fit >= enough)
        return not any(one.usable and (not isinstance(part, p.Do) or suits(one, part)) for one in rivals)
