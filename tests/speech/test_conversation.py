"""Real models, from the microphone's samples to utterances and back to sound."""

import re

import numpy as np
import pytest

from pipeline.speech import cues, gates
from pipeline.speech.engines import Recognizer
from pipeline.speech.sound import FRAME
from pipeline.speech.turns import events
from pipeline.speech.turns.state import Phase
from pipeline.turn import Expects, Finish, Response
from tests.speech.stage import READ_BACK, Script, Stage
from tests.voices import CORI, RECORDINGS, hiss, recording, room_response, spoken, whisper

RULE = "When the front door opens, turn on the light."
ECHOES = {"no echo": None, "echo": room_response()}
with_and_without_echo = pytest.mark.parametrize("echo", ECHOES.values(), ids=ECHOES)


def plain(utterance):
    return " ".join(re.findall(r"\w+", utterance.text.lower()))


async def reading_back(text=READ_BACK, **room):
    script = Script.reading_back(text)
    stage = Stage(script, noise=hiss(5, 0.001), **room)
    await stage.say("Hey Jarvis.", 0.7, RULE)
    await stage.until(lambda: script.heard and stage.sounding)
    return stage, script


async def silent_after(stage):
    """Seconds until the last sound before a silence longer than any gap between clauses."""
    began = last = stage.now
    while stage.now - last < 0.35:
        await stage.step()
        last = stage.now if stage.sounding else last
    return last - began


@with_and_without_echo
async def test_a_question_is_answered_without_the_wake_word(echo):
    stage, script = await reading_back(echo=echo)
    await stage.replied()
    await stage.say(0.2, "Yes.")
    await stage.idle()
    rule, yes = script.heard
    assert plain(rule) == "when the front door opens turn on the light"
    assert (plain(yes), yes.in_reply, yes.doubtful, yes.continues) == ("yes", True, False, False)
    assert rule.conversation == yes.conversation


@pytest.mark.parametrize(
    "parts",
    [["Hey Jarvis turn on the entrance light."]]
    + [["Hey Jarvis.", gap, "Turn on the entrance light."] for gap in (0.1, 0.3, 0.45)],
)
async def test_wake_word_and_request_in_one_breath_lose_no_word(parts):
    stage = Stage(script := Script())
    await stage.say(*parts)
    await stage.idle()
    assert [plain(heard) for heard in script.heard] == ["turn on the entrance light"]


async def test_an_unfinished_clause_survives_a_two_second_pause():
    script = Script(finish=lambda text: Finish.COMPLETE if text.endswith("light") else Finish.OPEN)
    stage = Stage(script)
    await stage.say(
        "Hey Jarvis.", 0.7, "When the front door opens and", 2.0, "it is dark, turn on the light."
    )
    await stage.idle()
    assert [plain(heard) for heard in script.heard] == [
        "when the front door opens and it is dark turn on the light"
    ]


@pytest.mark.parametrize("pause", [0.05, 0.6])
async def test_a_thirty_second_request_is_heard_whole(pause):
    rooms = ["kitchen", "bedroom", "garage", "office", "garden", "bathroom", "living room", "basement"]
    days = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday", "holidays"]
    parts = [
        f"on {day} turn on the lights in the {room} as early as possible in the morning,"
        for day, room in zip(days, rooms, strict=True)
    ]
    script = Script(finish=lambda text: Finish.COMPLETE if "everything" in text else Finish.OPEN)
    stage = Stage(script)
    await stage.say(
        "Hey Jarvis.", 0.7, *(x for part in parts for x in (part, pause)), "and that is everything."
    )
    assert stage.now > 31
    await stage.idle()
    (heard,) = script.heard
    assert re.search(".*".join([*rooms, "everything"]), plain(heard))


@with_and_without_echo
async def test_speech_that_resumes_after_a_command_joins_it(echo):
    script = Script(
        Response("I turned on the heater."),
        finish=lambda text: Finish.COMPLETE if "when" in text else Finish.COMMAND,
    )
    stage = Stage(script, echo=echo, noise=hiss(5, 0.001))
    await stage.say("Hey Jarvis.", 0.7, "Turn on the heater", 1.6, "when the front door opens.")
    await stage.idle()
    assert [(plain(heard), heard.continues) for heard in script.heard] == [
        ("turn on the heater", False),
        ("turn on the heater when the front door opens", True),
    ]


@pytest.mark.parametrize("delay", [0.05, 0.25, 0.8])
async def test_it_never_confirms_its_own_question(delay):
    stage, script = await reading_back(echo=room_response(gain=1, delay=delay))
    await stage.idle()
    assert len(script.heard) == 1


async def test_a_yes_is_heard_even_when_the_echo_cannot_be_cancelled():
    stage, script = await reading_back(echo=room_response(delay=0.8))
    await stage.until(lambda: stage.phase is Phase.LISTENING)
    await stage.say(1.7, "Yes.")
    await stage.idle()
    assert [(plain(heard), heard.in_reply) for heard in script.heard[1:]] == [("yes", True)]


