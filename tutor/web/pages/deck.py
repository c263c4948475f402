"""The deck's sprite, and the template filters that draw cards and grades."""

from flask import Blueprint, Response, render_template, request
from markupsafe import Markup

from tutor.game.cards import DECK
from tutor.web.card_markup import DECK_URL, card_picture, card_row, card_text

blueprint = Blueprint("deck", __name__)
blueprint.add_app_template_filter(card_picture, "card")
blueprint.add_app_template_filter(card_row, "cards")
blueprint.add_app_template_filter(card_text, "card_text")

ONE_DAY = 24 * 60 * 60


@blueprint.app_template_filter()
def grade_badge(grade: str) -> Markup:
    return Markup('<span class="badge grade grade-{}">{}</span>').format(grade, grade.capitalize())


@blueprint.get(DECK_URL)
def sprite() -> Response:
    response = Response(render_template("deck.svg", deck=DECK), mimetype="image/svg+xml")
    response.cache_control.max_age = ONE_DAY
    response.add_etag()
    response.make_conditional(request)
    return response
