"""Whole hands played without search, in readable form."""

from collections.abc import Callable

import numpy as np

from tutor.advisor.encoding import CARD_NAMES, cards_of, seat_players, table_of
from tutor.advisor.kernel.compiling import Ints
from tutor.advisor.kernel.playing import (
    JACK_TAKER,
    OUTCOME_SIZE,
    POINTS,
    chosen_card,
    complete_pass,
)
from tutor.advisor.kernel.table import LUCK, NORMAL, PASSED, PASSING, SHOOTER, TURN
from tutor.advisor.outcomes import Outcomes
from tutor.advisor.players import GOOD_PLAYERS, Players
from tutor.advisor.weights import thread_net
from tutor.game.cards import Move
from tutor.game.hand import Hand
from tutor.game.seats import SEATS, Seat
from tutor.game.view import View


def _chosen_move(table: Ints) -> Move:
    if table[PASSING]:
        complete_pass(thread_net(), table)
        return cards_of(table[PASSED + table[TURN]])
    return (CARD_NAMES[chosen_card(thread_net(), table)],)


def favourite_move(view: View, style: int = NORMAL) -> Move:
    return _chosen_move(table_of(view, style))


def modelled_move(view: View, players: Players, luck: int) -> Move:
    """What one of these players does in a playout of a deal with this luck."""
    table = table_of(view)
    seat_players(table, players)
    table[LUCK] = luck
    return _chosen_move(table)


def play_out(hand: Hand, move_of: Callable[[View], Move] = favourite_move) -> Hand:
    """The finished hand, with each seat playing from its own view."""
    while not hand.is_over:
        hand = hand.after(hand.turn, move_of(hand.view(hand.turn)))
    return hand


def played_at_table(
    hand: Hand, seat: Seat, players: Players, luck: int, shooter: Seat | None = None
) -> Hand:
    """By one seat among these players. Good ones lose their whims, which would look like slips."""

    def move_of(view: View) -> Move:
        if view.seat == shooter and not any(view.penalties[other] for other in view.others):
            return favourite_move(view, SHOOTER)
        if view.seat == seat or players is GOOD_PLAYERS:
            return favourite_move(view)
        return modelled_move(view, players, luck)

    return play_out(hand, move_of)


def outcome_of(hand: Hand) -> Outcomes:
    """As much of a playout's outcome as its cost needs."""
    outcome, penalties = np.zeros((1, OUTCOME_SIZE), np.int8), hand.view(SEATS[0]).penalties
    outcome[0, POINTS : POINTS + 4] = [penalties[seat] for seat in SEATS]
    outcome[0, JACK_TAKER] = SEATS.index(hand.jack_taker) if hand.jack_taker else -1
    return outcome
