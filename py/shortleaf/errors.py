"""The one exception that front doors show as a message instead of a traceback."""


class InputError(ValueError):
    """A fault in what the user gave. Its text names the cause and, where known, the fix."""
