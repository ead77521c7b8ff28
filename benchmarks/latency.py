"""From the last spoken sample to the first sample of the reply, in real time, against the stock stack."""

import asyncio
import tempfile
import time
from collections import defaultdict
from itertools import cycle
from pathlib import Path
from statistics import median

from benchmarks.speech import arguments, assistant_in, finish, stock
from hardware.audio.fake import FakeAudio
from pipeline.speech.engines import begin_loading
from pipeline.speech.options import SpeechOptions
from pipeline.speech.sound import FRAME_SECONDS, RATE
from pipeline.turn import Expects
from satellite.voice import Status, Voice
from tests.speech.stage import Alone
from tests.voices import CORI, JOHN, hiss, spoken

TEXTS = [
    "When the temperature in the bedroom goes above twenty five degrees, turn on the "
    "air purifier and close the shutter.",
    "When the front door opens between ten at night and six in the morning, turn on "
    "the entrance light and the corridor light.",
    "Turn on the extractor fan and the towel rail when the humidity in the bathroom "
    "goes above seventy five percent.",
    "If the kitchen window has been open for more than ten minutes, turn off the "
    "heating and send a notification to my phone.",
    "Every weekday at seven thirty in the morning, open the bedroom shutter and turn on the coffee machine.",
    "When there is motion in the kitchen and the living room temperature is below "
    "eighteen degrees, turn on the counter light.",
    "Close the living room blind and the bedroom shutter when the outdoor temperature "
    "goes above twenty eight degrees.",
    "When the balcony door opens while nobody is home, turn on the balcony light and "
    "send a notification to my phone.",
]
RULES = list(zip(cycle((CORI, JOHN)), TEXTS))
STAGES = ("transcript", "end of turn", "dialogue", "first sound")
STOCK = {"base": ("", "base, beam 5"), "tiny": ("_arm", "tiny, beam 1 (its ARM default)")}


class Stopwatch:
    """Stands between the voice and the dialogue, and notes when each stage ends."""

    def __init__(self, assistant):
        self.marks, self.response, self._assistant = {}, None, assistant
        self.reading, self.vocabulary = assistant.reading, assistant.vocabulary

    def finish(self, conversation, text):
        self.marks = {"transcript": time.monotonic()}
        return self._assistant.finish(conversation, text)

    async def respond(self, heard, speak):
        self.marks["end of turn"] = time.monotonic()

        def timed(text):
            self.marks.setdefault("dialogue", time.monotonic())
            speak(text)

        self.response = await self._assistant.respond(heard, timed)
        self.marks["done"] = time.monotonic()
        return self.response


class TimedAudio(FakeAudio):
    """Notes when the last spoken sample was due, and when the first sample of speech was taken after it."""

    spoke_until = sounded_at = None
    padding = work = 0.0
    """`work` is the CPU seconds of this whole process in between."""

    def say(self, samples):
        self.spoke_until = self.sounded_at = None
        self.padding = -len(samples) % round(FRAME_SECONDS * RATE) / RATE
        super().say(samples)

    def step(self):
        talking = self.talking
        heard, speech = super().step()
        if talking and not self.talking:
            self.spoke_until, self.work = self._due - self.padding, time.process_time()
        # Chimes are left out of what the speaker reservers for echo cancellation.
        elif self.spoke_until and not self.sounded_at and speech.any():
            self.sounded_at, self.work = time.monotonic(), time.process_time() - self.work
        return heard, speech


async def until(condition, seconds=60):
    async with asyncio.timeout(seconds):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.05)


async def our_turn(audio, hooks, stopwatch, sound):
    """Seconds from the end of the sound until each stage was done."""
    audio.say(sound)
    await until(lambda: audio.sounded_at)
    await until(lambda: hooks.states[-1] not in (Status.SPEAKING, Status.THINKING))
    marks = stopwatch.marks | {"first sound": audio.sounded_at}
    return {stage: at - audio.spoke_until for stage, at in marks.items()} | {"work": audio.work}


