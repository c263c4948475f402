"""Errors of stored things and of the server's own state."""

from tutor.game.errors import TutorError


class NotFound(TutorError):
    """There is no such thing, or it is another learner's."""


class Stale(TutorError):
    """The request does not fit the state that the thing is in now."""


class Busy(TutorError):
    """Nothing was changed, and the same request may work in a moment."""


class TooManyTries(TutorError):
    def __init__(self, message: str, seconds: int) -> None:
        super().__init__("too_many_tries", message)
        self.seconds = seconds


class StorageError(TutorError):
    """The data folder or the database cannot be used."""
