"""Every failure as JSON under /api, and as a page elsewhere."""

import errno
import logging
from collections.abc import Callable

from flask import Flask, Response, g, jsonify, make_response, render_template, request
from flask_wtf.csrf import CSRFError
from sqlalchemy import exc
from sqlalchemy.orm.exc import StaleDataError
from werkzeug.exceptions import HTTPException

from tutor.errors import BadInput, Busy, NotFound, Refusal, Stale, TooManyTries, TutorError
from tutor.store.damage import Damaged
from tutor.store.database import db

STATUSES: dict[type[TutorError], int] = {
    NotFound: 404,
    Stale: 409,
    Refusal: 422,
    TooManyTries: 429,
    Busy: 503,
    Damaged: 503,
}
HTTP_ERRORS = {
    404: ("not_found", "There is nothing at this address."),
    405: ("method_not_allowed", "This address does not take that kind of request."),
    500: ("server_error", "Something went wrong on our side. Please try again."),
}
DISK_FULL = "The server's disk is full, so nothing can be saved just now. Try again in a moment."
DATABASE_DOWN = (exc.OperationalError, exc.InterfaceError, exc.InternalError, exc.TimeoutError)

log = logging.getLogger(__name__)


def handle_errors(app: Flask) -> None:
    app.register_error_handler(TutorError, _tutor_error)
    app.register_error_handler(HTTPException, _http_error)
    app.register_error_handler(CSRFError, _csrf_error)
    app.register_error_handler(OSError, _disk_error)
    for lost_race in (StaleDataError, exc.IntegrityError):
        app.register_error_handler(lost_race, _lost_race)
    for failure in DATABASE_DOWN:
        app.register_error_handler(failure, _database_error)


def as_failure(
    error: TutorError, render: Callable[[], str | Response], status: int | None = None
) -> Response:
    """Undoes the request's changes, and sends what `render` makes with the error's status."""
    db.session.rollback()
    g.error_code = error.code
    response = make_response(render(), status or _status_of(error))
    if isinstance(error, Busy):
        response.headers["Retry-After"] = str(error.seconds)
    return response


def _status_of(error: TutorError) -> int:
    return next((status for kind, status in STATUSES.items() if isinstance(error, kind)), 400)


def _tutor_error(error: TutorError, status: int | None = None) -> Response:
    def render() -> str | Response:
        if request.path.startswith("/api/"):
            return jsonify(error=error.to_json())
        return render_template("error.html", status=status or _status_of(error), **error.to_json())

    return as_failure(error, render, status)


def _http_error(error: HTTPException) -> Response:
    status = error.code or 500
    code, message = HTTP_ERRORS.get(status, ("bad_request", error.description or error.name))
    if status == 413:
        limit = request.max_content_length or 0
        amount = f"{limit >> 20} MB" if limit >> 20 else f"{limit >> 10} KB"
        code, message = "too_large", f"What was sent is too large. The limit is {amount}."
    response = _tutor_error(TutorError(code, message), status)
    response.headers.extend(header for header in error.get_headers() if header[0] == "Allow")
    return response


def _csrf_error(error: CSRFError) -> Response:
    if request.path.startswith("/api/"):
        advice = "Send the token from GET /api/session in the header X-CSRFToken, with its cookie."
        return _tutor_error(BadInput("csrf_failed", f"{error.description} {advice}"))
    advice = "Allow cookies for this site, then go back, reload the page and try again."
    return _tutor_error(BadInput("csrf_failed", f"That form could not be checked. {advice}"))


def _lost_race(_: exc.SQLAlchemyError) -> Response:
    return _tutor_error(
        Stale("stale_version", "Another request changed this first. Load it again.")
    )


def _database_error(error: exc.SQLAlchemyError) -> Response:
    cause = str(getattr(error, "orig", error)).partition("\n")[0]
    log.error("The database failed: %s", cause)
    if "disk is full" in cause or "No space left" in cause:
        return _tutor_error(Busy("database_unavailable", DISK_FULL))
    message = "The database cannot be reached or written to just now. Try again in a moment."
    return _tutor_error(Busy("database_unavailable", message))


def _disk_error(error: OSError) -> Response:
    """Uploads and exports pass through temporary files."""
    if error.errno not in (errno.ENOSPC, errno.EFBIG):
        raise error
    log.error("A temporary file failed: %s", error.strerror)
    return _tutor_error(Busy("disk_full", DISK_FULL))
