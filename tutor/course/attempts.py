"""Answering a learner's try at an exercise.

Whatever the file spells out is answered from the file, which `checking` has proved. So the
coach is asked only about other moves, and the rules can be learned while it is still compiling.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

from tutor.coach.verdict import Verdict
from tutor.course.lesson import CardExercise, Exercise, Question
from tutor.course.lines import (
    after_card,
    cards_towards_goal,
    is_finished,
    meets_goal,
    punishment,
)
from tutor.course.questions import answer_name
from tutor.english import counted, listed
from tutor.errors import BadInput, Refusal, quoted
from tutor.game.cards import Card, Move, in_order
from tutor.game.hand import Hand
from tutor.game.legality import checked_move, legal_cards
from tutor.game.seats import LEARNER, SEAT_NAMES
from tutor.game.tricks import Trick
from tutor.game.view import View
from tutor.game.words import card_name, card_names

Judge: TypeAlias = Callable[[View, Move | None], Verdict]
"""The verdict on a move, or for None on the advice."""

RIGHT = "right"
GO_ON = "go-on"
WRONG = "wrong"
"""The last move is taken back."""
MISSED = "missed"
"""The exercise starts again."""
NEAR_MISS = "Those cards were not bad, but they miss the goal. There is a surer way: try again."


@dataclass(frozen=True)
class Reply:
    """`view` is the table once the move has been played out.

    With a `verdict`, the words are the coach's, in the learner's voice, and `text` follows them.
    """

    outcome: str
    text: str
    view: View
    verdict: Verdict | None = None


def reply_to_answer(question: Question, answer: object) -> Reply:
    if not isinstance(answer, str) or answer not in question.choices:
        choices = listed(question.choices, "or")
        raise BadInput("bad_answer", f"The answer is {choices}, not {quoted(answer)}.")
    if answer == question.answer:
        return Reply(RIGHT, question.right, question.position.view)
    return Reply(WRONG, question.wrong[answer], question.position.view)


def reply_to_move(
    exercise: CardExercise, earlier: Sequence[Card], cards: Move, judge: Judge
) -> Reply:
    """`earlier` are the learner's cards so far in this exercise. Raises Refusal."""
    if exercise.kind == "pass":
        return _reply_to_pass(exercise, cards, judge)
    hand = _replayed(exercise, earlier)
    seen = exercise.position.seen
    move = checked_move(seen(hand), cards)
    if not earlier and move in exercise.wrong:
        return _punished(exercise, move[0], exercise.wrong[move])
    after = after_card(exercise, hand, move[0])
    if exercise.kind == "play" and move not in exercise.accept:
        return _reply_to_unlisted(exercise, hand, judge(seen(hand), move))
    if exercise.kind == "goal" and not exercise.by_rules and legal_cards(seen(hand))[1:]:
        verdict = judge(seen(hand), move)
        if not verdict.is_sound:
            return Reply(WRONG, "", seen(_only(hand, move)), verdict)
    if not is_finished(exercise, after):
        return Reply(GO_ON, "", seen(after))
    if exercise.kind == "goal" and not meets_goal(exercise, after):
        return Reply(MISSED, exercise.missed if exercise.by_rules else NEAR_MISS, seen(after))
    return Reply(RIGHT, exercise.right.replace("{card}", card_name(move[0])), seen(after))


def hint(exercise: Exercise, earlier: Sequence[Card], step: int, judge: Judge) -> str | Verdict:
    """The file's own hints in turn, from step 0, and after them the answer or the advice."""
    if step < len(exercise.hints) and not earlier:
        return exercise.hints[step]
    if isinstance(exercise, CardExercise) and exercise.kind == "goal":
        hand = _replayed(exercise, earlier)
        if not exercise.by_rules:
            return judge(exercise.position.seen(hand), None)
        if card := next(cards_towards_goal(exercise, hand), None):
            return f"Try the {card_name(card)}."
        return "The goal is out of reach now. Start again."
    return solution(exercise)


def solution(exercise: Exercise) -> str:
    """The answer to a question, a play or a pass, in words."""
    if isinstance(exercise, Question):
        return f"The answer is: {answer_name(exercise.answer)}."
    assert isinstance(exercise, CardExercise)
    if exercise.kind == "play":
        return f"Play the {card_names((card for (card,) in exercise.accept), 'or')}."
    return (
        f"Pass the {card_names(exercise.accept[0])}." if exercise.accept else "Any three will do."
    )


