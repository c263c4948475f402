"""The progress page."""

import math
from collections.abc import Sequence
from typing import Any

from flask import Blueprint, render_template, url_for

from tutor.course.catalogue import site_course
from tutor.game.levels import LEVELS
from tutor.store.models import Learner
from tutor.study.attempts import (
    COUNTING,
    FIRST_RATING,
    SETTLED_AFTER,
    rating_history,
    tries_solved,
)
from tutor.study.lessons import lessons_done, next_lesson
from tutor.study.progress import mastery as ideas
from tutor.study.progress.ladder import level_at, standing_of
from tutor.study.progress.level import FEWEST_ROUNDS, MOST_HINTS, telling_rounds
from tutor.study.progress.record import Games, Rounds, games_by_level, rounds_of
from tutor.study.progress.trend import MOST_POINTS, grouped
from tutor.study.pupils import knows_the_rules
from tutor.web.admission import dear
from tutor.web.charts import BarChart, LineChart, Point, bar_chart, line_chart
from tutor.web.level_words import ladder_percent, level_sentences
from tutor.web.training_words import AREA_NAMES, trend_sentences
from tutor.web.visitor import current_learner

blueprint = Blueprint("progress", __name__)
blueprint.add_app_template_filter(ladder_percent)


@blueprint.get("/progress")
@dear
def progress() -> str:
    learner = current_learner()
    rounds, games, ratings = rounds_of(learner), games_by_level(learner), rating_history(learner)
    mastery = ideas.mastery(learner)
    return render_template(
        "progress.html",
        rounds=rounds,
        trend=trend_sentences(rounds),
        loss_chart=_loss_chart(rounds.losses),
        habit=ideas.costliest_habit(learner),
        mastery=mastery,
        mastery_charts=_mastery_charts(mastery),
        enough_chances=ideas.ENOUGH_CHANCES,
        games=list(games.values()),
        games_chart=_games_chart(games),
        moons_chart=_moons_chart(rounds),
        ratings=ratings,
        rating_is_settled=len(ratings) >= SETTLED_AFTER,
        rating_chart=_rating_chart(ratings),
        counting=tries_solved(learner, COUNTING),
        lessons=lessons_done(learner),
        up_next=next_lesson(site_course(), learner),
        knows_the_rules=knows_the_rules(learner),
        **_level(learner),
    )


def _level(learner: Learner | None) -> dict[str, Any]:
    rounds = telling_rounds(learner)
    shown = {"levels": LEVELS, "most_hints": MOST_HINTS, "telling_rounds": len(rounds)}
    if len(rounds) < FEWEST_ROUNDS:
        return shown | {"rounds_needed": FEWEST_ROUNDS - len(rounds)}
    standing = standing_of(rounds)
    words, fitting = level_sentences(standing), level_at(standing.place)
    return shown | {"standing": standing, "level_words": words, "fitting": fitting}


def _loss_chart(losses: Sequence[float]) -> LineChart | None:
    if not losses:
        return None
    groups = grouped(losses)
    points = [
        Point(f"{first}" if first == last else f"{first} to {last}", mean, short=f"{last}")
        for first, last, mean in groups
    ]
    if len(groups) == len(losses):
        return line_chart("Points given away, round by round", points, "Round", "Points")
    return line_chart("Points given away, on average", points, "Rounds", "Points a round")


def _rating_chart(ratings: Sequence[float]) -> LineChart | None:
    if not ratings:
        return None
    history = list(enumerate([FIRST_RATING, *ratings]))
    # Counted back from the end, so that the line always finishes on today's rating.
    shown = history[:: -math.ceil(len(history) / MOST_POINTS)][::-1]
    points = [Point(f"{count}", round(rating)) for count, rating in shown]
    return line_chart("Your puzzle rating", points, "Puzzles tried", "Rating", from_zero=False)


def _games_chart(games: dict[str, Games]) -> BarChart | None:
    points = [
        Point(level.title(), 100 * at.won / at.finished, f"{at.won} of {at.finished}")
        for level in LEVELS
        if (at := games.get(level))
    ]
    return bar_chart("Games won", points, "Against", "Won", top=100) if points else None


def _moons_chart(rounds: Rounds) -> BarChart | None:
    points = [Point("You", rounds.own_moons), Point("The other three", rounds.other_moons)]
    if not any(point.value for point in points):
        return None
    return bar_chart("Moons shot", points, "By", "Moons")


def _mastery_charts(mastery: Sequence[ideas.Mastery]) -> list[BarChart]:
    charts = []
    for area, name in AREA_NAMES.items():
        met = [idea for idea in mastery if idea.concept.area == area and idea.met]
        if points := [_mastery_point(idea) for idea in met]:
            charts.append(bar_chart(name, points, "Idea", "Chances taken", top=100))
    return charts


def _mastery_point(idea: ideas.Mastery) -> Point:
    needs_work = idea.is_known and idea.is_weak
    note = " · mastered" if idea.is_mastered else " · needs work" if needs_work else ""
    return Point(
        idea.concept.name,
        100 * idea.taken / idea.met,
        f"{idea.taken} of {idea.met}{note}",
        url_for("training.puzzles", theme=idea.concept.slug),
        marked=needs_work,
    )
