"""Means over playouts, compiled because one search takes hundreds of them."""

import math

import numpy as np
from numpy.typing import NDArray

from tutor.advisor.kernel.compiling import Doubles, entry, inlined
from tutor.advisor.kernel.playing import (
    HEARTS_TAKEN,
    JACK_NOW,
    JACK_TAKER,
    POINTS,
    QUEEN_TAKER,
    TRICK_POINTS,
    TRICK_WINNER,
)
from tutor.advisor.kernel.table import MOON, margin
from tutor.game.scoring import QUEEN_POINTS

# The places of a tally. The first four have one for each seat.
SEAT_POINTS, MOONS, QUEENS, JACKS = range(0, 16, 4)
SCORE, HEARTS, TRICKS_WON, POINTS_NOW, QUEENS_NOW, JACKS_NOW, TALLY_SIZE = range(16, 23)


@entry
def mean_difference(first: Doubles, second: Doubles, chains: int) -> tuple[float, float]:
    """Of `first` minus `second`, as far as both go, with its standard error.

    Places that are `chains` apart are related, so they count as one measurement.
    """
    count, mean, spread = min(len(first), len(second)), 0.0, 0.0
    for at in range(count):
        mean += first[at] - second[at]
    mean /= count
    for chain in range(chains):
        off = 0.0
        for at in range(chain, count, chains):
            off += first[at] - second[at] - mean
        spread += off**2
    return mean, math.sqrt(spread) / count


@inlined
def _margin_of(outcome: NDArray[np.int8], me: int, wants_moon: bool) -> float:
    is_moon = False
    for seat in range(4):
        is_moon |= outcome[POINTS + seat] == MOON and (wants_moon or seat != me)
    return margin(float(outcome[POINTS + me]), is_moon, outcome[JACK_TAKER], me)


@entry
def fill_margins(outcomes: NDArray[np.int8], me: int, wants_moon: bool, margins: Doubles) -> None:
    """Of seat `me`. Unless it is wanted, its own moon is just points taken."""
    for at in range(len(outcomes)):
        margins[at] = _margin_of(outcomes[at], me, wants_moon)


@entry
def tally(outcomes: NDArray[np.int8], me: int, means: Doubles) -> None:
    """Fill `means`, which starts at zero, for seat `me`."""
    for at in range(len(outcomes)):
        outcome = outcomes[at]
        for seat in range(4):
            means[SEAT_POINTS + seat] += outcome[POINTS + seat]
            means[MOONS + seat] += outcome[POINTS + seat] == MOON
            means[QUEENS + seat] += outcome[QUEEN_TAKER] == seat
            means[JACKS + seat] += outcome[JACK_TAKER] == seat
        means[SCORE] += _margin_of(outcome, me, True)
        means[JACKS_NOW] += outcome[JACK_NOW]
        means[HEARTS] += outcome[HEARTS_TAKEN]
        means[TRICKS_WON] += outcome[TRICK_WINNER] == me
        means[POINTS_NOW] += outcome[TRICK_POINTS]
        means[QUEENS_NOW] += outcome[TRICK_POINTS] >= QUEEN_POINTS
    for place in range(TALLY_SIZE):
        means[place] /= len(outcomes)
