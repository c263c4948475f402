"""Playing a game."""

from typing import Any

from flask import Blueprint, request

from tutor.advisor.bots import parse_level
from tutor.errors import BadInput, quoted
from tutor.game.cards import parse_cards
from tutor.game.deal import parse_deal, random_deal
from tutor.game.hand import Hand
from tutor.game.rules import parse_rules
from tutor.game.seats import LEARNER, parse_direction
from tutor.play import deciding as play
from tutor.play.games import finished_hand, start_game
from tutor.play.reviews import stored_review
from tutor.store.database import db
from tutor.store.models import Game
from tutor.store.settings import settings_of
from tutor.web.bodies import json_body, required, whole_number
from tutor.web.context import services
from tutor.web.game_json import game_json
from tutor.web.visitor import current_learner, ensure_learner, own_game

blueprint = Blueprint("games_api", __name__, url_prefix="/api/games")

NEW_GAME_FIELDS = ("level", "rules", "deal", "direction")


def game_response(game: Game) -> dict[str, Any]:
    """Saves the game, describes it, and starts on the next advice while the learner thinks."""
    # A side game's description may ask the advisor, which must not happen during a write.
    db.session.commit()
    answer = game_json(services(), game)
    if answer["legal"]:
        services().advise_ahead(game.current.hand.view(LEARNER), game.moon_limit)
    return answer


@blueprint.post("")
def create() -> tuple[dict[str, Any], int]:
    given = {field: value for field, value in json_body().items() if value is not None}
    if unknown := [field for field in given if field not in NEW_GAME_FIELDS]:
        known = ", ".join(NEW_GAME_FIELDS)
        raise BadInput("bad_request", f"A new game takes {known}, but not {quoted(unknown[0])}.")
    settings = settings_of(current_learner())
    level = parse_level(given.get("level", settings.level))
    rules = parse_rules(given["rules"]) if "rules" in given else settings.rules
    direction = parse_direction(given.get("direction", rules.directions[0]))
    deal = parse_deal(given["deal"]) if "deal" in given else random_deal(services().rng)
    game = start_game(services(), ensure_learner, Hand(deal, direction, rules), level)
    return game_response(game), 201


@blueprint.get("/<game_id>")
def show(game_id: str) -> dict[str, Any]:
    return game_response(own_game(game_id))


@blueprint.post("/<game_id>/moves")
def move(game_id: str) -> dict[str, Any]:
    # Refusing before anything is read keeps an overloaded server's time for the moves it takes.
    services().queue.check_room()
    game, body = _game_to_change(game_id)
    cards = parse_cards(required(body, "cards"), "cards")
    verdict, held = play.make_move(services(), game, cards, _parse_guard(body.get("guard")))
    return game_response(game) | {"verdict": verdict.to_json(), "held": held}


@blueprint.get("/<game_id>/hint")
def hint(game_id: str) -> dict[str, Any]:
    game, text = own_game(game_id), request.args.get("tried")
    if "version" in request.args:
        play.check_version(game, request.args.get("version", 0, type=int))
    tried = None if text is None else parse_cards(text.split(","), "tried")
    advice, verdict = play.take_hint(services(), game, tried)
    return advice.to_json() | ({"verdict": verdict.to_json()} if verdict else {})


@blueprint.post("/<game_id>/undo")
def undo(game_id: str) -> dict[str, Any]:
    game, body = _game_to_change(game_id)
    play.undo(services(), game, None if body.get("turn") is None else whole_number(body, "turn"))
    return game_response(game)


@blueprint.post("/<game_id>/finish")
def finish(game_id: str) -> dict[str, Any]:
    game, _ = _game_to_change(game_id)
    play.finish_hand(services(), game)
    return game_response(game)


@blueprint.post("/<game_id>/moon")
def moon(game_id: str) -> dict[str, Any]:
    game, body = _game_to_change(game_id)
    play.score_moon(services(), game, body.get("choice"))
    return game_response(game)


@blueprint.post("/<game_id>/next")
def next_hand(game_id: str) -> dict[str, Any]:
    game, _ = _game_to_change(game_id)
    play.deal_next_hand(services(), game)
    return game_response(game)


@blueprint.get("/<game_id>/hands/<int:number>/review")
def review(game_id: str, number: int) -> dict[str, Any]:
    return stored_review(finished_hand(own_game(game_id), number)).to_json()


def _game_to_change(game_id: str) -> tuple[Game, dict[str, Any]]:
    game, body = own_game(game_id), json_body()
    play.check_version(game, whole_number(body, "version"))
    return game, body


def _parse_guard(value: object) -> play.Guard:
    if value == "guided":
        return "guided"
    if value is None or isinstance(value, bool):
        return bool(value)
    raise BadInput("bad_request", f'"guard" must be true or false, not {quoted(value)}.')
