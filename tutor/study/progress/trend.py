"""Whether a run of losses has really changed, and its averages for a chart."""

import math
from collections.abc import Sequence
from statistics import fmean, variance
from typing import NamedTuple

FEWEST_ROUNDS = 20
LONGEST_STRETCH = 100
# Learners look after every game, so the bar is higher than the usual two standard errors.
CLEAR_ERRORS = 2.5
SMALLEST_CHANGE = 0.5
MOST_POINTS = 30
GROUP_SIZES = (1, 2, 5, 10, 20, 50, 100, 200, 500)


class Trend(NamedTuple):
    """The means of the first and the latest `stretch` rounds."""

    stretch: int
    first: float
    latest: float
    is_clear: bool


class Group(NamedTuple):
    """The mean of the values numbered `first` to `last`, counting from 1."""

    first: int
    last: int
    mean: float


def trend_of(losses: Sequence[float]) -> Trend | None:
    """None while there are too few rounds to say anything."""
    if len(losses) < FEWEST_ROUNDS:
        return None
    stretch = min(len(losses) // 2, LONGEST_STRETCH)
    first, latest = losses[:stretch], losses[-stretch:]
    error = math.sqrt((variance(first) + variance(latest)) / stretch)
    change = abs(fmean(latest) - fmean(first))
    is_clear = change > max(CLEAR_ERRORS * error, SMALLEST_CHANGE)
    return Trend(stretch, fmean(first), fmean(latest), is_clear)


def grouped(values: Sequence[float]) -> list[Group]:
    """A few values left over join the last group: alone, their mean would swing too far."""
    needed = math.ceil(len(values) / MOST_POINTS)
    size = next((size for size in GROUP_SIZES if size >= needed), needed)
    starts = range(0, len(values) - size + 1, size)
    ends = [*starts[1:], len(values)]
    return [Group(a + 1, b, fmean(values[a:b])) for a, b in zip(starts, ends, strict=False)]
