"""Reading a request's JSON."""

import json
from typing import Any, NoReturn

from flask import request

from tutor.errors import BadInput, quoted

BODY_LIMIT = 128 * 1024


def keep_json_body() -> None:
    """Otherwise the CSRF check would use up JSON that was sent with a form's content type."""
    if request.method == "POST" and request.path.startswith("/api/"):
        request.get_data()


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


def required(body: dict[str, Any], field: str) -> Any:
    if field not in body:
        raise BadInput("bad_request", f'The request has no "{field}".')
    return body[field]


def whole_number(body: dict[str, Any], field: str) -> int:
    value = required(body, field)
    if type(value) is not int:
        raise BadInput("bad_request", f'"{field}" must be a whole number, not {quoted(value)}.')
    return value


def _refuse_constant(name: str) -> NoReturn:
    raise ValueError(f"{name} is not a number")
