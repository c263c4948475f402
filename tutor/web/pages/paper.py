"""Pages to print: a lesson, a deal, a sheet of puzzles and the rules."""

from flask import Blueprint, render_template, request

from tutor.course.catalogue import site_course
from tutor.course.lesson import PLACEMENT
from tutor.course.puzzles import theme_names
from tutor.errors import BadInput, NotFound, quoted
from tutor.formats.share_code import unpack_hand
from tutor.game.cards import RANKS
from tutor.game.words import SUIT_NAMES, SUIT_SYMBOLS, card_name
from tutor.people.classes.limits import LONGEST_TITLE
from tutor.store.database import db
from tutor.store.settings import settings_of
from tutor.study.lessons import pass_mark
from tutor.study.tasks import checked_theme
from tutor.web.context import analyst
from tutor.web.lesson_page import find_lesson, printed
from tutor.web.paper.deal_sheet import deal_sheet
from tutor.web.paper.problems import exercise_problem, puzzle_problem
from tutor.web.paper.puzzle_sheets import puzzle_sheets
from tutor.web.paper.rules_sheet import rules_sheet
from tutor.web.visitor import current_learner

blueprint = Blueprint("paper", __name__, url_prefix="/print")
blueprint.add_app_template_filter(card_name)

NO_DEAL = (
    "This link does not hold all four hands, so there is no deal to print. "
    "It may be cut short: ask for it again, and copy all of it."
)


@blueprint.get("/lessons/<slug>")
def lesson(slug: str) -> str:
    course = site_course()
    shown = find_lesson(slug, is_test=slug in course.tests)
    plays_jack = settings_of(current_learner()).rules.jack_of_diamonds
    # Playing a goal out may wait for the coach, and a wait must hold no connection.
    db.session.commit()
    problems = {
        name: exercise_problem(exercise, analyst().verdict, plays_jack)
        for name, exercise in shown.exercises.items()
    }
    return render_template(
        "paper/lesson.html",
        course=course,
        lesson=shown,
        steps=[(printed(step.blocks), step.exercise) for step in shown.steps],
        problems=problems,
        pass_mark=pass_mark(shown) if shown.is_test and slug != PLACEMENT else None,
    )


@blueprint.get("/deal/<code>")
def deal(code: str) -> str:
    try:
        hand = unpack_hand(code)
    except BadInput as error:
        raise BadInput(error.code, NO_DEAL) from error
    suits = [(suit, SUIT_SYMBOLS[suit], f"{SUIT_NAMES[suit]}s") for suit in "SHDC"]
    title = request.args.get("title", "")[:LONGEST_TITLE]
    return render_template(
        "paper/deal.html", deal=deal_sheet(hand), title=title, suits=suits, ranks=RANKS[::-1]
    )


@blueprint.get("/puzzles")
def puzzles() -> str:
    theme, asked = request.args.get("theme", ""), request.args.get("sheet", "").strip() or "1"
    sheets = puzzle_sheets(theme and checked_theme(theme))
    numbers = {str(number): number for number in range(1, len(sheets) + 1)}
    if asked not in numbers:
        problem = f"There is no sheet {quoted(asked)}. The last one is sheet {len(sheets)}."
        raise NotFound("not_found", problem)
    return render_template(
        "paper/puzzles.html",
        theme=theme,
        themes=theme_names(),
        number=numbers[asked],
        count=len(sheets),
        problems=[puzzle_problem(puzzle) for puzzle in sheets[numbers[asked] - 1]],
    )


@blueprint.get("/rules")
def rules() -> str:
    sheet = rules_sheet(settings_of(current_learner()).rules)
    return render_template("paper/rules.html", rules=sheet)
