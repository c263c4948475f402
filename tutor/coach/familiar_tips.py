"""The tips that learners arrive with, so that the coach can own up to an exception."""

from collections.abc import Iterator

from tutor.coach.situation import BIG_SPADES, CATCHERS, Situation, is_low_spade
from tutor.game.cards import (
    CLUBS,
    DIAMONDS,
    HEARTS,
    JACK,
    QUEEN,
    SPADES,
    TWO_OF_CLUBS,
    Card,
    Move,
    rank_of,
    suit_of,
)
from tutor.game.scoring import QUEEN_POINTS
from tutor.game.words import card_name

HIGH_RANK = 10
MOON_TIP = "Playing safe"


def tip_followed(at: Situation, move: Move, better: Move, fault: str) -> str:
    """The tip that `move` follows and `better` does not, as the subject of a sentence; or "".

    A pass may follow several, so a tip about a card that `fault` names comes first.
    """
    if at.role == "pass":
        passed = set(move) - set(better)
        blamed = {card for card in passed if card_name(card) in fault}
        return next(_pass_tips(at, move, better, blamed or passed), "")
    if _goes_for_the_jack(at, move[0]) and not _goes_for_the_jack(at, better[0]):
        return "Going for the jack"
    if at.is_for_the_jack(move[0]):
        return ""
    if at.is_jack(better[0]) and not _goes_for_the_jack(at, JACK):
        return "Holding on to the jack"
    tips = {"lead": _lead_tips, "follow": _follow_tips, "discard": _discard_tips}[at.role]
    return next(tips(at, move[0], better[0]), "")


def _goes_for_the_jack(at: Situation, card: Card) -> bool:
    return at.wins_jack(card) or (at.jack_on_table and at.goes_over(card))


def _pass_tips(at: Situation, move: Move, better: Move, passed: set[Card]) -> Iterator[str]:
    kept = set(better) - set(move)
    if any(map(at.is_for_the_jack, passed)):
        return
    if any(map(at.is_jack, kept)):
        yield "Keeping the jack"
    if QUEEN in passed:
        yield "Passing the queen"
    if kept & set(BIG_SPADES) and len(at.guards) < 4:
        return
    if passed & set(CATCHERS):
        yield "Passing every big spade" if set(better) & set(BIG_SPADES) else "Passing a big spade"
    if any(map(is_low_spade, passed)):
        return
    if any(map(is_low_spade, kept)):
        yield "Keeping low spades"
    for suit in (CLUBS, DIAMONDS):
        if set(at.mine[suit]) <= set(move) and not set(at.mine[suit]) <= set(better):
            yield "Passing a whole short suit"
    if TWO_OF_CLUBS in passed:
        yield "Passing the two of clubs"
    if any(suit_of(card) == HEARTS and rank_of(card) > HIGH_RANK for card in passed):
        yield "Passing high hearts"
    if min(map(rank_of, passed)) >= max(HIGH_RANK, *map(rank_of, kept)):
        yield "Passing high cards"


def _lead_tips(at: Situation, card: Card, better: Card) -> Iterator[str]:
    suit = suit_of(card)
    if card in ("AC", "AD") and at.times_led(suit) <= (suit == CLUBS) and at.view.trick_number <= 5:
        yield "Leading an ace early"
    if is_low_spade(card) and at.queen_out and not at.catchers and suit_of(better) != SPADES:
        yield "Leading spades to force out the queen"
    if better in CATCHERS and card not in BIG_SPADES and at.queen_out:
        yield "Not leading a big spade"
    if at.is_low(card) and rank_of(card) < min(HIGH_RANK, rank_of(better)):
        yield "Leading low"


def _follow_tips(at: Situation, card: Card, better: Card) -> Iterator[str]:
    suit = at.mine[suit_of(card)]
    losers = [other for other in suit if at.stays_under(other)]
    highest = card != QUEEN and card == [other for other in suit if other != QUEEN][-1]
    if at.view.trick_number == 1 and not at.points and highest:
        yield "Playing your highest club on the first trick"
    if card == QUEEN and card in losers:
        yield "Dropping the queen under a higher spade"
    if losers and card == losers[-1] and QUEEN not in losers:
        yield "Ducking with your highest loser" if len(losers) > 1 else "Ducking"
    if highest and not at.behind and not losers:
        yield "Winning with your highest when there is no ducking"
    if highest and not at.behind and not (at.points or at.jack_on_table) and card not in losers:
        yield "Winning a clean trick with a high card"
    pays = 0 < at.points < QUEEN_POINTS and at.goes_over(card) and at.stays_under(better)
    if pays and at.top and at.top.seat == at.sole_taker and at.view.penalties[at.top.seat] > 1:
        yield "Paying a few points to stop a moon"


def _discard_tips(at: Situation, card: Card, better: Card) -> Iterator[str]:
    if card == QUEEN:
        yield "Throwing the queen at the first chance"
    if better == QUEEN:
        return
    if card in CATCHERS and at.queen_out:
        yield "Throwing a big spade"
    if card == at.mine[suit_of(card)][-1] and rank_of(card) >= HIGH_RANK:
        if suit_of(card) == HEARTS:
            yield "Throwing a high heart"
        if rank_of(card) > rank_of(better):
            yield "Throwing a high card"
