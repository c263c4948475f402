"""Starting a game, the table and the settings."""

from flask import Blueprint, render_template

from tutor.game.rule_sets import RULE_SETS
from tutor.game.rules import TARGETS
from tutor.play.loading import load_game, unfinished_game
from tutor.web.game_json import present_game
from tutor.web.visitor import current_learner, own

blueprint = Blueprint("play", __name__)


@blueprint.get("/play")
def new_game() -> str:
    return _with_rules_form("play.html")


@blueprint.get("/games/<game_id>")
def table(game_id: str) -> str:
    return render_template("game.html", game=present_game(own(load_game, game_id)))


@blueprint.get("/settings")
def settings() -> str:
    return _with_rules_form("settings.html")


def _with_rules_form(template: str) -> str:
    game = unfinished_game(current_learner())
    return render_template(template, game=game, targets=TARGETS, rule_sets=RULE_SETS)
