"""Speech to text and text to speech on a Wyoming server."""

import asyncio
import logging
import time
from collections.abc import AsyncGenerator, AsyncIterator, Iterable
from contextlib import aclosing, suppress

import numpy as np
from wyoming import asr, tts
from wyoming.audio import AudioChunk, AudioStart, AudioStop
from wyoming.client import AsyncClient
from wyoming.event import Event

from pipeline.speech.sound import RATE, Clip, Samples, from_pcm, to_pcm

_LOGGER = logging.getLogger(__name__)

CONNECT_SECONDS = 1.0
ANSWER_SECONDS = 10.0
RETRY_SECONDS = 30.0
MAX_SPOKEN_BYTES = 20_000_000
_FAILURES = (OSError, EOFError, ValueError, KeyError, TypeError, AttributeError)


class SpeechServer:
    """Each call gives None if the server can't answer, and then it is left alone for a while."""

    def __init__(self, uri: str) -> None:
        self._uri = uri
        self._retry_at = 0.0
        self._down = False

    async def transcribe(self, samples: Samples) -> str | None:
        pcm = to_pcm(samples)
        chunks = (AudioChunk(RATE, 2, 1, pcm[at : at + RATE]).event() for at in range(0, len(pcm), RATE))
        request = [asr.Transcribe(language="en").event(), AudioStart(RATE, 2, 1).event(), *chunks]
        if time.monotonic() < self._retry_at:
            return None
        try:
            async with (
                asyncio.timeout(ANSWER_SECONDS),
                aclosing(self._ask([*request, AudioStop().event()])) as answers,
            ):
                async for event in answers:
                    if asr.Transcript.is_type(event.type):
                        self._succeeded()
                        return str(asr.Transcript.from_event(event).text.strip())
        except _FAILURES as error:
            self._failed(error)
        return None

    async def synthesize(self, text: str) -> Clip | None:
        if time.monotonic() < self._retry_at:
            return None
        try:
            async with (
                asyncio.timeout(ANSWER_SECONDS),
                aclosing(self._ask([tts.Synthesize(text).event()])) as answers,
            ):
                clip = await _collect(answers)
        except _FAILURES as error:
            self._failed(error)
            return None
        self._succeeded()
        return clip

    async def _ask(self, request: Iterable[Event]) -> AsyncGenerator[Event]:
        client = AsyncClient.from_uri(self._uri)
        await asyncio.wait_for(client.connect(), CONNECT_SECONDS)
        try:
            for event in request:
                await client.write_event(event)
            while (answer := await client.read_event()) and answer.type != "error":
                yield answer
            raise EOFError("it gave no answer")
        finally:
            with suppress(OSError):
                await asyncio.wait_for(client.disconnect(), CONNECT_SECONDS)

    def _succeeded(self) -> None:
        if self._down:
            _LOGGER.info("The speech server at %s is back.", self._uri)
        self._down = False

    def _failed(self, error: Exception) -> None:
        if not self._down:
            _LOGGER.warning(
                "The speech server at %s failed (%s), so its work is done here: check that it is running.",
                self._uri,
                str(error) or "it took too long",
            )
        self._down, self._retry_at = True, time.monotonic() + RETRY_SECONDS


async def _collect(answers: AsyncIterator[Event]) -> Clip:
    parts, rate, size = [], RATE, 0
    async for event in answers:
        if AudioStop.is_type(event.type):
            break
        if AudioChunk.is_type(event.type):
            chunk = AudioChunk.from_event(event)
            rate, size = chunk.rate, size + len(chunk.audio)
            if (
                chunk.width != 2
                or not 8_000 <= rate <= 192_000
                or chunk.channels < 1
                or size > MAX_SPOKEN_BYTES
            ):
                raise ValueError("its sound is too long, or not 16-bit")
            parts.append(from_pcm(chunk.audio)[:: chunk.channels])
    if not parts:
        raise EOFError("it sent no sound")
    return Clip(np.concatenate(parts), rate)
