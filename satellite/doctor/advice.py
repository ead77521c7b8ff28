"""What a check raises when all works, but could work better."""


class Advice(Exception):
    """Its message is one sentence. It does not fail the run."""
