"""Whether the site is ready to play."""

from flask import Blueprint, Response, jsonify

from tutor.advisor.readiness import is_ready
from tutor.errors import Busy
from tutor.store.storage import database_answers

blueprint = Blueprint("health", __name__)

NOT_READY = {
    "database": {"code": "database_unavailable", "message": "The database does not answer."},
    "advisor": {"code": "advisor_starting", "message": "The coach is still getting ready."},
}


@blueprint.get("/healthz")
def health() -> Response:
    ready = {"database": database_answers(), "advisor": is_ready()}
    if all(ready.values()):
        return jsonify(ready)
    response = jsonify(**ready, error=next(NOT_READY[part] for part in ready if not ready[part]))
    response.status_code = 503
    response.headers["Retry-After"] = str(Busy.seconds)
    return response
