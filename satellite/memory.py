"""Handing freed memory back to the system."""

import ctypes
from contextlib import suppress


def give_back() -> None:
    """glibc keeps what the speech models have freed, and over many turns that creeps up by tens of MB."""
    with suppress(AttributeError):  # Other C libraries have no such call.
        ctypes.CDLL(None).malloc_trim(0)
