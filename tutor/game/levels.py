"""How well the other three play, and the terms on which advice is given."""

from typing import Literal, NamedTuple, get_args

from tutor.english import listed
from tutor.errors import BadInput, quoted

Level = Literal["beginner", "casual", "strong", "expert"]
LEVELS: tuple[str, ...] = get_args(Level)
GOOD = "strong"
TABLES = {GOOD: "good players", "casual": "casual players", "beginner": "beginners"}
"""The levels that advice tells apart, with their names."""


class Terms(NamedTuple):
    """With a view, all that a verdict depends on. `opponents` is one of TABLES."""

    moon_limit: bool = False
    opponents: str = GOOD


USUAL_TERMS = Terms()


def parse_level(value: object) -> str:
    if not isinstance(value, str) or value not in LEVELS:
        raise BadInput(
            "unknown_level", f"Not a level: {quoted(value)}. Use {listed(LEVELS, 'or')}."
        )
    return value


def parse_opponents(value: object) -> str:
    """A level as one of TABLES. `expert`, and no level at all, are good players."""
    return GOOD if value is None or parse_level(value) not in TABLES else str(value)
