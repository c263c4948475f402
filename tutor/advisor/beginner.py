"""A player who knows the rules and one idea: high cards are bad.

Its errors are a beginner's. It passes its highest cards whatever guards them, follows with its
lowest and is left with the big ones, counts nothing, and neither tries for a moon nor sees one.
"""

import random

from tutor.game.cards import PASS_SIZE, QUEEN, Card, Move, in_order, rank_of, suit_of
from tutor.game.legality import legal_cards
from tutor.game.scoring import PENALTIES
from tutor.game.view import View

# How often it thinks of shedding a high card where that is free.
ALERT_CHANCE = 0.35


def _fear(card: Card) -> int:
    return rank_of(card) + 2 * PENALTIES.get(card, 0)


def beginner_move(view: View, rng: random.Random) -> Move:
    legal, trick = legal_cards(view), view.trick
    cards = sorted(rng.sample(legal, len(legal)), key=_fear)
    if view.is_passing:
        return in_order(cards[-PASS_SIZE:])
    if not trick:
        return (cards[0],)
    if suit_of(cards[0]) != trick.suit or trick.number == 1:
        return (cards[-1],)
    losers = [card for card in cards if rank_of(card) < rank_of(trick.winning.card)]
    if losers and (QUEEN in losers or rng.random() < ALERT_CHANCE):
        return (losers[-1],)
    return (cards[0],)
