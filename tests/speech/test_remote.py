"""Wyoming speech servers, and what happens when they fail."""

import asyncio
from contextlib import asynccontextmanager

import pytest
from wyoming.asr import Transcript as Heard
from wyoming.audio import AudioChunk, AudioStart, AudioStop
from wyoming.event import async_read_event, async_write_event

from pipeline.speech import remote
from pipeline.speech.engines import Recognizer, Synthesizer
from pipeline.speech.sound import Clip, silence
from pipeline.speech.whisper import Dictation, Transcript


class Local:
    calls = 0

    def transcribe(self, dictation, unwanted=None):
        return Transcript("local")

    def synthesize(self, text):
        self.calls += 1
        return Clip(silence(10, 8000), 8000)


async def working(reader, writer):
    size = 0
    while event := await async_read_event(reader):
        size += len(event.payload or b"")
        answers = {
            "audio-stop": [Heard(f" Hey Jarvis, {size} bytes")],
            "synthesize": [AudioStart(22050, 2, 2), AudioChunk(22050, 2, 2, bytes(88200)), AudioStop()],
        }
        for answer in answers.get(event.type, []):
            await async_write_event(answer.event(), writer)


async def hanging_up(reader, writer):
    pass


async def silent(reader, writer):
    await reader.read()


async def babbling(reader, writer):
    writer.write(b'["not", "an", "event"]\n')
    await reader.read()


@asynccontextmanager
async def serving(*manners):
    """Each connection is met in the next manner."""
    waiting = list(manners)

    async def connected(reader, writer):
        try:
            await waiting.pop(0)(reader, writer)
        finally:
            writer.close()

    async with await asyncio.start_server(connected, "127.0.0.1", 0) as server:
        yield f"tcp://127.0.0.1:{server.sockets[0].getsockname()[1]}"


async def test_servers_do_the_work_when_they_are_up():
    async with serving(working, working) as uri:
        heard = await Recognizer(Local(), uri).transcribe(Dictation(silence(2), opening="Hey Jarvis"))
        clip = await Synthesizer(Local(), uri).synthesize("Hello.")
    assert (heard.text, clip.rate, clip.seconds) == ("64000 bytes", 22050, 1)


@pytest.mark.parametrize("manner", [hanging_up, silent, babbling])
async def test_the_device_does_the_work_when_a_server_fails(manner, monkeypatch, caplog):
    monkeypatch.setattr(remote, "ANSWER_SECONDS", 0.2)
    async with serving(manner, manner) as uri:
        recognizer = Recognizer(Local(), uri)
        assert [(await recognizer.transcribe(Dictation(silence(1)))).text for _ in range(3)] == ["local"] * 3
        assert (await Synthesizer(Local(), uri).synthesize("Hello.")).rate == 8000
    assert caplog.text.count("check that it is running") == 2


async def test_a_server_that_comes_back_is_used_again(monkeypatch):
    monkeypatch.setattr(remote, "RETRY_SECONDS", 0)
    async with serving(hanging_up, working) as uri:
        synthesizer = Synthesizer(Local(), uri)
        assert [(await synthesizer.synthesize("Hello.")).rate for _ in range(2)] == [8000, 22050]


async def test_stock_phrases_stay_ready_while_others_are_forgotten():
    synthesizer = Synthesizer(local := Local())
    await synthesizer.prepare("Saved as")
    for text in ["first", *map(str, range(20)), "19", "Saved as", "first"]:
        await synthesizer.synthesize(text)
    assert local.calls == 23
