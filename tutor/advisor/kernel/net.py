"""The policy net: it gives each card of a decision a value in points, higher being better.

    position = sum of the table's rows
    card     = position + relu(position) @ MIX + sum of the card's rows
    value    = relu(HEAD_BIAS + relu(card) @ HEAD) . OUTPUT

Only differences between the values of one decision mean anything.
"""

from typing import Any, NamedTuple

import numpy as np

from tutor.advisor.kernel.compiling import Floats, Ints, entry, inlined
from tutor.advisor.kernel.features import (
    CARD_ROWS,
    HEAD,
    HEAD_BIAS,
    MIX,
    MOST_TABLE_ROWS,
    OUTPUT,
    card_rows,
    table_rows,
)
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

MOST_CARDS = 13
# Rows of `Net.layers`; the last two have one for each card.
POSITION, MIXED, CARD_LAYER, HEAD_LAYER = 0, 1, 2, 2 + MOST_CARDS
TABLE_ROW_COUNT = MOST_TABLE_ROWS - 1
CACHE_LINE = 64


class Net(NamedTuple):
    """The weights, with the working space of one thread. It holds the latest decision."""

    weights: Floats
    rows: Ints
    layers: Floats
    cards: Ints
    values: Floats


def aligned_rows(count: int) -> Floats:
    """Zeroed rows that start on a cache line, where vector loads are fastest."""
    spare = np.zeros(count * WIDTH + CACHE_LINE, np.float32)
    start = -spare.ctypes.data % CACHE_LINE // spare.itemsize
    return spare[start : start + count * WIDTH].reshape(count, WIDTH)


def new_net(weights: Floats) -> Net:
    return Net(
        weights,
        np.zeros(MOST_TABLE_ROWS + MOST_CARDS * CARD_ROWS, np.int64),
        aligned_rows(HEAD_LAYER + MOST_CARDS),
        np.zeros(MOST_CARDS, np.int64),
        np.zeros(MOST_CARDS, np.float32),
    )


@inlined
def _add_rows(net: Net, total: Any, start: int, count: int) -> Any:
    for at in range(start, start + count):
        total = add(total, load(net.weights, net.rows[at]))
    return total


@inlined
def _add_layer(net: Net, total: Any, layer: int, matrix: int) -> Any:
    """total + relu(layer) @ matrix. Most lanes are not positive, and are skipped."""
    lanes = positive_lanes(load(net.layers, layer))
    while lanes:
        lane = lowest_bit(lanes)
        lanes &= lanes - 1
        total = add_scaled(total, net.layers[layer, lane], load(net.weights, matrix + lane))
    return total


@entry
def rate_cards(net: Net, table: Ints, cards: int) -> int:
    """Fill `net.cards` and `net.values`, lowest card first, and give their number."""
    net.rows[TABLE_ROW_COUNT] = table_rows(table, net.rows)
    count = 0
    while cards:
        net.cards[count] = lowest_bit(cards)
        card_rows(table, net.cards[count], net.rows, MOST_TABLE_ROWS + count * CARD_ROWS)
        cards &= cards - 1
        count += 1
    position = _add_rows(net, zeros(), 0, net.rows[TABLE_ROW_COUNT])
    store(net.layers, POSITION, position)
    store(net.layers, MIXED, _add_layer(net, position, POSITION, MIX))
    for at in range(count):
        card = _add_rows(net, load(net.layers, MIXED), MOST_TABLE_ROWS + at * CARD_ROWS, CARD_ROWS)
        store(net.layers, CARD_LAYER + at, card)
    for at in range(count):
        head = _add_layer(net, load(net.weights, HEAD_BIAS), CARD_LAYER + at, HEAD)
        store(net.layers, HEAD_LAYER + at, head)
        net.values[at] = dot(where_positive(head, head), load(net.weights, OUTPUT))
    return count


@inlined
def best_rated(net: Net, count: int) -> int:
    """The place in `net.cards` of the best card."""
    best = 0
    for at in range(1, count):
        if net.values[at] >= net.values[best]:
            best = at
    return best
