"""Reading a request's JSON."""

import json
from typing import Annotated, Any, NoReturn

from flask import request

from tutor.errors import BadInput, quoted
from tutor.game.cards import Card, parse_cards
from tutor.validation import Misfit, Shape, parsed_by, validated

BODY_LIMIT = 128 * 1024

Cards = Annotated[tuple[Card, ...], parsed_by(lambda cards: parse_cards(cards, "cards"))]


def keep_json_body() -> None:
    """Otherwise the CSRF check would use up JSON that was sent with a form's content type."""
    if request.method == "POST" and request.path.startswith("/api/"):
        request.get_data()


def body_as(shape: type[Shape]) -> Shape:
    """Raises BadInput, naming the field. Fields that the shape lacks are ignored."""
    return validated(shape, json_body(), _refusal)


def json_body() -> dict[str, Any]:
    """An empty body counts as an empty object. Raises BadInput, naming the cause."""
    try:
        body = json.loads(request.get_data() or b"{}", parse_constant=_refuse_constant)
    except RecursionError:
        raise BadInput("bad_json", "The body is JSON that is nested too deeply.") from None
    except ValueError as error:
        raise BadInput("bad_json", f"The body is not valid JSON: {error}.") from None
    if not isinstance(body, dict):
        raise BadInput("bad_request", f"The body must be a JSON object, not {quoted(body)}.")
    return body


def _refusal(misfit: Misfit) -> BadInput:
    if misfit.kind == "missing":
        return BadInput("bad_request", f'The request has no "{misfit.field}".')
    return BadInput("bad_request", f'"{misfit.field}" {misfit.must_be}.')


def _refuse_constant(name: str) -> NoReturn:
    raise ValueError(f"{name} is not a number")
