"""A player who knows the rules and one idea: high cards are bad.

Its errors are a beginner's. It passes its highest cards whatever guards them, follows with its
lowest and is left with the big ones, counts nothing, and neither tries for a moon nor sees one.
Where the jack of diamonds counts, it keeps him until he wins, and grabs at him on the table.
"""

import random

from tutor.advisor.kernel.beginner import ALERT_CHANCE, HEART_FEAR
from tutor.game.cards import (
    DIAMONDS,
    JACK,
    PASS_SIZE,
    QUEEN,
    Card,
    Move,
    in_order,
    rank_of,
    suit_of,
)
from tutor.game.legality import legal_cards
from tutor.game.scoring import PENALTIES
from tutor.game.view import View


def _fear(card: Card) -> int:
    return rank_of(card) + HEART_FEAR * PENALTIES.get(card, 0)


def _jack_wins(view: View) -> bool:
    trick = view.trick
    if view.is_passing or (trick and trick.suit != DIAMONDS):
        return False
    rivals = {*(trick.cards if trick else ()), *(view.unseen if view.still_to_play else ())}
    return not any(suit_of(card) == DIAMONDS and rank_of(card) > rank_of(JACK) for card in rivals)


def beginner_move(view: View, rng: random.Random) -> Move:
    legal, trick, has_bonus = legal_cards(view), view.trick, view.rules.jack_of_diamonds
    cards = sorted(rng.sample(legal, len(legal)), key=_fear)
    if has_bonus and JACK in legal:
        if len(legal) == 1 or _jack_wins(view):
            return (JACK,)
        cards.remove(JACK)
    if view.is_passing:
        return in_order(cards[-PASS_SIZE:])
    if not trick:
        return (cards[0],)
    if suit_of(cards[0]) != trick.suit or trick.number == 1:
        return (cards[-1],)
    losers = [card for card in cards if rank_of(card) < rank_of(trick.winning.card)]
    winners = [card for card in cards if card not in (*losers, QUEEN)]
    if has_bonus and JACK in trick.cards and winners:
        return (winners[-1],)
    if losers and (QUEEN in losers or rng.random() < ALERT_CHANCE):
        return (losers[-1],)
    return (cards[0],)
