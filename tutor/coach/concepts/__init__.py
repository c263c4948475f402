"""What can be said for and against each move, from the view alone.

Whether the playouts bear a point out is for `judging` to decide.
"""

from collections.abc import Sequence
from typing import NamedTuple

from tutor.coach.concepts import discarding, following, jack, leading, moon, passing, queen, score
from tutor.coach.concepts.point import Point
from tutor.coach.contrast import Stake
from tutor.coach.situation import Situation
from tutor.game.cards import Move
from tutor.game.view import View

BY_ROLE = {"lead": leading, "follow": following, "discard": discarding}
# These take a high card for a burden, which the jack is not.
NOT_OF_THE_JACK = (None, Stake.LATER)


class Sides(NamedTuple):
    merits: Sequence[Point]
    flaws: Sequence[Point]


class Ideas:
    """Each move's points are found once."""

    def __init__(self, at: Situation) -> None:
        self.at = at
        self._sides: dict[Move, Sides] = {}

    def of(self, move: Move) -> Sides:
        if move not in self._sides:
            self._sides[move] = (
                self._of_pass(move) if self.at.role == "pass" else self._of_card(move)
            )
        return self._sides[move]

    def between(self, better: Move, worse: Move) -> Sides:
        """The merits of the one and the flaws of the other that tell them apart."""
        good, bad = self.of(better), self.of(worse)
        # A card that both passes give away is never said to be one that can stay.
        both = set(better) & set(worse)
        flaws = [p for p in bad.flaws if p.stake or not p.cards or not both.issuperset(p.cards)]
        return Sides(
            [point for point in good.merits if self._parts(point, worse, bad.merits)],
            [point for point in flaws if self._parts(point, better, good.flaws)],
        )

    def _parts(self, point: Point, other: Move, theirs: Sequence[Point]) -> bool:
        if self.at.role == "pass":
            is_shared = any(
                each.fact.kind == point.fact.kind and set(point.cards) <= set(each.cards)
                for each in theirs
            )
            is_apt = point.against is None or not set(other).isdisjoint(point.against)
            return bool(point.support) or (is_apt and not is_shared)
        if self.at.is_jack(other[0]) and point.stake in NOT_OF_THE_JACK:
            return False
        if point.against is None:
            return all(each.fact.kind != point.fact.kind for each in theirs)
        return other[0] in point.against

    def _of_pass(self, move: Move) -> Sides:
        merits = passing.MERITS + jack.PASS_MERITS + score.MERITS
        flaws = passing.FLAWS + jack.PASS_FLAWS
        return Sides(
            *([p for idea in side for p in idea(self.at, move)] for side in (merits, flaws))
        )

    def _of_card(self, move: Move) -> Sides:
        at, (card,) = self.at, move
        own = BY_ROLE[at.role]
        merits = queen.MERITS + moon.MERITS + jack.MERITS + (() if at.is_jack(card) else own.MERITS)
        flaws = queen.FLAWS + moon.FLAWS + jack.FLAWS + (() if at.is_jack(card) else own.FLAWS)
        return Sides(
            [p for idea in merits for p in idea(at, card)]
            + [p for idea in score.MERITS for p in idea(at, move)],
            [p for idea in flaws for p in idea(at, card)]
            + [p for idea in score.FLAWS for p in idea(at, move)],
        )


def concepts_that_fit(view: View, better: Move, worse: Move) -> set[str]:
    """Without any search, so only a first sieve: the coach also asks the playouts."""
    merits, flaws = Ideas(Situation(view)).between(better, worse)
    return {point.concept for point in (*merits, *flaws) if point.stake}
