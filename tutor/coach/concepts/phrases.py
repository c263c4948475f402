"""Claims that several concepts make, filled in from the situation."""

from tutor.coach.claims import holding, table
from tutor.coach.claims.text import NOTHING, Text, say
from tutor.coach.finding import Swap
from tutor.coach.situation import Situation, penalty_of
from tutor.game.cards import Card, Move, Suit, suit_of

FEW_GUARDS = 2
FEW_OUT = 5


def both_moves(better: Move, worse: Move) -> tuple[Text, Text]:
    """As in "playing the 4♣". Two passes are named by the cards in which they differ."""
    if len(better) == 1:
        return holding.playing(better[0]), holding.playing(worse[0])
    swap = Swap(better, worse)
    return holding.passing(*swap.give), holding.passing(*swap.keep)


def lowness(at: Situation, card: Card) -> Text:
    """For a card that something still out can beat."""
    return holding.is_below(card, at.higher_out(card), len(at.out[suit_of(card)]))


def highness(at: Situation, card: Card) -> Text:
    """For a card that beats something still out."""
    return holding.is_above(card, at.lower_out(card), len(at.out[suit_of(card)]))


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


def trick_holds(at: Situation) -> Text:
    return table.trick_holds(at.points, at.jack_on_table)


def first_trick(at: Situation) -> Text:
    return table.first_trick(at.view.rules.points_on_first_trick)


def in_trick(at: Situation, card: Card) -> Text:
    """How a card that follows suit, or is sure to win, stands in the trick."""
    if at.must_win(card):
        points = at.points + penalty_of(card)
        return table.wins_trick(card, points, not at.behind, at.wins_jack(card))
    assert at.top
    return (table.stays_under if at.stays_under(card) else table.goes_over)(card, at.top)


def why_it_can_wait(at: Situation, card: Card) -> Text:
    """Why a card is no great danger, if a fact shows it."""
    suit = suit_of(card)
    if not at.out[suit]:
        return say("{} can wait: {}.", holding.the(card), still_out(at, suit))
    if at.is_low(card):
        return say("{} is worth keeping, to lose a trick with.", holding.the(card))
    if at.cover(card):
        return say("{}, so it can wait.", below(at, card))
    if at.height(card) <= 0.5:
        return say("{}, so it can wait.", lowness(at, card))
    return NOTHING


def plain_difference(at: Situation, better: Card, worse: Card) -> Text:
    """A fact that tells two cards apart, for when no concept is borne out."""
    if at.is_jack(better) or at.is_jack(worse):
        return NOTHING
    suit, left = suit_of(better), len(at.mine[suit_of(better)]) - 1
    if at.role == "discard" and at.out[suit] and left < min(3, len(at.mine[suit_of(worse)]) - 1):
        return say("Throwing {}.", holding.leaves((better,), suit, left))
    if at.points and at.goes_over(worse) and at.height(worse) > at.height(better):
        return say("{}, and {}.", trick_holds(at), highness(at, worse))
    if at.height(worse) > at.height(better) and at.cover(worse) > (suit == suit_of(worse)):
        return say("{}, so it can wait.", below(at, worse))
    return NOTHING


def keeps_the_high_card(verb: str, high: Card, played: Card) -> Text:
    frame = f"{verb} {{}} leaves you {{}}, which may win a costlier trick later."
    return say(frame, holding.the(played), holding.the(high))


def gift(at: Situation, card: Card) -> Text:
    """A point card thrown on someone else's trick."""
    assert at.top
    certain = not at.behind or not at.higher_out(at.top.card)
    return table.gives_points(card, at.top.seat, penalty_of(card), certain)
