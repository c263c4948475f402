"""Everything that a learner has begun and can carry on with, in one list."""

from dataclasses import dataclass
from datetime import date, datetime

from tutor.course.catalogue import site_course
from tutor.course.links import lesson_url
from tutor.game.match import Match, Phase
from tutor.game.seats import LEARNER
from tutor.play.loading import count_unfinished_games, unfinished_games
from tutor.store.models import Game, Learner
from tutor.store.setup import Kind
from tutor.study import lessons
from tutor.study.daily import DAILY_TASKS, daily_set
from tutor.web.daily_words import day_name

ON_OTHER_PAGES = 3


@dataclass(frozen=True)
class Begun:
    title: str
    place: str
    href: str
    left_at: datetime
    is_full_game: bool = False


@dataclass(frozen=True)
class Unfinished:
    """`shown` are some of `count`, the last left first."""

    shown: list[Begun]
    count: int


def unfinished(learner: Learner | None, now: datetime, limit: int, skip: int = 0) -> Unfinished:
    if learner is None:
        return Unfinished([], 0)
    studies = [*_lessons(learner), *_daily(learner, now)]
    games = map(_game, unfinished_games(learner, skip + limit))
    begun = sorted([*studies, *games], key=lambda item: item.left_at, reverse=True)
    return Unfinished(begun[skip : skip + limit], len(studies) + count_unfinished_games(learner))


def _game(game: Game) -> Begun:
    match, setup = game.match, game.setup
    place = _place(match)
    if setup.kind is Kind.FULL:
        title, place = f"Game against {game.level} bots", f"round {match.hand_number}, {place}"
    elif setup.kind is Kind.REPLAY:
        title = "Replay"
    elif setup.kind is Kind.SET:
        title = f"Set deal: {setup.tag['title']}"
    elif setup.is_daily:
        title = f"Deal of the day, {day_name(date.fromisoformat(setup.tag['day']))}"
    else:
        lesson = site_course().lessons.get(setup.tag.get("lesson", ""))
        title = f"Practice round: {lesson.title}" if lesson else "Practice round"
    href = f"/games/{game.id}"
    return Begun(title, place.capitalize(), href, game.updated_at, not setup.is_side_game)


def _place(match: Match) -> str:
    if match.phase is Phase.PLAY:
        return f"trick {match.hand.view(LEARNER).trick_number}"
    places = {Phase.PASS: "the pass", Phase.MOON_CHOICE: "your moon"}
    return places.get(match.phase, "finished")


def _lessons(learner: Learner) -> list[Begun]:
    course, begun = site_course(), []
    for slug, progress in lessons.lesson_progress(learner).items():
        lesson = course.lessons.get(slug) or course.tests.get(slug)
        if lesson and not progress.completed_at and lessons.exercises_tried(learner, lesson):
            place = f"{len(lessons.results(learner, lesson))} of {len(lesson.exercises)} done"
            title = lesson.title if lesson.is_test else f"Lesson: {lesson.title}"
            begun.append(Begun(title, place, lesson_url(lesson), progress.updated_at))
    return begun


def _daily(learner: Learner, now: datetime) -> list[Begun]:
    kept = daily_set(learner, now)
    if kept is None or len(kept.solved) >= DAILY_TASKS:
        return []
    place = f"{len(kept.solved)} of {DAILY_TASKS} done"
    return [Begun("Today’s practice", place, "/train/today", kept.updated_at)]
