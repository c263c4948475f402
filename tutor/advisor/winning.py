"""The chance of winning the game from the four totals, and what it adds to a hand's score."""

import numpy as np

from tutor.advisor.kernel.compiling import Doubles
from tutor.advisor.weights import shipped_weights
from tutor.game.rules import Rules
from tutor.game.scoring import MOON_POINTS, Totals
from tutor.game.seats import SEATS, Seat

# Late in a game a move is worth HAND_WEIGHT of its points, and the rest from the chance of winning.
HAND_WEIGHT = 0.25
POINTS_FOR_A_WIN = 40.0


def can_end_soon(scores: Totals, rules: Rules) -> bool:
    return max(scores) + MOON_POINTS >= rules.target


def modelled_chances(totals: Doubles, target: int, terms: Doubles) -> Doubles:
    """A softmax of the totals, which sharpens as the highest nears the target."""
    room = np.maximum(target - totals.max(axis=-1, keepdims=True), 0)
    lead = totals.min(axis=-1, keepdims=True) - totals
    odds = np.exp(lead / np.sqrt(terms[0] + terms[1] * room))
    return np.asarray(odds / odds.sum(axis=-1, keepdims=True))


def game_ends(totals: Doubles, rules: Rules) -> Doubles:
    """For rows of four totals, 1 where the game is over."""
    tied = (totals == totals.min(axis=-1, keepdims=True)).sum(axis=-1) > 1
    over = (totals.max(axis=-1) >= rules.target) & ~(tied & (rules.tie == "play_on"))
    return np.asarray(over, np.float64)


def win_chances(totals: Doubles, rules: Rules) -> Doubles:
    """For rows of four totals, each seat's chance. A shared win is split."""
    lowest = totals == totals.min(axis=-1, keepdims=True)
    going_on = modelled_chances(totals, rules.target, shipped_weights().win_spread)
    ended = game_ends(totals, rules)[..., None] > 0
    return np.where(ended, lowest / lowest.sum(axis=-1, keepdims=True), going_on)


def choose_moon(seat: Seat, scores: Totals, rules: Rules) -> str:
    """The shooter's better choice, given the totals before the hand."""
    at = SEATS.index(seat)
    subtracted = np.array(scores, np.float64) - MOON_POINTS * np.eye(4)[at]
    adding, subtracting = win_chances(np.array([subtracted + MOON_POINTS, subtracted]), rules)[
        :, at
    ]
    return "add" if adding >= subtracting else "subtract"


def totals_after(points: Doubles, scores: Totals, rules: Rules) -> Doubles:
    """For rows of the points that each seat took in a hand, the totals that follow."""
    totals = points + scores
    for at, seat in enumerate(SEATS):
        shot = points[:, at] == MOON_POINTS
        if shot.any():
            moon = choose_moon(seat, scores, rules) if rules.moon == "choose" else rules.moon
            totals[shot] += MOON_POINTS * (moon == "add") - 2 * points[shot]
    return totals
