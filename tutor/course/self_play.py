"""Whole hands played by the strong bots, from which practice deals and exercises are chosen."""

from collections.abc import Mapping
from dataclasses import replace

from tutor.advisor.bots import choose_move
from tutor.advisor.playout import play_out
from tutor.game.hand import Hand
from tutor.game.seats import SEATS, Seat, seat_after
from tutor.game.tricks import Play


def played_by_bots(hand: Hand, plans: Mapping[Seat, str]) -> Hand:
    if not plans:
        return play_out(hand)
    while not hand.is_over:
        seat = hand.turn
        hand = hand.after(seat, choose_move(hand.view(seat), "strong", plan=plans.get(seat)))
    return hand


def turned(hand: Hand, steps: int) -> Hand:
    """The same hand with every player moved that many seats clockwise."""
    origins = [(at - steps) % len(SEATS) for at in range(len(SEATS))]
    return replace(
        hand,
        deal=tuple(hand.deal[at] for at in origins),
        scores=tuple(hand.scores[at] for at in origins),
        passes=tuple(hand.passes[at] for at in origins),
        plays=tuple(Play(seat_after(seat, steps), card) for seat, card in hand.plays),
    )
