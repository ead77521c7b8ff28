"""What Whisper is told to expect, and which of its readings is taken."""

from collections.abc import Callable, Sequence

from pipeline.language.en import hearing
from pipeline.language.en.ending import breaks_off
from pipeline.language.en.homophones import Rivals, mended, with_too
from pipeline.speech import gates
from pipeline.speech.phonetics import with_names
from pipeline.speech.sound import Samples
from pipeline.speech.turns.events import Transcribe, Transcribed
from pipeline.speech.turns.speech import join_words
from pipeline.speech.whisper import Dictation, Transcript
from pipeline.turn import MAX_UTTERANCE_CHARACTERS, Expects, Finish

UNDERSTOOD = (Finish.COMPLETE, Finish.COMMAND)


def dictation_of(samples: Samples, sound: Transcribe, names: Sequence[str]) -> Dictation:
    if sound.expects is Expects.CONFIRMATION and sound.voiced < hearing.SHORT_REPLY_SECONDS:
        return Dictation(samples, hearing.REPLIES, sound.before, sound.wake_word, wary=True)
    hints = hearing.hints(names)
    return Dictation(samples, hints, sound.before, sound.wake_word, hearing.STYLE, thorough=True)


def read(
    transcript: Transcript, sound: Transcribe, names: Sequence[str], finish_of: Callable[[str], Finish]
) -> Transcribed:
    """The likeliest reading that makes sense in this home, or else the likeliest."""

    def judged(words: str, doubtful: bool) -> Transcribed:
        words = with_too(hearing.carrying_on(words, names) if sound.before else words, names)
        text = join_words(sound.before, words)[:MAX_UTTERANCE_CHARACTERS]
        finish = finish_of(text) if text else Finish.UNSURE
        if hearing.is_hush(words):
            finish = Finish.COMPLETE
        elif finish is Finish.COMPLETE and hearing.often_opens_a_sentence(text):
            finish = Finish.UNSURE
        return Transcribed(sound.until, words, finish, doubtful)

    best = judged(with_names(mended(gates.words_in(transcript)), names), gates.is_doubtful(transcript, sound))
    if best.finish in UNDERSTOOD or not best.words or breaks_off(best.words):
        return best
    rivals = Rivals(best.words, names)
    tried = rivals.worth_trying([mended(rival) for rival in transcript.rivals])
    for rival in tried:
        # A second guess is never consent, and needs more to go on if it is to be done with no read-back.
        heard = judged(rival, doubtful=True)
        if heard.finish is Finish.COMPLETE or (
            heard.finish is Finish.COMMAND and rivals.finds_name_or_verb(rival)
        ):
            return heard
    # The page shows the words that were judged last.
    return judged(best.words, best.doubtful) if tried else best
