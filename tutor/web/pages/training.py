"""The training page, and the four ways to practise."""

from flask import Blueprint, render_template, request, url_for

from tutor.coach.catalogue import CONCEPTS, Concept
from tutor.course.lesson import EXPERT_UNIT, UNITS
from tutor.course.puzzles import shipped_puzzles, theme_names
from tutor.study.attempts import current_rating, puzzles_seen, rating_history
from tutor.study.counting import counting_level
from tutor.study.daily import DAILY_TASKS, daily_results
from tutor.study.drills import all_drills, days_until_due, is_due
from tutor.study.tasks import checked_theme, ideas_to_work_on
from tutor.web.admission import dear
from tutor.web.context import services
from tutor.web.training_words import AREA_NAMES, back_in
from tutor.web.visitor import current_learner

blueprint = Blueprint("training", __name__)


@blueprint.get("/train")
@dear
def overview() -> str:
    learner, now = current_learner(), services().now()
    drills, seen, weak = all_drills(learner), puzzles_seen(learner), ideas_to_work_on(learner)
    schedule: dict[str, list[Concept]] = {}
    for drill in drills:
        schedule.setdefault(back_in(days_until_due(drill, now)), []).append(CONCEPTS[drill.concept])
    tried: dict[str, list[bool]] = {}
    for puzzle in shipped_puzzles().values():
        for theme in puzzle.themes:
            tried.setdefault(theme, []).append(puzzle.id in seen)
    names = theme_names()
    areas: dict[str, list[tuple[str, str, list[bool]]]] = {}
    for slug in filter(tried.__contains__, names):
        area = AREA_NAMES[CONCEPTS[slug].area] if slug in CONCEPTS else UNITS[EXPERT_UNIT]
        areas.setdefault(area, []).append((slug, names[slug], tried[slug]))
    return render_template(
        "training/overview.html",
        daily_tasks=DAILY_TASKS,
        done=daily_results(learner, now),
        due=sum(is_due(drill, now) for drill in drills),
        waiting=sum(drill.waiting for drill in drills),
        schedule=schedule,
        weakest=CONCEPTS[weak[0]] if weak else None,
        rating=round(current_rating(rating_history(learner))) if seen else None,
        puzzle_count=len(shipped_puzzles()),
        counting_level=counting_level(learner),
        areas=areas,
    )


@blueprint.get("/train/today")
def today() -> str:
    return _tasks_page("Today’s practice", url_for("training_api.today"), DAILY_TASKS)


@blueprint.get("/train/mistakes")
def mistakes() -> str:
    return _tasks_page("Your mistakes", url_for("training_api.mistakes"))


@blueprint.get("/train/puzzles")
def puzzles() -> str:
    theme = request.args.get("theme") or None
    title = theme_names()[checked_theme(theme)] if theme else "Puzzles"
    return _tasks_page(title, url_for("training_api.puzzles", theme=theme))


@blueprint.get("/train/counting")
def counting() -> str:
    return _tasks_page("Counting", url_for("training_api.counting"), script="counting.js")


def _tasks_page(
    title: str, source: str, length: int | None = None, script: str = "positions.js"
) -> str:
    tasks = {"source": source, "length": length}
    return render_template("training/tasks.html", title=title, tasks=tasks, script=script)
