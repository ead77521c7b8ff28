"""Each door gives a way to say a line, which returns the reply and our CPU seconds."""

import asyncio
import json
import subprocess
import time
from contextlib import asynccontextmanager

import aiohttp
from wyoming.asr import Transcript
from wyoming.client import AsyncClient

from benchmarks.speech import cpu_seconds
from benchmarks.speech.chat import Recorder, summon
from satellite.settings import load_settings
from satellite.wiring import open_services
from tests.launcher.satellite import SAYWHEN
from tests.speech.stage import Stage
from tests.voices import JOHN, spoken
from tests.web.test_access import Client


def _timed(process, ask):
    async def say(text):
        began = cpu_seconds(process)
        return await ask(text), cpu_seconds(process) - began

    return say


@asynccontextmanager
async def chat(daemon, _ha):
    process = await asyncio.create_subprocess_exec(
        SAYWHEN, "chat", "--json", env=daemon.environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE
    )

    async def ask(text):
        process.stdin.write(json.dumps({"conversation": "one", "text": text}).encode() + b"\n")
        return json.loads(await process.stdout.readline())["say"]

    try:
        await ask("Hello.")
        yield _timed(process, ask)
    finally:
        process.stdin.close()
        await process.wait()


@asynccontextmanager
async def agent(daemon, _ha):
    async def ask(text):
        async with AsyncClient.from_uri(daemon.environment["SAYWHEN_AGENT_URI"]) as client:
            await client.write_event(Transcript(text, context={"conversation_id": "one"}).event())
            return (await client.read_event()).data["text"]

    yield _timed(daemon.process, ask)


@asynccontextmanager
async def open_page(daemon, ha):
    async with aiohttp.ClientSession(cookie_jar=aiohttp.CookieJar(unsafe=True)) as http:
        client = Client(http, daemon.environment["SAYWHEN_WEB_URI"], ha)
        await client.sign_in(ha.username)
        await client.until(lambda: "automations" in client.page and "changes" in client.page)
        yield client


@asynccontextmanager
async def page(daemon, ha):
    async with open_page(daemon, ha) as client:
        await client.until(lambda: client.page.get("checking") is False)
        yield _timed(daemon.process, client.send)


class _Noting(Recorder):
    """Notes the CPU clock when the words of a reply are first ready."""

    worded = None

    async def respond(self, heard, speak):
        def noted(text):
            self.worded = self.worded or time.process_time()
            speak(text)

        return await super().respond(heard, noted)


@asynccontextmanager
async def voice(daemon, _ha):
    """In this process. From the end of speech to the reply's words: `latency` has their synthesis."""
    async with open_services(load_settings(environment=daemon.environment)) as services:
        await services.assistant.tidy()
        stage = Stage(recorder := _Noting(services.assistant))

        async def say(text):
            await summon(stage, JOHN)
            await stage.play(spoken(text))
            began, recorder.worded = time.process_time(), None
            await stage.replied()
            return recorder.turns[-1][1].say, (recorder.worded or time.process_time()) - began

        yield say


DOORS = {"chat": chat, "agent": agent, "page": page, "voice": voice}
