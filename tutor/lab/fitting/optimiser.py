"""The optimiser's step."""

import math

from tutor.advisor.kernel.compiling import Floats, compiled
from tutor.advisor.kernel.machine import WIDTH
from tutor.advisor.kernel.net import LARGEST_WEIGHT
from tutor.advisor.kernel.rows import OUTPUT
from tutor.lab.fitting.float_lanes import add, add_scaled, clipped, dot, load, store, zeros

MOMENTUM, SQUARE_MEMORY = 0.9, 0.998


@compiled
def adam_step(
    weights: Floats, gradients: Floats, momentum: Floats, squares: Floats, rate: float, decay: float
) -> None:
    """AdamW on the sum of `gradients`, which it clears, with one scale for each row.

    Plain Adam would move a rare feature's row as far as a common one's, on far less evidence, so
    part of each row's scale is the mean over the rows.
    """
    floor = 1e-12
    for row in range(len(weights)):
        total = zeros()
        for part in range(len(gradients)):
            total = add(total, load(gradients[part], row))
            store(gradients[part], row, zeros())
        squares[row] += (1 - SQUARE_MEMORY) * (dot(total, total) / WIDTH - squares[row])
        kept = add_scaled(zeros(), MOMENTUM, load(momentum, row))
        store(momentum, row, add_scaled(kept, 1 - MOMENTUM, total))
        if row > OUTPUT:
            floor += 0.3 * squares[row] / len(weights)
    for row in range(len(weights)):
        shrunk = add_scaled(load(weights, row), -rate * decay, load(weights, row))
        step = -rate / math.sqrt(squares[row] + floor)
        store(weights, row, clipped(add_scaled(shrunk, step, load(momentum, row)), LARGEST_WEIGHT))
