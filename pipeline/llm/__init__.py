"""Text to moves through an OpenAI-compatible endpoint."""

from .interpreter import Interpreter
from .options import EndpointError, LlmOptions, Unusable

__all__ = ["EndpointError", "Interpreter", "LlmOptions", "Unusable"]
