"""What playouts came to: one number for the search, and the evidence for the coach."""

from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from tutor.advisor import winning
from tutor.advisor.kernel.compiling import Doubles
from tutor.advisor.kernel.playing import (
    HEARTS_TAKEN,
    POINTS,
    QUEEN_TAKER,
    TRICK_POINTS,
    TRICK_WINNER,
)
from tutor.game.cards import CARD_POINTS, MOON_POINTS, QUEEN
from tutor.game.seats import SEATS, Seat
from tutor.game.view import View

Outcomes: TypeAlias = NDArray[np.int8]
"""A row for each playout, as `kernel.playing.try_move` writes it."""


@dataclass(frozen=True)
class Evidence:
    """Means and chances over the playouts of one move, for the seat that makes it."""

    score: float
    """Of the whole hand: 3/4 of (own points minus the others' mean). Never blended."""
    points: float
    """Own points in the whole hand, with a moon counted as 26 taken."""
    hearts: float
    """Hearts taken from this trick on."""
    win_trick: float
    trick_points: float
    queen_this_trick: float
    queen: float
    """The chance of taking her from this trick on."""
    own_moon: float
    other_moon: float
    moon_by: dict[Seat, float]
    queen_to: dict[Seat, float]
    points_to: dict[Seat, float]
    """Points that each seat takes from this trick on."""
    win_game: float
    ends_game: float
    deals: int


def _points(outcomes: Outcomes) -> Doubles:
    return outcomes[:, POINTS : POINTS + 4].astype(np.float64)


def _hand_scores(points: Doubles, me: int) -> Doubles:
    scores = points[:, me] - MOON_POINTS / 4
    return np.where(points.max(axis=1) == MOON_POINTS, -scores, scores)


def costs_of(view: View, outcomes: Outcomes, wants_moon: bool) -> Doubles:
    """What the search minimises. Unless it is wanted, the seat's own moon is just points taken."""
    points, me = _points(outcomes), SEATS.index(view.seat)
    if not wants_moon:
        points[points[:, me] == MOON_POINTS, me] -= 1
    costs = _hand_scores(points, me)
    if not winning.can_end_soon(view.scores, view.rules):
        return costs
    totals = winning.totals_after(points, view.scores, view.rules)
    game = winning.POINTS_FOR_A_WIN * winning.win_chances(totals, view.rules)[:, me]
    return winning.HAND_WEIGHT * costs - (1 - winning.HAND_WEIGHT) * game


def evidence_of(view: View, outcomes: Outcomes, weights: Doubles) -> Evidence:
    points, me, total = _points(outcomes), SEATS.index(view.seat), weights.sum()

    def mean(values: NDArray[np.generic]) -> float:
        return float((weights * values.astype(np.float64)).sum() / total)

    totals = winning.totals_after(points, view.scores, view.rules)
    moons = points == MOON_POINTS
    moon_by = {seat: mean(moons[:, at]) for at, seat in enumerate(SEATS)}
    queen_to = {seat: mean(outcomes[:, QUEEN_TAKER] == at) for at, seat in enumerate(SEATS)}
    return Evidence(
        score=mean(_hand_scores(points, me)),
        points=mean(points[:, me]),
        hearts=mean(outcomes[:, HEARTS_TAKEN]),
        win_trick=mean(outcomes[:, TRICK_WINNER] == me),
        trick_points=mean(outcomes[:, TRICK_POINTS]),
        queen_this_trick=mean(outcomes[:, TRICK_POINTS] >= CARD_POINTS[QUEEN]),
        queen=queen_to[view.seat],
        own_moon=moon_by[view.seat],
        other_moon=mean(moons.any(axis=1) & ~moons[:, me]),
        moon_by=moon_by,
        queen_to=queen_to,
        points_to={seat: mean(points[:, at] - view.taken[seat]) for at, seat in enumerate(SEATS)},
        win_game=mean(winning.win_chances(totals, view.rules)[:, me]),
        ends_game=mean(winning.game_ends(totals, view.rules)),
        deals=len(outcomes),
    )
