"""Two moves side by side: where the points between them come from."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from tutor.advisor.outcomes import Evidence
from tutor.advisor.search import Evaluation
from tutor.advisor.table_search import COMMITTED
from tutor.game.cards import Move, Suit
from tutor.game.scoring import JACK_POINTS, MOON_POINTS, QUEEN_POINTS

MOON_SWING = MOON_POINTS / 2
"""What a moon gains the shooter and costs each of the others, against taking nothing."""
REAL_TRY, TRY_UNDER_WAY = 0.4, 0.25
"""The chance at which a moon is the plan: less, for a seat that is already winning the points."""
ALL_BUT_SURE = 0.75
MOST_MAGNIFIED = 5


class Stake(Enum):
    """What a concept predicts that the worse move loses."""

    THIS_TRICK = auto()
    LATER = auto()
    QUEEN = auto()
    POINTS = auto()
    JACK = auto()
    THEIR_MOON = auto()
    OWN_MOON = auto()
    GAME = auto()


WHOLE_ROUND = (Stake.POINTS, Stake.JACK, Stake.THEIR_MOON, Stake.OWN_MOON)
"""These do not overlap, and together make up the round's score."""


@dataclass(frozen=True)
class Contrast:
    """`good` and `bad` are the evidence for `better` and `worse`, on the same deals.

    Without `wants_moon`, the advice counts the seat's own moon as nothing but points taken.
    Unless it `is_at_table`, the evidence is from the table of good players.
    """

    evaluation: Evaluation
    better: Move
    worse: Move
    good: Evidence
    bad: Evidence
    gap: float
    wants_moon: bool
    is_at_table: bool

    @classmethod
    def of(
        cls, evaluation: Evaluation, better: Move, worse: Move, moon_limit: bool, here: bool = True
    ) -> Contrast:
        table = evaluation if here else evaluation.good_table
        good, bad = table.compare(better, worse)
        view, gap = evaluation.view, table.gap(worse, better).points
        committed = view.penalties[view.seat] >= COMMITTED or good.own_moon >= ALL_BUT_SURE
        return cls(evaluation, better, worse, good, bad, gap, committed or not moon_limit, here)

    @property
    def shooting(self) -> bool:
        """Whether the better move is part of a real try for the moon."""
        view = self.evaluation.view
        is_under_way = view.penalties[view.seat] > 0 and self.good.win_trick >= ALL_BUT_SURE
        least = TRY_UNDER_WAY if is_under_way else REAL_TRY
        return self.wants_moon and self.good.own_moon >= least

    @property
    def wins_less(self) -> float:
        """How much less often the better move wins this trick."""
        return self.bad.win_trick - self.good.win_trick

    def share_in(self, suit: Suit) -> float:
        """How much of the gap is points won later with this suit's cards, from 0 to 1."""
        extra = self.bad.fates.points_in(suit) - self.good.fates.points_in(suit)
        return min(1.0, max(0.0, extra / max(self.amounts[Stake.POINTS], 0.1)))

    @cached_property
    def amounts(self) -> dict[Stake, float]:
        """The points that the worse move loses to each cause. They overlap, and may be negative."""
        good, bad = self.good, self.bad
        points, now = bad.points - good.points, bad.trick_points - good.trick_points
        queen = QUEEN_POINTS * (bad.queen - good.queen)
        more_moons = good.own_moon - bad.own_moon if self.wants_moon else 0.0
        own_moon = (MOON_POINTS + MOON_SWING) * more_moons
        their_moon = MOON_SWING * (bad.other_moon - good.other_moon)
        jack = JACK_POINTS * (bad.jack - good.jack)
        in_hand = points + jack + own_moon + their_moon
        if self.shooting:
            own_moon += min(0.0, points)
        else:
            # The points of a stray moon are no burden, so they must not hide the ordinary ones.
            points += MOON_POINTS * more_moons
            queen += QUEEN_POINTS * more_moons if good.queen else 0.0
            own_moon = MOON_SWING * more_moons
        return {
            Stake.THIS_TRICK: now,
            Stake.LATER: points - now,
            Stake.QUEEN: queen,
            Stake.POINTS: points,
            Stake.JACK: jack,
            Stake.THEIR_MOON: their_moon,
            Stake.OWN_MOON: own_moon,
            Stake.GAME: self.gap - in_hand if self.evaluation.for_score else 0.0,
        }

    @cached_property
    def _lost(self) -> dict[Stake, float]:
        return {cause: max(0.0, amount) for cause, amount in self.amounts.items()}

    def share(self, stake: Stake) -> float:
        """How much of the gap this cause explains, from 0 to 1."""
        lost = self._lost
        if not lost[stake] or self.gap <= 0:
            return 0.0
        if stake is Stake.GAME:
            return min(1.0, lost[stake] / self.gap)
        whole = sum(lost[part] for part in WHOLE_ROUND)
        explained = lost[stake]
        if stake in (Stake.THIS_TRICK, Stake.LATER):
            explained *= lost[Stake.POINTS] / (lost[Stake.THIS_TRICK] + lost[Stake.LATER])
        elif stake is Stake.QUEEN:
            explained = min(explained, lost[Stake.POINTS])
        # Near the end of a game the score magnifies ordinary points, which still explain the move.
        in_hand = min(1.0, max(0.0, MOST_MAGNIFIED * (1 - lost[Stake.GAME] / self.gap)))
        return in_hand * explained / whole if whole else 0.0
