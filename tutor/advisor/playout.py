"""Whole hands played by the net, in readable form."""

import numpy as np

from tutor.advisor.encoding import CARD_NAMES, cards_of, table_of
from tutor.advisor.kernel.playing import OUTCOME_SIZE, POINTS, complete_pass, favourite_card
from tutor.advisor.kernel.table import NORMAL, PASSED, TURN
from tutor.advisor.outcomes import costs_of
from tutor.advisor.weights import thread_net
from tutor.game.cards import Move
from tutor.game.hand import Hand
from tutor.game.seats import SEATS, Seat
from tutor.game.view import View


def favourite_move(view: View, style: int = NORMAL) -> Move:
    table = table_of(view, style)
    if view.is_passing:
        complete_pass(thread_net(), table)
        return cards_of(table[PASSED + table[TURN]])
    return (CARD_NAMES[favourite_card(thread_net(), table)],)


def play_out(hand: Hand) -> Hand:
    """The finished hand, with each seat playing the net's favourite from its own view."""
    while not hand.is_over:
        hand = hand.after(hand.turn, favourite_move(hand.view(hand.turn)))
    return hand


def hand_cost(hand: Hand, seat: Seat) -> float:
    """What a finished hand cost a seat, as the search counts it."""
    outcome = np.zeros((1, OUTCOME_SIZE), np.int8)
    outcome[0, POINTS : POINTS + 4] = [hand.taken[each] for each in SEATS]
    return float(costs_of(hand.view(seat), outcome, wants_moon=True)[0])
