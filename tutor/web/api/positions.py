"""Internal, for the site's own pages: questions about a position that no game holds."""

import json
from typing import Any

from flask import Blueprint, request

from tutor.coach.advice import Advice
from tutor.coach.review.punishment import punishment_of
from tutor.errors import BadInput
from tutor.game.cards import Move, parse_cards
from tutor.game.legality import checked_move
from tutor.game.view_parsing import parse_view
from tutor.web.context import services
from tutor.web.review_page import tried_json
from tutor.web.review_steps import punishment_steps

blueprint = Blueprint("positions_api", __name__)

VIEW_LIMIT = 2000
NO_PUNISHMENT = "The coach found no single deal that shows this cost plainly."


@blueprint.get("/api/positions/verdict")
def verdict() -> dict[str, Any]:
    advice = _advice()
    with services().queue.turn():
        return tried_json(advice.verdict(_move(advice, "cards")))


@blueprint.get("/api/positions/punishment")
def punishment() -> dict[str, Any]:
    advice = _advice()
    with services().queue.turn():
        found = punishment_of(advice, _move(advice, "cards"), _move(advice, "better"))
    if found is None:
        return {"sentence": NO_PUNISHMENT, "steps": []}
    return {"sentence": found.sentence, "steps": list(punishment_steps(found))}


def _advice() -> Advice:
    try:
        view = json.loads(request.args.get("view", "")[:VIEW_LIMIT])
    except (ValueError, RecursionError) as error:
        raise BadInput(
            "bad_json", f'"view" must be JSON of at most {VIEW_LIMIT} characters.'
        ) from error
    return services().advise(parse_view(view), request.args.get("moon_limit") == "true")


def _move(advice: Advice, name: str) -> Move:
    return checked_move(advice.view, parse_cards(request.args.get(name, "").split(), name))
