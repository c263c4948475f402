"""Something that a learner really did well: the latest that the record shows."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from tutor.coach.pupil import Pupil
from tutor.coach.review.hand_review import GradedMove, HandReview
from tutor.course.catalogue import site_course
from tutor.days import day_of, start_of
from tutor.english import counted
from tutor.game.seats import LEARNER
from tutor.game.words import card_names
from tutor.play.reviews import latest_rounds, stored_review
from tutor.store.models import Learner, StoredHand
from tutor.study import lessons
from tutor.study.attempts import count_solved_alone, last_solved_alone
from tutor.study.pupils import pupil_of

ROUNDS_LOOKED_AT = 3
CHOICES_OF_A_FINE_ROUND = 5


@dataclass(frozen=True)
class Feat:
    at: datetime
    text: str
    href: str = ""


def done_well(learner: Learner) -> Feat | None:
    pupil = pupil_of(learner)
    in_rounds = (_in_round(stored, pupil) for stored in latest_rounds(learner, ROUNDS_LOOKED_AT))
    feats = (next(filter(None, in_rounds), None), _in_course(learner), _in_training(learner))
    return max(filter(None, feats), key=lambda feat: feat.at, default=None)


def _in_round(stored: StoredHand, pupil: Pupil) -> Feat | None:
    game, at, review = stored.game, stored.finished_at, stored_review(stored)
    assert at is not None
    href, tally = f"/games/{game.id}/hands/{stored.number}", review.tally
    if game.won and stored.number == game.hand_number:
        return Feat(at, f"You won a game against {game.level} bots.", f"/games/{game.id}/summary")
    if stored.shooter == LEARNER:
        return Feat(at, "You shot the moon!", href)
    if tally.sound == tally.choices >= CHOICES_OF_A_FINE_ROUND and not tally.helped:
        return Feat(at, f"You got all {tally.choices} choices of a round right, by yourself.", href)
    if not (move := max(_traps_avoided(review), key=_stakes, default=None)):
        return None
    verdict = move.verdict
    did = f"On trick {move.turn} of a round you played" if move.turn else "In one round you passed"
    other = "card" if move.turn else "pass"
    text = f"{did} the {card_names(verdict.cards)}, with no hint. It was a good choice, where "
    text += f"another {other} would have been a real mistake."
    if verdict.concept in pupil.met and not verdict.second_best:
        text += f" The idea: “{verdict.concept_name}”."
    return Feat(at, text, f"{href}#turn-{move.turn}")


def _traps_avoided(review: HandReview) -> Iterator[GradedMove]:
    alone = {(tried.turn, tried.cards) for tried in review.first_tries if not tried.helped}
    for move in review.moves:
        is_own = (move.turn, move.verdict.cards) in alone
        if is_own and move.verdict.is_sound and any(other.is_mistake for other in move.options):
            yield move


def _stakes(move: GradedMove) -> float:
    return sum(option.loss for option in move.options) / len(move.options)


def _in_course(learner: Learner) -> Feat | None:
    course, rows = site_course(), lessons.lesson_progress(learner).values()
    finished = [(row.completed_at, row.slug) for row in rows if row.completed_at]
    for at, slug in sorted(finished, reverse=True):
        if lesson := course.lessons.get(slug):
            tried = lessons.exercises_tried(learner, lesson).values()
            is_clean = tried and all(row.right_first_time for row in tried)
            how = ", with every answer right at the first try" if is_clean else ""
            return Feat(at, f"You finished the lesson “{lesson.title}”{how}.")
        test = course.tests.get(slug)
        if test and lessons.is_passed(test, answers := lessons.results(learner, test)):
            return Feat(at, f"You got {sum(answers.values())} of {len(answers)} right in a test.")
    return None


def _in_training(learner: Learner) -> Feat | None:
    if not (at := last_solved_alone(learner)):
        return None
    solved = count_solved_alone(learner, start_of(day_of(at)))
    in_a_day = " in one day" if solved > 1 else ""
    return Feat(at, f"You solved {counted(solved, 'puzzle')}{in_a_day}, at the first try.")
