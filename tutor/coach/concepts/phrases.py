"""Claims that several concepts make, filled in from the situation."""

from tutor.coach.claims import holding, table
from tutor.coach.claims.text import NOTHING, Text, say
from tutor.coach.situation import Situation
from tutor.game.cards import Card, Suit, points_in, suit_of

FEW_GUARDS = 2
FEW_OUT = 5


def standing(at: Situation, card: Card) -> Text:
    suit = suit_of(card)
    if not at.out[suit]:
        return holding.still_out(suit, 0, True)
    return holding.standing(card, at.higher_out(card), len(at.out[suit]))


def still_out(at: Situation, suit: Suit) -> Text:
    return holding.still_out(suit, len(at.out[suit]), len(at.out[suit]) <= FEW_OUT)


def low_spades(at: Situation) -> Text:
    return holding.low_spades(len(at.guards), len(at.guards) <= FEW_GUARDS)


def below(at: Situation, card: Card) -> Text:
    return holding.has_below(card, at.below(card))


def void_behind(at: Situation, suit: Suit) -> Text:
    """Of those who have shown out, one who may hold the queen if there is one."""
    seat = max(at.void_behind(suit), key=lambda seat: seat in at.queen_behind)
    return table.void_behind(seat, suit, at.view.shown_voids[seat, suit])


def in_trick(at: Situation, card: Card) -> Text:
    """How a card stands in the trick once it is played."""
    if at.must_win(card):
        return table.wins_trick(card, at.points + points_in([card]), not at.behind)
    if at.role == "follow" and at.top:
        return (table.stays_under if at.stays_under(card) else table.goes_over)(card, at.top)
    return standing(at, card)


def why_it_can_wait(at: Situation, card: Card) -> Text:
    """Why a card is no great danger, if a fact shows it."""
    suit = suit_of(card)
    if not at.out[suit]:
        return say("{} can wait, as {}.", holding.your(card), still_out(at, suit))
    if at.is_low(card):
        return say("{} is low enough to lose a trick later.", holding.your(card))
    if at.cover(card):
        return say("{}, so it can wait.", below(at, card))
    if at.height(card) <= 0.5:
        return say("{} is less of a worry: {}.", holding.the(card), standing(at, card))
    return NOTHING
