"""Faults in written cards, each with the line to put it right on."""

from collections.abc import Iterator
from contextlib import contextmanager

from tutor.errors import BadInput, TutorError, quoted


class NotationError(BadInput):
    """`line` counts from 1, and is None for a fault of the whole."""

    def __init__(self, code: str, cause: str, line: int | None = None) -> None:
        super().__init__(code, cause if line is None else f"Line {line}: {cause}")
        self.cause = cause
        self.line = line


@contextmanager
def on_line(line: int | None) -> Iterator[None]:
    """Gives any error of the rules inside the block its line."""
    try:
        yield
    except NotationError:
        raise
    except TutorError as error:
        raise NotationError(error.code, error.message, line) from error


def unclear(word: str, example: str) -> BadInput:
    return BadInput("bad_request", f"{quoted(word)} is unclear. Write {example}.")


def given_twice(word: str) -> BadInput:
    return BadInput("bad_request", f"{quoted(word)} is given twice.")
