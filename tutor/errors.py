"""Errors that carry a code for programs and a message for people."""

import json

QUOTE_LIMIT = 40


class TutorError(Exception):
    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message

    def to_json(self) -> dict[str, str]:
        return {"code": self.code, "message": self.message}


class BadInput(TutorError):
    """Input that is malformed, or that describes something impossible."""


class Refusal(TutorError):
    """A well-formed move that the rules do not allow."""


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


def quoted(value: object) -> str:
    """Someone's input, cut short enough to repeat in a message."""
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "an object"
    typed = json.dumps(value, default=str, ensure_ascii=False)[: QUOTE_LIMIT + 1]
    text = "".join(mark if mark.isprintable() else ascii(mark)[1:-1] for mark in typed)
    return text if len(text) <= QUOTE_LIMIT else text[:QUOTE_LIMIT] + "…"
