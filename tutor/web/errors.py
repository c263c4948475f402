"""Every failure as JSON under /api, and as a page elsewhere."""

import logging

from flask import Flask, Response, g, jsonify, make_response, render_template, request
from flask_wtf.csrf import CSRFError
from sqlalchemy import exc
from sqlalchemy.orm.exc import StaleDataError
from werkzeug.exceptions import HTTPException, SecurityError

from tutor.game.errors import Refusal, TutorError
from tutor.learners.database import db
from tutor.learners.errors import Busy, NotFound, Stale, TooManyTries
from tutor.learners.play import stale_version

STATUSES: dict[type[TutorError], int] = {
    NotFound: 404,
    Stale: 409,
    Refusal: 422,
    TooManyTries: 429,
    Busy: 503,
}
HTTP_ERRORS = {
    404: ("not_found", "There is nothing at this address."),
    405: ("method_not_allowed", "This address does not take that kind of request."),
    429: ("too_many_requests", "Too many requests. Wait a moment, then try again."),
    500: ("server_error", "Something went wrong on our side. Nothing was changed."),
}
DATABASE_DOWN = (exc.OperationalError, exc.InterfaceError, exc.InternalError, exc.TimeoutError)
RETRY_SECONDS = 2

log = logging.getLogger(__name__)


def handle_errors(app: Flask) -> None:
    app.register_error_handler(TutorError, _tutor_error)
    app.register_error_handler(HTTPException, _http_error)
    app.register_error_handler(CSRFError, _csrf_error)
    app.register_error_handler(SecurityError, _unknown_host)
    for lost_race in (StaleDataError, exc.IntegrityError):
        app.register_error_handler(lost_race, lambda _: _tutor_error(stale_version()))
    for failure in DATABASE_DOWN:
        app.register_error_handler(failure, _database_error)


def status_of(error: TutorError) -> int:
    return next((status for kind, status in STATUSES.items() if isinstance(error, kind)), 400)


def error_response(status: int, code: str, message: str) -> Response:
    db.session.rollback()
    g.error_code = code
    if request.path.startswith("/api/"):
        response = jsonify(error={"code": code, "message": message})
    else:
        page = render_template("error.html", status=status, code=code, message=message)
        response = make_response(page)
    response.status_code = status
    if status == 503:
        response.headers["Retry-After"] = str(RETRY_SECONDS)
    return response


def _tutor_error(error: TutorError) -> Response:
    response = error_response(status_of(error), error.code, error.message)
    if isinstance(error, TooManyTries):
        response.headers["Retry-After"] = str(error.seconds)
    return response


def _http_error(error: HTTPException) -> Response:
    status = error.code or 500
    if status == 413:
        limit = (request.max_content_length or 0) // 1024
        code, message = "too_large", f"The request is too large. The limit is {limit:,} KB."
    else:
        code, message = HTTP_ERRORS.get(status, ("bad_request", error.description or error.name))
    response = error_response(status, code, message)
    response.headers.extend(header for header in error.get_headers() if header[0] == "Allow")
    return response


def _csrf_error(error: CSRFError) -> Response:
    if request.path.startswith("/api/"):
        advice = "Send the token from GET /api/session in the header X-CSRFToken, with its cookie."
    else:
        advice = "Allow cookies for this site, then go back, reload the page and try again."
    return error_response(400, "csrf_failed", f"{error.description} {advice}")


def _unknown_host(_: SecurityError) -> tuple[Response, int]:
    """Always JSON: a page cannot build its links without a trusted host."""
    message = "This site does not answer to that host name. See HEARTS_TUTOR_PUBLIC_URL."
    return jsonify(error={"code": "unknown_host", "message": message}), 400


def _database_error(error: exc.SQLAlchemyError) -> Response:
    cause = str(getattr(error, "orig", error)).partition("\n")[0]
    log.error("The database failed: %s", cause)
    if "full" in cause or "No space left" in cause:
        message = "The server's disk is full, so nothing can be saved just now."
    else:
        message = "The database cannot be reached or written to just now."
    return error_response(503, "database_unavailable", f"{message} Your progress so far is safe.")
