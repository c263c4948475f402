"""What the coach finds, as data. Words come last, from `wording`."""

from collections.abc import Mapping
from typing import NamedTuple


class Fact(NamedTuple):
    """A statement about the position. The phrasebook has words for each kind, and a test a check.

    A slot holds cards, a play, seats, a suit, a number, a flag, or the Fact that backs this one.
    """

    kind: str
    slots: Mapping[str, object]

    def having(self, **slots: object) -> "Fact":
        return Fact(self.kind, {**self.slots, **slots})


def fact(kind: str, /, **slots: object) -> Fact:
    return Fact(kind, slots)
