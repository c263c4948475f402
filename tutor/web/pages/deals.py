"""Shared links. The address holds the cards, so these pages read nobody's games."""

from contextlib import suppress
from typing import Any

from flask import Blueprint, Response, render_template, request, url_for

from tutor.errors import BadInput, NotFound
from tutor.formats.hand_text import format_hand, read_round
from tutor.formats.share_code import pack_text, unpack, unpack_text
from tutor.game.seated import SeatedHand, at_turn
from tutor.web.board.page import position_board
from tutor.web.context import analyst
from tutor.web.review_page import review_context
from tutor.web.rule_words import house_rules
from tutor.web.visitor import current_pupil

blueprint = Blueprint("deals", __name__, url_prefix="/deals/<code>")


@blueprint.get("")
def position(code: str) -> str:
    """A finished hand opens at its start, so that it can be tried before it is seen."""
    seated = unpack(code)
    start = at_turn(seated, 0) if seated.hand.is_over else seated
    view = start.hand.view(seated.seat)
    options = analyst().assess(view, seated.terms).options
    return render_template(
        "review/shared.html",
        code=code,
        is_finished=seated.hand.is_over,
        view=view,
        house_rules=house_rules(view.rules),
        opponents=seated.terms.opponents,
        board=position_board(start, options, current_pupil(), is_imagined=False),
    )


@blueprint.get("/review")
def review(code: str) -> str:
    seated = _finished(code)
    graded = analyst().review(seated)
    return render_template(
        "review/written.html",
        replay_url=url_for("side_games_api.from_link", code=code),
        **_as_typed(seated),
        **review_context(graded, current_pupil(), url_for("board_api.hindsight", code=code)),
    )


@blueprint.get("/hand.txt")
def text(code: str) -> Response:
    return Response(
        format_hand(_finished(code)),
        mimetype="text/plain",
        headers={"Content-Disposition": 'attachment; filename="hearts-hand.txt"'},
    )


def _as_typed(seated: SeatedHand) -> dict[str, Any]:
    """How the round was read, and the way back to its text.

    The address may carry the text as it was typed, which counts only if it gives this very hand.
    """
    text = format_hand(seated)
    with suppress(BadInput):
        typed = unpack_text(request.args.get("typed", ""))
        if read_round(typed, seated.terms, seated.hand.rules).seated == seated:
            text = typed
    safe = "on" if seated.terms.moon_limit else None
    return {
        "reading": read_round(text, house_rules=seated.hand.rules).notes,
        "house_rules": house_rules(seated.hand.rules),
        "edit_url": url_for(
            "analyse.position", typed=pack_text(text), safe=safe, opponents=seated.terms.opponents
        ),
    }


def _finished(code: str) -> SeatedHand:
    seated = unpack(code)
    if not seated.hand.is_over:
        raise NotFound("not_found", "This link is to one position, not to a finished round.")
    return seated
