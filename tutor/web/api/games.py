"""Playing a game. Each change is loaded, decided, saved and presented, in that order."""

from dataclasses import dataclass, fields
from typing import Annotated, Literal

from flask import Blueprint, request
from flask.typing import ResponseReturnValue
from pydantic import Field, StrictBool, StrictInt

from tutor.advisor.opponents import SEEDS
from tutor.coach.prompting import plan_steps
from tutor.errors import BadInput, Refusal, quoted
from tutor.game.cards import parse_cards
from tutor.game.deal import Deal, parse_deal, random_deal
from tutor.game.hand import Hand
from tutor.game.levels import parse_level
from tutor.game.rules import Rules, parse_rules
from tutor.game.seats import Direction, parse_direction
from tutor.play import deciding
from tutor.play.loading import finished_hand, load_game
from tutor.play.reviews import stored_review
from tutor.play.saving import save_answer_given, save_change, save_help, save_start
from tutor.play.starting import start_game
from tutor.play.state import Change, GameState, MovedOn
from tutor.store.settings import settings_of
from tutor.study.lessons import has_moon_limit
from tutor.validation import parsed_by
from tutor.web.admission import dear
from tutor.web.bodies import Cards, body_as, json_body
from tutor.web.context import analyst, now, services
from tutor.web.game_json import GameJson, present_game
from tutor.web.hint_json import present_hint
from tutor.web.read_json import present_read
from tutor.web.visitor import current_learner, ensure_learner, own, own_game

blueprint = Blueprint("games_api", __name__, url_prefix="/api/games")


@dataclass
class NewGameBody:
    level: Annotated[str, parsed_by(parse_level)] | None = None
    rules: Annotated[Rules, parsed_by(parse_rules)] | None = None
    deal: Annotated[Deal, parsed_by(parse_deal)] | None = None
    direction: Annotated[Direction, parsed_by(parse_direction)] | None = None
    seed: Annotated[
        Annotated[StrictInt, Field(ge=0, lt=SEEDS)] | None,
        Field(description=f"a whole number from 0 to {SEEDS - 1:,}"),
    ] = None


@dataclass
class VersionBody:
    version: StrictInt


@dataclass
class MoveBody:
    cards: Cards
    guard: Annotated[StrictBool | Literal["guided"] | None, Field(description="true or false")] = (
        None
    )


@dataclass
class UndoBody:
    turn: Annotated[StrictInt | None, Field(description="a whole number")] = None


@blueprint.post("/<game_id>/moves")
def move(game_id: str) -> ResponseReturnValue:
    game, body = _load_at_version(game_id), body_as(MoveBody)
    change = deciding.decide_move(analyst(), game, body.cards, body.guard)
    game = save_change(game, change, now())
    verdict = None if game.is_sealed else change.moves[0].verdict.to_json()
    return {**present_game(game), "verdict": verdict, "held": change.is_stopped}


@blueprint.post("/<game_id>/answer")
def answer(game_id: str) -> GameJson:
    game = _load_at_version(game_id)
    if not game.stopped:
        raise Refusal("wrong_phase", "No move has been stopped here, so there is no question.")
    return present_game(save_answer_given(game, now()))


@blueprint.post("/<game_id>/undo")
def undo(game_id: str) -> GameJson:
    game = _load_at_version(game_id)
    return _saved(game, deciding.decide_undo(game, body_as(UndoBody).turn))


@blueprint.post("/<game_id>/finish")
def finish(game_id: str) -> GameJson:
    game = _load_at_version(game_id)
    return _saved(game, deciding.decide_finish(analyst(), game))


@blueprint.post("/<game_id>/moon")
def moon(game_id: str) -> GameJson:
    game = _load_at_version(game_id)
    return _saved(game, deciding.decide_moon(game, json_body().get("choice")))


@blueprint.post("/<game_id>/next")
def next_hand(game_id: str) -> GameJson:
    game = _load_at_version(game_id)
    return _saved(game, deciding.decide_next_hand(analyst(), game, services().rng))


@blueprint.post("")
def create() -> tuple[GameJson, int]:
    _refuse_unknown_fields()
    body, learner = body_as(NewGameBody), current_learner()
    settings = settings_of(learner)
    rules = body.rules or settings.rules
    deal = body.deal or random_deal(services().rng)
    hand = Hand(deal, body.direction or rules.directions[0], rules)
    level = body.level or settings.level
    start = start_game(services(), hand, level, has_moon_limit(learner), body.seed)
    return present_game(save_start(ensure_learner(), start, now())), 201


@blueprint.get("/<game_id>")
def show(game_id: str) -> GameJson:
    return present_game(own(load_game, game_id))


@blueprint.get("/<game_id>/hint")
@dear
def hint(game_id: str) -> ResponseReturnValue:
    game, text = _load_to_ask(game_id), request.args.get("tried")
    tried = None if text is None else parse_cards(text.split(","), "tried")
    assessment, verdict = deciding.decide_hint(analyst(), game, tried)
    save_help(game)
    return {**assessment.to_json(verdict), "told": present_hint(assessment, verdict, game.pupil)}


@blueprint.get("/<game_id>/plan")
@dear
def plan(game_id: str) -> ResponseReturnValue:
    game = _load_to_ask(game_id)
    steps = plan_steps(deciding.decide_plan(analyst(), game), game.pupil)
    save_help(game)
    return {"steps": [step.to_json() for step in steps]}


@blueprint.get("/<game_id>/read")
@dear
def read(game_id: str) -> ResponseReturnValue:
    """Internal, for the tracker. It has only the learner's view to go on."""
    game = _load_to_ask(game_id)
    return present_read(game.view, game.setup.terms.opponents)


@blueprint.get("/<game_id>/hands/<int:number>/review")
def review(game_id: str, number: int) -> ResponseReturnValue:
    return stored_review(finished_hand(own_game(game_id), number)).to_json()


def _load_at_version(game_id: str) -> GameState:
    game = own(load_game, game_id)
    if body_as(VersionBody).version != game.version:
        raise MovedOn
    return game


def _load_to_ask(game_id: str) -> GameState:
    game = own(load_game, game_id)
    game.check_not_sealed()
    if "version" in request.args and request.args.get("version", type=int) != game.version:
        raise MovedOn
    return game


def _saved(game: GameState, change: Change) -> GameJson:
    return present_game(save_change(game, change, now()))


def _refuse_unknown_fields() -> None:
    """A misspelt field would otherwise start another game than was meant. Null is no field."""
    known = [field.name for field in fields(NewGameBody)]
    for name, value in json_body().items():
        if name not in known and value is not None:
            message = f"A new game takes {', '.join(known)}, but not {quoted(name)}."
            raise BadInput("bad_request", message)
