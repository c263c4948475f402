"""What stands beside the table in a side game: its title, its goal and its result."""

from contextlib import suppress
from functools import partial
from typing import NotRequired, TypedDict

from tutor.analyst.analyst import Analyst
from tutor.course.catalogue import shipped_course
from tutor.course.lesson import Practice
from tutor.course.practice import judge_practice
from tutor.errors import Busy
from tutor.game.seats import LEARNER, SEAT_NAMES
from tutor.play.state import GameState
from tutor.store.setup import Kind


class Link(TypedDict):
    label: str
    href: str
    post: NotRequired[bool]


class GoalJson(TypedDict):
    met: bool | None
    text: str


class SideJson(TypedDict, total=False):
    kind: Kind
    graded: bool
    title: str
    goal: str
    note: str
    result: GoalJson
    links: list[Link]


def describe_side_game(analyst: Analyst, game: GameState) -> SideJson | None:
    """None for a full game."""
    setup = game.setup
    if not setup.is_side_game:
        return None
    if setup.is_daily:
        return _daily(game)
    side = _practice(analyst, game) if setup.kind is Kind.PRACTICE else _replay(game)
    return SideJson(kind=setup.kind, graded=setup.is_graded) | side


def _daily(game: GameState) -> SideJson:
    result = Link(label="See how you compare", href=f"/daily/{game.id}")
    return {
        "kind": Kind.DAILY,
        "graded": True,
        "title": "Deal of the day",
        "goal": "Take as few points as you can.",
        "links": [] if game.is_sealed else [result],
    }


def _replay(game: GameState) -> SideJson:
    goal = "Try your own way. This round does not count towards your progress."
    if (seat := game.setup.tag.get("seat", LEARNER)) != LEARNER:
        goal += f" The table is turned, so that you hold {SEAT_NAMES[seat]}'s cards as South."
    return {"title": "Replay", "goal": goal, "links": [{"label": "Play a game", "href": "/play"}]}


def _practice(analyst: Analyst, game: GameState) -> SideJson:
    lesson = shipped_course().lessons.get(game.setup.tag.get("lesson", ""))
    # A game outlives its lesson if a teacher removes the file.
    if lesson is None or lesson.practice is None:
        return {"title": "Practice round", "links": [{"label": "The course", "href": "/lessons"}]}
    practice = lesson.practice
    side: SideJson = {"title": lesson.title, "goal": practice.goal}
    if game.match.hand.is_over:
        result = judge_practice(practice, game.first_tries)
        side["result"] = {"met": result.met, "text": result.text}
        side["links"] = [
            {"label": "Another hand", "href": f"/api/lessons/{lesson.slug}/practice", "post": True},
            {"label": "Carry on with the course", "href": f"/lessons/{lesson.slug}/next"},
        ]
        if not practice.concepts:
            side["links"].reverse()
    elif game.setup.tag.get("points_out") and _is_first_moment(analyst, practice, game):
        side["note"] = practice.moment
    return side


def _is_first_moment(analyst: Analyst, practice: Practice, game: GameState) -> bool:
    """An earlier turn that touched the idea with nothing at stake does not use up the note."""
    view = game.view
    if not practice.concepts or view.is_passing != practice.is_passing:
        return False
    touched = {moment.turn for moment in judge_practice(practice, game.first_tries).moments}
    seen = (before.view(LEARNER) for before, _ in game.match.hand.decisions(LEARNER))
    earlier = (each for each in seen if each.turn_number in touched)
    is_moment = partial(analyst.is_moment, practice, terms=game.setup.terms)
    # The table can do without the note, so a busy site still shows the game.
    with suppress(Busy):
        return not any(map(is_moment, earlier)) and is_moment(view)
    return False
