"""Internal, for the site's own pages: starting a replay or a lesson's practice hand."""

from dataclasses import dataclass

from flask import Blueprint
from flask.typing import ResponseReturnValue
from pydantic import StrictInt

from tutor.errors import BadInput, NotFound
from tutor.formats.share_code import unpack
from tutor.game.cards import HAND_SIZE
from tutor.game.seated import at_turn
from tutor.play.loading import finished_hand
from tutor.play.reviews import seated_hand
from tutor.play.saving import save_start
from tutor.play.starting import Start, start_practice, start_replay, start_shared
from tutor.store.settings import settings_of
from tutor.study.lessons import has_met_moment, has_moon_limit
from tutor.web.bodies import body_as
from tutor.web.context import now, services
from tutor.web.lesson_page import find_lesson
from tutor.web.visitor import current_learner, ensure_learner, own_game

blueprint = Blueprint("side_games_api", __name__)


@dataclass
class ReplayBody:
    turn: StrictInt


@blueprint.post("/api/games/<game_id>/hands/<int:number>/replay")
def from_stored_hand(game_id: str, number: int) -> ResponseReturnValue:
    stored = finished_hand(own_game(game_id), number)
    hand = at_turn(seated_hand(stored), _turn()).hand
    return _started(start_replay(services(), hand, stored.game.setup))


@blueprint.post("/api/deals/<code>/replay")
def from_link(code: str) -> ResponseReturnValue:
    seated = unpack(code)
    position = at_turn(seated, _turn()) if seated.hand.is_over else seated
    level = settings_of(current_learner()).level
    return _started(start_shared(services(), position, level))


@blueprint.post("/api/lessons/<slug>/practice")
def practice(slug: str) -> ResponseReturnValue:
    lesson, learner = find_lesson(slug), current_learner()
    if lesson.practice is None:
        raise NotFound("not_found", "This lesson has no practice hand.")
    moon_limit, points_out = has_moon_limit(learner), not has_met_moment(learner, lesson)
    return _started(start_practice(services(), lesson, lesson.practice, moon_limit, points_out))


def _started(start: Start) -> ResponseReturnValue:
    game = save_start(ensure_learner(), start, now())
    return {"id": game.id, "url": f"/games/{game.id}"}, 201


def _turn() -> int:
    turn = body_as(ReplayBody).turn
    if not 0 <= turn <= HAND_SIZE:
        raise BadInput("bad_request", f'"turn" is 0 for the start, or a trick up to {HAND_SIZE}.')
    return turn
