"""The code that opens a class, and the brake on guessing one."""

import math
import re
import secrets
import threading
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta

from cachetools import LRUCache
from sqlalchemy import select

from tutor.english import counted
from tutor.errors import BadInput, NotFound, TooManyTries
from tutor.store.database import db
from tutor.store.models import Classroom

# No two look alike, and without vowels they spell nothing.
CODE_LETTERS = "BCDFGHJKMNPQRTVWXY346789"
CODE_LENGTH = 6
WRONG_FROM_A_BROWSER, WRONG_FROM_AN_ADDRESS = 5, 30
GUESSES_LAST = timedelta(minutes=1)
GUESSERS_REMEMBERED = 10_000


def new_code() -> str:
    while True:
        code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
        if not db.session.scalar(select(Classroom.id).filter_by(code=code)):
            return code


def parse_code(typed: str) -> str:
    """In any case, with any spaces or dashes, or as the whole link."""
    last_part = unicodedata.normalize("NFKC", typed).strip().rstrip("/").rpartition("/")[2]
    code = re.sub(r"[\W_]", "", last_part).upper()
    if len(code) != CODE_LENGTH or not code.isascii():
        raise BadInput("bad_code", f"A class code has {CODE_LENGTH} letters and digits.")
    return code


def class_with_code(code: str) -> Classroom:
    if found := db.session.scalar(select(Classroom).filter_by(code=code)):
        return found
    raise NotFound(
        "unknown_code", "No class has that code. Check it with your teacher: it may have changed."
    )


class CodeGuesses:
    """The last minute's wrong codes, in this process. A whole class may share one address."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._wrong: LRUCache[str, list[datetime]] = LRUCache(GUESSERS_REMEMBERED)

    @contextmanager
    def guess(self, browser: str | None, address: str, now: datetime) -> Iterator[None]:
        """One at a time, so that guesses sent together gain nothing. Raises TooManyTries."""
        allowed = {address: WRONG_FROM_AN_ADDRESS}
        if browser:
            allowed[browser] = WRONG_FROM_A_BROWSER
        with self._lock:
            recent = {
                guesser: [
                    at for at in self._wrong.get(guesser, ()) if at <= now < at + GUESSES_LAST
                ]
                for guesser in allowed
            }
            if full := [wrong[0] for by, wrong in recent.items() if len(wrong) >= allowed[by]]:
                left = math.ceil((max(full) + GUESSES_LAST - now).total_seconds())
                wait = counted(left, "second")
                raise TooManyTries(f"Too many wrong codes. Wait {wait}, then try again.", left)
            try:
                yield
            except NotFound:
                self._wrong.update({by: [*wrong, now] for by, wrong in recent.items()})
                raise
