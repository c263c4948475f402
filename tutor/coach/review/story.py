"""A hand in a few sentences: what happened, then how it was played."""

from tutor.coach.review.hand_review import GradedMove, HandReview
from tutor.coach.review.luck import NOTABLE_LUCK, luck_of
from tutor.english import counted
from tutor.game.cards import JACK, PENALTY_CARDS, QUEEN, Card
from tutor.game.hand import Hand
from tutor.game.scoring import JACK_POINTS, MOON_POINTS, QUEEN_POINTS
from tutor.game.seats import SEAT_NAMES, Seat
from tutor.game.tricks import Trick
from tutor.game.words import card_names


def story_of(review: HandReview) -> tuple[str, str]:
    return what_happened(review.seated.hand, review.seated.seat), _how_played(review)


def what_happened(hand: Hand, seat: Seat) -> str:
    penalties = _penalties(hand, seat)
    return f"{penalties} {_jack(hand, seat)}" if hand.jack_taker else penalties


def ending_of(hand: Hand, seat: Seat) -> str:
    """A clause on how a line of play ends, as in "you end with 4 points"."""
    has_jack = hand.jack_taker == seat
    if hand.shooter == seat:
        return "you shoot the moon" + " and win the J♦" * has_jack
    if hand.shooter:
        return f"{SEAT_NAMES[hand.shooter]} shoots the moon" + ", but you win the J♦" * has_jack
    return f"you {'win the J♦ and ' * has_jack}end with {counted(hand.taken[seat], 'point')}"


def _trick_with(hand: Hand, card: Card) -> Trick:
    return next(trick for trick in hand.tricks if card in trick.cards)


def _jack(hand: Hand, seat: Seat) -> str:
    trick = _trick_with(hand, JACK)
    won = f"won the J♦ on trick {trick.number}"
    if trick.winning.seat != seat:
        return f"{SEAT_NAMES[trick.winning.seat]} {won}."
    if hand.shooter:
        return f"You {won}, which takes {-JACK_POINTS} off your score."
    return f"You {won}, which brings you to {counted(hand.taken[seat], 'point')}."


def _penalties(hand: Hand, seat: Seat) -> str:
    if hand.shooter:
        shooter = "You" if hand.shooter == seat else SEAT_NAMES[hand.shooter]
        return f"{shooter} shot the moon, taking all {MOON_POINTS} points."
    trick = _trick_with(hand, QUEEN)
    points = hand.rules.scoring.points_in(PENALTY_CARDS.intersection(hand.won[seat]))
    if trick.winning.seat == seat:
        hearts = points - QUEEN_POINTS
        besides = f", and {counted(hearts, 'heart')}" if hearts else ""
        return f"You took {points} points: the Q♠ on trick {trick.number}{besides}."
    took = f"{counted(points, 'point')} in hearts" if points else "no points"
    return (
        f"You took {took}, and the Q♠ went to {SEAT_NAMES[trick.winning.seat]} "
        f"on trick {trick.number}."
    )


def _how_played(review: HandReview) -> str:
    if not review.choices:
        return "You had no choices to make."
    mistakes = [move for move in review.costliest_first if move.as_try.is_mistake]
    if not mistakes:
        return _praise(review)
    if not review.moments:
        return (
            f"The coach would have played {counted(len(mistakes), 'move')} quite differently, "
            "but sees no simple lesson there."
        )
    moment = review.moments[0]
    if moment is not mistakes[0]:
        return f"The choice to learn from was {_named(moment)}."
    which = "costliest" if mistakes[1:] else "one"
    if any(tried.is_mistake for tried in review.given_up.values()):
        return f"The {which} mistake that you kept was {_named(moment)}."
    if review.new_ideas and not mistakes[1:]:
        return f"New ideas aside, your one mistake was {_named(moment)}."
    return f"Your {which} mistake was {_named(moment)}."


def _named(move: GradedMove) -> str:
    cards = card_names(move.verdict.cards)
    return f"the {cards} on trick {move.turn}" if move.turn else f"passing the {cards}"


def _praise(review: HandReview) -> str:
    slips = sum(not move.verdict.is_sound for move in review.choices)
    if review.new_ideas:
        play = "you made no mistake that you could have known of"
    elif slips:
        play = f"you made no mistakes, only {counted(slips, 'small slip')}"
    else:
        play = "every choice was sound"
    if any(not tried.grade.is_sound for tried in review.given_up.values()):
        play = f"after you thought again, {play}"
    if review.seated.hand.shooter not in (None, review.seated.seat):
        return f"Judged by what you could see, {play}."
    luck = luck_of(review)
    unlucky = luck is not None and luck.chance >= NOTABLE_LUCK
    return f"Well played: {play}{', and the luck was against you' * unlucky}."
