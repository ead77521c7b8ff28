"""Text to moves through an OpenAI-compatible endpoint."""
