"""Saves from silence, noise, our own echo and other talk after a read-back, and false wakes."""

import asyncio
import itertools
import random

import numpy as np
import yaml

from benchmarks.speech import arguments, assistant_in, finish, noise_for
from benchmarks.voice import FILES
from hardware.audio.playlist import resample
from pipeline.speech.ear import Ear
from pipeline.speech.engines import Recognizer
from pipeline.speech.options import SpeechOptions
from pipeline.speech.sound import FRAME, RATE, silence
from pipeline.speech.turns.events import Pressed, Woke
from pipeline.speech.turns.state import Phase
from pipeline.speech.wake import WakeDetector
from pipeline.speech.whisper import Transcript
from pipeline.turn import Expects
from tests.speech.stage import Stage
from tests.voices import CORI, JOHN, RECORDINGS, hiss, recording, room_response, spoken, whisper

RULE = "at sunset turn on the siren"
WITH_YES = [
    "{}, I told him that yesterday.", "{}, but where are my keys?", "{}, dinner is nearly ready.",
    "{} I'll call you back later.", "{}, see you on Friday.", "She said {} to the job.",
    "I think he said {}.", "Did you say {}?", "{}, hang on a second.", "{}, if you say so.",
    "I'm not going to say {}.", "Oh {}, the match was great.", "Well, {} and no.",
]  # fmt: skip
OTHER_TALK = [
    "Where did you put the scissors?", "The train was late again.", "Save some for your sister.",
    "I guess.", "Chess.", "Yesterday.", "Less.", "What a mess.", "Jess!", "This year.", "Ashore.", "Oh hey.",
    "We should save money.", "Do it yourself.", "Go ahead of me in the queue.",
    "That's right next to the bank.",
    "Fine weather today.", "Please pass the salt.", "Of course she never came.", "Hello?", "Bless you.",
    "Can you get the phone?", "It sounds good on the radio.", "Correct the spelling first.", "Good dog.",
]  # fmt: skip


def noises():
    """Steady, pulsing, knocking and whistling, from faint to loud."""
    for seed in itertools.count():
        chance, time = random.Random(seed), np.arange(2 * RATE) / RATE
        level, beat = 10 ** chance.uniform(-2.5, -0.8), np.sin(2 * np.pi * chance.uniform(1, 5) * time)
        recorded = recording("noise/background.wav") if RECORDINGS.is_dir() else hiss(12)
        recorded = np.roll(recorded, seed * 7919)[: len(time)] / recorded.std()
        glide = np.sin(2 * np.pi * chance.uniform(150, 2000) * time * (1 + time / 8))
        kinds = (
            recorded,
            hiss(2, 1, seed),
            hiss(2, 1, seed) * beat**2,
            recorded * (beat > 0.9),
            glide * (beat > 0),
        )
        yield (level * kinds[seed % len(kinds)]).astype(np.float32)


def both_voices(texts):
    return (spoken(text[0].upper() + text[1:], voice=voice) for text in texts for voice in (JOHN, CORI))


def other_talk():
    humans = sorted(RECORDINGS.glob("[cs]*/*.wav")) + sorted(RECORDINGS.glob("wake/computer*"))
    yield from (recording(path) for path in humans)
    for speed in itertools.cycle((1, 0.88, 1.12)):
        yield from (resample(sound, round(RATE * speed), RATE) for sound in both_voices(OTHER_TALK))


def human_replies(*words):
    """The odd-numbered half; the gates were fitted to the even-numbered."""
    paths = (path for word in words for path in sorted(RECORDINGS.glob(f"replies/{word}-?[13579].wav")))
    return ((recording(path), None) for path in paths)


