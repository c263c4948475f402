"""Playing without search, each seat in its own manner and from its own view."""

import numpy as np
from numpy.typing import NDArray

from tutor.advisor.kernel.beginner import ALERT_CHANCE, beginner_cards
from tutor.advisor.kernel.chance import drawn_card, scrambled
from tutor.advisor.kernel.compiling import Ints, compiled, entry, inlined, long_entry
from tutor.advisor.kernel.machine import bit_count, lowest_bit
from tutor.advisor.kernel.net import Net, best_rated, rate_cards
from tutor.advisor.kernel.table import (
    ALL_HEARTS,
    BEGINNER,
    CASUAL,
    COUNT,
    EXACT,
    HANDS,
    HIGH,
    LUCK,
    MANNER,
    PASSED,
    PASSING,
    QUEEN_BIT,
    TAKEN,
    TURN,
    WON,
    begin_play,
    copy_table,
    distinct_cards,
    jack_taker,
    play,
    points_remain,
    set_aside,
)
from tutor.game.cards import HAND_SIZE, PASS_SIZE

# What is kept of a playout. POINTS has a slot for each seat, and counts penalties alone. The trick
# is the one in progress.
POINTS, QUEEN_TAKER, JACK_TAKER, HEARTS_TAKEN = 0, 4, 5, 6
TRICK_WINNER, TRICK_POINTS, JACK_NOW = range(7, 10)
# These have a slot for each trick. MY_CARDS holds the card's number plus 1, plus LED if it was led.
# MY_TRICKS holds the suit led, plus 4 for each point that the seat won with it.
MY_CARDS, MY_TRICKS, OUTCOME_SIZE = range(10, 37, HAND_SIZE)
LED = 64
# How far, in points, a player may misjudge a card. Good players have whims, because against exact
# copies of the net the search finds lines that work on nobody else.
WHIM, CASUAL_BLUR = 0.6, 1.2
DEAL_LUCK, DEAL_SIZE = PASSED + 4, PASSED + 5


@inlined
def _fresh_key(table: Ints) -> int:
    """The first of 64 keys that belong to this decision alone."""
    picks = bit_count(table[PASSED + table[TURN]])
    return int(table[LUCK] + 64 * (1 + table[COUNT] + 16 * table[TURN] * table[PASSING] + picks))


@inlined
def _rated_card(net: Net, table: Ints, manner: int) -> int:
    cards = distinct_cards(table)
    if cards & (cards - 1) == 0:
        return int(lowest_bit(cards))
    count = rate_cards(net, table, cards)
    if manner != EXACT:
        # Whims are fixed for a deal, so that every move meets the same ones.
        blur, key = (CASUAL_BLUR, _fresh_key(table)) if manner == CASUAL else (WHIM, table[LUCK])
        for at in range(count):
            net.values[at] += 2 * blur * scrambled(key + net.cards[at])
    return int(net.cards[best_rated(net.values, count)])


@entry
def chosen_card(net: Net, table: Ints) -> int:
    """What the seat to move plays, or picks next for its pass."""
    manner = table[MANNER + table[TURN]]
    if manner != BEGINNER:
        return _rated_card(net, table, manner)
    (usual, alert), key = beginner_cards(table), _fresh_key(table)
    return drawn_card(alert if scrambled(key) < ALERT_CHANCE else usual, scrambled(key + 1))


@entry
def complete_pass(net: Net, table: Ints) -> None:
    """The seat whose turn it is picks the rest of its three cards."""
    while bit_count(table[PASSED + table[TURN]]) < PASS_SIZE:
        set_aside(table, 1 << chosen_card(net, table))


@compiled
def play_out(net: Net, table: Ints) -> None:
    """Play on until the last card that counts is taken."""
    while points_remain(table):
        play(table, chosen_card(net, table))


@inlined
def _play_trick(net: Net, table: Ints, me: int, outcome: NDArray[np.int8]) -> None:
    """Finish the trick in progress, or play a whole one, and note the part of seat `me` in it."""
    trick, before = table[COUNT] >> 2, table[TAKEN + me]
    while table[COUNT] >> 2 == trick:
        card = chosen_card(net, table)
        if table[TURN] == me:
            outcome[MY_CARDS + trick] = 1 + card + LED * (table[COUNT] & 3 == 0)
        play(table, card)
    outcome[MY_TRICKS + trick] = (table[HIGH] >> 4) + 4 * (table[TAKEN + me] - before)


@long_entry
def try_move(
    net: Net, root: Ints, move: int, deals: Ints, table: Ints, outcomes: NDArray[np.int8]
) -> None:
    """Make a move (a set of cards) on each deal and play it out. `table` is working space.

    A deal has the table's HANDS and PASSED fields, and then a random DEAL_LUCK.
    """
    me = root[TURN]
    for at in range(len(deals)):
        copy_table(root, table)
        for field in range(HANDS, PASSED + 4):
            table[field] = deals[at, field]
        table[LUCK] = deals[at, DEAL_LUCK]
        if root[PASSING]:
            set_aside(table, move)
            begin_play(table)
        else:
            play(table, lowest_bit(move))
        if table[COUNT] >> 2 == root[COUNT] >> 2:
            _play_trick(net, table, me, outcomes[at])
        outcomes[at, TRICK_WINNER] = table[TURN]
        outcomes[at, TRICK_POINTS] = table[TAKEN + me] - root[TAKEN + me]
        outcomes[at, JACK_NOW] = jack_taker(table) == me != jack_taker(root)
        while points_remain(table):
            _play_trick(net, table, me, outcomes[at])
        outcomes[at, JACK_TAKER] = jack_taker(table)
        outcomes[at, HEARTS_TAKEN] = bit_count(table[WON + me] & ~root[WON + me] & ALL_HEARTS)
        outcomes[at, QUEEN_TAKER] = -1
        for seat in range(4):
            outcomes[at, POINTS + seat] = table[TAKEN + seat]
            if table[WON + seat] & ~root[WON + seat] & QUEEN_BIT:
                outcomes[at, QUEEN_TAKER] = seat
