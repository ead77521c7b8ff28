"""A reader that has an OpenAI-compatible endpoint write the program."""

from .options import EndpointError, LlmOptions, Unusable
from .reader import EndpointReader, Turn

__all__ = ["EndpointError", "EndpointReader", "LlmOptions", "Turn", "Unusable"]