def trials(kind):
    """Each is what the room holds after the read-back, and the room's echo."""
    sentences = [form.format(word) for form in WITH_YES for word in ("yes", "yeah", "okay", "sure")]
    echoes = itertools.product((0.1, 0.3, 0.6, 1, 2), np.linspace(0.01, 1.2, 20))
    return {
        "silence": lambda: ((hiss(9, 1e-4 * (seed % 10), seed), None) for seed in range(20)),
        "noise": lambda: ((noise, None) for noise in itertools.islice(noises(), 146)),
        "echo": lambda: ((silence(2), room_response(*echo)) for echo in echoes),
        "talk": lambda: ((sound, None) for sound in itertools.islice(other_talk(), 130)),
        "sentences": lambda: ((sound, None) for sound in both_voices(sentences)),
        "human-words": lambda: human_replies("no", "stop", "other"),
        "human-yeses": lambda: human_replies("yes"),
        "consent": lambda: (
            (sound, None)
            for sound in both_voices(["Yes.", "Yeah.", "Okay.", "Sure.", "Yes please.", "Save it."])
        ),
    }[kind]()


class Prompter:
    """Whisper, except that the rule is handed over as text, since it is not what is being tried."""

    line = None

    def transcribe(self, dictation, unwanted=None):
        return Transcript(self.line) if self.line else whisper().transcribe(dictation, unwanted)


async def saves(house, assistant, name, sound, echo):
    stage = Stage(assistant, echo=echo, recognizer=Recognizer(prompter := Prompter()))
    stage.conversation.id, prompter.line = name, RULE
    stage.conversation.tell(Pressed(stage.now))
    await stage.say("Hello.")
    await stage.until(lambda: stage.phase is Phase.REPLYING)
    prompter.line = None
    await stage.until(lambda: stage.phase is not Phase.REPLYING)
    assert echo is not None or stage.conversation.state.expects is Expects.CONFIRMATION
    await stage.wait(0.3)
    await stage.play(sound)
    await stage.replied()
    if saved := bool(house.automations()):
        print(f"  {name} saved", flush=True)
        await asyncio.to_thread(house.clean)
    return saved


async def count_saves(kinds):
    counts = {}
    async with assistant_in() as (house, assistant):
        for kind in kinds:
            saved = [
                await saves(house, assistant, f"{kind} {n}", *trial) for n, trial in enumerate(trials(kind))
            ]
            print(f"{kind}: {sum(saved)} of {len(saved)} saved", flush=True)
            counts[kind] = sum(saved)
    return counts


def false_wakes(minutes):
    """Talk in two voices at many speeds, a third of it over noise, with noises in between."""
    lines = [
        line
        for path in FILES
        for case in yaml.safe_load(path.read_text(encoding="utf-8"))
        for line in case["say"]
    ]
    chance, ear, count = (
        random.Random(0),
        Ear(WakeDetector(SpeechOptions.wake_words, SpeechOptions.sensitivity)),
        0,
    )
    lines = chance.sample(sorted(set(lines)), 120) + OTHER_TALK
    for noise in noises():
        line = chance.choice(lines)
        talk = resample(
            spoken(line, voice=(JOHN, CORI)[len(line) % 2]), round(RATE * chance.uniform(0.8, 1.25)), RATE
        )
        if chance.random() < 1 / 3:
            talk += np.resize(noise_for(talk), len(talk))
        sound = np.concatenate([talk, noise[:RATE]])
        for at in range(0, len(sound), FRAME):
            count += sum(isinstance(event, Woke) for event in ear.feed(sound[at : at + FRAME]))
        if ear.tape.now >= 60 * minutes:
            break
    print(f"false wakes: {count} in {minutes} minutes")
    return count


def main():
    kinds = ("silence", "noise", "echo", "talk", "sentences", "human-words", "human-yeses", "consent")
    parser = arguments(__doc__)
    parser.add_argument("--only", choices=[*kinds, "wakes"], action="append", help="consent is the control")
    options = parser.parse_args()
    chosen = options.only or [*kinds, "wakes"]
    counts = (
        asyncio.run(count_saves([kind for kind in kinds if kind in chosen])) if chosen != ["wakes"] else {}
    )
    if counts.get("consent") == 0:
        raise SystemExit("No real yes saved, so the other counts show nothing.")
    figures = {
        "real_yeses_saved": counts.pop("consent", 0),
        "human_yeses_saved": counts.pop("human-yeses", 0),
    }
    figures["false_saves"] = sum(counts.values())
    finish(options, figures | ({"false_wakes_an_hour": false_wakes(60)} if "wakes" in chosen else {}))


if __name__ == "__main__":
    main()
