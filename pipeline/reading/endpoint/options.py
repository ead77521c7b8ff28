"""Which endpoint to ask, and how asking it can fail."""

import logging
import ssl
from dataclasses import dataclass, field

USAGE = logging.getLogger("pipeline.reading.usage")
"""Its records carry `measured`, which the benchmark adds up."""


@dataclass(frozen=True)
class LlmOptions:
    url: str
    model: str
    key: str | None = field(default=None, repr=False)
    mode: str = "always"
    timeout_seconds: float = 20
    """For all of a turn's calls together."""
    trust: ssl.SSLContext | None = None


class EndpointError(Exception):
    """One sentence of ours that names the cause and the cure. An endpoint's own words may hold the key."""


class Unusable(EndpointError):
    """The endpoint works, but its model's answer is no use."""


class TooSlow(EndpointError):
    pass