def model_line(exercise: CardExercise, judge: Judge) -> tuple[Trick, ...]:
    """The tricks of a goal, played as its hints advise. Empty if that misses the goal."""
    hand = exercise.position.hand
    while not is_finished(exercise, hand):
        view = exercise.position.seen(hand)
        cards = legal_cards(view)
        if cards[1:] and exercise.by_rules:
            cards = (next(cards_towards_goal(exercise, hand), cards[0]),)
        elif cards[1:]:
            cards = judge(view, None).cards
        hand = after_card(exercise, hand, cards[0])
    first = exercise.position.view.trick_number
    return hand.tricks[first - 1 :] if meets_goal(exercise, hand) else ()


def jack_note(exercise: Exercise, chosen: Sequence[str] = ()) -> str:
    """For a learner who plays the jack of diamonds, once the exercise is answered."""
    answer = exercise.with_jack
    if not answer:
        return ""
    if set(chosen) == set(answer):
        advice = "your choice is right"
    elif isinstance(exercise, Question):
        advice = f"the answer is: {listed(list(map(answer_name, answer)))}"
    else:
        verb = {"play": "play", "pass": "pass", "goal": "start with"}[exercise.kind]
        advice = f"you could {verb} the {card_names(answer)}"
    return f"With your J♦ rule, {advice}. {exercise.jack_why}".strip()


def counted_answer(exercise: Exercise, was_right: bool) -> str:
    """For a question of a test that is met again."""
    first = "got this one right" if was_right else "missed this one"
    return f"You {first}, and only the first answer counts. {solution(exercise)}"


def _replayed(exercise: CardExercise, earlier: Sequence[Card]) -> Hand:
    hand = exercise.position.hand
    for card in earlier:
        hand = after_card(exercise, hand, card)
        if is_finished(exercise, hand):
            raise Refusal("wrong_phase", "This exercise is over. Start it again.")
    return hand


def _only(hand: Hand, move: Move) -> Hand:
    return hand.after(LEARNER, move)


def _reply_to_unlisted(exercise: CardExercise, hand: Hand, verdict: Verdict) -> Reply:
    """A card that the lesson neither accepts nor explains. One that is only just sound passes."""
    view = exercise.position.seen(_only(hand, verdict.cards))
    if exercise.by_rules or not verdict.is_sound:
        return Reply(WRONG, "", view, verdict)
    return Reply(RIGHT, _lessons_own(exercise), view, verdict)


def _lessons_own(exercise: CardExercise) -> str:
    """In place of `right`, which is true only of the moves that the lesson lists."""
    move = "pass" if exercise.kind == "pass" else "card"
    return f"The lesson's {move} is the {card_names(exercise.accept[0])}."


def _reply_to_pass(exercise: CardExercise, cards: Move, judge: Judge) -> Reply:
    view = exercise.position.view
    move = checked_move(view, cards)
    if move in exercise.wrong:
        return Reply(WRONG, exercise.wrong[move], view)
    text, verdict = exercise.right, None
    if not exercise.by_rules and move not in exercise.accept:
        verdict = judge(view, move)
        if not verdict.is_sound:
            return Reply(WRONG, "", view, verdict)
        text = _lessons_own(exercise)
    if exercise.arrives:
        held = in_order({*view.hand, *exercise.arrives} - set(move))
        view = replace(view, hand=held, passed=move, received=exercise.arrives)
    return Reply(RIGHT, text, view, verdict)


def _punished(exercise: CardExercise, card: Card, why: str) -> Reply:
    end = punishment(exercise, card)
    harm = "" if exercise.by_rules else harm_done(exercise, end)
    return Reply(WRONG, f"{why} {harm}".strip(), exercise.position.seen(end))


def harm_done(exercise: CardExercise, end: Hand) -> str:
    """What a wrong move came to in the exercise's deal, or nothing if it went unpunished."""
    if end.shooter and end.shooter != LEARNER:
        return f"In this deal, {SEAT_NAMES[end.shooter]} shoots the moon."
    if end.jack_taker not in (None, LEARNER, exercise.position.hand.jack_taker):
        return f"In this deal, {SEAT_NAMES[str(end.jack_taker)]} wins the J♦."
    points = end.taken[LEARNER] - exercise.position.view.taken[LEARNER]
    if points > 0 and not end.shooter and not exercise.shooter:
        return f"In this deal, you take {counted(points, 'point')}."
    return ""
