"""Internal, for the site's own pages: questions about a position that no game holds."""

import json

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from tutor.errors import BadInput
from tutor.game.cards import Move, parse_cards
from tutor.game.legality import checked_move
from tutor.game.levels import Terms, parse_opponents
from tutor.game.view import View
from tutor.game.view_parsing import parse_view
from tutor.web.context import analyst
from tutor.web.review_page import tried_json
from tutor.web.review_steps import punishment_steps
from tutor.web.visitor import current_pupil

blueprint = Blueprint("positions_api", __name__)

VIEW_LIMIT = 2000
NO_PUNISHMENT = "The coach found no single deal that shows this cost plainly."


@blueprint.get("/api/positions/verdict")
def verdict() -> ResponseReturnValue:
    view = _view()
    return tried_json(analyst().verdict(view, _move(view, "cards"), _terms()), current_pupil())


@blueprint.get("/api/positions/punishment")
def punishment() -> ResponseReturnValue:
    view = _view()
    found = analyst().punishment(view, _move(view, "cards"), _move(view, "better"), _terms())
    if found is None:
        return {"sentence": NO_PUNISHMENT, "steps": []}
    return {"sentence": found.sentence, "steps": list(punishment_steps(found))}


def _view() -> View:
    try:
        view = json.loads(request.args.get("view", "")[:VIEW_LIMIT])
    except (ValueError, RecursionError) as error:
        raise BadInput(
            "bad_json", f'"view" must be JSON of at most {VIEW_LIMIT} characters.'
        ) from error
    return parse_view(view)


def _terms() -> Terms:
    asked = request.args
    return Terms(asked.get("moon_limit") == "true", parse_opponents(asked.get("opponents")))


def _move(view: View, name: str) -> Move:
    return checked_move(view, parse_cards(request.args.get(name, "").split(), name))
