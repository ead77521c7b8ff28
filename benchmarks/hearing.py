"""Human recordings: word error against the stock stack, and how many "alexa" clips wake it."""

import asyncio
import csv
import re

import numpy as np
from rapidfuzz.distance import Levenshtein

from benchmarks.speech import arguments, assistant_in, finish, noise_for, stock
from pipeline.speech.turns.events import Pressed
from pipeline.turn import Finish, Response
from tests.speech.stage import Script, Stage
from tests.voices import RECORDINGS, recording

NUMBERS = "zero one two three four five six seven eight nine ten".split()  # noqa: SIM905
SAME = {word: str(number) for number, word in enumerate(NUMBERS)} | {
    "twenty": "20",
    "thirty": "30",
    "fifty": "50",
    "%": "percent",
    "nevermind": "never mind",
}


def words(text):
    return " ".join(
        SAME.get(word, word) for word in re.findall(r"\w+|%", text.lower().replace("'", ""))
    ).split()


async def ours(sound, noise, vocabulary):
    script = Script(*[Response("")] * 9, finish=lambda text: Finish.COMMAND)
    script.vocabulary = vocabulary
    stage = Stage(script, noise=noise)
    stage.conversation.tell(Pressed(stage.now))
    await stage.play(sound)
    await stage.replied()
    return script.heard[-1].text if script.heard else ""


async def word_errors(commands, noisy, server, vocabulary):
    errors = {"ours": 0, "stock": 0}
    for row in commands:
        sound = recording(row["file"])
        noise = noise_for(sound) if noisy else None
        heard = {
            "ours": await ours(sound, noise, vocabulary),
            "stock": (
                await stock.transcribe(server, sound + np.resize(noise, len(sound)) if noisy else sound)
            )[0],
        }
        for who, text in heard.items():
            if wrong := Levenshtein.distance(words(row["text"]), words(text)):
                print(f"  {who:5} heard {text.strip()!r} for {row['text']!r}")
            errors[who] += wrong
    return {who: count / sum(len(words(row["text"])) for row in commands) for who, count in errors.items()}


async def wakes(row):
    stage = Stage(Script(), wake_words=["alexa"])
    await stage.wait(1)
    await stage.play(recording(row["file"]))
    await stage.wait(0.75)
    return stage.hooks.claims > 0


async def measure(rows, server):
    figures = {}
    commands = [row for row in rows if row["file"].startswith("commands/")]
    # The names of the test flat, which is not the home that these people were talking to.
    async with assistant_in() as (_, assistant):
        for condition in ("clean", "noisy"):
            rates = await word_errors(commands, condition == "noisy", server, assistant.vocabulary)
            print(f"{condition}: word error {rates['ours']:.1%}, stock {rates['stock']:.1%}")
            figures |= {f"{who}_{condition}_word_error": rate for who, rate in rates.items()}
    woken = [await wakes(row) for row in rows if row["text"] == "alexa"]
    print(f"alexa: {sum(woken)} of {len(woken)} clips wake it")
    return figures | {"alexa_wakes": sum(woken)}


def main():
    options = arguments(__doc__).parse_args()
    if not RECORDINGS.is_dir():
        raise SystemExit(f"This needs the human recordings: put them in {RECORDINGS}.")
    with (RECORDINGS / "manifest.csv").open(encoding="utf-8") as manifest, stock.whisper_server() as server:
        finish(options, asyncio.run(measure(list(csv.DictReader(manifest)), server)))


if __name__ == "__main__":
    main()
