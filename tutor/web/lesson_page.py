"""Lessons as a page shows them: text with its terms linked, and exercises on the table."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from flask import get_template_attribute
from markupsafe import Markup

from tutor.course.catalogue import site_course
from tutor.course.figures import Figure, Gain
from tutor.course.glossary import TermLinker
from tutor.course.history import PASS, TRICKS, history_lines
from tutor.course.lesson import Exercise, Lesson, Question
from tutor.course.markup import Block, Picture, Prose
from tutor.course.questions import answer_name, is_about_other_table
from tutor.errors import NotFound
from tutor.game.levels import GOOD
from tutor.game.seats import HOLD
from tutor.web.card_markup import card_text
from tutor.web.charts import Point, bar_chart
from tutor.web.table_state import table_state, view_only_state


def find_lesson(slug: str, is_test: bool = False) -> Lesson:
    course = site_course()
    if lesson := (course.tests if is_test else course.lessons).get(slug):
        return lesson
    raise NotFound("not_found", f"There is no such {'test' if is_test else 'lesson'}.")


def rendered(blocks: Iterable[Block], linker: TermLinker) -> Markup:
    return Markup("").join(_rendered(block, linker) for block in blocks)


def printed(blocks: Iterable[Block]) -> Markup:
    """With no terms linked, and no words about tapping."""
    on_paper = (replace(b, html=b.on_paper) if isinstance(b, Prose) else b for b in blocks)
    return rendered(on_paper, TermLinker({}))


def _rendered(block: Block, linker: TermLinker) -> Markup:
    if isinstance(block, Picture):
        return Markup(get_template_attribute("course/parts.html", "picture")(block))
    if isinstance(block, Figure):
        points = [Point(label, share, f"{share:.0f}%") for label, share in block.percents.items()]
        chart = bar_chart(block.title, points, block.x_name, block.y_name, top=100)
        return Markup(get_template_attribute("course/parts.html", "figure")(chart, block.rounds))
    if isinstance(block, Gain):
        return Markup(get_template_attribute("course/parts.html", "gain")(block))
    return card_text(Markup(linker.link(block.html)))


def _history(exercise: Exercise) -> dict[str, Any]:
    view, parts = exercise.position.view, exercise.history
    there_is = {PASS: bool(view.passed), TRICKS: view.trick_number > 1}
    return {
        "lines": list(history_lines(view, parts)),
        "lists_tricks": there_is[TRICKS] and TRICKS in parts,
        "has_more": any(is_there and part not in parts for part, is_there in there_is.items()),
    }


def exercise_json(exercise: Exercise) -> dict[str, Any]:
    """All that the page needs to pose it. The answer stays on the server."""
    view = exercise.position.view
    state = table_state(view, exercise.prompt)
    choices = []
    if isinstance(exercise, Question):
        state = view_only_state(view, exercise.prompt)
        state["show_winner"] = not exercise.ask.startswith("trick-")
        choices = [{"answer": choice, "label": answer_name(choice)} for choice in exercise.choices]
    return {
        "name": exercise.name,
        "table": state,
        "choices": choices,
        "opponents": getattr(exercise, "opponents", GOOD),
        "history": _history(exercise) if "history" in exercise.show else None,
        "has_seats": not (isinstance(exercise, Question) and is_about_other_table(exercise.ask)),
        # "No pass" would puzzle a learner who has yet to hear of passing.
        "has_direction": view.direction != HOLD or not getattr(exercise, "by_rules", False),
        "display": {
            "points": "points" in exercise.show,
            "facts": "facts" in exercise.show,
            "totals": any(view.scores),
        },
    }
