"""The policy net: it gives each card of a decision a value in points, higher being better.

    position = sum of the table's rows
    card     = position + relu(position) @ MIX + sum of the card's rows
    value    = relu(HEAD_BIAS + relu(card) @ HEAD) . OUTPUT + relu(card) . (relu(position) @ GATE)

Only differences between the values of one decision mean anything. The net is trained in floats,
and runs in whole numbers.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tutor.advisor.kernel.compiling import Floats, Ints, Shorts, entry, inlined
from tutor.advisor.kernel.features import describe
from tutor.advisor.kernel.machine import (
    WIDTH,
    add,
    bit_count,
    dot,
    either,
    filled,
    high_product,
    load,
    lowest_bit,
    positive_lanes,
    relu,
    store,
)
from tutor.advisor.kernel.rows import (
    CARD_ROW_COUNT,
    CARD_ROWS,
    GATE,
    HEAD,
    HEAD_BIAS,
    JACK_ROWS,
    MIX,
    MOST_TABLE_ROWS,
    OUTPUT,
    ROW_COUNT,
    TABLE_ROW_COUNT,
)

MOST_CARDS = 13
CACHE_LINE = 64
# What stands for 1 in a sum, and in MIX, GATE and HEAD. Four times a sum, times one of those
# weights, has a high half that is on the scale of a sum again.
ONE, MATRIX_ONE = 512, 16384
LARGEST_WEIGHT = 1.99


class Net(NamedTuple):
    """The weights, with the working space of one thread. It holds the latest decision."""

    weights: Shorts
    rows: Ints
    layers: Shorts
    cards: Ints
    values: Floats


def aligned_rows(count: int, kind: type[np.generic]) -> NDArray[Any]:
    """Zeroed rows that start on a cache line, where vector loads are fastest."""
    spare = np.zeros(count * WIDTH + CACHE_LINE, kind)
    start = -spare.ctypes.data % CACHE_LINE // spare.itemsize
    return spare[start : start + count * WIDTH].reshape(count, WIDTH)


def weight_scales() -> Floats:
    """For each row, what a trained weight is multiplied by before it is rounded."""
    scales = np.full((ROW_COUNT, 1), ONE, np.float32)
    scales[MIX:HEAD_BIAS] = MATRIX_ONE
    return scales


def new_net(weights: Shorts) -> Net:
    return Net(
        weights,
        np.zeros(MOST_TABLE_ROWS + MOST_CARDS * CARD_ROWS, np.int64),
        aligned_rows(MOST_CARDS, np.int16),
        np.zeros(MOST_CARDS, np.int64),
        np.zeros(MOST_CARDS, np.float32),
    )


@inlined
def _add_rows(net: Net, total: Any, start: int, count: int) -> Any:
    for at in range(start, start + count):
        total = add(total, load(net.weights, net.rows[np.uint64(at)]))
    return total


@inlined
def _keep_layer(net: Net, layer: int, sums: Any) -> None:
    doubled = add(sums, sums)
    store(net.layers, layer, add(doubled, doubled))


@inlined
def _add_layer(net: Net, total: Any, layer: int, matrix: int) -> Any:
    """total + relu(layer) @ matrix. Most lanes are not positive, and are skipped."""
    lanes = positive_lanes(load(net.layers, layer))
    total = add(total, filled(bit_count(lanes) >> 1))  # each product is rounded down, by a half
    while lanes:
        lane = lowest_bit(lanes)
        lanes &= lanes - 1
        factor = filled(net.layers[np.uint64(layer), np.uint64(lane)])
        total = add(total, high_product(factor, load(net.weights, matrix + lane)))
    return total


@entry
def rate_cards(net: Net, table: Ints, cards: int) -> int:
    """Fill `net.cards` and `net.values`, lowest card first, and give their number."""
    count = describe(table, cards, net.cards, net.rows)
    position = _add_rows(net, filled(0), 0, net.rows[TABLE_ROW_COUNT])
    _keep_layer(net, 0, position)
    mixed = _add_layer(net, position, 0, MIX)
    gate = _add_layer(net, filled(0), 0, GATE)
    for at in range(count):
        start = MOST_TABLE_ROWS + at * CARD_ROWS
        card = _add_rows(net, mixed, start, CARD_ROWS - JACK_ROWS)
        if net.rows[CARD_ROW_COUNT] == CARD_ROWS:
            card = _add_rows(net, card, start + CARD_ROWS - JACK_ROWS, JACK_ROWS)
        _keep_layer(net, at, card)
        net.values[at] = dot(relu(card), gate) / (ONE * ONE)
    for at in range(count):
        head = _add_layer(net, load(net.weights, HEAD_BIAS), at, HEAD)
        net.values[at] += dot(relu(head), load(net.weights, OUTPUT)) / (ONE * ONE)
    return count


@inlined
def best_rated(values: Floats, count: int) -> int:
    """The place of the best card."""
    best, top = 0, values[0]
    for at in range(1, count):
        best, top = either(values[at] >= top, at, best), max(top, values[at])
    return best
