"""The real speech path in a simulated room, where time stands still while anything is computed."""

import asyncio

from hardware.audio.fake import FakeAudio
from pipeline.meaning.moves import Puzzled, Reading
from pipeline.speech.conversation import Conversation
from pipeline.speech.ear import Ear
from pipeline.speech.engines import Recognizer, Synthesizer
from pipeline.speech.options import SpeechOptions
from pipeline.speech.sound import FRAME_SECONDS, RATE, Clip
from pipeline.speech.turns.events import Deafened
from pipeline.speech.turns.state import Phase
from pipeline.speech.wake import WakeDetector
from pipeline.turn import Expects, Finish, Response
from tests.voices import JOHN, LOUDNESS, spoken, whisper

READ_BACK = "When the front door opens, if it is dark outside, I'll turn on the entrance light. Save it?"


class Script:
    """A responder that gives its responses in order, and remembers what it heard."""

    def __init__(self, *responses, finish=lambda text: Finish.COMPLETE):
        self.heard = []
        self._responses, self._finish = list(responses), finish

    @classmethod
    def reading_back(cls, text=READ_BACK):
        return cls(Response(text, Expects.CONFIRMATION))

    async def respond(self, heard, speak=None):
        self.heard.append(heard)
        response = self._responses.pop(0) if self._responses else Response("Okay.")
        speak(response.say)
        return response

    def finish(self, conversation, text):
        return self._finish(text.lower().rstrip(".,!? "))

    def reading(self, conversation, text):
        return Reading((Puzzled(text),))

    def vocabulary(self, room):
        return ["Front door", "Entrance light", "Heater"]


class Alone:
    """The hooks of a satellite with no others near it."""

    def __init__(self, room=None):
        self.states, self.beats, self.claims, self.wins = [], 0, 0, True
        self.area = room

    def on_state(self, state):
        self.states.append(state)

    def on_alive(self):
        self.beats += 1

    async def claim_wake(self, score, level):
        self.claims += 1
        return self.wins

    def room(self):
        return self.area


class OwnVoice:
    """The satellite's voice, steady and cached on disk."""

    def synthesize(self, text):
        return Clip(spoken(text, voice=SpeechOptions.voice) / LOUDNESS, RATE)


class Stage:
    def __init__(self, responder, *, echo=None, noise=None, wake_words=("hey_jarvis",), recognizer=None):
        self.audio = FakeAudio(echo=echo)
        self.audio.noise = noise
        self.audio.speaker.volume = 0.7
        self.hooks = Alone()
        self.ear = Ear(WakeDetector(wake_words, SpeechOptions.sensitivity))
        self.conversation = Conversation(
            self.ear,
            recognizer or Recognizer(whisper()),
            Synthesizer(OwnVoice()),
            self.audio.speaker,
            responder,
            self.hooks,
        )

    @property
    def now(self):
        return self.ear.tape.now

    @property
    def phase(self):
        return self.conversation.state.phase

    @property
    def sounding(self):
        return bool(self.audio.played) and bool(self.audio.played[-1].any())

    def hush(self):
        self.conversation.tell(Deafened())

    async def step(self):
        for event in self.ear.feed(*self.audio.step()):
            self.conversation.tell(event)
        await self.conversation.settle()
        while self.audio.speaker.empty and self._is_about_to_speak:  # noqa: ASYNC110
            await asyncio.sleep(0.002)

    @property
    def _is_about_to_speak(self):
        return self.phase in (Phase.REPLYING, Phase.ANNOUNCING) and not self.conversation.is_holding

    async def wait(self, seconds):
        for _ in range(round(seconds / FRAME_SECONDS)):
            await self.step()

    async def until(self, condition, limit=90):
        """How many seconds of the room's time that took."""
        began = self.now
        while not condition():
            if self.now - began > limit:
                raise TimeoutError(f"still waiting after {limit} s, in {self.conversation.state}")
            await self.step()
        return self.now - began

    async def play(self, samples):
        self.audio.say(samples)
        await self.until(lambda: not self.audio.talking, limit=len(samples) / RATE + 1)

    async def say(self, *parts, voice=JOHN):
        await self.play(spoken(*parts, voice=voice))

    async def replied(self):
        """Wait until the satellite has answered whatever it heard."""
        await self.wait(0.2)
        await self.until(lambda: self.phase is not Phase.REPLYING and not self.conversation.state.speech)

    async def idle(self):
        await self.until(lambda: self.phase is Phase.IDLE)
