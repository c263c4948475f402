"""Playing on from a deal whose four hands are known. Each seat still plays from its own view."""

from collections.abc import Container

import numpy as np

from tutor.advisor.bots import choose_move
from tutor.advisor.encoding import mask_of, table_of
from tutor.advisor.kernel.playing import DEAL_LUCK, DEAL_SIZE
from tutor.advisor.kernel.table import HANDS, SHOOTER, STYLE
from tutor.advisor.outcomes import Evidence, evidence_of, outcomes_of
from tutor.advisor.players import Players
from tutor.game.cards import Card
from tutor.game.hand import Hand
from tutor.game.seats import SEATS, Seat

PLAYOUTS = 48
LUCKS = np.random.Generator(np.random.PCG64(0)).integers(2**62, size=PLAYOUTS)


def bots_play(hand: Hand, level: str, until: Container[Seat]) -> Hand:
    """Up to the next card of one of those seats, or the end. Any pass still owed is made."""
    while hand.is_passing or not (hand.is_over or hand.turn in until):
        hand = hand.after(hand.turn, choose_move(hand.view(hand.turn), level))
    return hand


def evidence_on(hand: Hand, card: Card, players: Players, shooter: Seat | None) -> Evidence:
    """What comes of the next card on this very deal, over the whims of these players.

    The `shooter` goes for the moon for as long as it can be made.
    """
    view = hand.view(hand.turn)
    root = table_of(view, others=players)
    if shooter:
        root[STYLE + SEATS.index(shooter)] = SHOOTER
    deals = root[None, :DEAL_SIZE].repeat(PLAYOUTS, axis=0)
    deals[:, HANDS : HANDS + 4] = [mask_of(hand.held(seat)) for seat in SEATS]
    deals[:, DEAL_LUCK] = LUCKS
    return evidence_of(view, outcomes_of(root, (card,), deals))
