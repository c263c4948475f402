"""Weighted means over playouts, compiled because one search takes hundreds of them."""

import math

import numpy as np
from numpy.typing import NDArray

from tutor.advisor.kernel.compiling import Doubles, entry
from tutor.advisor.kernel.playing import (
    HEARTS_TAKEN,
    POINTS,
    QUEEN_TAKER,
    TRICK_POINTS,
    TRICK_WINNER,
)
from tutor.advisor.kernel.table import MOON, margin
from tutor.game.scoring import QUEEN_POINTS

# The places of a tally. The first three have one for each seat.
SEAT_POINTS, MOONS, QUEENS = range(0, 12, 4)
SCORE, HEARTS, TRICKS_WON, POINTS_NOW, QUEENS_NOW, TALLY_SIZE = range(12, 18)


@entry
def mean_difference(first: Doubles, second: Doubles, weights: Doubles) -> tuple[float, float]:
    """Of `first` minus `second`, as far as both go, with its standard error."""
    count, total, mean, spread = min(len(first), len(second)), 0.0, 0.0, 0.0
    for at in range(count):
        total += weights[at]
        mean += weights[at] * (first[at] - second[at])
    mean /= total
    for at in range(count):
        spread += (weights[at] * (first[at] - second[at] - mean)) ** 2
    return mean, math.sqrt(spread) / total


@entry
def fill_margins(points: Doubles, me: int, margins: Doubles) -> None:
    """For rows of the points that each seat took, the margin of seat `me`."""
    for at in range(len(points)):
        is_moon = False
        for seat in range(4):
            is_moon |= points[at, seat] == MOON
        margins[at] = margin(points[at, me], is_moon)


@entry
def tally(outcomes: NDArray[np.int8], weights: Doubles, me: int, means: Doubles) -> None:
    """Fill `means`, which starts at zero, for seat `me`."""
    total = 0.0
    for at in range(len(outcomes)):
        outcome, weight, is_moon = outcomes[at], weights[at], False
        total += weight
        for seat in range(4):
            means[SEAT_POINTS + seat] += weight * outcome[POINTS + seat]
            if outcome[POINTS + seat] == MOON:
                means[MOONS + seat] += weight
                is_moon = True
        if outcome[QUEEN_TAKER] >= 0:
            means[QUEENS + outcome[QUEEN_TAKER]] += weight
        means[SCORE] += weight * margin(float(outcome[POINTS + me]), is_moon)
        means[HEARTS] += weight * outcome[HEARTS_TAKEN]
        means[TRICKS_WON] += weight * (outcome[TRICK_WINNER] == me)
        means[POINTS_NOW] += weight * outcome[TRICK_POINTS]
        means[QUEENS_NOW] += weight * (outcome[TRICK_POINTS] >= QUEEN_POINTS)
    for place in range(TALLY_SIZE):
        means[place] /= total
