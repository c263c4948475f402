"""How the cards are played on in an exercise.

The rule is fixed and needs no advisor, so a lesson plays out the same way in every release.
"""

from collections.abc import Sequence

from tutor.game.cards import PENALTY_CARDS, QUEEN, SPADES, Card, rank_of, suit_of
from tutor.game.hand import Hand
from tutor.game.legality import legal_cards
from tutor.game.seats import LEARNER, Seat
from tutor.game.tricks import Trick
from tutor.game.view import View


def plain_card(view: View, shooting: bool = False) -> Card:
    """Lead low, duck high and throw points away; a shooter does the opposite."""
    cards = sorted(legal_cards(view), key=rank_of)
    trick = view.trick
    if trick is None:
        return _shooting_lead(view, cards) if shooting else _lead(view, cards)
    if suit_of(cards[0]) == trick.suit:
        return cards[-1] if shooting and _beats(cards[-1], trick) else _follow(trick, cards)
    if shooting:
        return min(cards, key=lambda card: card in PENALTY_CARDS)
    return max(cards, key=lambda card: (view.points_in([card]), rank_of(card)))


def _beats(card: Card, trick: Trick) -> bool:
    return rank_of(card) > rank_of(trick.winning.card)


def _is_beatable(view: View, card: Card) -> bool:
    return any(
        suit_of(other) == suit_of(card) and rank_of(other) > rank_of(card) for other in view.unseen
    )


def _lead(view: View, cards: Sequence[Card]) -> Card:
    def risk(card: Card) -> tuple[bool, bool, bool]:
        own_guard = suit_of(card) == SPADES and QUEEN in view.hand
        return card == QUEEN, not _is_beatable(view, card), own_guard

    return min(cards, key=risk)


def _shooting_lead(view: View, cards: Sequence[Card]) -> Card:
    return max(cards, key=lambda card: (not _is_beatable(view, card), rank_of(card)))


def _follow(trick: Trick, cards: Sequence[Card]) -> Card:
    if losers := [card for card in cards if not _beats(card, trick)]:
        return QUEEN if QUEEN in losers else losers[-1]
    winners = [card for card in cards if card != QUEEN] or [QUEEN]
    is_last = len(trick.plays) == 3
    return winners[-1] if is_last else winners[0]


def played_on(hand: Hand, until: int, shooter: Seat = "", for_learner: bool = False) -> Hand:
    """Plays until `until` cards are down, or until it is the learner's turn to choose."""
    while len(hand.plays) < until and not hand.is_over:
        seat = hand.turn
        if seat == LEARNER and not for_learner:
            break
        hand = hand.after(seat, [plain_card(hand.view(seat), seat == shooter)])
    return hand
