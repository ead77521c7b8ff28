"""`telltale.py FILE ARGUMENTS` is `saywhen ARGUMENTS`, and writes each reply that it has spoken to FILE."""

import asyncio
import sys
from pathlib import Path

from pipeline.speech import mouth

SPOKEN = Path(sys.argv.pop(1)).open("a", encoding="utf-8")  # noqa: SIM115 - for the life of the process


class Mouth(mouth.Mouth):
    text = ""

    def add(self, text):
        self.text = f"{self.text} {text}".strip()
        super().add(text)

    async def speak(self):
        await super().speak()
        if self.text:
            self._telling = asyncio.create_task(self._tell())

    async def _tell(self):
        await self._speaker.drain()  # An echo may pause a reply for longer than a listener would wait.
        print(self.text, file=SPOKEN, flush=True)


mouth.Mouth = Mouth

from satellite.cli import main  # noqa: E402

main()
