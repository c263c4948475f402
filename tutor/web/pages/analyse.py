"""Advice on a pass or a position, and the review of a hand, for games played somewhere else."""

from collections.abc import Mapping
from typing import Any

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from tutor.errors import BadInput
from tutor.formats.faults import NotationError
from tutor.formats.hand_text import read_round
from tutor.formats.lines import SIZE_LIMIT, decode, too_large
from tutor.formats.position import parse_position
from tutor.formats.position_faults import BoxError
from tutor.formats.rule_text import format_rules
from tutor.formats.share_code import pack, pack_text, unpack_text
from tutor.game.levels import Terms, parse_opponents
from tutor.store.settings import settings_of
from tutor.study.lessons import has_moon_limit
from tutor.web.board.page import position_board
from tutor.web.context import analyst
from tutor.web.rule_words import house_rules
from tutor.web.visitor import current_learner, current_pupil

blueprint = Blueprint("analyse", __name__)

POSITION_FORMS = ("pass", "play")
ROUND_FORM = "round"


@blueprint.get("/analyse")
def position() -> ResponseReturnValue:
    """The boxes travel in the address, which makes it a link to the position."""
    form = request.args.get("ask")
    if form not in POSITION_FORMS:
        return _page(ROUND_FORM, _round_to_edit())
    try:
        view = parse_position(request.args, passing=form == "pass")
    except BoxError as error:
        return _page(form, request.args, error=error, box=error.box), 400
    terms = _terms(request.args)
    options = analyst().assess(view, terms).options
    imagined = analyst().imagine(view, terms)
    return _page(
        form,
        request.args,
        opponents=terms.opponents,
        board=position_board(imagined, options, current_pupil(), is_imagined=True),
        house_rules=house_rules(view.rules),
    )


@blueprint.post("/analyse")
def finished_round() -> ResponseReturnValue:
    boxes = request.form.to_dict()
    try:
        if upload := request.files.get("file"):
            boxes["text"] = decode(upload.read(SIZE_LIMIT + 1))
        text = boxes.get("text", "")
        seated = read_round(text, _terms(boxes), settings_of(current_learner()).rules).seated
    except NotationError as error:
        return _refusal(boxes, error)
    return redirect(url_for("deals.review", code=pack(seated), typed=pack_text(text)), 303)


@blueprint.errorhandler(413)
def _unread(_: Exception) -> ResponseReturnValue:
    return _refusal({}, too_large())


def _round_to_edit() -> dict[str, str]:
    if "typed" not in request.args:
        return {}
    kept = {box: request.args[box] for box in ("safe", "opponents") if box in request.args}
    return {"text": unpack_text(request.args["typed"]), **kept}


def _terms(boxes: Mapping[str, str]) -> Terms:
    return Terms("safe" in boxes, parse_opponents(boxes.get("opponents") or None))


def _refusal(boxes: Mapping[str, str], error: BadInput) -> tuple[str, int]:
    status = 413 if error.code == "too_large" else 400
    return _page(ROUND_FORM, boxes, error=error, box="text"), status


def _page(form: str, boxes: Mapping[str, str], **more: Any) -> str:
    """The form that was sent keeps what was typed. The others start from the learner's settings."""
    learner = current_learner()
    rules = settings_of(learner).rules
    fresh = {"rules": format_rules(rules)}
    if has_moon_limit(learner):
        fresh["safe"] = "on"
    forms = dict.fromkeys((*POSITION_FORMS, ROUND_FORM), fresh)
    forms["play"] = fresh | {"direction": rules.directions[0]}
    forms[form] = dict(boxes) or fresh
    size = {"limit": SIZE_LIMIT, "message": too_large().message}
    return render_template("analyse/page.html", sent=form, forms=forms, size=size, **more)
