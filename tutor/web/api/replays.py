"""Internal, for the site's own pages: a new side game from a point in a hand."""

from flask import Blueprint

from tutor.errors import BadInput
from tutor.formats.share_code import unpack
from tutor.game.cards import HAND_SIZE
from tutor.game.seated import at_turn
from tutor.play.games import finished_hand
from tutor.play.reviews import replay_position, replay_stored
from tutor.store.models import Game
from tutor.store.settings import settings_of
from tutor.web.bodies import json_body, whole_number
from tutor.web.context import services
from tutor.web.visitor import current_learner, ensure_learner, own_game

blueprint = Blueprint("replays_api", __name__)


@blueprint.post("/api/games/<game_id>/hands/<int:number>/replay")
def from_stored_hand(game_id: str, number: int) -> tuple[dict[str, str], int]:
    stored = finished_hand(own_game(game_id), number)
    return _started(replay_stored(services(), ensure_learner, stored, _turn()))


@blueprint.post("/api/deals/<code>/replay")
def from_link(code: str) -> tuple[dict[str, str], int]:
    seated = unpack(code)
    position = at_turn(seated, _turn()) if seated.hand.is_over else seated
    level = settings_of(current_learner()).level
    return _started(replay_position(services(), ensure_learner, position, level))


def _started(game: Game) -> tuple[dict[str, str], int]:
    return {"id": game.id, "url": f"/games/{game.id}"}, 201


def _turn() -> int:
    turn = whole_number(json_body(), "turn")
    if not 0 <= turn <= HAND_SIZE:
        raise BadInput("bad_request", f'"turn" is 0 for the start, or a trick up to {HAND_SIZE}.')
    return turn
