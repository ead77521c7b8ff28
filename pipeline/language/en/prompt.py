"""What we say to a language model, and what it may not say to the household."""

import re
from functools import cache
from string import Template

from rule_engine.devices import Setting

from ...meaning.parts import Status, Verb
from .lexicon import GRAMMAR, NOUNS, TIME, forms, word_file

_CHANGED = (
    "saved|created|added|deleted|removed|updated|changed|renamed|enabled|disabled|scheduled|set|turned|switched"
    "|made|done|locked|unlocked|opened|closed|armed|disarmed|started|stopped|paused|activated|dimmed|sent|put"
)
_CHANGING = (
    "saving|creating|adding|deleting|setting|turning|switching|locking|unlocking|opening|closing|starting"
)
_CLAIMS = (
    r"\bsav(e|ed|ing) (it|that|this|as|the|your)\b|(\bis|\bwas|'s|\bbeen|\bgot) (now )?saved\b",
    r"\b(i|we)('ll| will| shall|'m going to| am going to| did(?! not|n't))\b",
    r"\b(i|we)('ve| have)\b(?! (no|not|a|an)\b)",
    rf"\b(i|we)( just| already| also| now|'m| am)* ({_CHANGED}|{_CHANGING}|(?!need)\w+ed)\b",
    rf"(^|[.!,:;] *)((okay|ok|sure|all|now) )*({_CHANGED}|{_CHANGING})\b",
    rf"(\bhas|\bhave|'s) (now |just )?been ({_CHANGED})\b(?! (for|since))",
    r"\b(that|it)('s| is) (done|set up|sorted)\b",
    rf"\b(automation|rule|routine|schedule|change)s?( is| are| was)? ({_CHANGED}|ready|in place) *([.!,]|$)",
    r"(\bis|\bare|'s|\bwill) now\b|\bfrom now on\b|\ball set\b|\bconsider it\b|\btaken care of\b",
    r"\b(should|can) i (go ahead|save)\b|\bshall i\b|\bsuccessfully\b",
)
_CLAIM = re.compile("|".join(_CLAIMS))


@cache
def instructions() -> str:
    return Template(word_file("prompt")["instructions"]).substitute(
        statuses=" ".join(Status), verbs=" ".join(Verb), settings=" ".join(Setting)
    )


def is_common(word: str) -> bool:
    """Whether any tokeniser is likely to know it."""
    return not _common_words().isdisjoint(forms(word))


@cache
def _common_words() -> set[str]:
    return {*NOUNS.words, *GRAMMAR.words, *TIME.words, *re.findall("[a-z]+", instructions().lower())}


def complaint(kind: str, about: str = "") -> str:
    return Template(word_file("prompt")["complaints"][kind]).substitute(it=about)


def claims_a_change(prose: str) -> bool:
    """Errs towards yes: the model is then asked to put it another way."""
    return _CLAIM.search(prose.casefold().replace("\u2019", "'")) is not None
