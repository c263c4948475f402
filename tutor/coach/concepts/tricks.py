"""Ideas about the trick in progress, which leading and following share."""

from dataclasses import replace

from tutor.coach.clues import short_after_the_pass
from tutor.coach.concepts.point import Point, Points, costs_now, queen_falls, wins_less
from tutor.coach.contrast import Stake
from tutor.coach.facts import Fact, fact
from tutor.coach.situation import Situation, penalty_of
from tutor.game.cards import HEARTS, QUEEN, SPADES, Card, Suit, suit_of
from tutor.game.scoring import QUEEN_POINTS

RUNNING_OUT = 5
PLENTY_OUT = 7
PLAIN_TO_SEE = 8


def points_may_fall(at: Situation, card: Card) -> Points:
    """A flaw: the card may win, and someone still to play may have none of the suit."""
    suit = suit_of(card)
    if not at.can_win(card) or card == QUEEN or not at.may_grow(suit) or at.points >= QUEEN_POINTS:
        return
    if at.role == "lead" and not at.out[suit]:
        return
    safer, sure = at.other_suits(card) | at.lower_cards(card), at.must_win(card)
    throwers = [seat for seat in at.queen_behind if QUEEN in at.may_add(seat, suit)]
    throwers = throwers if suit != SPADES else []

    def flaw(found: Fact, concept: str, weight: float, of_queen: bool = False) -> Point:
        support = queen_falls if of_queen else costs_now
        point = Point(found.having(sure=sure), concept, Stake.POINTS, weight, safer, support)
        return replace(point, describes=weight >= PLAIN_TO_SEE)

    if throwers and (where := at.known.where(QUEEN)):
        void = at.known.why_void(throwers[0], suit)
        concept = "remember-your-pass" if QUEEN in at.view.passed else "mind-the-void"
        found = fact("queen_may_fall", where=where, seat=throwers[0], void=bool(void))
        yield flaw(found, concept, 10 if void else 8.5, of_queen=True)
    voids = [seat for seat in at.void_behind(suit) if at.may_add(seat, suit)]
    if seat := max(voids, key=throwers.__contains__, default=None):
        why, queen = at.known.why_void(seat, suit), seat in throwers
        if queen or suit != HEARTS:
            yield flaw(fact("void_behind", why=why, seat=seat, queen=queen), "mind-the-void", 8)
    elif suit == HEARTS or (suit == SPADES and at.queen_out and len(at.out[suit]) > RUNNING_OUT):
        return
    elif clue := short_after_the_pass(at, suit):
        yield flaw(fact("likely_void", why=clue, queen=bool(throwers)), "read-the-pass", 7.5)
    elif len(at.out[suit]) <= RUNNING_OUT:
        left = len(at.out[suit])
        found = fact("running_out", left=left, queen=bool(throwers), certain=left < len(at.behind))
        yield flaw(found, "count-the-suit" if at.role == "lead" else "players-behind", 7)
    elif at.role == "follow" and not at.points:
        yield flaw(fact("more_to_play", seats=at.behind, queen=bool(throwers)), "players-behind", 5)


def someone_must_beat(at: Situation, card: Card) -> Points:
    seat = at.must_beat(card) if at.role == "lead" or at.goes_over(card) else None
    if seat and card != QUEEN and at.lower_out(card):
        why = at.known.why_follows(seat, suit_of(card))
        concept = "count-the-suit" if at.role == "lead" else "players-behind"
        found = fact("must_be_beaten", seat=seat, why=why)
        yield Point(found, concept, Stake.POINTS, 8, support=wins_less, describes=True)
    elif at.role == "lead" and card != QUEEN and not at.can_win(card) and at.lower_out(card):
        suit = suit_of(card)
        seats, under = at.must_follow(suit), at.out[suit][: at.lower_out(card)]
        found = fact("too_few_under", seats=seats, under=under)
        yield Point(found, "count-the-suit", Stake.POINTS, 8, support=wins_less, describes=True)


def why_it_is_cheap(at: Situation, suit: Suit) -> Fact | None:
    """That a trick with players still to come is unlikely to collect many points."""
    if suit == HEARTS or (suit == SPADES and at.queen_behind):
        return None
    if suit == SPADES and not at.queen_out:
        return no_queen_falls(at, suit)
    if not at.may_grow(suit):
        why = at.known.why_follows(at.behind[0], suit) if len(at.behind) == 1 else None
        return fact("nothing_can_fall", why=why, suit=suit)
    if not at.void_behind(suit) and not at.times_led(suit):
        return fact("fresh_suit", suit=suit)
    if not at.void_behind(suit) and len(at.out[suit]) >= PLENTY_OUT:
        return fact("plenty_out", suit=suit, left=len(at.out[suit]))
    return no_queen_falls(at, suit)


def no_queen_falls(at: Situation, suit: Suit) -> Fact | None:
    if not at.queen_out:
        return fact("queen_cannot_fall", mine=at.queen_mine)
    if not at.queen_behind:
        return fact("queen_not_behind", where=at.known.where(QUEEN))
    return None


def winning(at: Situation, card: Card) -> Fact:
    """For a card that must win. `more` says that points may still be added."""
    points, jack = at.points + penalty_of(card), at.wins_jack(card) and not at.is_jack(card)
    return fact("wins", card=card, points=points, more=at.may_grow(suit_of(card)), jack=jack)


def gift(at: Situation, card: Card) -> Fact:
    """A point card that goes on someone else's trick."""
    assert at.top
    seat = at.top.seat if at.unbeatable(at.top.card) else None
    return fact("gift", card=card, seat=seat, points=penalty_of(card))
