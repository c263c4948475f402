"""The ways in which a card exercise can be played through."""

from collections.abc import Callable, Iterable, Iterator

from tutor.course.goals import GOALS
from tutor.course.lesson import CardExercise
from tutor.course.plain_play import played_on
from tutor.game.cards import Card
from tutor.game.hand import Hand
from tutor.game.legality import legal_cards
from tutor.game.seats import LEARNER


def after_card(exercise: CardExercise, hand: Hand, card: Card) -> Hand:
    """The learner's card, and the others' up to the learner's next turn or the end."""
    end = exercise.plays_after(exercise.length)
    return played_on(hand.after(LEARNER, [card]), end, exercise.shooter)


def punishment(exercise: CardExercise, card: Card) -> Hand:
    """A wrong first card, played out for all four seats."""
    hand = exercise.position.hand.after(LEARNER, [card])
    end = exercise.plays_after(exercise.play_on)
    return played_on(hand, end, exercise.shooter, for_learner=True)


def is_finished(exercise: CardExercise, hand: Hand) -> bool:
    return len(hand.plays) >= exercise.plays_after(exercise.length)


def meets_goal(exercise: CardExercise, end: Hand) -> bool:
    return GOALS[exercise.goal](end.tricks[exercise.position.view.trick_number - 1 :], end)


def any_card(hand: Hand) -> tuple[Card, ...]:
    return legal_cards(hand.view(LEARNER))


def endings(
    exercise: CardExercise, hand: Hand, choose: Callable[[Hand], Iterable[Card]] = any_card
) -> Iterator[Hand]:
    """Every way to the end of the exercise, with the learner playing the cards of `choose`."""
    if is_finished(exercise, hand):
        yield hand
        return
    for card in choose(hand):
        yield from endings(exercise, after_card(exercise, hand, card), choose)


def cards_towards_goal(exercise: CardExercise, hand: Hand) -> Iterator[Card]:
    """The cards after which the goal can still be met."""
    for card in any_card(hand):
        ends = endings(exercise, after_card(exercise, hand, card))
        if any(meets_goal(exercise, end) for end in ends):
            yield card
