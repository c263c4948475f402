"""The one thing that a returning learner is asked to do next."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from tutor.course.catalogue import built_in_course, site_course
from tutor.course.lesson import PLACEMENT, UNITS
from tutor.course.links import lesson_url
from tutor.english import counted
from tutor.store.models import Learner
from tutor.study.attempts import last_practised
from tutor.study.daily import DAILY_TASKS, daily_results
from tutor.study.drills import due_drills
from tutor.study.lessons import finished_lessons, lesson_progress, next_lesson, units_passed
from tutor.study.progress.mastery import costliest_habit
from tutor.study.progress.record import count_rounds
from tutor.study.pupils import known_lessons
from tutor.web.unfinished import Begun

JUST_LEFT, STILL_FRESH = timedelta(hours=6), timedelta(days=7)
HABIT_RESTS = timedelta(days=3)
ROUNDS_OF_A_PLAYER = 3


@dataclass(frozen=True)
class Step:
    """`why` heads the title, and `action` is the button."""

    why: str
    title: str
    text: str
    action: str
    href: str


DAILY_DEAL = Step(
    "New today",
    "The deal of the day",
    "One round on your own. Then see how the bots did with your cards.",
    "See today’s deal",
    "/daily",
)
A_GAME = Step(
    "All caught up", "Play for the fun of it", "Nothing is waiting today.", "Set up a game", "/play"
)


def next_step(learner: Learner, begun: Sequence[Begun], has_deal: bool, now: datetime) -> Step:
    """`begun` has the last left first. `has_deal` says that today's is still to be played."""
    return next(filter(None, _by_urgency(learner, begun, has_deal, now)))


def _by_urgency(
    learner: Learner, begun: Sequence[Begun], has_deal: bool, now: datetime
) -> Iterator[Step | None]:
    """A game can last for weeks, so only one that was just left goes before what is due."""
    is_set_done = len(daily_results(learner, now)) >= DAILY_TASKS
    yield _carry_on(begun, now - JUST_LEFT)
    yield None if is_set_done else _due(learner, now)
    yield _carry_on(begun, now - STILL_FRESH)
    yield _habit(learner, now)
    yield _lesson(learner)
    yield DAILY_DEAL if has_deal else None
    yield None if is_set_done else _practice("Keep sharp", "Puzzles that suit how you play.")
    yield A_GAME


def _carry_on(begun: Sequence[Begun], since: datetime) -> Step | None:
    if not begun or (last := begun[0]).left_at < since:
        return None
    action = "Continue your game" if last.is_full_game else "Carry on"
    return Step("Where you left off", last.title, f"{last.place}.", action, last.href)


def _due(learner: Learner, now: datetime) -> Step | None:
    """The ideas are not named: that would give the answers away, and may use a new word."""
    if not (due := len(due_drills(learner, now))):
        return None
    ideas = "An idea from your games is" if due == 1 else "Some ideas from your games are"
    return _practice("Ready for another look", f"{ideas} back for a second try.")


def _practice(why: str, text: str) -> Step:
    text += " It takes about five minutes."
    return Step(why, "Today’s practice", text, "Start practising", "/train/today")


def _habit(learner: Learner, now: datetime) -> Step | None:
    """Its lesson comes first. Once worked on, it makes way for the course for a few days."""
    habit, course = costliest_habit(learner), site_course()
    if habit is None or not habit.is_repeated:
        return None
    why, idea = "Your quickest gain", habit.concept
    cost = f"has cost you about {counted(round(habit.points), 'point')} lately."
    lesson = course.lessons.get(idea.lesson)
    if lesson and lesson.slug not in known_lessons(course, learner):
        text = f"This lesson has an idea that {cost}"
        return Step(why, lesson.title, text, "Start the lesson", lesson_url(lesson))
    last = last_practised(learner, idea.slug)
    if last and now - last < HABIT_RESTS:
        return None
    href = f"/train/puzzles?theme={idea.slug}"
    return Step(why, idea.name, f"Missing this idea {cost}", "Practise it", href)


def _lesson(learner: Learner) -> Step | None:
    course, finished = site_course(), finished_lessons(learner)
    lesson = next_lesson(course, learner)
    has_begun = any(each.slug in finished for each in built_in_course().everything)
    has_only_played = not has_begun and count_rounds(learner) >= ROUNDS_OF_A_PLAYER
    is_sent_back = lesson and list(UNITS).index(lesson.unit) < units_passed(course, finished)
    if has_only_played or (is_sent_back and PLACEMENT not in finished):
        text = "You already play. A short test lets you skip the lessons that you do not need."
        return Step(
            "Your place in the course", "Find your level", text, "Take the test", "/placement"
        )
    if lesson is None:
        return None
    kind = "test" if lesson.is_test else "lesson"
    action = "Carry on" if lesson.slug in lesson_progress(learner) else f"Start the {kind}"
    why = f"Next {kind} · {UNITS[lesson.unit]}"
    return Step(why, lesson.title, lesson.summary, action, lesson_url(lesson))
