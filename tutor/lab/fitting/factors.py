"""The parameters behind the feature rows, through which a rare row learns from its neighbours.

A feature combines several choices, such as a suit's kind, length and cards out. Its row is trained
as a sum: a parameter of its own, and for each choice one that it shares with all the rows that
differ in that choice alone. Only the sums ship, so this costs nothing in play.
"""

from math import prod

import numpy as np

from tutor.advisor.kernel.compiling import Floats, Ints, compiled
from tutor.advisor.kernel.net import LARGEST_WEIGHT
from tutor.advisor.kernel.rows import BLOCKS, ROW_COUNT
from tutor.lab.fitting.float_lanes import add, clipped, load, store, zeros

NONE = -1


def factors_of_rows() -> Ints:
    """For each row, its parameters: its own, which has its number, then the shared ones."""
    factors = np.full((ROW_COUNT, 1 + max(map(len, BLOCKS))), NONE, np.int64)
    factors[:, 0] = np.arange(ROW_COUNT)
    row, parameter = 0, ROW_COUNT
    for choices in BLOCKS:
        size = prod(choices)
        for left_out in range(len(choices) if len(choices) > 1 else 0):
            shared = np.arange(size // choices[left_out])
            shared = shared.reshape(*choices[:left_out], 1, *choices[left_out + 1 :])
            factors[row : row + size, 1 + left_out] = (
                parameter + np.broadcast_to(shared, choices).ravel()
            )
            parameter += shared.size
        row += size
    return factors


@compiled
def sum_rows(parameters: Floats, factors: Ints, weights: Floats) -> None:
    for row in range(len(weights)):
        total = zeros()
        for parameter in factors[row]:
            if parameter != NONE:
                total = add(total, load(parameters, parameter))
        store(weights, row, clipped(total, LARGEST_WEIGHT))


@compiled
def spread_gradient(by_row: Floats, factors: Ints, by_parameter: Floats) -> None:
    """Add each row's gradient to its parameters', and clear it."""
    for row in range(len(by_row)):
        for parameter in factors[row]:
            if parameter != NONE:
                store(
                    by_parameter, parameter, add(load(by_parameter, parameter), load(by_row, row))
                )
        store(by_row, row, zeros())
