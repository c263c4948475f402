"""What stands beside the table in a side game: its title, its goal and its result."""

from contextlib import suppress
from typing import NotRequired, TypedDict

from tutor.analyst.analyst import Analyst
from tutor.course.catalogue import site_course
from tutor.course.lesson import Lesson, Practice
from tutor.course.practice import chance_by_rule, is_moment, moment_turns
from tutor.course.practice_result import GoalResult, goal_result
from tutor.errors import Busy
from tutor.game.seats import LEARNER, SEAT_NAMES
from tutor.play.state import GameState
from tutor.store.setup import CoachMode, Kind


class Link(TypedDict):
    label: str
    href: str
    post: NotRequired[bool]


class GoalJson(TypedDict):
    """`turn` is where the review should open: a trick, or 0 for the pass."""

    met: bool | None
    text: str
    turn: int | None


class SideJson(TypedDict, total=False):
    """`joined_at` is the learner's first trick, where earlier ones were played for them.

    A duplicate deal has a `coach_mode`, which goes before the learner's own.
    """

    kind: Kind
    coach_mode: CoachMode | None
    graded: bool
    title: str
    goal: str
    joined_at: int
    note: str
    result: GoalJson
    links: list[Link]


def describe_side_game(analyst: Analyst, game: GameState) -> SideJson | None:
    """None for a full game."""
    setup = game.setup
    if not setup.is_side_game:
        return None
    if setup.is_duplicate:
        return _duplicate(game)
    side = _practice(analyst, game) if setup.kind is Kind.PRACTICE else _replay(game)
    return SideJson(kind=setup.kind, graded=setup.is_graded) | side


def _duplicate(game: GameState) -> SideJson:
    setup = game.setup
    href = f"/daily/{game.id}" if setup.is_daily else f"/classes/tasks/{setup.tag['task']}"
    result = Link(label="See how you compare", href=href)
    way_back = [] if setup.is_daily else [Link(label="Your set work", href="/classes")]
    return _joined(game) | {
        "kind": setup.kind,
        "coach_mode": setup.coach_mode,
        "graded": True,
        "title": "Deal of the day" if setup.is_daily else setup.tag["title"],
        "goal": setup.tag.get("goal") or "Take as few points as you can.",
        "links": [result] if game.match.hand.is_over else way_back,
    }


def _joined(game: GameState) -> SideJson:
    first_turn = min(game.verdicts, default=game.view.turn_number)
    return {"joined_at": first_turn} if first_turn > 1 else {}


def _replay(game: GameState) -> SideJson:
    goal = "Try your own way. This round does not count towards your progress."
    if (seat := game.setup.tag.get("seat", LEARNER)) != LEARNER:
        goal += f" The table is turned, so that you hold {SEAT_NAMES[seat]}'s cards as South."
    return {"title": "Replay", "goal": goal, "links": [{"label": "Play a game", "href": "/play"}]}


def practice_result(game: GameState) -> GoalResult | None:
    """Of a practice hand that is over."""
    lesson, hand = _lesson_of(game), game.match.hand
    if lesson is None or lesson.practice is None or not hand.is_over:
        return None
    return goal_result(lesson.practice, hand, game.first_tries, game.options)


def _lesson_of(game: GameState) -> Lesson | None:
    """A game outlives its lesson if a teacher removes the file."""
    is_practice = game.setup.kind is Kind.PRACTICE
    return site_course().lessons.get(game.setup.tag.get("lesson", "")) if is_practice else None


def _practice(analyst: Analyst, game: GameState) -> SideJson:
    lesson = _lesson_of(game)
    if lesson is None or lesson.practice is None:
        return {"title": "Practice round", "links": [{"label": "The course", "href": "/lessons"}]}
    practice = lesson.practice
    side: SideJson = {"title": lesson.title, "goal": practice.goal}
    if result := practice_result(game):
        side["result"] = {"met": result.met, "text": result.text, "turn": result.turn}
        side["links"] = [
            {"label": "Another hand", "href": f"/api/lessons/{lesson.slug}/practice", "post": True},
            {"label": "Carry on with the course", "href": f"/lessons/{lesson.slug}/next"},
        ]
        if not practice.concepts:
            side["links"].reverse()
        return side
    side |= _joined(game)
    if game.setup.tag.get("points_out") and _is_first_moment(analyst, practice, game):
        side["note"] = practice.moment
    return side


def _is_first_moment(analyst: Analyst, practice: Practice, game: GameState) -> bool:
    view = game.view
    if not practice.concepts or (practice.rule and not chance_by_rule(practice, view)):
        return False
    if moment_turns(practice, game.match.hand, game.options):
        return False
    # The table can do without the note, so a busy site still shows the game.
    with suppress(Busy):
        return is_moment(practice, view, analyst.assess(view, game.setup.terms).options)
    return False
