"""Placing a player on the ladder of the bots, by how far their choices fall short of the coach's.

A place runs from 0 for `beginner` to 3 for `expert`. Each step between two bots adds up to 1.
"""

import math
import operator
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

from tutor.game.levels import LEVELS

STEPS = range(len(LEVELS) - 1)
FULL_SLIP = 1.0
"""No choice counts for more than this loss, so that one wild move does not set the level."""
LATE_FROM, LATE_WEIGHTS = 5, (1, 1, 3)
"""By step, the weight of a choice from that trick on. It is there that `expert` leaves `strong`."""
ERRORS = 1.28
USUAL_SPREAD, USUAL_ROUNDS = 0.14, 3
"""A few rounds may be alike by chance, so a usual spread counts as that many more."""

Rungs = Mapping[str, Sequence[tuple[float, float]]]
"""By table and step, the mean slip of the lower bot and of the upper."""

RUNGS: Rungs = {
    "strong": [(0.307, 0.212), (0.212, 0.139), (0.137, 0.044)],
    "casual": [(0.296, 0.2), (0.2, 0.06), (0.053, 0.021)],
    "beginner": [(0.226, 0.16), (0.16, 0.064), (0.058, 0.024)],
}
"""As `hearts-tutor benchmark level` fits them."""


class GradedRound(NamedTuple):
    """`table` is the one that it was graded for, and `losses` are by turn."""

    table: str
    losses: Mapping[int, float]


@dataclass(frozen=True)
class Standing:
    """The true place is probably between `low` and `high`."""

    place: float
    low: float
    high: float
    rounds: int


def level_at(place: float) -> str:
    return LEVELS[round(place)]


def standing_of(rounds: Sequence[GradedRound], rungs: Rungs = RUNGS) -> Standing:
    """There must be a round, and a choice in each."""
    place, low, high = map(sum, zip(*(_climbed(rounds, s, rungs) for s in STEPS), strict=True))
    return Standing(place, low, high, len(rounds))


def mean_slip(rounds: Sequence[GradedRound], step: int) -> float:
    slips, weights = zip(*(_totals(played, step) for played in rounds), strict=True)
    return math.fsum(slips) / math.fsum(weights)


def _climbed(rounds: Sequence[GradedRound], step: int, rungs: Rungs) -> list[float]:
    """How much of this step: likeliest, at least and at most."""
    totals, mean = [_totals(played, step) for played in rounds], mean_slip(rounds, step)
    weights = [weight for _, weight in totals]
    bots = zip(*(rungs[played.table][step] for played in rounds), strict=True)
    lower, upper = (fmean(slips, weights) for slips in bots)
    # Slips come in runs, so the error is taken between rounds, not between choices.
    squares = sum(((slip - mean * weight) / fmean(weights)) ** 2 for slip, weight in totals)
    variance = (squares + USUAL_ROUNDS * USUAL_SPREAD**2) / (len(rounds) - 1 + USUAL_ROUNDS)
    error = ERRORS * math.sqrt(variance / len(rounds))
    # By ratio, since the weaker bot's slips also vary more.
    return [
        math.log(lower / min(max(slip, upper), lower)) / math.log(lower / upper)
        for slip in (mean, mean + error, mean - error)
    ]


def _totals(played: GradedRound, step: int) -> tuple[float, float]:
    """The round's weighted slips, and its weight."""
    weights = [LATE_WEIGHTS[step] if turn >= LATE_FROM else 1 for turn in played.losses]
    slips = (math.sqrt(min(loss, FULL_SLIP)) for loss in played.losses.values())
    return sum(map(operator.mul, weights, slips)), sum(weights)
