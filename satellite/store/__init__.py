"""What saywhen remembers: the journal of changes, timed commands, and the words that it was taught."""

from .database import Database
from .glossary import StoredGlossary
from .keeper import FileKeeper
from .ledger import JournalledLedger
from .timers import StoredTimers

__all__ = ["Database", "FileKeeper", "JournalledLedger", "StoredGlossary", "StoredTimers"]
