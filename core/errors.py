"""The failures that a user is told about."""


class KinefuseError(Exception):
    """One plain sentence or two for the user, naming the file and the cause."""


class CancelledError(Exception):
    """The cancel token was set."""
