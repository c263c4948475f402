"""Playing by the net alone, each seat from its own view."""

import numpy as np
from numpy.typing import NDArray

from tutor.advisor.kernel.chance import scrambled
from tutor.advisor.kernel.compiling import Ints, compiled, entry, inlined, long_entry
from tutor.advisor.kernel.machine import bit_count, lowest_bit
from tutor.advisor.kernel.net import Net, best_rated, rate_cards
from tutor.advisor.kernel.table import (
    ALL_HEARTS,
    COUNT,
    HANDS,
    PASSED,
    PASSING,
    QUEEN_BIT,
    TAKEN,
    TURN,
    WON,
    begin_play,
    copy_table,
    distinct_cards,
    play,
    points_remain,
    set_aside,
)
from tutor.game.cards import PASS_SIZE

# What is kept of a playout. POINTS has a slot for each seat; the trick is the one in progress.
POINTS, QUEEN_TAKER, HEARTS_TAKEN, TRICK_WINNER, TRICK_POINTS, OUTCOME_SIZE = 0, 4, 5, 6, 7, 8
# How far, in points, the others may misjudge a card in a playout. Against exact copies of the net,
# the search finds lines that work on nobody else.
WHIM = 0.6
WHIM_KEY, DEAL_SIZE = PASSED + 4, PASSED + 5


@inlined
def _chosen_card(net: Net, table: Ints, whim: float, deal_key: int) -> int:
    """A player's whims are fixed for a deal, so that every move meets the same ones."""
    cards = distinct_cards(table)
    if cards & (cards - 1) == 0:
        return int(lowest_bit(cards))
    count = rate_cards(net, table, cards)
    for at in range(count):
        net.values[at] += 2 * whim * scrambled(deal_key + net.cards[at])
    return int(net.cards[best_rated(net.values, count)])


@entry
def favourite_card(net: Net, table: Ints) -> int:
    return _chosen_card(net, table, 0.0, 0)


@entry
def complete_pass(net: Net, table: Ints) -> None:
    """The seat whose turn it is picks the rest of its three cards."""
    while bit_count(table[PASSED + table[TURN]]) < PASS_SIZE:
        set_aside(table, 1 << favourite_card(net, table))


@compiled
def play_out(net: Net, table: Ints) -> None:
    """Play on until the last point is taken."""
    while points_remain(table):
        play(table, favourite_card(net, table))


@inlined
def _play_likely_card(net: Net, table: Ints, me: int, deal_key: int) -> None:
    play(table, _chosen_card(net, table, WHIM * (table[TURN] != me), deal_key))


@long_entry
def try_move(
    net: Net, root: Ints, move: int, deals: Ints, table: Ints, outcomes: NDArray[np.int8]
) -> None:
    """Make a move (a set of cards) on each deal and play it out. `table` is working space.

    A deal has the table's HANDS and PASSED fields, and then a random WHIM_KEY.
    """
    me = root[TURN]
    for at in range(len(deals)):
        copy_table(root, table)
        for field in range(HANDS, PASSED + 4):
            table[field] = deals[at, field]
        key = deals[at, WHIM_KEY]
        if root[PASSING]:
            set_aside(table, move)
            begin_play(table)
        else:
            play(table, lowest_bit(move))
        while table[COUNT] >> 2 == root[COUNT] >> 2:
            _play_likely_card(net, table, me, key)
        outcomes[at, TRICK_WINNER] = table[TURN]
        outcomes[at, TRICK_POINTS] = table[TAKEN + me] - root[TAKEN + me]
        while points_remain(table):
            _play_likely_card(net, table, me, key)
        outcomes[at, HEARTS_TAKEN] = bit_count(table[WON + me] & ~root[WON + me] & ALL_HEARTS)
        outcomes[at, QUEEN_TAKER] = -1
        for seat in range(4):
            outcomes[at, POINTS + seat] = table[TAKEN + seat]
            if table[WON + seat] & ~root[WON + seat] & QUEEN_BIT:
                outcomes[at, QUEEN_TAKER] = seat
