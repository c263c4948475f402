"""Words that carry the claims they make."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import NamedTuple, TypeVarTuple

Args = TypeVarTuple("Args")

SENTENCE_START = re.compile(r"(?:^|(?<=\. ))[a-z]")


class Claim(NamedTuple):
    kind: str
    args: tuple[object, ...]
    words: str


@dataclass(frozen=True)
class Text:
    words: str = ""
    claims: tuple[Claim, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.words)

    def __add__(self, other: "Text") -> "Text":
        return Text(f"{self.words} {other.words}".strip(), self.claims + other.claims)

    @property
    def length(self) -> int:
        return len(self.words.split())


NOTHING = Text()


def claim(wording: Callable[[*Args], str]) -> Callable[[*Args], Text]:
    """Makes a kind of claim, named after the function. Its words depend on its arguments alone."""

    @wraps(wording)
    def state(*args: *Args) -> Text:
        words = wording(*args)
        return Text(words, (Claim(wording.__name__, args, words),))

    return state


def say(frame: str, *parts: Text) -> Text:
    """Whole sentences. The frame joins claims; it names no card, player or number itself."""
    words = frame.format(*(part.words for part in parts))
    return Text(
        SENTENCE_START.sub(lambda letter: letter[0].upper(), words),
        tuple(made for part in parts for made in part.claims),
    )
