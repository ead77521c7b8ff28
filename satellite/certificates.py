"""Which certificates are trusted."""

import ssl
from functools import cache
from pathlib import Path


@cache
def trusting(certificate: Path | None) -> ssl.SSLContext:
    """The system's, and those in a PEM file: a server's own or its issuer's. Raises `OSError`."""
    context = ssl.create_default_context()
    if certificate:
        context.load_verify_locations(certificate)
        context.verify_flags |= ssl.VERIFY_X509_PARTIAL_CHAIN
        context.verify_flags &= ~ssl.VERIFY_X509_STRICT  # From Python 3.13 it refuses most home-made ones.
    return context
