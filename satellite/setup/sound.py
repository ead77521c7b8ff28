"""The part of setup that tries the speaker and the microphone."""

from collections.abc import Callable

import numpy as np

from hardware.audio import AudioError, cards
from hardware.audio.cards import Role
from hardware.audio.health import diagnose
from hardware.buses import LinuxBuses
from pipeline.speech import cues
from pipeline.speech.options import SpeechError
from pipeline.speech.sound import silence
from pipeline.speech.wake import WakeDetector
from satellite.board import attach, with_card

from .level import listen_for_yes
from .session import Session

LISTEN_SECONDS = 5


def try_out(session: Session) -> None:
    """A fault does not end setup, since a new HAT works only after a reboot."""
    buses = LinuxBuses()
    board, settings = attach(session.settings, buses), with_card(session.settings, buses)
    print(f"\nFound {board.title}.")
    # Named in the file, a card is waited for if it is unplugged when the service starts.
    session.save({f"audio.{role}": name for role in Role if (name := getattr(settings.audio, role))})
    if session.confirm("Try the speaker and the microphone?", default=True):
        _until_it_works(session, Role.SPEAKER, _speaker_works)
        _until_it_works(session, Role.MICROPHONE, _microphone_works)


def _until_it_works(session: Session, role: Role, works: Callable[[Session, str | None], bool]) -> None:
    name = getattr(session.settings.audio, role)
    while True:
        try:
            if works(session, name):
                session.save({f"audio.{role}": name} if name else {})
                return
        except (AudioError, SpeechError) as error:
            print(error)
        names = _names(role)
        if (chosen := session.choose(f"Which {role} shall I try?", names, None)) is None:
            return
        name = names[chosen]


def _names(role: Role) -> list[str]:
    try:
        cards.rescan()
        # The number in "Jabra SPEAK 410: USB Audio (hw:2,0)" changes between boots.
        return [card.name.partition(" (hw:")[0] for card in cards.list_cards() if card.channels(role)]
    except AudioError:
        return []


def _speaker_works(session: Session, name: str | None) -> bool:
    chime = cues.ALARM
    cards.play(name, np.concatenate([silence(0.5, chime.rate), chime.samples, chime.samples]), chime.rate)
    return session.confirm("Did you hear two chimes?", default=True)


def _microphone_works(session: Session, name: str | None) -> bool:
    speech = session.settings.speech
    detector = WakeDetector(speech.wake_words, speech.sensitivity)
    cards.record(name, 0.1)  # If it won't open, nobody is asked to speak.
    print(f"Say “{detector.names[0]}” now.", flush=True)
    sound = cards.record(name, LISTEN_SECONDS)
    if detector.feed(np.concatenate([sound, silence(1)])):
        print("I heard it.")
        _set_gain(session, name)
        return True
    print(
        diagnose(sound)
        or "I heard sound, but not the wake word; come closer, or raise the level in `alsamixer`."
    )
    return False


def _set_gain(session: Session, name: str | None) -> None:
    while True:
        try:
            level = listen_for_yes(name)
            break
        except AudioError as error:
            print(error)
            if not session.confirm("Try again?", default=False):
                return
    outcome = f"so I'll add {level.gain_db} dB" if level.gain_db else "which is loud enough"
    print(f"It arrives at {level.decibels} dB, {outcome}.")
    if level.gain_db != session.settings.audio.gain_db:
        session.save({"audio.gain_db": level.gain_db})
