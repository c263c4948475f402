"""What playouts came to: one number for the search, and the evidence for the coach."""

from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from tutor.advisor import winning
from tutor.advisor.encoding import mask_of
from tutor.advisor.kernel import tallies
from tutor.advisor.kernel.compiling import Doubles, Ints
from tutor.advisor.kernel.playing import OUTCOME_SIZE, POINTS, try_move
from tutor.advisor.weights import thread_net
from tutor.game.cards import Move
from tutor.game.scoring import MOON_POINTS
from tutor.game.seats import SEATS, Seat
from tutor.game.view import View

Outcomes: TypeAlias = NDArray[np.int8]
"""A row for each playout, as `kernel.playing.try_move` writes it."""


@dataclass(frozen=True)
class Evidence:
    """Means and chances over the playouts of one move, for the seat that makes it."""

    score: float
    """The seat's margin for the whole hand. Never blended."""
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
    """Worked out only once the game can end within the hand; until then, 0."""
    ends_game: float
    deals: int


def outcomes_of(root: Ints, move: Move, deals: Ints) -> Outcomes:
    """Make the move on each deal, and play it out."""
    outcomes = np.zeros((len(deals), OUTCOME_SIZE), np.int8)
    try_move(thread_net(), root, mask_of(move), deals, root.copy(), outcomes)
    return outcomes


def _points(outcomes: Outcomes) -> Doubles:
    return outcomes[:, POINTS : POINTS + 4].astype(np.float64)


def costs_of(view: View, outcomes: Outcomes, wants_moon: bool) -> Doubles:
    """What the search minimises. Unless it is wanted, the seat's own moon is just points taken."""
    points, me = _points(outcomes), SEATS.index(view.seat)
    if not wants_moon:
        points[points[:, me] == MOON_POINTS, me] -= 1
    costs = np.empty(len(points))
    tallies.fill_margins(points, me, costs)
    if not winning.can_end_soon(view.scores, view.rules):
        return costs
    totals = winning.totals_after(points, view.scores, view.rules)
    game = winning.POINTS_FOR_A_WIN * winning.win_chances(totals, view.rules)[:, me]
    return winning.HAND_WEIGHT * costs - (1 - winning.HAND_WEIGHT) * game


def evidence_of(view: View, outcomes: Outcomes, weights: Doubles) -> Evidence:
    me, tallied = SEATS.index(view.seat), np.zeros(tallies.TALLY_SIZE)
    tallies.tally(outcomes, weights, me, tallied)
    means: list[float] = tallied.tolist()
    points, moon_by, queen_to = (
        dict(zip(SEATS, means[first : first + 4], strict=True))
        for first in (tallies.SEAT_POINTS, tallies.MOONS, tallies.QUEENS)
    )
    win_game = ends_game = 0.0
    if winning.can_end_soon(view.scores, view.rules):
        totals = winning.totals_after(_points(outcomes), view.scores, view.rules)
        win_game, ends_game = (
            float((weights * chances).sum() / weights.sum())
            for chances in (
                winning.win_chances(totals, view.rules)[:, me],
                winning.game_ends(totals, view.rules),
            )
        )
    return Evidence(
        score=means[tallies.SCORE],
        points=points[view.seat],
        hearts=means[tallies.HEARTS],
        win_trick=means[tallies.TRICKS_WON],
        trick_points=means[tallies.POINTS_NOW],
        queen_this_trick=means[tallies.QUEENS_NOW],
        queen=queen_to[view.seat],
        own_moon=moon_by[view.seat],
        other_moon=sum(moon_by[seat] for seat in view.others),
        moon_by=moon_by,
        queen_to=queen_to,
        points_to={seat: points[seat] - view.taken[seat] for seat in SEATS},
        win_game=win_game,
        ends_game=ends_game,
        deals=len(outcomes),
    )
