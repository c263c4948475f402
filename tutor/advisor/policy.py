"""The net's opinion of a position, without any search."""

from functools import cache
from itertools import permutations

from tutor.advisor.encoding import CARD_NAMES, cards_of, table_of
from tutor.advisor.kernel.compiling import Ints
from tutor.advisor.kernel.net import rate_cards
from tutor.advisor.kernel.table import (
    CARD_NUMBERS,
    HANDS,
    NORMAL,
    PASSED,
    TURN,
    distinct_cards,
    legal_cards,
)
from tutor.advisor.weights import thread_net
from tutor.game.cards import PASS_SIZE, Card, Move, in_order
from tutor.game.view import View


def representatives(table: Ints) -> dict[Card, Card]:
    """For each legal card, the highest of those that play just like it."""
    distinct = cards_of(distinct_cards(table))
    return {
        card: next(top for top in distinct if CARD_NUMBERS[top] >= CARD_NUMBERS[card])
        for card in cards_of(legal_cards(table))
    }


def card_costs(table: Ints) -> dict[Card, float]:
    """For each distinct card, the points by which the net rates it under its favourite."""
    net = thread_net()
    count = rate_cards(net, table, distinct_cards(table))
    values = net.values[:count].tolist()
    best = max(values)
    return {
        CARD_NAMES[int(card)]: best - value for card, value in zip(net.cards, values, strict=False)
    }


def policy_costs(view: View) -> dict[Card, float]:
    """As `card_costs`, for every legal card. In the pass, these are for the first pick."""
    table = table_of(view)
    costs = card_costs(table)
    return {card: costs[top] for card, top in representatives(table).items()}


def after_picks(table: Ints, picks: Move) -> Ints:
    """A copy of the table on which the seat to move has set these cards aside."""
    after = table.copy()
    for card in picks:
        after[HANDS + table[TURN]] ^= 1 << CARD_NUMBERS[card]
        after[PASSED + table[TURN]] |= 1 << CARD_NUMBERS[card]
    return after


def leading_passes(view: View, count: int, style: int = NORMAL) -> dict[Move, float]:
    """The net's favourite sets of three with their costs, best first, by beam search."""
    table = table_of(view, style)
    beam: dict[Move, float] = {(): 0.0}
    for _ in range(PASS_SIZE):
        longer: dict[Move, float] = {}
        for picks, so_far in beam.items():
            for card, cost in card_costs(after_picks(table, picks)).items():
                move = in_order((*picks, card))
                longer[move] = min(so_far + cost, longer.get(move, so_far + cost))
        beam = dict(sorted(longer.items(), key=lambda item: item[1])[:count])
    return beam


def pass_cost(table: Ints, move: Move) -> float:
    """Of any three cards, on the scale of `leading_passes`: picked in their cheapest order."""

    @cache
    def costs_after(picks: Move) -> dict[Card, float]:
        return card_costs(after_picks(table, picks))

    return min(
        sum(costs_after(in_order(order[:at]))[card] for at, card in enumerate(order))
        for order in permutations(move)
    )
