"""The English that turn-taking needs before the dialogue sees anything."""

import re
from collections.abc import Sequence

from rapidfuzz import fuzz

REPLIES = ("Yes.", "No.", "Save it.", "Cancel.")
SHORT_REPLY_SECONDS = 1.2
_FILLERS = frozenset({"uh", "um", "umm", "er", "erm", "ah", "oh", "hm", "hmm", "mm", "mmm", "huh", "you"})
_HUSH = re.compile(
    r"(please )?(stop( it| talking)?|wait|hold on|hang on|(be )?quiet|shut up|enough)( please)?"
)
_OPENERS = re.compile(r"((oh|well|yeah|yep|yup|okay|ok|sure|(al|all )?right|fine|good|great|of course) ?)+")
ALIKE = 80


def _words(text: str) -> list[str]:
    return re.findall(r"\w+(?:'\w+)?", text.casefold())


def hints(names: Sequence[str], *, confirming: bool, seconds: float) -> Sequence[str]:
    """What to prime Whisper with. A short reply to a read-back is better heard without the names."""
    return REPLIES if confirming and seconds < SHORT_REPLY_SECONDS else names


def is_filler(text: str) -> bool:
    """A lone "you" is what Whisper makes of a cough."""
    return _FILLERS.issuperset(_words(text))


def is_hush(text: str) -> bool:
    return bool(_HUSH.fullmatch(" ".join(_words(text))))


def often_opens_a_sentence(text: str) -> bool:
    """ "Okay" may be consent, or the start of "Okay, see you on Friday"."""
    return bool(_OPENERS.fullmatch(" ".join(_words(text))))


def is_echo(heard: str, said: str) -> bool:
    """Whether some stretch of what we said could have been transcribed as this."""
    scrap, ours = _words(heard), _words(said)
    lengths = range(max(1, len(scrap) - 1), len(scrap) + 2)
    stretches = (" ".join(ours[at : at + length]) for length in lengths for at in range(len(ours)))
    return bool(scrap) and any(fuzz.ratio(" ".join(scrap), stretch) > ALIKE for stretch in stretches)


def mentions(said: str, wake_word: str) -> bool:
    """Its last word is enough, since "Jarvis" alone often wakes "Hey Jarvis"."""
    return any(is_echo(name, said) for name in _words(wake_word)[-1:])


def is_only(text: str, wake_word: str) -> bool:
    return mentions(text, wake_word) and len(_words(text)) <= len(_words(wake_word))


def without_opening(text: str, opening: str) -> str:
    """A transcript without the wake word, however that was spelt."""
    if not opening:
        return text
    ends = [word.end() for word in re.finditer(r"[\w']+", text)][: len(opening.split()) + 2]
    likeness = {end: fuzz.ratio(" ".join(_words(text[:end])), opening.casefold()) for end in ends}
    best = max(likeness, key=likeness.__getitem__, default=0)
    return text[best:].lstrip(" ,.!?") if likeness.get(best, 0) >= 55 else text
