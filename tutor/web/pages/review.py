"""A learner's own past: the list of rounds, the review of one, and the summary of a game."""

from flask import Blueprint, render_template, url_for

from tutor.coach.pupil import Pupil
from tutor.coach.review.hand_review import turn_name
from tutor.coach.review.summary import CostlyIdea, summarise
from tutor.coach.telling import cost_in_words, explain
from tutor.course.catalogue import site_course
from tutor.days import day_of
from tutor.english import counted
from tutor.errors import Stale
from tutor.game.scoring import by_seat
from tutor.game.seats import SEAT_NAMES
from tutor.game.words import card_names
from tutor.play.loading import finished_hand, state_of
from tutor.play.reviews import past_games, stored_review, tally_of
from tutor.play.sharing import kept_back_for
from tutor.play.side_games import describe_side_game
from tutor.web.admission import dear
from tutor.web.charts import Point, bar_chart, number
from tutor.web.context import analyst, now
from tutor.web.paging import page_number
from tutor.web.review_page import review_context, ungraded_context
from tutor.web.visitor import current_learner, current_pupil, own_game

blueprint = Blueprint("review", __name__)
blueprint.add_app_template_filter(card_names)
blueprint.add_app_template_filter(counted)
blueprint.add_app_template_filter(number)
blueprint.add_app_template_filter(SEAT_NAMES.__getitem__, "seat_name")
blueprint.add_app_template_filter(tally_of)
blueprint.add_app_template_filter(turn_name)
blueprint.add_app_template_global(cost_in_words)
blueprint.add_app_template_global(explain)

GAMES_A_PAGE = 10
MOST_IDEAS = 5


@blueprint.get("/games")
@dear
def past_rounds() -> str:
    page = page_number()
    games = past_games(current_learner(), (page - 1) * GAMES_A_PAGE, GAMES_A_PAGE + 1)
    shown = games[:GAMES_A_PAGE]
    return render_template(
        "review/past.html",
        games=shown,
        page=page,
        has_older=len(games) > GAMES_A_PAGE,
    )


@blueprint.get("/games/<game_id>/hands/<int:number>")
def hand(game_id: str, number: int) -> str:
    game = own_game(game_id)
    review = stored_review(finished_hand(game, number))
    pupil = current_pupil()
    hindsight_url = url_for("board_api.stored_hindsight", game_id=game_id, number=number)
    is_graded = game.setup.is_graded
    return render_template(
        "review/stored.html",
        game=game,
        number=number,
        kept_back_for=kept_back_for(game, day_of(now())),
        replay_url=url_for("side_games_api.from_stored_hand", game_id=game_id, number=number),
        **(
            review_context(review, pupil, hindsight_url)
            if is_graded
            else ungraded_context(review, pupil)
        ),
        side=describe_side_game(analyst(), state_of(game)) or {},
    )


@blueprint.get("/games/<game_id>/summary")
@dear
def summary(game_id: str) -> str:
    game = own_game(game_id)
    if not game.finished_at:
        raise Stale("game_not_over", "The summary opens when this game is over.")
    found = summarise([stored_review(stored) for stored in game.hands])
    pupil = current_pupil()
    ideas = [_idea_bar(idea, pupil) for idea in found.ideas[:MOST_IDEAS] if idea.tally.cost]
    return render_template(
        "review/summary.html",
        game=game,
        totals=by_seat(game.match.totals),
        summary=found,
        pupil=pupil,
        chart=bar_chart("What each idea cost you", ideas, "Idea", "Cost") if ideas[1:] else None,
        lesson=site_course().lessons.get(found.ideas[0].concept.lesson) if found.ideas else None,
    )


def _idea_bar(idea: CostlyIdea, pupil: Pupil) -> Point:
    tally = idea.tally
    text = f"{cost_in_words(tally.cost, pupil)} in {counted(tally.choices - tally.late, 'move')}"
    name = idea.concept.name + ("" if idea.concept.slug in pupil.met else " (new)")
    return Point(name, tally.cost, text, f"/lessons/{idea.concept.lesson}")