async def test_saying_its_own_name_does_not_wake_it():
    text = "To get my attention, say, Hey Jarvis. Then say what you want. Save it?"
    stage, script = await reading_back(text, echo=room_response(gain=1, delay=0.8))
    await stage.idle()
    assert (stage.hooks.claims, len(script.heard)) == (1, 1)


@with_and_without_echo
async def test_talking_over_a_read_back_silences_it_and_is_no_consent(echo):
    stage, script = await reading_back(echo=echo)
    await stage.wait(2.6)
    await stage.until(lambda: stage.sounding)
    stage.audio.say(spoken("Yes that is just what I want."))
    assert await silent_after(stage) <= 0.3
    await stage.idle()
    assert [heard.in_reply for heard in script.heard[1:]] == [False]


@with_and_without_echo
async def test_the_wake_word_silences_a_read_back(echo):
    stage, script = await reading_back(echo=echo)
    await stage.say(2.6, "Hey Jarvis.")
    await stage.wait(0.3)
    assert stage.phase is Phase.LISTENING
    await stage.say(0.4, "Yes.")
    await stage.idle()
    assert [(plain(heard), heard.in_reply) for heard in script.heard[1:]] == [("yes", False)]


async def test_the_button_silences_a_read_back_at_once():
    stage, _ = await reading_back()
    stage.conversation.tell(events.Pressed(stage.now))
    assert await silent_after(stage) == 0
    assert stage.phase is Phase.IDLE


async def test_a_hesitation_pauses_a_read_back_which_then_goes_on():
    stage, script = await reading_back()
    await stage.say(2.6, "Um.")
    await stage.until(lambda: stage.phase is Phase.LISTENING)
    assert stage.conversation.state.exchange.false_alarms == 1
    await stage.say(0.4, "Yes.")
    await stage.idle()
    assert [(plain(heard), heard.in_reply) for heard in script.heard[1:]] == [("yes", True)]


async def test_a_false_wake_ends_silently_and_whisper_is_given_nothing():
    class Spy:
        calls = 0

        def transcribe(self, *arguments):
            self.calls += 1
            return whisper().transcribe(*arguments)

    stage = Stage(script := Script(), noise=hiss(5, 0.02), recognizer=Recognizer(spy := Spy()))
    await stage.wait(1)
    stage.conversation.tell(events.Woke(stage.now, "Hey Jarvis"))
    await stage.idle()
    assert (script.heard, spy.calls) == ([], 0)
    assert sum(block.any() for block in stage.audio.played) * 0.032 < cues.LISTENING.seconds + 0.07


@pytest.mark.parametrize(
    ("word", "pause", "joined"), [("Yes,", 0.25, 0), ("Yes,", 0.7, 1), ("Okay,", 0.9, 0)]
)
async def test_a_sentence_that_opens_with_a_yes_is_heard_as_a_whole(word, pause, joined):
    stage, script = await reading_back()
    await stage.replied()
    await stage.say(0.4, word, pause, "see you on Friday.")
    await stage.idle()
    assert [plain(heard).endswith("friday") for heard in script.heard[1:]] == [False] * joined + [True]
    assert script.heard[-1].continues == joined


@pytest.mark.skipif(not RECORDINGS.is_dir(), reason="needs the human recordings in ../shared/audio-data")
def test_a_short_word_is_still_noticed_after_long_listening_to_noise():
    noise, yes = recording("noise/background.wav"), spoken("yes.", voice=CORI)
    sound = np.concatenate([spoken(RULE, 25.0, voice=CORI), yes])
    sound += np.resize(noise, len(sound)) * yes.std() / noise.std() / 3
    ear = Stage(Script()).ear
    ear.attentive = True
    frames = [event for at in range(0, len(sound), FRAME) for event in ear.feed(sound[at : at + FRAME])]
    assert max(frame.speech for frame in frames[-len(yes) // FRAME :]) >= gates.CLEAR_VOICE


async def test_noise_at_the_confirmation_is_no_turn():
    stage, script = await reading_back()
    await stage.replied()
    await stage.play(hiss(3, 0.1, seed=1))
    await stage.idle()
    assert len(script.heard) == 1


async def test_a_satellite_that_loses_the_wake_word_stays_quiet():
    stage = Stage(script := Script())
    stage.hooks.wins = False
    await stage.say("Hey Jarvis.", 0.7, RULE, 2.0)
    assert (stage.hooks.claims, script.heard) == (1, [])
    assert not any(block.any() for block in stage.audio.played)


@pytest.mark.parametrize(
    ("request_", "volume"), [({"volume_step": 1}, 0.85), ({"volume_step": -1}, 0.55), ({"volume": 0}, 0.05)]
)
async def test_volume_is_set_by_voice_but_never_to_silence(request_, volume):
    stage = Stage(Script(Response("Okay.", Expects.NOTHING, **request_)))
    await stage.say("Hey Jarvis.", 0.7, "Change the volume.")
    await stage.idle()
    assert stage.audio.speaker.volume == volume
