"""What the coach says at the table about the last move, or one that it has stopped."""

from tutor.coach import telling
from tutor.coach.memory import PastTry, Recall, recall
from tutor.coach.told import Told
from tutor.coach.verdict import Verdict
from tutor.play.state import GameState

MISSES_BEFORE_THE_ANSWER = 2


def comment_on(game: GameState, turn: int) -> Told:
    verdict = game.verdicts[turn]
    recalled = _recalled(game, turn, verdict)
    return telling.comment(verdict, game.pupil, turn in game.excused_turns, recalled)


def stop_told(game: GameState) -> Told | None:
    if not game.stopped:
        return None
    verdict = game.stopped[-1]
    is_answered = game.is_stop_answered or len(game.stopped) >= MISSES_BEFORE_THE_ANSWER
    recalled = _recalled(game, game.view.turn_number, verdict)
    return telling.stop(verdict, game.pupil, is_answered, recalled)


def _recalled(game: GameState, turn: int, verdict: Verdict) -> Recall | None:
    """A move is unaided if it was the first try on its turn, with no hint before it."""
    this_round = (
        PastTry(tried.concept, tried.grade, tried.helped, tried.turn)
        for tried in game.first_tries
        if tried.turn < turn
    )
    is_unaided = any(
        tried.turn == turn and tuple(tried.cards.split()) == verdict.cards and not tried.helped
        for tried in game.first_tries
    )
    return recall(verdict, (*game.past_tries, *this_round), is_unaided)
