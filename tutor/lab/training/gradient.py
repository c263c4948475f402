"""The net's backward pass, and the optimiser's step."""

import math
from typing import Any

from tutor.advisor.kernel.compiling import Floats, compiled, inlined
from tutor.advisor.kernel.features import CARD_ROWS, HEAD, HEAD_BIAS, MIX, MOST_TABLE_ROWS, OUTPUT
from tutor.advisor.kernel.machine import (
    WIDTH,
    add,
    add_scaled,
    dot,
    load,
    lowest_bit,
    positive_lanes,
    store,
    where_positive,
    zeros,
)
from tutor.advisor.kernel.net import CARD_LAYER, HEAD_LAYER, MIXED, POSITION, TABLE_ROW_COUNT, Net

MOMENTUM, SQUARE_MEMORY = 0.9, 0.998


@inlined
def _add_to_row(matrix: Floats, row: int, vector: Any) -> None:
    store(matrix, row, add(load(matrix, row), vector))


@inlined
def _back_through(net: Net, gradient: Floats, layer: int, matrix: int, slope: Any) -> Any:
    """The slope at a layer, from the slope at relu(layer) @ matrix."""
    store(net.layers, MIXED, zeros())  # free by now, so it gathers the result
    lanes = positive_lanes(load(net.layers, layer))
    while lanes:
        lane = lowest_bit(lanes)
        lanes &= lanes - 1
        row = matrix + lane
        store(gradient, row, add_scaled(load(gradient, row), net.layers[layer, lane], slope))
        net.layers[MIXED, lane] = dot(load(net.weights, row), slope)
    return load(net.layers, MIXED)


@compiled
def add_gradient(net: Net, count: int, slopes: Floats, gradient: Floats) -> None:
    """Add the gradient of sum(slopes * values), for the decision that the net rated last."""
    mixed = zeros()
    for at in range(count):
        if slopes[at] == 0:
            continue
        head = load(net.layers, HEAD_LAYER + at)
        _add_to_row(gradient, OUTPUT, add_scaled(zeros(), slopes[at], where_positive(head, head)))
        slope = add_scaled(zeros(), slopes[at], where_positive(head, load(net.weights, OUTPUT)))
        _add_to_row(gradient, HEAD_BIAS, slope)
        slope = _back_through(net, gradient, CARD_LAYER + at, HEAD, slope)
        for feature in range(CARD_ROWS):
            _add_to_row(gradient, net.rows[MOST_TABLE_ROWS + at * CARD_ROWS + feature], slope)
        mixed = add(mixed, slope)
    slope = add(mixed, _back_through(net, gradient, POSITION, MIX, mixed))
    for feature in range(net.rows[TABLE_ROW_COUNT]):
        _add_to_row(gradient, net.rows[feature], slope)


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
        store(weights, row, add_scaled(shrunk, step, load(momentum, row)))
