"""The deal of the day: the way in, and the result."""

from datetime import date, timedelta
from typing import Any

from flask import Blueprint, current_app, redirect, render_template
from flask.typing import ResponseReturnValue

from tutor.days import day_of, start_of
from tutor.errors import NotFound
from tutor.play.daily_results import Result, finished_dailies, others_results, try_at
from tutor.play.saving import save_start
from tutor.play.starting import start_daily
from tutor.store.database import db
from tutor.store.models import Game
from tutor.store.settings import settings_of
from tutor.study.lessons import has_moon_limit
from tutor.study.pupils import knows_the_rules
from tutor.web import daily_words
from tutor.web.admission import dear
from tutor.web.context import analyst, now, services, todays_deal
from tutor.web.rule_words import house_rules
from tutor.web.visitor import current_learner, ensure_learner, own_game

blueprint = Blueprint("daily", __name__)
blueprint.add_app_template_filter(daily_words.day_name)
blueprint.add_app_template_filter(daily_words.result_name)

EARLIER_DAYS = 7


@blueprint.get("/daily")
@dear
def today() -> str:
    learner, deal = current_learner(), todays_deal()
    game = try_at(learner, deal)
    if game and game.finished_at:
        return _result_page(game)
    return render_template(
        "daily/start.html",
        game=game,
        knows_the_rules=knows_the_rules(learner),
        has_house_rules=bool(house_rules(settings_of(learner).rules)),
        **_days(deal.day),
    )


@blueprint.post("/daily")
def start() -> ResponseReturnValue:
    """Asking again leads to the same game."""
    learner, deal = current_learner(), todays_deal()
    if game := try_at(learner, deal):
        return redirect("/daily" if game.finished_at else f"/games/{game.id}", 303)
    moon_limit = has_moon_limit(learner)
    db.session.close()
    begun = start_daily(services(), deal, moon_limit)
    return redirect(f"/games/{save_start(ensure_learner(), begun, now()).id}", 303)


@blueprint.get("/daily/<game_id>")
@dear
def result(game_id: str) -> ResponseReturnValue:
    game = own_game(game_id)
    if not game.setup.is_daily:
        raise NotFound("not_found", "This game is not a deal of the day.")
    return _result_page(game) if game.finished_at else redirect(f"/games/{game.id}")


def _result_page(game: Game) -> str:
    played, others = game.match, others_results(game)
    days = _days(date.fromisoformat(game.tag["day"]))
    db.session.close()
    rounds = analyst().bots_in_seat(played.hand.before_pass(), game.setup.opponents)
    mine, bots = Result.of(played), {level: Result.of(match) for level, match in rounds.items()}
    return render_template(
        "daily/result.html",
        game=game,
        mine=mine,
        beside_bots=daily_words.beside_bots(mine, bots),
        bots_chart=daily_words.bots_chart(mine, bots),
        beside_others=daily_words.beside_others(mine, others),
        others_chart=daily_words.others_chart(mine, others),
        shows_others=bool(others) or current_app.config["HOSTING"].is_hosted,
        **days,
    )


def _days(shown: date) -> dict[str, Any]:
    today = day_of(now())
    played = finished_dailies(current_learner(), EARLIER_DAYS + 1)
    return {
        "day": shown,
        "is_today": shown == today,
        "next_deal_at": start_of(today + timedelta(days=1)),
        "other_days": [each for each in played if each[1] != shown][:EARLIER_DAYS],
    }
