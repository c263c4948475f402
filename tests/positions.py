"""Seeded hands and written-out positions for tests."""

import random

from tutor.game.cards import DECK, QUEEN, SUITS, in_order
from tutor.game.deal import random_deal
from tutor.game.hand import Hand
from tutor.game.legality import legal_cards
from tutor.game.rules import DEFAULT_RULES
from tutor.game.scoring import NO_SCORE
from tutor.game.seats import seat_after
from tutor.game.view_parsing import parse_view


def view_of(hand, *tricks, seat="S", direction="hold", passed="", received="", **more):
    """view_of("5C 9C ...", "W: 2C 3C AC") - each trick is its leader, then its cards so far."""
    plays = [
        [seat_after(trick[0], steps), card]
        for trick in tricks
        for steps, card in enumerate(trick[2:].split())
    ]
    cards = {"hand": hand.split(), "passed": passed.split(), "received": received.split()}
    return parse_view({"seat": seat, "direction": direction, "plays": plays, **cards, **more})


def lopsided_deal(rng):
    """Very long suits, which bring out the rare rules."""
    order = rng.sample(SUITS, 4)
    cards = sorted(rng.sample(DECK, 52), key=lambda c: order.index("H" if c == QUEEN else c[1]))
    for _ in range(rng.randrange(8)):
        a, b = rng.sample(range(52), 2)
        cards[a], cards[b] = cards[b], cards[a]
    return tuple(rng.sample([in_order(cards[at : at + 13]) for at in range(0, 52, 13)], 4))


def states(seed, choose=None, rules=DEFAULT_RULES, scores=NO_SCORE, deal=random_deal):
    """Every state of one seeded hand, the finished one last. `choose(view)` defaults to chance."""
    rng = random.Random(seed)
    hand = Hand(deal(rng), rules.directions[seed % len(rules.directions)], rules, scores)
    while not hand.is_over:
        yield hand
        view = hand.view(hand.turn)
        move = choose(view) if choose else rng.sample(legal_cards(view), 1 + 2 * view.is_passing)
        hand = hand.after(hand.turn, move)
    yield hand


def views(seed, **how):
    """The view of the seat to move at every decision of one seeded hand."""
    return [hand.view(hand.turn) for hand in states(seed, **how) if not hand.is_over]
