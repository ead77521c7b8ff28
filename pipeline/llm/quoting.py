"""Holding a model to the speaker's words: its quotes must occur, and leave out nothing that matters."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from ..language.en.prompt import complaint
from ..language.en.prompt_evidence import Evidence, Figure, Mark, figures_in, marks_in
from ..meaning.moves import Context
from ..meaning.parts import Part

_WORD = re.compile(r"\w+")
_GAP = re.compile(r"\.\.\.|…")


@dataclass
class _Utterance:
    text: str
    quoted: set[int] = field(default_factory=set)
    """The characters that some part quotes."""
    set_aside: set[int] = field(default_factory=set)

    def places(self, quote: str) -> Iterator[range]:
        """Case and punctuation don't count."""
        words, wanted = list(_WORD.finditer(self.text)), _WORD.findall(quote.casefold())
        texts = [word[0].casefold() for word in words]
        for at in range(len(words)):
            if texts[at : at + len(wanted)] == wanted:
                yield range(words[at].start(), words[at + len(wanted) - 1].end())


class Quotes:
    def __init__(self, text: str, context: Context) -> None:
        self._context = context
        self._said = [_Utterance(said) for said in (text, *(said for said, _ in reversed(context.turns)))]
        self.invented: list[str] = []
        """A complaint for each quote that was never said."""

    def claim(self, quote: str, aside: bool = False) -> None:
        for stretch in filter(_WORD.search, _GAP.split(quote)):
            found = [(said, place) for said in self._said for place in said.places(stretch)]
            if not found:
                self.invented.append(complaint("not_said", stretch.strip()))
                continue
            latest = [one for one in found if one[0] is found[0][0]]
            said, place = min(latest, key=lambda one: sum(at in one[0].quoted for at in one[1]))
            (said.set_aside if aside else said.quoted).update(place)

    def unquoted(self) -> list[str]:
        said = self._said[0]
        marks = marks_in(said.text, self._context)
        return [mark.words for mark in marks if not (mark.idle or said.quoted.issuperset(mark.places))]

    def left_out(self, parts: Sequence[Part]) -> list[str]:
        """The numbers, times and negations that reached no part, of the utterances that were drawn on."""
        used = {figure for part in parts for figure in figures_in(part, self._context)}
        found: list[str] = []
        for said in self._said:
            if said is self._said[0] or said.quoted:
                marks = marks_in(said.text, self._context)
                found += [mark.words for mark in marks if not self._reached(mark, said, used)]
        return list(dict.fromkeys(found))

    def _reached(self, mark: Mark, said: _Utterance, used: set[Figure]) -> bool:
        # What was said in an earlier turn may have been taken back since, or said again.
        earlier, is_used = said is not self._said[0], all(not used.isdisjoint(one) for one in mark.figures)
        if (mark.idle or earlier) and said.set_aside.issuperset(mark.places):
            return True
        if said.quoted.issuperset(mark.places):
            return mark.idle or is_used
        return earlier and bool(mark.figures) and is_used

    def bear_out(self, parts: Sequence[Part]) -> bool:
        """Whether every part is the speaker's idea rather than the model's."""
        evidence = Evidence([said.text for said in self._said], self._context)
        return all(map(evidence.bears_out, parts))
