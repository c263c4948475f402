"""Dealing the unseen cards, and judging how well a deal fits what the others did."""

import math
from typing import NamedTuple

from tutor.advisor.kernel.beginner import beginner_chance
from tutor.advisor.kernel.chance import scrambled, uniform
from tutor.advisor.kernel.compiling import Doubles, Ints, entry, inlined, long_entry
from tutor.advisor.kernel.machine import bit_count, highest_bit, lowest_bit
from tutor.advisor.kernel.net import Net, best_rated, rate_cards
from tutor.advisor.kernel.playing import DEAL_LUCK, complete_pass
from tutor.advisor.kernel.table import (
    BEGINNER,
    HANDS,
    LUCK,
    MANNER,
    PASSED,
    TURN,
    copy_table,
    distinct_cards,
    legal_cards,
    play,
)

# A kind of player: how common it is, the cost in points at which it likes a card a quarter as much
# as the best, and how often it slips and plays any card at all.
SHARE, BLUR, SLIP = range(3)
REMEMBERED = 2048


class Past(NamedTuple):
    """What seat `me` has seen. `start` is the table after the pass, without the unseen cards.

    `kinds` has a row for each kind of player. `odds` is working space: for each seat and kind, the
    chance of being that kind and of acting as it did. Late in a round the same few hands come up
    again and again, so each other seat has REMEMBERED places for a hand and its fit.
    """

    me: int
    start: Ints
    plays: Ints
    kinds: Doubles
    odds: Doubles
    known_hands: Ints
    known_fits: Doubles


@entry
def count_ways(odds: Doubles, ways: Doubles) -> None:
    """ways[i, a, b]: total odds of dealing cards i.. with a and b to the first two seats."""
    ways[len(odds), 0, 0] = 1
    for card in range(len(odds) - 1, -1, -1):
        for first in range(ways.shape[1]):
            for second in range(ways.shape[2]):
                total = odds[card, 2] * ways[card + 1, first, second]
                if first:
                    total += odds[card, 0] * ways[card + 1, first - 1, second]
                if second:
                    total += odds[card, 1] * ways[card + 1, first, second - 1]
                ways[card, first, second] = total


@entry
def deal_cards(me: int, cards: Ints, odds: Doubles, ways: Doubles, rng: Ints, deals: Ints) -> None:
    """Add the cards to each deal, with exactly the chance of the product of their odds."""
    for at in range(len(deals)):
        first, second = ways.shape[1] - 1, ways.shape[2] - 1
        for card in range(len(cards)):
            to_first = odds[card, 0] * ways[card + 1, first - 1, second] if first else 0.0
            to_second = odds[card, 1] * ways[card + 1, first, second - 1] if second else 0.0
            to_third = odds[card, 2] * ways[card + 1, first, second]
            draw = uniform(rng) * (to_first + to_second + to_third)
            steps = 1 if draw < to_first else 2 if draw < to_first + to_second else 3
            first -= steps == 1
            second -= steps == 2
            deals[at, HANDS + ((me + steps) & 3)] |= 1 << cards[card]


@entry
def add_by_holder(me: int, cards: Ints, terms: Doubles, deals: Ints, sums: Doubles) -> None:
    """To each deal's sum, add terms[card, other seat] for every card's holder."""
    for at in range(len(deals)):
        for other in range(3):
            hand = deals[at, HANDS + ((me + 1 + other) & 3)]
            for card in range(len(cards)):
                sums[at] += terms[card, other] * (hand >> cards[card] & 1)


@long_entry
def choose_passes(net: Net, root: Ints, deals: Ints, table: Ints) -> None:
    """In each deal, the three other seats set their passes aside."""
    for at in range(len(deals)):
        copy_table(root, table)
        table[LUCK] = deals[at, DEAL_LUCK]
        for steps in range(1, 4):
            seat = (root[TURN] + steps) & 3
            table[TURN], table[HANDS + seat] = seat, deals[at, HANDS + seat]
            complete_pass(net, table)
            deals[at, HANDS + seat] = table[HANDS + seat]
            deals[at, PASSED + seat] = table[PASSED + seat]


