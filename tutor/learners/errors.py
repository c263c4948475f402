"""Errors of stored things and of the server's own state."""

from tutor.game.errors import TutorError


class NotFound(TutorError):
    """There is no such thing, or it is another learner's."""


class Stale(TutorError):
    """The request does not fit the state that the thing is in now."""


class Busy(TutorError):
    """Nothing was changed, and the same request may work in a moment."""

    seconds = 2


class Overloaded(Busy):
    def __init__(self) -> None:
        super().__init__("busy", "The site is busy with other tables. Try again in a moment.")


class TooManyTries(Busy):
    def __init__(self, message: str, seconds: int) -> None:
        super().__init__("too_many_requests", message)
        self.seconds = seconds


class StorageError(TutorError):
    """The data folder or the database cannot be used."""
