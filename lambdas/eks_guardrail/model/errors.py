"""The one error that a user is meant to see."""


class InputError(Exception):
    """Something that the user gave us is wrong. The message is one line, and names the cause."""
