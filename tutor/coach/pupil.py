"""Who the coach is talking to: the voice that they hear, and what they are held to."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from tutor.advisor.grades import Grade
from tutor.coach.verdict import Verdict

BASICS = frozenset(
    {
        "duck",
        "discard-the-queen",
        "drop-the-queen",
        "hold-the-queen",
        "pass-high-spades",
        "queen-catcher",
    }
)
"""Ideas that anyone can see who knows what the hearts and the queen cost."""


class Voice(StrEnum):
    PLAIN = "plain"
    FULL = "full"


@dataclass(frozen=True)
class Pupil:
    """`met` are the concepts whose lessons are done or placed out of. The default is a newcomer."""

    voice: Voice = Voice.PLAIN
    met: frozenset[str] = frozenset()

    @property
    def is_plain(self) -> bool:
        return self.voice is Voice.PLAIN

    def having_met(self, concepts: Iterable[str]) -> Self:
        return replace(self, met=self.met.union(concepts))

    def excuses(self, verdict: Verdict) -> bool:
        """The move misses a finer idea that is new to them, and is no blunder."""
        is_finer = verdict.explained and verdict.concept not in BASICS | self.met
        return is_finer and verdict.grade in (Grade.INACCURACY, Grade.MISTAKE)

    def is_corrected_on(self, verdict: Verdict) -> bool:
        """Whether the move is worth a stop, and a drill."""
        return verdict.teachable and not self.excuses(verdict)


NEWCOMER = Pupil()
