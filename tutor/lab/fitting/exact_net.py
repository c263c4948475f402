"""The net in floats, as it is trained: its values, and their gradient."""

from typing import Any, NamedTuple

import numpy as np

from tutor.advisor.kernel.compiling import Floats, Ints, compiled, inlined
from tutor.advisor.kernel.features import describe
from tutor.advisor.kernel.machine import lowest_bit
from tutor.advisor.kernel.net import MOST_CARDS, aligned_rows
from tutor.advisor.kernel.rows import (
    CARD_ROW_COUNT,
    CARD_ROWS,
    GATE,
    HEAD,
    HEAD_BIAS,
    MIX,
    MOST_TABLE_ROWS,
    OUTPUT,
    TABLE_ROW_COUNT,
)
from tutor.lab.fitting.float_lanes import (
    add,
    add_scaled,
    dot,
    load,
    positive_lanes,
    store,
    where_positive,
    zeros,
)

# Rows of `ExactNet.layers`; the last two have one for each card.
POSITION, GATES, SPARE, CARD_LAYER, HEAD_LAYER = 0, 1, 2, 3, 3 + MOST_CARDS


class ExactNet(NamedTuple):
    """As `Net`, but it keeps every layer of the latest decision, for the gradient."""

    weights: Floats
    rows: Ints
    layers: Floats
    cards: Ints
    values: Floats


def new_exact_net(weights: Floats) -> ExactNet:
    return ExactNet(
        weights,
        np.zeros(MOST_TABLE_ROWS + MOST_CARDS * CARD_ROWS, np.int64),
        aligned_rows(HEAD_LAYER + MOST_CARDS, np.float32),
        np.zeros(MOST_CARDS, np.int64),
        np.zeros(MOST_CARDS, np.float32),
    )


@inlined
def _add_rows(net: ExactNet, total: Any, start: int, count: int) -> Any:
    for at in range(start, start + count):
        total = add(total, load(net.weights, net.rows[at]))
    return total


@inlined
def _add_layer(net: ExactNet, total: Any, layer: int, matrix: int) -> Any:
    lanes = positive_lanes(load(net.layers, layer))
    while lanes:
        lane = lowest_bit(lanes)
        lanes &= lanes - 1
        total = add_scaled(total, net.layers[layer, lane], load(net.weights, matrix + lane))
    return total


@compiled
def rate_exactly(net: ExactNet, table: Ints, cards: int) -> int:
    """As `rate_cards`."""
    count = describe(table, cards, net.cards, net.rows)
    position = _add_rows(net, zeros(), 0, net.rows[TABLE_ROW_COUNT])
    store(net.layers, POSITION, position)
    mixed = _add_layer(net, position, POSITION, MIX)
    gate = _add_layer(net, zeros(), POSITION, GATE)
    store(net.layers, GATES, gate)
    for at in range(count):
        card = _add_rows(net, mixed, MOST_TABLE_ROWS + at * CARD_ROWS, net.rows[CARD_ROW_COUNT])
        store(net.layers, CARD_LAYER + at, card)
        head = _add_layer(net, load(net.weights, HEAD_BIAS), CARD_LAYER + at, HEAD)
        store(net.layers, HEAD_LAYER + at, head)
        net.values[at] = dot(where_positive(head, head), load(net.weights, OUTPUT))
        net.values[at] += dot(where_positive(card, card), gate)
    return count


@inlined
def _add_to_row(matrix: Floats, row: int, vector: Any) -> None:
    store(matrix, row, add(load(matrix, row), vector))


@inlined
def _back_through(net: ExactNet, gradient: Floats, layer: int, matrix: int, slope: Any) -> Any:
    """The slope at a layer, from the slope at relu(layer) @ matrix."""
    store(net.layers, SPARE, zeros())
    lanes = positive_lanes(load(net.layers, layer))
    while lanes:
        lane = lowest_bit(lanes)
        lanes &= lanes - 1
        row = matrix + lane
        store(gradient, row, add_scaled(load(gradient, row), net.layers[layer, lane], slope))
        net.layers[SPARE, lane] = dot(load(net.weights, row), slope)
    return load(net.layers, SPARE)


@compiled
def add_gradient(net: ExactNet, count: int, slopes: Floats, gradient: Floats) -> None:
    """Add the gradient of sum(slopes * values), for the decision that the net rated last."""
    mixed = gate = zeros()
    for at in range(count):
        if slopes[at] == 0:
            continue
        head = load(net.layers, HEAD_LAYER + at)
        _add_to_row(gradient, OUTPUT, add_scaled(zeros(), slopes[at], where_positive(head, head)))
        slope = add_scaled(zeros(), slopes[at], where_positive(head, load(net.weights, OUTPUT)))
        _add_to_row(gradient, HEAD_BIAS, slope)
        slope = _back_through(net, gradient, CARD_LAYER + at, HEAD, slope)
        card = load(net.layers, CARD_LAYER + at)
        slope = add_scaled(slope, slopes[at], where_positive(card, load(net.layers, GATES)))
        gate = add_scaled(gate, slopes[at], where_positive(card, card))
        for feature in range(net.rows[CARD_ROW_COUNT]):
            _add_to_row(gradient, net.rows[MOST_TABLE_ROWS + at * CARD_ROWS + feature], slope)
        mixed = add(mixed, slope)
    slope = add(mixed, _back_through(net, gradient, POSITION, MIX, mixed))
    slope = add(slope, _back_through(net, gradient, POSITION, GATE, gate))
    for feature in range(net.rows[TABLE_ROW_COUNT]):
        _add_to_row(gradient, net.rows[feature], slope)
