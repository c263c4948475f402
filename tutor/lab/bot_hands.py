"""Whole hands played by the strong bots, from which exercises are chosen."""

from collections.abc import Mapping

from tutor.advisor.bots import choose_move
from tutor.advisor.playout import play_out
from tutor.game.hand import Hand
from tutor.game.seats import Seat


def played_by_bots(hand: Hand, plans: Mapping[Seat, str]) -> Hand:
    if not plans:
        return play_out(hand)
    while not hand.is_over:
        seat = hand.turn
        hand = hand.after(seat, choose_move(hand.view(seat), "strong", plan=plans.get(seat)))
    return hand
