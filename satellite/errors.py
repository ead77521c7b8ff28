"""The one kind of error that reaches a person as it is."""


class UserError(Exception):
    """Something the owner can mend. Its message is one sentence that names the cause and the cure."""
