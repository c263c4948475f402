"""The optimiser's step."""

import math

from tutor.advisor.kernel.compiling import Floats, compiled
from tutor.advisor.kernel.machine import WIDTH
from tutor.advisor.kernel.net import LARGEST_WEIGHT
from tutor.advisor.kernel.rows import OUTPUT, ROW_COUNT
from tutor.lab.fitting.float_lanes import add_scaled, clipped, dot, load, store, zeros

MOMENTUM, SQUARE_MEMORY = 0.9, 0.99
# The layers are used by every decision, so they can bear a higher rate than the features.
LAYER_RATE = 2.0
FEATURE_FLOOR, LAYER_FLOOR = 0.3, 0.05


@compiled
def adam_step(
    parameters: Floats,
    gradient: Floats,
    momentum: Floats,
    squares: Floats,
    rate: float,
    decay: float,
) -> None:
    """AdamW on `gradient`, which it clears, with one scale for each row.

    Plain Adam would move a rare feature's row as far as a common one's, on far less evidence, so
    part of each row's scale is the mean over the rows.
    """
    for row in range(len(parameters)):
        slope = load(gradient, row)
        store(gradient, row, zeros())
        squares[row] += (1 - SQUARE_MEMORY) * (dot(slope, slope) / WIDTH - squares[row])
        kept = add_scaled(zeros(), MOMENTUM, load(momentum, row))
        store(momentum, row, add_scaled(kept, 1 - MOMENTUM, slope))
    layer_floor = LAYER_FLOOR * squares[: OUTPUT + 1].mean()
    feature_floor = FEATURE_FLOOR * squares[OUTPUT + 1 : ROW_COUNT].mean()
    for row in range(len(parameters)):
        pace, floor = (LAYER_RATE * rate, layer_floor) if row <= OUTPUT else (rate, feature_floor)
        shrunk = add_scaled(load(parameters, row), -pace * decay, load(parameters, row))
        step = -pace / math.sqrt(squares[row] + floor)
        store(
            parameters, row, clipped(add_scaled(shrunk, step, load(momentum, row)), LARGEST_WEIGHT)
        )
