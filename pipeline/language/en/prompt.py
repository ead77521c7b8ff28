"""What we say to a language model, and what it may not say to the household."""

import re
from functools import cache
from string import Template

from rule_engine.devices import Setting

from ...meaning.parts import Status, Verb
from .lexicon import word_file

_CHANGED = (
    "saved|created|added|deleted|removed|updated|changed|renamed|enabled|disabled|scheduled|set|turned|switched"
    "|made|done|locked|unlocked|opened|closed|armed|disarmed|started|stopped|paused|activated|dimmed|sent|put"
)
_CHANGING = (
    "saving|creating|adding|deleting|setting|turning|switching|locking|unlocking|opening|closing|starting"
)
_CLAIM = re.compile(
    "|".join(
        (
            r"\bsav(e|ed|ing) (it|that|this|as|the|your)\b|\b(is|was|it's|that's|been|got) (now )?saved\b",
            r"\b(i|we)('ll| will| shall|'m going to| am going to|'ve(?! no| not)| have(?! no| not| a | an )| did(?! not))\b",
            rf"\b(i|we)( just| already| also| now|'m| am)* ({_CHANGED}|{_CHANGING}|\w+ed)\b",
            rf"(^|[.!,:;] *)((okay|ok|sure|all|now|successfully) )*({_CHANGED}|{_CHANGING})\b",
            rf"\b(has|have|'s) (now |just )?been (successfully )?({_CHANGED})\b(?! (for|since))",
            rf"\b(automation|rule|routine|schedule|change|that|it)('s| is| was) ({_CHANGED}) *([.!]|up\b|$)(?<!open\.)",
            r"\b(automation|rule|routine|schedule) (is |was )?(saved|created|added|updated|deleted|ready|in place)",
            r"\b(is|are|'s|will) now\b|\bfrom now on\b|\ball set\b|\bconsider it\b|\btaken care of\b",
            r"\b(shall|should|can) i (go ahead|save)\b|\bshall i\b|\bsuccessfully\b",
        )
    )
)


@cache
def instructions() -> str:
    return Template(word_file("prompt")["instructions"]).substitute(
        statuses=" ".join(Status), verbs=" ".join(Verb), settings=" ".join(Setting)
    )


def complaint(kind: str, about: str = "") -> str:
    return Template(word_file("prompt")["complaints"][kind]).substitute(it=about)


def claims_a_change(prose: str) -> bool:
    """Errs towards yes: the model is then asked to put it another way."""
    return _CLAIM.search(prose.casefold().replace("\u2019", "'")) is not None
