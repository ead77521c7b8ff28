"""How far a transcript can be trusted. Primed with "yes", Whisper hears it in any noise."""

from pipeline.language.en.hearing import is_filler
from pipeline.speech.turns.events import Transcribe
from pipeline.speech.whisper import Transcript

NOT_SPEECH = 0.6
SURELY_SPEECH = 0.3
CLEAR_VOICE = 0.9
SHORTEST_WORD_SECONDS = 0.19
LONGEST_WORD_SECONDS = 0.7
LEAST_LOG_PROBABILITY = -1.0


def words_in(transcript: Transcript) -> str:
    """The text, or nothing if it was made from noise or a hesitation."""
    return "" if transcript.no_speech > NOT_SPEECH or is_filler(transcript.text) else transcript.text


def is_doubtful(transcript: Transcript, sound: Transcribe) -> bool:
    # Whisper sometimes gives only the first word of a sentence, and that word may be "yes".
    longest = LONGEST_WORD_SECONDS * (len(transcript.text.split()) + 0.5)
    return not (
        transcript.no_speech < SURELY_SPEECH
        and transcript.log_probability > LEAST_LOG_PROBABILITY
        and sound.peak >= CLEAR_VOICE
        and SHORTEST_WORD_SECONDS <= sound.voiced <= longest
    )
