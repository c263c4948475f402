"""Internal, for the site's own pages: the board's questions.

A position is given by its share code, which holds its deal. So nothing here reads or changes a
round in play.
"""

from dataclasses import replace

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from tutor.coach.review.hand_review import HandReview
from tutor.errors import BadInput, NotFound, Refusal
from tutor.formats.share_code import unpack
from tutor.game.assuming import parse_assumed
from tutor.game.cards import Move, parse_cards
from tutor.game.filled_passes import as_known_to
from tutor.game.legality import checked_move
from tutor.game.seated import SeatedHand
from tutor.game.seats import SEATS, parse_seat
from tutor.game.view import View
from tutor.play.loading import finished_hand
from tutor.play.reviews import stored_review
from tutor.web.board import answers
from tutor.web.board.lines import line_of
from tutor.web.board.options import choices_of, option_of
from tutor.web.context import analyst
from tutor.web.read_json import present_read
from tutor.web.visitor import current_pupil, own_game

blueprint = Blueprint("board_api", __name__, url_prefix="/api")


@blueprint.get("/board/<code>/choices")
def choices(code: str) -> ResponseReturnValue:
    seated, view = _decision(code)
    return dict(choices_of(analyst().assess(view, seated.terms).options, current_pupil()))


@blueprint.get("/board/<code>/move")
def move(code: str) -> ResponseReturnValue:
    """The verdict on `cards`, and the play up to the next turn of `home` or, with `all`, anyone."""
    seated, view = _decision(code)
    cards, home, pupil = _move(view, "cards"), _home(seated), current_pupil()
    deciders = SEATS if request.args.get("all") == "true" else (home,)
    moved = replace(seated, hand=seated.hand.after(seated.seat, cards), seat=home)
    reached = HandReview(analyst().play_on(moved, deciders), ())
    return {
        "option": option_of(analyst().verdict(view, cards, seated.terms), pupil),
        "line": line_of(reached, pupil, moved.hand, deciders),
    }


@blueprint.get("/board/<code>/finish")
def finish(code: str) -> ResponseReturnValue:
    seated, _ = _decision(code)
    review = analyst().follow_advice(replace(seated, seat=_home(seated)))
    return dict(line_of(review, current_pupil()))


@blueprint.get("/board/<code>/read")
def read(code: str) -> ResponseReturnValue:
    seated, view = _decision(code)
    return present_read(view, seated.terms.opponents)


@blueprint.get("/board/<code>/suppose")
def suppose(code: str) -> ResponseReturnValue:
    """Each argument places a card, as in `?QS=E`."""
    seated, view = _decision(code)
    if not (assumed := parse_assumed(request.args.to_dict(), view)):
        raise BadInput("bad_request", "Give a card and a player to suppose.")
    found, usual = analyst().suppose(view, seated.terms, assumed)
    options = analyst().assess(view, seated.terms).options
    marked_down = {option.cards for option in options if not option.is_sound}
    return dict(answers.supposed(assumed, found, usual, marked_down, view, current_pupil()))


@blueprint.get("/board/<code>/compare")
def compare(code: str) -> ResponseReturnValue:
    seated, view = _decision(code)
    found = analyst().comparison(view, _move(view, "cards"), _move(view, "better"), seated.terms)
    return dict(answers.shown(found, seated, current_pupil()))


@blueprint.get("/board/<code>/seats/<seat>")
def from_seat(code: str, seat: str) -> ResponseReturnValue:
    """The same play, graded from another chair. A bot is free to go for the moon."""
    seated, seat = unpack(code), parse_seat(seat)
    terms = seated.terms._replace(moon_limit=False)
    review = analyst().review(SeatedHand(as_known_to(seated.hand, seat), seat, terms))
    return dict(line_of(review, current_pupil()))


@blueprint.get("/board/<code>/hindsight")
def hindsight(code: str) -> ResponseReturnValue:
    seated = unpack(code)
    if not seated.hand.is_over:
        raise Refusal("hand_not_over", "That can be asked once the round is over.")
    return _stopping(analyst().review(seated))


@blueprint.get("/games/<game_id>/hands/<int:number>/hindsight")
def stored_hindsight(game_id: str, number: int) -> ResponseReturnValue:
    """What could be known is judged by the verdicts that were given at the time."""
    return _stopping(stored_review(finished_hand(own_game(game_id), number)))


def _stopping(review: HandReview) -> ResponseReturnValue:
    if not (found := analyst().hindsight(review)):
        raise NotFound("not_found", "You took neither the Q♠ nor a moon's points in this round.")
    return dict(answers.stopping(found, review, current_pupil()))


def _decision(code: str) -> tuple[SeatedHand, View]:
    seated = unpack(code)
    if seated.hand.is_over:
        raise Refusal("not_your_turn", "This round is over, so there is nothing to choose.")
    return seated, as_known_to(seated.hand, seated.seat).view(seated.seat)


def _home(seated: SeatedHand) -> str:
    return parse_seat(request.args.get("home", seated.seat))


def _move(view: View, name: str) -> Move:
    return checked_move(view, parse_cards(request.args.get(name, "").split(), name))
