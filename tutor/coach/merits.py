"""What can be said for a move without comparing it to another."""

from tutor.coach.claims import holding, jack
from tutor.coach.claims.text import NOTHING, Text, say
from tutor.coach.concepts import phrases
from tutor.coach.situation import BIG_SPADES, Situation
from tutor.game.cards import PENALTY_CARDS, QUEEN, SPADES, Move


def what_is_good(at: Situation, move: Move) -> Text:
    card = move[0]
    if at.role == "pass":
        return _about_the_pass(at, move)
    if at.wins_jack(card):
        return say("{}, and {}.", phrases.in_trick(at, card), jack.bonus())
    if at.is_jack(card):
        return NOTHING
    if at.stays_under(card):
        return say("{}, so it is safe.", phrases.in_trick(at, card))
    if at.role == "follow" and not at.behind and not at.points and card != QUEEN:
        return say("{}, and {}.", phrases.in_trick(at, card), phrases.trick_holds(at))
    if at.role == "follow" and at.is_free_trick:
        return say("{}, so {} is safe.", phrases.first_trick(at), holding.your(card))
    if at.role == "discard" and card in PENALTY_CARDS:
        return say("{}.", phrases.gift(at, card))
    if at.role == "discard" and at.is_burden(card):
        return say("{}, so it could win a later trick.", phrases.highness(at, card))
    if at.role == "lead" and at.is_low(card):
        return say("{}.", phrases.lowness(at, card))
    return NOTHING


def _about_the_pass(at: Situation, move: Move) -> Text:
    big = [card for card in move if card in BIG_SPADES]
    if big and len(at.guards) <= phrases.FEW_GUARDS:
        return say("{} is sound, as {}.", holding.passing(*big), phrases.low_spades(at))
    for suit, cards in at.mine.items():
        if cards and suit != SPADES and set(cards) <= set(move):
            return say("Passing {}, which is useful.", holding.leaves(cards, suit, 0))
    if high := [card for card in move if at.is_burden(card)]:
        return say("{} leaves you fewer ways to win a bad trick.", holding.passing(*high))
    return say("{} is sound.", holding.passing(*move))
