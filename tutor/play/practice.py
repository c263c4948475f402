"""A lesson's practice hand as a side game: starting it, pointing out its moment, judging it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from tutor.course.catalogue import shipped_course
from tutor.course.lesson import Lesson, Practice
from tutor.course.practice import Decided, is_moment, judge_practice
from tutor.course.practice_deals import PracticeDeal, deal_practice
from tutor.game.seats import LEARNER
from tutor.play.games import MOON_LESSON, has_moon_limit, start_side_game
from tutor.play.side_games import describes, hand_finished
from tutor.services import Services
from tutor.store.models import Game, Learner, StoredHand
from tutor.study.lessons import lesson_progress, touch_lesson

PRACTICE = "practice"


def start_practice(
    services: Services,
    learner: Learner | None,
    get_learner: Callable[[], Learner],
    lesson: Lesson,
    practice: Practice,
) -> Game:
    progress = lesson_progress(learner).get(lesson.slug)
    moon_limit = lesson.slug != MOON_LESSON and (learner is None or has_moon_limit(learner))
    # A deal can take seconds to find, so a class that starts together is dealt the same one.
    deal = services.shared.result(
        (PRACTICE, lesson.slug, moon_limit), partial(_deal, services, practice, moon_limit)
    )
    game = start_side_game(
        services,
        get_learner,
        deal.hand,
        PRACTICE,
        tag={
            "lesson": lesson.slug,
            "points_out": not (progress and progress.moment_met_at),
            "graded": bool(practice.concepts),
        },
        counted=bool(practice.concepts),
        level=practice.level,
        plans=practice.plans,
        moon_limit=moon_limit,
    )
    # It is the learner's turn, so no bot has used the game's own seed yet.
    game.seed = deal.seed
    return game


def _deal(services: Services, practice: Practice, moon_limit: bool) -> PracticeDeal:
    advise = partial(services.advise, moon_limit=moon_limit)
    with services.queue.turn():
        return deal_practice(practice, services.rng, advise)


def _decided(stored: StoredHand) -> list[Decided]:
    return [
        Decided(
            made.turn, tuple(made.move), made.grade, made.concept, made.best_concept, made.helped
        )
        for made in sorted(stored.first_tries, key=lambda made: made.turn)
    ]


def _lesson_of(game: Game) -> Lesson | None:
    """A game outlives its lesson if a teacher removes the file."""
    return shipped_course().lessons.get(str(game.tag.get("lesson")))


@describes(PRACTICE)
def _describe(services: Services, game: Game) -> dict[str, Any]:
    lesson = _lesson_of(game)
    if lesson is None or lesson.practice is None:
        return {"title": "Practice round", "links": [{"label": "The course", "href": "/lessons"}]}
    practice, hand = lesson.practice, game.current.hand
    side: dict[str, Any] = {"title": lesson.title, "goal": practice.goal}
    outcome = judge_practice(practice, _decided(game.current))
    if hand.is_over:
        side["result"] = {"met": outcome.met, "text": outcome.text}
        side["links"] = [
            {"label": "Another hand", "href": f"/api/lessons/{lesson.slug}/practice", "post": True},
            {"label": "Carry on with the course", "href": f"/lessons/{lesson.slug}/next"},
        ]
        if not practice.concepts:
            side["links"].reverse()
    elif game.tag.get("points_out") and practice.concepts:
        view = hand.view(LEARNER)
        turn = view.turn_number
        is_first = all(moment.turn >= turn for moment in outcome.moments)
        is_due = is_first and view.is_passing == practice.is_passing
        if is_due and is_moment(practice, services.advise(view, game.moon_limit)):
            side["note"] = practice.moment
    return side


@hand_finished.connect
def _record(stored: StoredHand, services: Services) -> None:
    lesson = _lesson_of(stored.game) if stored.game.kind == PRACTICE else None
    if lesson is None or lesson.practice is None:
        return
    now = services.now()
    outcome = judge_practice(lesson.practice, _decided(stored))
    progress = touch_lesson(stored.learner_id, lesson.slug, now)
    if outcome.moments:
        progress.moment_met_at = progress.moment_met_at or now
    if outcome.met:
        progress.goal_met_at = progress.goal_met_at or now
