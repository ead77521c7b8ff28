"""`saywhen chat --json`, except that each line is spoken to the real speech path. For the judge."""

import argparse
import asyncio
import json
import random
import re
import sys
from pathlib import Path
from zlib import crc32

from benchmarks.speech import noise_for
from pipeline.speech.turns.state import Phase
from pipeline.turn import Response
from satellite.settings import load_settings
from satellite.wiring import open_services
from tests.speech.stage import Stage
from tests.voices import CORI, JOHN, spoken

WAKE_ATTEMPTS = 3


def with_pauses(text):
    """One long sentence in three gets a pause of 1 to 2 s: after its action if that leads, else anywhere."""
    chance, words = random.Random(text), text.split()
    # Piper learnt from whole sentences, and slurs one that has no full stop.
    words[-1] += "" if text.endswith((".", "?", "!")) else "."
    if len(words) < 7 or chance.random() > 1 / 3:
        return [" ".join(words)]
    clauses = [at for at, word in enumerate(words) if at > 2 and re.fullmatch("when(ever)?|if", word)]
    at = clauses[0] if clauses else chance.randrange(3, len(words) - 2)
    return [" ".join(words[:at]).rstrip(",") + ",", chance.uniform(1, 2), " ".join(words[at:])]


class Recorder:
    """The dialogue, with a note of what it was told and what it answered."""

    def __init__(self, assistant):
        self.turns, self._assistant = [], assistant
        self.finish, self.reading, self.vocabulary = assistant.finish, assistant.reading, assistant.vocabulary

    async def respond(self, heard, speak):
        self.turns.append((heard, await self._assistant.respond(heard, speak)))
        return self.turns[-1][1]


async def summon(stage, voice):
    if stage.phase is not Phase.LISTENING:
        await stage.idle()
    # As a person does, who hears no chime.
    for _ in range(WAKE_ATTEMPTS):
        if stage.phase is not Phase.LISTENING:
            await stage.say(0.5, "Hey Jarvis.", 0.4, voice=voice)
    await stage.wait(0.4)


async def say(stage, line, voice, noisy):
    if stage.conversation.id != line["conversation"]:
        stage.hush()
    stage.conversation.id, stage.hooks.area = line["conversation"], line.get("room")
    sound = spoken(*with_pauses(line["text"]), voice=voice)
    stage.audio.noise = noise_for(sound) if noisy else None
    await summon(stage, voice)
    await stage.play(sound)
    await stage.replied()


async def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--noisy", action="store_true")
    parser.add_argument("--log", type=Path, help="append what was said and what was heard")
    options = parser.parse_args()
    async with open_services(load_settings()) as services:
        stage, voices = Stage(recorder := Recorder(services.assistant)), {}
        while text := await asyncio.to_thread(sys.stdin.readline):
            line = json.loads(text)
            # A case's first words pick its voice, and it gets the other one in noise.
            turn = (crc32(line["text"].encode()) + options.noisy) % 2
            voice = voices.setdefault(line["conversation"], (JOHN, CORI)[turn])
            await services.assistant.tidy()
            recorder.turns.clear()
            await say(stage, line, voice, options.noisy)
            response = recorder.turns[-1][1] if recorder.turns else Response("")
            print(json.dumps({"say": response.say, "expects": response.expects}), flush=True)
            if options.log:
                with options.log.open("a") as log:
                    heard = [utterance.text for utterance, _ in recorder.turns]
                    print(json.dumps([voice, line["text"], heard]), file=log)


if __name__ == "__main__":
    asyncio.run(main())
