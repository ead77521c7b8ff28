"""What saywhen remembers: the journal of changes, and the words that it was taught."""

from .database import Database
from .glossary import StoredGlossary
from .keeper import FileKeeper
from .ledger import JournalledLedger

__all__ = ["Database", "FileKeeper", "JournalledLedger", "StoredGlossary"]