async def stock_turn(servers, sound, reply):
    speaking, figures = await stock.first_sound(servers["piper"], reply), {}
    for model in STOCK:
        seconds, work = speaking + (await stock.transcribe(servers[model], sound))[1]
        figures |= {model: stock.CLOSING_SILENCE + seconds, f"{model} work": work}
    return figures


async def measure(rules, servers, folder):
    times = {"rule": defaultdict(list), "yes": defaultdict(list)}
    sounds = [
        (spoken("Hey Jarvis.", 0.8, rule, voice=v), spoken(rule, voice=v), spoken("Yes.", voice=v))
        for v, rule in rules
    ]
    async with assistant_in() as (house, assistant):
        audio, hooks, stopwatch = TimedAudio(), Alone(), Stopwatch(assistant)
        audio.noise = hiss(10, 0.001)
        engines = await asyncio.wrap_future(begin_loading(SpeechOptions()))
        voice = Voice(audio, engines, stopwatch, hooks, folder / "volume.json")
        running = asyncio.create_task(voice.run())
        await voice.hearing.wait()
        await stock_turn(servers, sounds[0][2], "Warming up.")
        for woken, rule, yes in sounds:
            assert 5 <= len(rule) / RATE <= 8, f"a rule of {len(rule) / RATE:.1f} s"
            turns = [("rule", rule, await our_turn(audio, hooks, stopwatch, woken), stopwatch.response.say)]
            if stopwatch.response.expects is Expects.CONFIRMATION:
                await asyncio.sleep(0.4)
                turns.append(
                    ("yes", yes, await our_turn(audio, hooks, stopwatch, yes), stopwatch.response.say)
                )
            for kind, sound, ours, reply in turns:
                for name, seconds in (ours | await stock_turn(servers, sound, reply)).items():
                    times[kind][name].append(seconds)
                print(
                    f"{ours['first sound']:5.2f} s against {times[kind]['base'][-1]:.2f}: {reply}",
                    flush=True,
                )
            await asyncio.to_thread(house.clean)
        running.cancel()
        await asyncio.gather(running, return_exceptions=True)
    return times


def report(kind, times):
    middle = {name: median(values) for name, values in times.items()}
    ours, work, ratios = middle["first sound"], middle["work"], {}
    print(f"\n{kind} (median of {len(times['first sound'])}): {ours:.2f} s, and {work:.3f} CPU s")
    for model, (suffix, title) in STOCK.items():
        theirs, their_work = middle[model], middle[f"{model} work"]
        ratios |= {f"{kind}{suffix}_ratio": ours / theirs, f"{kind}{suffix}_work_ratio": work / their_work}
        print(f"  {ours / theirs:.2f} of the stock stack's {theirs:.2f} s with {title},", end=" ")
        print(f"and {work / their_work:.2f} of its {their_work:.2f} CPU s")
    for stage, before in zip(STAGES, (0, *(middle[stage] for stage in STAGES)), strict=False):
        print(f"  {stage:12} {middle[stage] - before:5.2f} s {(middle[stage] - before) / ours:4.0%}")
    if kind == "yes":
        print(f"  saved after {middle['done']:.2f} s, when the sentence can no longer go on")
        ratios["yes_saved_seconds"] = middle["done"]
    return ratios


def main():
    parser = arguments(__doc__)
    parser.add_argument("--rules", type=int, default=len(RULES), help="how many; default: %(default)s")
    options = parser.parse_args()
    with (
        stock.whisper_server() as base,
        stock.whisper_server("tiny", beam=1) as tiny,
        stock.piper_server() as piper,
        tempfile.TemporaryDirectory() as folder,
    ):
        servers = {"base": base, "tiny": tiny, "piper": piper}
        times = asyncio.run(measure(RULES[: options.rules], servers, Path(folder)))
    if not times["yes"]:
        raise SystemExit("No rule was read back, so there was nothing to say yes to.")
    finish(options, report("rule", times["rule"]) | report("yes", times["yes"]))


if __name__ == "__main__":
    main()
