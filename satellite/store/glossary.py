"""The words that the household has taught."""

import logging
import sqlite3
from collections.abc import Mapping

from pipeline.ports import HouseError, Trouble

from .database import Database

log = logging.getLogger(__name__)

MAX_WORDS = 500
MAX_CHARACTERS = 1000


class StoredGlossary:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._words: Mapping[str, str] = {}

    async def words(self) -> Mapping[str, str]:
        """The same object until a word changes, here or in another process."""
        try:
            words = dict(await self._database.read("SELECT phrase, meaning FROM words ORDER BY phrase"))
        except HouseError as error:  # Every turn asks, and most can do without.
            log.warning("%s", error)
            return self._words
        if words != self._words:
            self._words = words
        return self._words

    async def teach(self, phrase: str, meaning: str) -> None:
        if len(phrase) + len(meaning) > MAX_CHARACTERS:
            raise HouseError(Trouble.REJECTED, "That is too long for me to remember; say it in fewer words.")

        def teach(connection: sqlite3.Connection) -> None:
            connection.execute("INSERT OR REPLACE INTO words VALUES (?, ?)", (_key(phrase), meaning))
            if connection.execute("SELECT count(*) FROM words").fetchone()[0] > MAX_WORDS:
                said = f"I already know {MAX_WORDS} of your words; tell me to forget one first."
                raise HouseError(Trouble.REJECTED, said)

        await self._database.write(teach)

    async def forget(self, phrase: str) -> None:
        if _key(phrase) in await self.words():
            await self._database.write(
                lambda c: c.execute("DELETE FROM words WHERE phrase = ?", (_key(phrase),))
            )


def _key(phrase: str) -> str:
    return " ".join(phrase.lower().split())
