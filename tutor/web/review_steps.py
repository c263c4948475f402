"""Positions of a finished hand, as the browser steps through them."""

from collections.abc import Iterator
from typing import NotRequired, TypedDict

from tutor.coach.pupil import Pupil
from tutor.coach.review.hand_review import HandReview
from tutor.coach.review.luck import bad_luck
from tutor.coach.review.punishment import Punishment
from tutor.coach.telling import explain
from tutor.coach.told import ToldJson
from tutor.game.cards import HAND_SIZE, Card
from tutor.game.hand import Hand
from tutor.game.seated import at_turn
from tutor.game.seats import HOLD, SEAT_NAMES, Seat, receives_from
from tutor.game.words import card_name, card_names
from tutor.web.table_state import TableState, trick_line, view_only_state


class ReviewStep(TypedDict):
    turn: int
    state: TableState
    cards: NotRequired[list[Card]]
    told: NotRequired[ToldJson | None]
    text: NotRequired[str]
    luck: NotRequired[str | None]


def review_steps(review: HandReview, pupil: Pupil) -> list[ReviewStep]:
    """Two steps a turn: the position that the seat faced, then what came of it."""
    hand, seat = review.seated.hand, review.seated.seat
    told = {
        move.turn: explain(move.verdict, pupil, move.excused).to_json() for move in review.moves
    }
    unlucky = bad_luck(review)
    steps = []
    for turn in range(int(hand.direction == HOLD), HAND_SIZE + 1):
        before = at_turn(review.seated, turn).hand
        steps.append(_choice(before, hand, seat, turn) | {"told": told.get(turn)})
        steps.append(_outcome(hand, seat, turn) | {"luck": unlucky.get(turn)})
    return steps


def punishment_steps(punishment: Punishment) -> Iterator[ReviewStep]:
    """From the decision to the trick on which the last point falls."""
    hand, seat = punishment.punished, punishment.seat
    first = punishment.start.view(seat).turn_number
    yield _choice(punishment.start, hand, seat, first)
    for turn in range(first, HAND_SIZE + 1):
        yield _outcome(hand, seat, turn)
        if hand.before_play(4 * turn).all_points_taken:
            return


def _choice(before: Hand, finished: Hand, seat: Seat, turn: int) -> ReviewStep:
    cards = (
        [card for by, card in finished.tricks[turn - 1].plays if by == seat]
        if turn
        else list(finished.passed(seat))
    )
    prompt = f"Trick {turn}: you play" if turn else "You pass"
    step = _step(before, seat, turn, f"{prompt} the {card_names(cards)}.")
    step["state"]["gathered"] = True
    return step | {"cards": cards}


def _outcome(finished: Hand, seat: Seat, turn: int) -> ReviewStep:
    after = finished.before_play(4 * turn)
    if not turn:
        giver = SEAT_NAMES[receives_from(seat, finished.direction)]
        text = f"{giver} passes you the {card_names(finished.received(seat))}."
        return _step(after, seat, turn, "The cards have changed hands.") | {"text": text}
    trick = after.tricks[-1]
    played = ", ".join(
        f"{'you' if by == seat else SEAT_NAMES[by]} {card_name(card)}" for by, card in trick.plays
    )
    step = _step(after, seat, turn, trick_line(trick, after.view(seat)))
    return step | {"text": f"Trick {turn}: {played}."}


def _step(hand: Hand, seat: Seat, turn: int, prompt: str) -> ReviewStep:
    # A hand that was written down does not say what the others held before the pass.
    face_up = None if hand.is_passing else hand
    return {
        "turn": turn,
        "state": view_only_state(hand.view(seat), prompt, face_up, shows_turn=True),
    }
