"""Two moves side by side: where the points between them come from."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import TYPE_CHECKING

from tutor.game.cards import CARD_POINTS, MOON_POINTS, QUEEN, Move

if TYPE_CHECKING:
    from tutor.advisor.search import Evaluation, Evidence

QUEEN_POINTS = CARD_POINTS[QUEEN]
THEIR_MOON_COST = MOON_POINTS / 2
"""Against taking nothing, on the hand's scale."""
OWN_MOON_GAIN = 1.5 * MOON_POINTS
"""Against being charged for the 26 points that it takes."""


class Stake(Enum):
    """What a concept predicts that the worse move loses."""

    THIS_TRICK = auto()
    LATER = auto()
    QUEEN = auto()
    POINTS = auto()
    THEIR_MOON = auto()
    OWN_MOON = auto()
    GAME = auto()


@dataclass(frozen=True)
class Contrast:
    """`good` and `bad` are the evidence for `better` and `worse`, on the same deals."""

    evaluation: Evaluation
    better: Move
    worse: Move
    good: Evidence
    bad: Evidence
    gap: float

    @classmethod
    def of(cls, evaluation: Evaluation, better: Move, worse: Move) -> Contrast:
        good, bad = evaluation.compare(better, worse)
        return cls(evaluation, better, worse, good, bad, evaluation.gap(worse, better).points)

    @property
    def wins_less(self) -> float:
        """How much less often the better move wins this trick."""
        return self.bad.win_trick - self.good.win_trick

    @cached_property
    def amounts(self) -> dict[Stake, float]:
        """The points that the worse move loses to each cause. They overlap, and may be negative."""
        good, bad = self.good, self.bad
        points, now = bad.points - good.points, bad.trick_points - good.trick_points
        more_moons = good.own_moon - bad.own_moon
        return {
            Stake.THIS_TRICK: now,
            Stake.LATER: points - now,
            Stake.QUEEN: QUEEN_POINTS * (bad.queen - good.queen),
            Stake.POINTS: points,
            Stake.THEIR_MOON: THEIR_MOON_COST * (bad.other_moon - good.other_moon),
            Stake.OWN_MOON: OWN_MOON_GAIN * more_moons + min(0.0, points),
            Stake.GAME: self.gap - (bad.score - good.score) if self.evaluation.for_score else 0.0,
        }

    def share(self, stake: Stake) -> float:
        """How much of the gap this cause explains, from 0 to 1."""
        amounts = self.amounts
        if amounts[stake] <= 0 or self.gap <= 0:
            return 0.0
        in_hand = self.gap - amounts[Stake.GAME]
        if stake is Stake.GAME:
            return min(1.0, amounts[stake] / self.gap)
        parts = (Stake.THIS_TRICK, Stake.LATER, Stake.THEIR_MOON, Stake.OWN_MOON)
        whole = max(amounts[stake], sum(max(0.0, amounts[part]) for part in parts))
        # Near the end of a game the score magnifies ordinary points, which still explain the move.
        return amounts[stake] / whole * min(1.0, max(0.0, 3 * in_hand / self.gap))
