"""The one way of counting choices and their cost, for the review, the summary and progress.

A choice is what the learner first tried on a turn with more than one legal move, even if it was
stopped or taken back. Its cost is its loss in points. Late in a game a loss also weighs the chance
of winning, which is not points, so such a choice is counted but has no cost.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Self

from tutor.advisor.grades import Grade
from tutor.coach.verdict import Verdict
from tutor.game.cards import Move


@dataclass(frozen=True)
class Try:
    """A graded move of the learner's own. Turn 0 is the pass.

    An `excused` one missed an idea that was new to them. It has its cost, but is no mistake.
    """

    turn: int
    cards: Move
    grade: Grade
    loss: float
    concept: str
    for_score: bool
    helped: bool = field(default=False, compare=False)
    excused: bool = field(default=False, compare=False)

    @classmethod
    def of(cls, turn: int, verdict: Verdict, excused: bool = False) -> Self:
        graded = verdict.cards, verdict.grade, verdict.loss, verdict.concept, verdict.for_score
        return cls(turn, *graded, excused=excused)

    @property
    def is_mistake(self) -> bool:
        return self.grade.is_mistake and not self.excused

    @property
    def is_choice(self) -> bool:
        return self.grade is not Grade.FORCED

    @property
    def cost(self) -> float:
        return 0.0 if self.for_score else self.loss


@dataclass(frozen=True)
class Tally:
    """`late` of the choices have no cost in points, and `helped` came after a hint."""

    choices: int
    sound: int
    mistakes: int
    cost: float
    late: int
    helped: int
    excused: int

    @classmethod
    def of(cls, tries: Iterable[Try]) -> Self:
        choices = [tried for tried in tries if tried.is_choice]
        return cls(
            len(choices),
            sum(tried.grade.is_sound for tried in choices),
            sum(tried.is_mistake for tried in choices),
            sum(tried.cost for tried in choices),
            sum(tried.for_score for tried in choices),
            sum(tried.helped for tried in choices),
            sum(tried.excused for tried in choices),
        )

    @property
    def accuracy(self) -> int | None:
        """The percentage of choices that were sound, rounded down so that 100 means all."""
        return 100 * self.sound // self.choices if self.choices else None