@inlined
def _chance_of(net: Net, count: int, chosen: int, blur: float) -> float:
    """The chance of picking one of `chosen`, in the decision that the net rated last."""
    top, total, wanted = net.values[best_rated(net.values, count)], 0.0, 0.0
    for at in range(count):
        liking = 1 / (blur + top - net.values[at]) ** 2
        total += liking
        wanted += liking * (chosen >> net.cards[at] & 1)
    return wanted / total


@inlined
def _observe(
    net: Net, past: Past, seat: int, count: int, chosen: int, alike: int, by_slip: float
) -> None:
    """The seat picked one of `chosen`, each of which stands for `alike` cards."""
    for kind in range(len(past.kinds)):
        by_net = _chance_of(net, count, chosen, past.kinds[kind, BLUR]) / alike
        past.odds[seat, kind] *= by_net + past.kinds[kind, SLIP] * (by_slip - by_net)


@inlined
def _scale_odds(past: Past, seat: int, factor: float) -> None:
    for kind in range(len(past.kinds)):
        past.odds[seat, kind] *= factor


@inlined
def _observe_beginner(past: Past, table: Ints, chosen: int) -> None:
    by_habit, by_slip = (
        beginner_chance(table, chosen),
        bit_count(chosen) / bit_count(legal_cards(table)),
    )
    for kind in range(len(past.kinds)):
        past.odds[table[TURN], kind] *= by_habit + past.kinds[kind, SLIP] * (by_slip - by_habit)


@inlined
def _observe_play(net: Net, past: Past, table: Ints, card: int) -> None:
    if table[MANNER + table[TURN]] == BEGINNER:
        _observe_beginner(past, table, 1 << card)
        return
    legal, distinct = legal_cards(table), distinct_cards(table)
    top = card + lowest_bit(distinct >> card)
    lower = distinct & ((1 << card) - 1)
    alike = bit_count((legal & ((2 << top) - 1)) >> (highest_bit(lower) + 1 if lower else 0))
    if distinct & (distinct - 1):
        count = rate_cards(net, table, distinct)
        _observe(net, past, table[TURN], count, 1 << top, alike, 1 / bit_count(legal))
    else:
        _scale_odds(past, table[TURN], 1 / alike)


@inlined
def _lay_out(past: Past, deal: Ints, table: Ints) -> None:
    copy_table(past.start, table)
    for seat in range(4):
        table[HANDS + seat] |= deal[HANDS + seat]


@inlined
def _place_of(hand: int) -> int:
    return int(scrambled(hand) * REMEMBERED)


@inlined
def _replay(net: Net, past: Past, table: Ints, seats: int) -> None:
    """Fill `past.odds` for these seats, which have a bit each."""
    for seat in range(4):
        for kind in range(len(past.kinds)):
            past.odds[seat, kind] = past.kinds[kind, SHARE]
    for turn in range(len(past.plays) if seats else 0):
        if seats >> table[TURN] & 1:
            _observe_play(net, past, table, past.plays[turn])
        play(table, past.plays[turn])


@long_entry
def weigh_deals(net: Net, past: Past, deals: Ints, table: Ints, fits: Doubles) -> None:
    """For each deal and other seat, the log of the chance that it would have played as it did."""
    for at in range(len(deals)):
        unknown = 0
        for other in range(3):
            seat = (past.me + 1 + other) & 3
            hand = deals[at, HANDS + seat]
            unknown |= (past.known_hands[other, _place_of(hand)] != hand) << seat
        _lay_out(past, deals[at], table)
        _replay(net, past, table, unknown)
        for other in range(3):
            seat = (past.me + 1 + other) & 3
            place = _place_of(deals[at, HANDS + seat])
            if unknown >> seat & 1:
                past.known_hands[other, place] = deals[at, HANDS + seat]
                past.known_fits[other, place] = math.log(past.odds[seat].sum())
            fits[at, other] = past.known_fits[other, place]
